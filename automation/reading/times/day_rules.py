"""Weekdays, dates, days counted from today, weeks and months."""

import re
from calendar import monthrange
from datetime import date, timedelta

from automation.reading.times.dates import monday_of, nearest_date, possible_dates
from automation.reading.times.parts import Days, Hit, Period, Rules, WrittenDate
from automation.reading.times.words import FOLLOWERS

RULES = Rules()

_DAY = r"(?P<day>\d\d?)(?P<th>th)? "
_MONTH = r"M(?P<month>\d+) "
_YEAR = r"(?:(?:, |- )?(?P<year>20\d\d|19\d\d) (?!hours |h |- \d{4} ))?"
_NO_CLOCK = r"(?!am |pm |oclock |minutes |hours )"
_COUNT = r"(?P<count>\d\d?|a|(?:a )?(?:couple|few)(?: of)?|several) "
_PART = r"(?:(?P<part>early|mid|late|end|start|back end|rest|remainder|[12]th half|late half)(?: part)? (?:- |to mid |of |in |on )*)?"
_NEXT = r"(?:the )?(?P<which>this coming|this|next|coming|upcoming|last|the|that) "
_JOINT = r"(?:, (?:or |and )?|- |to |through |or |and |/ )(?:the )?"
_AFTER_DATE = re.compile(rf"(?:M\d+ |the |\b\d\d?/)(?:(?P<day>\d\d?)(?:th)? (?P<joint>{_JOINT}))+$")

_NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_WEEK_PARTS = {
    **dict.fromkeys(("early", "start"), (0, 1)),
    **dict.fromkeys(("late", "end", "back end"), (3, 4)),
    **dict.fromkeys(("2th half", "late half"), (2, 3, 4)),
    "mid": (1, 2, 3),
    "1th half": (0, 1, 2),
}
_MONTH_PARTS = {
    **dict.fromkeys(("early", "start"), (1, 10)),
    **dict.fromkeys(("late", "end", "back end"), (21, 31)),
    **dict.fromkeys(("2th half", "late half"), (16, 31)),
    "mid": (11, 20),
    "1th half": (1, 15),
}
_STEPS = {"last": -1, "next": 1, "coming": 1, "upcoming": 1, "this coming": 1}


def _count(text: str) -> int:
    return int(text) if text.isdecimal() else 1 if text == "a" else 2 if "couple" in text else 3


def _year(text: str) -> int | None:
    return None if not text else int(text) + 2000 if len(text) == 2 else int(text)


def _week(monday: date, part: str, today: date) -> Days:
    first = max(monday, today) if monday_of(today) == monday else monday
    return Days(period=Period(first, monday + timedelta(6), _WEEK_PARTS.get(part, Period.weekdays)))


@RULES.on(
    r"(?:(?P<which>this coming|the coming|this past|this|next|last|every other|every|each) )?W(?P<n>\d) (?P<s>PLURAL )?"
)
def _weekday(hit: Hit) -> Days:
    which = {
        "this coming": "coming",
        "the coming": "coming",
        "this past": "last",
        "each": "every",
        "every other": "every",
    }
    return Days((int(hit("n")),), which="every" if hit("s") else which.get(hit("which"), hit("which")))


@RULES.on(r"(?:(?:late|early) (?:on )?(?=today))?(?P<after>(?:the )?day after )?(?P<day>yesterday|today|tomorrow)s? ")
def _near_day(hit: Hit) -> Days:
    return Days(counted=hit.today + timedelta(_NEAR_DAYS[hit("day")] + bool(hit("after"))))


@RULES.on(rf"(?:in )?{_COUNT}(?P<unit>weeks?|fortnight) (?:from|on) (?:this |next )?W(?P<n>\d) ")
@RULES.on(r"W(?P<n>\d) (?P<unit>week|fortnight|after next) (?!of |comm|begin|start|after )(?P<count>)")
def _weeks_from_weekday(hit: Hit) -> Days:
    weeks = _count(hit("count") or "a") * (2 if hit("unit") == "fortnight" else 1)
    if hit("unit") == "after next" or " next " in hit.match[0]:
        return Days((int(hit("n")),), which="next", weeks_on=weeks)
    return Days((int(hit("n")),), which="coming", weeks_on=weeks)


