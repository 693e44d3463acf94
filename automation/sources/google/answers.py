"""The parts of Google's answers that the product reads. Google leaves out what is empty."""

from datetime import date as Date
from datetime import datetime

from pydantic import AliasChoices, AwareDatetime, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from automation.sources.google.faults import Fault


class Answer(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, values: object) -> object:
        return {key: each for key, each in values.items() if each is not None} if isinstance(values, dict) else values

    def fault(self) -> Fault | None:
        """An error inside a 200."""
        return None


class Profile(Answer):
    email_address: str


class SendAs(Answer):
    send_as_email: str
    display_name: str = ""
    signature: str = ""
    is_primary: bool = False
    verification_status: str = ""


class Aliases(Answer):
    send_as: list[SendAs] = []


class MessageReference(Answer):
    id: str = ""
    thread_id: str = ""


class Entry(Answer):
    """A thread, a message or a draft, as its list gives it."""

    id: str
    thread_id: str = ""
    snippet: str = ""
    message: MessageReference | None = None


class Page(Answer):
    entries: list[Entry] = Field([], validation_alias=AliasChoices("threads", "messages", "drafts"))
    next_page_token: str | None = None


class Header(Answer):
    name: str
    value: str = ""


class Body(Answer):
    data: str = ""
    attachment_id: str = ""


class Part(Answer):
    mime_type: str = "text/plain"
    filename: str = ""
    headers: list[Header] = []
    body: Body | None = None
    parts: list["Part"] = []


class GmailMessage(Answer):
    id: str
    label_ids: list[str] = []
    internal_date: int = 0  # milliseconds
    payload: Part | None = None


class GmailThread(Answer):
    messages: list[GmailMessage]


class AvailableTime(Answer):
    day_of_week: str = ""
    period_start: int = 0  # minutes from midnight
    period_end: int = 0


class WorkingHours(Answer):
    working_hours_enabled: bool = False
    available_times: list[AvailableTime] = []


class CalendarSettings(Answer):
    id: str = ""  # of a primary calendar, its owner's address
    time_zone: str = ""
    working_hours: WorkingHours | None = None


class Period(Answer):
    start: AwareDatetime
    end: AwareDatetime


class CalendarError(Answer):
    reason: str = ""


class BusyPeriods(Answer):
    busy: list[Period] = []
    errors: list[CalendarError] = []


class FreeBusy(Answer):
    calendars: dict[str, BusyPeriods] = {}

    def fault(self) -> Fault | None:
        if "primary" not in self.calendars:
            return Fault(500, "Google's answer left out your calendar")
        reasons = [error.reason for error in self.calendars["primary"].errors]
        status = 404 if "notFound" in reasons else 500
        return Fault(status, f"free/busy reported {', '.join(reasons)}", reasons) if reasons else None


class EventTime(Answer):
    date: Date | None = None
    date_time: datetime | None = None
    time_zone: str = ""


class Attendee(Answer):
    email: str = ""
    display_name: str = ""
    response_status: str = ""
    resource: bool = False
    is_self: bool = Field(False, alias="self")


class Event(Answer):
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
    attendees: list[Attendee] = []


class Events(Answer):
    items: list[Event] = []
    time_zone: str = ""
    next_page_token: str | None = None
