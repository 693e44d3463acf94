"""Phrases that say when only in the right company: meals, holidays, steps from another time, and series."""

import re
from datetime import date, time, timedelta

from dateutil.easter import easter

from automation.domain.spans import DAY, WEEK
from automation.reading.grammar.length_rules import lasting
from automation.reading.grammar.mentions import HoursShape
from automation.reading.grammar.parts import (
    Built,
    Period,
    Recurrence,
    RuleMatch,
    Rules,
    Step,
    WrittenClock,
    WrittenDays,
    WrittenHours,
)
from automation.reading.grammar.period_rules import PART, PARTS

_MEALS = {
    name: WrittenHours(HoursShape.PART_OF_DAY, part_of_day=window, meal=True)
    for names, window in {
        "breakfast": (time(7), time(9, 30)),
        "brunch": (time(10), time(13)),
        "lunch, lunche, luncheon": (time(11, 30), time(13, 30)),
        "dinner, supper, drink, beer, pint, cocktail, wine, pub, happy hour": (time(17), time(21)),
    }.items()
    for name in names.split(", ")
}
_HOLIDAYS = {  # the first date that it can fall on, and its weekday
    "new year 's day": (1, 1, None),
    "memorial day": (5, 25, 0),
    "labor day": (9, 1, 0),
    "thanksgiving": (11, 22, 3),
    "christmas eve": (12, 24, None),
    "christmas day": (12, 25, None),
    "christmas": (12, 25, None),
    "xmas": (12, 25, None),
}
_FROM_EASTER = {"good W4": -2, "easter W0": 1, "easter W6": 0, "easter": 0}
_EVERY = {
    "daily": 1,
    "nightly": 1,
    "day": 1,
    "weekly": 7,
    "week": 7,
    "weeks": 7,
    "biweekly": 14,
    "fortnightly": 14,
    "fortnight": 14,
}
_HALVES = {"morning": (time(8), time(12)), "afternoon": (time(12), time(17)), "evening": (time(17), time(21))}

RULES = Rules(
    """breakfast breakfasts brunch lunches luncheon dinner dinners supper drink drinks beer beers pint pints cocktail
    cocktails wine pub happy new memorial labor thanksgiving christmas xmas good easter asap as right same usual that
    all any full whole entire weekday weekdays weekend weekends sooner daily weekly biweekly bi fortnightly monthly
    quarterly annually standing regular recurring once twice nightly"""
)


def meal_named(name: str) -> WrittenHours | None:
    return _MEALS.get(name.removesuffix("s"))


@RULES.on(rf"(?P<meal>{'|'.join(_MEALS)})s? ")
def _meal(hit: RuleMatch) -> WrittenHours:
    return _MEALS[hit("meal")]


@RULES.on(rf"(?P<name>{'|'.join([*_HOLIDAYS, *_FROM_EASTER])}) ")
def _holiday(hit: RuleMatch) -> WrittenDays:
    def in_year(year: int) -> date:
        if hit("name") in _FROM_EASTER:
            return easter(year) + timedelta(_FROM_EASTER[hit("name")])
        month, day, weekday = _HOLIDAYS[hit("name")]
        first = date(year, month, day)
        return first if weekday is None else first + timedelta((weekday - first.weekday()) % 7)

    return WrittenDays(counted=next(day for n in (0, 1) if (day := in_year(hit.today.year + n)) >= hit.today - WEEK))


@RULES.on(r"(?:asap|as soon as (?:possible|you can)) ")
def _at_once(hit: RuleMatch) -> WrittenDays:
    return WrittenDays(period=Period(hit.today, hit.today + timedelta({4: 3, 5: 2}.get(hit.today.weekday(), 1))))


@RULES.on(r"(?P<ahead>in )(?P<minutes>5|10|15|20|30|45) (?=[.?!]|$)")
def _in_minutes(hit: RuleMatch) -> Built:
    return lasting(hit, hit.number("minutes"))


@RULES.on(r"(?:within|in) (?:the next (?:\d\d? |few |couple of )?|(?<=within )(?:\d\d?|the) )(?:minutes|hours) ")
def _shortly(hit: RuleMatch) -> Built:
    count = re.search(r"\d+|few|couple", hit.match[0])
    number = int(count[0]) if count and count[0].isdecimal() else 3 if count else 1
    end = hit.now + timedelta(minutes=max(30, number * (60 if "hours" in hit.match[0] else 1)))
    first, last = (WrittenClock(each.hour, each.minute, settled=True) for each in (hit.now, end))
    return WrittenDays(counted=hit.today), WrittenHours(HoursShape.BETWEEN, first, last)


@RULES.on(r"(?:right now |^now (?:- ish )?)")
def _now(hit: RuleMatch) -> WrittenDays:
    return WrittenDays(counted=hit.today)


@RULES.on(r"(?:the )?(?P<which>this|next) $")
def _which_week(hit: RuleMatch) -> WrittenDays | None:
    monday = hit.today - timedelta(hit.today.weekday()) + WEEK * (hit("which") == "next")
    return WrittenDays(period=Period(max(monday, hit.today), monday + 6 * DAY)) if hit.tokens.marked else None


@RULES.on(r"W(?P<weekday>\d) next $")
def _weekday_next(hit: RuleMatch) -> WrittenDays:
    return WrittenDays((hit.number("weekday"),), which="coming")


