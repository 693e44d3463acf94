"""One line of a typed agenda as its meetings."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import time, timedelta
from itertools import pairwise

from automation.reading.agenda.details import EDGES, MEETING_WORD, AgendaEntry, described
from automation.reading.agenda.hours import (
    LONGEST_MEETING,
    Evidence,
    TypedHours,
    has_hours,
    hours_in,
    length_in,
    zone_opening,
)
from automation.reading.grammar import Hours, Shape, usual_hour
from automation.reading.grammar.resolver import hours_of
from automation.reading.resolve.hours import length_of

DAWN, DAYBREAK, MIDNIGHT = time(5), time(6), time()

_JOINT = re.compile(r"[;,] (?:and |then )*| and | then | / ")
_FREE_UNTIL = re.compile(r"\b(?:nothing|free|clear|open) (?:un)?till? (\S+?(?: [ap]m)?)[,;]? then", re.I)
_ALL_DAY = re.compile(r"\b(?:all|whole|full)[- ]day\b", re.I)
_DAY_OFF = re.compile(r"^(?:day )?off$|\b(?:ooo|pto|out of (?:the )?office|vacation|holiday|leave|away)$", re.I)
_UNTIL = re.compile(r"(?:un)?till? ", re.I)
_IS_A_REMARK = re.compile(r"(?:\b(?:for|the) |\([^()]*)$", re.I)
_TITLE_WORD = re.compile(r"\b(?!(?:at|mon|tue|wed|thu|fri|sat|sun)\b)[^\W\d]{2}", re.I)
_ENDS = re.compile(r"\bends(?: at)?(?= \d)", re.I)
_ABSENT = re.compile(r"\b(?:busy|meetings|booked|blocked|unavailable|out|away|ooo|pto|off|travell?ing)\b", re.I)
_TO_THE_END = re.compile(r"(?:for )?(?:the )?(?:rest of (?:the )?day|(?:un)?till? eod|onwards?)\b", re.I)
_LEAVES = re.compile(r"\bleav(?:e|ing)(?: early)?$", re.I)
_LEAD_IN = re.compile(r"(?:\b(?:at|all|whole|in)|@)\s*$", re.I)
_OPEN_BEFORE, _OPEN_AFTER = re.compile(r"\bor\s*$", re.I), re.compile(r"\s*(?:or\b|-?\s*\?)", re.I)
_NOON_OR_MIDNIGHT = re.compile(r"(?:\d|1[01])(?:[:.]\d\d)? ?(?:am)? ?- ?12(?:[:.]\d\d)? ?am", re.I)


class UnreadableLineError(ValueError):
    """The message says why, in a few words."""

    def __init__(self, reason: str, hours: Hours | None = None) -> None:
        super().__init__(reason)
        self.hours = hours  # all that is known of its time, such as "after lunch"


def names_a_time(text: str) -> bool:
    return bool(hours_in(text) or _ALL_DAY.search(text))


def is_day_off(text: str) -> bool:
    return not hours_in(text) and _DAY_OFF.search(text.strip("()[].")) is not None


def meetings_in(line: str) -> list[str]:
    """Most lines hold one, and some several: "9-10 Standup; 2-3 Review". Words without a time stay with a title."""
    pieces = list(_pieces(_ENDS.sub("until", _FREE_UNTIL.sub(r"at \1", line))))
    is_a_list = sum(names_a_time(piece) for _, piece in pieces) > 1
    meetings: list[str] = []
    for joint, piece in pieces:
        if not meetings or (is_a_list and _are_two(meetings[-1], piece)):
            meetings.append(piece)
        else:
            meetings[-1] += joint + piece
    return [one for meeting in meetings for one in _without_joints(meeting)]


def _without_joints(text: str) -> list[str]:
    """ "Standup 930 qbr 11-12" or "9-10 standup 11-12 review": titles and hours take turns."""
    times = _rival_hours(text)
    edges = [0, *(edge for one in times for edge in (one.start, one.end)), len(text)]
    is_title = [_TITLE_WORD.search(text[a:b]) is not None for a, b in zip(edges[::2], edges[1::2], strict=True)]
    if len(times) < 2 or not all(is_title[1:-1]):
        return [text]
    if is_title[0] and not re.sub(r"\(.*?\)|\W", "", text[times[-1].end :]):
        cuts = [one.end for one in times[:-1]]
    elif is_title[-1] and not is_title[0]:
        cuts = [one.start for one in times[1:]]
    else:
        return [text]
    return [text[start:end].strip(" .|+&") for start, end in pairwise([0, *cuts, len(text)])]


def _rival_hours(text: str) -> list[TypedHours]:
    """Those that may each be a meeting's. Not one in brackets, that of "prep for 3pm call", or "UA 1230 at 4pm"."""
    return [
        one
        for one in hours_in(text)
        if one.clocks.shape in (Shape.EXACT, Shape.RANGE)
        and not _IS_A_REMARK.search(text, 0, one.start)
        and not (one.clocks.bare and text.startswith(" at ", one.end))
    ]