@RULES.on(
    rf"(?P<in>in (?:about |around )?)?{_COUNT}(?P<unit>days?|weeks?|fortnight) (?:'s time |' time |time )?(?:(?:from )?(?P<from>today|tomorrow|now) )?"
)
def _counted_ahead(hit: Hit) -> Days | None:
    if not (hit("in") or hit("from")) or (
        hit("unit").startswith("day") and not hit("in") and "from" not in hit.match[0]
    ):
        return None
    days = _count(hit("count")) * {"d": 1, "w": 7, "f": 14}[hit("unit")[0]]
    day = hit.today + timedelta(days + (hit("from") == "tomorrow"))
    if hit("unit")[0] == "d" or hit("from") in ("today", "tomorrow"):
        return Days(counted=day)
    return _week(monday_of(day), "", hit.today)


@RULES.on(rf"{_MONTH}(?:the |- )?{_DAY}{_NO_CLOCK}{_YEAR}")
@RULES.on(rf"(?:the )?{_DAY}(?:of |\. |- )?{_MONTH}(?!\d\d?th |\d\d? (?:at|,) ){_YEAR}")
def _date_with_month(hit: Hit) -> Days | None:
    if not 0 < int(hit("day")) < 40:
        return None
    return Days(written=WrittenDate(int(hit("day")), int(hit("month")), _year(hit("year"))))


@RULES.on(rf"(?P<day>\d\d?) (?=(?:{_JOINT}\d\d?(?:th)? ){{1,6}}(?:of )?M\d|{_JOINT}\d\d?th )")
def _day_before_date(hit: Hit) -> Days | None:
    """The 3 of "3-5 May"."""
    return Days(written=WrittenDate(int(hit("day")))) if hit.before.form != "at" and int(hit("day")) else None


@RULES.on(rf"(?P<day>\d\d?) {_NO_CLOCK}(?!(?:-|to|or) (?:\d\d? [ap]m|\d\d?:|noon))")
def _day_after_date(hit: Hit) -> Days | None:
    """The 26 of "May 25 or 26", and the 14 of "Tue 14 at 3"."""
    day, listed = int(hit("day")), _AFTER_DATE.search(hit.tokens.between(hit.first - 12, hit.first))
    listed_on = re.match(r"(?:,|or|and) (?:or |and )?\d\d? ", hit.tokens.between(hit.stop, hit.stop + 3))
    in_list = listed and day > int(listed["day"]) and (listed["joint"] != ", " or day > 12 or listed_on)
    after_weekday = hit.before.form[0] == "W" and (day > 18 or hit.after.form == "at")
    return Days(written=WrittenDate(day)) if (in_list or after_weekday) and 0 < day <= 31 else None


@RULES.on(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?) ")
def _iso_date(hit: Hit) -> Days:
    return Days(written=WrittenDate(int(hit("day")), int(hit("month")), int(hit("year"))))


@RULES.on(rf"(?P<a>\d\d?)(?P<mark>[-/])(?P<b>\d\d?)(?:[-/](?P<year>\d\d|\d{{4}}))? {_NO_CLOCK}(?!of )")
def _numeric_date(hit: Hit) -> Days | None:
    a, b = int(hit("a")), int(hit("b"))
    if not (0 < min(a, b) <= 12 and max(a, b) <= 31):
        return None
    month, day = (b, a) if a > 12 else (a, b)
    return Days(written=WrittenDate(day, month, _year(hit("year")), either_order=max(a, b) <= 12 and a != b))


