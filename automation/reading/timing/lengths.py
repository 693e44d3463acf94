"""How long the meeting lasts, and by how much it is to move."""

import re
from dataclasses import dataclass
from datetime import timedelta

from automation.reading.times import Length
from automation.reading.timing.cues import MOVES

LONGEST_MEETING = timedelta(hours=8)
AROUND = 60  # characters looked at on each side

_NOT_A_MEETING = re.compile(
    r" ?(?:ago|late|behind|away|early|before|after|ahead|prior|drive|flight|delay|notice|from|out\b|apart|each way|per\b|a (?:day|week)"
    r"|of (?:downtime|work|sleep)|(?:time )?difference|buffer|break|walk\b(?!-| ?through))"
)
_NOT_A_MEETING_LEAD = re.compile(
    r"\b(?:within|every|last|past|next|spent|took|after|than|down for|waited|saves?|per) (?:\w+ )?$"
)
_DIRECTION = re.compile(
    r"\b(?:(?P<later>later|back|out|delay|postpone|push|bump|slide|slip)|(?P<earlier>earlier|sooner|up|bring|pull)|forward)\b"
)
_NEXT_DAY = re.compile(
    r"\b(?:the (?:following|next) (?P<unit>day|week)|the (?P<beside>day|week) (?P<side>after|before)(?! (?:tomorrow|next|the|\w+day)))\b"
)


@dataclass(frozen=True)
class Shift:
    by: timedelta
    words: str
    either_way: bool = False  # "move it forward an hour"


def meeting_length(sentence: str, length: Length) -> int | None:
    before, after = _around(sentence, length)
    if _NOT_A_MEETING.match(after) or _NOT_A_MEETING_LEAD.search(before) or shift_by(sentence, length):
        return None
    return length.duration // timedelta(minutes=1) if length.duration <= LONGEST_MEETING else None


def shift_by(sentence: str, length: Length) -> Shift | None:
    before, after = _around(sentence, length)
    words = sentence[length.start : length.end]
    if said := re.match(r" (?:or so )?(later|earlier|sooner)\b(?! (?:this|today|in the|next|on))", after):
        return Shift(length.duration if said[1] == "later" else -length.duration, words + said[0])
    moves = list(MOVES.finditer(before))
    leads_in = re.search(r"\b(?:by|back|out|up|forward|it|this|us|things|push|delay)(?: \w+ly| about| just)? $", before)
    if not moves or not (leads_in or re.match(r" (?:back|forward)\b", after)):
        return None
    directions = list(_DIRECTION.finditer(before[moves[-1].start() :] + after[:9]))
    if re.search(r" or |\d ?- ?\d", words):
        return Shift(timedelta(), words, either_way=True)
    named = [direction.lastgroup for direction in directions if direction.lastgroup]
    if not named:
        return Shift(length.duration, words, either_way=bool(directions) or length.duration < timedelta(1))
    return Shift(length.duration if named[-1] == "later" else -length.duration, words)


def shift_to_next(sentence: str) -> Shift | None:
    """ "The following day" and "the week after" count from the meeting's own day."""
    said = _NEXT_DAY.search(sentence.lower())
    if not said:
        return None
    days = 7 if "week" in (said["unit"], said["beside"]) else 1
    return Shift(timedelta(-days if said["side"] == "before" else days), said[0])


def _around(sentence: str, length: Length) -> tuple[str, str]:
    return sentence[max(length.start - AROUND, 0) : length.start].lower(), sentence[length.end :][:AROUND].lower()
