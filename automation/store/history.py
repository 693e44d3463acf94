"""history/YYYY-MM.jsonl: a line for every run."""

import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, ConfigDict, ValidationError

from automation.disk import write_failed
from automation.domain.errors import JOB_VARIABLE
from automation.store.home import Home


class RunRecord(BaseModel):
    model_config = ConfigDict(frozen=True)

    at: AwareDatetime
    task: str = "run"
    status: str  # ready, partial or blocked; failed where a job ended without a report
    drafts: int = 0
    report: str | None = None
    problem: str | None = None
    job: str | None = None
    text: str | None = None  # of a reminder


def record_run(
    home: Home, at: datetime, status: str, *, drafts: int = 0, report: Path | None = None, problem: str | None = None
) -> None:
    """Note a `run`, with the number of drafts that it created."""
    job, report_path = os.environ.get(JOB_VARIABLE), str(report) if report else None
    append(home, RunRecord(at=at, status=status, drafts=drafts, report=report_path, problem=problem, job=job))


def append(home: Home, record: RunRecord) -> None:
    path = home.history / f"{record.at:%Y-%m}.jsonl"
    try:
        home.history.mkdir(mode=0o700, exist_ok=True)
        with os.fdopen(os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT, 0o600), "a+b") as file:
            file.seek(max(file.tell() - 1, 0))
            torn = file.read(1) not in (b"", b"\n")  # a full disk can leave half a line
            file.write(b"\n" * torn + record.model_dump_json().encode() + b"\n")
    except OSError as error:
        raise write_failed(path, error) from error


def past_runs(home: Home) -> Iterator[RunRecord]:
    """Newest first. A damaged line loses that one record, and no other."""
    for path in sorted(home.history.glob("*.jsonl"), reverse=True):
        for line in reversed(path.read_bytes().splitlines()):
            try:
                yield RunRecord.model_validate_json(line)
            except ValidationError:
                continue


def last_run_of(home: Home, job: str) -> RunRecord | None:
    return next((run for run in past_runs(home) if run.job == job), None)


def last_good_run(home: Home) -> RunRecord | None:
    """The newest `run` that read mail and calendar."""
    return next((run for run in past_runs(home) if run.task == "run" and run.status in ("ready", "partial")), None)