@RULES.on(
    rf"(?P<day>\d\d?)\.(?P<month>0\d|1[012]|\d(?=\.| \. ))(?:\.(?P<year>\d\d|\d{{4}}))? {_NO_CLOCK}(?P<dot>\. (?=[:,(\d-]|at |from |or |and ))?"
)
def _dotted_date(hit: Hit) -> Days | None:
    """10.05 is more often an hour, and 7.2 a section."""
    day, month = int(hit("day")), int(hit("month"))
    marked = hit("year") or hit("dot") or hit.before.form == "on" or hit.after.form == "at"
    if not (0 < day <= 31 and month) or not (marked or (len(hit("month")) == 2 and (day > 23 or month % 5))):
        return None
    return Days(written=WrittenDate(day, month, _year(hit("year"))))


@RULES.on(r"(?P<the>the )?(?P<day>\d\d?)th (?:of (?:this|the) month )?")
def _day_of_month(hit: Hit) -> Days | None:
    spelled = hit.tokens[hit.first + bool(hit("the"))].spelled
    beside_weekday = hit.before.form[0] == "W" or hit.after.form[0] == "W"
    stands_alone = hit.after.form in FOLLOWERS or (hit.after.form[0].isdecimal() and hit.after.text.lower() != "one")
    if not 0 < int(hit("day")) <= 31 or not (stands_alone or hit.after.form[0] == "W"):
        return None
    if spelled and not (hit("the") and (beside_weekday or hit.before.form == "on" or int(hit("day")) > 3)):
        return None
    if not hit("the") and hit.before.form in ("my", "our", "your", "his", "her", "their", "a"):
        return None
    return Days(written=WrittenDate(int(hit("day"))))


@RULES.on(
    rf"(?:the )?{_PART}{_NEXT}week (?P<on>after next )?(?!of |commencing |early |starting (?:on )?[WM\d]|after (?:that|[.,?]))"
)
@RULES.on(rf"(?:the )?{_PART}(?P<which>)week (?P<on>after next )")
@RULES.on(r"(?P<part>early|mid|late|end) (?:- |of )?(?:week |(?P<which>next) (?=[.,?!]))(?P<on>)(?!of )")
def _relative_week(hit: Hit) -> Days | None:
    if hit("which") in ("the", "that") and not hit("on"):
        rest = tuple(range(hit.today.weekday() if hit.today.weekday() < 5 else 0, 5))
        return (
            Days(_WEEK_PARTS.get(hit("part"), rest)) if hit("part") else None
        )  # of whichever week is under discussion
    weeks = 2 if hit("on") else _STEPS.get(hit("which"), 0)
    week = _week(monday_of(hit.today) + timedelta(weeks=weeks), hit("part"), hit.today)
    if not weeks and week.period and hit.today.weekday() > max(week.period.weekdays):
        return _week(monday_of(hit.today) + timedelta(weeks=1), hit("part"), hit.today)
    return week


@RULES.on(r"now (?=(?:and|through|until|to|-) (?:the |next |this )?(?:[WM]\d|\d\d?th|\d\d?/|tomorrow|end))")
def _from_now(hit: Hit) -> Days | None:
    return Days(counted=hit.today) if hit.before.form in ("between", "from") else None


@RULES.on(r"midweek ")
def _midweek(hit: Hit) -> Days:
    return Days(_WEEK_PARTS["mid"])


@RULES.on(
    rf"(?:the )?{_PART}(?:the )?(?:week (?:of|commencing|early|starting|from)|w/[cob]|wc) (?:on )?(?:W\d (?:, )?)?(?:the )?"
    r"(?:M(?P<month>\d+) (?:the )?)?(?P<day>\d\d?)(?:th|[/.](?P<second>\d\d?)(?:[/.]\d+)?)? (?:(?:of )?M(?P<late_month>\d+) )?"
)
def _week_of_date(hit: Hit) -> Days | None:
    day, month = int(hit("day")), int(hit("month") or hit("late_month") or 0) or None
    orders = [(day, month)] if not hit("second") else [(int(hit("second")), day), (day, int(hit("second")))]
    dates = [date_ for order in orders for date_ in possible_dates(WrittenDate(*order), hit.today - timedelta(6))[:1]]
    if not dates:
        return None
    named = min(dates, key=lambda date_: (date_.weekday() != 0, abs(date_ - hit.today)))
    return _week(monday_of(named + timedelta(1)), hit("part"), hit.today)


