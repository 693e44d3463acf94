"""The slot finder: the best few times inside some windows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta, tzinfo

from automation.domain.objections import JudgedSlot, Reason
from automation.domain.request import Constraints
from automation.domain.spans import DAY, WORKING_WEEK, DailyWindow, Span, dates_between, merge, windows_on
from automation.planning.rules import HALF_DAY, Situation, objections

QUARTER = timedelta(minutes=15)
NEAR_MISS = timedelta(minutes=90)
THEIR_DAYTIME = DailyWindow(time(8), time(18))
THEIR_WAKING_HOURS = DailyWindow(time(7), time(21))
FAVOURED_HOURS = (10, 11, 14, 15)
HALF_DAY_STARTS = (9, 13)
SUNDAY_TO_THURSDAY = frozenset({6, 0, 1, 2, 3})
WORK_ON_SUNDAY = "Jerusalem Tel_Aviv Riyadh Qatar Kuwait Bahrain Muscat Amman Baghdad Cairo Dhaka".split()

# Costs, in days of distance from the time that was asked for.
PER_HOUR_FROM_ASKED_CLOCK = 0.3
PER_HOUR_FROM_FAVOURED = 0.2
PER_SOFT_OBJECTION = 12
TODAY = 3
EARLIER_DAY = 0.2
SAME_DAY_AGAIN = 5
RIGHT_BESIDE_AGAIN = 1  # fading to nothing over three hours
SAME_HALF_OF_DAY_AGAIN = 0.25


@dataclass(frozen=True)
class SlotSearch:
    windows: Sequence[Span]  # a slot lies wholly inside one of these
    length: timedelta
    count: int = 3
    near: datetime | None = None  # the day to stay close to; else the earliest wins, but for today
    near_clock: bool = False  # stay close to its hour too
    their_zone: tzinfo | None = None  # keep to the daytime and the working week there
    on_their_weekend: bool = False  # they asked for it
    any_of_the_days: bool = False  # they named these days, so a far one beats a second time on a near one


def find_slots(search: SlotSearch, situation: Situation) -> list[Span]:
    """Slots with no hard objection, spread over days, in order of time."""
    viable = (tried for tried in try_slots(search, situation) if not tried.hard_reasons)
    return _spread({tried.span: _cost(tried, search, situation) for tried in viable}, search, situation)


def try_slots(search: SlotSearch, situation: Situation, margin: timedelta = timedelta()) -> Iterator[JudgedSlot]:
    """Each quarter-hour slot within `margin` of working hours, with its objections, if any."""
    policy = situation.policy
    for window in merge(search.windows):
        for day in dates_between(situation.day_of(window), policy.local(window.end).date()):
            nearby = tuple(situation.busy.during(policy.whole_day(day).widened(DAY / 4)))
            that_day = replace(situation, busy=replace(situation.busy, entries=nearby))
            for hours in merge(span.widened(margin) for span in situation.hours_on(day)):
                for slot in _on_grid(hours.intersection(window), search.length):
                    if _suits_them(slot, search, situation):
                        yield JudgedSlot(slot, tuple(objections(slot, that_day)))


def near_misses(search: SlotSearch, situation: Situation) -> list[Span]:
    """Slots that would do, were they not a little outside working hours: the nearest first."""
    costs = {}
    for tried in try_slots(search, situation, NEAR_MISS):
        if tried.hard_reasons == {Reason.OUTSIDE_HOURS}:
            outside = tried.span.without(situation.policy.working_spans(situation.day_of(tried.span)))
            reach = min(
                max(hours.start - tried.span.start, tried.span.end - hours.end)
                for hours in situation.policy.working_spans(situation.day_of(tried.span)) or outside
            )
            costs[tried.span] = _cost(tried, search, situation) + reach / QUARTER
    return _spread(costs, search, situation)


def constrained(windows: Iterable[Span], constraints: Constraints, their_zone: tzinfo) -> list[Span]:
    """What the other side's hard constraints leave of the windows."""
    pieces = []
    for window in windows:
        start = max(window.start, constraints.not_before or window.start)
        bounded = Span(start, min(window.end, constraints.deadline or window.end))
        pieces += bounded.without(constraints.ruled_out)
    return within_daily(pieces, constraints.only, their_zone) if constraints.only else pieces


