"""Weekdays, dates and days counted from today."""

import re
from datetime import timedelta

from automation.reading.grammar.parts import RuleMatch, Rules, WrittenDate, WrittenDays
from automation.reading.grammar.words import FOLLOWERS

RULES = Rules()

MONTH = r"M(?P<month>\d+) "
COUNT = r"(?P<count>\d\d?|a|(?:a )?(?:couple|few)(?: of)?|several) "
_DAY = r"(?P<day>\d\d?)(?:th)? "
_YEAR = r"(?:(?:, |- )?(?P<year>20\d\d|19\d\d) (?!hours |h |- \d{4} ))?"
_NO_CLOCK = r"(?!am |pm |oclock |minutes |hours )"
_JOINT = r"(?:, (?:or |and )?|- |to |through |until |or |and |/ )(?:the )?"
_AFTER_DATE = re.compile(rf"(?:M\d+ |the |\b\d\d?/)(?:(?P<day>\d\d?)(?:th)? (?P<joint>{_JOINT}))+$")
_HOUR_AHEAD = re.compile(r"at |\d\d?[:h]\d\d |(?!15|30|45)[1-9]\d? (?:- \d\d? )?[ap]m ")
_LIST_GOES_ON = re.compile(r"(?:,|or|and) (?:or |and )?\d\d? ")
_MORE_OF_THE_DATE = re.compile(
    rf"(?:{_JOINT}(?:on )?W\d \d\d? )*(?:, )?(?:(?:at|from|between|after|before) \d|(?:of )?M\d|\d\d?[:h]\d)"
)

_NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_WHICH = {"this coming": "coming", "the coming": "coming", "this past": "last", "each": "every", "every other": "every"}


def count_in(hit: RuleMatch) -> int:
    words = hit("count") or "a"
    return int(words) if words.isdecimal() else 1 if words == "a" else 2 if "couple" in words else 3


def _dated(hit: RuleMatch, day: int, month: int, *, either_order: bool = False) -> WrittenDays:
    year = hit.number("year") + 2000 * (len(hit("year")) == 2)
    return WrittenDays(written=WrittenDate(day, month or None, year or None, either_order))


@RULES.on(rf"(?:(?P<which>{'|'.join(_WHICH)}|this|next|last|every) )?W(?P<weekday>\d) (?P<plural>PLURAL )?")
def _weekday(hit: RuleMatch) -> WrittenDays | None:
    if hit.before.text in ("Good", "Black", "Cyber", "Easter"):
        return None
    return WrittenDays(
        (hit.number("weekday"),), which="every" if hit("plural") else _WHICH.get(hit("which"), hit("which"))
    )


@RULES.on(r"(?:(?:late|early) (?:on )?(?=today))?(?P<after>(?:the )?day after )?(?P<day>yesterday|today|tomorrow)s? ")
def _near_day(hit: RuleMatch) -> WrittenDays:
    return WrittenDays(counted=hit.today + timedelta(_NEAR_DAYS[hit("day")] + bool(hit("after"))))


@RULES.on(r"now (?=(?:and|through|until|to|-) (?:the |next |this )?(?:[WM]\d|\d\d?th|\d\d?/|tomorrow|end))")
def _from_now(hit: RuleMatch) -> WrittenDays | None:
    return WrittenDays(counted=hit.today) if hit.before.form in ("between", "from") else None


@RULES.on(rf"{COUNT}(?P<unit>weeks?|fortnight) (?:from|on) (?:this |(?P<next>next ))?W(?P<weekday>\d) ")
@RULES.on(r"W(?P<weekday>\d) (?:(?P<unit>week|fortnight)|(?P<next>after next)) (?!of |comm|early |start|after )")
def _weeks_from_weekday(hit: RuleMatch) -> WrittenDays:
    """ "A week from Tuesday", "Tuesday week", "the Tuesday after next"."""
    weeks = count_in(hit) * (2 if hit("unit") == "fortnight" else 1)
    return WrittenDays((hit.number("weekday"),), which="next" if hit("next") else "coming", weeks_on=weeks)


@RULES.on(rf"in (?:about |around )?{COUNT}(?P<unit>days?) (?:'s? |' )?(?:time )?")
@RULES.on(rf"(?:in )?{COUNT}(?P<unit>days?) from (?P<day>today|tomorrow|now) ")
@RULES.on(rf"(?:in )?{COUNT}(?P<unit>weeks?|fortnight) (?:from )?(?P<day>today|tomorrow) ")
def _days_ahead(hit: RuleMatch) -> WrittenDays:
    days = count_in(hit) * {"d": 1, "w": 7, "f": 14}[hit("unit")[0]]
    return WrittenDays(counted=hit.today + timedelta(days + _NEAR_DAYS.get(hit("day"), 0)))


@RULES.on(rf"{MONTH}(?:the |- |, (?:the )?(?=\d\d?th ))?{_DAY}{_NO_CLOCK}{_YEAR}")
@RULES.on(rf"(?:the )?{_DAY}(?:of |\. |- )?{MONTH}(?!\d\d?th |\d\d? (?:at|,) ){_YEAR}")
@RULES.on(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?) ")
def _date(hit: RuleMatch) -> WrittenDays | None:
    return _dated(hit, hit.number("day"), hit.number("month")) if 0 < hit.number("day") < 40 else None


