"""Weeks, weekends, months and their parts."""

import re
from calendar import monthrange
from datetime import date, timedelta

from automation.domain.spans import dates_between
from automation.reading.grammar.dates import LOOKS_BACK, monday_of, possible_dates
from automation.reading.grammar.day_rules import COUNT, MONTH, count_in
from automation.reading.grammar.parts import Built, Period, RuleMatch, Rules, WrittenDate, WrittenDays

RULES = Rules()

PARTS = {  # the weekdays of a week, and the first and last day of a month
    "early": ((0, 1), (1, 10)),
    "1th": ((0, 1), (1, 10)),
    "start": ((0, 1), (1, 10)),
    "front half": ((0, 1, 2), (1, 15)),
    "front end": ((0, 1), (1, 10)),
    "1th half": ((0, 1, 2), (1, 15)),
    "mid": ((1, 2, 3), (11, 20)),
    "2th half": ((2, 3, 4), (16, 31)),
    "back half": ((2, 3, 4), (16, 31)),
    "late half": ((2, 3, 4), (16, 31)),
    "late": ((3, 4), (21, 31)),
    "end": ((3, 4), (21, 31)),
    "tail end": ((3, 4), (21, 31)),
    "back end": ((3, 4), (21, 31)),
}
_ALL = (Period.weekdays, (1, 31))
_STEPS = {"last": -1, "next": 1, "coming": 1, "upcoming": 1, "this coming": 1}

PART = rf"(?:the )?(?:(?!1th (?!part|half))(?P<part>{'|'.join(PARTS)}|rest|remainder)"
PART += r"(?: part)? (?:- |to mid |of |in |on )*)?"
_THIS_ONE = re.compile(r"(?:W(?P<before>\d) )?this (?:week|W(?P<after>\d)) (?:or|and) $")
_NUMBERED_WEEKS = re.compile(r"\b(?:kw|cw|weeks?) (?P<week>\d\d) (?:, \d\d )*(?:or|and|/) $")
_WHICH = rf"(?:the )?(?P<which>{'|'.join(_STEPS)}|this|the|that) "
_OF_MONTH = rf"(?:of |in )(?:{MONTH}|{_WHICH}month )"


def _week(hit: RuleMatch, day: date) -> WrittenDays:
    """The week of `day`, or the named part of it. This week starts today."""
    monday = monday_of(day)
    first = hit.today if monday == monday_of(hit.today) else monday
    return WrittenDays(period=Period(first, monday + timedelta(6), PARTS.get(hit("part"), _ALL)[0]))


def _days_of_month(hit: RuleMatch) -> list[date]:
    if hit("month"):
        since = hit.today.replace(day=1) + LOOKS_BACK if hit.tokens.marked else hit.today  # a meeting lies ahead
        inside = possible_dates(WrittenDate(28, hit.number("month")), since)[0]
    else:
        inside = hit.today.replace(day=15) + timedelta(30 * _STEPS.get(hit("which"), 0))
    return dates_between(inside.replace(day=1), inside.replace(day=monthrange(inside.year, inside.month)[1]))


@RULES.on(rf"{PART}{_WHICH}week (?!of |commencing |early |starting (?:on )?[WM\d]|after (?:that|next|[.,?]))")
@RULES.on(r"(?P<part>early|mid|late|start|end) (?:- |of )?(?:week (?!of )|(?P<which>next) (?=[.,?!]|$))")
@RULES.on(r"(?:the )?(?P<part>1th) of (?P<which>next) week ")
@RULES.on(r"(?P<which>this) (?=(?:/|or|and) next week )")
def _relative_week(hit: RuleMatch) -> WrittenDays | None:
    weekdays = PARTS.get(hit("part"), _ALL)[0]
    if hit("which") in ("the", "that"):  # "the end of the week" is that of whichever week is under discussion
        rest = tuple(day for day in weekdays if hit("part") in PARTS or day >= hit.today.weekday())
        return WrittenDays(rest or weekdays) if hit("part") else None
    is_over = hit.today.weekday() > max(weekdays)
    return _week(hit, hit.today + timedelta(weeks=_STEPS.get(hit("which"), is_over)))


@RULES.on(r"(?:(?<=or )|(?<=and ))next (?=[.,?!)] |at |if |to |for |when |$)")
def _or_next(hit: RuleMatch) -> WrittenDays | None:
    """ "This week or next", "this Thursday or next"."""
    named = _THIS_ONE.search(hit.tokens.between(hit.first - 4, hit.first))
    weekday = named and (named["before"] or named["after"])
    return (
        WrittenDays((int(weekday),), which="next") if weekday else named and _week(hit, hit.today + timedelta(weeks=1))
    )


@RULES.on(rf"{PART}(?:the )?week after next ")
def _week_after_next(hit: RuleMatch) -> WrittenDays:
    return _week(hit, hit.today + timedelta(weeks=2))


@RULES.on(rf"{PART}(?:the )?(?:following week |week after (?:that )?(?!next |the |our |my |your |[WM]\d))")
def _week_after_that(hit: RuleMatch) -> WrittenDays | None:
    is_after_a_name = hit.after.text.istitle() and hit.after.text != "I"  # "the week after Easter"
    return _week(hit, hit.week + timedelta(weeks=1)) if hit.week and not is_after_a_name else None


@RULES.on(rf"in (?:about |around )?{COUNT}(?P<unit>weeks?|fortnight) (?:'s |' )?(?:time |from now )?(?!from W)")
@RULES.on(rf"{COUNT}(?P<unit>weeks?|fortnight) from now ")
def _weeks_ahead(hit: RuleMatch) -> WrittenDays:
    return _week(hit, hit.today + timedelta(weeks=count_in(hit) * (2 if hit("unit") == "fortnight" else 1)))


