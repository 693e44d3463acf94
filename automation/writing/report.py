"""The morning report. Every value that its template gets is markdown already."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from automation.domain.memory import Entry, State
from automation.domain.policy import Policy, Voice
from automation.domain.run_result import Row, RunResult
from automation.writing.plain import markdown_text as md
from automation.writing.report_head import calendar_scope, mailbox_scope, summary
from automation.writing.report_sections import further_sections, heading, quotation, subject_of
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords, zone_name


@dataclass(frozen=True)
class Report:
    result: RunResult
    policy: Policy
    voice: Voice
    now: datetime
    calendar_name: str
    event_files: Mapping[str, str]  # thread id to the .ics file of its agreed time

    @property
    def times(self) -> TimeWords:
        return TimeWords(self.policy, self.voice, self.now)

    def markdown(self, templates: Templates) -> str:
        result, now = self.result, self.times.local(self.now)
        rows = [row for row in result.rows if row.draft and (row.draft != "discarded" or self.is_news(row.entry))]
        rows.sort(key=lambda row: row.entry.wording is None)
        return templates.render(
            "report.md.j2",
            run_time=f"{self.times.day(now.date(), year=True)}, {self.times.clock(now)} {zone_name(now)}",
            mailbox_scope=mailbox_scope(result),
            calendar_scope=calendar_scope(result, md(self.calendar_name), self.policy, self.times),
            write_mode=md(result.write_mode),
            status=result.status.value,
            summary=summary(result, self.policy, self.now, self.times),
            rows=[_table_row(row) for row in rows],
            replies=[self._reply(row) for row in rows if row.entry.wording and not row.entry.stale],
            clarifications=list(self._clarifications()),
            blockers=list(self._blockers()),
            sections=further_sections(result, self.policy, self.now, self.times, self.is_news, self.event_files),
        )

    def fingerprint(self, entry: Entry) -> str:
        """Changes with the day, and with anything that the owner should look at again."""
        facts = (entry.state, entry.stale, entry.note, entry.agreed, entry.wording and entry.wording.text)
        digest = sha256(repr((facts, self.result.is_double_booked(entry))).encode()).hexdigest()[:8]
        return f"{self.times.today} {digest}"

    def is_news(self, entry: Entry) -> bool:
        return entry.shown != self.fingerprint(entry)

    @property
    def needs_owner(self) -> bool:
        """Whether it cannot wait until the owner next reads a report."""
        news = [row.entry for row in self.result.rows if self.is_news(row.entry)]
        today = self.policy.whole_day(self.times.today)
        names_today = any(today.covers(slot) for entry in news if entry.wording for slot in entry.wording.slots)
        gone_wrong = any(entry.stale or self.result.is_double_booked(entry) for entry in news)
        return bool(self.result.blocker) or self.result.has_failures or names_today or gone_wrong

    def _reply(self, row: Row) -> dict[str, str]:
        entry, reply = row.entry, row.entry.wording
        is_link = row.location.startswith("https://")
        destination = f"[open in Gmail]({row.location})" if is_link else md(row.location) or "markdown only"
        shown = {"subject": subject_of(entry), "destination": destination}
        if reply is None or not self.is_news(entry):
            return shown | {"text": "", "notes": f"Unchanged since {md(entry.shown_in)}."}
        by_model = "This rests on the model's reading: check it against the mail." if reply.by_model else ""
        notes = " ".join(filter(None, [quotation(entry), md(reply.explanation), by_model]))
        return shown | {"text": reply.text, "notes": notes}

    def _clarifications(self) -> Iterator[str]:
        for entry in (row.entry for row in self.result.rows):
            if entry.wording and entry.wording.question:
                yield f"{heading(entry)}: {md(entry.wording.question)} The reply asks."

    def _blockers(self) -> Iterator[str]:
        result, coverage = self.result, self.result.coverage
        yield from (_with_commands(text) for text in (result.blocker, *result.gaps) if text)
        for failure in result.failures:
            yield f"{md(failure.item)}: {_with_commands(failure.reason.rstrip('.'))}. The next run tries again."
        for entry in (row.entry for row in result.rows if row.entry.state is State.FAILED):
            yield f"{heading(entry)}: no draft is confirmed, as {_with_commands(entry.note.rstrip('.'))}. Run again."
        if waiting := sum(row.entry.state is State.DEFERRED or row.entry.awaits_rewording for row in result.rows):
            yield f"Requests deferred: {waiting}. The next `meeting-drafts run` takes them up."
        if coverage.likely_unopened:
            yield f"Likely threads not opened: {coverage.likely_unopened}. The next `meeting-drafts run` opens them."
        if coverage.cut_short:
            yield f"Only the newest {coverage.listed} threads were listed. Archive some, or read the rest yourself."


def _table_row(row: Row) -> dict[str, str]:
    entry, reply = row.entry, row.entry.wording
    return {
        "thread": f"{md(entry.who)}: {subject_of(entry)}",
        "request": entry.kind.value,
        "requested": md(entry.requested) or "-",
        "outcome": reply.outcome.value if reply else "-",
        "rationale": md(entry.stale or (reply.rationale if reply else entry.note)),
        "draft": row.draft or "",
    }


def _with_commands(text: str) -> str:
    """Our own commands stay code; all else is text."""
    parts = text.split("`")
    ours = [n % 2 and n + 1 < len(parts) and part.startswith("meeting-drafts ") for n, part in enumerate(parts)]
    if not any(ours):
        return md(text)
    return "".join(f"`{part}`" if code else md(f"({part})")[1:-1] for part, code in zip(parts, ours, strict=True))
