"""The lines under the report's title, which say what was read."""

from collections import defaultdict
from datetime import timedelta

from automation.domain.policy import Policy
from automation.domain.run_result import DAYS_OF_MAIL, RunResult
from automation.domain.spans import merge
from automation.writing.plain import markdown_text as md
from automation.writing.report.words import day_of
from automation.writing.time_words import WEEKDAYS, TimeWords, counted, joined


def mailbox_scope(result: RunResult) -> str:
    coverage, inbox = result.coverage, f"inbox, last {DAYS_OF_MAIL} days"
    if result.blocker:
        return f"{inbox}; not worked through"
    parts = [f"{coverage.opened} of {counted(coverage.listed, 'thread')} opened"]
    if known := coverage.listed - coverage.opened - coverage.unopened:
        parts.append(f"{known} known and unchanged")
    if coverage.unopened:
        parts.append(f"{coverage.unopened} not opened ({coverage.likely_unopened or 'none'} with scheduling words)")
    if coverage.followed:
        parts.append(f"{coverage.followed} followed elsewhere")
    return f"{inbox}; {', '.join(parts)}"


def calendar_scope(result: RunResult, times: TimeWords) -> str:
    name = md(", ".join([result.calendar_name, *result.busy.further_calendars]))
    if not (read := merge(result.busy.read)):
        return f"{name}; not read"
    ends = (read[0].start, read[-1].end - timedelta(seconds=1))
    days = " to ".join(dict.fromkeys(day_of(end, times) for end in ends))
    return f"{name}{'' if result.busy.has_events else ' (free/busy only)'}, {days}; {_working_hours(result.policy)}"


def _working_hours(policy: Policy) -> str:
    days_by_hours = defaultdict(list)
    for day in range(len(WEEKDAYS)):
        if windows := sorted((one.start, one.end) for one in policy.hours if day in one.weekdays):
            days_by_hours[" and ".join(f"{start:%H:%M}-{end:%H:%M}" for start, end in windows)].append(day)
    return "; ".join(f"{_weekdays(days)}, {hours}" for hours, days in days_by_hours.items())


def _weekdays(days: list[int]) -> str:
    if len(days) > 2 and days[-1] - days[0] == len(days) - 1:
        return f"{WEEKDAYS[days[0]]} to {WEEKDAYS[days[-1]]}"
    return joined([WEEKDAYS[day] for day in days])
