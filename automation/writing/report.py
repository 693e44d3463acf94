"""The morning report. Every value that its template gets is markdown already."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from automation.domain.memory import State
from automation.domain.policy import Policy
from automation.domain.run_result import RunResult, ThreadRow
from automation.writing.plain import markdown_text as md
from automation.writing.report_head import calendar_scope, mailbox_scope
from automation.writing.report_sections import further_sections, notes_on
from automation.writing.report_summary import Summary
from automation.writing.report_words import gmail_link, heading, rationale_of, subject_of, why_no_draft
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords, zone_name


@dataclass(frozen=True)
class Report:
    result: RunResult
    policy: Policy
    times: TimeWords
    now: datetime  # on the owner's clock
    calendar_name: str
    event_files: Mapping[str, str]  # thread id to the .ics file of its agreed time

    def markdown(self, templates: Templates) -> str:
        result, times, now = self.result, self.times, self.now
        rows = [
            row for row in result.rows if row.draft and (row.record.state is not State.DISCARDED or self.is_news(row))
        ]
        rows.sort(key=lambda row: row.record.wording is None)
        return templates.render(
            "report.md.j2",
            run_time=f"{times.day(now.date(), year=True)}, {times.clock(now)} {zone_name(now)}",
            mailbox_scope=mailbox_scope(result),
            calendar_scope=calendar_scope(result, self.calendar_name, self.policy, times),
            write_mode=md(result.write_mode),
            status=result.status.value,
            summary=Summary(result, now, times).markdown(),
            rows=[_table_row(row) for row in rows],
            replies=[self._reply(row) for row in rows if row.record.wording and not row.record.stale],
            clarifications=list(self._clarifications()),
            blockers=list(self._blockers()),
            sections=further_sections(result, now, times, self.is_news, self.event_files),
        )

    def fingerprint(self, row: ThreadRow) -> str:
        """Changes with the day, and with anything that the owner should look at again."""
        record, gist = row.record, row.record.gist
        facts = (record.state, record.stale, gist.words, gist.also_asks, gist.later_mail, record.table.agreed)
        texts = [reply.text for reply in (record.wording, record.follow_up) if reply]
        digest = sha256(repr((facts, texts, self.result.is_double_booked(record))).encode())
        return f"{self.times.today} {digest.hexdigest()[:8]}"

    def is_news(self, row: ThreadRow) -> bool:
        return row.record.shown.fingerprint != self.fingerprint(row)

    @property
    def needs_owner(self) -> bool:
        """Whether it cannot wait until the owner next reads a report."""
        result, today = self.result, self.policy.whole_day(self.times.today)
        news = [row.record for row in result.rows if self.is_news(row)]
        names_today = any(today.covers(slot) for record in news if record.wording for slot in record.wording.slots)
        gone_wrong = any(record.stale or result.is_double_booked(record) for record in news)
        is_lasting = result.blocker or result.coverage.gap or result.agreed_twice
        return bool(is_lasting) or result.has_failures or names_today or gone_wrong

    def _reply(self, row: ThreadRow) -> dict[str, str]:
        record, destination = row.record, gmail_link(row.location) or md(row.location) or "markdown only"
        shown = {"subject": subject_of(record), "destination": destination}
        if record.wording is None or not self.is_news(row):
            return shown | {"text": "", "notes": f"Unchanged since {md(record.shown.report)}."}
        return shown | {"text": record.wording.text, "notes": notes_on(record)}

    def _clarifications(self) -> Iterator[str]:
        for record in (row.record for row in self.result.rows):
            if record.wording and record.wording.question:
                yield f"{heading(record)}: {md(record.wording.question)} The reply asks."

    def _blockers(self) -> Iterator[str]:
        result, coverage = self.result, self.result.coverage
        yield from (_with_commands(text) for text in (result.blocker, *result.gaps) if text)
        for failure in result.failures:
            yield f"{md(failure.item)}: {_with_commands(failure.reason.rstrip('.'))}. The next run tries again."
        for record in (row.record for row in result.rows_in(State.FAILED)):
            why = _with_commands(why_no_draft(record).rstrip("."))
            yield f"{heading(record)}: no draft is confirmed, as {why}. Run again."
        if coverage.gap:
            day = self.times.day(self.times.local(coverage.gap.start).date(), short=True)
            yield f"A gap: the last run was on {day}, over 7 days ago. `meeting-drafts doctor` checks the schedule."
        if deferred := result.rows_in(State.DEFERRED):
            yield f"Requests deferred: {len(deferred)}. The next `meeting-drafts run` takes them up."
        if coverage.likely_unopened:
            yield f"Likely threads not opened: {coverage.likely_unopened}. The next `meeting-drafts run` opens them."
        if coverage.cut_short:
            yield f"Only the newest {coverage.listed} threads were listed. Archive some, or read the rest yourself."


def _table_row(row: ThreadRow) -> dict[str, str]:
    record, reply = row.record, row.record.wording
    return {
        "thread": f"{md(record.gist.who)}: {subject_of(record)}",
        "request": record.gist.kind.value,
        "requested": md(record.gist.requested) or "-",
        "outcome": reply.outcome.value if reply else "-",
        "rationale": md(rationale_of(record)),
        "draft": row.draft or "",
    }


def _with_commands(text: str) -> str:
    """Our own commands stay code; all else is text."""
    parts = text.split("`")
    ours = [n % 2 and n + 1 < len(parts) and part.startswith("meeting-drafts ") for n, part in enumerate(parts)]
    if not any(ours):
        return md(text)
    return "".join(f"`{part}`" if code else md(f"({part})")[1:-1] for part, code in zip(parts, ours, strict=True))