@RULES.on(r"(?:(?:any )?weekdays?|(?P<weekend>weekends?)) ")
def _kind_of_day(hit: RuleMatch) -> WrittenDays:
    return WrittenDays(
        (5, 6) if hit("weekend") else Period.weekdays, which="" if hit("weekend") == "weekend" else "every"
    )


@RULES.on(r"(?:an? )?(?:(?P<half>half) (?:- |a )?|(?:full|whole|entire|all) (?:- )?)day ")
def _working_day(hit: RuleMatch) -> timedelta:
    return timedelta(hours=4 if hit("half") else 8)


@RULES.on(r"(?P<minutes>25|30|40|45|50|60|75|90) ")
def _bare_minutes(hit: RuleMatch) -> timedelta | None:
    is_cued = hit.tokens.marked or hit.before.form in ("by", "back", "for", "up", "have", "need", "find", "in")
    return timedelta(minutes=hit.number("minutes")) if is_cued and hit.after.form != "%" else None


_BEFORE_THAT_DAY = frozenset("on or and do about for late early free of to by until meet town".split())
_UNIT = r"(?:(?P<unit>day|week|weekend|1|morning|afternoon|evening)|W(?P<weekday>\d)) "


@RULES.on(rf"{PART}(?:the )?(?P<way>following|that|same) {_UNIT}")
@RULES.on(r"(?:the )?(?P<way>next) (?P<unit>day|morning|afternoon|evening) (?!or (?:2|so) )")
@RULES.on(r"(?P<way>all) (?P<unit>week) ")
@RULES.on(r"(?:the )(?P<unit>week|weekend) (?P<way>of) ")
@RULES.on(
    rf"{PART}(?:the |(?<=the )|(?:^|(?<=time )|(?<=[.,?] ))(?=day|week)|(?=W\d \w+ (?:christmas|easter|thanksg)))",
    rf"{_UNIT}(?:right |just )?(?P<way>after|before|prior)(?: that| to)? ",
    r"(?!\d\d?[:. ](?!M\d)|next (?!week|W)|noon|midday|lunch|work|around|about|hours|dinner)",
)
def _neighbouring(hit: RuleMatch) -> Built:
    """ "The following week", "that night", "the Monday before"."""
    sign = {"before": -1, "prior": -1, "that": 0, "same": 0, "all": 0, "of": 0}.get(hit("way"), 1)
    unit = hit("unit")
    is_conjunction = hit("way") == "that" and hit.before.spelled and hit.before.form not in _BEFORE_THAT_DAY
    if hit("weekday") and is_conjunction:  # "I see that Friday is free"
        return None
    if hit("weekday"):
        return Step(sign * WEEK, (hit.number("weekday"),), in_week=hit("way") not in ("after", "before", "prior"))
    if (unit == "1" and not sign) or (
        unit in _HALVES and sign and (hit.before.form == "in" or hit.after.form in ("my", "our"))
    ):
        return None
    if unit in ("week", "weekend", "1"):
        weekdays = (5, 6) if unit == "weekend" else PARTS[hit("part")][0] if hit("part") in PARTS else Period.weekdays
        return Step(sign * WEEK, weekdays, in_week=True)
    step = Step(sign * DAY, same_day=not sign)
    return (step, WrittenHours(HoursShape.PART_OF_DAY, part_of_day=_HALVES[unit])) if unit in _HALVES else step


@RULES.on(r"(?:the |our )?(?:same|usual) (?:time|hours|slot|timing) ")
def _same_time(hit: RuleMatch) -> Step:
    return Step()


@RULES.on(
    r"(?:a )?(?P<minutes>half|quarter|5|10|20|25) (?:(?P<past>past)|(?<=quarter )to(?= (?:instead|[.,?]|$))) (?!\d)"
)
def _other_minute(hit: RuleMatch) -> Step:
    minutes = {"half": 30, "quarter": 15}.get(hit("minutes")) or hit.number("minutes")
    return Step(minute=minutes if hit("past") else -minutes)


@RULES.on(r"(?:a (?:little |bit ){1,2})?(?P<way>early|late|sooner) (?!than |as )(?:- ish |on |in the day )?")
def _earlier_or_later(hit: RuleMatch) -> Built:
    words = "".join(token.text.lower() for token in hit.tokens.all[hit.first : hit.stop])
    if re.search("earlier|later|sooner", words):
        return Step(DAY if hit("way") == "late" else -DAY, vague=True)
    window = (time(15), time(17)) if hit("way") == "late" else (time(8), time(10))
    return WrittenHours(HoursShape.PART_OF_DAY, part_of_day=window) if hit.tokens.marked else None


@RULES.on(
    r"(?P<bi>bi - )?(?P<unit>daily|weekly|biweekly|fortnightly|monthly|quarterly|annually|standing|regular|recurring) "
)
@RULES.on(
    r"(?:every|each|once (?:a|every|per)|(?P<twice>twice a)) (?:(?P<bi>other|2th) |(?P<count>\d) )?",
    r"(?P<unit>day|weeks?|fortnight|months?|quarter) ",
)
def _series(hit: RuleMatch) -> Recurrence:
    days = 0 if hit("twice") else _EVERY.get(hit("unit"), 0) * (2 if hit("bi") else hit.number("count") or 1)
    return Recurrence(timedelta(days) or None)
