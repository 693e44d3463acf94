"""The variables that a reply's templates choose their words by."""

import re
from collections.abc import Iterable
from datetime import timedelta

from automation.domain.decision import Case, Decision, MeetingAsk
from automation.domain.policy import FULL_DAY
from automation.domain.request import Doubt, DoubtKind, Kind, Proposal
from automation.writing.plain import one_line
from automation.writing.time_words import WEEKDAYS, TimeWords, joined, zone_name

PLAIN_LENGTH = timedelta(minutes=30)  # what a reader assumes where a reply names a start alone
SMALL_CHANGE = timedelta(hours=1)  # to a time that the owner offered

_DAY_DOUBTS = (DoubtKind.WEEKDAY_AGAINST_DATE, DoubtKind.WHICH_DAY)
_ZONE_DOUBTS = (DoubtKind.WHICH_ZONE, DoubtKind.ZONE_AGAINST_ZONE)
_SAFE_TO_QUOTE = re.compile(r"[\w ,/'-]{1,40}")
_MEDIUM = re.compile(r"(instead of|rather than|from|not)?(?: on| by| the| a)* ?\b(video|zoom|teams|phone)\b")
_CADENCES = {1: "Weekdays", 7: "{}s", 14: "Every other {}", 21: "Every third {}", 28: "Every fourth {}"}  # by days

Facts = dict[str, object]


def reply_facts(ask: MeetingAsk, decision: Decision, times: TimeWords) -> Facts:
    return _of_the_request(ask, decision) | _of_the_times(ask, decision, times) | _of_the_question(ask, decision, times)


def days_in_question(decision: Decision, times: TimeWords) -> list[str]:
    """The days between which the sender has to choose, on their own clock."""
    if decision.case is Case.VAGUE:
        return _days_of(decision.request.timing.all_named, times)
    return _days_of(_readings(decision.doubt, _DAY_DOUBTS), times)


def _of_the_request(ask: MeetingAsk, decision: Decision) -> Facts:
    intent, timing, is_reply = decision.request.intent, decision.request.timing, len(ask.thread.messages) > 1
    proposals = timing.proposals
    was_planned = decision.meeting or timing.moved_from or timing.shift or is_reply or timing.constraints.ruled_out
    keeps_to_their_days = any(one.allows(slot.start) for one in proposals for slot in decision.slots)
    media = {name for given_up, name in _MEDIUM.findall(intent.words[:300].lower()) if not given_up}
    return {
        "case": decision.case.value,
        "request": intent.kind.value,
        "occasion": intent.occasion.value,
        "topic": one_line(intent.topic),
        "moving": intent.kind is Kind.RESCHEDULE and bool(was_planned or intent.occasion.is_work),
        "was_agreed": bool(decision.meeting) or is_reply or "still" in intent.words.lower(),
        "second_round": is_reply and bool(timing.constraints.ruled_out),
        "picked": any(abs(one.start - own.start) <= SMALL_CHANGE for one in decision.slots[:1] for own in ask.offered),
        "offer_has_gone": any(judged.span in ask.offered for judged in decision.turned_down),
        "times_named": len(decision.turned_down if keeps_to_their_days and decision.turned_down else proposals),
        "gave_options": len({one.words for one in proposals}) > 1 or len({one.start.date() for one in proposals}) == 2,
        "to_a_group": intent.time_is_fixed,
        "whole_days": all(proposal.whole_day for proposal in proposals),
        "has_deadline": bool(timing.constraints.deadline and not timing.constraints.not_before),
        "repeats": timing.repeats is not None,
        "visiting": intent.visiting,
        "sends_link": intent.sends_link,
        "new_venue": intent.new_venue,
        "medium": media.pop().capitalize() if len(media) == 1 and not intent.in_person else "",
    }


def _of_the_times(ask: MeetingAsk, decision: Decision, times: TimeWords) -> Facts:
    intent, series, slots = decision.request.intent, decision.request.timing.repeats, decision.slots
    under_one_clock = (intent.in_person or not intent.occasion.is_work) and set(slots) <= set(ask.offered)
    their_zone = None if under_one_clock else decision.their_zone
    with_end = intent.occasion.is_work and decision.length != PLAIN_LENGTH and decision.case is not Case.STILL_ON
    lines, zone = times.slots(slots, their_zone, with_end=with_end)
    own_days = [times.day(times.local(slot.start).date()) for slot in slots]
    facts: Facts = {
        "slot": times.slot(slots[0], their_zone, with_end=with_end) if slots else "",
        "slots": lines,
        "zone": zone,
        "full_days": joined(own_days, "or") if decision.length >= FULL_DAY else "",
        "cadence": "",
    }
    # A series is agreed to only where most of its next dates are known to fit. Else the yes is for the first.
    if not (series and series.every and series.every.days in _CADENCES and decision.later_dates):
        return facts
    first, *missed = (slot.start.astimezone(decision.their_zone).date() for slot in (slots[0], *decision.dates_missed))
    return facts | {
        "cadence": _CADENCES[series.every.days].format(WEEKDAYS[first.weekday()]),
        "clocks": times.clocks(slots[0], decision.their_zone, with_end=with_end),
        "first_day": times.month_day(first),
        "days_missed": joined([times.month_day(day) for day in missed], "or"),
    }


def _of_the_question(ask: MeetingAsk, decision: Decision, times: TimeWords) -> Facts:
    doubt, message, their_zone = decision.doubt, ask.thread.newest_inbound, decision.their_zone
    words, sent = one_line(doubt.words) if doubt else "", times.local(message.sent)
    zones = {one.start: one.start.tzinfo for one in reversed(_readings(doubt, _ZONE_DOUBTS))}
    days = _readings(doubt, _DAY_DOUBTS)
    hours = [times.clocks(slot, their_zone) for slot in decision.possible]
    days_read = _days_of(doubt.readings, times) if doubt else []
    return {
        "doubt": doubt.kind.value if doubt else "",
        "words": words if _SAFE_TO_QUOTE.fullmatch(words) and words in message.text else "",
        "days": days_in_question(decision, times),
        "possible": [times.slot(slot, zones.get(slot.start, their_zone)) for slot in decision.possible],
        "either_day": hours[0] if len(days) == len(hours) == 2 and hours[0] == hours[1] else "",
        "hour_is_out": len(days) == 2 and not hours and not any(one.until for one in days),
        "if_read_right": decision.if_read_right.value if decision.if_read_right else "",
        "days_read": joined(days_read, "or") if len(days_read) < 3 else "",
        "own_zone": zone_name(sent) if sent.astimezone(their_zone).utcoffset() != sent.utcoffset() else "",
    }


def _readings(doubt: Doubt | None, kinds: Iterable[DoubtKind]) -> tuple[Proposal, ...]:
    return doubt.readings if doubt and doubt.kind in kinds else ()


def _days_of(proposals: Iterable[Proposal], times: TimeWords) -> list[str]:
    days = sorted({proposal.start.date() for proposal in proposals})
    return [times.day(day) for day in days] if len(days) <= 3 else []
