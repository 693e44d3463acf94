"""Within one message, a weekday takes the week and an hour the day that was named nearby."""

from datetime import date, timedelta

from automation.domain.request import DoubtKind
from automation.reading.times import DayForm, Problem, Shape
from automation.reading.timing.clauses import Said
from automation.reading.timing.roles import Role

NEARBY = 2  # sentences


def with_days_carried(said: list[Said]) -> list[Said]:
    said = [_in_named_week(each, said[:index], said[index + 1 :]) for index, each in enumerate(said)]
    carried, spent = [], []
    for index, each in enumerate(said):
        lenders = [] if each.has_day or each.is_habit or each.role is Role.UNRELATED else _lenders(each, said, index)
        if lenders:
            days = tuple(day for lender in lenders for day in lender.mention.days)
            problem = next(filter(None, (lender.mention.problem for lender in lenders)), None)
            spent += (lender for lender in lenders if lender.role is each.role and _is_refined(lender, each))
            each = each.with_(days=days, form=lenders[0].mention.form, problem=problem)
        carried.append(each)
    return [each for each in carried if each not in spent and not _is_only_a_frame(each, carried)]


def _is_only_a_frame(said: Said, others: list[Said]) -> bool:
    """In "next week I'm out on Tuesday" it is not the week that is ruled out."""
    return (said.role, said.mention.form) == (Role.RULED_OUT, DayForm.PERIOD) and any(
        (other.place, other.role, other.mention.form) == (said.place, said.role, DayForm.WEEKDAY)
        and not other.shares_list(said)
        for other in others
    )


def _in_named_week(said: Said, earlier: list[Said], later: list[Said]) -> Said:
    """In "next week, but not Friday" the Friday is next week's."""
    if said.mention.form is not DayForm.WEEKDAY or said.role is Role.MOVED_FROM:
        return said
    day = said.mention.days[0]
    for other in earlier if said.role is Role.PROPOSED else ():
        if other.role is Role.NOT_BEFORE and other.mention.days and day < other.mention.days[0]:
            ahead = timedelta(weeks=((other.mention.days[0] - day).days + 6) // 7)
            return said.with_(days=tuple(each + ahead for each in said.mention.days), form=DayForm.RELATIVE)
    wanted_later = [other for other in later if other.role is Role.PROPOSED and said.role is Role.RULED_OUT]
    for other in (*reversed(earlier), *wanted_later):
        if _frames(other, said) and (days := weekdays_among(said.mention.days, other.mention.days)):
            return said.with_(
                days=days, form=DayForm.WEEKDAY if other.mention.form is DayForm.PERIOD else DayForm.RELATIVE
            )
    if said.role is Role.PROPOSED and any(_rules_out_week(other, said) for other in earlier):
        return said.with_(
            days=(), problem=Problem(DoubtKind.WHICH_DAY, "that week is ruled out", (day, day + timedelta(7)))
        )
    return said


def _rules_out_week(other: Said, said: Said) -> bool:
    is_week = other.role is Role.RULED_OUT and other.mention.form is DayForm.PERIOD and other.place < said.place
    return is_week and said.mention.days[0] in other.mention.days


def _frames(other: Said, said: Said) -> bool:
    form = other.mention.form
    if other.shares_list(said) or form not in (DayForm.PERIOD, DayForm.DATE, DayForm.RELATIVE):
        return False
    if other.role is Role.PROPOSED:
        return form is DayForm.PERIOD or said.role is not Role.RULED_OUT
    if other.role is Role.RULED_OUT:
        return said.role is Role.RULED_OUT and other.place == said.place and form is DayForm.PERIOD
    if len(other.mention.days) > (10 if other.role is Role.PRESENT else 5) or form is DayForm.RELATIVE:
        return False
    is_near = abs(said.place - other.place) <= NEARBY
    return other.role in (Role.LIKELY, Role.PRESENT) or (is_near and other.role in (Role.UNMARKED, Role.PLANNED))


def weekdays_among(days: tuple[date, ...], named: tuple[date, ...]) -> tuple[date, ...]:
    """The dates in `named` that fall on the weekdays of `days`. A working week takes in its weekend."""
    if len(named) > 1 and named[-1].weekday() == 4:
        named = (*named, named[-1] + timedelta(1), named[-1] + timedelta(2))
    weekdays = {day.weekday() for day in days}
    return tuple(day for day in named if day.weekday() in weekdays)


def _is_refined(day: Said, hours: Said) -> bool:
    own, finer = day.mention.hours, hours.mention.hours
    if own is None or finer is None:
        return True
    return own.shape is Shape.PART_OF_DAY and own.end is not None and own.start <= finer.start < own.end


def _lenders(hours: Said, said: list[Said], index: int) -> list[Said]:
    """The mentions whose days these hours belong to: one, or a whole list of bare days."""
    earlier = [each for each in reversed(said[:index]) if each.has_day and each.role is not Role.UNRELATED]
    later = [each for each in said[index + 1 :] if each.has_day and not each.mention.hours and each.role is hours.role]
    fitting = [
        *(each for each in earlier if each.place == hours.place and each.role is hours.role),
        *(each for each in later if each.place == hours.place),
        *(
            each
            for each in earlier[:1]
            if each.role is hours.role or each.place == hours.place and _lends_day(each, hours)
        ),
        *(each for each in earlier if each.role is Role.PROPOSED),
        *(each for each in earlier[:1] if _lends_day(each, hours)),
        *later,
        *(each for each in said if each.has_day and each.role is Role.PRESENT),
    ]
    if not fitting:
        return []
    listed = [each for each in said if each.has_day and each.shares_list(fitting[0])]
    return listed if all(each.mention.hours == fitting[0].mention.hours for each in listed) else fitting[:1]


def _lends_day(source: Said, hours: Said) -> bool:
    """ "I'm busy at 2 tomorrow. Is 4 better?" stays with tomorrow, and "I'm out tomorrow" does not."""
    if source.role is Role.RULED_OUT:
        return source.mention.hours is not None or source.place == hours.place
    is_near = hours.place - source.place <= NEARBY or source.role is not Role.UNMARKED
    return (
        source.role is not Role.DEADLINE
        and is_near
        and not (source.has_start and source.role is Role.UNMARKED and source.place != hours.place)
    )
