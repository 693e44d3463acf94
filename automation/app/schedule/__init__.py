"""Add and remove jobs, and claim those that are due. `running` runs them, and `entries` makes the system call us."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count, islice
from zoneinfo import ZoneInfo

from automation.domain.errors import UsageError
from automation.domain.schedule import Timetable
from automation.store.home import Home
from automation.store.jobs import REMIND, ScheduledJob, checked_cron, editing_jobs, load_jobs

TOO_CLOSE = timedelta(minutes=10)
_CLOCK_WAS_WRONG = timedelta(days=1)


def add_jobs(home: Home, name: str | None, when: Timetable, pattern: ScheduledJob) -> dict[str, ScheduledJob]:
    """One for each cron line or moment, the next first. Adding a job again changes nothing, so scripts can rerun."""
    if name is not None and not re.fullmatch(r"\w[\w .-]{0,63}", name):
        raise UsageError(f"{name!r} cannot name a job.", "Use letters, digits and hyphens, such as morning-run.")
    zone = when.zone if isinstance(when.zone, ZoneInfo) else pattern.timezone
    if when.crons and when.zone not in (None, zone):
        raise UsageError("A job that repeats needs a place for its zone.", 'Name one, such as "London time".')
    placed = replace(pattern, timezone=zone, days_apart=when.days_apart)
    try:
        jobs = [replace(placed, cron=checked_cron(cron)) for cron in when.crons]
    except ValueError as error:
        raise UsageError(str(error)) from error
    jobs += [replace(placed, at=moment) for moment in when.moments]
    added = {}
    with editing_jobs(home) as stored:
        stored.timezone, stored.morning = pattern.timezone, when.morning or stored.morning
        for number, job in enumerate(jobs):
            id = f"{name}-{number + 1}" if name and number else name
            same = (key for key, other in stored.jobs.items() if _essence(other) == _essence(job) and id in (None, key))
            key = next(same, None) or _new_id(id, job, stored.jobs)
            added[key] = stored.jobs.setdefault(key, job)
    return dict(sorted(added.items(), key=lambda each: each[1].due or each[1].created))


def _new_id(wanted: str | None, job: ScheduledJob, taken: Container[str]) -> str:
    if wanted in taken:
        raise UsageError(f"There is already a job named {wanted}.", "Choose another --name, or remove that job.")
    return wanted or next(id for n in count(1) if (id := f"{job.task.split()[0]}-{n}") not in taken)


def _essence(job: ScheduledJob) -> Sequence[object]:
    return job.cron, job.days_apart, job.at, job.task, job.text, job.timezone


def overlaps(home: Home, added: dict[str, ScheduledJob], now: datetime) -> Iterator[tuple[str, str, datetime]]:
    """Each new job and older one that start the same command at nearly the same time, with the first such time."""
    for other_id, other in load_jobs(home).jobs.items():
        for id, job in added.items():
            if other_id not in added and job.task.split()[0] == other.task.split()[0] != REMIND:
                for moment in sorted([*_shared_times(job, other, now), *_shared_times(other, job, now)])[:1]:
                    yield id, other_id, moment.astimezone(job.timezone)


def _shared_times(job: ScheduledJob, other: ScheduledJob, now: datetime) -> Iterator[datetime]:
    for moment in islice(job.times_after(now), 40):
        if (near := next(other.times_after(moment - TOO_CLOSE), None)) and near < moment + TOO_CLOSE:
            yield moment


def remove_job(home: Home, id: str) -> None:
    with editing_jobs(home) as stored:
        if stored.jobs.pop(id, None) is None:
            raise UsageError(f"There is no job named {id!r}.", "See `meeting-drafts schedule list`.")


def claim_due(home: Home, now: datetime) -> dict[str, ScheduledJob]:
    """A job is marked before it starts, so that the next tick cannot start it again while it runs."""
    if not any(_is_due(job, now) or _ran_in_future(job, now) for job in load_jobs(home).jobs.values()):
        return {}  # most ticks end here, with no lock taken
    with editing_jobs(home) as stored:
        due = {id: job for id, job in stored.jobs.items() if _is_due(job, now)}
        for id, job in stored.jobs.items():
            if id in due or _ran_in_future(job, now):
                job.last_run, job.retry_at = now.astimezone(job.timezone), None
    return due


def _is_due(job: ScheduledJob, now: datetime) -> bool:
    return bool((due := job.due) and due.timestamp() <= now.timestamp())


def _ran_in_future(job: ScheduledJob, now: datetime) -> bool:
    """A clock that was wrong would otherwise silence the job until then."""
    return bool(job.last_run and job.last_run - now > _CLOCK_WAS_WRONG)
