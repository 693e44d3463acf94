"""One request to one decision."""

from dataclasses import replace
from datetime import timedelta

from automation.domain.calendar import Busy
from automation.domain.decision import Ask, Case, Decision, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.request import Kind, OwnerOnly, Timing
from automation.domain.spans import Span
from automation.planning.decide.answers import Answer
from automation.planning.decide.event_bounds import bounded
from automation.planning.decide.leave_to_owner import only_owner_can_answer
from automation.planning.decide.own_meeting import completed, meetings_meant
from automation.planning.decide.premises import as_planned
from automation.planning.offers import MEALS, Offers, days_needed, usual_length
from automation.planning.rules import Situation


def days_to_read(ask: Ask, situation: Situation, *, wide: bool = False) -> list[Span]:
    """A meeting that the mail gives no date for has to be looked for."""
    request, _ = as_planned(ask.request, situation.policy)
    kind, timing = request.intent.kind, request.timing
    named = timing.proposals if kind is Kind.CONFIRM else [timing.moved_from]
    undated = kind in (Kind.CONFIRM, Kind.RESCHEDULE) and all(not one or one.day_assumed for one in named)
    return days_needed(timing, _situation_for(ask, situation), wide=wide or undated or bool(request.intent.bound))


def decide(ask: Ask, situation: Situation) -> Decision:
    request, unsure = as_planned(bounded(ask.request, situation), situation.policy)
    answer, why = _prepare(replace(ask, request=request), situation)
    if why:
        return answer.left_to_owner(why)
    if answer.offers.timing.doubts:
        return answer.to_doubt()
    return answer.to_unsure(unsure) if unsure else answer.to_times()


def free_times(ask: Ask, situation: Situation) -> tuple[Span, ...]:
    """What to show the owner beside a request that gets no reply in this run."""
    answer, _ = _prepare(
        replace(ask, request=as_planned(bounded(ask.request, situation), situation.policy)[0]), situation
    )
    decision = answer.left_to_owner(NoDraft.UNSURE)
    return decision.possible or decision.slots


def decide_follow_up(ask: Ask, situation: Situation) -> Decision:
    """Other times than those of `ask.offered`, which had no answer. Where there are none, it has no slots."""
    request, _ = as_planned(bounded(ask.request, situation), situation.policy)
    limits = replace(request.timing.constraints, ruled_out=(*request.timing.constraints.ruled_out, *ask.offered))
    days = tuple(one for one in request.timing.proposals if one.until and one.until > situation.now)
    timing = replace(request.timing, proposals=days, doubts=(), constraints=limits)
    offers = _prepare(replace(ask, request=replace(request, timing=timing)), situation)[0].offers
    slots = offers.in_windows(several=True) or offers.on_days() or offers.nearby()
    return Decision(Outcome.ALTERNATIVES, Case.OPEN, offers.length, tuple(slots), timing.zone)


def _prepare(ask: Ask, situation: Situation) -> tuple[Answer, NoDraft | OwnerOnly | None]:
    """What an answer is made from, and why only the owner can give it, if so."""
    situation = _situation_for(ask, situation)
    intent, meant = ask.request.intent, meetings_meant(ask, situation)
    meeting = tuple(meant) if len({busy.span.start for busy in meant}) == 1 else ()
    timing = completed(ask.request.timing, intent.kind, meeting[0] if meeting else None)
    own_holds = [busy for busy in situation.busy.entries if busy.uid == ask.thread.id]
    length = _length(ask, meant, situation)
    proposed = [one.span(length) for one in timing.proposals if not one.until]
    busy = situation.busy.minus([*meeting, *own_holds]).among(ask.people)
    busy = busy.excusing([one.span for one in meeting]).excusing(proposed, ask.sender)
    offers = Offers(timing, length, replace(situation, busy=busy), intent.occasion)
    if intent.kind is Kind.RESCHEDULE:
        offers = replace(offers, moving=_old_time(timing, meeting, offers.length))
    return Answer(ask, offers, meeting), only_owner_can_answer(ask, timing, meant, situation)


def _situation_for(ask: Ask, situation: Situation) -> Situation:
    intent, tier = ask.request.intent, situation.policy.tier_of(ask.sender)
    situation = replace(situation, tier=tier, meal=intent.occasion in MEALS, elsewhere=intent.elsewhere)
    return situation.towards(ask.request.timing.zone)


def _length(ask: Ask, meant: list[Busy], situation: Situation) -> timedelta:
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
