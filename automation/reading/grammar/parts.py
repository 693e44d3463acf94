"""The parts that times are made of, as they were written, and the rules that find them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from enum import Enum, auto
from typing import NamedTuple

from automation.reading.grammar.mentions import ClockSide, HoursShape
from automation.reading.grammar.tokens import Token, Tokens


@dataclass(frozen=True)
class WrittenDate:
    day: int
    month: int | None = None
    year: int | None = None
    either_order: bool = False  # 3/4, held as March 4


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    weekdays: tuple[int, ...] = (0, 1, 2, 3, 4)
    is_month: bool = False  # the whole of one


class Bound(Enum):
    BEFORE = auto()
    UNTIL = auto()  # takes in its day where one is free until then, and leaves it where one is away
    THROUGH = auto()
    AFTER = auto()
    FROM = auto()


@dataclass(frozen=True)
class WrittenDays:
    """Each field is one way of naming a day. They combine: "tomorrow, Tuesday the 2nd"."""

    weekdays: tuple[int, ...] = ()
    written: WrittenDate | None = None
    counted: date | None = None  # from today
    period: Period | None = None
    which: str = ""  # the word before a weekday: this, next, last or every
    until: "WrittenDays | None" = None
    weeks_on: int = 0  # "a week from Tuesday"
    nth_of_month: int = 0  # "the first Tuesday of each month"; the last is -1
    bound: Bound | None = None  # the days on one side of these

    @property
    def lacks_month(self) -> bool:
        return self.written is not None and not self.written.month and self == WrittenDays(written=self.written)

    @property
    def is_month(self) -> bool:
        return self.period is not None and self.period.is_month

    @property
    def is_weekly(self) -> bool:
        return self.which == "every"

    @property
    def is_bare_weekday(self) -> bool:
        return bool(self.weekdays) and self == WrittenDays(self.weekdays)


@dataclass(frozen=True)
class WrittenClock:
    hour: int
    minute: int = 0
    settled: bool = False  # the hour is on the 24-hour clock


@dataclass(frozen=True)
class WrittenHours:
    shape: HoursShape
    first: WrittenClock | None = None
    last: WrittenClock | None = None
    part_of_day: tuple[time, time] | None = None
    opens: bool = False  # "starting at 9"
    bare: bool = False  # only numbers, which may count anything
    meal: bool = False
    habit: bool = False  # "mornings"


@dataclass(frozen=True)
class Zone:
    zone: tzinfo | None = None
    side: ClockSide | None = None
    needs_clock: bool = False  # "central" and "London" are zones only beside an hour
    only_restates: bool = False  # "for you" is one only in "3pm London, 9am for you"


@dataclass(frozen=True)
class Step:
    """A way from another time: "an hour later", "the day before", "that Friday". With no field set, "the same time"."""

    by: timedelta = timedelta()
    weekdays: tuple[int, ...] = ()  # the nearest of these in the direction of `by`
    in_week: bool = False  # the weekdays are those of the week that lies `by` away
    minute: int | None = None  # "half past"
    vague: bool = False  # "a bit later": only the direction of `by` counts
    either_way: bool = False  # "forward an hour"
    same_day: bool = False


@dataclass(frozen=True)
class Recurrence:
    every: timedelta | None


Value = WrittenDays | WrittenHours | Zone | timedelta | Step | Recurrence


class TimePart(NamedTuple):
    value: Value
    first: int  # token indexes, half-open
    stop: int

    @property
    def is_bare(self) -> bool:
        return isinstance(self.value, WrittenHours) and self.value.bare


class RuleMatch(NamedTuple):
    """A rule's match, with what stands around it."""

    match: re.Match[str]
    tokens: Tokens
    first: int
    stop: int
    now: datetime
    week: date | None  # a day of the week that was named last

    def __call__(self, group: str) -> str:
        """The forms that a group matched; empty where it matched none or the rule has no such group."""
        return (self.match.groupdict().get(group) or "").strip()

    def number(self, group: str) -> int:
        return int(self(group) or 0)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def before(self) -> Token:
        return self.tokens[self.first - 1]

    @property
    def after(self) -> Token:
        return self.tokens[self.stop]


Built = Value | tuple[Value, ...] | None
Builder = Callable[[RuleMatch], Built]


class Rules:
    """Patterns over the tokens' forms. A builder returns None where the match is no time after all."""

    def __init__(self, opening_words: str = "") -> None:
        self.opening_words = opening_words.split()  # beyond those that the scanner knows
        self.all: list[tuple[str, Builder]] = []

    def on(self, *pieces: str) -> Callable[[Builder], Builder]:
        def register(builder: Builder) -> Builder:
            self.all.append(("".join(pieces), builder))
            return builder

        return register
