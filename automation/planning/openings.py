"""`find`: the best times inside the range that the owner names, and why the others fail."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, time, timedelta
from itertools import groupby

from automation.domain.objections import JudgedSlot, Objection, Reason
from automation.domain.openings import CheckedTime, Openings, TurnedDown, Wish
from automation.domain.policy import Policy, Tier
from automation.domain.request import Constraints, Proposal, Timing
from automation.domain.spans import DailyWindow, Span, dates_between, merge
from automation.planning.offers import MEALS, Offers, days_needed, usual_length
from automation.planning.rules import Situation, objections
from automation.planning.slots import QUARTER, SlotSearch, constrained, try_slots, within_daily

THEIR_WORKING_DAY = DailyWindow(time(9), time(17))
REACH = timedelta(days=45)  # further than any open search goes
REACH_BACK = timedelta(days=5)  # alternatives may lie before the time that was named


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
    """Inside the other side's working day where that has room, else in their waking hours."""
    policy = replace(situation.policy, slots_in_reply=min(filter(None, (wish.count, situation.policy.slots_in_reply))))
    situation = replace(situation, policy=policy, meal=wish.occasion in MEALS)
    if not wish.their_zone:
        return _openings(wish, wish.timing, situation)
    timing, situation = _for_them(wish, situation), situation.towards(wish.their_zone)
    in_their_hours = replace(timing.constraints, only=(THEIR_WORKING_DAY,))
    at_work = _openings(wish, replace(timing, constraints=in_their_hours), situation)
    return at_work if at_work.slots else _openings(wish, timing, situation)


def _for_them(wish: Wish, situation: Situation) -> Timing:
    """The slot finder reads daily limits on the other side's clock, so the owner's own become spans."""
    timing, limits = wish.timing, wish.timing.constraints
    starts = [situation.now, limits.not_before, *(one.start for one in timing.proposals)]
    ahead = merge(Span(start - REACH_BACK, start + REACH) for start in starts if start)
    ruled_out = tuple(gap for span in ahead for gap in span.without(constrained([span], limits, timing.zone)))
    limits = Constraints(ruled_out, (), limits.not_before, limits.deadline)
    return replace(timing, zone=wish.their_zone or timing.zone, constraints=limits)


def _openings(wish: Wish, timing: Timing, situation: Situation) -> Openings:
    length = timedelta(minutes=timing.minutes) if timing.minutes else usual_length(wish.occasion, situation.policy)
    offers = Offers(timing, length, situation, wish.occasion)
    exact = [Span.lasting(one.start, length) for one in timing.proposals if not one.until]
    windows = [one for one in timing.proposals if one.until]
    judged = [JudgedSlot(slot, tuple(objections(slot, situation))) for slot in exact]
    viable = [one.span for one in judged if not one.hard_reasons]
    slots = viable + [slot for slot in _inside(windows, offers) if not any(map(slot.overlaps, viable))]
    # A range is kept to: where nothing fits in it, the owner is told so and not handed other days.
    slots = sorted((slots if slots or windows else offers.nearby())[: situation.policy.slots_in_reply])
    searched = _searched(windows, offers) if timing.proposals else _up_to(slots, offers)
    tried = [*judged, *try_slots(SlotSearch(searched, length), situation)]
    stretches = _still_ahead(windows, situation) if wish.is_check else []
    asked = [*judged, *(JudgedSlot(span, ()) for span in stretches)]
    turned_down = [*_in_rows(one for one in tried if one.span not in slots), *_closed(windows, offers)]
    return Openings(
        length,
        tuple(slots),
        tuple(sorted(turned_down, key=lambda row: row.first)),
        tuple(merge([*searched, *exact, *slots])),
        partly_unknown=any(one.hard_reasons == {Reason.UNKNOWN} for one in tried),
        are_alternatives=bool(exact and slots and not viable),
        checked=tuple(_checked(one, situation) for one in asked),
    )


def _still_ahead(windows: Iterable[Proposal], situation: Situation) -> list[Span]:
    now = situation.now
    return [Span(max(one.start, now), one.until) for one in windows if one.until and one.until > now]


def _checked(asked: JudgedSlot, situation: Situation) -> CheckedTime:
    span, bars = asked.span, tuple(one for one in asked.objections if one.hard)
    return CheckedTime(span, tuple(situation.busy.during(span)), situation.busy.knows(span), bars)


def _inside(windows: Sequence[Proposal], offers: Offers) -> list[Span]:
    """Mail gets one time for hours that the sender gave, and several for open days. The owner always wants several."""
    # Today is left out of a week, but not out of "asap".
    words = "today" if len(windows) < 3 else ""
    open_days = tuple(replace(window, whole_day=True, words=words) for window in windows)
    return replace(offers, timing=replace(offers.timing, proposals=open_days)).on_days()


def _searched(windows: Iterable[Proposal], offers: Offers) -> list[Span]:
    spans = constrained(merge(_still_ahead(windows, offers.situation)), offers.timing.constraints, offers.timing.zone)
    if offers.occasion in MEALS:
        return within_daily(spans, [MEALS[offers.occasion][0]], offers.situation.policy.zone)
    return spans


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
        if next(try_slots(SlotSearch(that_day, length), situation), None) is None:
            slot = Span.lasting(that_day[0].start, length)
            closed = (Reason.HOLIDAY, Reason.OUTSIDE_HOURS, Reason.BREAK)
            outside = next((one for one in objections(slot, situation) if one.reason in closed), None)
            too_short = Objection(Reason.TOO_FEW_HOURS)
            yield TurnedDown(slot.start, max(slot.start, that_day[-1].end - length), outside or too_short)
