"""What speaks against a slot, and an event that the owner may put on the calendar."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import StrEnum

from automation.domain.spans import Span


class Reason(StrEnum):
    PAST = "past"
    UNKNOWN = "calendar unknown"
    OVERLAP = "overlap"
    ON_OFFER = "on offer"
    OUTSIDE_HOURS = "outside hours"
    NOTICE = "short notice"
    FOCUS = "focus window"
    BUFFER = "buffer"
    DAILY_CAP = "daily cap"


@dataclass(frozen=True)
class Objection:
    reason: Reason
    detail: str  # for the owner alone, never for a reply: "it is a public holiday"
    hard: bool = True
    until: datetime | None = None  # when an overlap ends


@dataclass(frozen=True)
class Rejection:
    span: Span
    objections: tuple[Objection, ...]  # the weightiest first


@dataclass(frozen=True)
class Event:
    id: str
    title: str
    span: Span
    location: str = ""
    attendees: tuple[str, ...] = ()  # names or addresses
    notes: str = ""
    lead_minutes: int | None = None  # of the alarm
    recurrence: str = ""  # an RRULE's value
    zone: tzinfo | None = None  # the clock that a recurrence keeps to
