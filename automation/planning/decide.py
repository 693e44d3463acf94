"""One request to one decision."""

from dataclasses import dataclass, replace
from datetime import timedelta

from automation.domain.calendar import Busy
from automation.domain.decision import Ask, Case, Decision, Outcome
from automation.domain.objections import JudgedSlot, Objection, Reason
from automation.domain.request import DoubtKind, Intent, Kind, OwnerOnly, Proposal, Request, Timing
from automation.domain.spans import Span
from automation.planning.leave_to_owner import free_time_for_owner, only_owner_can_answer
from automation.planning.offers import MEALS, Offers, days_needed, occasion_at, usual_length
from automation.planning.own_meeting import completed, meetings_meant
from automation.planning.questions import openings, possible_readings, the_question
from automation.planning.rules import Situation, clashes, objections
from automation.planning.slots import near_misses


def days_to_read(ask: Ask, situation: Situation, *, wide: bool = False) -> list[Span]:
    """A meeting that the mail gives no date for has to be looked for."""
    kind, timing = ask.request.intent.kind, ask.request.timing
    named = timing.proposals if kind is Kind.CONFIRM else [timing.moved_from]
    undated = kind in (Kind.CONFIRM, Kind.RESCHEDULE) and all(not one or one.day_assumed for one in named)
    return days_needed(timing, _situation_for(ask, situation), wide=wide or undated)


def decide(ask: Ask, situation: Situation) -> Decision:
    ask = replace(ask, request=_trusted(ask.request))
    situation = _situation_for(ask, situation)
    intent, meant = ask.request.intent, meetings_meant(ask, situation)
    meeting = tuple(meant) if len({busy.span.start for busy in meant}) == 1 else ()
    timing = completed(ask.request.timing, intent.kind, meeting[0] if meeting else None)
    own_holds = [busy for busy in situation.busy.entries if busy.uid == ask.thread.id]
    others = replace(situation, busy=situation.busy.minus([*meeting, *own_holds]))
    offers = Offers(timing, _length(intent, timing, meant, situation), others, intent.occasion)
    if intent.kind is Kind.RESCHEDULE:
        offers = replace(offers, moving=_old_time(timing, meeting, offers.length))
    answer = _Answer(intent, offers, meeting)
    if why := only_owner_can_answer(ask, timing, meant, situation):
        return answer.left_to_owner(why)
    return answer.to_doubt() if timing.doubts else answer.to_times()


def _trusted(request: Request) -> Request:
    """Without what the reader is likely to have got wrong."""
    intent, timing = request.intent, request.timing
    if intent.owner_only is OwnerOnly.OTHER_LANGUAGE and not request.read_by_model:
        timing = Timing(timing.zone, timing.zone_evidence)
    return replace(request, intent=replace(intent, occasion=occasion_at(intent.occasion, timing)), timing=timing)


def _situation_for(ask: Ask, situation: Situation) -> Situation:
    intent, tier = ask.request.intent, situation.policy.tier_of(ask.sender)
    return replace(situation, tier=tier, meal=intent.occasion in MEALS, elsewhere=intent.elsewhere)


def _length(intent: Intent, timing: Timing, meant: list[Busy], situation: Situation) -> timedelta:
    if timing.minutes and not (meant and intent.kind is Kind.CONFIRM):
        return timedelta(minutes=timing.minutes)
    # Where several meetings may be meant, the longest has to fit.
    return max((busy.span.length for busy in meant), default=usual_length(intent.occasion, situation.policy))


def _old_time(timing: Timing, meeting: tuple[Busy, ...], length: timedelta) -> Span | None:
    if meeting:
        return meeting[0].span
    old = timing.moved_from
    return Span.lasting(old.start, length) if old and not old.until else None


