"""Busy time, and what a calendar can do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable
from zoneinfo import ZoneInfo

from automation.domain.mail import Person
from automation.domain.spans import DailyWindow, Span, merge

PRIMARY = "calendar"
# Holds are busy time too. Their uid is the thread's id and their title names the sender.
AGREED = "agreed in mail"
OFFERED = "offered in mail"
ASKED = "asked for in mail"  # kept for a request that this run has not answered yet


@dataclass(frozen=True)
class Busy:
    """Time that is taken. Free/busy gives the span alone; an event gives the rest too."""

    span: Span
    source: str = PRIMARY  # else a further file's name, or the like
    uid: str = ""  # empty unless this is an event
    title: str = ""
    attendees: tuple[Person, ...] = ()  # with the organizer, without rooms
    location: str = ""
    description: str = ""
    all_day: bool = False
    unanswered: bool = False  # an invitation that the owner has not answered
    away: bool = False  # an all-day event that shows as free, but says that the owner is away

    @property
    def is_firm(self) -> bool:
        """Else it keeps our offers away, but yields to someone who asks for exactly that time."""
        return self.source not in (OFFERED, ASKED)


@dataclass(frozen=True)
class DayNote:
    """An all-day event that shows as free. It takes no time by itself, but it may say that the owner is away."""

    span: Span
    title: str
    source: str = PRIMARY
    organizer: Person | None = None  # None unless someone else invited the owner to it
    out_of_office: bool = False  # the calendar itself marks it so, whatever its title


@dataclass(frozen=True)
class ColleagueTime:
    """When a colleague is busy. It binds only the meetings that they are in."""

    person: Person
    taken: tuple[Span, ...]


@dataclass(frozen=True)
class BusyTime:
    entries: tuple[Busy, ...] = ()
    read: tuple[Span, ...] = ()  # outside these, time is unknown and never free
    has_events: bool = True  # False where only free/busy could be read
    gaps: tuple[str, ...] = ()  # for the owner: why some of the time asked for is not in `read`
    day_notes: tuple[DayNote, ...] = ()
    colleagues: tuple[ColleagueTime, ...] = ()
    further_calendars: tuple[str, ...] = ()  # the names of those that were read beside the main one
    remarks: tuple[str, ...] = ()  # for the owner: who or what was not checked, though that leaves no time unknown

    def knows(self, span: Span) -> bool:
        return any(known.covers(span) for known in merge(self.read))

    def during(self, span: Span) -> list[Busy]:
        start, end = span.start, span.end  # every slot that is tried asks this, so it calls nothing
        return [one for one in self.entries if one.span.start < end and start < one.span.end > one.span.start]

    def plus(self, entries: Iterable[Busy]) -> "BusyTime":
        return replace(self, entries=(*self.entries, *entries))

    def joined(self, further: "BusyTime") -> "BusyTime":
        """With a further calendar. Time counts as known only where both know it."""
        return replace(
            self,
            entries=(*self.entries, *further.entries),
            read=tuple(both for own in merge(self.read) for other in further.read if (both := own.intersection(other))),
            gaps=(*self.gaps, *further.gaps),
            day_notes=(*self.day_notes, *further.day_notes),
            further_calendars=(*self.further_calendars, *further.further_calendars),
        )

    def among(self, people: Iterable[Person]) -> "BusyTime":
        """For a meeting with these people: no other colleague's time binds it."""
        addresses = {person.address for person in people}
        return replace(self, colleagues=tuple(one for one in self.colleagues if one.person.address in addresses))

    def excusing(self, spans: Sequence[Span], person: Person | None = None) -> "BusyTime":
        """Where colleagues, or just that one, are busy in `spans`, it is with this very meeting."""

        def excused(one: ColleagueTime) -> ColleagueTime:
            if person and person.address != one.person.address:
                return one
            return replace(one, taken=tuple(piece for span in one.taken for piece in span.without(spans)))

        return replace(self, colleagues=tuple(map(excused, self.colleagues)))

    def busy_colleagues(self, span: Span) -> list[Person]:
        return [one.person for one in self.colleagues if any(map(span.overlaps, one.taken))]

    def minus(self, entries: Iterable[Busy]) -> "BusyTime":
        gone = list(entries)
        return replace(self, entries=tuple(busy for busy in self.entries if busy not in gone))


@dataclass(frozen=True)
class CalendarProfile:
    zone: ZoneInfo | None = None
    working_hours: tuple[DailyWindow, ...] | None = None
    address: str = ""  # whose calendar it is, where it says so


class Calendar(Protocol):
    """Both calls raise BlockedError where the calendar cannot be read."""

    def profile(self) -> CalendarProfile: ...

    def busy(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        """What is taken in `spans`. All-day and floating events lie in `zone`; what the owner declined is free."""


@runtime_checkable
class AccountCalendar(Calendar, Protocol):
    """The main calendar of an account, which also reaches the account's other calendars and its colleagues'."""

    def others(self) -> list[tuple[str, str]]:
        """The name and the id of each further calendar. Raises BlockedError."""

    def named(self, name: str, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        """What `busy` gives, for the further calendar of that name or id."""

    def colleagues(self, people: Sequence[Person], spans: Sequence[Span]) -> list[ColleagueTime]:
        """Those whose free/busy cannot be read are left out."""
