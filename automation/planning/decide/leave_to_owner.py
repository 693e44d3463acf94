"""Requests that only the owner can answer, and the free times that help them to."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import time

from automation.domain.calendar import AGREED
from automation.domain.decision import Case, Decision
from automation.domain.no_draft import NoDraft
from automation.domain.objections import JudgedSlot, Reason
from automation.domain.request import Kind, Occasion, OwnerOnly, Proposal
from automation.domain.spans import WORKING_WEEK, Span, merge
from automation.planning.decide.brief import Brief
from automation.planning.decide.event_bounds import hangs_on_an_unknown_hour
from automation.planning.matching import is_placeholder, is_with
from automation.planning.offers import Offers
from automation.planning.rules import Situation, clashes
from automation.planning.slots import SlotSearch, constrained, try_slots

EVENING = time(17)
SHOWN = 3

_ABOUT_A_KNOWN_TIME = (NoDraft.MAY_ANSWER, NoDraft.MAY_CHANGE, NoDraft.HANDS_ON, NoDraft.ASKS_TO_CALL_OFF)


def why_only_the_owner(brief: Brief) -> NoDraft | OwnerOnly | None:
    """Why no reply should be written, if so."""
    intent, timing, busy = brief.intent, brief.timing, brief.situation.busy
    if intent.owner_only not in (None, OwnerOnly.SOCIAL):
        return intent.owner_only
    if intent.kind is Kind.MAYBE:
        return intent.reason or NoDraft.UNSURE
    if brief.may_mean_several and (intent.kind is Kind.CONFIRM or timing.shift or timing.keeps_clock):
        return NoDraft.SEVERAL_MEETINGS
    if intent.kind is Kind.CONFIRM and brief.meeting:
        return NoDraft.AWAY if any(one.away for one in busy.during(brief.meeting[0].span)) else None
    if _is_social(brief):
        return NoDraft.AFTER_HOURS
    if intent.kind is Kind.SCHEDULE and _has_a_yes_already(brief):
        return NoDraft.PROMISED
    if hangs_on_an_unknown_hour(brief.ask.request, brief.situation) or (timing.keeps_clock and timing.proposals[1:]):
        return NoDraft.UNKNOWN_EVENT
    return _calendar_disagrees(brief) if intent.kind is not Kind.SCHEDULE else None


def left_to_owner(brief: Brief, why: NoDraft | OwnerOnly) -> Decision:
    """Of the times asked for, those that are free and those that clash; failing a free one, other free stretches."""
    offers, situation, named = brief.offers, brief.situation, brief.timing.all_named
    exact = [one.span(offers.length) for one in named if not one.until]
    judged = [JudgedSlot(slot, tuple(clashes(slot, situation))) for slot in exact if not offers.rules_out(slot)]
    windows = [one.span() for one in named if one.until and not one.whole_day]
    possible = [one.span for one in judged if not one.objections]
    possible += _free_at_any_hour(windows, offers) if _is_social(brief) else _free_stretches(windows, offers)
    needs_no_others = possible or _is_social(brief) or (why in _ABOUT_A_KNOWN_TIME and not named)
    others = [] if needs_no_others else _other_stretches(offers)
    # A later run can answer once a file is mended; a day that is years ahead stays the owner's.
    case = Case.CALENDAR_UNKNOWN if why is NoDraft.CALENDAR_UNKNOWN and situation.busy.gaps else Case.OWNERS
    decision = brief.decision(None, case, others, [one for one in judged if one.objections][:SHOWN])
    return replace(decision, possible=tuple(sorted(list(dict.fromkeys(possible))[:SHOWN])), why_owners=why)


def _other_stretches(offers: Offers) -> list[Span]:
    """Those around the times that a reply would have offered."""
    situation, slots = offers.situation, offers.on_their_days() if offers.timing.all_named else offers.nearby()
    days = [situation.day_around(slot) for slot in slots]
    return [stretch for stretch in _free_stretches(days, offers) if any(map(stretch.covers, slots))]


def _free_stretches(windows: Iterable[Span], offers: Offers) -> list[Span]:
    """Notice is the owner's to waive."""
    search = SlotSearch(constrained(windows, offers.timing.constraints, offers.timing.zone), offers.length)
    return merge(one.span for one in try_slots(search, offers.situation) if one.hard_reasons <= {Reason.NOTICE})


def _free_at_any_hour(windows: Iterable[Span], offers: Offers) -> list[Span]:
    busy, now = offers.situation.busy, offers.situation.now
    ahead = (Span(max(window.start, now), window.end) for window in windows if window.end > now)
    allowed = constrained(ahead, offers.timing.constraints, offers.timing.zone)
    parts = [part for window in allowed for part in window.without(taken.span for taken in busy.during(window))]
    return [part for part in parts if part.length >= offers.length and busy.knows(part)]


def _calendar_disagrees(brief: Brief) -> NoDraft | None:
    """With a mail that takes a meeting to be on it."""
    timing, situation, ask = brief.timing, brief.situation, brief.ask
    busy, times, is_confirming = situation.busy, timing.all_named, brief.intent.kind is Kind.CONFIRM
    if not busy.has_events:
        named = times if is_confirming else [one for one in [timing.moved_from] if one]
        if not named or any(busy.during(one.span()) for one in named):
            return NoDraft.ONLY_FREE_BUSY
    elif is_confirming and not timing.doubts:
        days = [situation.day_around(one.span()) for one in times if one.span().end > situation.now]
        if any(is_with(other, [ask.sender], ask.owner) for day in days for other in busy.during(day)):
            return NoDraft.ANOTHER_TIME
        if any(is_placeholder(other, ask.owner) for one in times for other in busy.during(one.span())):
            return NoDraft.PLACEHOLDER
    if brief.intent.new_venue and all(one.until for one in times):
        return NoDraft.NO_SUCH_MEETING
    stays_where_it_is = brief.meeting and times == [timing.moved_from]
    return NoDraft.NOT_UNDERSTOOD if stays_where_it_is and times[0].until else None


def _has_a_yes_already(brief: Brief) -> bool:
    starts = {one.start for one in brief.timing.proposals if not one.until}
    promises = (busy for busy in brief.situation.busy.entries if busy.source == AGREED and busy.span.start in starts)
    return any(person.address == brief.ask.sender.address for busy in promises for person in busy.attendees[:1])


def _is_social(brief: Brief) -> bool:
    intent, times = brief.intent, brief.timing.all_named
    after_hours = bool(times) and all(_is_after_hours(one, brief.situation) for one in times)
    is_an_outing = intent.owner_only is not None or intent.in_person or intent.elsewhere
    return intent.occasion in (Occasion.DINNER, Occasion.DRINKS) or (is_an_outing and after_hours)


def _is_after_hours(proposal: Proposal, situation: Situation) -> bool:
    start = proposal.start if proposal.whole_day else situation.policy.local(proposal.start)
    is_at_work = any(map(proposal.span().overlaps, situation.policy.working_spans(start.date())))
    return not is_at_work and (start.weekday() not in WORKING_WEEK or start.time() >= EVENING)
