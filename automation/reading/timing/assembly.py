"""Put a message's times together as its `Timing`."""

from dataclasses import replace
from datetime import date, timedelta

from automation.domain.request import Constraints, Doubt, Intent, Kind, Proposal, Timing
from automation.reading.times import DayForm, Shape, Side
from automation.reading.timing.clauses import Said
from automation.reading.timing.constraints import constrained, days_until, read_constraints, within
from automation.reading.timing.doubts import doubt_about, doubts_about_wording
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.passage import Passage
from automation.reading.timing.proposals import proposals_on, slot_length
from automation.reading.timing.roles import Role
from automation.reading.timing.sender_clock import SenderClock


def assemble(passage: Passage, clock: SenderClock, intent: Intent) -> Timing:
    constraints = read_constraints(passage, clock)
    proposed = _finest(_proposed(passage, constraints))
    if not clock.is_owners and (loose := [said for said in proposed if said.is_loose]):
        proposed = [said for said in proposed if not said.is_loose]
        constraints = constraints if proposed else within(loose, constraints, clock)
    slot = slot_length(proposed, passage.minutes, planned=intent.kind is Kind.CONFIRM or intent.accepts)
    proposals: list[Proposal] = []
    doubts: list[Doubt] = []
    for said in proposed:
        mention = said.mention
        exact = slot is not None and mention.hours is not None and mention.hours.shape is Shape.RANGE
        if doubt := doubt_about(said, passage.turn.sent, clock, exact=exact):
            doubts.append(doubt)
            continue
        hours = mention.hours or meal_hours(said.clause.lead or said.sentence, intent.occasion)
        for proposal in proposals_on(_working(said), hours, clock.zone_of(mention), said, exact=exact):
            proposals += constrained(proposal, constraints, clock)
    return Timing(
        zone=clock.zone,
        zone_evidence=clock.evidence,
        proposals=tuple({(each.start, each.until): each for each in proposals}.values()),
        doubts=(*doubts, *doubts_about_wording(passage, clock)),
        minutes=passage.minutes or (slot // timedelta(minutes=1) if slot else None),
        minutes_words=passage.minutes_words or (proposed[0].words if slot else ""),
        constraints=constraints,
        moved_from=_moved_from(passage, clock),
        shift=passage.shift.by if passage.shift and not passage.shift.either_way and not proposed else None,
        keeps_clock=passage.same_time and bool(proposals) and all(each.whole_day for each in proposals),
    )


def _proposed(passage: Passage, constraints: Constraints) -> list[Said]:
    proposed = [
        _on_named_clock(said) for said in passage.in_role(Role.PROPOSED) if said.has_day or said.mention.problem
    ]
    if proposed or not constraints.deadline:
        return proposed
    said = passage.in_role(Role.DEADLINE)[0]
    if not said.clause.asks:
        return []
    days = days_until(constraints.deadline, passage.turn.sent.date())
    return [replace(said, mention=replace(said.mention, days=days, hours=None, form=DayForm.PERIOD))]


def _on_named_clock(said: Said) -> Said:
    """Of "4pm my time (9am yours)", the second half needs no guess."""
    mention, echo = said.mention, said.mention.echo
    if not echo or mention.zone or mention.side is Side.READER or not (echo.zone or echo.side is Side.READER):
        return said
    return said.with_(days=echo.days or mention.days, hours=echo.hours, zone=echo.zone, side=echo.side, echo=None)


def _finest(proposed: list[Said]) -> list[Said]:
    """ "Can we meet next week? Tuesday at 2 would suit me" proposes Tuesday at 2."""
    return [said for said in proposed if not any(other.narrows(said) for other in proposed)]


def _working(said: Said) -> tuple[date, ...]:
    days = said.mention.days
    return tuple(day for day in days if day.weekday() < 5) or days


def _moved_from(passage: Passage, clock: SenderClock) -> Proposal | None:
    for said in passage.in_role(Role.MOVED_FROM):
        mention = said.mention
        if len(mention.days) == 1:
            exact = mention.hours is not None and mention.hours.shape is Shape.RANGE
            return proposals_on(mention.days, mention.hours, clock.zone_of(mention), said, exact=exact)[0]
    return None
