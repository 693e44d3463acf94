"""The parts of Google Calendar's answers that the product reads."""

from datetime import date as Date
from datetime import datetime

from pydantic import AwareDatetime, Field

from automation.sources.google.answers import GoogleAnswer
from automation.sources.google.faults import Fault


class AvailableTime(GoogleAnswer):
    day_of_week: str = ""
    period_start: int = 0  # minutes from midnight
    period_end: int = 0


class GoogleWorkingHours(GoogleAnswer):
    working_hours_enabled: bool = False
    available_times: tuple[AvailableTime, ...] = ()


class CalendarSettings(GoogleAnswer):
    id: str = ""  # of a primary calendar, its owner's address
    time_zone: str = ""
    working_hours: GoogleWorkingHours | None = None


class BusyPeriod(GoogleAnswer):
    start: AwareDatetime
    end: AwareDatetime


class CalendarError(GoogleAnswer):
    reason: str = ""


class BusyPeriods(GoogleAnswer):
    busy: tuple[BusyPeriod, ...] = ()
    errors: tuple[CalendarError, ...] = ()


class FreeBusy(GoogleAnswer):
    calendars: dict[str, BusyPeriods] = Field(default_factory=dict)


class SingleFreeBusy(FreeBusy):
    """Of one calendar, so that its error is the call's, and is tried again if it may pass."""

    def fault(self) -> Fault | None:
        reasons = [error.reason for calendar in self.calendars.values() for error in calendar.errors]
        status = 404 if "notFound" in reasons else 500
        return Fault(status, f"free/busy reported {', '.join(reasons)}", reasons) if reasons else None


class EventTime(GoogleAnswer):
    date: Date | None = None
    date_time: datetime | None = None
    time_zone: str = ""


class Attendee(GoogleAnswer):
    email: str = ""
    display_name: str = ""
    response_status: str = ""
    resource: bool = False
    is_self: bool = Field(False, alias="self")


class GoogleEvent(GoogleAnswer):
    id: str = ""
    ical_uid: str = Field("", alias="iCalUID")
    status: str = ""
    transparency: str = ""
    event_type: str = ""
    summary: str = ""
    location: str = ""
    description: str = ""
    start: EventTime | None = None
    end: EventTime | None = None
    organizer: Attendee | None = None
    attendees: tuple[Attendee, ...] = ()


class EventPage(GoogleAnswer):
    items: tuple[GoogleEvent, ...] = ()
    time_zone: str = ""
    next_page_token: str | None = None


class ListedCalendar(GoogleAnswer):
    id: str
    summary: str = ""
    summary_override: str = ""  # the owner's own name for it
    primary: bool = False


class CalendarPage(GoogleAnswer):
    items: tuple[ListedCalendar, ...] = ()
    next_page_token: str | None = None
