"""The primary Google Calendar as a Calendar."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from automation.background import in_background
from automation.domain.calendar import PRIMARY, Busy, BusyTime, CalendarProfile, DayNote
from automation.domain.errors import BlockedError
from automation.domain.mail import Person
from automation.domain.spans import DailyWindow, Span, merge
from automation.sources.google.answers import CalendarSettings, Event, Events, EventTime, FreeBusy, WorkingHours
from automation.sources.google.client import Call, Client
from automation.sources.google.faults import Fault
from automation.sources.google.saved_login import TICK_EVERY_BOX
from automation.sources.google.scopes import READ_EVENTS, READ_FREE_BUSY, READ_PROFILE

CALENDAR = "Google Calendar"
LONGEST_RANGE = timedelta(days=56)  # free/busy refuses long ranges, at a length that is not documented
SHORTEST_GAP = timedelta(days=3)  # ranges that lie closer are read as one
MAX_PAGES = 200

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class GoogleCalendar:
    def __init__(self, client: Client, granted: Sequence[str]) -> None:
        self._client = client
        self._granted = granted
        self._service = client.calendar()
        self._profile = in_background(self._read_profile)  # every caller starts with it

    def profile(self) -> CalendarProfile:
        try:
            return self._profile.result()
        except Fault as fault:
            raise fault.blocker(CALENDAR) from fault

    def busy(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        """Time is free only where neither free/busy nor an event takes it."""
        ranges = _ranges(spans)
        if not ranges:
            return BusyTime(has_events=READ_EVENTS.is_in(self._granted))
        reading_periods = [in_background(self._periods, span) for span in ranges if READ_FREE_BUSY.is_in(self._granted)]
        reading_events = [in_background(self._events, span) for span in ranges if READ_EVENTS.is_in(self._granted)]
        periods, events = _if_permitted(reading_periods), _if_permitted(reading_events)
        if periods is None and events is None:
            raise BlockedError("This login may not read your calendar.", TICK_EVERY_BOX)
        # An event that spans two ranges comes twice.
        found = dict.fromkeys(_entry_from(event, zone, owner_addresses) for event in events or ())
        taken = [each for each in found if isinstance(each, Busy)]
        notes = tuple(each for each in found if isinstance(each, DayNote))
        explained = merge(busy.span for busy in taken)
        rest = [Busy(piece) for period in merge(periods or ()) for piece in period.without(explained)]
        entries = sorted([*taken, *rest], key=lambda busy: busy.span)
        return BusyTime(tuple(entries), tuple(merge(ranges)), has_events=events is not None, day_notes=notes)

    def _read_profile(self) -> CalendarProfile:
        for request in self._profile_requests():
            try:
                settings = self._client.read(Call(request, CalendarSettings))
                address = settings.id.lower() if "@" in settings.id else ""
                return CalendarProfile(_zone_named(settings.time_zone), _windows(settings.working_hours), address)
            except Fault as fault:
                if not fault.lacks_scope:
                    raise
        return CalendarProfile()

    def _profile_requests(self) -> Iterator[Any]:
        if READ_PROFILE.is_in(self._granted):
            yield self._service.calendars().get(calendarId="primary")
        if READ_EVENTS.is_in(self._granted):  # a page of events names the zone too
            yield self._service.events().list(calendarId="primary", maxResults=1)

    def _periods(self, span: Span) -> list[Span]:
        request = self._service.freebusy().query(body={**_bounds(span), "items": [{"id": "primary"}]})
        answer = self._client.read(Call(request, FreeBusy))
        return [Span(period.start, period.end) for period in answer.calendars["primary"].busy]

    def _events(self, span: Span) -> list[Event]:
        resource, events, token = self._service.events(), [], None
        for _ in range(MAX_PAGES):
            request = resource.list(
                calendarId="primary", singleEvents=True, maxResults=2500, pageToken=token, **_bounds(span)
            )
            page = self._client.read(Call(request, Events))
            events += page.items
            if not (token := page.next_page_token):
                return events
        raise Fault(500, "its list of events has no end")


def _if_permitted(readings: list[Future[list[Any]]]) -> list[Any] | None:
    try:
        return [item for reading in readings for item in reading.result()] if readings else None
    except Fault as fault:
        if fault.lacks_scope:
            return None
        raise fault.blocker(CALENDAR) from fault


def _ranges(spans: Sequence[Span]) -> list[Span]:
    ranges = []
    for joined in merge(Span(span.start, span.end + SHORTEST_GAP) for span in merge(spans)):
        start, end = joined.start, joined.end - SHORTEST_GAP
        while start < end:
            ranges.append(Span(start, min(start + LONGEST_RANGE, end)))
            start += LONGEST_RANGE
    return ranges


def _bounds(span: Span) -> dict[str, str]:
    return {"timeMin": f"{span.start:%Y-%m-%dT%H:%M:%SZ}", "timeMax": f"{span.end:%Y-%m-%dT%H:%M:%SZ}"}


def _entry_from(event: Event, zone: ZoneInfo, owner_addresses: Sequence[str]) -> Busy | DayNote | None:
    own = [each for each in event.attendees if each.is_self] or [
        each for each in event.attendees if each.email.lower() in owner_addresses
    ]
    answer = own[0].response_status if own else ""
    if event.event_type in ("workingLocation", "birthday") or event.status == "cancelled" or answer == "declined":
        return None
    span, all_day = Span(_moment(event.start, zone), _moment(event.end, zone)), bool(event.start and event.start.date)
    host = event.organizer
    inviter = Person(host.email.lower(), host.display_name) if host and not host.is_self else None
    if event.transparency == "transparent":
        return DayNote(span, event.summary, PRIMARY, inviter, event.event_type == "outOfOffice") if all_day else None
    guests = [*event.attendees, event.organizer] if event.organizer else event.attendees
    people = {each.email.lower(): each.display_name for each in reversed(guests) if each.email and not each.resource}
    return Busy(
        span,
        uid=event.ical_uid or event.id,
        title=event.summary,
        attendees=tuple(Person(address, name) for address, name in sorted(people.items())),
        location=event.location,
        description=event.description,
        all_day=all_day,
        unanswered=answer == "needsAction" and not (event.organizer and event.organizer.is_self),
    )


def _moment(when: EventTime | None, zone: ZoneInfo) -> datetime:
    if when and when.date_time:
        moment = when.date_time
        return moment if moment.tzinfo else moment.replace(tzinfo=_zone_named(when.time_zone) or zone)
    if when and when.date:
        return datetime.combine(when.date, time(), zone)
    raise Fault(200, "an event has no start or no end").blocker(CALENDAR)


def _zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ValueError, LookupError, OSError):
        return None


def _windows(hours: WorkingHours | None) -> tuple[DailyWindow, ...] | None:
    def clock(minutes: int) -> time:
        return time(minutes // 60 % 24, minutes % 60)

    windows = tuple(
        DailyWindow(clock(each.period_start), clock(each.period_end), frozenset({_WEEKDAYS.index(day)}))
        for each in (hours.available_times if hours and hours.working_hours_enabled else ())
        if (day := each.day_of_week.lower()) in _WEEKDAYS and each.period_start < each.period_end
    )
    return windows or None
