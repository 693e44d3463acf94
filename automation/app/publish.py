"""What every run leaves behind: its report, a line of history, and a call to the owner's notifier."""

import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path

from automation.disk import write_atomically
from automation.domain.memory import Entry
from automation.domain.policy import Policy, Voice
from automation.domain.run_result import RunResult
from automation.store.history import last_good_run, record_run
from automation.store.home import Home
from automation.writing.invitation import as_ics
from automation.writing.report import Report
from automation.writing.report_sections import agreed_event
from automation.writing.templates import Templates

NOTIFIER_SECONDS = 60


@dataclass(frozen=True)
class Published:
    report: Report
    markdown: str
    path: Path

    def entries_shown(self) -> list[Entry]:
        news = [row.entry for row in self.report.result.rows if self.report.is_news(row.entry)]
        return [replace(entry, shown=self.report.fingerprint(entry), shown_in=self.path.name) for entry in news]


def publish(
    result: RunResult,
    home: Home,
    templates: Templates,
    policy: Policy,
    voice: Voice,
    now: datetime,
    calendar_name: str,
    *,
    dry_run: bool,
) -> Published:
    report = Report(result, policy, voice, now, calendar_name, _write_agreed_events(result, home, now))
    markdown, now = report.markdown(templates), policy.local(now)
    names = (f"{now:%Y-%m-%d-%H%M%S}{f'-{n}' if n > 1 else ''}.md" for n in count(1))
    path = next(path for name in names if not (path := home.reports / name).exists())
    earlier = last_good_run(home)
    is_first_today = not dry_run and (earlier is None or policy.local(earlier.at).date() != now.date())
    for copy in (path, home.reports / "latest.md", *([home.reports / "today.md"] * is_first_today)):
        write_atomically(copy, f"{markdown}\n")
    if not dry_run:
        created = sum(row.created for row in result.rows)
        record_run(home, now, result.status.value, drafts=created, report=path, problem=result.blocker or None)
    return Published(report, markdown, path)


def notify(command: Sequence[str], report: Path) -> str:
    """Run `after_run`, and return what went wrong with it, if anything."""
    words = [str(Path(command[0]).expanduser()) if command[0].startswith("~") else command[0], *command[1:]]
    try:
        subprocess.run(
            [*words, str(report)], stdin=subprocess.DEVNULL, capture_output=True, timeout=NOTIFIER_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        return f"The after_run command failed: {error}. Correct it in config.toml."
    return ""


def _write_agreed_events(result: RunResult, home: Home, now: datetime) -> dict[str, str]:
    files = {}
    for row in result.rows:
        if event := agreed_event(row.entry):
            files[row.entry.thread_id] = str(path := home.reports / "agreed" / f"{event.id}.ics")
            if not path.exists():
                write_atomically(path, as_ics(event, now))
    return files
