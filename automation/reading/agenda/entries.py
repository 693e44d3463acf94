"""One meeting of a typed agenda, from its words."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from automation.domain.calendar import Busy
from automation.domain.spans import MIDNIGHT, Span
from automation.reading.agenda.details import EDGES, described
from automation.reading.agenda.hours import (
    ALL_DAY,
    LONGEST_MEETING,
    UNTIL,
    HourEvidence,
    TypedHours,
    has_hours,
    hours_in,
    length_in,
    rival_hours,
    zone_opening,
)
from automation.reading.cues import MOVED
from automation.reading.grammar import Hours, HoursShape, usual_hour
from automation.reading.grammar.resolver import hours_of
from automation.reading.resolve.hours import length_of

DAWN, DAYBREAK = time(5), time(6)

_DAY_OFF = re.compile(
    r"^(?:(?:day )?off|out|sick|travel(?:l?ing)?)$|\b(?:ooo|pto|out of (?:the )?office|vacation|holiday|leave|away)$",
    re.I,
)
_ABSENT = re.compile(r"\b(?:busy|meetings|booked|blocked|unavailable|out|away|ooo|pto|off|travell?ing)\b", re.I)
_TO_THE_END = re.compile(r"(?:for )?(?:the )?(?:rest of (?:the )?day|(?:un)?till? eod|onwards?)\b", re.I)
_LEAVES = re.compile(r"\bleav(?:e|ing)(?: early)?$", re.I)
_LEAD_IN = re.compile(r"(?:\b(?:at|all|whole|in)|@)\s*$", re.I)
_OPEN_BEFORE, _OPEN_AFTER = re.compile(r"\bor\s*$", re.I), re.compile(r"\s*(?:or\b|-?\s*\?)", re.I)
_ABOUT_OTHER_TIMES = re.compile(r"\b(?:otherwise|except|only free|free only|(?:every|each) \w*(?:day|morning))\b", re.I)


class UnreadableLineError(ValueError):
    """The message says why, in a few words."""

    def __init__(self, reason: str, hours: Hours | None = None) -> None:
        super().__init__(reason)
        self.hours = hours  # all that is known of its time, such as "after lunch"


def is_day_off(text: str) -> bool:
    return not hours_in(text) and _DAY_OFF.search(text.strip("()[].")) is not None


def read_entry(text: str, title: str, day: date, zone: tzinfo, home: tzinfo) -> Busy:
    """`title` is given where the layout sets it apart. The span is empty where the words give no end.

    Hours are on the clock of `zone` unless they name another, and a whole day is one at `home`.
    """
    if is_day_off(text) or (ALL_DAY.search(text) and not has_hours(text)):
        title = title or re.sub(r"(?i)^all[- ]day\W+(?=\w)", "", text)
        return replace(described(Span.days(day, day, home), title), all_day=True)
    found, text = _own_hours(text)
    before, after = text[: found.start], text[found.end :]
    if _OPEN_BEFORE.search(before) or _OPEN_AFTER.match(after):
        raise UnreadableLineError("its time is open")
    if found.clocks.first and found.clocks.first.hour < 12 and found.clocks.last and not found.clocks.last.hour:
        raise UnreadableLineError("12am may be meant as noon")
    own_zone, after = zone_opening(after)
    rest = f"{_LEAD_IN.sub('', before).rstrip(EDGES)} {after.lstrip(EDGES)}".strip()
    is_moved = (cue := MOVED.search(rest)) and re.match(r"(?i) to (?:\d|noon|tomorrow|\w+day)", rest[cue.end() :])
    if is_moved or any(one.start != found.start for one in rival_hours(text) if _may_rival(one, found)):
        raise UnreadableLineError("it has two times")
    if further := _ABOUT_OTHER_TIMES.search(rest):
        raise UnreadableLineError(f"{further[0]!r} was not understood")
    hours = _taken(found, text, f"{rest} {title}".strip())
    rest = _TO_THE_END.sub("", rest)
    length, rest = (_length(hours), title or rest) if hours.end else length_in(f"{title} {rest}")
    start = datetime.combine(day, hours.start, own_zone or zone)
    return described(Span(start, start + (length or timedelta())), rest)


def _own_hours(text: str) -> tuple[TypedHours, str]:
    """The likeliest. The end of "3pm Workshop until 5" joins its start, and leaves the text."""
    if not (every := hours_in(text)):
        raise UnreadableLineError("it has no time")
    start = next((one for one in every if one.clocks.shape is HoursShape.EXACT), None)
    end = next((one for one in every if UNTIL.match(text, one.start) and one.clocks.last), None)
    if start and end and start.start < end.start and all(one.evidence < HourEvidence.RANGE for one in every):
        both = replace(start.clocks, shape=HoursShape.RANGE, last=end.clocks.last)
        return replace(start, clocks=both), text[: end.start] + text[end.end :]
    return max(every, key=lambda one: one.evidence), text


def _may_rival(other: TypedHours, own: TypedHours) -> bool:
    """Beside a whole range, a single hour belongs to the title: "9-10 Plan 3pm launch"."""
    return other.clocks.last is not None or own.evidence is not HourEvidence.RANGE


def _taken(found: TypedHours, text: str, title: str) -> Hours:
    """Hours with one open end say when the owner is taken only beside such words as "out" or "rest of day"."""
    part = next((one.clocks.part_of_day for one in hours_in(title) if one.clocks.part_of_day), None)
    hours = hours_of(replace(found.clocks, part_of_day=found.clocks.part_of_day or part), usual_hour(title))
    is_absent = _ABSENT.search(title) is not None
    if hours.shape is HoursShape.PART_OF_DAY and not (
        is_absent or re.search(r"(?i)\b(?:all|whole) $", text[: found.start])
    ):
        raise UnreadableLineError("it has no exact time", hours)
    opens = hours.shape is HoursShape.AFTER or found.clocks.opens
    leaves = _LEAVES.search(title) and not hours.end
    if leaves or (opens and is_absent) or _TO_THE_END.search(text):
        return replace(hours, end=MIDNIGHT, half_guessed=False)
    if hours.shape is HoursShape.BEFORE and is_absent:
        return replace(hours, start=DAYBREAK, half_guessed=False)
    if hours.shape in (HoursShape.AFTER, HoursShape.BEFORE):
        raise UnreadableLineError("its time is open")
    return hours


def _length(hours: Hours) -> timedelta:
    """ "10:00-9:00", "3-2pm" and "14:00-13:00" are slips, and no meetings of half a day."""
    length, runs_overnight = length_of(hours), MIDNIGHT < (hours.end or MIDNIGHT) < hours.start
    is_slip = length >= LONGEST_MEETING and (hours.half_guessed or hours.start < DAWN or runs_overnight)
    if not length or is_slip:
        raise UnreadableLineError("it does not end after it starts")
    return length
