"""Two parts that say more about one day or one stretch of hours become one."""

import re
from dataclasses import replace
from itertools import pairwise

from automation.reading.grammar.mentions import HoursShape
from automation.reading.grammar.parts import TimePart, WrittenDays, WrittenHours
from automation.reading.grammar.tokens import Tokens

_APPOSITION = re.compile(r"(?:[,(:-] |the )*")
_RANGE_JOINT = re.compile(r"(?:-|- -|to|through|until) (?:the )?")
_LISTED = re.compile(r"(?:[,(/-] |or |and |the )*")
_SPLIT_RANGE = re.compile(r"(?:[,()] |on )*(?:-|to|until) (?:[,(] |at )*")
_WAYS = ("weekdays", "written", "counted", "period", "until")


def with_days_merged(parts: list[TimePart], tokens: Tokens) -> list[TimePart]:
    """ "Tue 3/2" is one day, and "Tue 3/2 - Thu 3/4" one range."""
    paired = dated_weekdays(parts, tokens)
    weekdays = set(paired.values())
    parts = [_with_weekday(part, paired.get(part)) for part in _with_split_ranges_joined(parts, tokens)]
    parts = [part for part in parts if part not in weekdays]
    for merge in (_as_one_day, _as_range):
        merged: list[TimePart] = []
        for part in parts:
            if merged and (days := merge(merged[-1], part, tokens)):
                merged[-1] = TimePart(days, merged[-1].first, part.stop)
            else:
                merged.append(part)
        parts = merged
    return parts


def dated_weekdays(parts: list[TimePart], tokens: Tokens) -> dict[TimePart, TimePart]:
    """The weekday of each date in "Tue/Wed (May 4/5)"."""
    shapes = "".join(_shape(part, earlier, tokens) for earlier, part in zip([None, *parts], parts, strict=False))
    pairs: dict[TimePart, TimePart] = {}
    for run in re.finditer(r"([Ww]w++)(d++)", shapes):
        if len(run[1]) == len(run[2]):
            pairs |= zip(parts[run.start(2) : run.end(2)], parts[run.start(1) : run.end(1)], strict=True)
    return pairs


def _shape(part: TimePart, earlier: TimePart | None, tokens: Tokens) -> str:
    """W opens a list of weekdays, w goes on with it, and d is a date in it."""
    days = part.value if isinstance(part.value, WrittenDays) else WrittenDays()
    is_listed = earlier and _LISTED.fullmatch(tokens.between(earlier.stop, part.first))
    return ("w" if is_listed else "W") if days.is_bare_weekday else "d" if days.written and is_listed else "."


def _with_weekday(part: TimePart, weekday: TimePart | None) -> TimePart:
    if weekday and isinstance(part.value, WrittenDays) and isinstance(weekday.value, WrittenDays):
        return part._replace(value=replace(part.value, weekdays=weekday.value.weekdays))
    return part


def _with_split_ranges_joined(parts: list[TimePart], tokens: Tokens) -> list[TimePart]:
    """ "2pm ET - 3pm ET" and "Thursday 10:15 to Thursday 11:15" are one range each."""
    starts = [
        n
        for n, part in enumerate(parts)
        if isinstance(part.value, WrittenHours) and part.value.shape is HoursShape.EXACT
    ]
    parts = list(parts)
    for one, other in reversed(list(pairwise(starts))):
        first, last, inside = parts[one], parts[other], parts[one + 1 : other]
        if not (
            0 < len(inside) <= 4 and isinstance(first.value, WrittenHours) and isinstance(last.value, WrittenHours)
        ):
            continue
        gaps = "".join(tokens.between(a.stop, b.first) for a, b in pairwise(parts[one : other + 1]))
        beside = [part.value for part in (*parts[max(one - 2, 0) : one], *parts[other + 1 : other + 3])]
        new = [part.value for part in inside if part.value not in beside]
        differs = any(type(value) is type(each) for value in new for each in beside)
        if last.value.shape is HoursShape.EXACT and _SPLIT_RANGE.fullmatch(gaps) and not differs:
            values = [WrittenHours(HoursShape.RANGE, first.value.first, last.value.first), *new]
            parts[one : other + 1] = [TimePart(value, first.first, last.stop) for value in values]
    return parts


