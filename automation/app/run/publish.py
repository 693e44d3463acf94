"""What every run leaves behind: its report and a line of history."""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from itertools import count
from zoneinfo import ZoneInfo

from automation.app.run.state import Run
from automation.app.run.survey import RunOptions
from automation.app.setup import Setup
from automation.disk import write_atomically
from automation.domain.errors import BlockedError, ProductError, UsageError
from automation.domain.memory import LastShown
from automation.domain.policy import Policy
from automation.domain.run_result import RunResult, SavedReport
from automation.store.history import last_good_run, record_run
from automation.store.jobs import load_jobs
from automation.store.owner_policy import voice_from
from automation.store.wording import load_templates
from automation.writing.invitation import as_ics
from automation.writing.report import report_markdown
from automation.writing.report.sections import agreed_event
from automation.writing.time_words import TimeWords


def publish(run: Run, result: RunResult) -> SavedReport:
    report = _save(run.options, result, run.writer.times)
    news = filter(result.is_news, result.records)
    with suppress(sqlite3.OperationalError):  # at worst, the next report shows these in full again
        run.memory.save(replace(one, shown=LastShown(result.fingerprint(one), report.path.name)) for one in news)
    return report


def publish_blocked(options: RunOptions, error: BlockedError) -> SavedReport:
    zone = _any_zone(options.setup)
    policy, now, voice = Policy(zone), options.setup.now(zone), voice_from(options.setup.settings, zone)
    return _save(options, RunResult(policy, now, options.calendar_name, error), TimeWords(policy, voice, now))


def _save(options: RunOptions, result: RunResult, times: TimeWords) -> SavedReport:
    home, now = options.setup.home, result.now
    event_folder = home.reports / "agreed"
    markdown = report_markdown(result, times, load_templates(home), event_folder)
    names = (f"{now:%Y-%m-%d-%H%M%S}{f'-{n}' if n > 1 else ''}.md" for n in count(1))
    path = next(path for name in names if not (path := home.reports / name).exists())
    earlier = last_good_run(home)
    is_first_today = not options.dry_run and (earlier is None or result.policy.local(earlier.at).date() != now.date())
    try:
        for event in filter(None, map(agreed_event, result.records)):
            if not (file := event_folder / f"{event.id}.ics").exists():
                write_atomically(file, as_ics(event, now))
        for name in (path.name, "latest.md", "today.md") if is_first_today else (path.name, "latest.md"):
            write_atomically(home.reports / name, f"{markdown}\n")
        if not options.dry_run:
            problem = str(result.blocker) if result.blocker else None
            record_run(home, now, result.status.value, drafts=len(result.created), report=path, problem=problem)
    except BlockedError as error:  # drafts may exist by now, which a blocked report would deny
        raise ProductError(error.problem, error.remedy) from error
    return SavedReport(result, markdown, path)


def _any_zone(setup: Setup) -> ZoneInfo:
    """For the time at the head of a blocked report. Under cron, the machine's zone is often not the owner's."""
    try:
        return setup.zone or load_jobs(setup.home).timezone or setup.zone_or_machines()
    except UsageError:
        return ZoneInfo("UTC")
