"""What waits for the owner's approval: a proposed block, or an event heard in a note."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from hashlib import sha256
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from automation.domain.spans import Span

ID_LENGTH = 6
EVENT = "event"  # the type of every item that `protect` did not propose
SOURCE = "review queue"  # the source of the busy time that confirmed items give


class ReviewStatus(StrEnum):
    PENDING = "pending"
    CONFIRMED = "confirmed"
    DISCARDED = "discarded"


@dataclass(frozen=True)
class HeardAt:
    file: str
    position: str  # "line 4", or "cue 12 at 00:03:20"
    medium: str  # "audio" or "keyboard"
    words: str = ""
    session: str = ""


@dataclass(frozen=True)
class ReviewItem:
    """The ledger stores this as JSON: never rename a field, and give a new one a default."""

    id: str
    type: str
    title: str
    zone: ZoneInfo
    span: Span | None  # None while the time is open
    reason: str = ""  # why a block is proposed, or why the time is open
    status: ReviewStatus = ReviewStatus.PENDING
    known_day: date | None = None  # where the time is open and the day is not
    location: str = ""
    attendees: tuple[str, ...] = ()  # names or addresses
    notes: str = ""
    heard: HeardAt | None = None
    lead_minutes: int | None = None
    recurrence: str = ""  # an RRULE's value, such as "FREQ=WEEKLY;BYDAY=TU"; any UNTIL is in UTC
    clash: str = ""
    all_day: bool = False  # the span runs from midnight to midnight
    takes_time: bool = True  # a birthday leaves its day free

    @property
    def day(self) -> date | None:
        return self.span.start.astimezone(self.zone).date() if self.span else self.known_day

    def occurrences(self, within: Span) -> list[Span]:
        if self.span is None:
            return []
        spans = [self.span]
        if self.recurrence:
            series = rrulestr(self.recurrence, dtstart=self.span.start.astimezone(self.zone))
            starts = series.between(within.start - self.span.length, within.end)
            spans = [Span.lasting(start, self.span.length) for start in starts]
        return [span for span in spans if span.overlaps(within)]

    def is_over(self, now: datetime) -> bool:
        """Its day has passed, and so has every repeat."""
        today = now.astimezone(self.zone).date()
        if self.day is None or self.day >= today or (self.all_day and self.span and self.span.end > now):
            return False
        return not self.occurrences(Span.days(today, today + timedelta(days=366), self.zone))


def stable_id(*facts: object) -> str:
    """Short enough to type, and the same for the same facts."""
    return sha256("\n".join(map(str, facts)).encode(errors="replace")).hexdigest()[:ID_LENGTH]
