"""The way from nothing to a scheduled job. What the home folder holds tells how far the owner has come."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import click

from automation.cli.options import Options
from automation.cli.output import say
from automation.domain.errors import UsageError
from automation.store.home import Home
from automation.store.jobs import load_jobs

_SCHEDULER = {"darwin": "launchd", "win32": "windows"}.get(sys.platform, "cron")
START_THE_JOBS = "unless you have done so, make your system start the jobs", f"schedule print {_SCHEDULER}"


def say_next_step(options: Options, step: tuple[str, str] | None = None) -> None:
    """A step is what it is for, and its command. Once a job has run, nothing is said."""
    if options.quiet or options.as_json or not (step := step or _next_step(options.home)):
        return
    # After `make demo`, the program is in the checkout's .venv and not on the PATH.
    program = "meeting-drafts" if shutil.which("meeting-drafts") else Path(sys.executable).with_name("meeting-drafts")
    needs_home = options.home_path and options.home_path != Path(os.environ.get("MEETING_DRAFTS_HOME", ""))
    home = f" --home {shlex.quote(str(options.home.root))}" if needs_home else ""
    say(f"Next, {step[0]}:")
    click.echo(f"  {shlex.quote(str(program))} {step[1]}{home}", err=True)


def _next_step(home: Home) -> tuple[str, str] | None:
    if not home.token.exists():
        return ("connect your Google account", "login") if home.config.exists() else ("set it up for yourself", "init")
    try:
        jobs = load_jobs(home).jobs.values()
    except UsageError:  # `doctor` and `schedule` name that fault
        return None
    has_run = any(report.stat().st_mtime >= home.token.stat().st_mtime for report in home.reports.glob("*.md"))
    if not jobs and not has_run:
        return "see what it would do with your mail, with no draft written", "run --dry-run"
    if not jobs:
        return "have it run by itself", 'schedule add "weekdays at 7:30"'
    if not any(job.last_run for job in jobs):
        return START_THE_JOBS
    return None