def _as_one_day(one: TimePart, other: TimePart, tokens: Tokens) -> WrittenDays | None:
    if not (isinstance(one.value, WrittenDays) and isinstance(other.value, WrittenDays)):
        return None
    gap, days = tokens.between(one.stop, other.first), merged_days(one.value, other.value)
    if not days or days.period or not _APPOSITION.fullmatch(gap):
        return None
    disagree = days.counted and days.weekdays and days.counted.weekday() not in days.weekdays
    is_list = gap == ", " and tokens[other.stop].form in ("or", "and")  # "tomorrow, Thursday or Friday"
    return None if disagree and is_list else days


def _as_range(one: TimePart, other: TimePart, tokens: Tokens) -> WrittenDays | None:
    first, last = one.value, other.value
    if not (isinstance(first, WrittenDays) and isinstance(last, WrittenDays)) or first.until or len(first.weekdays) > 1:
        return None
    gap = tokens.between(one.stop, other.first)
    is_between = gap == "and " and tokens[one.first - 1].form == "between"
    if not (is_between or _RANGE_JOINT.fullmatch(gap)) or ((first.period or last.period) and gap.startswith("-")):
        return None
    if first.weekdays and not (first.written or first.counted) and last.is_bare_weekday:
        count = (last.weekdays[-1] - first.weekdays[0]) % 7 + 1
        return replace(first, weekdays=tuple((first.weekdays[0] + n) % 7 for n in range(count)))
    if first.written and last.written and not first.written.month and first.written.day < last.written.day:
        first = replace(first, written=replace(last.written, day=first.written.day, either_order=False))
    return replace(first, until=last)


def merged_days(one: WrittenDays, other: WrittenDays) -> WrittenDays | None:
    """Both as one day, where each names it in a way that the other does not."""
    if any(getattr(one, way) and getattr(other, way) for way in _WAYS):
        return None
    merged = replace(other, **{name: value for name, value in vars(one).items() if value})
    return replace(merged, weekdays=()) if merged.until and len(merged.weekdays) > 1 else merged


def from_day_on(days: WrittenDays, first: WrittenDays) -> WrittenDays | None:
    """ "Next week, from Wednesday", and "this week, starting tomorrow"."""
    period = days.period
    if not period or days != WrittenDays(period=period):
        return None
    if first.is_bare_weekday and len(first.weekdays) == 1:
        return replace(days, weekdays=tuple(day for day in period.weekdays if day >= first.weekdays[0]))
    return (
        WrittenDays(period=replace(period, first=first.counted))
        if first.counted and first.counted <= period.last
        else None
    )


def merged_clocks(one: WrittenHours, other: WrittenHours) -> WrittenHours | None:
    """ "After 2, before 5", "until 1, starting at 9", "morning at 10" or "morning, first thing"."""
    if one.shape is HoursShape.AFTER and other.shape is HoursShape.BEFORE:
        return replace(one, shape=HoursShape.BETWEEN, last=other.last)
    if one.shape is HoursShape.BEFORE and other.opens:
        return replace(one, shape=HoursShape.BETWEEN, first=other.first)
    if one.shape is HoursShape.PART_OF_DAY and other.shape is not HoursShape.PART_OF_DAY:
        return replace(other, part_of_day=one.part_of_day)
    if other.shape is not HoursShape.PART_OF_DAY or not other.part_of_day:
        return None
    if not one.part_of_day:
        return replace(one, part_of_day=other.part_of_day)
    if one.shape is other.shape and one.part_of_day[0] == other.part_of_day[0]:
        return replace(one, part_of_day=min(one.part_of_day, other.part_of_day))
    return None