@RULES.on(rf"(?P<day>\d\d?) (?=(?:{_JOINT}\d\d?(?:th)? ){{1,6}}(?:of )?M\d|{_JOINT}\d\d?th )")
def _day_before_date(hit: RuleMatch) -> WrittenDays | None:
    """The 3 of "3-5 May"."""
    return _dated(hit, hit.number("day"), 0) if hit.before.form != "at" and hit.number("day") else None


@RULES.on(rf"(?P<day>\d\d?) {_NO_CLOCK}(?!(?:-|to|or) (?:\d\d? [ap]m|\d\d?:|noon))")
def _day_after_date(hit: RuleMatch) -> WrittenDays | None:
    """The 26 of "May 25 or 26" and the 14 of "Tue 14 at 3", but not the 10 of "May 3, 10 to noon"."""
    day, earlier = hit.number("day"), _AFTER_DATE.search(hit.tokens.between(hit.first - 12, hit.first))
    is_no_hour = day > 12 or _LIST_GOES_ON.match(hit.tokens.between(hit.stop, hit.stop + 3))
    is_listed = earlier and day > int(earlier["day"]) and (earlier["joint"] != ", " or is_no_hour)
    has_hour = _HOUR_AHEAD.match(hit.tokens.between(hit.stop, hit.stop + 4))
    follows_weekday = hit.before.is_weekday and (day > 18 or has_hour or _dates_its_weekday(hit))
    return _dated(hit, day, 0) if (is_listed or follows_weekday) and 0 < day <= 31 else None


def _dates_its_weekday(hit: RuleMatch) -> bool:
    """ "Wednesday 10 or Thursday 11, from 3": the calendar agrees, and the hour or the month is still to come."""
    soon = (hit.today + timedelta(ahead) for ahead in range(21))
    agrees = any((f"W{day.weekday()}", day.day) == (hit.before.form, hit.number("day")) for day in soon)
    return agrees and bool(_MORE_OF_THE_DATE.match(hit.tokens.between(hit.stop, hit.stop + 12)))


@RULES.on(rf"(?P<a>\d\d?)[-/](?P<b>\d\d?)(?:[-/](?P<year>\d\d|\d{{4}}))? {_NO_CLOCK}(?!of )")
def _numeric_date(hit: RuleMatch) -> WrittenDays | None:
    a, b = hit.number("a"), hit.number("b")
    if not (0 < min(a, b) <= 12 and max(a, b) <= 31) or (hit.before.form == "1" and hit.match[0] == "1/2 "):
        return None
    return _dated(hit, a, b) if a > 12 else _dated(hit, b, a, either_order=b <= 12 and a != b)


@RULES.on(
    rf"(?P<day>\d\d?)\.(?P<month>0\d|1[012]|\d(?=\.| \. | $))(?:\.(?P<year>\d\d|\d{{4}}))? {_NO_CLOCK}",
    r"(?P<dot>\. (?=[:,(\d-]|at |from |or |and |is |$))?",
)
def _dotted_date(hit: RuleMatch) -> WrittenDays | None:
    """Unless something marks it as a date, 10.05 is an hour and 7.2 a section."""
    day, month = hit.number("day"), hit.number("month")
    has_dot = hit("dot") and (hit.tokens.marked or hit.after.text)
    is_marked = hit("year") or has_dot or hit.before.form == "on" or hit.after.form == "at"
    is_no_hour = (day > 23 or month % 5) if len(hit("month")) == 2 else hit.before.is_weekday
    return _dated(hit, day, month) if 0 < day <= 31 and month and (is_marked or is_no_hour) else None


@RULES.on(r"(?P<day>\d\d?) (?:- (?P<month>0[1-9]|1[012]) (?=at |$)|\. (?P<spaced>1?\d) \. (?=at |from |, |$))")
def _parted_date(hit: RuleMatch) -> WrittenDays | None:
    """ "Tuesday 16-02 at 3" and "17. 2. at 3". A day up to 12 could open a range of hours."""
    day, month = hit.number("day"), hit.number("month") or hit.number("spaced")
    is_no_range = hit("spaced") or day > 12 or hit("month").startswith("0")
    return _dated(hit, day, month) if 0 < day <= 31 and 0 < month <= 12 and is_no_range else None


@RULES.on(r"day (?P<day>\d\d?) ")
def _numbered_day(hit: RuleMatch) -> WrittenDays | None:
    """ "Thursday, day 28"."""
    follows_weekday = hit.before.is_weekday or (hit.before.form == "," and hit.tokens[hit.first - 2].is_weekday)
    return _dated(hit, hit.number("day"), 0) if follows_weekday and 0 < hit.number("day") <= 31 else None


@RULES.on(r"(?P<the>the )?(?P<day>\d\d?)th (?:of (?:this|the|(?P<next>next)) month )?")
def _day_of_month(hit: RuleMatch) -> WrittenDays | None:
    """ "The 12th", but not "the 4th floor", "our 2nd" or "the second one"."""
    day, after, has_article = hit.number("day"), hit.after, bool(hit("the"))
    stands_alone = after.form in FOLLOWERS or after.is_weekday or (after.is_number and not after.spelled)
    if hit.tokens[hit.first + has_article].spelled:
        is_a_day = has_article and (
            day > 3 or hit.tokens.marked or hit.before.form == "on" or hit.before.is_weekday or after.is_weekday
        )
    else:
        is_a_day = has_article or hit.before.form not in ("my", "our", "your", "his", "her", "their", "a")
    month = hit.today.month % 12 + 1 if hit("next") else 0
    return _dated(hit, day, month) if 0 < day <= 31 and stands_alone and is_a_day else None
