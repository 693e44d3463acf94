"""Add and remove jobs, and run those that are due."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from automation.app.schedule_words import When
from automation.domain.errors import UsageError
from automation.store import history
from automation.store.home import Home
from automation.store.jobs import Job, editing_jobs

JOB_SECONDS = 15 * 60
_CLOCK_WAS_WRONG = timedelta(days=1)


@dataclass(frozen=True)
class JobRun:
    id: str
    exit_code: int
    output: str
    errors: str


def add_job(
    home: Home, name: str | None, when: When, task: str, requires: Sequence[str], zone: ZoneInfo, now: datetime
) -> tuple[str, Job]:
    """Adding the same job again changes nothing, so a set-up script can be rerun."""
    if name is not None and not re.fullmatch(r"\w[\w .-]{0,63}", name):
        raise UsageError(f"{name!r} cannot name a job.", "Use letters, digits and hyphens, such as morning-run.")
    job = Job(cron=when.cron, task=task, requires=tuple(requires), created=now, timezone=zone)
    with editing_jobs(home) as stored:
        stored.timezone, stored.morning = zone, when.morning or stored.morning
        for id, other in stored.jobs.items():
            if (other.cron, other.task, other.timezone) == (job.cron, job.task, zone) and name in (None, id):
                return id, other
        if name in stored.jobs:
            raise UsageError(f"There is already a job named {name}.", "Choose another --name, or remove that job.")
        id = name or next(id for n in count(1) if (id := f"{task.split()[0]}-{n}") not in stored.jobs)
        stored.jobs[id] = job
    return id, job


def remove_job(home: Home, id: str) -> None:
    with editing_jobs(home) as stored:
        if stored.jobs.pop(id, None) is None:
            raise UsageError(f"There is no job named {id!r}.", "See `meeting-drafts schedule list`.")


def tick(home: Home, now: datetime, flags: Sequence[str]) -> list[JobRun]:
    """Run what is due, with `flags` added to each task."""
    return [_run(home, id, job, now.astimezone(job.timezone), flags) for id, job in _claim_due(home, now).items()]


def _claim_due(home: Home, now: datetime) -> dict[str, Job]:
    """A job is marked before it starts, so that the next tick cannot start it again while it runs."""
    with editing_jobs(home) as stored:
        due = {id: job for id, job in stored.jobs.items() if job.due and job.due.timestamp() <= now.timestamp()}
        for id, job in stored.jobs.items():
            # A last run far in the future would otherwise silence the job until then.
            if id in due or (job.last_run and job.last_run - now > _CLOCK_WAS_WRONG):
                job.last_run = now.astimezone(job.timezone)
    return due


def _run(home: Home, id: str, job: Job, now: datetime, flags: Sequence[str]) -> JobRun:
    """In a process of its own, so that one job's crash spares the next."""
    words = shlex.split(job.task)
    recorded_before = _last_record(home, id)
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "automation", *words, *flags],
            env={**os.environ, "MEETING_DRAFTS_HOME": str(home.root), history.JOB_VARIABLE: id},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=JOB_SECONDS,
        )
        run = JobRun(id, done.returncode, done.stdout, done.stderr)
    except subprocess.TimeoutExpired:
        run = JobRun(id, 1, "", f"meeting-drafts: {id} was stopped after {JOB_SECONDS // 60} minutes.\n")
    if _last_record(home, id) == recorded_before:
        last_words = run.errors.strip().rpartition("\n")[2].removeprefix("meeting-drafts: ")
        status, problem = ("failed", last_words or f"exit code {run.exit_code}") if run.exit_code else ("done", None)
        history.append(home, history.RunRecord(at=now, task=words[0], status=status, problem=problem, job=id))
    return run


def _last_record(home: Home, id: str) -> history.RunRecord | None:
    return next((run for run in history.past_runs(home) if run.job == id), None)
