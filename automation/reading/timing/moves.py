"""A meeting that moves: the time that it leaves, and where "an hour later" or "same time Thursday" puts it."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import reduce

from automation.domain.request import Kind
from automation.reading.grammar import DayForm
from automation.reading.timing import cues, message_cues
from automation.reading.timing.implied import working_week
from automation.reading.timing.lengths import Shift
from automation.reading.timing.passage import Passage
from automation.reading.timing.said import Role, Said

_OLD = (Role.MOVED_FROM, Role.PLANNED)


def with_old_time(passage: Passage, known: list[Said]) -> Passage:
    """One mention in the role MOVED_FROM, from what the sender calls off and what the thread agreed."""
    named = [replace(old, is_aside=_is_afterthought(old, passage)) for old in passage.in_role(*_OLD)]
    picked = [said for said in passage.in_role(Role.PROPOSED) if passage.shift and not said.hours]
    agreed = [said for said in known if len(known) == 1 or any(_may_be_same(old, said) for old in (*named, *picked))]
    refused = [said for said in passage.in_role(Role.RULED_OUT) if len(said.days) <= 1 and not said.is_habit]
    stated = [said for said in passage.in_role(Role.UNMARKED) if said.has_day and not passage.shift]
    timed = [said for said in (*refused, *stated[:1]) if said.has_start]
    sources = [*named, *(agreed if len(agreed) == 1 else ())] or timed or refused
    if not sources:
        return passage
    if passage.shift and not any(said.has_day for said in sources):
        sources += refused[:1]
    old = reduce(completed_by, sources).as_(Role.MOVED_FROM)
    others = [said for said in passage.said if said.role is not Role.MOVED_FROM]
    return replace(passage, said=[old, *others])


def _is_afterthought(old: Said, passage: Passage) -> bool:
    """ "Could we move it to Friday? I'm booked for a course on the 27th"."""
    comes_last = all(old.place > said.place for said in passage.in_role(Role.PROPOSED))
    return comes_last and not cues.OF_US(old.clause.text)


def _weekdays(said: Said) -> list[int]:
    return [day.weekday() for day in said.days]


def _may_be_same(said: Said, other: Said) -> bool:
    same_hour = not (said.hours and other.hours) or said.hours.start == other.hours.start
    return same_hour and (not said.days or _weekdays(said) == _weekdays(other))


def completed_by(said: Said, other: Said) -> Said:
    """With the day, the hour or the zone that `other` adds, where the two can be the same time."""
    same_weekday = said.form is DayForm.WEEKDAY and _weekdays(said) == _weekdays(other)
    if said.days and not (same_weekday or set(other.days) <= set(said.days)):
        return said
    more = other.mention
    if other.days and not said.mention.problem:
        said = said.with_(days=other.days, form=other.form)
    if other.hours and not said.has_start:
        return said.with_(hours=other.hours, zone=more.zone, side=more.side, echo=more.echo)
    return said.with_(zone=said.mention.zone or more.zone) if _may_be_same(said, other) else said


def at_same_time(said: Said, old: Said) -> Said:
    """ "Same time next week" keeps the weekday too."""
    same_weekday = tuple(day for day in said.days if day.weekday() in _weekdays(old))
    days = same_weekday if said.form is DayForm.PERIOD and same_weekday else said.days
    return said.with_(days=days, hours=old.hours, zone=old.mention.zone, side=old.mention.side)


def shifted(passage: Passage) -> Passage:
    """Apply "an hour later" to the old time. The shift stays in the passage where that time is not known."""
    shift, proposed = passage.shift, passage.in_role(Role.PROPOSED)
    if not shift or shift.is_unclear:
        return passage
    old = next((said for said in passage.in_role(Role.MOVED_FROM) if len(said.days) == 1), None)
    if not old:
        return passage
    in_days = abs(shift.by) >= timedelta(1)
    if any(said.days != old.days if in_days else said.hours for said in proposed):
        is_spelled_out = not all(stands_beside(said, shift) for said in proposed)
        return replace(passage, shift=None) if is_spelled_out else passage
    passage = replace(passage, said=[said for said in passage.said if said not in proposed])
    if shift.is_next and passage.intent.kind is Kind.SCHEDULE and not message_cues.SAME_TIME(passage.text):
        bases = proposed or [old.with_(hours=None)]  # "the day before" keeps no hour
        return _proposing(passage, [moved_by(said, shift.by) for said in bases], shift)
    if shift.is_next and not (old.hours or proposed):
        day = old.days[0] + shift.by
        is_a_week = "week" in shift.words and not message_cues.SAME_WEEKDAY(passage.text)
        return _proposing(
            passage, [old.with_(days=working_week(day) if is_a_week else (day,), form=DayForm.RELATIVE)], shift
        )
    bases = [said if said.hours else at_same_time(said, old) for said in proposed] or [old]
    moved = [
        moved_by(said, shift.by)
        for said in bases
        if said.days and (said.has_start or (said.hours and said in proposed))
    ]
    return _proposing(passage, moved, shift) if moved else passage


def stands_beside(said: Said, shift: Shift) -> bool:
    """An hour that another sentence happens to hold, and not the new time."""
    return (said.day_lent or said.day_borrowed) and not said.clause.asks and shift.words not in said.sentence


def _proposing(passage: Passage, moved: list[Said], shift: Shift) -> Passage:
    return replace(passage, shift=None).adding([replace(said, words=shift.words) for said in moved], Role.PROPOSED)


def moved_by(said: Said, by: timedelta) -> Said:
    hours, day = said.hours, said.days[0]
    if not hours:
        return said.with_(days=(day + by,), form=DayForm.RELATIVE)
    start = datetime.combine(day, hours.start) + by
    end = (datetime.combine(day, hours.end) + by).time() if hours.end else None
    return said.with_(
        days=(start.date(),), form=DayForm.RELATIVE, hours=replace(hours, start=start.time(), end=end), echo=None
    )
