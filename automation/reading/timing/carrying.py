"""Within one message, an hour takes the day that was named nearby."""

from dataclasses import replace

from automation.domain.request import DoubtKind
from automation.reading.grammar import DayForm, Problem, Shape
from automation.reading.timing import cues
from automation.reading.timing.placing import NEARBY, WHICH_WEEK
from automation.reading.timing.said import Role, Said, in_role


def with_days_carried(said: list[Said]) -> list[Said]:
    carried: list[Said] = []
    spent: list[Said] = []
    for index, each in enumerate(said):
        stays = each.has_day or each.role is Role.UNRELATED or (each.is_habit and not _follows_its_day(said, index))
        lenders = [] if stays else _lenders(said, index)
        spent += (day for day in lenders if day.role is each.role and (not day.hours or each.starts_within(day)))
        carried.append(_on_days_of(each, lenders) if lenders else each)
    return [each for each in carried if each not in spent and not _is_only_a_frame(each, carried)]


def _follows_its_day(said: list[Said], index: int) -> bool:
    """ "On Wednesday I'm only free until noon" is no rule for other days."""
    day, hours = said[index - 1], said[index]
    return cues.MARK in hours.clause.lead and len(day.days) == 1 and not day.hours and day.role is not Role.RULED_OUT


def _is_only_a_frame(said: Said, others: list[Said]) -> bool:
    """In "next week I'm out on Tuesday" it is not the week that is ruled out."""
    weekdays = [other for other in in_role(others, Role.RULED_OUT) if other.form is DayForm.WEEKDAY]
    is_week = said.role is Role.RULED_OUT and said.form is DayForm.PERIOD
    return is_week and any(other.place == said.place and not other.shares_list(said) for other in weekdays)


def _on_days_of(said: Said, lenders: list[Said]) -> Said:
    problem = next(filter(None, (lender.mention.problem for lender in lenders)), None)
    if lenders[0].form is DayForm.WEEKDAY and cues.OF_ANOTHER_WEEK(lenders[0].clause.text):
        problem = Problem(DoubtKind.NOT_UNDERSTOOD, WHICH_WEEK)
    is_given = lenders[0].place == said.place or (lenders[0].role is Role.PROPOSED and lenders[0].clause.asks)
    part = lenders[0].hours
    if said.hours and said.shape is Shape.BEFORE and part and _ends_within(said, lenders[0]):
        said = said.with_(hours=replace(said.hours, start=part.start))
    if lenders[0].role is said.role:
        said = said.ending_with(lenders[0])
    is_aside = not is_given and lenders[0].role in (Role.UNMARKED, Role.PLANNED, Role.PRESENT)
    return replace(said, day_lent=True, day_borrowed=not is_given, is_aside=is_aside).with_(
        days=tuple(day for lender in lenders for day in lender.days), form=lenders[0].form, problem=problem
    )


def _ends_within(said: Said, part: Said) -> bool:
    """ "This afternoon? I'm around until 4"."""
    end, hours = said.hours and said.hours.end, part.hours
    is_part = part.shape is Shape.PART_OF_DAY and part.role is said.role
    return bool(is_part and end and hours and hours.end and hours.start < end <= hours.end)


def _lenders(said: list[Said], index: int) -> list[Said]:
    """The mentions whose days the hours at `index` belong to: one, or a whole list of days."""
    hours = said[index]
    earlier = [each for each in reversed(said[:index]) if each.has_day and each.role is not Role.UNRELATED]
    later = [
        each
        for each in in_role(said[index + 1 :], hours.role)
        if each.has_day and (not each.hours or (hours.starts_within(each) and each.place == hours.place))
        if not (each.shares_list(hours) or "or" in each.clause.own_lead.split())  # "at 3, or any time Friday"
    ]
    last = [each for each in earlier[:1] if _lends_day(each, hours)]
    best_first = [
        *(each for each in last if _is_its_own_day(each, hours)),
        *(each for each in (*in_role(earlier, hours.role), *later, *last) if each.place == hours.place),
        *in_role(earlier[:1], hours.role),
        *in_role(earlier, Role.PROPOSED),
        *last,
        *(each for each in later if not (hours.has_start and each.form is DayForm.PERIOD)),
        *(each for each in in_role(said, Role.PRESENT) if each.has_day),
    ]
    if not best_first:
        return []
    listed = [each for each in said if each.has_day and each.shares_list(best_first[0])]
    return listed if all(each.hours == best_first[0].hours for each in listed) else best_first[:1]


def _is_its_own_day(day: Said, hours: Said) -> bool:
    """ "Friday, except after 3", "on Friday I could also do after 3", and "Friday, if I'm out by 3"."""
    if cues.MARK in hours.clause.lead and (cues.EXCEPTS(hours.clause.lead) or day.role is Role.UNMARKED):
        return True
    return (day.place, day.role, hours.role) == (hours.place, Role.PROPOSED, Role.RULED_OUT)


def _lends_day(source: Said, hours: Said) -> bool:
    """ "I'm busy at 2 tomorrow. Is 4 better?" stays with tomorrow, and "I'm out tomorrow" does not."""
    apart = hours.place - source.place
    if source.role is Role.RULED_OUT:
        return source.hours is not None or not (apart or cues.EXCEPTS(source.clause.lead))
    if source.role is Role.UNMARKED:
        return apart <= (0 if source.has_start else NEARBY)
    return source.role is not Role.DEADLINE
