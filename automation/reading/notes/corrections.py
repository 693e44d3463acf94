"""Newer words about a plan replace the phrases that said the same thing, and leave the others."""

from dataclasses import replace
from datetime import time

from automation.domain.marks import Marks, Option, Phrase
from automation.reading.grammar import DayForm
from automation.reading.notes.aspects import DAYS, Aspect, aspect_of, days_in, form_in, marks_on, named, working_of


def corrected(marks: Marks, newer: Marks) -> Marks:
    """ "Tuesday at 3, no, Wednesday" is Wednesday at 3."""
    outdated, weekday = _outdated(marks, newer), _weekday_kept(marks, newer)
    options = [_merged(old, (*new, *weekday), outdated) for old in marks.at or [()] for new in newer.at or [()]]
    restates_the_day = form_in(marks) and form_in(newer)
    keeps_its_move = marks.mover and not (newer.mover or restates_the_day or Aspect.HOUR in outdated)
    return Marks(
        at=tuple({frozenset(one.text.lower() for one in option): option for option in options if option}.values()),
        old=_former(marks, outdated) if named(marks, *outdated) else marks.old or newer.old,
        deadline=newer.deadline or (() if newer.length else marks.deadline),
        length=newer.length or marks.length,
        shift=marks.shift if keeps_its_move else newer.shift or marks.shift,
        mover=marks.mover if keeps_its_move else newer.mover,
        series=newer.series or marks.series,
        unsure=newer.unsure or (() if restates_the_day else marks.unsure),
    )


def as_a_move(marks: Marks, verb: Phrase) -> Marks:
    """A shift counts only beside a verb that moves something. There, a length is how far: "push it a week"."""
    if marks.shift or named(marks, Aspect.HOUR):
        return replace(marks, mover=marks.shift and verb)
    return replace(marks, shift=marks.length, mover=marks.length and verb, length=None)


def agree(one: Marks, other: Marks) -> bool:
    """Nothing that both name differs."""
    days, other_days = days_in(one), days_in(other)
    clocks = {(start.hour % 12, start.minute) for start in (_start(one), _start(other)) if start}
    return len(clocks) < 2 and _suits(one, other) and not (days and other_days and set(days).isdisjoint(other_days))


def _outdated(marks: Marks, newer: Marks) -> set[Aspect]:
    outdated = {aspect_of(phrase) for option in newer.at for phrase in option}
    if (form := form_in(newer)) and form_in(marks):  # only a bare weekday picks from the week that was named
        outdated |= {Aspect.STEP} if form is DayForm.WEEKDAY else {Aspect.STEP, *DAYS}
    return outdated if _suits(marks, newer) else outdated | {Aspect.HOUR}


def _weekday_kept(marks: Marks, newer: Marks) -> Option:
    """ "Next week instead" keeps the weekday."""
    week = [phrase for phrase in named(newer, *DAYS) if "week" in phrase.text.lower()]
    is_kept = week and form_in(newer) is DayForm.PERIOD and named(marks, Aspect.DAY)
    return tuple(Phrase(f"{day:%A}", week[0].said_at, section=2) for day in days_in(marks)[:1] if is_kept)


def _merged(old: Option, new: Option, outdated: set[Aspect]) -> Option:
    """What is kept stands as in an earlier message, so that the resolver does not run it into the new words."""
    kept = (replace(phrase, section=phrase.section + 2) for phrase in old if aspect_of(phrase) not in outdated)
    return (*new, *kept)


def _former(marks: Marks, outdated: set[Aspect]) -> tuple[Option, ...]:
    """The resolver reads "the 6th" in the month of the "April 5" that it replaces, and "8" near "7 pm"."""
    working = working_of(marks)
    loses_a_date = Aspect.DAY in outdated and len(days_in(marks)) == 1 and form_in(marks) is not DayForm.WEEKDAY
    start = None if working.half_guessed else _start(marks)
    former = marks_on(marks.at[0][0].said_at, working.days[0] if loses_a_date else None, start)
    return corrected(Marks(at=marks.old), former).at


def _start(marks: Marks) -> time | None:
    return working_of(marks).start if named(marks, Aspect.HOUR) else None


def _suits(marks: Marks, other: Marks) -> bool:
    """The hour of the one can lie in the part of the day that is all the other names."""
    if not ((start := _start(marks)) and named(other, Aspect.PART_OF_DAY)) or _start(other):
        return True
    part, halves = working_of(other), (0, 12) if working_of(marks).half_guessed else (0,)
    first, last = part.start or time.min, part.end or time.max
    return any(first.hour <= (start.hour + half) % 24 <= last.hour for half in halves)
