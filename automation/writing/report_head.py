"""The top of the report: what was read, and what matters most."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from automation.domain.memory import State
from automation.domain.policy import Policy
from automation.domain.run_result import DAYS_OF_MAIL, RunResult
from automation.domain.spans import merge
from automation.writing.plain import markdown_text as md
from automation.writing.time_words import WEEKDAYS, TimeWords, joined

SEND_AHEAD = timedelta(hours=1)


def counted(count: int, one: str, many: str = "") -> str:
    return f"1 {one}" if count == 1 else f"{count} {many or f'{one}s'}"


def mailbox_scope(result: RunResult) -> str:
    coverage, inbox = result.coverage, f"inbox, last {DAYS_OF_MAIL} days"
    if result.blocker:
        return f"{inbox}; not worked through"
    parts = [f"{coverage.opened} of {counted(coverage.listed, 'thread')} opened"]
    if coverage.known:
        parts.append(f"{coverage.known} known and unchanged")
    if coverage.unopened:
        parts.append(f"{coverage.unopened} not opened ({coverage.likely_unopened or 'none'} with scheduling words)")
    return f"{inbox}; {', '.join(parts)}"


def calendar_scope(result: RunResult, name: str, policy: Policy, times: TimeWords) -> str:
    if not (read := merge(result.busy.read)):
        return f"{name}; not read"
    ends = (read[0].start, read[-1].end - timedelta(seconds=1))
    days = " to ".join(dict.fromkeys(times.day(times.local(end).date(), short=True) for end in ends))
    return f"{name}{'' if result.busy.has_events else ' (free/busy only)'}, {days}; {_working_hours(policy)}"


def summary(result: RunResult, policy: Policy, now: datetime, times: TimeWords) -> str:
    if result.blocker:
        return "The run is blocked and nothing was drafted. The step that clears it is under Blockers."
    return " ".join([*_urgent(result, policy, now, times), _tally(result)])


def _urgent(result: RunResult, policy: Policy, now: datetime, times: TimeWords) -> Iterator[str]:
    entries = [row.entry for row in result.rows]
    for entry in entries:
        if entry.stale:
            yield f"**Do not send** the draft to {md(entry.who)}: {entry.stale}."
    for entry in entries:
        if entry.agreed and result.is_double_booked(entry):
            yield f"**Double booking:** {times.short(entry.agreed)} is agreed with {md(entry.who)}, and now taken."
    today = policy.whole_day(times.today)
    for entry in entries:
        if slots := [slot for slot in (entry.wording.slots if entry.wording else ()) if today.overlaps(slot)]:
            latest = times.local(min(slots).start - SEND_AHEAD)
            by = f"by {times.clock(latest)}" if latest > now else "now"
            what = "new wording" if entry.stale else "reply"
            yield f"Send the {what} to {md(entry.who)} {by}: it names a time today."
    if missed := [md(entry.who) for entry in entries if entry.wording and entry.wording.missed]:
        yield f"{joined(missed)} asked for a time that has passed."


def _tally(result: RunResult) -> str:
    drafts = Counter(row.draft for row in result.rows)
    counts = [
        (drafts["created"], "new draft is waiting", "new drafts are waiting"),
        (drafts["waiting"], "earlier draft is still waiting", "earlier drafts are still waiting"),
        (drafts["markdown-only"], "reply is below, to paste", "replies are below, to paste"),
        (drafts["failed"], "draft failed", "drafts failed"),
        (drafts["deferred"], "request is deferred", "requests are deferred"),
        (len(result.failures), "item could not be read", "items could not be read"),
        (
            sum(row.entry.state is State.MENTIONED for row in result.rows),
            "mail is yours to answer",
            "mails are yours to answer",
        ),
        (
            sum(bool(row.entry.agreed) for row in result.rows),
            "agreed time is not on your calendar",
            "agreed times are not on your calendar",
        ),
    ]
    parts = [counted(*count) for count in counts if count[0]]
    return f"{joined(parts)}." if parts else "No other request is open." if drafts["stale"] else "No request is open."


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
