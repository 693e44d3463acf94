"""A stated recurrence as an RRULE."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time

from dateutil.rrule import rrulestr

DAY_CODES = "MO TU WE TH FR SA SU".split()

_RANKS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "last": -1}
_COUNTS = {"other": 2, "two": 2, "three": 3, "four": 4, "six": 6}
_FREQUENCIES = {"day": "DAILY", "dai": "DAILY", "wee": "WEEKLY", "mon": "MONTHLY", "yea": "YEARLY"}

# All but "every Tuesday" and "Tuesdays", which the time reader knows.
REPEATS_IN_WORDS = re.compile(
    rf"""\b(?:(?:every\ |the\ )?(?P<rank>{"|".join(_RANKS)})\ (?P<weekday>mo|tu|we|th|fr|sa|su)[a-z]{{1,4}}day\ of\ (?:every|each|the)\ month
      |(?P<weekdays>(?:every|each)\ (?:week|work|working)\ ?day|(?:on\ )?weekdays)
      |(?:of\ )?(?:every|each)\ (?:(?P<count>[1-9]|{"|".join(_COUNTS)})\ )?(?P<unit>day|week|month|year)s?
      |(?:every|each)(?=\ (?:morning|afternoon|evening|night)\b)
      |(?P<fortnightly>bi-?weekly|fortnightly)|(?P<adverb>daily|weekly|monthly|yearly))\b""",
    re.I | re.X,
)
_EVERY_OTHER = re.compile(r"\b(?:every (?:other|second)|alternate) ", re.I)


def rule_in(words: str, recurring_days: Sequence[date]) -> str:
    """`recurring_days` are the next of those named as in "every Tuesday"."""
    found = REPEATS_IN_WORDS.search(words)
    if found and found["rank"]:
        return f"FREQ=MONTHLY;BYDAY={_RANKS[found['rank'].lower()]}{found['weekday'].upper()}"
    if found and found["weekdays"]:
        return "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"
    count = (found["count"] or "").lower() if found else ""
    interval = (
        2 if _EVERY_OTHER.search(words) or (found and found["fortnightly"]) else int(_COUNTS.get(count, count or 1))
    )
    every = f";INTERVAL={interval}" if interval > 1 else ""
    if recurring_days:
        return f"FREQ=WEEKLY{every};BYDAY={','.join(DAY_CODES[n] for n in sorted({day.weekday() for day in recurring_days}))}"
    # "The weekly review" names one of a series that is on the calendar already.
    if not found or (
        found["adverb"] and re.match(r" (?!at\b|on\b|from\b|starting\b|\w+day)[a-z]", words[found.end() :], re.I)
    ):
        return ""
    unit = "week" if found["fortnightly"] else found["unit"] or found["adverb"] or "day"
    return f"FREQ={_FREQUENCIES[unit[:3].lower()]}{every}"


def first_day(rule: str, since: date) -> date:
    every_time = re.sub(r";INTERVAL=\d+", "", rule)
    first: datetime = rrulestr(every_time, dtstart=datetime.combine(since, time()))[0]
    return first.date()
