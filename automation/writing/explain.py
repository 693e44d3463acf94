"""A decision in the words of the report: what was asked, why this answer, and what was assumed."""

from collections.abc import Container, Iterator, Sequence
from datetime import time
from itertools import groupby

from automation.domain.decision import Case, Decision, MeetingAsk, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.objections import Objection, Reason
from automation.domain.request import Kind, Proposal, ZoneEvidence
from automation.domain.spans import Span
from automation.domain.voice import Manner
from automation.writing.addressing import addressees
from automation.writing.no_draft import reason_in_words
from automation.writing.objections import objection_in_words, reason_in_brief
from automation.writing.plain import clipped
from automation.writing.reply_facts import days_in_question
from automation.writing.time_words import TimeWords, joined, length_in_words, zone_name

SHOWN = 3
_WE_CHOOSE = (Case.OPEN, Case.WINDOW, Case.NOTHING_FITS)  # the time, within the sender's limits

_RATIONALES = {
    Case.FREE: "the time is free",
    Case.STILL_ON: "already agreed",
    Case.WINDOW: "free inside their window",
    Case.OPEN: "they left the time open",
    Case.CONFLICT: "no room at those times",
    Case.PASSED: "the time has passed",
    Case.VAGUE: "no such meeting on your calendar",
    Case.NOTHING_FITS: "no time fits both sides",
}


def requested(ask: MeetingAsk, times: TimeWords) -> str:
    """What the sender asked for, short enough for a table."""
    timing = ask.request.timing
    proposals = timing.proposals
    if timing.doubts and timing.doubts[0].words:
        return f'"{clipped(timing.doubts[0].words, 50)}"'
    if timing.shift:
        return f"{length_in_words(abs(timing.shift))} {'earlier' if timing.shift.days < 0 else 'later'}"
    if len(proposals) > SHOWN:
        first, last = min(one.start.date() for one in proposals), max(one.start.date() for one in proposals)
        days = " to ".join(times.day(day, short=True) for day in dict.fromkeys([first, last]))
        return days if all(one.whole_day for one in proposals) else f"{len(proposals)} options, {days}"
    return "; ".join(_proposal(one, times) for one in proposals) or "no time named"


def rationale(decision: Decision) -> str:
    if decision.doubt:
        return decision.doubt.reason
    reasons = (judged.objections[0].reason for judged in decision.turned_down if decision.case is Case.CONFLICT)
    conflict = next((reason_in_brief(one) for one in reasons if one not in (Reason.PAST, Reason.UNKNOWN)), "")
    return reason_in_words(decision.why_owners) or conflict or _RATIONALES[decision.case]


def question(ask: MeetingAsk, decision: Decision, times: TimeWords) -> str:
    """What a clarifying reply leaves open."""
    if decision.outcome is not Outcome.CLARIFY:
        return ""
    if decision.if_read_right and decision.doubt:
        return f"Do they mean {joined([_proposal(one, times) for one in decision.doubt.readings[:SHOWN]], 'or')}?"
    days = days_in_question(decision, times)
    return f"{joined(days, 'or')}?" if len(days) > 1 else _sentence(rationale(decision))


def explanation(ask: MeetingAsk, decision: Decision, times: TimeWords) -> str:
    return " ".join(map(_sentence, _remarks(ask, decision, times)))


def availability(possible: Sequence[Span], times: TimeWords) -> str:
    """Each day is named once."""
    days = (list(spans) for _, spans in groupby(possible, lambda span: times.local(span.start).date()))
    free = [joined([times.short(first), *map(times.hours, later)]) for first, *later in days]
    return f"You are free {'; '.join(free)}." if free else ""


def learned_in_words(learned: Manner, settings_given: Container[str]) -> str:
    habits = {
        "greeting": learned.greeting is not None and f'the greeting "{learned.greeting or "(name alone)"}"',
        "sign_off": learned.sign_off and f'the sign-off "{learned.sign_off}"',
        "name": learned.signed and f'the name "{learned.signed}"',
        "clock": learned.clock_24h is not None and f"a {24 if learned.clock_24h else 12}-hour clock",
        "date_order": learned.day_first is not None and f"dates {'day' if learned.day_first else 'month'}-first",
    }
    found = [f"{one} (your setting wins)" if key in settings_given else one for key, one in habits.items() if one]
    if not found:
        return "Nothing is learned from your own mail yet. Your settings and your zone's custom apply."
    return f"Learned from your own mail: {joined(found)}."


