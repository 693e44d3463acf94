"""Run a job that is due, log it, and say when to try again."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from automation.app.notifier import notify
from automation.disk import write_atomically
from automation.domain.errors import JOB_VARIABLE, RETRY_VARIABLE, TRY_AGAIN, ProductError
from automation.store import history
from automation.store.history import RunRecord, last_run_of
from automation.store.home import Home
from automation.store.jobs import REMIND, ScheduledJob, editing_jobs, task_words
from automation.store.settings import load_settings
from automation.writing.plain import one_line

JOB_SECONDS = 15 * 60
RETRY_MINUTES = (1, 2, 4, 8, 15, 30, 60, 120)


@dataclass(frozen=True)
class JobRun:
    id: str
    exit_code: int
    output: str
    errors: str


def run_job(home: Home, id: str, job: ScheduledJob, now: datetime, flags: Sequence[str]) -> JobRun:
    """`flags` are added to its task."""
    now = now.astimezone(job.timezone)
    run = _remind(home, id, job, now) if job.task == REMIND else _run_task(home, id, job, now, flags)
    may_pass = run.exit_code == TRY_AGAIN
    wait = timedelta(minutes=RETRY_MINUTES[min(job.failures, len(RETRY_MINUTES) - 1)])
    with editing_jobs(home) as stored:
        if kept := stored.jobs.get(id):
            kept.failures, kept.retry_at = (job.failures + 1, now.astimezone(UTC) + wait) if may_pass else (0, None)
            if may_pass and kept.due:
                again = f"meeting-drafts: {id} is tried again at {kept.due:%H:%M}.\n"
                return replace(run, exit_code=1, errors=run.errors + again)
            if not kept.cron:
                del stored.jobs[id]
    return replace(run, exit_code=1) if may_pass else run


def _remind(home: Home, id: str, job: ScheduledJob, now: datetime) -> JobRun:
    """A notifier is given a file, and many show only its name. So the name holds the text too."""
    text = one_line(job.text or "")
    name = " ".join(re.findall(r"\w+", text))[:60]
    path = home.reports / "reminders" / f"{now:%Y-%m-%d-%H%M} {name}.txt"
    try:
        write_atomically(path, f"Reminder: {text}\n")
        problem = notify(command, path) if (command := load_settings(home.config).after_run) else ""
    except ProductError as error:  # the reminder is still printed
        problem = str(error)
    record = RunRecord(at=now, task=REMIND, status="done", report=str(path), problem=problem or None, job=id, text=text)
    history.append(home, record)
    return JobRun(id, 0, f"Reminder: {text}\n", problem and f"meeting-drafts: {problem}\n")


def _run_task(home: Home, id: str, job: ScheduledJob, now: datetime, flags: Sequence[str]) -> JobRun:
    """In a process of its own, so that one job's crash spares the next."""
    words = task_words(job.task)
    variables = {"MEETING_DRAFTS_HOME": str(home.root), JOB_VARIABLE: id, RETRY_VARIABLE: "1" if job.failures else ""}
    recorded_before = last_run_of(home, id)
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "automation", *words, *flags],
            env={**os.environ, **variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=JOB_SECONDS,
        )
        run = JobRun(id, done.returncode, done.stdout, done.stderr)
    except subprocess.TimeoutExpired:
        run = JobRun(id, TRY_AGAIN, "", f"meeting-drafts: {id} was stopped after {JOB_SECONDS // 60} minutes.\n")
    if last_run_of(home, id) == recorded_before:
        last_words = run.errors.strip().rpartition("\n")[2].removeprefix("meeting-drafts: ")
        status, problem = ("failed", last_words or f"exit code {run.exit_code}") if run.exit_code else ("done", None)
        history.append(home, RunRecord(at=now, task=words[0], status=status, problem=problem, job=id))
    return run
