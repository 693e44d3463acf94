"""What a scan of the calendar finds, and what it proposes."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum, StrEnum

from automation.domain.calendar import Busy
from automation.domain.review import stable_id
from automation.domain.spans import Span

ACTION_ITEMS = re.compile(
    r"\baction items?\b|\bto-?dos?\b|^\W*(?:actions?|ais?|next steps?|follow[- ]?ups?|to do)\s*(?::|-|$)|\[ \]",
    re.I | re.M,
)


class Level(StrEnum):
    GENTLE = "gentle"
    MODERATE = "moderate"
    ASSERTIVE = "assertive"


@dataclass(frozen=True)
class ScanTerms:
    level: Level = Level.MODERATE
    buffer: timedelta = timedelta(minutes=15)
    prep: timedelta = timedelta(minutes=15)
    follow_up: timedelta = timedelta(minutes=15)


class Severity(IntEnum):
    LOW = 1
    MEDIUM = 2
    HIGH = 3

    @property
    def label(self) -> str:
        return self.name.lower()


class Need(StrEnum):
    """What a day may lack: the types of violation. At equal severity, an earlier one ranks first."""

    PREP = "prep"
    FOCUS = "focus-intrusion"
    HABIT = "habit"
    FOLLOW_UP = "follow-up"
    BUFFER = "buffer"


@dataclass(frozen=True)
class ScannedMeeting(Busy):
    """The owner is not among its attendees, where the owner's address is known."""

    external: bool = False
    vip: bool = False
    rank: int = 2  # of its highest guest's tier


@dataclass(frozen=True)
class Violation:
    type: Need
    severity: Severity
    span: Span  # the time that is short or missing: the gap, the prep time, the habit's window, the focus time lost
    meetings: tuple[ScannedMeeting, ...] = ()
    name: str = ""  # the habit, the decision word, or "action items"
    splits: bool = False  # focus time is left on both sides
    one_of_several: bool = False

    @property
    def id(self) -> str:
        """The same in every scan, for as long as its cause stays."""
        if self.type is Need.HABIT:
            return stable_id(self.type, self.span.start, self.name)
        of_meetings = stable_id(self.type, *(f"{one.span.start} {one.span.end} {one.title}" for one in self.meetings))
        return stable_id(of_meetings, self.span.start) if self.type is Need.FOCUS else of_meetings


@dataclass(frozen=True)
class ProposedBlock:
    id: str
    type: str
    title: str
    span: Span
    answers: tuple[Violation, ...]

    @property
    def severity(self) -> Severity:
        return max(violation.severity for violation in self.answers)


class Concern(StrEnum):
    UNANSWERED = "unanswered"
    DOUBLE_BOOKING = "double-booking"
    TRAVEL = "travel"
    OVERFULL = "overfull"
    ORDER = "order"
    PLACEHOLDER = "placeholder"
    AFTER_HOURS = "after-hours"


@dataclass(frozen=True)
class DayLoad:
    meeting_time: timedelta
    in_a_row: int
    too_long: bool
    too_many_in_a_row: bool
    no_focus_left: bool

    @property
    def is_overfull(self) -> bool:
        return self.too_long or self.too_many_in_a_row or self.no_focus_left


@dataclass(frozen=True)
class Finding:
    type: Concern
    day: date
    events: tuple[Busy, ...] = ()
    to_move: tuple[ScannedMeeting, ...] = ()  # lowest tier first
    load: DayLoad | None = None
    words: str = ""  # the order, as the invitation has it


@dataclass(frozen=True)
class Scan:
    violations: tuple[Violation, ...] = ()  # by time
    blocks: tuple[ProposedBlock, ...] = ()  # the most useful first
    unplaced: tuple[Violation, ...] = ()  # a block was wanted, and no free time was left for it
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Move:
    meeting: ScannedMeeting
    times: tuple[Span, ...]  # free ones, to offer in its place


@dataclass(frozen=True)
class Outline:
    """A day, as much of it as a strip shows."""

    day: date
    hours: tuple[Span, ...]
    busy: tuple[Span, ...]
    protected: tuple[Span, ...]
    unknown: tuple[Span, ...]

    @property
    def is_partly_unknown(self) -> bool:
        return any(span.overlaps(hours) for span in self.unknown for hours in self.hours)
