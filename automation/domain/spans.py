"""Stretches of time. They are half-open and kept in UTC, so that a clock change cannot bend them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache

MINUTE, HOUR, DAY, WEEK = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)
MIDNIGHT = time()
WEEKDAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
EVERY_DAY = frozenset(range(7))
WORKING_WEEK = frozenset(range(5))
FIRST_BARE_HOUR = 5  # an earlier one that says neither am nor pm is in the afternoon, wherever it is written


@dataclass(frozen=True, order=True)
class Span:
    start: datetime
    end: datetime

    def __post_init__(self) -> None:
        if self.start.tzinfo is None or self.end.tzinfo is None:
            raise ValueError("a span needs times with a zone")
        object.__setattr__(self, "start", self.start.astimezone(UTC))
        object.__setattr__(self, "end", self.end.astimezone(UTC))

    @classmethod
    def lasting(cls, start: datetime, length: timedelta) -> "Span":
        return cls(start, start.astimezone(UTC) + length)

    @classmethod
    def days(cls, first: date, last: date, zone: tzinfo) -> "Span":
        """From the start of `first` to the end of `last`."""
        return cls(datetime.combine(first, time(), zone), datetime.combine(last + timedelta(days=1), time(), zone))

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def intersection(self, other: "Span") -> "Span | None":
        return Span(max(self.start, other.start), min(self.end, other.end)) if self.overlaps(other) else None

    def widened(self, margin: timedelta) -> "Span":
        return Span(self.start - margin, self.end + margin)

    def without(self, others: Iterable["Span"]) -> list["Span"]:
        """The pieces of this span that none of `others` touches."""
        pieces, start = [], self.start
        for other in merge(other for other in others if other.overlaps(self)):
            if start < other.start:
                pieces.append(Span(start, other.start))
            start = other.end
        return [*pieces, Span(start, self.end)] if start < self.end else pieces


def merge(spans: Iterable[Span]) -> list[Span]:
    """Sorted, with touching spans joined and empty ones dropped."""
    merged: list[Span] = []
    for span in sorted(span for span in spans if span.start < span.end):
        if merged and span.start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def dates_between(first: date, last: date) -> list[date]:
    return [first + timedelta(days=n) for n in range((last - first).days + 1)]


@dataclass(frozen=True)
class DailyWindow:
    """Wall-clock hours that come back on some weekdays (Monday is 0). They may run past midnight."""

    start: time
    end: time
    weekdays: frozenset[int] = EVERY_DAY
    name: str = ""

    def on(self, day: date, zone: tzinfo) -> Span | None:
        if day.weekday() not in self.weekdays:
            return None
        last = day if self.end > self.start else day + timedelta(days=1)
        return Span(datetime.combine(day, self.start, zone), datetime.combine(last, self.end, zone))


def windows_on(windows: Iterable[DailyWindow], day: date, zone: tzinfo) -> list[Span]:
    return list(_windows_on(tuple(windows), day, zone))


@lru_cache(maxsize=1024)  # the slot finder asks again for every quarter hour
def _windows_on(windows: tuple[DailyWindow, ...], day: date, zone: tzinfo) -> list[Span]:
    return merge(span for window in windows if (span := window.on(day, zone)))
