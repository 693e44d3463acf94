"""The answer to times that are understood: a yes, or other times."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from automation.domain.decision import Case, Decision, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.objections import JudgedSlot
from automation.domain.request import Kind, Proposal
from automation.domain.spans import Span
from automation.planning.decide.brief import Brief
from automation.planning.decide.leave_to_owner import left_to_owner
from automation.planning.matching import is_named_in, is_only_with
from automation.planning.rules import HALF_DAY, clashes, objections
from automation.planning.series import check_later_dates
from automation.planning.slots import near_misses


def answer(brief: Brief) -> Decision:
    timing = brief.timing
    is_undated = brief.intent.kind is Kind.CONFIRM and all(one.until for one in timing.proposals)
    if timing.shift or timing.keeps_clock or is_undated:
        return brief.decision(Outcome.CLARIFY, Case.VAGUE)
    if brief.ask.is_poll and (slots := _votes(brief)):
        return brief.decision(Outcome.ALTERNATIVES, Case.WINDOW, slots, _turned_down(brief))
    if preferred := tuple(one for one in timing.proposals if one.preferred):
        decision = _on_their_terms(brief.with_timing(replace(timing, proposals=preferred)))
        if decision and not any(caution.is_a_rival for caution in decision.cautions):
            return decision
    return _on_their_terms(brief) or _series_from_a_later_date(brief) or _no(brief)


def _votes(brief: Brief) -> list[Span]:
    """All the options that fit, as it is not for the owner to pick one."""
    exact = [judged.span for judged in _exact_times(brief).values() if not judged.hard_reasons]
    others = brief.offers.in_windows(several=True) or brief.offers.on_days()
    slots = [*exact, *(slot for slot in others if not any(map(slot.overlaps, exact)))]
    return sorted(slots[: brief.situation.policy.slots_in_reply])


def _on_their_terms(brief: Brief) -> Decision | None:
    """At a time that the sender named, inside their hours, or on their days."""
    offers, exact = brief.offers, _exact_times(brief)
    if viable := [proposal for proposal, judged in exact.items() if not judged.is_barred]:
        choice = min(viable, key=lambda proposal: _drawbacks(brief, exact[proposal]))
        own_offset = brief.situation.policy.local(choice.start).utcoffset()
        as_written = choice.in_full and choice.start.utcoffset() == own_offset
        outcome = Outcome.CONFIRM if brief.intent.kind is Kind.CONFIRM or as_written else Outcome.NORMALIZE
        return _yes(brief, outcome, Case.STILL_ON if brief.is_agreed else Case.FREE, exact[choice].span)
    on_days = offers.on_days()
    if not (on_days and offers.windows_are_cut_days) and (slots := offers.in_windows()):
        return _yes(brief, Outcome.NORMALIZE, Case.WINDOW, slots[0])
    case = Case.CONFLICT if exact else Case.OPEN
    return brief.decision(Outcome.ALTERNATIVES, case, on_days, _turned_down(brief)) if on_days else None


def _yes(brief: Brief, outcome: Outcome, case: Case, slot: Span) -> Decision:
    fitting, missed = check_later_dates(slot, brief.timing, brief.situation)
    return replace(
        brief.decision(outcome, case, [slot], _turned_down(brief)),
        cautions=_judged(brief, slot).objections,
        later_dates=tuple(fitting) if len(fitting) > len(missed) else (),
        dates_missed=tuple(missed),
    )


def _series_from_a_later_date(brief: Brief) -> Decision | None:
    """A first date that does not fit is one exception among others, where most of the series does."""
    for first in _turned_down(brief):
        fitting, missed = check_later_dates(first.span, brief.timing, brief.situation)
        if len(fitting) > len(missed) + 1:
            yes = _yes(brief, Outcome.NORMALIZE, Case.FREE, fitting[0])
            missed = [date for date in (first.span, *missed) if date.start > brief.situation.now]
            return replace(yes, later_dates=tuple(fitting[1:]), dates_missed=tuple(missed))
    return None


def _no(brief: Brief) -> Decision:
    timing, now = brief.timing, brief.situation.now
    ahead = [one.span(brief.offers.length) for one in timing.proposals if (one.until or one.start) > now]
    is_overdue = bool(timing.constraints.deadline and timing.constraints.deadline <= now)
    passed = is_overdue or bool(timing.proposals and not ahead)
    if why := _why_not_to_refuse(brief, ahead):
        return left_to_owner(brief, why)
    if passed and (brief.intent.kind is Kind.CONFIRM or brief.intent.visiting):
        return left_to_owner(brief, NoDraft.PASSED)
    if is_overdue:
        brief = brief.with_timing(replace(timing, constraints=replace(timing.constraints, deadline=None)))
    if slots := brief.offers.nearby():
        case = Case.PASSED if passed else Case.CONFLICT if timing.proposals else Case.OPEN
        return brief.decision(Outcome.ALTERNATIVES, case, slots, _turned_down(brief))
    return _nothing_fits(brief)


def _why_not_to_refuse(brief: Brief, asked_for: Sequence[Span]) -> NoDraft | None:
    busy, now, subject = brief.situation.busy, brief.situation.now, brief.ask.thread.subject
    if not all(busy.knows(Span(max(span.start, now), span.end)) for span in asked_for):
        return NoDraft.CALENDAR_UNKNOWN
    if any(is_named_in(entry, brief.intent.words, subject) for span in asked_for for entry in busy.during(span)):
        return NoDraft.PLACEHOLDER
    exact = [judged.span for judged in _turned_down(brief)]
    beside = (entry for span in exact for entry in busy.during(span) if entry.span.start != span.start)
    if any(is_only_with(entry, [brief.ask.sender], brief.ask.owner) for entry in beside):  # they may be moving it
        return NoDraft.ANOTHER_TIME
    if asked_for and brief.intent.time_is_fixed:
        return NoDraft.FIXED_TIME
    offered = {slot.start for slot in brief.ask.offered}
    if any(one.is_only_held and one.span.start in offered for one in _turned_down(brief)):
        return NoDraft.OFFER_GIVEN_AWAY
    return NoDraft.SHORT_NOTICE if _notice_is_no_excuse(brief) else None


def _nothing_fits(brief: Brief) -> Decision:
    if brief.situation.busy.gaps:
        return left_to_owner(brief, NoDraft.CALENDAR_UNKNOWN)
    if brief.offers.length >= HALF_DAY:
        return left_to_owner(brief, NoDraft.NO_WHOLE_DAY)
    if brief.intent.visiting or brief.situation.meal:  # to ask for other days or hours would be of no use
        return left_to_owner(brief, NoDraft.NO_ROOM)
    misses = tuple(near_misses(next(brief.offers.searches()), brief.situation))
    return replace(brief.decision(Outcome.CLARIFY, Case.NOTHING_FITS, [], _turned_down(brief)), near_misses=misses)


def _notice_is_no_excuse(brief: Brief) -> bool:
    """Only notice stands in the way, and they are a VIP, were expected anyway, or did ask in good time."""
    situation, notice = brief.situation, brief.situation.policy.notice
    at_once = replace(situation, policy=replace(situation.policy, notice=timedelta()))
    if not (decision := _on_their_terms(replace(brief, offers=replace(brief.offers, situation=at_once)))):
        return False
    asked_in_time = decision.slots[0].start - brief.ask.thread.newest_inbound.sent >= notice
    return situation.tier.is_vip or bool(brief.meeting) or asked_in_time


def _exact_times(brief: Brief) -> dict[Proposal, JudgedSlot]:
    """Each start that the sender named and did not rule out."""
    slots = {one: one.span(brief.offers.length) for one in brief.timing.proposals if not one.until}
    wanted = (one for one, slot in slots.items() if brief.is_agreed or not brief.offers.rules_out(slot))
    return {one: _judged(brief, slots[one]) for one in wanted}


def _turned_down(brief: Brief) -> Sequence[JudgedSlot]:
    return [judged for judged in _exact_times(brief).values() if judged.is_barred]


def _judged(brief: Brief, slot: Span) -> JudgedSlot:
    """What the owner has agreed to, or offered themselves, is not held against the policy."""
    is_owners_choice = slot in brief.ask.offered or (brief.is_agreed and slot == brief.meeting[0].span)
    return JudgedSlot(slot, tuple((clashes if is_owners_choice else objections)(slot, brief.situation)))


def _drawbacks(brief: Brief, judged: JudgedSlot) -> tuple[bool, int]:
    _, dates_missed = check_later_dates(judged.span, brief.timing, brief.situation)
    return any(objection.is_a_rival for objection in judged.objections), len(dates_missed)
