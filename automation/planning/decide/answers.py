"""The answers that a request can get: a yes, other times, a question, or none but the owner's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from automation.domain.calendar import Busy
from automation.domain.decision import Ask, Case, Decision, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.objections import JudgedSlot
from automation.domain.request import Doubt, DoubtKind, Kind, OwnerOnly, Proposal
from automation.domain.spans import Span
from automation.planning.decide.leave_to_owner import free_time_for_owner
from automation.planning.decide.questions import openings, possible_readings, the_question
from automation.planning.offers import Offers
from automation.planning.rules import HALF_DAY, clashes, objections
from automation.planning.series import check_later_dates
from automation.planning.slots import near_misses

_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b", re.IGNORECASE)


@dataclass(frozen=True)
class Answer:
    ask: Ask
    offers: Offers
    meeting: tuple[Busy, ...]

    def to_times(self) -> Decision:
        timing = self.offers.timing
        is_undated = self._kind is Kind.CONFIRM and all(one.until for one in timing.proposals)
        if timing.shift or timing.keeps_clock or is_undated:
            return self._decision(Outcome.CLARIFY, Case.VAGUE)
        preferred = tuple(one for one in timing.proposals if one.preferred)
        if 0 < len(preferred) < len(timing.proposals):
            decision = self._only(preferred)._on_their_terms()
            if decision and not any(found.is_a_rival for found in decision.cautions):
                return decision
        return self._on_their_terms() or self._no()

    def to_doubt(self) -> Decision:
        doubt = the_question(self.offers.timing)
        possible = [] if doubt.kind is DoubtKind.NO_DAY else possible_readings(doubt, self.offers)
        slots = possible or ([] if self._kind is Kind.CONFIRM else openings(doubt, self.offers))
        return replace(self._decision(Outcome.CLARIFY, Case.DOUBT, slots), doubt=doubt, possible=tuple(possible))

    def to_unsure(self, doubt: Doubt) -> Decision:
        """The answer to the likeliest reading, as a question. The words in doubt may rule out any other day."""
        likely, proposals = self.to_times(), self.offers.timing.proposals
        if likely.outcome is None or likely.case is Case.STILL_ON:
            return likely
        slots = list(likely.slots) if proposals else []
        if likely.case in (Case.CONFLICT, Case.PASSED):
            slots = self.offers.on_their_days() if likely.case is Case.CONFLICT else []
        lost_an_hour = _CLOCK.search(doubt.words) and all(one.whole_day for one in proposals)
        if not slots or lost_an_hour:
            return self.left_to_owner(NoDraft.NOT_UNDERSTOOD)
        question = self._decision(Outcome.CLARIFY, Case.DOUBT, slots, likely.turned_down)
        possible = likely.slots if likely.case is Case.FREE else ()
        return replace(question, doubt=replace(doubt, readings=proposals), possible=possible, if_read_right=likely.case)

    def left_to_owner(self, why: NoDraft | OwnerOnly, case: Case = Case.OWNERS) -> Decision:
        possible, turned_down, free = free_time_for_owner(self.ask, self.offers)
        return replace(self._decision(None, case, free, turned_down), possible=possible, why_owners=why)

    def _on_their_terms(self) -> Decision | None:
        """At a time that the sender named, inside their hours, or on their days."""
        exact, turned_down = self._exact_times()
        if viable := [proposal for proposal, judged in exact.items() if judged not in turned_down]:
            choice = min(viable, key=lambda proposal: self._drawbacks(exact[proposal]))
            return self._yes(choice, exact[choice], turned_down)
        if not (self.offers.windows_are_cut_days and self.offers.on_days()) and (slots := self.offers.in_windows()):
            judged = JudgedSlot(slots[0], tuple(objections(slots[0], self.offers.situation)))
            return self._agree(Outcome.NORMALIZE, Case.WINDOW, judged, turned_down)
        if slots := self.offers.on_days():
            return self._decision(Outcome.ALTERNATIVES, Case.CONFLICT if exact else Case.OPEN, slots, turned_down)
        return None

    def _yes(self, proposal: Proposal, judged: JudgedSlot, turned_down: tuple[JudgedSlot, ...]) -> Decision:
        own_offset = self.offers.situation.policy.local(proposal.start).utcoffset()
        as_written = proposal.in_full and proposal.start.utcoffset() == own_offset
        outcome = Outcome.CONFIRM if self._kind is Kind.CONFIRM or as_written else Outcome.NORMALIZE
        return self._agree(outcome, Case.STILL_ON if self._is_agreed else Case.FREE, judged, turned_down)

    def _agree(self, outcome: Outcome, case: Case, judged: JudgedSlot, turned_down: tuple[JudgedSlot, ...]) -> Decision:
        fitting, missed = check_later_dates(judged.span, self.offers.timing, self.offers.situation)
        fitting = fitting if len(fitting) > len(missed) else []
        decision = self._decision(outcome, case, [judged.span], turned_down)
        return replace(decision, cautions=judged.objections, later_dates=tuple(fitting), dates_missed=tuple(missed))

    def _no(self) -> Decision:
        offers, now, (_, turned_down) = self.offers, self.offers.situation.now, self._exact_times()
        proposals, deadline = offers.timing.proposals, offers.timing.constraints.deadline
        ahead = [one.span(offers.length) for one in proposals if (one.until or one.start) > now]
        passed = bool(proposals and not ahead) or bool(deadline and deadline <= now)
        if not all(offers.situation.busy.knows(Span(max(span.start, now), span.end)) for span in ahead):
            return self._calendar_unknown()
        if ahead and self.ask.request.intent.time_is_fixed:
            return self.left_to_owner(NoDraft.FIXED_TIME)
        if offers.situation.tier.is_vip and any(one.is_only_too_soon for one in turned_down):
            return self.left_to_owner(NoDraft.SHORT_NOTICE)
        if passed and (self._kind is Kind.CONFIRM or self.ask.request.intent.visiting):
            return self.left_to_owner(NoDraft.PASSED)
        if deadline and deadline <= now:
            timing = replace(offers.timing, constraints=replace(offers.timing.constraints, deadline=None))
            offers = replace(offers, timing=timing)
        if slots := offers.nearby():
            case = Case.PASSED if passed else Case.CONFLICT if proposals else Case.OPEN
            return self._decision(Outcome.ALTERNATIVES, case, slots, turned_down)
        if offers.situation.busy.gaps:
            return self._calendar_unknown()
        if offers.length >= HALF_DAY:
            return self.left_to_owner(NoDraft.NO_WHOLE_DAY)
        misses = tuple(near_misses(next(offers.searches()), offers.situation))
        return replace(self._decision(Outcome.CLARIFY, Case.NOTHING_FITS, [], turned_down), near_misses=misses)

    def _exact_times(self) -> tuple[dict[Proposal, JudgedSlot], tuple[JudgedSlot, ...]]:
        """Each start that the sender named, judged; and those that cannot be had."""
        slots = {one: one.span(self.offers.length) for one in self.offers.timing.proposals if not one.until}
        wanted = (one for one, slot in slots.items() if self._is_agreed or not self.offers.rules_out(slot))
        exact = {one: self._judge(slots[one]) for one in wanted}
        return exact, tuple(judged for judged in exact.values() if judged.is_barred)

    def _judge(self, slot: Span) -> JudgedSlot:
        """What the owner has agreed to, or offered themselves, is not held against the policy."""
        is_owners_choice = slot in self.ask.offered or (self._is_agreed and slot == self.meeting[0].span)
        return JudgedSlot(slot, tuple((clashes if is_owners_choice else objections)(slot, self.offers.situation)))

    def _drawbacks(self, judged: JudgedSlot) -> tuple[bool, int]:
        is_wanted = any(objection.is_a_rival for objection in judged.objections)
        return is_wanted, len(check_later_dates(judged.span, self.offers.timing, self.offers.situation)[1])

    def _calendar_unknown(self) -> Decision:
        """A later run can answer once a file is mended; a day that is years ahead stays the owner's."""
        case = Case.CALENDAR_UNKNOWN if self.offers.situation.busy.gaps else Case.OWNERS
        return self.left_to_owner(NoDraft.CALENDAR_UNKNOWN, case)

    def _only(self, proposals: tuple[Proposal, ...]) -> "Answer":
        return replace(self, offers=replace(self.offers, timing=replace(self.offers.timing, proposals=proposals)))

    @property
    def _kind(self) -> Kind:
        return self.ask.request.intent.kind

    @property
    def _is_agreed(self) -> bool:
        return self._kind is Kind.CONFIRM and any(not busy.unanswered for busy in self.meeting)

    def _decision(
        self, outcome: Outcome | None, case: Case, slots: Sequence[Span] = (), turned_down: tuple[JudgedSlot, ...] = ()
    ) -> Decision:
        zone, length = self.offers.timing.zone, self.offers.length
        return Decision(outcome, case, length, tuple(slots), zone, turned_down=turned_down, meeting=self.meeting)
