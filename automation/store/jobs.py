"""jobs.json: what runs when."""

import json
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, time
from typing import Annotated

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, PlainSerializer, ValidationError

from automation.disk import read_text, write_atomically
from automation.domain.errors import UsageError
from automation.store.home import Home
from automation.store.setting_types import Texts, Zone

TASKS = ("run", "protect", "find", "extract", "review", "doctor", "read", "demo")  # those that ask no questions


def checked_cron(cron: str) -> str:
    try:
        if len(cron.split()) != 5:
            raise CronSimError("It takes five fields")
        if next(CronSim(cron, datetime(2000, 1, 1, tzinfo=UTC)), None) is None:
            raise CronSimError("No day matches")
    except CronSimError as error:
        raise ValueError(f'{cron!r} is not a cron expression such as "30 7 * * 1-5". {error}.') from error
    return " ".join(cron.split())


def checked_task(task: str) -> str:
    words = shlex.split(task)
    if not words or words[0] not in TASKS or {"|", "||", "&", "&&", ";", ">", ">>", "<", "2>&1"} & {*words}:
        raise ValueError(
            f"{task!r} is not a task. Name one of {', '.join(TASKS)}, with its options, and no shell line."
        )
    return task


StoredZone = Annotated[Zone, PlainSerializer(str)]


class Job(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="allow", str_strip_whitespace=True)

    cron: Annotated[str, AfterValidator(checked_cron)]
    task: Annotated[str, AfterValidator(checked_task)]
    requires: Texts = ()
    created: AwareDatetime
    timezone: StoredZone
    last_run: AwareDatetime | None = None

    @property
    def due(self) -> datetime | None:
        """Its first time since it last ran. However many have passed since, it is due once."""
        since = (self.last_run or self.created).astimezone(UTC)
        # In the hour that comes twice, the next time on the clock can be one that has passed.
        return next((moment for moment in CronSim(self.cron, since.astimezone(self.timezone)) if moment > since), None)


class Jobs(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="allow")

    version: Annotated[int, Field(le=1)] = 1
    timezone: StoredZone | None = None  # that of the job added last
    morning: time | None = None
    jobs: dict[str, Job] = {}


def load_jobs(home: Home) -> Jobs:
    remedy = "Correct it, or move the file aside and add the jobs again."
    try:
        return Jobs.model_validate(json.loads(read_text(home.jobs)) if home.jobs.exists() else {})
    except json.JSONDecodeError as error:
        raise UsageError(f"{home.jobs} is not valid JSON: {error}.", remedy) from error
    except ValidationError as error:
        fault = error.errors()[0]
        if (fault["loc"], fault["type"]) == (("version",), "less_than_equal"):
            raise UsageError(f"{home.jobs} was written by a newer release.", "Upgrade meeting-drafts.") from error
        where = ", ".join([str(home.jobs), *map(str, fault["loc"])])
        raise UsageError(f"{where}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}.", remedy) from error


@contextmanager
def editing_jobs(home: Home) -> Iterator[Jobs]:
    with home.locked("jobs"):
        jobs = load_jobs(home)
        before = jobs.model_dump_json(indent=2)
        yield jobs
        if (after := jobs.model_dump_json(indent=2)) != before:
            write_atomically(home.jobs, after + "\n")
