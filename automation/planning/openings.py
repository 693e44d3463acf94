"""`find`: the best times inside the range that the owner names, and why the others fail."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby

from automation.domain.objections import JudgedSlot, Objection, Reason
from automation.domain.openings import Openings, TurnedDown, Wish
from automation.domain.policy import Policy, Tier
from automation.domain.request import Proposal
from automation.domain.spans import Span, dates_between, merge
from automation.planning.offers import MEALS, Offers, days_needed, usual_length
from automation.planning.rules import Situation, objections
from automation.planning.slots import QUARTER, Search, constrained, try_slots, within_daily


def tier_for(wish: Wish, policy: Policy) -> Tier:
    return max(map(policy.tier_of, wish.people), key=lambda tier: tier.rank, default=Tier())


def time_needed(wish: Wish, situation: Situation) -> list[Span]:
    """Whole days, as buffers and the daily cap look beyond the slot."""
    proposals, policy = wish.timing.proposals, situation.policy
    if not proposals or not all(one.until for one in proposals):
        return days_needed(wish.timing, situation)
    spans = [Span(one.start, one.until) for one in proposals if one.until]
    return [policy.whole_day(day) for day in days_touched(spans, policy)]


def days_touched(spans: Iterable[Span], policy: Policy) -> list[date]:
    ends = ((policy.local(span.start), policy.local(span.end - timedelta(seconds=1))) for span in spans)
    return sorted({day for first, last in ends for day in dates_between(first.date(), last.date())})


def find_openings(wish: Wish, situation: Situation) -> Openings:
    timing, situation = wish.timing, replace(situation, meal=wish.occasion in MEALS)
    length = timedelta(minutes=timing.minutes) if timing.minutes else usual_length(wish.occasion, situation.policy)
    offers = Offers(timing, length, situation, wish.occasion)
    exact = [Span.lasting(one.start, length) for one in timing.proposals if not one.until]
    windows = [one for one in timing.proposals if one.until]
    tried = [JudgedSlot(slot, tuple(objections(slot, situation))) for slot in exact]
    viable = [one.span for one in tried if not _bars(one)]
    slots = viable + [slot for slot in _inside(windows, offers) if not any(map(slot.overlaps, viable))]
    # A range is kept to: where nothing fits in it, the owner is told so and not handed other days.
    slots = sorted((slots if slots or windows else offers.nearby())[: situation.policy.slots_in_reply])
    searched = _searched(windows, offers) if timing.proposals else _up_to(slots, offers)
    tried += try_slots(Search(searched, length), situation)
    turned_down = [*_in_rows(one for one in tried if one.span not in slots), *_closed(windows, offers)]
    return Openings(
        length,
        tuple(slots),
        tuple(sorted(turned_down, key=lambda row: row.first)),
        tuple(merge([*searched, *exact, *slots])),
        partly_unknown=any(_bars(one) == {Reason.UNKNOWN} for one in tried),
        are_alternatives=bool(exact and slots and not viable),
    )


def _bars(tried: JudgedSlot) -> set[Reason]:
    return {objection.reason for objection in tried.objections if objection.hard}


def _inside(windows: Iterable[Proposal], offers: Offers) -> list[Span]:
    """Mail gets one time for hours that the sender gave, and several for open days. The owner always wants several."""
    open_days = tuple(replace(window, whole_day=True) for window in windows)
    return replace(offers, timing=replace(offers.timing, proposals=open_days)).on_days()


def _searched(windows: Iterable[Proposal], offers: Offers) -> list[Span]:
    ahead = [Span(max(one.start, offers.situation.now), one.until) for one in windows if one.until]
    spans = constrained(merge(ahead), offers.timing.constraints, offers.timing.zone)
    return within_daily(spans, [MEALS[offers.occasion][0]], offers.timing.zone) if offers.occasion in MEALS else spans


def _up_to(slots: list[Span], offers: Offers) -> list[Span]:
    """An open search has no range of its own: take the days that it got to."""
    situation, (*_, widest) = offers.situation, offers.searches()
    if not slots:
        return list(widest.windows)
    days = Span(situation.now, situation.policy.whole_day(situation.day_of(max(slots))).end)
    return [part for window in widest.windows if (part := window.intersection(days))]


def _in_rows(tried: Iterable[JudgedSlot]) -> list[TurnedDown]:
    rows: list[TurnedDown] = []
    for one in sorted(tried, key=lambda one: one.span):
        # Unknown time is not turned down: it is reported as unknown.
        objection = next((found for found in one.objections if found.reason is not Reason.UNKNOWN), None)
        if objection:
            start, objection = one.span.start, replace(objection, until=None)
            if rows and rows[-1].objection == objection and start - rows[-1].last <= QUARTER:
                rows[-1] = replace(rows[-1], last=start)
            else:
                rows.append(TurnedDown(start, start, objection))
    return rows


def _closed(windows: Iterable[Proposal], offers: Offers) -> Iterator[TurnedDown]:
    """The slot finder tries working hours alone. These are the days on which it has nothing to try."""
    situation, length = offers.situation, offers.length
    spans = sorted(span for one in windows for span in _searched([one], offers))
    for _, group in groupby(spans, key=situation.day_of):
        that_day = list(group)
        if next(try_slots(Search(that_day, length), situation), None) is None:
            slot = Span.lasting(that_day[0].start, length)
            outside = next((one for one in objections(slot, situation) if one.reason is Reason.OUTSIDE_HOURS), None)
            too_short = Objection(Reason.OUTSIDE_HOURS, "too little of your working hours lies in that range")
            yield TurnedDown(slot.start, max(slot.start, that_day[-1].end - length), outside or too_short)
