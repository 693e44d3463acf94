"""An event that the owner may put on the calendar."""

from dataclasses import dataclass
from datetime import tzinfo

from automation.domain.spans import Span


@dataclass(frozen=True)
class NewEvent:
    id: str
    title: str
    span: Span
    location: str = ""
    attendees: tuple[str, ...] = ()  # names or addresses
    notes: str = ""
    lead_minutes: int | None = None  # of the alarm
    recurrence: str = ""  # an RRULE's value
    zone: tzinfo | None = None  # the clock that a recurrence keeps to
    all_day: bool = False  # on that clock
    takes_time: bool = True