@RULES.on(r"midweek ")
def _midweek(hit: RuleMatch) -> WrittenDays:
    return WrittenDays(PARTS["mid"][0])


@RULES.on(
    rf"{PART}(?:the )?(?:week (?:of|commencing|early|starting|from)|w/[cob]|wc) (?:on )?(?:W\d (?:, )?)?(?:the )?",
    rf"(?:{MONTH}(?:the )?)?(?P<day>\d\d?)(?:th|[/.](?P<other>\d\d?)(?:[/.]\d+)?)? (?:(?:of )?M(?P<of>\d+) )?",
)
def _week_of_date(hit: RuleMatch) -> WrittenDays | None:
    """Of the two readings of "w/c 8/3", a Monday wins."""
    day, other = hit.number("day"), hit.number("other")
    orders = [(other, day), (day, other)] if other else [(day, hit.number("month") or hit.number("of") or None)]
    dates = [each for order in orders for each in possible_dates(WrittenDate(*order), hit.today - timedelta(6))[:1]]
    named = min(dates, key=lambda each: (each.weekday() != 0, abs(each - hit.today)), default=None)
    return _week(hit, named + timedelta(1)) if named else None  # a Sunday opens the week after it


@RULES.on(r"(?P<week>[1-4]?\d|5[012]) (?=[.,;?)\n] |$)")
def _further_week(hit: RuleMatch) -> Built:
    """The 30 of "week 28 or 30"."""
    is_listed = _NUMBERED_WEEKS.search(hit.tokens.between(hit.first - 7, hit.first))
    return _numbered_week(hit) if is_listed and hit.number("week") > int(is_listed["week"]) else None


@RULES.on(r"(?:kw|cw|calendar week|(?:(?<=in )|^)week(?= [1-5]\d)) (?P<week>[1-4]?\d|5[012]) ")
def _numbered_week(hit: RuleMatch) -> WrittenDays | None:
    year, this_week, _ = hit.today.isocalendar()
    week = hit.number("week")
    return _week(hit, date.fromisocalendar(year + (week < this_week - 12), week, 1)) if week else None


@RULES.on(rf"{_WHICH}weekend ")
def _weekend(hit: RuleMatch) -> WrittenDays | None:
    if hit("which") == "that":  # it counts from another day
        return None
    saturday = monday_of(hit.today) + timedelta(5, weeks={"next": 1, "last": -1}.get(hit("which"), 0))
    return WrittenDays(period=Period(saturday, saturday + timedelta(1), (5, 6)))


@RULES.on(
    rf"(?:the )?(?:next|coming) (?:{COUNT}(?:(?:or|to|-) (?P<most>\d) )?)?",
    r"(?:business |working )?(?P<unit>days|weeks|fortnight) ",
)
@RULES.on(rf"within {COUNT}(?:business |working )?(?P<unit>days|weeks?) ")
@RULES.on(r"(?:the next|a) (?P<unit>day|week) or (?:2|(?P<so>so)) ")
def _coming_days(hit: RuleMatch) -> WrittenDays:
    count = hit.number("most") or (count_in(hit) if hit("count") else 2)
    weekend = 2 * (hit.today.weekday() + count > 4)
    days = count + weekend if hit("unit").startswith("day") else 8 if hit("so") else 7 * count
    return WrittenDays(period=Period(hit.today + timedelta(1), hit.today + timedelta(max(days, 1))))


@RULES.on(rf"(?:the )?(?:(?P<nth>[1-4])th|last) (?P<two>2 |couple of )?(?:full )?weeks? {_OF_MONTH}")
def _week_of_month(hit: RuleMatch) -> WrittenDays:
    days, weeks = _days_of_month(hit), 1 + bool(hit("two"))
    monday = monday_of(days[4 + 7 * (hit.number("nth") - 1)] if hit("nth") else days[4 - 7 * weeks])
    return WrittenDays(period=Period(max(monday, days[0]), monday + timedelta(7 * weeks - 1)))


@RULES.on(rf"(?:the )?(?:(?P<nth>[1-4])th|last) W(?P<weekday>\d) {_OF_MONTH}")
def _weekday_of_month(hit: RuleMatch) -> WrittenDays:
    days = [day for day in _days_of_month(hit) if day.weekday() == hit.number("weekday")]
    return WrittenDays(counted=days[hit.number("nth") - 1])


@RULES.on(r"(?:the )?(?:(?P<nth>[1-4])th|last) W(?P<weekday>\d) (?:of|in) (?:each|every) month ")
def _weekday_of_each_month(hit: RuleMatch) -> WrittenDays:
    return WrittenDays((hit.number("weekday"),), which="coming", nth_of_month=hit.number("nth") or -1)


@RULES.on(rf"{PART}(?:{MONTH}(?!\d\d?(?:th)? )|{_WHICH}month |(?<=of )month )")
@RULES.on(r"month (?:- )?(?P<part>end) ")
@RULES.on(rf"(?:the )?(?:entire |whole )?(?P<all>month|whole) of {MONTH}(?!\d\d?(?:th)? )")
def _month(hit: RuleMatch) -> WrittenDays | None:
    """A month's name alone is as often a person's or an adjective."""
    follows_cue = hit.before.form in ("in", "during") or bool(hit("all"))
    follows_cue |= hit.tokens.marked
    if not (hit("part") or hit("which") in ("this", "next") or (hit.tokens[hit.first].is_month and follows_cue)):
        return None
    first, last = PARTS.get(hit("part"), _ALL)[1]
    days = _days_of_month(hit)[first - 1 : last]
    return WrittenDays(period=Period(min(max(days[0], hit.today), days[-1]), days[-1], is_month=not hit("part")))
