"""Put a message's times together as its `Timing`."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from automation.domain.request import Constraints, Occasion, Proposal, Timing
from automation.domain.spans import dates_between
from automation.reading.grammar import DayForm, Hours, Shape, Side
from automation.reading.timing import cues, message_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.constraints import (
    constrained,
    is_a_rule_for,
    on_named_days_only,
    on_senders_clock,
    read_constraints,
)
from automation.reading.timing.doubts import doubt_about, doubts_about_wording
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.misgivings import with_misgivings
from automation.reading.timing.passage import Passage
from automation.reading.timing.proposals import from_its_start, proposals_of, slot_length
from automation.reading.timing.said import Role, Said
from automation.reading.timing.sender_clock import SenderClock

MEAL_LOOKED_FOR = 60  # characters
MOST_DAYS = 12  # a longer stretch, such as "in April", bounds our offers and proposes nothing


def assemble(passage: Passage, clock: SenderClock) -> Timing:
    constraints = on_named_days_only(read_constraints(passage, clock), passage, clock)
    proposed = _proposed(passage) or _up_to_deadline(passage, constraints)
    loose = [said for said in proposed if len(said.days) > MOST_DAYS and not passage.turn.is_phrase]
    proposed = [said for said in proposed if said not in loose]
    slot = slot_length(proposed, passage)
    judged = [
        (said, doubt_about(said, passage, clock)) for said in (map(from_its_start, proposed) if slot else proposed)
    ]
    proposals = [one for said, doubt in judged if not doubt for one in _proposals(said, passage, constraints, clock)]
    if loose and not proposed:
        constraints = _from_start_of(loose[0], constraints, clock)
    shift = passage.shift
    timing = Timing(
        zone=clock.zone,
        zone_evidence=clock.evidence,
        proposals=tuple({(each.start, each.until): each for each in proposals}.values()),
        doubts=(*(doubt for _, doubt in judged if doubt), *doubts_about_wording(passage, clock)),
        minutes=passage.minutes or (slot // timedelta(minutes=1) if slot else None),
        minutes_words=passage.minutes_words or (proposed[0].words if slot else ""),
        constraints=on_senders_clock(constraints, passage.today, clock),
        moved_from=_moved_from(passage, clock),
        shift=shift.by if shift and not shift.is_unclear and not proposed else None,
        keeps_clock=bool(
            proposals and all(each.whole_day for each in proposals) and message_cues.SAME_TIME(passage.text)
        ),
    )
    return with_misgivings(timing, proposed, passage)


def _proposed(passage: Passage) -> list[Said]:
    """ "Can we meet next week? Tuesday at 2 would suit me" proposes Tuesday at 2."""
    proposed = [
        _on_named_clock(said) for said in passage.in_role(Role.PROPOSED) if said.has_day or said.mention.problem
    ]
    proposed = [said for said in proposed if not (is_a_rule_for(said, proposed) or _is_a_remark(said, proposed))]
    finest = [said for said in proposed if not any(other.narrows(said) for other in proposed)]
    return [_between_its_bounds(_within_its_part(said, proposed), finest) for said in finest]


def _is_a_remark(said: Said, proposed: list[Said]) -> bool:
    """Beside offers with hours, "the unit is available from March 1" offers no meeting."""
    clause = said.clause
    if said.hours or said.form is not DayForm.DATE or said.days[1:] or clause.is_question or clause.is_bare:
        return False
    is_offered = (
        cues.OWN_ROOM(clause.lead) or cues.THEN_GOOD(clause.tail) or message_cues.IS_ALTERNATIVE(plain(said.sentence))
    )
    return not is_offered and any(other.hours and other.place != said.place for other in proposed)


def _between_its_bounds(said: Said, proposed: list[Said]) -> Said:
    """ "No earlier than 1, and done by 3" is one window."""
    hours = {other.shape: other.hours for other in proposed if (other.place, other.days) == (said.place, said.days)}
    after, before = hours.get(Shape.AFTER), hours.get(Shape.BEFORE)
    if said.shape in (Shape.AFTER, Shape.BEFORE) and after and before and before.end and after.start < before.end:
        return said.with_(hours=Hours(Shape.BETWEEN, after.start, before.end))
    return said


def _within_its_part(said: Said, proposed: list[Said]) -> Said:
    return next((said.ending_with(other) for other in proposed if other.hours and said.narrows(other)), said)


def _on_named_clock(said: Said) -> Said:
    """Of "4pm my time (9am yours)", the second half needs no guess."""
    mention, echo = said.mention, said.mention.echo
    if not echo or mention.zone or mention.side is Side.READER or not (echo.zone or echo.side is Side.READER):
        return said
    return said.with_(days=echo.days or said.days, hours=echo.hours, zone=echo.zone, side=echo.side, echo=None)


def _up_to_deadline(passage: Passage, constraints: Constraints) -> list[Said]:
    """ "Can we meet before Friday?" proposes the days until then."""
    asking = [said for said in passage.in_role(Role.DEADLINE) if said.clause.asks and not said.hours]
    if not (asking and constraints.deadline) or constraints.deadline.date() > passage.today + timedelta(MOST_DAYS):
        return []
    days = dates_between(passage.today, constraints.deadline.date() - timedelta(1))
    return [asking[0].with_(days=tuple(days), form=DayForm.PERIOD, problem=None)]


def _proposals(said: Said, passage: Passage, constraints: Constraints, clock: SenderClock) -> list[Proposal]:
    hours = said.hours or _meal_for(said, passage)
    days = tuple(day for day in said.days if day.weekday() < 5) or said.days
    whole = proposals_of(said.with_(days=days, hours=hours), clock.zone_of(said))
    of_a_week = said.form is DayForm.PERIOD or len(days) > 3
    return [piece for each in whole for piece in constrained(each, constraints, clock.unnamed, of_a_week=of_a_week)]


def _meal_for(said: Said, passage: Passage) -> Hours | None:
    """The meal named nearest: in the clause, in the sentence or, where nothing else is asked for, just before it."""
    own = meal_hours(said.clause.lead, Occasion.MEETING) or meal_hours(said.sentence, passage.intent.occasion)
    before = passage.text.partition(plain(said.sentence))[0][-MEAL_LOOKED_FOR:]
    if own or cues.MEETS(said.clause.text) or cues.OTHER_BUSINESS(before) or cues.BUSY(before):
        return own
    return meal_hours(before, Occasion.MEETING)


def _from_start_of(loose: Said, constraints: Constraints, clock: SenderClock) -> Constraints:
    opens = datetime.combine(loose.days[0], time(), clock.zone_of(loose))
    return replace(
        constraints, not_before=max(opens, constraints.not_before or opens), words=(*constraints.words, loose.words)
    )


def _moved_from(passage: Passage, clock: SenderClock) -> Proposal | None:
    old = next((said for said in passage.in_role(Role.MOVED_FROM) if len(said.days) == 1), None)
    return proposals_of(from_its_start(old), clock.zone_of(old))[0] if old else None
