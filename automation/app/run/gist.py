"""Who asked for what in a thread, as the report tells it."""

from dataclasses import replace

from automation.app.run.desk import Desk
from automation.domain.conversation import Conversation
from automation.domain.decision import Ask
from automation.domain.mail import CalendarMethod, Message
from automation.domain.memory import Gist
from automation.domain.request import OwnerOnly, Request, Timing
from automation.planning.conversation.named_times import NEW_TEXT
from automation.reading.text.quotes import split_body
from automation.writing.explain import requested
from automation.writing.plain import clipped

PEOPLE_KEPT = 20
QUESTIONS_KEPT = 5
WORDS_IN_A_GREETING = 3
TIMES_QUOTED = 3


def gist_of(desk: Desk, ask: Ask, talk: Conversation) -> Gist:
    message = ask.thread.newest_inbound
    notice = message.event.method if message.event else None
    cancelled = _cancelled(desk, talk) if notice is CalendarMethod.CANCELS else None
    request, later = cancelled or ask.request, talk.open.later_mail if talk.open else None
    people = ask.people if talk.open else sorted(ask.people, key=lambda one: one.address not in talk.table.parties)
    acceptance = talk.last if talk.table.agreed and not talk.open else None
    questions = (acceptance or request).intent.also_asks
    return Gist(
        message.sent,
        clipped(message.message_id, 1000),
        clipped(ask.thread.subject, 120),
        tuple(people[:PEOPLE_KEPT]),
        request.intent.kind,
        clipped(request.intent.words if notice or not talk.open else _quoted(request) or _without_greeting(message)),
        requested(replace(ask, request=request), desk.writer.times) if talk.open or cancelled else "",
        tuple(map(clipped, questions[:QUESTIONS_KEPT])),
        notice,
        (later.sender.label, clipped(_without_greeting(later), 120)) if later else None,
        is_pitch=request.intent.owner_only is OwnerOnly.PITCH,
        is_small_talk=bool(talk.open and talk.open.is_small_talk),
    )


def _quoted(request: Request) -> str:
    """The sentence that asks, after the words for any time that stands outside it, as with "Does either suit?"."""
    asking, marks = request.intent.words, request.marks
    options = ([one.text for one in option if one.section == NEW_TEXT] for option in (*marks.at, *marks.within))
    times = [" ".join(words) for words in options if words]
    is_inside = any(word in asking for words in times for word in words.split()[:1])
    return asking if is_inside or not asking else " ... ".join([*list(dict.fromkeys(times))[:TIMES_QUOTED], asking])


def _without_greeting(message: Message) -> str:
    first, _, rest = (text := split_body(message.text).new.strip()).partition("\n")
    return rest if rest and first.rstrip().endswith(",") and len(first.split()) <= WORDS_IN_A_GREETING else text


def _cancelled(desk: Desk, talk: Conversation) -> Request | None:
    """The event that a cancellation frees, unless it is over."""
    if talk.last and (freed := talk.last.timing.moved_from) and (freed.until or freed.start) > desk.now:
        return Request(talk.last.intent, Timing(desk.policy.zone, proposals=(freed,)))
    return None
