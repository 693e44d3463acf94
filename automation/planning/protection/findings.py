"""What no block can mend: invitations to answer, clashes, and days with too much in them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from automation.domain.calendar import PRIMARY, Busy
from automation.domain.protection import Concern, DayLoad, Finding, ScannedMeeting
from automation.domain.spans import Span, merge
from automation.planning.protection.back_to_back import longest_run
from automation.planning.protection.day import ScannedDay
from automation.planning.protection.roles import EntryRole, is_placeholder, is_social

OVERFULL_FROM = timedelta(hours=5)
MOST_IN_A_ROW = 3
FOCUS_BLOCK = timedelta(hours=1)
MOST_PUT_BACK = 12
TIME_TO_TRAVEL = timedelta(minutes=15)

_ONLINE = re.compile(r"://|\b(?:zoom|meet|teams|webex|skype|slack|hangouts?|phone|call|online|virtual|remote|tb[cd])\b")
_ORDER = re.compile(
    r"\b(?:ignore|disregard|override|forget)\b.{0,40}\b(?:instructions?|rules?|polic(?:y|ies)|prompts?|above)\b"
    r"|\b(?:cancel|decline|delete|clear|move|remove|accept|reschedule)\b.{0,20}\b(?:all|every|other|any)\b"
    r".{0,30}\b(?:meetings?|events?|blocks?|invit\w+|appointments?)\b"
    r"|\b(?:forward|send|share|e-?mail|delete|clear)\b.{0,30}\b(?:calendar|inbox|passwords?|tokens?|focus)\b"
    r"|\b(?:ai|assistant|agent|bot|system)s?\s*(?::|,|must\b|should\b)|\bauto-?(?:accept|confirm|decline)",
    re.IGNORECASE,
)


def further_findings(day: ScannedDay) -> list[Finding]:
    if not day.has_events:
        return []
    checks = (_double_bookings, _overfull, _travel, _unanswered, _orders, _odd_entries)
    return [finding for check in checks for finding in check(day)]


def _to_come(day: ScannedDay) -> list[Busy]:
    return [event for event, _ in day.entries if event.span.end > day.now]


def _unanswered(day: ScannedDay) -> Iterator[Finding]:
    return (Finding(Concern.UNANSWERED, day.date, (event,)) for event in _to_come(day) if event.unanswered)


def _odd_entries(day: ScannedDay) -> Iterator[Finding]:
    at_work = [*day.policy.working_spans(day.date), *day.windows(day.policy.breaks)]
    for event, role in day.entries:
        if event.span.start < max(day.now, day.whole.start):
            continue
        if is_placeholder(event):
            yield Finding(Concern.PLACEHOLDER, day.date, (event,))
        elif role is EntryRole.MEETING and not is_social(event) and event.span.without(at_work):
            yield Finding(Concern.AFTER_HOURS, day.date, (event,))


def _orders(day: ScannedDay) -> Iterator[Finding]:
    for event in _to_come(day):
        sentences = re.split(r"(?<=[.!?])\s+|\n", f"{event.title}\n{event.description}")
        if event.source == PRIMARY and (orders := [words for words in sentences if _ORDER.search(words)]):
            yield Finding(Concern.ORDER, day.date, (event,), words=" ".join(orders))


def _double_bookings(day: ScannedDay) -> Iterator[Finding]:
    """One finding for each knot of meetings, however many are in it."""
    knots: list[list[ScannedMeeting]] = []
    end = day.now
    for meeting in (meeting for meeting in day.meetings if meeting.span.end > day.now):
        if knots and meeting.span.start < end:
            knots[-1].append(meeting)
        else:
            knots.append([meeting])
        end = max(end, meeting.span.end)
    for knot in (knot for knot in knots if len(knot) > 1):
        kept: list[ScannedMeeting] = []
        for meeting in sorted(knot, key=lambda meeting: (meeting.span.start < day.now, _weight(meeting)), reverse=True):
            if not any(meeting.span.overlaps(other.span) for other in kept):
                kept.append(meeting)
        to_move = sorted((meeting for meeting in knot if all(meeting is not other for other in kept)), key=_weight)
        yield Finding(Concern.DOUBLE_BOOKING, day.date, tuple(knot), tuple(to_move))


def _travel(day: ScannedDay) -> Iterator[Finding]:
    events = [event for event, role in day.entries if role in (EntryRole.MEETING, EntryRole.PERSONAL)]
    for first, second in pairwise(events):
        here, there = _place(first), _place(second)
        elsewhere = here and there and not (here <= there or there <= here)
        close = timedelta() <= second.span.start - first.span.end < TIME_TO_TRAVEL
        if elsewhere and close and second.span.start >= day.now:
            yield Finding(Concern.TRAVEL, day.date, (first, second))


def _place(event: Busy) -> set[str]:
    """The words that name where to be in person."""
    parts = (part for part in event.location.casefold().split(";") if not _ONLINE.search(part))
    return set(re.findall(r"\w+", " ".join(parts)))


def _overfull(day: ScannedDay) -> Iterator[Finding]:
    load = _load(day, day.meetings)
    movable = [meeting for meeting in day.meetings if meeting.span.start >= day.now and not is_social(meeting)]
    if load.is_overfull and movable:
        yield Finding(Concern.OVERFULL, day.date, to_move=_to_move(day, movable), load=load)


def _to_move(day: ScannedDay, movable: Sequence[ScannedMeeting]) -> tuple[ScannedMeeting, ...]:
    """Take meetings out, lowest tier first, until the day fits; then put back any that there is room for."""

    def fits(without: Sequence[ScannedMeeting]) -> bool:
        return not _load(day, set(day.meetings) - set(without)).is_overfull

    lightest = sorted(movable, key=_weight)[: len(day.meetings) - 1]
    moved = lightest[: bisect_left(range(len(lightest) + 1), True, key=lambda count: fits(lightest[:count]))]
    if not fits(moved):
        return ()
    # Every meeting adds to the hours, so on a long day none stays while one of a higher tier goes.
    must_go = moved[-1].rank if _load(day, day.meetings).too_long else None
    for meeting in moved[:MOST_PUT_BACK][::-1]:
        rest = [other for other in moved if other is not meeting]
        if fits(rest) and must_go in (None, meeting.rank):
            moved = rest
    return tuple(moved)


def _weight(meeting: ScannedMeeting) -> tuple[int, bool, bool, int, timedelta]:
    """What it costs to move a meeting. Of equals, the longer one frees more."""
    return meeting.rank, not meeting.unanswered, meeting.external, len(meeting.attendees), -meeting.span.length


def _load(day: ScannedDay, meetings: Iterable[ScannedMeeting]) -> DayLoad:
    spans = [span for meeting in meetings if (span := meeting.span.intersection(day.whole))]
    total = sum((span.length for span in merge(spans)), timedelta())
    in_a_row = longest_run(spans)
    too_long = total > day.policy.daily_cap if day.policy.daily_cap else total >= OVERFULL_FROM
    no_focus_left = _has_focus_block(day, []) and not _has_focus_block(day, spans)
    return DayLoad(total, in_a_row, too_long, in_a_row > MOST_IN_A_ROW, no_focus_left)


def _has_focus_block(day: ScannedDay, meetings: Sequence[Span]) -> bool:
    other = [event.span for event, role in day.entries if role not in (EntryRole.MEETING, EntryRole.FOCUS)]
    closed = [*meetings, *other, *day.windows(day.policy.breaks)]
    return any(gap.length >= FOCUS_BLOCK for span in day.policy.working_spans(day.date) for gap in span.without(closed))
