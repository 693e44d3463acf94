"""A stated recurrence as an RRULE."""

import re
from datetime import date, datetime, time

from dateutil.rrule import rrulestr

from automation.domain.marks import Marks, Phrase
from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import WrittenDays

DAY_CODES = "MO TU WE TH FR SA SU".split()

_RANKS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "last": -1}
_COUNTS = {"other": 2, "two": 2, "three": 3, "four": 4, "six": 6} | {str(n): n for n in range(1, 10)}
_FREQUENCIES = {"day": "DAILY", "dai": "DAILY", "wee": "WEEKLY", "mon": "MONTHLY", "yea": "YEARLY"}

# All but "every Tuesday" and "Tuesdays", which the time reader knows. "The weekly review" states no rule: it names
# one of a series that is on the calendar already.
_IN_WORDS = re.compile(
    rf"""\b(?:(?:every\ |the\ )?(?P<rank>{"|".join(_RANKS)})\ (?P<weekday>mo|tu|we|th|fr|sa|su)[a-z]{{1,4}}day
        \ of\ (?:every|each|the)\ month
      | (?P<weekdays>(?:every|each)\ (?:week|work|working)\ ?day|(?:on\ )?weekdays)
      | (?:of\ )?(?:every|each)\ (?:(?P<count>{"|".join(_COUNTS)})\ )?(?P<unit>day|week|month|year)s?
      | (?:every|each)(?=\ (?:morning|afternoon|evening|night)\b)
      | (?:(?P<fortnightly>bi-?weekly|fortnightly)|(?P<adverb>daily|weekly|monthly|yearly))
        (?!\ (?!at\b|on\b|from\b|starting\b|\w+day)[a-z\d]))\b""",
    re.I | re.X | re.ASCII,
)
_EVERY_OTHER = re.compile(r"\b(?:every (?:other|second)|alternate|bi-?weekly|fortnightly)\b", re.I)


def without_repeats(words: str, blank: str) -> str:
    return _IN_WORDS.sub(lambda found: blank * len(found[0]), words)


def series_in(words: str, marks: Marks, now: datetime) -> Phrase | None:
    """The words by which a clause with these marks states that its event repeats."""
    weekly = [
        one.text for option in marks.at for one in option if any(d.is_weekly for d in values_in([one], WrittenDays))
    ]
    stated = [*(found[0] for found in _IN_WORDS.finditer(words)), *weekly]
    return Phrase(" ".join([*stated[:1], *_EVERY_OTHER.findall(words)]), now) if stated else None


def rule_of(marks: Marks) -> str:
    if not marks.series:
        return ""
    found = _IN_WORDS.search(marks.series.text)
    said = {name: value.lower() for name, value in found.groupdict().items() if value} if found else {"unit": "week"}
    if "rank" in said:
        return f"FREQ=MONTHLY;BYDAY={_RANKS[said['rank']]}{said['weekday'].upper()}"
    unit = "week" if said.keys() & {"fortnightly", "weekdays"} else said.get("unit") or said.get("adverb") or "day"
    interval = 2 if _EVERY_OTHER.search(marks.series.text) else _COUNTS[said.get("count", "1")]
    named = {day for option in marks.at for days in values_in(option, WrittenDays) for day in days.weekdays}
    codes = ",".join(DAY_CODES[day] for day in (range(5) if "weekdays" in said else sorted(named)))
    rule = f"FREQ={_FREQUENCIES[unit[:3]]}" + (f";INTERVAL={interval}" if interval > 1 else "")
    return f"{rule};BYDAY={codes}" if codes and "WEEKLY" in rule else rule


def next_day(rule: str, named: date | None, written: date, since: date) -> date | None:
    """The first day of the series from `since` on. It begins on the day that is `named`, or once it was `written`."""
    if not (named or "BYDAY" in rule or "DAILY" in rule):
        return None
    opening, since_then = (datetime.combine(day, time()) for day in (named or written, since))
    in_any_week = rrulestr(re.sub(r";INTERVAL=\d+", "", rule), dtstart=opening)
    return next(each.date() for each in rrulestr(rule, dtstart=in_any_week[0]) if each >= since_then)
