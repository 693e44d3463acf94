"""A request as planning takes it: without what the reader is likely to have got wrong, and with what it implies."""

from dataclasses import replace
from datetime import date, datetime, timedelta, tzinfo

from automation.domain.policy import FULL_DAY, Policy
from automation.domain.request import Doubt, DoubtKind, Kind, OwnerOnly, Proposal, Request, Timing, ZoneEvidence
from automation.domain.spans import WORKING_WEEK, Span
from automation.planning.offers import occasion_at


def as_planned(request: Request, policy: Policy) -> tuple[Request, Doubt | None]:
    """An unsure reading is taken as it stands. The doubt that comes with it is for the reply to ask about."""
    intent, timing = request.intent, _without_a_borrowed_hour(request)
    if intent.owner_only is OwnerOnly.OTHER_LANGUAGE and not request.read_by_model:
        timing = Timing(timing.zone, timing.zone_evidence)
    unsure = [doubt for doubt in timing.doubts if doubt.kind in (DoubtKind.UNSURE, DoubtKind.NOT_UNDERSTOOD)]
    if unsure:
        guesses = tuple(dict.fromkeys(reading for doubt in unsure for reading in doubt.readings))
        are_rivals = len({doubt.words for doubt in unsure}) < len(unsure)  # "by an hour" may go either way
        doubts = tuple(doubt for doubt in timing.doubts if doubt not in unsure)
        timing = replace(timing, proposals=() if are_rivals else guesses or timing.proposals, doubts=doubts)
    if intent.visiting:
        timing = _during_the_visit(timing, policy)
    if timing.shift and intent.kind.asks_to_meet:  # any day beside it says which meeting moves
        day = next((one for one in timing.proposals if one.until), None)
        intent, timing = replace(intent, kind=Kind.RESCHEDULE), replace(timing, moved_from=timing.moved_from or day)
    if intent.kind is not Kind.SCHEDULE:
        timing = replace(timing, repeats=None)  # "can we move our weekly call?" is about one of its dates
    intent = replace(intent, occasion=occasion_at(intent.occasion, timing))
    return replace(request, intent=intent, timing=_within_a_working_day(timing, policy)), next(iter(unsure), None)


def _without_a_borrowed_hour(request: Request) -> Timing:
    """An earlier message's hour on every day of a week is "the same time next week". The meeting tells the day."""
    timing, starts = request.timing, [one for one in request.timing.all_named if not one.until]
    is_a_week = len(starts) == len(WORKING_WEEK) and len({(one.words, one.start.time()) for one in starts}) == 1
    if not (is_a_week and any(phrase.is_earlier for option in request.marks.at for phrase in option)):
        return timing
    midnights = (one.start.replace(hour=0, minute=0) for one in starts)
    days = tuple(Proposal(start, start + timedelta(days=1), starts[0].words, whole_day=True) for start in midnights)
    return replace(timing, proposals=days, doubts=(), keeps_clock=True)


def _during_the_visit(timing: Timing, policy: Policy) -> Timing:
    """A visitor's days and hours are on the owner's clock, and no other days will do."""
    named, limits = timing.all_named, timing.constraints
    zone = policy.zone_on(named[0].start.date()) if named else policy.zone
    zones = [doubt for doubt in timing.doubts if doubt.kind is DoubtKind.WHICH_ZONE]
    proposals = [*timing.proposals, *(reading for doubt in zones for reading in doubt.readings)]
    if timing.zone_evidence is not ZoneEvidence.NAMED:
        proposals = [_on_clock(one, zone) for one in proposals]
        ends = ([end.astimezone(timing.zone) for end in (span.start, span.end)] for span in limits.ruled_out)
        limits = replace(limits, ruled_out=tuple(Span(*(end.replace(tzinfo=zone) for end in two)) for two in ends))
    if days := [one.start.date() for one in proposals]:
        visit = Span.days(min(days), max(days), zone)
        first, last = max(visit.start, limits.not_before or visit.start), min(visit.end, limits.deadline or visit.end)
        limits = replace(limits, not_before=first, deadline=last)
    doubts = tuple(doubt for doubt in timing.doubts if doubt not in zones)
    timing = replace(timing, proposals=tuple(dict.fromkeys(proposals)), doubts=doubts, constraints=limits)
    return replace(timing, zone=zone, zone_evidence=ZoneEvidence.OWNER)


def _on_clock(proposal: Proposal, zone: tzinfo) -> Proposal:
    until = proposal.until and proposal.until.astimezone(proposal.start.tzinfo).replace(tzinfo=zone)
    return replace(proposal, start=proposal.start.replace(tzinfo=zone), until=until)


def _within_a_working_day(timing: Timing, policy: Policy) -> Timing:
    """ "A full day" is as long as the owner's own. Hours that the sender spelled out stay as they are."""
    length = timedelta(minutes=timing.minutes or 0)
    is_a_day = FULL_DAY <= length <= timedelta(hours=10) or length == timedelta(days=1)
    if not is_a_day or not all(one.whole_day for one in timing.proposals):
        return timing
    day = date.min
    longest = max(datetime.combine(day, hours.end) - datetime.combine(day, hours.start) for hours in policy.hours)
    return replace(timing, minutes=max(longest, FULL_DAY) // timedelta(minutes=1))