def _remarks(ask: MeetingAsk, decision: Decision, times: TimeWords) -> Iterator[str]:
    # Where a single time was asked for, the table names it.
    is_single = decision.outcome and len(ask.request.timing.proposals) == len(decision.turned_down) == 1
    for judged in decision.turned_down[:SHOWN]:
        why = _detail(judged.objections[0], judged.span, times)
        yield why if is_single else f"not {times.short(judged.span, with_end=False)}: {why}"
    if decision.meeting:
        yield f"taken to be your meeting of {times.short(decision.meeting[0].span)}"
    if decision.outcome and (assumed := list(_assumptions(ask, decision, times))):
        yield f"assumed: {', '.join(assumed)}"
    limits = [words for words in ask.request.timing.constraints.words if words not in ask.request.intent.words]
    if limits and decision.case in _WE_CHOOSE:
        quotes = [f'"{clipped(words, 60)}"' for words in limits[:SHOWN]]
        yield f"their limits: {joined(quotes)}"
    if not decision.outcome:
        yield from _how_it_was_read(ask, decision, times)
    if ask.request.intent.kind is Kind.CONFIRM and decision.case is Case.FREE and not decision.meeting:
        yield "it is not on your calendar"
    if dates := sorted([*decision.later_dates, *decision.dates_missed]):
        yield f"the series was checked up to {times.day(times.local(dates[-1].start).date(), short=True)}"
    for caution in decision.cautions:
        yield f"note that {objection_in_words(caution)}"
    if decision.near_misses:
        yield f"just outside your hours, {joined([times.short(span) for span in decision.near_misses])} would do"
    if decision.outcome and (first := addressees(ask)[0][0]).address != ask.sender.address:
        yield f"the reply goes to {first.address}, as the mail's Reply-To asks"


def _how_it_was_read(ask: MeetingAsk, decision: Decision, times: TimeWords) -> Iterator[str]:
    """For a request that is left to the owner."""
    request = ask.request
    if decision.why_owners is NoDraft.NOT_UNDERSTOOD and request.timing.all_named:
        yield f"it may mean {joined([_proposal(one, times) for one in request.timing.all_named[:SHOWN]], 'or')}"
    elif request.read_by_model and request.intent.kind.asks_to_meet:
        yield f"the model reads it as a request to {request.intent.kind}: {requested(ask, times)}"
    for doubt in decision.request.timing.doubts[:1]:
        yield f'"{clipped(doubt.words, 50)}" is unclear, as {doubt.reason}'


def _assumptions(ask: MeetingAsk, decision: Decision, times: TimeWords) -> Iterator[str]:
    timing = ask.request.timing
    if not decision.meeting and any(proposal.day_assumed for proposal in timing.proposals):
        yield "the day on which they wrote"
    if decision.slots and not timing.minutes and not decision.meeting:
        yield length_in_words(decision.length)
    if decision.slots and timing.zone_evidence is not ZoneEvidence.NAMED and not decision.doubt:
        zone = zone_name(decision.slots[0].start.astimezone(decision.their_zone))
        is_own = timing.zone_evidence is ZoneEvidence.OWNER or ask.request.intent.visiting
        yield zone if is_own else f"{zone} ({timing.zone_evidence})"


def _detail(objection: Objection, slot: Span, times: TimeWords) -> str:
    end = objection.until and times.local(objection.until)
    if end and end.date() == times.local(slot.start).date():
        return f"{objection_in_words(objection)} until {times.clock(end)}"
    return objection_in_words(objection)


def _proposal(proposal: Proposal, times: TimeWords) -> str:
    if proposal.whole_day:
        return times.day(proposal.start.date(), short=True)
    start, end = times.local(proposal.start), times.local(proposal.span().end)
    if proposal.until and time() in (start.time(), end.time()) and start.time() != end.time():
        bound = f"before {times.clock(end)}" if start.time() == time() else f"from {times.clock(start)}"
        return f"{times.day(start.date(), short=True)}, {bound}"
    return times.short(proposal.span(), with_end=bool(proposal.until))


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
