"""Requests that only the owner can answer, and what helps them to."""

from collections.abc import Sequence
from datetime import time

from automation.domain.calendar import AGREED, Busy
from automation.domain.decision import Ask
from automation.domain.no_draft import NoDraft
from automation.domain.objections import JudgedSlot
from automation.domain.request import Kind, Occasion, OwnerOnly, Proposal, Timing
from automation.domain.spans import WORKING_WEEK, Span, dates_between, windows_on
from automation.planning.decide.event_bounds import hangs_on_an_unknown_hour
from automation.planning.matching import is_named_in, is_placeholder, is_with
from automation.planning.offers import Offers
from automation.planning.rules import Situation, clashes
from automation.planning.slots import constrained

EVENING = time(17)
SHOWN = 3


def only_owner_can_answer(
    ask: Ask, timing: Timing, meant: Sequence[Busy], situation: Situation
) -> NoDraft | OwnerOnly | None:
    """Why no reply should be written, if so."""
    intent = ask.request.intent
    several = len({busy.span.start for busy in meant}) > 1
    if intent.owner_only not in (None, OwnerOnly.SOCIAL):
        return intent.owner_only
    if intent.kind is Kind.MAYBE:
        return intent.reason or NoDraft.UNSURE
    if several and (intent.kind is Kind.CONFIRM or timing.shift):
        return NoDraft.SEVERAL_MEETINGS
    if intent.kind is Kind.CONFIRM and meant:
        return NoDraft.AWAY if any(busy.away for busy in situation.busy.during(meant[0].span)) else None
    if _is_social(ask, timing, situation):
        return NoDraft.AFTER_HOURS
    if intent.kind is Kind.SCHEDULE and any(_is_promised_to(ask, one, situation) for one in timing.proposals):
        return NoDraft.PROMISED
    clashing = (busy for one in timing.proposals if not one.until for busy in situation.busy.during(one.span()))
    if any(busy not in meant and not busy.attendees and is_named_in(busy, intent.words) for busy in clashing):
        return NoDraft.PLACEHOLDER
    if hangs_on_an_unknown_hour(ask.request, situation):
        return NoDraft.UNKNOWN_EVENT
    return _calendar_disagrees(ask, timing, situation)


def free_time_for_owner(ask: Ask, offers: Offers) -> tuple[tuple[Span, ...], tuple[JudgedSlot, ...], list[Span]]:
    """Of the times asked for, those that are free and those that clash; failing a free one, other free stretches."""
    situation, proposals = offers.situation, offers.timing.all_named
    is_social = _is_social(ask, offers.timing, situation)
    exact = [one.span(offers.length) for one in proposals if not one.until]
    judged = [JudgedSlot(slot, tuple(clashes(slot, situation))) for slot in exact if not offers.rules_out(slot)]
    windows = [one.span() for one in proposals if one.until and not one.whole_day]
    possible = [one.span for one in judged if not one.objections]
    possible += _free_parts(windows if is_social else _in_hours(windows, situation), offers)
    turned_down = tuple(one for one in judged if one.objections)[:SHOWN]
    if possible or is_social:
        return tuple(sorted(list(dict.fromkeys(possible))[:SHOWN])), turned_down, []
    slots = offers.on_their_days() if proposals else offers.nearby()
    days = [situation.policy.whole_day(day) for day in dict.fromkeys(map(situation.day_of, slots))]
    stretches = _free_parts(_in_hours(days, situation), offers)
    return (), turned_down, [stretch for stretch in stretches if any(map(stretch.covers, slots))]


def _in_hours(windows: Sequence[Span], situation: Situation) -> list[Span]:
    policy, parts = situation.policy, []
    protected = (*policy.focus, *policy.habits, *(() if situation.meal else policy.breaks))
    for window in windows:
        for day in dates_between(situation.day_of(window), policy.local(window.end).date()):
            kept = windows_on(protected, day, policy.zone_on(day))
            inside = filter(None, map(window.intersection, situation.hours_on(day)))
            parts += [part for hours in inside for part in hours.without(kept)]
    return parts


def _free_parts(windows: Sequence[Span], offers: Offers) -> list[Span]:
    busy, now, timing = offers.situation.busy, offers.situation.now, offers.timing
    ahead = [Span(max(window.start, now), window.end) for window in windows if window.end > now]
    allowed = constrained(ahead, timing.constraints, timing.zone)
    parts = [part for window in allowed for part in window.without(taken.span for taken in busy.during(window))]
    return [part for part in parts if part.length >= offers.length and busy.knows(part)]


def _is_social(ask: Ask, timing: Timing, situation: Situation) -> bool:
    intent, times = ask.request.intent, timing.all_named
    after_hours = bool(times) and all(_is_after_hours(one, situation) for one in times)
    return intent.occasion in (Occasion.DINNER, Occasion.DRINKS) or (intent.owner_only is not None and after_hours)


def _calendar_disagrees(ask: Ask, timing: Timing, situation: Situation) -> NoDraft | None:
    kind, busy, times = ask.request.intent.kind, situation.busy, timing.all_named
    if kind not in (Kind.CONFIRM, Kind.RESCHEDULE):
        return None
    if not busy.has_events:
        named = times if kind is Kind.CONFIRM else [one for one in [timing.moved_from] if one]
        if not named or any(busy.during(one.span()) for one in named):
            return NoDraft.ONLY_FREE_BUSY
    elif kind is Kind.CONFIRM and not timing.doubts:
        days = [situation.policy.whole_day(situation.policy.local(one.start).date()) for one in times]
        if any(is_with(other, [ask.sender], ask.owner) for day in days for other in busy.during(day)):
            return NoDraft.ANOTHER_TIME
        if any(is_placeholder(other, ask.owner) for one in times for other in busy.during(one.span())):
            return NoDraft.PLACEHOLDER
    return NoDraft.NO_SUCH_MEETING if ask.request.intent.new_venue and all(one.until for one in times) else None


def _is_promised_to(ask: Ask, proposal: Proposal, situation: Situation) -> bool:
    promises = (busy for busy in situation.busy.entries if busy.source == AGREED and busy.uid != ask.thread.id)
    theirs = (busy for busy in promises if busy.attendees[:1] and busy.attendees[0].address == ask.sender.address)
    return not proposal.until and any(busy.span.start == proposal.start for busy in theirs)


def _is_after_hours(proposal: Proposal, situation: Situation) -> bool:
    start = situation.policy.local(proposal.start)
    if proposal.whole_day:
        return proposal.start.weekday() not in WORKING_WEEK
    return start.weekday() not in WORKING_WEEK or start.time() >= EVENING
