"""Google Calendar: the primary calendar, further ones by name, and colleagues' free/busy."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from datetime import time, timedelta
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from automation.background import in_background
from automation.domain.calendar import PRIMARY, Busy, BusyTime, CalendarProfile, ColleagueTime, DayNote
from automation.domain.errors import BlockedError
from automation.domain.mail import Person
from automation.domain.spans import DailyWindow, Span, merge
from automation.sources.google import calendar_answers as answers
from automation.sources.google import scopes
from automation.sources.google.client import Call, Client
from automation.sources.google.events import declined_spans, meaning_of, zone_named
from automation.sources.google.faults import Fault
from automation.sources.google.saved_login import TICK_EVERY_BOX

CALENDAR = "Google Calendar"
LONGEST_RANGE = timedelta(days=56)  # free/busy refuses long ranges, at a length that is not documented
SHORTEST_GAP = timedelta(days=3)  # ranges that lie closer are read as one
MAX_PAGES = 200
MAX_COLLEAGUES = 50  # all that one free/busy query takes

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WITHOUT_FREE_BUSY = "@group.v.calendar.google.com"  # Google's calendars of holidays and birthdays


class GoogleCalendar:
    def __init__(self, client: Client, granted: Sequence[str], *, with_others: bool = False) -> None:
        """`with_others` asks for the list of calendars at once, so that nothing waits for it later."""
        self._client = client
        self._granted = granted
        self._service = client.calendar()
        self._profile = in_background(self._read_profile)  # every caller starts with it
        self._listing = in_background(self._read_others) if with_others else None

    def profile(self) -> CalendarProfile:
        try:
            return self._profile.result()
        except Fault as fault:
            raise fault.blocker(CALENDAR) from fault

    def busy(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        try:
            return self._busy(["primary"], PRIMARY, _ranges(spans), zone, owner_addresses)
        except Fault as fault:
            raise fault.blocker(CALENDAR) from fault

    def others(self) -> list[tuple[str, str]]:
        try:
            return self._listing.result() if self._listing else self._read_others()
        except Fault as fault:
            raise fault.blocker(CALENDAR, "Your list of calendars") from fault

    def named(self, name: str, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        label = f'The calendar "{name}"'
        try:
            return self._busy(self._ids_of(name), f"calendar {name}", _ranges(spans), zone, owner_addresses)
        except BlockedError as error:
            raise BlockedError(f"{label} cannot be read. {error.problem}", error.remedy) from error
        except Fault as fault:
            if fault.status != 404:
                raise fault.blocker(CALENDAR, label) from fault
            may_read = self._may(scopes.READ_OTHERS_FREE_BUSY)
            remedy = "Check that it still exists and is shared with you." if may_read else TICK_EVERY_BOX
            raise BlockedError(f"{label} cannot be read: {fault}.", remedy) from fault

    def colleagues(self, people: Sequence[Person], spans: Sequence[Span]) -> list[ColleagueTime]:
        asked = [person for person in people if person.address][:MAX_COLLEAGUES]
        ids = [person.address for person in asked]
        readings = [in_background(self._free_busy, ids, span, answers.FreeBusy) for span in _ranges(spans) if ids]
        try:
            found = [reading.result() for reading in readings]
        except Fault:
            return []
        return [
            ColleagueTime(person, tuple(span for periods in found for span in periods[person.address]))
            for person in asked
            if all(person.address in periods for periods in found)
        ]

    def _may(self, permission: scopes.Permission) -> bool:
        return permission.is_in(self._granted)

    def _ids_of(self, name: str) -> list[str]:
        """Of several calendars with one name, all count."""
        if name == "primary" or ("@" in name and not self._may(scopes.LIST_CALENDARS)):
            return [name]
        others, wanted = self.others(), name.casefold().split()
        ids = [id for title, id in others if wanted in (title.casefold().split(), [id.casefold()])]
        if not ids and "@" not in name:
            titles = ", ".join(f'"{title}"' for title, _ in others) or "none"
            raise BlockedError(f"Your further calendars are: {titles}.", "Correct its name in config.toml.")
        return ids or [name]

    def _busy(
        self, ids: list[str], source: str, ranges: list[Span], zone: ZoneInfo, addresses: Sequence[str]
    ) -> BusyTime:
        """Time is free only where neither free/busy nor an event takes it."""
        if not ranges:
            return BusyTime(has_events=self._may(scopes.READ_EVENTS))
        parts = [(id, span) for id in ids for span in ranges]
        reading_periods = [in_background(self._periods, *part) for part in parts if self._may(scopes.READ_FREE_BUSY)]
        reading_events = [in_background(self._events, *part) for part in parts if self._may(scopes.READ_EVENTS)]
        periods = _if_permitted(reading_periods)
        # A calendar can be shared without its events.
        events = _if_permitted(reading_events, may_be_refused=source != PRIMARY and periods is not None)
        if periods is None and events is None:
            raise BlockedError("This login may not read your calendar.", TICK_EVERY_BOX)
        # An event that spans two ranges comes twice.
        found = dict.fromkeys(meaning_of(event, source, zone, addresses) for event in events or ())
        taken = [each for each in found if isinstance(each, Busy)]
        notes = tuple(each for each in found if isinstance(each, DayNote))
        # A further calendar's free/busy does not know which guest its owner is.
        declined = declined_spans(events or (), zone, addresses) if source != PRIMARY else []
        explained = merge([*declined, *(busy.span for busy in taken)])
        rest = [Busy(piece, source) for period in merge(periods or ()) for piece in period.without(explained)]
        entries = sorted([*taken, *rest], key=lambda busy: busy.span)
        return BusyTime(tuple(entries), tuple(merge(ranges)), has_events=events is not None, day_notes=notes)

    def _read_profile(self) -> CalendarProfile:
        for request in self._profile_requests():
            try:
                settings = self._client.read(Call(request, answers.CalendarSettings))
                address = settings.id.lower() if "@" in settings.id else ""
                return CalendarProfile(zone_named(settings.time_zone), _windows(settings.working_hours), address)
            except Fault as fault:
                if not fault.lacks_scope:
                    raise
        return CalendarProfile()

    def _profile_requests(self) -> Iterator[Any]:
        if self._may(scopes.READ_PROFILE):
            yield self._service.calendars().get(calendarId="primary")
        if self._may(scopes.READ_EVENTS):  # a page of events names the zone too
            yield self._service.events().list(calendarId="primary", maxResults=1)

    def _read_others(self) -> list[tuple[str, str]]:
        request = partial(self._service.calendarList().list, maxResults=250, showHidden=True)
        listed = (each for each in self._all_pages(request, answers.CalendarPage) if not each.primary)
        return [
            (each.summary_override or each.summary, each.id)
            for each in listed
            if not each.id.endswith(_WITHOUT_FREE_BUSY)
        ]

    def _periods(self, id: str, span: Span) -> list[Span]:
        periods = self._free_busy([id], span, answers.SingleFreeBusy)
        if id.lower() not in periods:
            raise Fault(500, "Google's answer left out the calendar")
        return periods[id.lower()]

    def _free_busy(self, ids: list[str], span: Span, shape: type[answers.FreeBusy]) -> dict[str, list[Span]]:
        request = self._service.freebusy().query(body={**_bounds(span), "items": [{"id": id} for id in ids]})
        return {
            id.lower(): [Span(period.start, period.end) for period in calendar.busy]
            for id, calendar in self._client.read(Call(request, shape)).calendars.items()
            if not calendar.errors
        }

    def _events(self, id: str, span: Span) -> list[answers.GoogleEvent]:
        request = partial(self._service.events().list, calendarId=id, singleEvents=True, maxResults=2500)
        return self._all_pages(partial(request, **_bounds(span)), answers.EventPage)

    def _all_pages(
        self, request: Callable[..., Any], shape: type[answers.EventPage] | type[answers.CalendarPage]
    ) -> list[Any]:
        items, token = [], None
        for _ in range(MAX_PAGES):
            page: Any = self._client.read(Call(request(pageToken=token), shape))
            items += page.items
            if not (token := page.next_page_token):
                return items
        raise Fault(500, "its list has no end")


def _if_permitted(readings: list[Future[list[Any]]], *, may_be_refused: bool = False) -> list[Any] | None:
    try:
        return [item for reading in readings for item in reading.result()] if readings else None
    except Fault as fault:
        if fault.lacks_scope or (may_be_refused and fault.is_refusal):
            return None
        raise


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


def _windows(hours: answers.GoogleWorkingHours | None) -> tuple[DailyWindow, ...] | None:
    def clock(minutes: int) -> time:
        return time(minutes // 60 % 24, minutes % 60)

    windows = tuple(
        DailyWindow(clock(each.period_start), clock(each.period_end), frozenset({_WEEKDAYS.index(day)}))
        for each in (hours.available_times if hours and hours.working_hours_enabled else ())
        if (day := each.day_of_week.lower()) in _WEEKDAYS and each.period_start < each.period_end
    )
    return windows or None
