"""What the marks of a plan name. Its phrases stand in `at`, and those that say when it ends in `deadline`."""

from datetime import date, datetime, time, timedelta, tzinfo
from enum import Enum, auto
from functools import lru_cache

from automation.domain.marks import Marks, Option, OptionWorking, Phrase
from automation.reading.grammar import DayForm, HoursShape
from automation.reading.grammar.dates import form_of
from automation.reading.grammar.marked import length_in, values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours, Zone
from automation.reading.resolve import timing_at


class Aspect(Enum):
    DAY = auto()  # "Tuesday", "March 9"
    STRETCH = auto()  # "next week", "March 22-24"
    STEP = auto()  # "the night before"
    HOUR = auto()  # "at 3", "2-4"
    PART_OF_DAY = auto()  # "morning", "after 3"
    ZONE = auto()


DAYS = (Aspect.DAY, Aspect.STRETCH)


def aspect_of(phrase: Phrase) -> Aspect:
    match values_in([phrase], object):
        case [WrittenDays() as days, *_]:
            return Aspect.STRETCH if form_of(days) is DayForm.PERIOD else Aspect.DAY
        case [WrittenHours(shape=shape), *_]:
            return Aspect.HOUR if shape in (HoursShape.EXACT, HoursShape.RANGE) else Aspect.PART_OF_DAY
        case [Zone(), *_]:
            return Aspect.ZONE
    return Aspect.STEP


def named(marks: Marks, *aspects: Aspect) -> Option:
    """The phrases of the first option that have one of these aspects."""
    return tuple(phrase for option in marks.at[:1] for phrase in option if aspect_of(phrase) in aspects)


def form_in(marks: Marks) -> DayForm | None:
    """How the day is named, or else the stretch of days."""
    phrases = named(marks, Aspect.DAY) or named(marks, Aspect.STRETCH)
    forms = [form_of(days) for days in values_in(phrases, WrittenDays)]
    return min(forms, key=lambda form: form in (DayForm.WEEKDAY, DayForm.RECURRING), default=None)


def days_in(marks: Marks) -> tuple[date, ...]:
    return working_of(marks).days if form_in(marks) else ()


def stated_length(marks: Marks) -> timedelta:
    return (marks.length and length_in(marks.length.text, marks.length.said_at)) or timedelta()


def working_of(marks: Marks) -> OptionWorking:
    """What the resolver makes of the first option, doubtful or not."""
    return _working(marks.at[0], marks.old, marks.at[0][0].said_at.tzinfo)


@lru_cache(maxsize=256)
def _working(option: Option, old: tuple[Option, ...], _zone: tzinfo | None) -> OptionWorking:
    """The zone is part of the key because one moment is equal on every clock."""
    workings = timing_at(Marks(at=(option,), old=old), option[0].said_at).workings
    return next(each for each in workings if each.role == "at")


def marks_on(now: datetime, day: date | None, start: time | None = None) -> Marks:
    """For a day or an hour that is known already. It stands apart from the note's words, as in an earlier message."""
    texts = (day and ("today" if day == now.date() else day.isoformat()), start and f"{start:%I:%M %p}")
    option = tuple(Phrase(text, now, section=2, start=n * 20) for n, text in enumerate(texts) if text)
    return Marks(at=(option,) if option else ())
