"""Meetings that follow each other without a pause."""

from collections.abc import Iterable
from datetime import date, timedelta

from automation.domain.calendar import BusyTime
from automation.domain.policy import Policy
from automation.domain.spans import Span
from automation.planning.protection.roles import EntryRole, role_of

NO_PAUSE = timedelta(minutes=5)  # a gap of this much or less leaves no time to stand up


def has_back_to_backs(busy: BusyTime, policy: Policy, day: date) -> bool:
    """Free/busy merges neighbours, so without events this sees only meetings with a few minutes between them."""
    meetings = [
        entry.span for entry in busy.during(policy.whole_day(day)) if role_of(entry, policy) is EntryRole.MEETING
    ]
    return longest_run(meetings) > 1


def longest_run(spans: Iterable[Span]) -> int:
    """The most meetings that can be sat through one after another. Two at once count as one."""
    runs: list[tuple[Span, int]] = []  # those that may still go on: the last meeting, and the count
    longest = 0
    for span in sorted(spans):
        runs = [(last, count) for last, count in runs if span.start - last.end <= NO_PAUSE]
        runs.append((span, 1 + max((count for last, count in runs if last.end <= span.start), default=0)))
        longest = max(longest, runs[-1][1])
    return longest
