"""A calendar in an .ics file. What cannot be read blocks the run, as it could hide any busy time."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from icalendar import Component, vCalAddress

from automation.domain.calendar import PRIMARY, Busy, BusyTime, CalendarProfile, DayNote
from automation.domain.errors import BlockedError, UsageError
from automation.domain.mail import Identity, Owner, Person
from automation.domain.spans import Span, merge
from automation.sources.files.ics_coverage import stated_range, trusted_range
from automation.sources.files.ics_series import Clocks, Properties, is_all_day, listed, occurrences, period_span
from automation.sources.files.ics_text import CalendarText, UnreadableCalendarError, value_of

MAX_EVENTS_A_DAY = 200  # on average, over the days asked for

_ZONE_MARGIN = timedelta(days=2)  # an event's own date may differ so much from the date in UTC
_TIMING = frozenset("DTSTART DTEND DURATION RRULE RDATE EXDATE RECURRENCE-ID FREEBUSY".split())
_TIMING_LINE = re.compile("|".join(_TIMING), re.I)


class IcsCalendar:
    """`source` names a further file. Such a file vouches only for the days that it covers."""

    def __init__(self, path: Path, source: str = PRIMARY) -> None:
        if not path.exists() or path.is_dir():
            raise UsageError(f"There is no calendar file at {path}.", "Name an .ics file.")
        self._path, self._source = path, source

    def profile(self) -> CalendarProfile:
        return CalendarProfile(self._text.own_zone(), address=self._text.own_address())

    def covered(self, zone: ZoneInfo) -> Span | None:
        """Outside this, a lack of events says nothing."""
        with self._reading():
            stated = stated_range(self._text, zone)
            if stated or self._source == PRIMARY:
                return stated or Span(datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC))
            return trusted_range(self._text, zone)

    def busy(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        wanted = merge(spans)
        covered = self.covered(zone)
        read = [part for span in wanted if covered and (part := span.intersection(covered))]
        addresses = [*owner_addresses, self._text.own_address()]
        owner = Owner(tuple(Identity(Person(address)) for address in addresses if address))
        entries = {*self._events(wanted, Clocks(zone, self._text.zone), owner), *self._free_busy(wanted, zone)}
        taken = [each for each in entries if isinstance(each, Busy)]
        return BusyTime(
            entries=tuple(sorted(taken, key=lambda busy: (busy.span, busy.uid, busy.title))),
            day_notes=tuple(sorted((each for each in entries if isinstance(each, DayNote)), key=lambda one: one.span)),
            read=tuple(read),
            has_events=not self._text.free_busy,
            gaps=() if read == wanted else (self._gap(covered, wanted, zone),),
        )

    def _events(self, wanted: Sequence[Span], clocks: Clocks, owner: Owner) -> Iterator[Busy | DayNote]:
        if not wanted:
            return
        whole = Span(wanted[0].start, wanted[-1].end)
        room = MAX_EVENTS_A_DAY * (whole.length.days + 1)
        for uid, texts in self._series_near(wanted).items():
            with self._reading(f" in the event {value_of('SUMMARY', texts[0])[:80] or uid!r}"):
                events = [_parsed(text) for text in texts]
                described = {id(event): self._describe(event, uid, whole, owner) for event in events}
                for event, span in occurrences(events, clocks, whole) if any(described.values()) else ():
                    if (busy := described[id(event)]) and any(span.overlaps(part) for part in wanted):
                        if (room := room - 1) < 0:
                            raise UnreadableCalendarError(f"it passes the limit of {MAX_EVENTS_A_DAY} events a day")
                        yield replace(busy, span=span)

    def _series_near(self, wanted: Sequence[Span]) -> dict[str, list[str]]:
        days = [((span.start - _ZONE_MARGIN).date(), (span.end + _ZONE_MARGIN).date()) for span in wanted]
        series = defaultdict(list)
        for number, event in enumerate(self._text.events, start=1):
            if any(event.first <= last and first <= event.last for first, last in days):
                series[value_of("UID", event.text) or f"number {number}"].append(event.text)
        return series

    def _describe(self, event: Properties, uid: str, span: Span, owner: Owner) -> Busy | DayNote | None:
        """None where the event leaves the owner free."""
        invited = listed(event, "ATTENDEE")
        answers = {str(one.params.get("PARTSTAT")).upper() for one in invited if owner.owns(_person(one).address)}
        if answers == {"DECLINED"} or _text(event, "STATUS").upper() == "CANCELLED":
            return None
        organizers = [_person(one) for one in listed(event, "ORGANIZER")]
        if _shows_as_free(event):
            inviter = next((one for one in organizers if not owner.owns(one.address)), None)
            return DayNote(span, _text(event, "SUMMARY"), self._source, inviter) if is_all_day(event) else None
        guests = [_person(one) for one in invited if one.params.get("CUTYPE") not in ("ROOM", "RESOURCE")]
        people = {person.address: person for person in (*organizers, *guests) if "@" in person.address}
        return Busy(
            span,
            self._source,
            uid,
            title=_text(event, "SUMMARY"),
            attendees=tuple(people.values()),
            location=_text(event, "LOCATION"),
            description=_text(event, "DESCRIPTION"),
            all_day=is_all_day(event),
            unanswered=answers == {"NEEDS-ACTION"} and not any(owner.owns(one.address) for one in organizers),
        )

    def _free_busy(self, wanted: Sequence[Span], zone: ZoneInfo) -> Iterator[Busy]:
        with self._reading():
            for period in (period for text in self._text.free_busy for period in listed(_parsed(text), "FREEBUSY")):
                span = period_span(period.dt, Clocks(zone, self._text.zone).moment(period.dt[0]))
                if period.params.get("FBTYPE") != "FREE" and any(span.overlaps(part) for part in wanted):
                    yield Busy(span, self._source)

    def _gap(self, covered: Span | None, wanted: Sequence[Span], zone: ZoneInfo) -> str:
        if covered is None:
            reach = "holds no events"
        elif covered.end < wanted[-1].end:
            reach = f"covers nothing after {_day(covered.end - timedelta(seconds=1), zone)}"
        else:
            reach = f"covers nothing before {_day(covered.start, zone)}"
        return f"{self._path} {reach}, so other days are unknown. Export it again."

    @cached_property
    def _text(self) -> CalendarText:
        with self._reading():
            return CalendarText(self._path)

    @contextmanager
    def _reading(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BlockedError(f"Cannot read {self._path}: {error.strerror}.", "Check its permissions.") from error
        except (ValueError, TypeError, AttributeError, OverflowError) as error:  # all that the parsers raise
            reason = error if isinstance(error, ValueError) else "a date or a rule is malformed"
            remedy = "Correct or delete that event." if where else "Export the calendar again as an .ics file."
            raise BlockedError(f"Cannot read the calendar {self._path}{where}: {reason}.", remedy) from error


def _parsed(text: str) -> Properties:
    """A fault in a title is harmless; one in a date is not."""
    with warnings.catch_warnings(action="ignore"):  # about zones, which are looked up anew anyway
        event = Component.from_ical("\n".join(line.rstrip() for line in text.split("\n")))
    for name, problem in event.errors:
        if name in _TIMING or (name is None and _TIMING_LINE.search(problem)):
            raise UnreadableCalendarError(f"its {name or 'timing'} is malformed")
    if event.name == "VEVENT" and "DTSTART" not in event:
        raise UnreadableCalendarError("it has no start")
    return event


def _shows_as_free(event: Properties) -> bool:
    if outlook_status := _text(event, "X-MICROSOFT-CDO-BUSYSTATUS").upper():
        return outlook_status in ("FREE", "WORKINGELSEWHERE")
    return _text(event, "TRANSP").upper() == "TRANSPARENT"


def _text(event: Properties, name: str) -> str:
    return next((str(value).strip() for value in listed(event, name)), "")


def _person(entry: vCalAddress) -> Person:
    address = str(entry.params.get("EMAIL") or entry).strip().lower().removeprefix("mailto:")
    name = str(entry.params.get("CN", ""))
    return Person(address, "" if name.lower() == address else name)


def _day(moment: datetime, zone: ZoneInfo) -> date:
    return moment.astimezone(zone).date()
