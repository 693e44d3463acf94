"""Answering several requests in one run, so that no time goes to two people."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from automation.domain.calendar import AGREED, ASKED, OFFERED, Busy
from automation.domain.decision import Case, Decision, MeetingAsk
from automation.domain.request import Kind
from automation.planning.decide import decide
from automation.planning.rules import Situation

USUAL_PATIENCE_DAYS = 5


def decide_all(
    asks: Sequence[MeetingAsk], situation: Situation, limit: int
) -> list[tuple[MeetingAsk, Decision | None]]:
    """The most urgent first. Past `limit` replies, a request has no decision: it is deferred."""
    by_urgency = sorted(asks, key=lambda ask: _urgency(ask, situation))
    alone = {ask.thread.id: decide(ask, situation) for ask in by_urgency}
    answered = [ask for ask in by_urgency if alone[ask.thread.id].outcome][:limit]
    answered.sort(key=lambda ask: _claim(ask, alone[ask.thread.id], situation))
    claims = {ask.thread.id: list(_asked_for(ask, alone[ask.thread.id])) for ask in by_urgency}
    decisions: dict[str, Decision] = {}

    def among_the_others(ask: MeetingAsk) -> Decision:
        held = [busy for thread_id, spans in claims.items() if thread_id != ask.thread.id for busy in spans]
        return decide(ask, replace(situation, busy=situation.busy.plus(held))) if held else alone[ask.thread.id]

    # Every yes is placed before any offer, so that an offer never costs someone their own time.
    for yes_only in (True, False):
        for ask in answered:
            if ask.thread.id not in decisions and (_says_yes(alone[ask.thread.id]) or not yes_only):
                decision = among_the_others(ask)
                if _says_yes(decision) or not yes_only:
                    decisions[ask.thread.id], claims[ask.thread.id] = decision, _named(ask, decision)
    decisions |= {ask.thread.id: among_the_others(ask) for ask in asks if not alone[ask.thread.id].outcome}
    return [(ask, decisions.get(ask.thread.id)) for ask in by_urgency]


def _urgency(ask: MeetingAsk, situation: Situation) -> tuple[date, int, datetime]:
    timing, tier = ask.request.timing, situation.policy.tier_of(ask.sender)
    sent = ask.thread.newest_inbound.sent
    moments = [one.start for one in (*timing.all_named, timing.moved_from) if one]
    patience = sent + timedelta(days=tier.within_days or USUAL_PATIENCE_DAYS + tier.wait_days)
    due = max(min(moments, default=min(patience, timing.constraints.deadline or patience)), situation.now)
    return situation.policy.local(due).date(), -tier.rank, due


def _claim(ask: MeetingAsk, alone: Decision, situation: Situation) -> tuple[bool, int, timedelta, datetime]:
    """Exact times before windows; then rank; then who has the least choice; then who asked first."""
    proposals = ask.request.timing.proposals
    choice = sum((one.span(alone.length).length for one in proposals), timedelta())
    is_exact = alone.case in (Case.FREE, Case.STILL_ON, Case.DOUBT)
    rank = situation.policy.tier_of(ask.sender).rank
    return not is_exact, -rank, choice or timedelta.max, ask.thread.newest_inbound.sent


def _asked_for(ask: MeetingAsk, alone: Decision) -> Iterator[Busy]:
    exact = [one.span(alone.length) for one in ask.request.timing.proposals if not one.until]
    settled = alone.slots if alone.case is Case.FREE else alone.possible if alone.outcome else ()
    for span in dict.fromkeys([*exact, *settled]):
        yield Busy(span, ASKED, uid=ask.thread.id, title=ask.sender.label)


def _named(ask: MeetingAsk, decision: Decision) -> list[Busy]:
    source = AGREED if _says_yes(decision) else OFFERED
    named = (*decision.slots, *decision.later_dates)
    confirmed = [] if ask.request.intent.kind is Kind.SCHEDULE else [one.span for one in decision.meeting]
    new = [slot for slot in named if decision.outcome and slot not in confirmed]
    return [Busy(slot, source, uid=ask.thread.id, title=ask.sender.label, attendees=ask.people) for slot in new]


def _says_yes(decision: Decision) -> bool:
    return decision.outcome is not None and decision.outcome.says_yes
