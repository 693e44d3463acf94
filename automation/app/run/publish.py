"""What every run leaves behind: its report and a line of history."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path

from automation.app.run.desk import Desk
from automation.app.run.survey import RunJob
from automation.disk import write_atomically
from automation.domain.errors import BlockedError, ProductError
from automation.domain.memory import Shown
from automation.domain.policy import Policy
from automation.domain.run_result import RunResult
from automation.store.history import last_good_run, record_run
from automation.store.home import Home
from automation.store.owner_policy import voice_from
from automation.store.wording import load_templates
from automation.writing.invitation import as_ics
from automation.writing.reply import ReplyWriter
from automation.writing.report import Report
from automation.writing.report_sections import agreed_event


@dataclass(frozen=True)
class Published:
    report: Report
    markdown: str
    path: Path


def publish(job: RunJob, result: RunResult, writer: ReplyWriter) -> Published:
    home, policy, now = job.home, writer.policy, writer.policy.local(writer.now)
    try:
        report = Report(result, policy, writer.times, now, job.calendar_name, _write_agreed_events(result, home, now))
        markdown = report.markdown(writer.templates)
        names = (f"{now:%Y-%m-%d-%H%M%S}{f'-{n}' if n > 1 else ''}.md" for n in count(1))
        path = next(path for name in names if not (path := home.reports / name).exists())
        earlier = last_good_run(home)
        is_first_today = not job.dry_run and (earlier is None or policy.local(earlier.at).date() != now.date())
        for name in (path.name, "latest.md", "today.md") if is_first_today else (path.name, "latest.md"):
            write_atomically(home.reports / name, f"{markdown}\n")
        if not job.dry_run:
            created = sum(row.created for row in result.rows)
            record_run(home, now, result.status.value, drafts=created, report=path, problem=result.blocker or None)
    except BlockedError as error:  # drafts may exist by now, which a blocked report would deny
        raise ProductError(error.problem, error.remedy) from error
    return Published(report, markdown, path)


def publish_blocked(job: RunJob, error: BlockedError, policy: Policy, now: datetime) -> Published:
    writer = ReplyWriter(load_templates(job.home), policy, voice_from(job.settings, policy.zone), now)
    return publish(job, RunResult(blocker=str(error)), writer)


def remember_shown(desk: Desk, published: Published) -> None:
    report = published.report
    news = (row for row in report.result.rows if report.is_news(row))
    with suppress(sqlite3.OperationalError):  # at worst, the next report shows these in full again
        desk.memory.save(replace(row.record, shown=Shown(report.fingerprint(row), published.path.name)) for row in news)


def _write_agreed_events(result: RunResult, home: Home, now: datetime) -> dict[str, str]:
    files = {}
    for row in result.rows:
        if event := agreed_event(row.record):
            files[row.record.thread_id] = str(path := home.reports / "agreed" / f"{event.id}.ics")
            if not path.exists():
                write_atomically(path, as_ics(event, now))
    return files
