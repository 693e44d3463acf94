"""How long the meeting lasts, and by how much it is to move."""

import re
from dataclasses import dataclass
from datetime import timedelta

from automation.reading.grammar import Length
from automation.reading.timing import cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.message_cues import POSTPONES
from automation.reading.timing.phrases import Cue, before

LONGEST_MEETING = timedelta(hours=10)
AROUND = 60  # characters looked at on each side

_THEN_NO_MEETING = Cue(
    r"""ago, late, behind, away, early, before(?! then| the| we| \w+day| tomorrow), ahead, prior, drive, flight, delay,
    notice, from (?:here|the|my|your), out, apart, each way, per, a (?:day|week), of (?:downtime|work|sleep), buffer,
    (?:time )?difference, break, walk(?!-| ?through)""",
    r"^'? ?%s\b",
)
_NO_MEETING = before(
    r"within, every, last, past, next, spent, took, after, down for, waited, saves?, per", then=r"about"
)
_PART_OF_A_DAY = re.compile(
    r"\b(?P<lead>(?:for|need|block|out|aside) (?:the |an? )?)?(?:half[- ](?:a )?day|(?:all|full|whole|entire)[- ]"
    r"(?:day|morning|afternoon))(?P<event> (?:\w+ )?(?:workshop|session|meeting|training|offsite|onsite|visit|review))?"
)
_MOVES_BY = before(
    "by, back, out, up, forward, it, this, us, things, push, delay, slip, slide", then=r"\w+ly, about, just"
)
_THEN_DIRECTION = re.compile(r" (?:or so )?(later|earlier|sooner)\b(?! (?:this|today|in the|next|on(?! \w+day)))")
_THEN_NOTHING = re.compile(r"(?: or so)?(?:[?.,!]|$)")
_NO_STEP = re.compile(r"\b(?:to|for|in|and|only|need)\b(?!.*\b(?:push|postpon|delay))")
_STARTS = re.compile(r"\b(?:start|begin|meet|kick off|do it|go)(?: \S+){0,3} $")
_DIRECTION = re.compile(
    r"\b(?:(?P<later>later|back|out|delay|postpone|push\w*|bump|slide?)|(?P<earlier>earlier|sooner|up|bring|pull|prepone)|forward)\b"
)
_OF_SOMETHING = r"(?:to|next|the|\w+day|(?:s?he|you|my|our|his|her)\b)"
_NEXT = re.compile(
    rf"\bthe (?:following (?:day|week)|next day(?! or)|(?:day|week) (?:after|before)(?! {_OF_SOMETHING}))\b"
    r"|(?<=same time )(?:next day|(?:day|week) (?:after|before))(?=\W*$)"
)


@dataclass(frozen=True)
class Shift:
    by: timedelta
    words: str
    is_unclear: bool = False  # "forward an hour" is either way
    is_next: bool = False  # "the following day", "the week before"


def meeting_length(sentence: str, length: Length) -> int | None:
    lead, tail = _around(sentence, length)
    if length.duration > LONGEST_MEETING or _THEN_NO_MEETING(tail) or _NO_MEETING(lead) or shift_by(sentence, length):
        return None
    return length.duration // timedelta(minutes=1)


def is_too_long(sentence: str, length: Length) -> bool:
    """ "For two days" is no slot."""
    return length.duration > LONGEST_MEETING and sentence.endswith("for ", 0, length.start)


def long_meeting(words: str) -> tuple[int, str] | None:
    """The minutes and words of "a half-day workshop" or "for the whole afternoon"."""
    said = _PART_OF_A_DAY.search(words)
    if (
        not said
        or not (said["lead"] or said["event"])
        or cues.BUSY(words)
        or (cues.GIVES_ROOM(words) and not said["event"])
    ):
        return None
    return 480 if "day" in said[0] and "half" not in said[0] else 240, said[0]


def shift_by(sentence: str, length: Length) -> Shift | None:
    lead, tail = _around(sentence, length)
    words, by = sentence[length.start : length.end], length.duration
    if direction := _THEN_DIRECTION.match(tail):
        return Shift(by if direction[1] == "later" else -by, words + direction[0])
    if _STARTS.search(lead) and (direction := re.match(r" (late|early)\b", tail)):
        return Shift(by if direction[1] == "late" else -by, words + direction[0])
    move = cues.MOVES(lead)
    ends_a_push = POSTPONES(lead) and _THEN_NOTHING.match(tail) and not _NO_STEP.search(lead)  # "push our 2pm an hour"
    if not move or not (_MOVES_BY(lead) or ends_a_push or tail.startswith((" back", " forward"))):
        return None
    if re.search(r" or |\d ?- ?\d", words):
        return Shift(timedelta(), words, is_unclear=True)
    directions = [match.lastgroup for match in _DIRECTION.finditer(lead[move.start() :] + tail[:9])]
    named = [direction for direction in directions if direction]
    if named[:1] == ["earlier"] and named[-1] == "later":  # "bring it back an hour"
        return Shift(by, words, is_unclear=True)
    if named:
        return Shift(by if named[-1] == "later" else -by, words)
    return Shift(by, words, is_unclear=bool(directions) or by < timedelta(1))


def shift_to_next(words: str) -> Shift | None:
    said = _NEXT.search(words)
    if not said:
        return None
    days = 7 if "week" in said[0] else 1
    return Shift(timedelta(-days if "before" in said[0] else days), said[0], is_next=True)


def _around(sentence: str, length: Length) -> tuple[str, str]:
    return plain(sentence[max(length.start - AROUND, 0) : length.start]), plain(
        sentence[length.end : length.end + AROUND]
    )
