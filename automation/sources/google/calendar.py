"""Google Calendar: the primary calendar, further ones by name, and colleagues' free/busy."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from zoneinfo import ZoneInfo

from automation.background import in_background
from automation.domain.calendar import PRIMARY, Busy, BusyTime, CalendarProfile, ColleagueTime, DayNote
from automation.domain.errors import BlockedError
from automation.domain.mail import Person
from automation.domain.spans import Span, merge
from automation.sources.google import scopes
from automation.sources.google.answers import ApiCall, ListAnswer, Shape
from automation.sources.google.calendar_answers import CalendarSettings, FreeBusy, ListedCalendar, SingleFreeBusy
from automation.sources.google.client import ApiClient
from automation.sources.google.events import GoogleEvent
from automation.sources.google.faults import Fault, blocking
from automation.sources.google.saved_login import TICK_EVERY_BOX
from automation.sources.google.transport import Transport

CALENDAR = "Google Calendar"
LONGEST_RANGE = timedelta(days=56)  # free/busy refuses long ranges, at a length that is not documented
SHORTEST_GAP = timedelta(days=3)  # ranges that lie closer are read as one
MAX_COLLEAGUES = 50  # all that one free/busy query takes

_WITHOUT_FREE_BUSY = "@group.v.calendar.google.com"  # Google's calendars of holidays and birthdays


class GoogleCalendar:
    def __init__(self, transport: Transport, granted: Sequence[str], *, with_others: bool = False) -> None:
        """`with_others` asks for the list of calendars at once, so that nothing waits for it later."""
        self._client = ApiClient("calendar", "v3", transport.endpoints.calendar, transport)
        self._service = self._client.service
        self._granted = granted
        self._profile = in_background(self._read_profile)  # every caller starts with it
        self._others = in_background(self._read_others) if with_others else None

    def profile(self) -> CalendarProfile:
        return self._profile.result()

    @blocking(CALENDAR)
    def busy(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        return self._busy(["primary"], PRIMARY, _ranges(spans), zone, owner_addresses)

    def others(self) -> list[tuple[str, str]]:
        return self._others.result() if self._others else self._read_others()

    def named(self, name: str, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        label = f'The calendar "{name}"'
        with blocking(CALENDAR, label):
            try:
                return self._busy(self._ids_of(name), f"calendar {name}", _ranges(spans), zone, owner_addresses)
            except BlockedError as error:
                raise BlockedError(f"{label} cannot be read. {error.problem}", error.remedy) from error
            except Fault as fault:
                if fault.status != 404:
                    raise
                may_read = scopes.READ_OTHERS_FREE_BUSY.is_in(self._granted)
                remedy = "Check that it still exists and is shared with you." if may_read else TICK_EVERY_BOX
                raise BlockedError(f"{label} cannot be read: {fault}.", remedy) from fault

    def colleagues(self, people: Sequence[Person], spans: Sequence[Span]) -> list[ColleagueTime]:
        asked = [person for person in people if person.address][:MAX_COLLEAGUES]
        calls = [self._free_busy([one.address for one in asked], span, FreeBusy) for span in _ranges(spans) if asked]
        try:
            found = [answer.taken() for answer in self._client.read(calls)]
        except Fault:
            return []
        return [
            ColleagueTime(person, tuple(span for periods in found for span in periods[person.address]))
            for person in asked
            if all(person.address in periods for periods in found)
        ]

    def _ids_of(self, name: str) -> list[str]:
        """Of several calendars with one name, all count."""
        if name == "primary" or ("@" in name and not scopes.LIST_CALENDARS.is_in(self._granted)):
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
            return BusyTime(has_events=scopes.READ_EVENTS.is_in(self._granted))
        parts = [(id, span) for id in ids for span in ranges]
        reading_events = in_background(self._events, parts)
        periods = self._periods(parts)
        try:
            events = reading_events.result()
        except Fault as fault:
            if source == PRIMARY or periods is None or not fault.is_refusal:
                raise
            events = None  # a calendar can be shared without them
        if periods is None and events is None:
            raise BlockedError("This login may not read your calendar.", TICK_EVERY_BOX)
        # An event that spans two ranges comes twice.
        found = dict.fromkeys(event.meaning(source, zone, addresses) for event in events or ())
        taken = [each for each in found if isinstance(each, Busy)]
        notes = tuple(each for each in found if isinstance(each, DayNote))
        # A further calendar's free/busy does not know which guest its owner is.
        declined = (one for one in events or () if source != PRIMARY and one.answer_of(addresses) == "declined")
        explained = merge([*(one.span(zone) for one in declined if one.start), *(busy.span for busy in taken)])
        rest = [Busy(piece, source) for period in merge(periods or ()) for piece in period.without(explained)]
        entries = sorted([*taken, *rest], key=lambda busy: busy.span)
        return BusyTime(tuple(entries), tuple(merge(ranges)), has_events=events is not None, day_notes=notes)

    def _periods(self, parts: list[tuple[str, Span]]) -> list[Span] | None:
        calls = [self._free_busy([id], span, SingleFreeBusy) for id, span in parts]
        if not (answers := self._read_if(scopes.READ_FREE_BUSY, calls)):
            return None
        try:
            return [span for (id, _), one in zip(parts, answers, strict=True) for span in one.taken()[id.lower()]]
        except KeyError as error:
            raise Fault(500, "Google's answer left out the calendar") from error

    def _events(self, parts: list[tuple[str, Span]]) -> list[GoogleEvent] | None:
        request = partial(self._service.events().list, singleEvents=True, maxResults=2500)
        calls = [
            ApiCall(partial(request, calendarId=id, **_bounds(span)), ListAnswer[GoogleEvent]) for id, span in parts
        ]
        answers = self._read_if(scopes.READ_EVENTS, calls)
        return [event for answer in answers for event in answer.entries] if answers else None

    @blocking(CALENDAR)
    def _read_profile(self) -> CalendarProfile:
        own = ApiCall(partial(self._service.calendars().get, calendarId="primary"), CalendarSettings)
        # A page of events names the zone too.
        page = ApiCall(partial(self._service.events().list, calendarId="primary", maxResults=1), CalendarSettings)
        answers = self._read_if(scopes.READ_PROFILE, [own]) or self._read_if(scopes.READ_EVENTS, [page])
        return answers[0].profile() if answers else CalendarProfile()

    @blocking(CALENDAR, "Your list of calendars")
    def _read_others(self) -> list[tuple[str, str]]:
        request = partial(self._service.calendarList().list, maxResults=250, showHidden=True)
        (listed,) = self._client.read([ApiCall(request, ListAnswer[ListedCalendar])])
        usable = (one for one in listed.entries if not one.primary and not one.id.endswith(_WITHOUT_FREE_BUSY))
        return [(one.summary_override or one.summary, one.id) for one in usable]

    def _free_busy(self, ids: list[str], span: Span, shape: type[FreeBusy]) -> ApiCall[FreeBusy]:
        question = {**_bounds(span), "items": [{"id": id} for id in ids]}
        return ApiCall(partial(self._service.freebusy().query, body=question), shape)

    def _read_if(self, permission: scopes.Permission, calls: list[ApiCall[Shape]]) -> list[Shape]:
        """No answers where the login lacks the permission, even if only Google knows that."""
        try:
            return self._client.read(calls) if permission.is_in(self._granted) else []
        except Fault as fault:
            if fault.lacks_scope:
                return []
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