def _pieces(line: str) -> Iterator[tuple[str, str]]:
    """Each with the joint before it. The "and" of "between 2 and 4" is none."""
    joint, start = "", 0
    for found in _JOINT.finditer(line):
        in_brackets = line.count("(", 0, found.start()) > line.count(")", 0, found.start())
        if not in_brackets and not any(one.start < found.start() < one.end for one in hours_in(line)):
            yield joint, line[start : found.start()]
            joint, start = found[0], found.end()
    yield joint, line[start:]


def _are_two(before: str, piece: str) -> bool:
    return not _UNTIL.match(piece) and all(names_a_time(one) or MEETING_WORD.search(one) for one in (before, piece))


def read_entry(text: str) -> AgendaEntry:
    if is_day_off(text) or (_ALL_DAY.search(text) and not has_hours(text)):
        return described(re.sub(r"(?i)^all[- ]day\W+(?=\w)", "", text))
    found, text = _own_hours(text)
    before, words, after = text[: found.start], text[found.start : found.end], text[found.end :]
    if _OPEN_BEFORE.search(before) or _OPEN_AFTER.match(after):
        raise UnreadableLineError("its time is open")
    if _NOON_OR_MIDNIGHT.fullmatch(words):
        raise UnreadableLineError("12am may be meant as noon")
    zone, after = zone_opening(after)
    rest = f"{_LEAD_IN.sub('', before).rstrip(EDGES)} {after.lstrip(EDGES)}".strip()
    if any(one.start != found.start for one in _rival_hours(text) if _may_rival(one, found)):
        raise UnreadableLineError("it has two times")
    hours = _taken(found, text, rest)
    rest = _TO_THE_END.sub("", rest)
    length, rest = (_length(hours), rest) if hours.end else length_in(rest)
    return replace(described(rest), start=hours.start, length=length, zone=zone)


def _own_hours(text: str) -> tuple[TypedHours, str]:
    """The likeliest. The end of "3pm Workshop until 5" joins its start, and leaves the text."""
    if not (every := hours_in(text)):
        raise UnreadableLineError("it has no time")
    start = next((one for one in every if one.clocks.shape is Shape.EXACT), None)
    end = next((one for one in every if _UNTIL.match(text, one.start) and one.clocks.last), None)
    if start and end and start.start < end.start and all(one.evidence < Evidence.RANGE for one in every):
        both = replace(start.clocks, shape=Shape.RANGE, last=end.clocks.last)
        return replace(start, clocks=both), text[: end.start] + text[end.end :]
    return max(every, key=lambda one: one.evidence), text


def _may_rival(other: TypedHours, own: TypedHours) -> bool:
    """Beside a whole range, a single hour belongs to the title: "9-10 Plan 3pm launch"."""
    return other.clocks.last is not None or own.evidence is not Evidence.RANGE


def _taken(found: TypedHours, text: str, title: str) -> Hours:
    """Hours with one open end say when the owner is taken only beside such words as "out" or "rest of day"."""
    part = next((one.clocks.part_of_day for one in hours_in(title) if one.clocks.part_of_day), None)
    is_evening = part is not None and part[0] >= time(17)
    hours = hours_of(found.clocks, usual_hour("dinner" if is_evening else title))
    is_absent = _ABSENT.search(title) is not None
    if hours.shape is Shape.PART_OF_DAY and not (is_absent or re.search(r"(?i)\b(?:all|whole) $", text[: found.start])):
        raise UnreadableLineError("it has no exact time", hours)
    opens = hours.shape is Shape.AFTER or found.clocks.opens
    leaves = _LEAVES.search(title) and not hours.end
    if leaves or (opens and is_absent) or _TO_THE_END.search(text):
        return replace(hours, end=MIDNIGHT, half_guessed=False)
    if hours.shape is Shape.BEFORE and is_absent:
        return replace(hours, start=DAYBREAK, half_guessed=False)
    if hours.shape in (Shape.AFTER, Shape.BEFORE):
        raise UnreadableLineError("its time is open")
    return hours


def _length(hours: Hours) -> timedelta:
    """ "10:00-9:00", "3-2pm" and "14:00-13:00" are slips, and no meetings of half a day."""
    length, runs_overnight = length_of(hours), MIDNIGHT < (hours.end or MIDNIGHT) < hours.start
    is_slip = length >= LONGEST_MEETING and (hours.half_guessed or hours.start < DAWN or runs_overnight)
    if not length or is_slip:
        raise UnreadableLineError("it does not end after it starts")
    return length
