"""One event of a calendar: its lines as exports really write them, its times, and what it means for the owner's."""

import re
import warnings
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cached_property
from typing import Any

from icalendar import Component, vCalAddress

from automation.domain.calendar import Busy, DayNote
from automation.domain.mail import Owner, Person
from automation.domain.spans import Span
from automation.sources.ics.text import UnreadableCalendarError, shows_as_free

_TIMING = frozenset("DTSTART DTEND DURATION RRULE RDATE EXDATE RECURRENCE-ID FREEBUSY".split())
_TIMING_LINE = re.compile("|".join(_TIMING), re.I)
_LIST_LINE = re.compile(r'(\n(?:RRULE|RDATE|EXDATE)(?:"[^"\n]*"|[^:"\n])*+:)(.*)', re.I)
_ZONE_WITH_COLON = re.compile(r';TZID=([^";:\n]*:[^";\n]*):(?=\d{8})')


class IcsEvent:
    """`floating` is the zone of all-day events and of times that name none."""

    def __init__(self, text: str, floating: tzinfo, zone_named: Callable[[str], tzinfo | None]) -> None:
        """A fault in a title is harmless; one in a date is not."""
        self._floating, self._zone_named = floating, zone_named
        tidy = _LIST_LINE.sub(_tidied, _ZONE_WITH_COLON.sub(r';TZID="\1":', text))
        with warnings.catch_warnings(action="ignore"):  # about zones, which are looked up anew anyway
            self._parsed = Component.from_ical("\n".join(line.rstrip() for line in tidy.split("\n")))
        for name, problem in self._parsed.errors:
            if name in _TIMING or (name is None and _TIMING_LINE.search(problem)):
                raise UnreadableCalendarError(f"its {name or 'timing'} is malformed")
        if self._parsed.name == "VEVENT" and not self.lines("DTSTART"):
            if not (self.lines("RECURRENCE-ID") and self.is_cancelled):
                raise UnreadableCalendarError("it has no start")
            self._parsed["DTSTART"] = self.line("RECURRENCE-ID")

    def line(self, name: str) -> Any:
        """One that stands twice comes as a list, and so fails where it is used."""
        return self._parsed[name]

    def lines(self, *names: str) -> list[Any]:
        found = (self._parsed.get(name, []) for name in names)
        return [line for one in found for line in (one if isinstance(one, list) else [one])]

    def text(self, name: str) -> str:
        return next((str(line).strip() for line in self.lines(name)), "")

    @property
    def is_cancelled(self) -> bool:
        return self.text("STATUS").upper() == "CANCELLED"

    @property
    def version(self) -> tuple[bytes, int]:
        """Which time of its series it changes, if any, and how often it was revised."""
        changed = self.line("RECURRENCE-ID").to_ical() if self.lines("RECURRENCE-ID") else b""
        return changed, int(self.text("SEQUENCE") or 0)

    @cached_property
    def is_all_day(self) -> bool:
        return not isinstance(self.line("DTSTART").dt, datetime)

    @cached_property
    def start(self) -> datetime:
        return self.moment("DTSTART")

    @cached_property
    def length(self) -> timedelta:
        """In days of the calendar for an all-day event, else in elapsed time."""
        if self.lines("DTEND"):
            end = self.moment("DTEND", self.start.tzinfo)
        else:
            length = self.line("DURATION").dt if self.lines("DURATION") else timedelta()
            end = (self.start + timedelta(days=length.days)).astimezone(UTC) + timedelta(seconds=length.seconds)
        return end.astimezone(self.start.tzinfo) - self.start if self.is_all_day else Span(self.start, end).length

    @cached_property
    def unknown_zone(self) -> str:
        """Its times in such a zone are read as UTC, and so may lie hours off."""
        names = (line.params.get("TZID") for line in self.lines("DTSTART", "DTEND", "RDATE", "EXDATE"))
        return next((name for name in names if name and not self._zone_named(name)), "")

    def span_from(self, start: datetime) -> Span:
        if self.length < timedelta():
            return Span(start + self.length, start)
        if self.is_all_day:
            return Span(start, start + max(self.length, timedelta(days=1)))
        return Span.lasting(start, self.length)

    def moment(self, name: str, floating: tzinfo | None = None) -> datetime:
        return self.placed(self.line(name).dt, self.line(name), floating)

    def dates(self, name: str) -> Iterator[tuple[Any, datetime]]:
        """Each day, moment or period of a list, as it is written and as the moment at which it starts."""
        for line in self.lines(name):
            for written in (entry.dt for entry in line.dts):
                start = written[0] if isinstance(written, tuple) else written
                if not isinstance(start, datetime):
                    start = datetime.combine(start, self.start.time())
                yield written, self.placed(start, line, self.start.tzinfo)

    def placed(self, value: date, line: Any, floating: tzinfo | None = None) -> datetime:
        """A value of that line, in its zone."""
        if not isinstance(value, datetime):
            return datetime.combine(value, time(), floating or self._floating)
        if (name := line.params.get("TZID")) and value.tzname() != "UTC":
            return value.replace(tzinfo=self._zone_named(name) or UTC)
        return value.replace(tzinfo=value.tzinfo or floating or self._floating)

    def meaning(self, source: str, uid: str, span: Span, owner: Owner) -> Busy | DayNote | None:
        """None where it leaves the owner free."""
        invited, organizers = self.lines("ATTENDEE"), [_person(one) for one in self.lines("ORGANIZER")]
        answers = {str(one.params.get("PARTSTAT")).upper() for one in invited if owner.owns(_person(one).address)}
        if answers == {"DECLINED"} or self.is_cancelled:
            return None
        if shows_as_free(self.text):
            inviter = next((one for one in organizers if not owner.owns(one.address)), None)
            return DayNote(span, self.text("SUMMARY"), source, inviter) if self.is_all_day else None
        guests = [_person(one) for one in invited if one.params.get("CUTYPE") not in ("ROOM", "RESOURCE")]
        people = {person.address: person for person in (*organizers, *guests) if "@" in person.address}
        return Busy(
            span,
            source,
            uid,
            title=self.text("SUMMARY"),
            attendees=tuple(people.values()),
            location=self.text("LOCATION"),
            description=self.text("DESCRIPTION"),
            all_day=self.is_all_day,
            unanswered=answers == {"NEEDS-ACTION"} and not any(owner.owns(one.address) for one in organizers),
        )


def period_span(period: tuple[datetime, datetime | timedelta], start: datetime) -> Span:
    return Span.lasting(start, period[1] if isinstance(period[1], timedelta) else period[1] - period[0])


def _tidied(line: re.Match[str]) -> str:
    """Spaces, empty items and vendors' own parts in a rule or a list of dates say nothing, nor does an empty line."""
    parts = (",".join(filter(None, part.split(","))) for part in "".join(line[2].split()).split(";"))
    items = ";".join(part for part in parts if part and not part.endswith("=") and not part.upper().startswith("X-"))
    return line[1] + items if items else ""


def _person(entry: vCalAddress) -> Person:
    address = str(entry.params.get("EMAIL") or entry).strip().lower().removeprefix("mailto:")
    name = str(entry.params.get("CN", ""))
    return Person(address, "" if name.lower() == address else name)
