"""When the owner wants a job to run."""

from dataclasses import dataclass
from datetime import datetime, time, tzinfo


@dataclass(frozen=True)
class Timetable:
    crons: tuple[str, ...] = ()  # several where one line cannot hold all the times
    moments: tuple[datetime, ...] = ()  # of a job that does not repeat
    zone: tzinfo | None = None  # where the words name one
    morning: time | None = None  # what that word was taken to mean, where the time was left to it
    reminder: str | None = None
