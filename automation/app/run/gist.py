"""Who asked for what in a thread, as the report tells it."""

from dataclasses import replace

from automation.app.run.state import Run
from automation.domain.conversation import Conversation
from automation.domain.decision import MeetingAsk
from automation.domain.mail import CalendarMethod, Message
from automation.domain.memory import ThreadGist
from automation.domain.request import Act, OwnerOnly, Request, Timing
from automation.reading.text.quotes import split_body
from automation.reading.text.sentences import split_sentences
from automation.writing.explain import requested
from automation.writing.plain import clipped

PEOPLE_KEPT = 20
QUESTIONS_KEPT = 5
WORDS_IN_A_GREETING = 3
TIMES_QUOTED = 3


def gist_of(run: Run, ask: MeetingAsk, talk: Conversation) -> ThreadGist:
    message = ask.thread.newest_inbound
    notice = message.event.method if message.event else None
    cancelled = _cancelled(run, talk) if notice is CalendarMethod.CANCELS else None
    request, later = cancelled or ask.request, talk.open.later_mail if talk.open else None
    people = ask.people if talk.open else sorted(ask.people, key=lambda one: one.address not in talk.table.parties)
    acceptance = talk.last if talk.table.agreed and not talk.open else None
    questions = (acceptance or request).intent.also_asks
    withdraws = not (talk.open or notice) and talk.last and talk.last.intent.act is Act.WITHDRAWS
    quoted = _quoted(request, message) or _without_greeting(message)
    return ThreadGist(
        arrived=message.sent,
        message_id=clipped(message.message_id, 1000),
        subject=clipped(ask.thread.subject, 120),
        people=tuple(people[:PEOPLE_KEPT]),
        kind=request.intent.kind,
        words=clipped(quoted if withdraws or (talk.open and not notice) else request.intent.words),
        requested=requested(replace(ask, request=request), run.writer.times) if talk.open or cancelled else "",
        also_asks=tuple(map(clipped, questions[:QUESTIONS_KEPT])),
        notice=notice,
        later_mail=(later.sender.label, clipped(_without_greeting(later), 120)) if later else None,
        is_pitch=request.intent.owner_only is OwnerOnly.PITCH,
        is_small_talk=bool(talk.open and talk.open.is_small_talk),
        earliest=min((one.start for one in request.timing.proposals if not one.until), default=None),
        calls_off=bool(withdraws or cancelled),
    )


def _quoted(request: Request, message: Message) -> str:
    """The sentence that asks and those that name the times, in their order: "Does either suit?" tells nothing."""
    asking, options = request.intent.words, (*request.marks.at, *request.marks.within)
    times = [" ".join(one.text.split()) for option in options for one in option if one.is_new]
    elsewhere = [time for time in times if time not in asking]
    if not (asking and elsewhere):
        return asking
    sentences = split_sentences(split_body(message.text).new)
    naming = [one for one in sentences if one != asking and any(time in one for time in elsewhere)][:TIMES_QUOTED]
    in_order = [one for one in dict.fromkeys([*sentences, asking]) if one == asking or one in naming]
    return " ... ".join(one.lstrip("-*• ") for one in in_order)


def _without_greeting(message: Message) -> str:
    first, _, rest = (text := split_body(message.text).new.strip()).partition("\n")
    return rest if rest and first.rstrip().endswith(",") and len(first.split()) <= WORDS_IN_A_GREETING else text


def _cancelled(run: Run, talk: Conversation) -> Request | None:
    """The event that a cancellation frees, unless it is over."""
    if talk.last and (freed := talk.last.timing.moved_from) and (freed.until or freed.start) > run.now:
        return Request(talk.last.intent, Timing(run.policy.zone, proposals=(freed,)))
    return None
