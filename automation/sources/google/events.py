"""An event as Google gives it, and what it means for the owner's time."""

from collections.abc import Sequence
from datetime import date as Date
from datetime import datetime, time
from zoneinfo import ZoneInfo

from pydantic import Field

from automation.domain.calendar import Busy, DayNote
from automation.domain.mail import Person
from automation.domain.spans import Span
from automation.sources.google.answers import GoogleAnswer
from automation.sources.google.faults import Fault


class EventTime(GoogleAnswer):
    date: Date | None = None
    date_time: datetime | None = None
    time_zone: str = ""

    def moment(self, zone: ZoneInfo) -> datetime:
        if self.date_time:
            return self.date_time.replace(tzinfo=self.date_time.tzinfo or zone_named(self.time_zone) or zone)
        if self.date:
            return datetime.combine(self.date, time(), zone)
        raise Fault(200, "an event has no start or no end")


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
    start: EventTime | None = None  # a cancelled one has none
    end: EventTime | None = None
    organizer: Attendee | None = None
    attendees: tuple[Attendee, ...] = ()

    def span(self, zone: ZoneInfo) -> Span:
        return Span((self.start or EventTime()).moment(zone), (self.end or EventTime()).moment(zone))

    def answer_of(self, owner_addresses: Sequence[str]) -> str:
        """On a further calendar, the owner's row among the guests is not marked as `self`."""
        own = [each for each in self.attendees if each.is_self]
        own += [each for each in self.attendees if each.email.lower() in owner_addresses]
        return own[0].response_status if own else ""

    def meaning(self, source: str, zone: ZoneInfo, owner_addresses: Sequence[str]) -> Busy | DayNote | None:
        """None where it leaves the owner free."""
        answer, host = self.answer_of(owner_addresses), self.organizer
        if self.event_type in ("workingLocation", "birthday") or self.status == "cancelled" or answer == "declined":
            return None
        span, all_day = self.span(zone), bool(self.start and self.start.date)
        if self.transparency == "transparent":
            is_invited = host and not host.is_self and host.email.lower() not in owner_addresses
            inviter = Person(host.email.lower(), host.display_name) if host and is_invited else None
            return DayNote(span, self.summary, source, inviter, self.event_type == "outOfOffice") if all_day else None
        guests = [*self.attendees, host] if host else self.attendees
        people = {one.email.lower(): one.display_name for one in reversed(guests) if one.email and not one.resource}
        return Busy(
            span,
            source,
            uid=self.ical_uid or self.id,
            title=self.summary,
            attendees=tuple(Person(address, name) for address, name in sorted(people.items())),
            location=self.location,
            description=self.description,
            all_day=all_day,
            unanswered=answer == "needsAction" and not (host and host.is_self),
        )


def zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ValueError, LookupError, OSError):
        return None
