"""The five ways in which a day can leave its owner unprotected."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from datetime import timedelta

from automation.domain.calendar import Busy
from automation.domain.protection import ACTION_ITEMS, Need, ScannedMeeting, ScanTerms, Severity, Violation
from automation.domain.spans import Span
from automation.planning.protection.day import ScannedDay
from automation.planning.protection.roles import EntryRole, is_named, is_social

LONG_MEETING = timedelta(minutes=45)
HABIT_SHARE = 0.8
SLIGHT_INTRUSION = timedelta(minutes=15)
DEEP_INTRUSION = timedelta(minutes=30)
ADJACENT = timedelta(minutes=15)

_DECISION_WORD = re.compile(
    r"\b(?:decisions?|decide|deciding|approvals?|approve|sign[- ]?off|go ?[/-] ?no[- ]?go|vote|negotiations?)\b",
    re.IGNORECASE,
)
_COMMON_WORDS = frozenset("and the for with after call meeting prep follow buffer".split())


def find_violations(day: ScannedDay, terms: ScanTerms) -> list[Violation]:
    found = [*_buffers(day, terms), *_intrusions(day)]
    if day.has_events:
        found += [*_preps(day, terms), *_follow_ups(day, terms), *_habits(day)]
    unique = {violation.id: violation for violation in found}
    return sorted(unique.values(), key=lambda violation: (violation.span.start, list(Need).index(violation.type)))


def prep_time(meeting: ScannedMeeting, day: ScannedDay, terms: ScanTerms) -> Span:
    """Empty for a meeting that needs none."""
    lengths = [terms.prep, *(day.policy.tier_of(guest).prep for guest in meeting.attendees)]
    length = max(lengths) if meeting.external or meeting.vip else timedelta()
    return Span(meeting.span.start - length, meeting.span.start)


def _has_prep(meeting: ScannedMeeting, day: ScannedDay) -> bool:
    """A prep block ends just before it, or names it earlier in the day."""
    start = meeting.span.start
    return any(
        start - block.span.end < ADJACENT or _names(block, meeting)
        for block in day.blocks(EntryRole.PREP)
        if block.span.start < start
    )


def _has_follow_up(meeting: ScannedMeeting, day: ScannedDay) -> bool:
    end = meeting.span.end
    later = [block for block in day.blocks(EntryRole.FOLLOW_UP) if block.span.end > end]
    room = [block for block in day.blocks(EntryRole.BUFFER, EntryRole.FOCUS) if block.span.end - end >= ADJACENT]
    return any(_names(block, meeting) for block in later) or any(
        block.span.start - end < ADJACENT for block in (*later, *room)
    )


def _names(block: Busy, meeting: ScannedMeeting) -> bool:
    """ "Prep for Acme" names "Acme renewal"; "Prep: Budget review" does not name "Design review"."""
    label, subject = (set(re.findall(r"\w{3,}", event.title.casefold())) - _COMMON_WORDS for event in (block, meeting))
    return is_named(block, meeting.title) or (bool(label) and label <= subject)


def _starting_today(day: ScannedDay) -> list[ScannedMeeting]:
    return [meeting for meeting in day.meetings if meeting.span.start >= max(day.now, day.whole.start)]


def _buffers(day: ScannedDay, terms: ScanTerms) -> Iterator[Violation]:
    by_end = sorted(day.meetings, key=lambda meeting: meeting.span.end)
    for second in _starting_today(day):
        ended = bisect_right(by_end, second.span.start, key=lambda meeting: meeting.span.end)
        first = by_end[ended - 1] if ended else None
        if first and (gap := Span(first.span.end, second.span.start)).length < terms.buffer:
            severity = Severity.LOW if gap.length else Severity.MEDIUM
            yield Violation(Need.BUFFER, severity, gap, (first, second))


def _preps(day: ScannedDay, terms: ScanTerms) -> Iterator[Violation]:
    for meeting in _starting_today(day):
        before = prep_time(meeting, day, terms)
        in_the_way = any(map(before.overlaps, day.taken))
        if before.length and in_the_way and not _has_prep(meeting, day):
            severity = Severity.HIGH if meeting.vip else Severity.MEDIUM
            yield Violation(Need.PREP, severity, before, (meeting,))


def _follow_ups(day: ScannedDay, terms: ScanTerms) -> Iterator[Violation]:
    for meeting in day.meetings:
        has_actions = ACTION_ITEMS.search(meeting.description)
        word = "action items" if has_actions else next(iter(_DECISION_WORD.findall(meeting.title)), "")
        wanted = terms.follow_up and (word or (meeting.span.length >= LONG_MEETING and not is_social(meeting)))
        # Action items are often typed once the meeting is over.
        is_ahead = day.now < (meeting.span.end + LONG_MEETING if has_actions else meeting.span.end)
        if wanted and is_ahead and meeting.span.end <= day.whole.end and not _has_follow_up(meeting, day):
            after = Span.lasting(meeting.span.end, terms.follow_up)
            severity = Severity.MEDIUM if word else Severity.LOW
            yield Violation(Need.FOLLOW_UP, severity, after, (meeting,), word)


def _habits(day: ScannedDay) -> Iterator[Violation]:
    away = [event.span for event, _ in day.entries if event.all_day]
    kept = [block.span for block in day.blocks(EntryRole.PERSONAL, EntryRole.FOCUS)]
    for habit in day.policy.habits:
        window = habit.on(day.date, day.policy.zone_on(day.date))
        if not window or window.start < day.now or not window.without([*away, *day.unknown]):
            continue
        named = [event.span for event, _ in day.entries if is_named(event, habit.name)]
        covered = window.length - sum((piece.length for piece in window.without([*kept, *named])), timedelta())
        if max([covered, *(span.length for span in named)]) < HABIT_SHARE * window.length:
            in_the_way = tuple(meeting for meeting in day.meetings if meeting.span.overlaps(window))
            severity = Severity.MEDIUM if in_the_way else Severity.LOW
            yield Violation(Need.HABIT, severity, window, in_the_way, habit.name)


def _intrusions(day: ScannedDay) -> Iterator[Violation]:
    overlaps = [
        (meeting, window, lost)
        for window in day.focus_time()
        for meeting in day.meetings
        if (lost := meeting.span.intersection(window))
    ]
    several = len({meeting for meeting, _, _ in overlaps}) > 1
    for meeting, window, lost in overlaps:
        splits = window.start < lost.start and lost.end < window.end
        if lost.length > DEEP_INTRUSION or several or (meeting.external and meeting.vip):
            severity = Severity.HIGH
        else:
            severity = Severity.MEDIUM if splits or lost.length >= SLIGHT_INTRUSION else Severity.LOW
        if lost.end > day.now:
            yield Violation(Need.FOCUS, severity, lost, (meeting,), splits=splits, one_of_several=several)
