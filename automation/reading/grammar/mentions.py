"""What the time reader returns. `start` and `end` are character offsets into the text that was read."""

from dataclasses import dataclass
from datetime import date, time, timedelta, tzinfo
from enum import Enum, auto

from automation.domain.request import DoubtKind


class HoursShape(Enum):
    EXACT = auto()  # "at 3"
    RANGE = auto()  # "2-3:30", which may be the meeting itself or room for it
    BETWEEN = auto()  # "between 2 and 5"
    AFTER = auto()  # "after 3"; the end is that of a usual day
    BEFORE = auto()  # "before 11", "until noon"; the start is that of a usual day
    PART_OF_DAY = auto()  # "late morning"


@dataclass(frozen=True)
class Hours:
    shape: HoursShape
    start: time
    end: time | None = None  # None for an exact start; not later than `start` where it runs past midnight
    half_guessed: bool = False  # nothing in the words says am or pm


class DayForm(Enum):
    NONE = auto()
    WEEKDAY = auto()  # "Tuesday" or "Tue-Thu", with nothing to say which week
    RELATIVE = auto()  # "tomorrow", "next Tuesday", "the 12th"
    DATE = auto()  # "March 3", "3/4"
    PERIOD = auto()  # "early next week", "March 3-5"
    RECURRING = auto()  # "every Tuesday", "Fridays"; the days are the next ones


class ClockSide(Enum):
    WRITER = auto()  # "my time"
    READER = auto()  # "your time"


@dataclass(frozen=True)
class TimeProblem:
    kind: DoubtKind
    reason: str
    days: tuple[date, ...] = ()  # the days that may be meant


@dataclass(frozen=True)
class Mention:
    """Days, hours or both. What a list shares is filled in: "Monday or Tuesday at 3" is two mentions at 15:00."""

    start: int
    end: int
    days: tuple[date, ...] = ()
    form: DayForm = DayForm.NONE
    hours: Hours | None = None
    zone: tzinfo | None = None
    side: ClockSide | None = None
    problem: TimeProblem | None = None
    joined: bool = False  # it continues the list that the mention before it is in
    echo: "Mention | None" = None  # the same time said again on another clock: "1pm ET (noon CT)"


@dataclass(frozen=True)
class Length:
    start: int
    end: int
    duration: timedelta  # the upper end of "30-45 minutes"; days and weeks count too


@dataclass(frozen=True)
class NamedZone:
    start: int
    end: int
    zone: tzinfo | None
    side: ClockSide | None = None


@dataclass(frozen=True)
class FoundTimes:
    mentions: tuple[Mention, ...] = ()
    lengths: tuple[Length, ...] = ()
    zones: tuple[NamedZone, ...] = ()
    unread: tuple[tuple[int, int], ...] = ()
