"""The one question to ask about a doubt, and the times that are safe to name beside it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from automation.domain.decision import Case, Decision, Outcome
from automation.domain.marks import CLOCK_TIME
from automation.domain.no_draft import NoDraft
from automation.domain.request import Doubt, DoubtKind, Kind, Timing
from automation.domain.spans import Span
from automation.planning.decide.answers import answer
from automation.planning.decide.brief import Brief
from automation.planning.decide.leave_to_owner import left_to_owner
from automation.planning.offers import Offers
from automation.planning.rules import is_viable

DAYS_TRIED_FOR_AN_HOUR = 5


def ask_if_read_right(brief: Brief, doubt: Doubt) -> Decision:
    """The answer to the likeliest reading, as a question. Nothing is turned down on a guess."""
    beyond_doubt = tuple(one for one in brief.timing.proposals if one.words and one.words not in doubt.words)
    readings = beyond_doubt or brief.timing.proposals
    likely = answer(brief.with_timing(replace(brief.timing, proposals=readings)))
    if likely.outcome is None or likely.case is Case.STILL_ON:
        return likely
    days = {one.start.date() for one in readings if one.whole_day}
    lost_an_hour = CLOCK_TIME.search(doubt.words) and len(days) == len(readings)
    may_be_urgent = brief.situation.today in days and len(days) <= 2  # a question would cost them the day
    if not readings or lost_an_hour or may_be_urgent or likely.case not in (Case.FREE, Case.WINDOW, Case.OPEN):
        return left_to_owner(brief, NoDraft.NOT_UNDERSTOOD)
    return replace(
        brief.decision(Outcome.CLARIFY, Case.DOUBT, likely.slots, likely.turned_down),
        doubt=replace(doubt, readings=readings),
        possible=likely.slots if likely.case is Case.FREE else (),
        if_read_right=likely.case,
    )


def ask_about_doubt(brief: Brief) -> Decision:
    doubt = _first_to_settle(brief.timing)
    exact = (one.start for one in doubt.readings if not one.until and doubt.kind is not DoubtKind.NO_DAY)
    possible = _viable(exact, brief.offers)[: 1 if doubt.kind is DoubtKind.WHICH_ZONE else None]
    slots = possible or ([] if brief.intent.kind is Kind.CONFIRM or not doubt.readings else _openings(doubt, brief))
    return replace(brief.decision(Outcome.CLARIFY, Case.DOUBT, slots), doubt=doubt, possible=tuple(possible))


def _first_to_settle(timing: Timing) -> Doubt:
    """A doubt of the mail's own making comes before one about its zone, which the reply's full times settle too."""
    doubt = min(timing.doubts, key=lambda doubt: doubt.kind is DoubtKind.WHICH_ZONE)
    if doubt.kind is DoubtKind.WHICH_ZONE:
        readings = [reading for other in timing.doubts for reading in other.readings]
        return replace(doubt, readings=tuple(sorted(readings, key=lambda one: one.start.tzinfo != timing.zone)))
    return doubt


def _openings(doubt: Doubt, brief: Brief) -> list[Span]:
    first, situation = doubt.readings[0], brief.situation
    if doubt.kind is DoubtKind.NO_DAY:
        days = (situation.policy.working_day_after(situation.today, n + 1) for n in range(DAYS_TRIED_FOR_AN_HOUR))
        starts = (datetime.combine(day, first.start.timetz()) for day in days)
        return [] if first.until else _viable(starts, brief.offers)
    is_about_the_zone = doubt.kind is DoubtKind.WHICH_ZONE
    readings = tuple(one for one in doubt.readings if one.start.tzinfo == first.start.tzinfo or not is_about_the_zone)
    offers = brief.with_timing(replace(brief.timing, proposals=readings)).offers
    on_those_days = [] if is_about_the_zone else offers.on_their_days()
    return offers.in_windows(several=True) or offers.on_days() or on_those_days or offers.nearby()


def _viable(starts: Iterable[datetime], offers: Offers) -> list[Span]:
    slots = dict.fromkeys(Span.lasting(start, offers.length) for start in starts)
    viable = [slot for slot in slots if offers.allows(slot) and is_viable(slot, offers.situation)]
    return viable[: offers.situation.policy.slots_in_reply]
