"""jobs.json: what runs when. It is read every minute, so without pydantic, which is slow to import."""

import json
import re
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from automation.disk import read_text, write_atomically
from automation.domain.errors import UsageError
from automation.domain.places import parse_zone
from automation.store.home import Home

TASKS = ("run", "protect", "find", "extract", "review", "doctor", "read", "demo")  # those that ask no questions
REMIND = "remind"
LONGEST_DELAY = timedelta(minutes=15)


def checked_cron(cron: str) -> str:
    try:
        if len(cron.split()) != 5:
            raise CronSimError("It takes five fields")
        if next(CronSim(cron, datetime(2000, 1, 1, tzinfo=UTC)), None) is None:
            raise CronSimError("No day matches")
    except CronSimError as error:
        raise ValueError(f'{cron!r} is not a cron expression such as "30 7 * * 1-5". {error}.') from error
    return " ".join(cron.split())


def task_words(task: str) -> list[str]:
    """Split as a shell would, but a path such as C:\\Users keeps its backslashes."""
    lexer = shlex.shlex(task, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if sys.platform == "win32" or re.search(r"\\\w", task) else "\\"
    words = list(lexer)
    if not words or words[0] not in TASKS or {"|", "||", "&", "&&", ";", ">", ">>", "<", "2>&1"} & {*words}:
        raise ValueError(
            f"{task!r} is not a task. Name one of {', '.join(TASKS)}, with its options, and no shell line."
        )
    return words


@dataclass
class ScheduledJob:
    task: str
    created: datetime
    timezone: ZoneInfo
    cron: str | None = None
    days_apart: int | None = None  # where `cron` holds only every so many days, counted from its first
    at: datetime | None = None  # in place of `cron`, for a job that runs once
    text: str | None = None  # of a reminder
    requires: tuple[str, ...] = ()
    last_run: datetime | None = None
    retry_at: datetime | None = None
    failures: int = 0  # in a row, for reasons that may pass

    @property
    def due(self) -> datetime | None:
        """Its first time since it last ran. However many have passed since, it is due once."""
        planned = next(self.times_after(self.last_run or self.created), None)
        first = min(filter(None, (planned, self.retry_at)), key=datetime.timestamp, default=None)
        return first and first.astimezone(self.timezone)

    def is_overdue(self, now: datetime) -> bool:
        return bool(self.due and now - self.due > LONGEST_DELAY)

    def times_after(self, since: datetime) -> Iterator[datetime]:
        times = CronSim(self.cron, since.astimezone(self.timezone)) if self.cron else filter(None, [self.at])
        # In the hour that comes twice, the next time on the clock can be one that has passed.
        return (moment for moment in times if moment > since.astimezone(UTC) and not self._skips(moment))

    def _skips(self, moment: datetime) -> bool:
        if not (self.cron and self.days_apart):
            return False
        first = next(CronSim(self.cron, self.created.astimezone(self.timezone)))
        days_kept = 1 if self.days_apart % 7 else 7
        return (moment.date() - first.date()).days % self.days_apart >= days_kept


@dataclass
class Jobs:
    timezone: ZoneInfo | None = None  # the owner's, as of the job added last
    morning: time | None = None
    jobs: dict[str, ScheduledJob] = field(default_factory=dict)


def _moment(text: str) -> datetime:
    if not (moment := datetime.fromisoformat(text)).tzinfo:
        raise ValueError(f"{text!r} lacks its offset from UTC")
    return moment


_READERS: dict[str, Callable[[Any], Any]] = {
    "task": lambda task: task if task == REMIND or task_words(task.strip()) else None,
    "cron": checked_cron,
    "timezone": parse_zone,
    "morning": time.fromisoformat,
    "text": str,
    "requires": lambda access: (access,) if isinstance(access, str) else tuple(access),
    "failures": int,
    "days_apart": lambda days: max(int(days), 1),
    **dict.fromkeys(("created", "at", "last_run", "retry_at"), _moment),
}


def load_jobs(home: Home) -> Jobs:
    return _read(home)[0]


def _read(home: Home) -> tuple[Jobs, dict[str, Any]]:
    remedy, where = "Correct it, or move the file aside and add the jobs again.", [str(home.jobs)]

    def fields(stored: dict[str, Any], *path: str) -> Iterator[tuple[str, Any]]:
        for key in (key for key in stored if key in _READERS and stored[key] is not None):
            where[1:] = [*path, key]
            yield key, _READERS[key](stored[key])
        where[1:] = path

    try:
        stored = json.loads(read_text(home.jobs)) if home.jobs.exists() else {}
        if stored.get("version", 1) > 1:
            raise UsageError(f"{home.jobs} was written by a newer release.", "Upgrade meeting-drafts.")
        jobs = {id: ScheduledJob(**dict(fields(job, "jobs", id))) for id, job in stored.get("jobs", {}).items()}
        for id in (id for id, job in jobs.items() if not (job.cron or job.at)):
            raise ValueError(f"{id} has no cron line")
        return Jobs(**dict(fields(stored)), jobs=jobs), stored
    except json.JSONDecodeError as error:
        raise UsageError(f"{home.jobs} is not valid JSON: {error}.", remedy) from error
    except (ValueError, TypeError, AttributeError) as error:
        reason = str(error).rpartition("__init__() ")[2].rstrip(".")
        raise UsageError(f"{', '.join(where)}: {reason}.", remedy) from error


def as_stored(values: ScheduledJob | Jobs) -> dict[str, Any]:
    fields = {key: value for key, value in vars(values).items() if key in _READERS}
    dated = {key: value.isoformat() for key, value in fields.items() if isinstance(value, datetime | time)}
    return {**fields, **dated, "timezone": values.timezone and str(values.timezone)}


@contextmanager
def editing_jobs(home: Home) -> Iterator[Jobs]:
    """Keys that the owner added by hand are kept."""
    with home.locked("jobs"):
        jobs, stored = _read(home)
        before = repr(jobs)
        yield jobs
        if repr(jobs) != before:
            each = {id: stored.get("jobs", {}).get(id, {}) | as_stored(job) for id, job in jobs.jobs.items()}
            document = {"version": 1, **stored, **as_stored(jobs), "jobs": each}
            write_atomically(home.jobs, json.dumps(document, indent=2) + "\n")
