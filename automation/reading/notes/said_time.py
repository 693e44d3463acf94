"""What has been said of one event's time. It holds the phrases, and the resolver works out what they come to."""

from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime, time, timedelta
from functools import cached_property

from automation.domain.marks import Marks, Option, Phrase, Working
from automation.domain.request import Intent, Kind, Occasion, Timing
from automation.domain.review import Item
from automation.reading.grammar import DayForm
from automation.reading.grammar.lexer import lex
from automation.reading.grammar.marked import shift_in
from automation.reading.grammar.parts import Step
from automation.reading.grammar.widening import step_in
from automation.reading.resolve import timing_at

APART = 1000  # characters between two phrases, so that the resolver reads each on its own


@dataclass(frozen=True)
class SaidTime:
    said_at: datetime = field(compare=False)
    day: tuple[str, ...] = ()  # "Tuesday", "March 9"
    period: str = ""  # "next week", "March 22-24"
    form: DayForm | None = None  # of the day, or else of the period
    step: str = ""  # "the night before"
    hour: tuple[str, ...] = ()  # a start, with its zone and any restatement on another clock
    zone: str = ""
    part_of_day: str = ""
    end: time | None = None
    length: timedelta | None = None
    shift: str = ""  # "an hour later"
    last_day: date | None = None
    weekly_on: tuple[int, ...] = ()
    doubt: str = ""
    former_day: tuple[str, ...] = ()  # what a correction replaced: after "April 5", "the 6th" is in April
    former_start: time | None = None  # after "7 pm", "8" is 8 pm

    @classmethod
    def on(cls, day: date, said_at: datetime) -> "SaidTime":
        return cls(said_at, (day.isoformat(),), form=DayForm.RELATIVE)

    @classmethod
    def of(cls, item: Item, now: datetime) -> "SaidTime":
        said = cls.on(item.day, now) if item.day else cls(now)
        if not item.span or item.all_day:
            return said
        return replace(said, hour=(f"{item.span.start.astimezone(item.zone):%H:%M}",), length=item.span.length)

    @property
    def days(self) -> tuple[date, ...]:
        return self.working.days if self.form else ()

    @property
    def start(self) -> time | None:
        return self.working.start if self.hour else None

    @cached_property
    def working(self) -> Working:
        return self.timing().workings[-1]

    def timing(self, occasion: Occasion = Occasion.MEETING) -> Timing:
        def option(*texts: str, after: int = 1) -> Option:
            return tuple(Phrase(one, self.said_at, start=n * APART) for n, one in enumerate(texts, after) if one)

        wanted = (option(self.step, *self.day, self.period, *self.hour, self.part_of_day, after=9) or option("today"),)
        marks = Marks(old=(option(*self.former_day),), zone=next(iter(option(self.zone)), None))
        marks = replace(marks, at=wanted) if self.hour else replace(marks, within=wanted)
        return timing_at(marks, self.said_at, Intent(Kind.SCHEDULE, occasion=occasion))

    def step_by(self, verb: str) -> Step | None:
        """How far it moves, where the words are known to move something: "an hour later", "push it a week"."""
        if self.shift:
            return shift_in(self.shift, verb.lower(), self.said_at)
        return step_in(lex(verb).line, self.length) if self.length and not self.hour else None

    def updated(self, newer: "SaidTime") -> "SaidTime":
        """What `newer` leaves out stays: "Tuesday at 3, no, Wednesday" is Wednesday at 3."""
        stated = {each.name: value for each in fields(self) if (value := getattr(newer, each.name))}
        if newer.form and self.form:
            stated |= {"doubt": newer.doubt, "step": newer.step}
        if newer.day and self.day and not self.period:
            stated["former_day"] = self.former_day if self.form is DayForm.WEEKDAY else self.day
        elif newer.day and newer.form is not DayForm.WEEKDAY:
            stated["period"] = newer.period
        elif newer.period and self.day and not newer.day:  # "next week instead" keeps the weekday
            stated |= {"day": tuple(f"{day:%A}" for day in self.days[:1] if "week" in newer.period), "former_day": ()}
        if newer.hour and self.hour:
            stated["former_start"] = self.former_start if self.working.half_guessed else self.start
        elif newer.part_of_day and not self.agrees_with(SaidTime(self.said_at, part_of_day=newer.part_of_day)):
            stated["hour"] = newer.hour
        return replace(self, **{"end": None} | stated if newer.length else stated)

    def agrees_with(self, other: "SaidTime") -> bool:
        """Nothing that both state differs."""
        clocks = {(start.hour % 12, start.minute) for start in (self.start, other.start) if start}
        if self.start and other.part_of_day and not other.hour:
            first, last = other.working.start or time.min, other.working.end or time.max
            halves = (0, 12) if self.working.half_guessed else (0,)
            if not any(first.hour <= (self.start.hour + half) % 24 <= last.hour for half in halves):
                return False
        return len(clocks) < 2 and not (self.days and other.days and set(self.days).isdisjoint(other.days))
