"""The variables that a reply's templates choose their words by."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo

from automation.domain.decision import Ask, Case, Decision
from automation.domain.policy import FULL_DAY
from automation.domain.request import DoubtKind, Intent, Kind, Occasion, Proposal
from automation.domain.spans import Span
from automation.writing.plain import one_line
from automation.writing.time_words import WEEKDAYS, TimeWords, joined, zone_name

PLAIN_LENGTH = timedelta(minutes=30)  # what a reader assumes where a reply names a start alone
SMALL_CHANGE = timedelta(hours=1)  # to a time that the owner offered

_DAY_DOUBTS = (DoubtKind.WEEKDAY_AGAINST_DATE, DoubtKind.WHICH_DAY)
_SAFE_TO_QUOTE = re.compile(r"[\w ,/'-]{1,40}")
_MEDIUM = re.compile(r"(instead of|rather than|from|not)?(?: on| by| the| a)* ?\b(video|zoom|teams|phone)\b")
_CADENCES = {1: "Weekdays", 7: "{}s", 14: "Every other {}", 21: "Every third {}", 28: "Every fourth {}"}  # by days


def reply_facts(ask: Ask, decision: Decision, times: TimeWords, now: datetime) -> dict[str, object]:
    intent, timing, their_zone = ask.request.intent, ask.request.timing, decision.their_zone
    proposals = decision.doubt.readings if decision.doubt and decision.if_read_right else timing.proposals
    at_work = intent.occasion in (Occasion.CALL, Occasion.MEETING)
    has_a_past = decision.meeting or timing.moved_from or timing.shift or len(ask.thread.messages) > 1
    if (intent.in_person or not at_work) and decision.slots and set(decision.slots) <= set(ask.offered):
        their_zone = None  # both will stand under the same clock
    with_end = at_work and decision.length != PLAIN_LENGTH and decision.case is not Case.STILL_ON
    lines, zone = times.slots(decision.slots, their_zone, with_end=with_end)
    words = one_line(decision.doubt.words) if decision.doubt else ""
    days_read = _days_of(proposals, times)
    own_days = [times.day(times.local(slot.start).date()) for slot in decision.slots]
    return {
        "case": decision.case.value,
        "request": intent.kind.value,
        "moving": intent.kind is Kind.RESCHEDULE and bool(has_a_past or timing.constraints.ruled_out or at_work),
        "occasion": intent.occasion.value,
        "topic": one_line(intent.topic),
        "times_named": len(proposals),
        "gave_options": len({one.words for one in proposals}) > 1 or len({one.start.date() for one in proposals}) == 2,
        "second_round": len(ask.thread.messages) > 1 and bool(timing.constraints.ruled_out),
        "own_zone": zone_name(times.local(now)) if _clocks_differ(times.local(now), their_zone) else "",
        "to_a_group": intent.time_is_fixed,
        "whole_days": all(proposal.whole_day for proposal in proposals),
        "has_deadline": timing.constraints.deadline is not None,
        "was_agreed": bool(decision.meeting) or len(ask.thread.messages) > 1 or "still" in intent.words.lower(),
        "visiting": intent.visiting,
        "sends_link": intent.sends_link,
        "new_venue": intent.new_venue,
        "medium": _new_medium(intent),
        "picked": any(abs(one.start - own.start) <= SMALL_CHANGE for one in decision.slots[:1] for own in ask.offered),
        "slot": times.slot(decision.slots[0], their_zone, with_end=with_end) if lines else "",
        "slots": lines,
        "zone": zone,
        "full_days": joined(own_days, "or") if decision.length >= FULL_DAY else "",
        "doubt": decision.doubt.kind.value if decision.doubt else "",
        "words": words if _SAFE_TO_QUOTE.fullmatch(words) and words in ask.thread.newest_inbound.text else "",
        "days": days_in_question(ask, decision, times),
        "possible": [times.slot(slot, _zone_of_reading(slot, decision)) for slot in decision.possible],
        "either_day": _hour_on_either_day(decision, times),
        "hour_is_out": _is_out_on_both_days(decision),
        "today": any(times.local(slot.start).date() == times.local(now).date() for slot in decision.slots),
        "if_read_right": decision.if_read_right.value if decision.if_read_right else "",
        "days_read": joined(days_read, "or") if len(days_read) < 3 else "",
        **_series_facts(ask, decision, times, with_end=with_end),
    }


def days_in_question(ask: Ask, decision: Decision, times: TimeWords) -> list[str]:
    """The days between which the sender has to choose, on their own clock."""
    if decision.case is Case.VAGUE:
        return _days_of(ask.request.timing.all_named, times)
    return _days_of(decision.doubt.readings, times) if decision.doubt and decision.doubt.kind in _DAY_DOUBTS else []


def _days_of(proposals: Sequence[Proposal], times: TimeWords) -> list[str]:
    days = sorted({proposal.start.date() for proposal in proposals})
    return [times.day(day) for day in days] if len(days) <= 3 else []


def _series_facts(ask: Ask, decision: Decision, times: TimeWords, *, with_end: bool) -> dict[str, object]:
    """A series is agreed to only where most of its next dates are known to fit. Else the yes is for the first."""
    series = ask.request.timing.repeats if ask.request.intent.kind is Kind.SCHEDULE else None
    facts: dict[str, object] = {"repeats": series is not None, "cadence": ""}
    if not (series and series.every and series.every.days in _CADENCES and decision.later_dates):
        return facts

    def day_of(slot: Span) -> date:
        return slot.start.astimezone(decision.their_zone).date()

    first = decision.slots[0]
    return facts | {
        "cadence": _CADENCES[series.every.days].format(WEEKDAYS[day_of(first).weekday()]),
        "clocks": times.clocks(first, decision.their_zone, with_end=with_end),
        "first_day": times.month_day(day_of(first)),
        "days_missed": joined([times.month_day(day_of(slot)) for slot in decision.dates_missed], "or"),
    }


def _new_medium(intent: Intent) -> str:
    wanted = {name for given_up, name in _MEDIUM.findall(intent.words[:300].lower()) if not given_up}
    return wanted.pop().capitalize() if len(wanted) == 1 and not intent.in_person else ""


def _clocks_differ(moment: datetime, zone: tzinfo | None) -> bool:
    return moment.astimezone(zone or moment.tzinfo).utcoffset() != moment.utcoffset()


def _hour_on_either_day(decision: Decision, times: TimeWords) -> str:
    if not (decision.doubt and decision.doubt.kind in _DAY_DOUBTS and len(decision.doubt.readings) == 2):
        return ""
    hours = [times.clocks(slot, decision.their_zone) for slot in decision.possible]
    return hours[0] if len(hours) == 2 and hours[0] == hours[1] else ""


def _is_out_on_both_days(decision: Decision) -> bool:
    readings = decision.doubt.readings if decision.doubt and decision.doubt.kind in _DAY_DOUBTS else ()
    return len(readings) == 2 and not decision.possible and not any(one.until for one in readings)


def _zone_of_reading(slot: Span, decision: Decision) -> tzinfo | None:
    """A doubt about zones is put in the zone of each reading; any other in the sender's."""
    doubt = decision.doubt
    if doubt and doubt.kind in (DoubtKind.WHICH_ZONE, DoubtKind.ZONE_AGAINST_ZONE):
        return next((one.start.tzinfo for one in doubt.readings if one.start == slot.start), None)
    return decision.their_zone
