"""The morning report. Every value that its template gets is markdown already."""

from collections.abc import Iterator
from pathlib import Path

from automation.domain.memory import State, ThreadRecord
from automation.domain.run_result import RunResult
from automation.writing.plain import markdown_text as md
from automation.writing.report.head import calendar_scope, mailbox_scope
from automation.writing.report.sections import FurtherSections
from automation.writing.report.summary import Summary
from automation.writing.report.words import (
    day_of,
    gmail_link,
    heading,
    notes_on,
    rationale_of,
    sender_of,
    subject_of,
    why_no_draft,
)
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords, zone_name


def report_markdown(result: RunResult, times: TimeWords, templates: Templates, event_folder: Path) -> str:
    """`event_folder` holds an .ics file for each agreed time."""
    requests = [one for one in result.records if result.draft_status(one)]
    requests = [one for one in requests if one.state is not State.DISCARDED or result.is_news(one)]
    requests.sort(key=lambda record: record.wording is None)
    return templates.render(
        "report.md.j2",
        run_time=f"{times.day(result.now.date(), year=True)}, {times.clock(result.now)} {zone_name(result.now)}",
        mailbox_scope=mailbox_scope(result),
        calendar_scope=calendar_scope(result, times),
        write_mode=md(result.write_mode),
        status=result.status.value,
        summary=Summary(result, times).markdown(),
        rows=[_table_row(result, record) for record in requests],
        replies=[_reply(result, record) for record in requests if record.wording and not record.stale],
        clarifications=[
            f"{heading(record)}: {md(record.wording.question)}"
            for record in result.records
            if record.wording and record.wording.question
        ],
        blockers=list(_blockers(result, times)),
        sections=FurtherSections(result, times, event_folder).by_title(),
    )


def _table_row(result: RunResult, record: ThreadRecord) -> dict[str, str]:
    return {
        "thread": f"{sender_of(record)}: {subject_of(record)}",
        "request": record.gist.kind.value,
        "requested": md(record.gist.requested) or "-",
        "outcome": record.wording.outcome.value if record.wording else "-",
        "rationale": md(rationale_of(record)),
        "draft": result.draft_status(record) or "",
    }


def _reply(result: RunResult, record: ThreadRecord) -> dict[str, str]:
    location = result.locations.get(record.thread_id, "")
    shown = {"subject": subject_of(record), "destination": gmail_link(location) or md(location) or "markdown only"}
    if record.wording and result.is_news(record):
        return shown | {"text": record.wording.text, "notes": notes_on(record)}
    return shown | {"text": "", "notes": f"Unchanged since {md(record.shown.report)}."}


def _blockers(result: RunResult, times: TimeWords) -> Iterator[str]:
    coverage = result.coverage
    yield from (_with_commands(str(problem)) for problem in (result.blocker, *result.gaps) if problem)
    for failure in result.failures:
        yield f"{md(failure.item)}: {_with_commands(failure.reason.rstrip('.'))}. The next run tries again."
    for record in result.in_state(State.FAILED):
        why = _with_commands(why_no_draft(record).rstrip("."))
        yield f"{heading(record)}: no draft is confirmed, as {why}. Run again."
    if coverage.gap:
        day = day_of(coverage.gap.start, times)
        yield f"A gap: the last run was on {day}, over 7 days ago. `meeting-drafts doctor` checks the schedule."
    if deferred := result.in_state(State.DEFERRED):
        yield f"Requests deferred: {len(deferred)}. The next `meeting-drafts run` takes them up."
    if coverage.likely_unopened:
        yield f"Likely threads not opened: {coverage.likely_unopened}. The next `meeting-drafts run` opens them."
    if coverage.cut_short:
        yield f"Only the newest {coverage.listed} threads were listed. Archive some, or read the rest yourself."


def _with_commands(text: str) -> str:
    """Our own commands stay code; all else is text."""
    parts = text.split("`")
    ours = [n % 2 and n + 1 < len(parts) and part.startswith("meeting-drafts ") for n, part in enumerate(parts)]
    if not any(ours):
        return md(text)
    return "".join(f"`{part}`" if code else md(f"({part})")[1:-1] for part, code in zip(parts, ours, strict=True))