def within_daily(windows: Iterable[Span], daily: Sequence[DailyWindow], zone: tzinfo) -> list[Span]:
    return merge(
        piece
        for window in windows
        for day in dates_between(window.start.astimezone(zone).date() - DAY, window.end.astimezone(zone).date())
        for allowed in windows_on(daily, day, zone)
        if (piece := allowed.intersection(window))
    )


def _on_grid(room: Span | None, length: timedelta) -> Iterator[Span]:
    if room:
        # Every zone's offset is whole quarters, so UTC's quarters are everyone's.
        start = room.start + (room.start.replace(minute=0, second=0, microsecond=0) - room.start) % QUARTER
        while start + length <= room.end:
            yield Span(start, start + length)
            start += QUARTER


def _suits_them(slot: Span, search: SlotSearch, situation: Situation) -> bool:
    """Whoever shares the owner's clock shares the owner's week."""
    if search.their_zone is None:
        return True
    theirs = slot.start.astimezone(search.their_zone)
    week = SUNDAY_TO_THURSDAY if str(search.their_zone).rpartition("/")[2] in WORK_ON_SUNDAY else WORKING_WEEK
    is_local = theirs.utcoffset() == situation.policy.local(slot.start).utcoffset()
    is_their_day = theirs.weekday() in week or is_local or search.on_their_weekend
    return is_their_day and _inside(THEIR_WAKING_HOURS, slot, search.their_zone)


def _inside(hours: DailyWindow, slot: Span, zone: tzinfo | None) -> bool:
    return zone is None or any(s.covers(slot) for s in windows_on([hours], slot.start.astimezone(zone).date(), zone))


def _cost(tried: JudgedSlot, search: SlotSearch, situation: Situation) -> float:
    start = situation.policy.local(tried.span.start)
    aim = situation.policy.local(search.near or situation.now)
    hour, days = start.hour + start.minute / 60, (start.date() - aim.date()).days
    distance = min(abs(days), SAME_DAY_AGAIN - 1) if search.any_of_the_days and search.near else abs(days)
    cost = distance + (EARLIER_DAY if days < 0 else 0)
    cost += TODAY if start.date() == situation.today and not search.near else 0
    favoured = FAVOURED_HOURS if search.length < HALF_DAY else HALF_DAY_STARTS
    if search.near_clock:
        cost += PER_HOUR_FROM_ASKED_CLOCK * abs(hour - aim.hour - aim.minute / 60)
    else:
        cost += PER_HOUR_FROM_FAVOURED * min(abs(hour - one) for one in favoured)
    return cost + PER_SOFT_OBJECTION * sum(not objection.hard for objection in tried.objections)


def _spread(costs: dict[Span, float], search: SlotSearch, situation: Situation) -> list[Span]:
    """Take the cheapest, make its neighbours dearer, and go on."""

    def awkwardness(slot: Span) -> tuple[bool, bool]:
        off_grid = situation.policy.local(slot.start).minute % 30 != 0
        return not _inside(THEIR_DAYTIME, slot, search.their_zone), off_grid

    least = min(map(awkwardness, costs), default=None)
    costs = {slot: cost for slot, cost in costs.items() if awkwardness(slot) == least}
    chosen: list[Span] = []
    while costs and len(chosen) < search.count:
        best = min(costs, key=lambda slot: (round(costs[slot], 6), slot))
        chosen.append(best)
        costs = {
            slot: cost + _likeness(slot, best, situation) for slot, cost in costs.items() if not slot.overlaps(best)
        }
    return sorted(chosen)


def _likeness(slot: Span, chosen: Span, situation: Situation) -> float:
    one, other = situation.policy.local(slot.start), situation.policy.local(chosen.start)
    return (
        (SAME_DAY_AGAIN if one.date() == other.date() else 0)
        + RIGHT_BESIDE_AGAIN * max(1 - abs(slot.start - chosen.start) / timedelta(hours=3), 0)
        + (SAME_HALF_OF_DAY_AGAIN if one.hour // 12 == other.hour // 12 else 0)
    )
