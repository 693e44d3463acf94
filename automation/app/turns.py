"""From a thread to the turns that the conversation is folded over, and from there to what `read` shows."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from automation.domain.conversation import ConversationTable, Pointer, Reply, SpokenOf, Turn
from automation.domain.mail import Message, Owner, Thread
from automation.domain.marks import CLOCK_TIME
from automation.domain.memory import ThreadRecord
from automation.domain.no_draft import NoDraft
from automation.domain.policy import Policy
from automation.domain.request import Intent, Kind, Request, Timing
from automation.domain.spans import Span
from automation.planning.conversation import fold
from automation.reading.intent.envelope import is_aside, is_forwarded
from automation.reading.message import read_message
from automation.reading.pointing import pointer_in
from automation.reading.spoken_of import spoken_of
from automation.reading.text.page import CHARACTERS_READ, Section
from automation.reading.text.quotes import split_body

Readings = Mapping[int, Request]  # by a message's place in its thread

TURNS_READ = 10  # the newest, of a thread that is seen for the first time
TURNS_CAUGHT_UP = 50  # and of those that a known thread has gained
LOOK_BACK = timedelta(days=45)  # from the newest

_SENTENCE_END = re.compile(r"(?<=[.?!])\s|\n")


@dataclass(frozen=True)
class Transcript:
    """A thread without its responders, reactions and forwards, and the places of the turns still to be taken."""

    thread: Thread
    owner: Owner
    places: tuple[int, ...]
    replies: Sequence[Reply] = ()  # ours, which are known without reading

    @property
    def unread(self) -> list[int]:
        return [place for place in self.places if not self._is_verbatim(self.thread.messages[place])]

    def turns(self, readings: Readings, drafted: tuple[Span, ...] = ()) -> list[Turn]:
        return [self._turn(place, readings.get(place), drafted) for place in self.places]

    def _turn(self, place: int, request: Request | None, drafted: tuple[Span, ...]) -> Turn:
        message, before = self.thread.messages[place], self.thread.messages[:place]
        known = {person.address for earlier in before for person in earlier.people}
        newcomers = (one for one in (*message.to, *message.cc) if one.address not in known)
        other_side = (one for one in before[-1:] if one.from_owner != message.from_owner)
        new = Section(_new_text(message), message.sent) if before else None
        return Turn(
            message,
            request,
            self.wording_in(message),
            drafted,
            adds_people=any(not self.owner.owns(one.address) for one in newcomers),
            follows_a_question=any("?" in _new_text(one) for one in other_side),
            is_under_a_forward=is_forwarded(message) and not is_forwarded(self.thread.messages[0]),
            pointer=pointer_in(new) if new else Pointer(),
            spoken_of=spoken_of(new) if new else SpokenOf(),
        )

    def _is_verbatim(self, message: Message) -> bool:
        if not (ours := self.wording_in(message)):
            return False
        body, wording = split_body(message.text), _letters(ours.text)
        # Mail programs wrap lines, and some add a signature.
        return _letters(body.new + body.signature).startswith(wording) and len(_letters(body.new)) <= len(wording)

    def wording_in(self, message: Message) -> Reply | None:
        """The one of our replies of which the message keeps every sentence that names a time."""
        if not (message.from_owner and self.replies):
            return None
        body = split_body(message.text)
        text = _letters(body.new + body.signature)

        def is_kept(reply: Reply) -> bool:
            timed = [one for one in _SENTENCE_END.split(reply.text) if CLOCK_TIME.search(one)] or [reply.text]
            return all(_letters(sentence) in text for sentence in timed)

        kept = list(filter(is_kept, reversed(self.replies)))
        return next((reply for reply in kept if text.startswith(_letters(reply.text))), next(iter(kept), None))


def transcript_of(thread: Thread, owner: Owner, record: ThreadRecord | None = None) -> Transcript:
    """Turns that an earlier run has taken are left out, back to where its open request began."""
    messages = tuple(one for place, one in enumerate(thread.messages) if not is_aside(thread, place))
    messages, first, resumed, limit = messages or thread.messages[-1:], 0, set(), TURNS_READ
    if record and (seen := record.seen).message_ids:
        known = [one.id in seen.message_ids for one in messages]
        resumed, limit = {seen.open_from, seen.asked_in} if seen.open_from else set(), TURNS_CAUGHT_UP
        # A ledger of format 1 knows only a thread's last messages, and not where its request began.
        start = known.index(True) if any(known) else 0
        due = (n for n in range(start, len(messages)) if not known[n] or messages[n].id in resumed)
        first = 0 if "" in resumed else next(due, len(messages))
    recent = [n for n in range(first, len(messages))[-limit:] if messages[-1].sent - messages[n].sent < LOOK_BACK]
    places = sorted({*recent, *(n for n, one in enumerate(messages) if one.id in resumed)})
    return Transcript(replace(thread, messages=messages), owner, tuple(places), record.replies if record else ())


def open_request(transcript: Transcript, readings: Readings, zone: ZoneInfo) -> Request:
    """The request that is open at the end of a thread, or else the reading of its last turn."""
    talk = fold(ConversationTable(), transcript.turns(readings), Policy(zone))
    owner_wrote_last = Request(Intent(Kind.NONE, reason=NoDraft.OWNER_WROTE_LAST), Timing(zone))
    return talk.open.request if talk.open else talk.last or owner_wrote_last


def read_thread(thread: Thread, owner: Owner, zone: ZoneInfo) -> Request:
    """As the built-in reader alone finds it."""
    transcript = transcript_of(thread, owner)
    readings = {place: read_message(transcript.thread, place, owner, zone) for place in transcript.places}
    return open_request(transcript, readings, zone)


def _new_text(message: Message) -> str:
    return split_body(message.text[:CHARACTERS_READ]).new


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words))
