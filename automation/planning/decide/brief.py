"""A brief: a request with all that the calendar adds to it. Every answer is made from one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from automation.domain.calendar import Busy
from automation.domain.decision import Case, Decision, MeetingAsk, Outcome
from automation.domain.objections import JudgedSlot
from automation.domain.request import Doubt, Intent, Kind, Timing
from automation.domain.spans import Span
from automation.planning.decide.event_bounds import bounded
from automation.planning.decide.own_meeting import completed, meetings_meant, repeating_the_last, week_so_far
from automation.planning.decide.premises import as_planned
from automation.planning.offers import MEALS, Offers, days_needed, usual_length
from automation.planning.rules import Situation


@dataclass(frozen=True)
class Brief:
    ask: MeetingAsk
    offers: Offers  # on a calendar without the meeting itself
    meeting: tuple[Busy, ...]  # the one being confirmed or moved, as each calendar holds it
    may_mean_several: bool  # meetings; `meeting` is then empty
    unsure: Doubt | None  # the timing is only the likeliest reading

    @property
    def intent(self) -> Intent:
        return self.ask.request.intent

    @property
    def timing(self) -> Timing:
        return self.offers.timing

    @property
    def situation(self) -> Situation:
        return self.offers.situation

    @property
    def is_agreed(self) -> bool:
        return self.intent.kind is Kind.CONFIRM and any(not busy.unanswered for busy in self.meeting)

    def with_timing(self, timing: Timing) -> "Brief":
        return replace(self, offers=replace(self.offers, timing=timing))

    def decision(
        self, outcome: Outcome | None, case: Case, slots: Sequence[Span] = (), turned_down: Sequence[JudgedSlot] = ()
    ) -> Decision:
        request = replace(self.ask.request, timing=self.timing)
        return Decision(outcome, case, request, self.offers.length, tuple(slots), tuple(turned_down), self.meeting)


def days_to_read(ask: MeetingAsk, situation: Situation, *, wide: bool = False) -> list[Span]:
    """A meeting that the mail gives no date for has to be looked for."""
    request, _ = as_planned(ask.request, situation.policy)
    kind, timing = request.intent.kind, request.timing
    named = timing.proposals if kind is Kind.CONFIRM else [timing.moved_from]
    undated = kind in (Kind.CONFIRM, Kind.RESCHEDULE) and all(not one or one.day_assumed for one in named)
    days = days_needed(timing, _situation_for(ask, situation), wide=wide or undated or bool(request.intent.bound))
    return [*days, week_so_far(ask, situation)] if timing.keeps_clock else days


def brief_for(ask: MeetingAsk, situation: Situation) -> Brief:
    request, unsure = as_planned(bounded(ask.request, situation), situation.policy)
    ask = replace(ask, request=request)
    if not (meant := meetings_meant(ask, situation)):
        ask = replace(ask, request=repeating_the_last(ask, situation))
    meeting = tuple(meant) if len({busy.span.start for busy in meant}) == 1 else ()
    intent, situation = ask.request.intent, _situation_for(ask, situation)
    timing = completed(ask.request.timing, intent.kind, meeting[0]) if meeting else ask.request.timing
    length = _length(ask, meant, situation)
    own_holds = [busy for busy in situation.busy.entries if busy.uid == ask.thread.id]
    proposed = [one.span(length) for one in timing.proposals if not one.until]
    busy = situation.busy.minus([*meeting, *own_holds]).among(ask.people)
    busy = busy.excusing([one.span for one in meeting]).excusing(proposed, ask.sender)
    moving = _old_time(timing, meeting, length) if intent.kind is Kind.RESCHEDULE else None
    offers = Offers(timing, length, replace(situation, busy=busy), intent.occasion, moving)
    return Brief(ask, offers, meeting, bool(meant and not meeting), unsure)


def _situation_for(ask: MeetingAsk, situation: Situation) -> Situation:
    intent, tier = ask.request.intent, situation.policy.tier_of(ask.sender)
    situation = replace(situation, tier=tier, meal=intent.occasion in MEALS, elsewhere=intent.elsewhere)
    return situation.towards(ask.request.timing.zone)


def _length(ask: MeetingAsk, meant: list[Busy], situation: Situation) -> timedelta:
    intent, minutes = ask.request.intent, ask.request.timing.minutes
    if minutes and not (meant and intent.kind is Kind.CONFIRM):
        return timedelta(minutes=minutes)
    # Where several meetings may be meant, the longest has to fit.
    known = [busy.span for busy in meant] or ask.offered
    return max((span.length for span in known), default=usual_length(intent.occasion, situation.policy))


def _old_time(timing: Timing, meeting: tuple[Busy, ...], length: timedelta) -> Span | None:
    if meeting:
        return meeting[0].span
    old = timing.moved_from
    return old.span(length) if old and not old.until else None
