"""Join parts into alternatives, and alternatives into lists that share their days, hours and zone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from automation.reading.times.lexer import Tokens
from automation.reading.times.mentions import NamedZone, Shape, Side
from automation.reading.times.parts import Clocks, Days, Part, Zone

LONGEST_GAP = 8  # tokens

_GLUE = frozenset(
    """, ( ) [ ] - : * | 's at on in the of for from around about say like maybe perhaps possibly ideally preferably any
    anytime sometime some time times day days starting start either both only sharp um uh right just one that week a an every
    between during all""".split()
)
_SEPARATORS = frozenset(["or", "and", "/", ";", "\n", "alternatively", "otherwise", "else", "also", "even"])
_RANGE_JOINT = re.compile(r"(?:-|- -|to|through|until) (?:the )?")
_BEFORE_ZONE = re.compile(r"(?:[,(\[-] )*(?:all |in |us |u \. s \. )*")
_FOR_ALL_TIMES = re.compile(
    r"\b(?:all|(?:times|slots|these|those)(?: \w+){0,2}(?= are| in)|times) (?:are )?(?:all )?(?:in )?$"
)
_WHOLE_DAY = re.compile(r"all day|any ?time")
_SAYS_AGAIN = re.compile(r"(?:(?:which|that) (?:is|'s|would be|should be|will be)|i \. e \.|\bie|\bso|aka|your|=) ")
_BEFORE_ECHO = re.compile(rf"(?:[,()/|\[-] |or |{_SAYS_AGAIN.pattern})*")


@dataclass
class Alternative:
    start: int
    end: int
    days: Days | None = None
    clocks: Clocks | None = None
    zone: Zone | None = None
    day_leads: bool = False
    gap: str = ""  # the words between it and the alternative before
    echo: "Alternative | None" = None


def compose(parts: list[Part], tokens: Tokens) -> tuple[list[list[Alternative]], list[NamedZone]]:
    """The lists of alternatives, and the zones that belong to none."""
    lists: list[list[Alternative]] = []
    zones: list[NamedZone] = []
    parts = _with_day_ranges(parts, tokens)
    stop = -LONGEST_GAP - 1
    for index, part in enumerate(parts):
        start, end = tokens[part.first].start, tokens[part.stop - 1].end
        gap = tokens.between(stop, part.first) if part.first - stop <= LONGEST_GAP else "... "
        last = lists[-1][-1] if lists else None
        if isinstance(part.value, Zone):
            if not (last and _takes_zone(lists[-1], part.value, gap)):
                zones += (
                    [NamedZone(start, end, part.value.zone, part.value.side)] if _stands_alone(part, tokens) else []
                )
                continue
            last.end = end
        elif last and _extends(lists[-1], parts[index : index + 2], gap, tokens):
            last.end = end
        else:
            fresh = Alternative(start, end, gap=gap, day_leads=isinstance(part.value, Days))
            _absorb(fresh, part)
            if last and (_is_glue(gap) or (last.clocks and last.zone and _BEFORE_ECHO.fullmatch(gap))):
                lists[-1].append(fresh)
            else:
                lists.append([fresh])
        stop = part.stop
    return [_shared(_with_echoes(alternatives)) for alternatives in lists], zones


def _stands_alone(part: Part, tokens: Tokens) -> bool:
    """ "All times Eastern" names a zone, and "the central office" does not."""
    assert isinstance(part.value, Zone)
    lead_in = tokens.between(part.first - 6, part.first)
    framed = lead_in.endswith("( ") and tokens[part.stop].form == ")"
    return not part.value.needs_clock or framed or bool(_FOR_ALL_TIMES.search(lead_in))


def _words(gap: str) -> list[str]:
    return gap.split(" ")[:-1]


def _is_glue(gap: str) -> bool:
    words = _words(gap)
    return all(word in _GLUE or word in _SEPARATORS for word in words) and words[:1] not in (["for"], ["that"])


def _with_day_ranges(parts: list[Part], tokens: Tokens) -> list[Part]:
    """ "Tue 3/2" is one day, and "Tue 3/2 - Thu 3/4" one range."""
    days: list[Part] = []
    for part in parts:
        gap = tokens.between(days[-1].stop, part.first) if days else "."
        merged = _merged_days(days[-1].value, part.value) if re.fullmatch(r"(?:[,(:-] |the )*", gap) else None
        disagree = merged and merged.counted and merged.weekdays and merged.counted.weekday() not in merged.weekdays
        if merged and not merged.period and not (disagree and gap == ", " and tokens[part.stop].form in ("or", "and")):
            days[-1] = Part(merged, days[-1].first, part.stop)
        else:
            days.append(part)
    ranges: list[Part] = []
    for part in days:
        gap = tokens.between(ranges[-1].stop, part.first) if ranges else "."
        between = gap == "and " and tokens[ranges[-1].first - 1].form == "between"
        merged = _day_range(ranges[-1].value, part.value, gap) if between or _RANGE_JOINT.fullmatch(gap) else None
        if merged:
            ranges[-1] = Part(merged, ranges[-1].first, part.stop)
        else:
            ranges.append(part)
    return ranges


def _day_range(first: object, last: object, gap: str) -> Days | None:
    if not (isinstance(first, Days) and isinstance(last, Days)) or first.until or len(first.weekdays) > 1:
        return None
    if (first.period or last.period) and gap.startswith("-"):
        return None
    if first.weekdays and not (first.written or first.counted) and last == Days(last.weekdays):
        count = (last.weekdays[-1] - first.weekdays[0]) % 7 + 1
        return replace(first, weekdays=tuple((first.weekdays[0] + n) % 7 for n in range(count)))
    if first.written and last.written and not first.written.month and first.written.day < last.written.day:
        first = replace(first, written=replace(last.written, day=first.written.day, either_order=False))
    return replace(first, until=last)


def _merged_days(one: object, other: object) -> Days | None:
    """Both as one day, where each names it in a way that the other does not."""
    if not (isinstance(one, Days) and isinstance(other, Days)):
        return None
    if any(getattr(one, way) and getattr(other, way) for way in ("weekdays", "written", "counted", "period", "until")):
        return None
    merged = Days(*(mine or theirs for mine, theirs in zip(vars(one).values(), vars(other).values(), strict=True)))
    return replace(merged, weekdays=()) if merged.until and len(merged.weekdays) > 1 else merged


def _merged_clocks(one: Clocks, other: Clocks) -> Clocks | None:
    """ "Morning at 10", "afternoon after 2" or "after 2, before 5"."""
    if one.shape is Shape.AFTER and other.shape is Shape.BEFORE:
        return replace(one, shape=Shape.BETWEEN, last=other.last)
    if one.shape is Shape.BEFORE and other.opens:
        return replace(one, shape=Shape.BETWEEN, first=other.first)
    if one.shape is Shape.PART_OF_DAY and other.shape is not Shape.PART_OF_DAY:
        return replace(other, part_of_day=one.part_of_day)
    if other.shape is Shape.PART_OF_DAY and not one.part_of_day:
        return replace(one, part_of_day=other.part_of_day)
    if one.part_of_day and other.part_of_day and one.shape is other.shape:
        return min(one, other, key=_width) if one.part_of_day[0] == other.part_of_day[0] else None
    return None


def _width(clocks: Clocks) -> int:
    return clocks.part_of_day[1].hour - clocks.part_of_day[0].hour if clocks.part_of_day else 0


def _absorb(alternative: Alternative, part: Part) -> bool:
    if isinstance(part.value, Days):
        days = _merged_days(alternative.days, part.value) if alternative.days else part.value
        alternative.days = days or alternative.days
        return days is not None
    assert isinstance(part.value, Clocks)
    clocks = _merged_clocks(alternative.clocks, part.value) if alternative.clocks else part.value
    alternative.clocks = clocks or alternative.clocks
    return clocks is not None


def _extends(alternatives: list[Alternative], coming: list[Part], gap: str, tokens: Tokens) -> bool:
    """Take the first of the coming parts into the last alternative, where it says more of the same time."""
    last, part = alternatives[-1], coming[0]
    words = set(_words(gap))
    is_heading = "\n" in words and not last.clocks and isinstance(part.value, Clocks)
    if not words - ({"\n"} if is_heading else set()) <= _GLUE:
        return False
    if isinstance(part.value, Days) and not last.days and len(alternatives) > 1 and alternatives[0].day_leads:
        hours_follow = len(coming) > 1 and isinstance(coming[1].value, Clocks) and coming[1].first - part.stop < 2
        if "," in words or (hours_follow and tokens[part.stop].form in _GLUE | {tokens[coming[1].first].form}):
            return False
    if isinstance(part.value, Days) and last.days and last.clocks and "," in words and not part.value.period:
        dates_it = part.value.written and not part.value.weekdays and len(coming) == 1
        return bool(dates_it or not last.day_leads) and _absorb(last, part)
    if isinstance(part.value, Days) and last.days and last.days.counted and part.value.weekdays and "," in words:
        return False  # "tomorrow all day, Wednesday after 2"
    return _absorb(last, part)


def _takes_zone(alternatives: list[Alternative], zone: Zone, gap: str) -> bool:
    last = alternatives[-1]
    if not _BEFORE_ZONE.fullmatch(gap.removeprefix(") ")) or not (last.clocks or not zone.needs_clock):
        return False
    restates = len(alternatives) > 1 and alternatives[-2].zone and _BEFORE_ECHO.fullmatch(last.gap)
    if (zone.only_restates or (zone.needs_clock and "in " in gap)) and not (last.zone or restates):
        return False  # "at 3 in London" is a place, and "3 for you" no zone
    if last.zone and not last.zone.needs_clock and not zone.zone:
        last.zone = replace(last.zone, side=zone.side)
    else:
        last.zone = replace(
            zone, side=zone.side or (last.zone.side if last.zone else None), needs_clock=False, only_restates=False
        )
    return True


def _with_echoes(alternatives: list[Alternative]) -> list[Alternative]:
    kept: list[Alternative] = []
    for alternative in alternatives:
        last = kept[-1] if kept else None
        if last and last.clocks and alternative.clocks and _is_echo(last, alternative):
            last.echo, last.end = last.echo or alternative, alternative.end
            if not last.days:
                last.days, alternative.days = alternative.days, None
        else:
            kept.append(alternative)
    return kept


def _is_echo(last: Alternative, alternative: Alternative) -> bool:
    if (
        last.zone
        and not alternative.zone
        and _SAYS_AGAIN.search(alternative.gap)
        and alternative.clocks
        and alternative.clocks.first
    ):
        alternative.zone = Zone(side=Side.READER)  # "17:00 Berlin time, so 10:00"
    bracketed = "(" in alternative.gap or _SAYS_AGAIN.search(alternative.gap)
    if not alternative.zone or alternative.zone == last.zone or not _BEFORE_ECHO.fullmatch(alternative.gap):
        return False
    return bool(bracketed) or (
        last.zone is not None and not (alternative.days and last.days and "or" in alternative.gap)
    )


def _shared(alternatives: list[Alternative]) -> list[Alternative]:
    for earlier, later in _backwards(alternatives):
        _share_backwards(earlier, later)
    for earlier, later in pairwise(alternatives):
        _share_forwards(earlier, later)
    return alternatives


def _backwards(alternatives: list[Alternative]) -> Iterator[tuple[Alternative, Alternative]]:
    """Neighbours from the last to the first, but for hours that stand under a day of their own."""
    under_a_day = False
    free = []
    for alternative in alternatives:
        under_a_day = alternative.day_leads or (under_a_day and not alternative.days)
        free.append(bool(alternative.days) or not under_a_day)
    for index in reversed(range(len(alternatives) - 1)):
        earlier, later = alternatives[index : index + 2]
        earlier.zone = earlier.zone or later.zone
        if free[index]:
            yield earlier, later


def _share_backwards(earlier: Alternative, later: Alternative) -> None:
    if not earlier.days:
        earlier.days = later.days if not later.day_leads else None  # "9 or 9:30 on Wednesday"
    elif later.days:
        alike = not earlier.days.period and not (earlier.days.counted and later.days.counted)
        if (
            not earlier.clocks
            and later.day_leads
            and alike
            and "\n" not in later.gap
            and not _WHOLE_DAY.search(later.gap)
        ):
            earlier.clocks = later.clocks  # "Monday or Tuesday afternoon"
        earlier.days = _completed(earlier.days, later.days, backwards=True)


def _share_forwards(earlier: Alternative, later: Alternative) -> None:
    later.zone = later.zone or earlier.zone
    if not later.days:
        later.days = earlier.days  # "Thursday at 9:30 or 4"
        if (
            earlier.clocks
            and later.clocks
            and not later.clocks.part_of_day
            and earlier.clocks.shape is later.clocks.shape
        ):
            later.clocks = replace(later.clocks, part_of_day=earlier.clocks.part_of_day)
    elif earlier.days:
        if not later.clocks and not earlier.day_leads and not later.days.period and not _WHOLE_DAY.search(later.gap):
            later.clocks, later.day_leads = earlier.clocks, False  # "the morning of the 5th or the 12th"
        later.days = _completed(later.days, earlier.days, backwards=False)


def _completed(days: Days, other: Days, *, backwards: bool) -> Days:
    """With the month or the week that its neighbour in a list names."""
    if days.written and not days.written.month and other.written and other.written.month:
        in_order = days.written.day < other.written.day if backwards else days.written.day > other.written.day
        if in_order and not other.written.either_order:
            return replace(days, written=replace(other.written, day=days.written.day))
    if days.weekdays and days == Days(days.weekdays) and other.weekdays and other.period:
        return replace(days, period=other.period)
    return days
