"""Requests that only the owner can answer, and what helps them to."""

from collections.abc import Sequence
from datetime import datetime, time

from automation.domain.calendar import AGREED, Busy
from automation.domain.decision import Ask
from automation.domain.objections import JudgedSlot
from automation.domain.request import Kind, Occasion, OwnerOnly, Proposal, Timing
from automation.domain.spans import WORKING_WEEK, Span
from automation.planning.offers import Offers
from automation.planning.own_meeting import is_with
from automation.planning.rules import Situation, clashes

EVENING = time(17)
SHOWN = 3


def only_owner_can_answer(ask: Ask, timing: Timing, meant: Sequence[Busy], situation: Situation) -> str:
    """Why no reply should be written, or nothing."""
    intent, times = ask.request.intent, timing.all_named
    after_hours = bool(times) and all(_is_after_hours(one, situation) for one in times)
    if intent.owner_only not in (None, OwnerOnly.SOCIAL):
        return f"it is {intent.owner_only}"
    if intent.kind is Kind.MAYBE:
        return intent.reason or "it may be a request"
    if intent.kind is Kind.CONFIRM and meant:
        return "" if len({busy.span.start for busy in meant}) == 1 else "it may mean one of several meetings"
    if intent.occasion in (Occasion.DINNER, Occasion.DRINKS) or (intent.owner_only and after_hours):
        return "it is a plan for an evening or a weekend"
    if intent.kind is Kind.SCHEDULE and any(_is_promised_to(ask, one, situation) for one in timing.proposals):
        return "they have a yes for that time in another thread"
    return _calendar_disagrees(ask, timing, situation)


def free_time_for_owner(offers: Offers) -> tuple[tuple[Span, ...], tuple[JudgedSlot, ...], list[Span]]:
    """Of the times asked for, those that are free and those that clash; failing a free one, other free stretches."""
    situation, proposals = offers.situation, offers.timing.all_named
    exact = [Span.lasting(one.start, offers.length) for one in proposals if not one.until]
    judged = [JudgedSlot(slot, tuple(clashes(slot, situation))) for slot in exact]
    windows = [Span(one.start, one.until) for one in proposals if one.until and not one.whole_day]
    possible = [one.span for one in judged if not one.objections] + _free_parts(windows, offers)
    turned_down = tuple(one for one in judged if one.objections)[:SHOWN]
    if possible:
        return tuple(possible[:SHOWN]), turned_down, []
    slots = offers.on_days() or offers.nearby()
    days = dict.fromkeys(map(situation.day_of, slots))
    stretches = _free_parts([hours for day in days for hours in situation.policy.working_spans(day)], offers)
    return (), turned_down, [stretch for stretch in stretches if any(map(stretch.covers, slots))]


def _free_parts(windows: Sequence[Span], offers: Offers) -> list[Span]:
    busy, now = offers.situation.busy, offers.situation.now
    ahead = [Span(max(window.start, now), window.end) for window in windows if window.end > now]
    parts = [part for window in ahead for part in window.without(taken.span for taken in busy.during(window))]
    return [part for part in parts if part.length >= offers.length and busy.knows(part)]


def _calendar_disagrees(ask: Ask, timing: Timing, situation: Situation) -> str:
    kind, busy, times = ask.request.intent.kind, situation.busy, timing.all_named
    if kind not in (Kind.CONFIRM, Kind.RESCHEDULE):
        return ""
    if not busy.has_events:
        named = times if kind is Kind.CONFIRM else [one for one in [timing.moved_from] if one]
        if not named or any(busy.during(_reach(one.start, one.until)) for one in named):
            return "free/busy alone cannot tell this meeting from a conflict"
    elif kind is Kind.CONFIRM and not timing.doubts:
        days = [situation.policy.whole_day(situation.policy.local(one.start).date()) for one in times]
        if any(is_with(other, [ask.sender], ask.owner) for day in days for other in busy.during(day)):
            return "your calendar has them at another time that day"
    return ""


def _is_promised_to(ask: Ask, proposal: Proposal, situation: Situation) -> bool:
    promises = (busy for busy in situation.busy.entries if busy.source == AGREED and busy.uid != ask.thread.id)
    theirs = (busy for busy in promises if busy.attendees[:1] and busy.attendees[0].address == ask.sender.address)
    return not proposal.until and any(busy.span.start == proposal.start for busy in theirs)


def _reach(start: datetime, until: datetime | None) -> Span:
    return Span(start, until) if until else Span.lasting(start, datetime.resolution)


def _is_after_hours(proposal: Proposal, situation: Situation) -> bool:
    start = situation.policy.local(proposal.start)
    if proposal.whole_day:
        return proposal.start.weekday() not in WORKING_WEEK
    return start.weekday() not in WORKING_WEEK or start.time() >= EVENING
