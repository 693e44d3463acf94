"""When the owner wants a job to run."""

from dataclasses import dataclass
from datetime import datetime, time, tzinfo

USUAL_MORNING = time(7)


@dataclass(frozen=True)
class Timetable:
    crons: tuple[str, ...] = ()  # several where one line cannot hold all the times
    moments: tuple[datetime, ...] = ()  # of a job that does not repeat
    days_apart: int | None = None  # where the cron lines hold only every so many days: 14 for every other week
    zone: tzinfo | None = None  # where the words name one
    morning: time | None = None  # what that word was taken to mean, where it names the hour
    reminder: str | None = None
    unread: tuple[str, ...] = ()  # words of time that stay in the reminder's text
