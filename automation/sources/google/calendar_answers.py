"""What Google tells of calendars beside their events: their names, zones, working hours and free/busy."""

from datetime import time
from typing import Self

from pydantic import AliasPath, AwareDatetime, Field, model_validator

from automation.domain.calendar import CalendarProfile
from automation.domain.spans import WEEKDAY_NAMES, DailyWindow, Span
from automation.sources.google.answers import GoogleAnswer
from automation.sources.google.events import zone_named
from automation.sources.google.faults import Fault


class ListedCalendar(GoogleAnswer):
    id: str
    summary: str = ""
    summary_override: str = ""  # the owner's own name for it
    primary: bool = False


class AvailableTime(GoogleAnswer):
    day_of_week: str = ""
    period_start: int = 0  # minutes from midnight
    period_end: int = 0


class CalendarSettings(GoogleAnswer):
    id: str = ""  # of a primary calendar, its owner's address
    time_zone: str = ""
    has_hours: bool | None = Field(None, validation_alias=AliasPath("workingHours", "workingHoursEnabled"))
    hours: list[AvailableTime] | None = Field(None, validation_alias=AliasPath("workingHours", "availableTimes"))

    def profile(self) -> CalendarProfile:
        windows = tuple(
            DailyWindow(_clock(each.period_start), _clock(each.period_end), frozenset({WEEKDAY_NAMES.index(day)}))
            for each in self.hours or ()
            if self.has_hours
            and (day := each.day_of_week.lower()) in WEEKDAY_NAMES
            and each.period_start < each.period_end
        )
        return CalendarProfile(zone_named(self.time_zone), windows or None, self.id.lower() if "@" in self.id else "")


def _clock(minutes: int) -> time:
    return time(minutes // 60 % 24, minutes % 60)


class BusyPeriod(GoogleAnswer):
    start: AwareDatetime
    end: AwareDatetime


class BusyPeriods(GoogleAnswer):
    busy: tuple[BusyPeriod, ...] = ()
    errors: tuple[dict[str, object], ...] = ()


class FreeBusy(GoogleAnswer):
    calendars: dict[str, BusyPeriods] = Field(default_factory=dict)

    def taken(self) -> dict[str, list[Span]]:
        """By id in lower case. A calendar that could not be read is left out."""
        read = {id.lower(): calendar.busy for id, calendar in self.calendars.items() if not calendar.errors}
        return {id: [Span(period.start, period.end) for period in periods] for id, periods in read.items()}


class SingleFreeBusy(FreeBusy):
    """Of one calendar, so that its error is the call's, and is tried again if it may pass."""

    @model_validator(mode="after")
    def _was_read(self) -> Self:
        if reasons := [str(error.get("reason", "")) for one in self.calendars.values() for error in one.errors]:
            raise Fault(404 if "notFound" in reasons else 500, f"free/busy reported {', '.join(reasons)}", reasons)
        return self
