"""Busy time, and what a calendar can do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol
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
class BusyTime:
    entries: tuple[Busy, ...] = ()
    read: tuple[Span, ...] = ()  # outside these, time is unknown and never free
    has_events: bool = True  # False where only free/busy could be read
    gaps: tuple[str, ...] = ()  # for the owner: why some of the time asked for is not in `read`
    day_notes: tuple[DayNote, ...] = ()

    def knows(self, span: Span) -> bool:
        return any(known.covers(span) for known in merge(self.read))

    def during(self, span: Span) -> list[Busy]:
        return [busy for busy in self.entries if busy.span.length and busy.span.overlaps(span)]

    def plus(self, entries: Iterable[Busy]) -> "BusyTime":
        return replace(self, entries=(*self.entries, *entries))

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
