"""A stated recurrence as an RRULE."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time

from dateutil.rrule import rrulestr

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


def rule_in(words: str, weekly_on: Sequence[int]) -> str:
    """`weekly_on` are the weekdays named as in "every Tuesday". Monday is 0."""
    found = _IN_WORDS.search(words)
    said = {name: value.lower() for name, value in found.groupdict().items() if value} if found else {}
    if "rank" in said:
        return f"FREQ=MONTHLY;BYDAY={_RANKS[said['rank']]}{said['weekday'].upper()}"
    weekdays = range(5) if "weekdays" in said else sorted(set(weekly_on))
    interval = 2 if _EVERY_OTHER.search(words) else _COUNTS[said.get("count", "1")]
    every = f";INTERVAL={interval}" if interval > 1 else ""
    if weekdays:
        return f"FREQ=WEEKLY{every};BYDAY={','.join(DAY_CODES[day] for day in weekdays)}"
    unit = "week" if "fortnightly" in said else said.get("unit") or said.get("adverb") or "day"
    return f"FREQ={_FREQUENCIES[unit[:3]]}{every}" if found else ""


def names_its_days(rule: str) -> bool:
    return "BYDAY" in rule or "DAILY" in rule


def next_day(rule: str, first: date, since: date) -> date:
    """The earliest day from `since` on, of a series that begins no sooner than `first`."""
    opening, since_then = (datetime.combine(day, time()) for day in (first, since))
    in_any_week = rrulestr(re.sub(r";INTERVAL=\d+", "", rule), dtstart=opening)
    return next(each.date() for each in rrulestr(rule, dtstart=in_any_week[0]) if each >= since_then)