@RULES.on(r"(?:kw|cw|calendar week) (?P<n>\d\d?) ")
def _numbered_week(hit: Hit) -> Days | None:
    year, this_week, _ = hit.today.isocalendar()
    if not 0 < int(hit("n")) <= 52:
        return None
    return _week(date.fromisocalendar(year + (int(hit("n")) < this_week - 12), int(hit("n")), 1), "", hit.today)


@RULES.on(rf"{_NEXT}weekend ")
def _weekend(hit: Hit) -> Days:
    saturday = monday_of(hit.today) + timedelta(5, weeks={"next": 1, "last": -1}.get(hit("which"), 0))
    return Days(period=Period(saturday, saturday + timedelta(1), (5, 6)))


@RULES.on(
    rf"(?:the )?(?:next|coming) (?:{_COUNT}(?:(?:or|to|-) (?P<most>\d) )?)?(?:business |working )?(?P<unit>days|weeks|fortnight) "
)
@RULES.on(r"(?:the next|a) (?P<count>)(?P<unit>day|week) or (?P<most>2|so) ")
def _coming_days(hit: Hit) -> Days:
    count = 2 if hit("unit") == "fortnight" or hit("most") == "so" else _count(hit("most") or hit("count"))
    last = hit.today + timedelta(count if hit("unit")[0] == "d" else 7 * count)
    if hit("unit")[0] == "d" and hit.today.weekday() + count > 4:
        last += timedelta(2)
    return Days(period=Period(hit.today + timedelta(1), last))


def _first_of_month(hit: Hit) -> date:
    if hit("month"):
        return nearest_date(28, int(hit("month")), hit.today).replace(day=1)
    first = hit.today.replace(day=1)
    return (first + timedelta(15 + 30 * _STEPS.get(hit("which"), 0))).replace(day=1)


@RULES.on(
    rf"(?:the )?(?P<nth>[1-4]th|last) (?P<two>2 |couple of )?(?:full )?weeks? (?:of |in )(?:{_MONTH}|{_NEXT}month )"
)
def _week_of_month(hit: Hit) -> Days:
    first = _first_of_month(hit)
    if hit("nth") == "last":
        monday = monday_of(first + timedelta(monthrange(first.year, first.month)[1] - 3, weeks=-bool(hit("two"))))
    else:
        monday = monday_of(first + timedelta(4, weeks=int(hit("nth")[0]) - 1))
    return Days(period=Period(max(monday, first), monday + timedelta(13 if hit("two") else 6)))


@RULES.on(rf"(?:the )?(?P<nth>[1-4]th|last) W(?P<n>\d) (?:of |in )(?:{_MONTH}|{_NEXT}month )")
def _weekday_of_month(hit: Hit) -> Days:
    first = _first_of_month(hit)
    month = (first + timedelta(n) for n in range(monthrange(first.year, first.month)[1]))
    days = [day for day in month if day.weekday() == int(hit("n"))]
    return Days(counted=days[-1 if hit("nth") == "last" else int(hit("nth")[0]) - 1])


@RULES.on(rf"(?:the )?{_PART}(?:{_MONTH}(?!\d\d?(?:th)? )|{_NEXT}month )")
def _month(hit: Hit) -> Days | None:
    if not (
        hit("part")
        or hit("which") in ("this", "next")
        or (hit("month") and (hit.before.form in ("in", "during") or hit.tokens[hit.first - 2].form == "month"))
    ):
        return None
    first = _first_of_month(hit)
    opens, closes = _MONTH_PARTS.get(hit("part"), (1, 31))
    last = first.replace(day=min(closes, monthrange(first.year, first.month)[1]))
    return Days(period=Period(min(max(first.replace(day=opens), hit.today), last), last))
