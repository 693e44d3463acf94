"""One alternative of a list, and what it takes from its neighbours."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from automation.reading.grammar.merging import merged_clocks, merged_days
from automation.reading.grammar.parts import WrittenDays, WrittenHours, Zone

_WHOLE_DAY = re.compile(r"all day|any ?time")


@dataclass
class Alternative:
    start: int
    end: int
    gap: str  # the words between it and the alternative before
    day_leads: bool  # "Monday at 3", and not "3 on Monday"
    days: WrittenDays | None = None
    clocks: WrittenHours | None = None
    zone: Zone | None = None
    echo: "Alternative | None" = None

    def absorb(self, value: WrittenDays | WrittenHours) -> bool:
        """Take in a part, unless it would say a second time what is said already."""
        if isinstance(value, WrittenDays):
            days = merged_days(self.days, value) if self.days else value
            self.days = days or self.days
            return days is not None
        clocks = merged_clocks(self.clocks, value) if self.clocks else value
        self.clocks = clocks or self.clocks
        return clocks is not None


def share(alternatives: list[Alternative]) -> None:
    """Fill in the days, hours and zone that a list names only once."""
    if len(alternatives) < 2:
        return
    under_a_day, pairs = False, []
    written = [(each.days, each.clocks) for each in alternatives]
    for earlier, later in pairwise(alternatives):
        under_a_day = earlier.day_leads or (under_a_day and not earlier.days)
        pairs.append((earlier, later, under_a_day))
    for earlier, later, under_a_day in reversed(pairs):
        earlier.zone = earlier.zone or later.zone
        if earlier.days:
            _share_backwards(earlier, later, is_first=earlier is alternatives[0])
        elif not under_a_day and not later.day_leads:
            earlier.days = later.days  # "9 or 9:30 on Wednesday"
    for earlier, later, _ in pairs:
        later.zone = later.zone or earlier.zone
        _share_forwards(earlier, later)
    _share_further_hours(alternatives, written)


def _share_further_hours(
    alternatives: list[Alternative], written: list[tuple[WrittenDays | None, WrittenHours | None]]
) -> None:
    """In "Monday or Tuesday at 10 or 2", Monday has the 2 as well."""
    last = max((index for index, (days, _) in enumerate(written) if days), default=0)
    hours, further = alternatives[last].clocks, alternatives[last + 1 : last + 13]
    for index in reversed(range(last)):
        each = alternatives[index]
        if written[index][1] or not hours or each.clocks is not hours:
            return
        alternatives[index + 1 : index + 1] = [replace(each, clocks=other.clocks, echo=None) for other in further]


def _share_backwards(earlier: Alternative, later: Alternative, *, is_first: bool) -> None:
    if not (earlier.days and later.days):
        return
    is_a_week = earlier.days.period and not (earlier.days.weekdays and later.days.is_bare_weekday)
    stands_apart = is_a_week or (earlier.days.counted and later.days.counted) or "\n" in later.gap
    stands_apart = stands_apart or earlier.gap.endswith(("all day ", "all day on "))
    stands_apart = stands_apart or (is_first and later.gap.startswith(", or "))  # "Monday, or Tuesday before noon"
    if earlier.days.is_weekly and not later.days.is_weekly and later.clocks and later.clocks.habit:
        stands_apart = True  # "Mondays and Friday mornings"
    if not earlier.clocks and later.day_leads and not stands_apart and not _WHOLE_DAY.search(later.gap):
        earlier.clocks = later.clocks  # "Monday or Tuesday afternoon"
    earlier.days = _completed(earlier.days, later.days, comes_first=True)


def _share_forwards(earlier: Alternative, later: Alternative) -> None:
    if not later.days:
        later.days = earlier.days  # "Thursday at 9:30 or 4"
        if earlier.clocks and later.clocks and earlier.clocks.shape is later.clocks.shape:
            later.clocks = replace(later.clocks, part_of_day=later.clocks.part_of_day or earlier.clocks.part_of_day)
    elif earlier.days:
        stands_apart = later.days.period and not (later.days.weekdays and earlier.days.weekdays)
        if not (later.clocks or earlier.day_leads or stands_apart or _WHOLE_DAY.search(later.gap)):
            later.clocks, later.day_leads = earlier.clocks, False  # "the morning of the 5th or the 12th"
        later.days = _completed(later.days, earlier.days, comes_first=False)


def _completed(days: WrittenDays, other: WrittenDays, *, comes_first: bool) -> WrittenDays:
    """With the month or the week that its neighbour names."""
    own, named = days.written, other.written
    if own and named and named.month and not own.month and not named.either_order:
        is_in_order = own.day < named.day if comes_first else own.day > named.day
        return replace(days, written=replace(named, day=own.day)) if is_in_order else days
    return replace(days, period=other.period) if days.is_bare_weekday and other.weekdays else days
