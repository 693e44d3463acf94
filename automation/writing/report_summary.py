"""The summary: one line for each thing to do, the most urgent first, and no thread in two lines."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from automation.domain.conversation import Agreement
from automation.domain.memory import State, ThreadRecord
from automation.domain.run_result import Row, RunResult
from automation.writing.plain import markdown_text as md
from automation.writing.report_words import counted, rationale_of
from automation.writing.time_words import TimeWords, joined

SEND_AHEAD = timedelta(hours=1)
NAMED = 5  # people in a line


def summary(result: RunResult, now: datetime, times: TimeWords) -> str:
    if result.blocker:
        return "The run is blocked and nothing was drafted. The step that clears it is under Blockers."
    rows = sorted(result.rows, key=lambda row: not row.record.stale)
    urgent = {row.record.thread_id: line for row in rows if (line := _urgent(row.record, now, times))}
    rest = [row for row in result.rows if row.record.thread_id not in urgent]
    lines = [*_double_bookings(result, times), *urgent.values(), *_unread(result, times), *_routine(rest, result)]
    return "\n".join(f"- {line}" for line in lines) or "No request is open."


def _double_bookings(result: RunResult, times: TimeWords) -> Iterator[str]:
    for record in (row.record for row in result.rows if result.is_double_booked(row.record)):
        assert record.table.agreed
        start = f"**Double booking:** {times.short(record.table.agreed)} is agreed with"
        if pairs := [pair for pair in result.agreed_twice if record in pair]:
            yield from (f"{start} both {_names(pair)}. Move one of them." for pair in pairs if pair[0] is record)
        else:
            yield f"{start} {_names([record])}, and now taken. Move one of the two."


def _urgent(record: ThreadRecord, now: datetime, times: TimeWords) -> str:
    who, wording = md(record.gist.who), record.wording
    today = [slot.start for slot in (wording.slots if wording else ()) if times.local(slot.start).date() == times.today]
    latest = times.local(min(today, default=now) - SEND_AHEAD)
    by = f" {f'by {times.clock(latest)}' if latest > now else 'now'}: it names a time today" if today else ""
    if record.stale:
        remedy = f"Paste the new wording over it{by}" if wording else "Delete or rewrite it"
        return f"**Do not send** the draft to {who}: {rationale_of(record)}. {remedy}."
    add = " Add a line first, for what else they ask." if record.gist.also_asks else ""
    if today:
        return f"**Send** the reply to {who}{by}.{add}"
    return (
        f"**Send** the reply to {who} soon: the time that they asked for has passed.{add}"
        if wording and wording.missed
        else ""
    )


def _unread(result: RunResult, times: TimeWords) -> Iterator[str]:
    if gap := result.coverage.gap:
        first, last = (times.day(times.local(end).date(), short=True) for end in (gap.start, gap.end))
        days = first if first == last else f"{first} to {last}"
        yield f"**Look through** your mail of {days}: no run has read it, as there was none for over 7 days."
    if result.failures:
        yield f"**Check** {counted(len(result.failures), 'item')} that could not be read, under Blockers."


def _routine(rows: list[Row], result: RunResult) -> Iterator[str]:
    def records(*states: State) -> list[ThreadRecord]:
        return [row.record for row in rows if row.record.state in states]

    drafts, closed = records(State.WAITING), records(State.CLOSED)
    agreed = [one for one in closed if one.table.agreed and not result.is_double_booked(one)]
    for line, some in (
        ("**Ready to send:** the draft{s} to {names}.", [one for one in drafts if not one.gist.also_asks]),
        (
            "**Add a line** to the draft{s} to {names}, for what else they ask.",
            [one for one in drafts if one.gist.also_asks],
        ),
        ("**Paste** the wording below to answer {names}.", records(State.MARKDOWN_ONLY, State.FAILED)),
        ("**Answer** {names} yourself.", records(State.MENTIONED)),
        ("**Run again** for the deferred request{s} of {names}.", records(State.DEFERRED)),
        (
            "**Put on your calendar** the time{s} agreed with {names}.",
            [one for one in agreed if one.table.agreement is Agreement.SAID],
        ),
        ("**Follow up** with {names}: your offer has had no answer.", [one for one in closed if one.follow_up]),
    ):
        if some:
            yield line.format(names=_names(some), s="s" * (len(some) > 1))


def _names(records: Iterable[ThreadRecord]) -> str:
    names = list(dict.fromkeys(md(record.gist.who) for record in records))
    return joined(names if len(names) <= NAMED + 1 else [*names[:NAMED], f"{len(names) - NAMED} more"])