@dataclass(frozen=True)
class _Answer:
    intent: Intent
    offers: Offers
    meeting: tuple[Busy, ...]

    def to_times(self) -> Decision:
        timing = self.offers.timing
        exact = {proposal: self._judge(proposal) for proposal in timing.proposals if not proposal.until}
        turned_down = tuple(judged for judged in exact.values() if _bars(judged))
        if viable := [proposal for proposal, judged in exact.items() if not _bars(judged)]:
            choice = min(viable, key=lambda proposal: _is_wanted_by_others(exact[proposal]))
            return self._yes(choice, exact[choice], turned_down)
        if self.intent.kind is Kind.CONFIRM and not exact:
            return self._decision(Outcome.CLARIFY, Case.VAGUE)
        if slots := self.offers.in_windows():
            cautions = tuple(objections(slots[0], self.offers.situation))
            return replace(self._decision(Outcome.NORMALIZE, Case.WINDOW, slots, turned_down), cautions=cautions)
        if slots := self.offers.on_days():
            return self._decision(Outcome.ALTERNATIVES, Case.CONFLICT if exact else Case.OPEN, slots, turned_down)
        return self._no(turned_down)

    def to_doubt(self) -> Decision:
        doubt = the_question(self.offers.timing)
        possible = [] if doubt.kind is DoubtKind.NO_DAY else possible_readings(doubt, self.offers)
        slots = possible or ([] if self.intent.kind is Kind.CONFIRM else openings(doubt, self.offers))
        return replace(self._decision(Outcome.CLARIFY, Case.DOUBT, slots), doubt=doubt, possible=tuple(possible))

    def left_to_owner(self, why: str, case: Case = Case.OWNERS) -> Decision:
        possible, turned_down, free = free_time_for_owner(self.offers)
        return replace(self._decision(None, case, free, turned_down), possible=possible, why_owners=why)

    def _yes(self, proposal: Proposal, judged: JudgedSlot, turned_down: tuple[JudgedSlot, ...]) -> Decision:
        own_offset = self.offers.situation.policy.local(proposal.start).utcoffset()
        as_written = proposal.in_full and proposal.start.utcoffset() == own_offset
        confirms = self.intent.kind is Kind.CONFIRM
        outcome = Outcome.CONFIRM if confirms or as_written else Outcome.NORMALIZE
        case = Case.STILL_ON if confirms and self._is_agreed else Case.FREE
        return replace(self._decision(outcome, case, [judged.span], turned_down), cautions=judged.objections)

    def _no(self, turned_down: tuple[JudgedSlot, ...]) -> Decision:
        offers, now = self.offers, self.offers.situation.now
        proposals, deadline = offers.timing.proposals, offers.timing.constraints.deadline
        ahead = [Span(one.start, one.until or one.start + offers.length) for one in proposals]
        ahead = [span for span, one in zip(ahead, proposals, strict=True) if (one.until or one.start) > now]
        passed = bool(proposals and not ahead) or bool(deadline and deadline <= now)
        if not all(map(self._is_known, ahead)):
            return self._calendar_unknown()
        if ahead and self.intent.time_is_fixed:
            return self.left_to_owner("the time is not yours to move")
        if passed and self.intent.kind is Kind.CONFIRM:
            return self.left_to_owner("it asks to confirm a time that has passed")
        if deadline and deadline <= now:
            timing = replace(offers.timing, constraints=replace(offers.timing.constraints, deadline=None))
            offers = replace(offers, timing=timing)
        if slots := offers.nearby():
            case = Case.PASSED if passed else Case.CONFLICT if proposals else Case.OPEN
            return self._decision(Outcome.ALTERNATIVES, case, slots, turned_down)
        if offers.situation.busy.gaps:
            return self._calendar_unknown()
        misses = tuple(near_misses(next(offers.searches()), offers.situation))
        return replace(self._decision(Outcome.CLARIFY, Case.NOTHING_FITS, [], turned_down), near_misses=misses)

    def _judge(self, proposal: Proposal) -> JudgedSlot:
        slot = Span.lasting(proposal.start, self.offers.length)
        rules = clashes if self._is_agreed and slot == self.meeting[0].span else objections
        return JudgedSlot(slot, tuple(rules(slot, self.offers.situation)))

    def _is_known(self, span: Span) -> bool:
        return self.offers.situation.busy.knows(Span(max(span.start, self.offers.situation.now), span.end))

    def _calendar_unknown(self) -> Decision:
        """A later run can answer once a file is mended; a day that is years ahead stays the owner's."""
        case = Case.CALENDAR_UNKNOWN if self.offers.situation.busy.gaps else Case.OWNERS
        return self.left_to_owner("your calendar is not known for those days", case)

    @property
    def _is_agreed(self) -> bool:
        return self.intent.kind is Kind.CONFIRM and any(not busy.unanswered for busy in self.meeting)

    def _decision(
        self,
        outcome: Outcome | None,
        case: Case,
        slots: list[Span] | None = None,
        turned_down: tuple[JudgedSlot, ...] = (),
    ) -> Decision:
        zone, length = self.offers.timing.zone, self.offers.length
        return Decision(outcome, case, length, tuple(slots or ()), zone, turned_down=turned_down, meeting=self.meeting)


def _bars(judged: JudgedSlot) -> list[Objection]:
    """An offer to someone else yields to who asks for exactly that time."""
    return [objection for objection in judged.objections if objection.hard and objection.reason is not Reason.ON_OFFER]


def _is_wanted_by_others(judged: JudgedSlot) -> bool:
    return any(objection.reason is Reason.ON_OFFER for objection in judged.objections)
