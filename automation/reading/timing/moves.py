"""A meeting that moves: the time that it leaves, and where "an hour later" or "same time Thursday" puts it."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from automation.reading.times import DayForm, Hours, Mention
from automation.reading.timing.clauses import Said
from automation.reading.timing.passage import Passage
from automation.reading.timing.roles import Role


def with_old_time(passage: Passage, known: list[Said]) -> Passage:
    """One mention in the role MOVED_FROM, put together from what the sender cannot make and what the thread agreed."""
    refused = [said for said in passage.in_role(Role.RULED_OUT) if len(said.mention.days) <= 1 and not said.is_habit]
    stated = [said for said in passage.in_role(Role.UNMARKED) if said.has_start and said.has_day][:1]
    named = passage.in_role(Role.MOVED_FROM, Role.PLANNED)
    agreed = [said for said in known if len(known) == 1 or any(_may_be_same(old, said) for old in named)]
    sources = [*named, *agreed[: len(agreed) == 1]] or [said for said in refused if said.has_start] or refused or stated
    if not sources:
        return passage
    old = sources[0]
    for other in sources[1:]:
        old = completed_by(old, other)
    others = [said for said in passage.said if said.role is not Role.MOVED_FROM]
    return replace(passage, said=[old.as_(Role.MOVED_FROM), *others])


def _may_be_same(said: Said, other: Said) -> bool:
    own, more = said.mention, other.mention
    same_hour = not own.hours or not more.hours or own.hours.start == more.hours.start
    return same_hour and (not own.days or [day.weekday() for day in own.days] == [day.weekday() for day in more.days])


def completed_by(said: Said, other: Said) -> Said:
    """With the day or the hour that `other` adds, where the two can be the same time."""
    own, more = said.mention, other.mention
    same_weekday = own.form is DayForm.WEEKDAY and [d.weekday() for d in own.days] == [d.weekday() for d in more.days]
    if own.days and more.days and not (same_weekday or set(more.days) <= set(own.days)):
        return said
    if more.days and not own.problem:
        said = said.with_(days=more.days, form=more.form)
    if not said.has_start and more.hours:
        return said.with_(hours=more.hours, zone=more.zone, side=more.side, echo=more.echo)
    if own.hours and more.hours and own.hours.start == more.hours.start and not own.zone:
        return said.with_(zone=more.zone)
    return said


def at_same_time(said: Said, old: Said) -> Said:
    """ "Same time next week" keeps the weekday too."""
    days, was = said.mention.days, old.mention
    if said.mention.form is DayForm.PERIOD and was.days:
        days = tuple(day for day in days if day.weekday() == was.days[0].weekday()) or days
    return said.with_(days=days, hours=was.hours, zone=was.zone, side=was.side)


def shifted(passage: Passage) -> Passage:
    """Apply "an hour later" to the old time. The shift stays in the passage where that time is not known."""
    shift, old = passage.shift, next(iter(passage.in_role(Role.MOVED_FROM)), None)
    weeks = [
        said
        for said in passage.said
        if said.mention.form is DayForm.PERIOD and said.role in (Role.PROPOSED, Role.RULED_OUT)
    ]
    if shift and shift.words.startswith("the ") and shift.by.days == 7 and weeks:  # "next week, or the week after"
        after = weeks[-1].with_(days=_working_week(weeks[-1].mention.days[0] + shift.by))
        return replace(passage, shift=None).adding([replace(after, words=shift.words)], Role.PROPOSED)
    if not shift or not old or len(old.mention.days) != 1 or shift.either_way:
        return passage
    proposed = passage.in_role(Role.PROPOSED)
    in_days = abs(shift.by) >= timedelta(1)
    if proposed and not (in_days and all(said.mention.days == old.mention.days for said in proposed)):
        return replace(passage, shift=None)
    bases = [said for said in proposed if said.has_start] or [old]
    passage = replace(passage, said=[said for said in passage.said if said not in proposed])
    if not bases[0].has_start:
        return passage
    moved = [replace(said, mention=moved_by(said.mention, shift.by), words=shift.words) for said in bases]
    return replace(passage, shift=None).adding(moved, Role.PROPOSED)


def _working_week(day: date) -> tuple[date, ...]:
    return tuple(day + timedelta(weekday - day.weekday()) for weekday in range(5))


def moved_by(mention: Mention, by: timedelta) -> Mention:
    hours, day = mention.hours, mention.days[0]
    if not hours:
        return replace(mention, days=(day + by,))
    start = datetime.combine(day, hours.start) + by
    end = (datetime.combine(day, hours.end) + by).time() if hours.end else None
    return replace(
        mention, days=(start.date(),), form=DayForm.RELATIVE, hours=Hours(hours.shape, start.time(), end), echo=None
    )
