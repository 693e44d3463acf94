"""How often a job repeats: the words of a schedule that the grammar of single times leaves over."""

import re
from dataclasses import dataclass

from automation.reading.grammar.words import NUMBERS

_RANK = rf"(?<!-)\b(?:{'|'.join(word for word, form in NUMBERS.items() if form.endswith('th'))})\b(?! thing)"
_NUMBER_WORD = re.compile(rf"(?<!-)\b(?:{'|'.join(NUMBERS)})\b(?= (?:hour|min|day|week|times))|{_RANK}", re.I)
_SYNONYMS = {
    r"\bevery half[- ](?:an )?hour\b|\bhalf[- ]hourly\b|\btwice an hour\b": "every 30 minutes",
    r"\bhourly\b|\bonce an hour\b": "every hour",
    r"\b(?:work(?:ing)?|business) ?days?\b|\bweekday\b": "weekdays",
    r"\bweeknights?\b": "weekdays night",
    r"\b(morning|afternoon|evening|night)s\b": r"every \1",
    r"\ball days\b": "every day",
    r"\bevery ((?:1th|1st|last) [a-z]+day)\b(?!.*month)": r"\1 of the month",
    r"\b(\d)x\b": r"\1 times",
    r"\btwice\b": "2 times",
    r"\bnightly\b": "every night",
    r"\bfortnightly\b|\bbi-?weekly\b|\bevery fortnight\b": "every 2 weeks",
    r"\b(?:every other|(?:on )?alternate) (hour|day|week)s?\b": r"every 2 \1s",
    r"\b(?:every other|(?:on )?alternate) (?=mon(?!th)|tue|wed|thu|fri|sat|sun)": "every 2 weeks on ",
    r"\b(?:start|beginning)(?= of (?:the |every |each )?month)": "1st",
    r"\bend(?= of (?:the |every |each )?month)": "last day",
    r"\bon the half[- ]hour\b": "at :30",
    r"\bon the hour\b": "",
}
_INTERVAL = re.compile(r"\bevery (\d{1,2})? ?(h|m)(?:(?:ou)?rs?|in(?:ute)?s?)?\b(?: at :([0-5]\d))?", re.I)
_APART = re.compile(r"\bevery ([1-9]\d?) (day|week)s?\b", re.I)
_DAILY = re.compile(r"\b(?:(?:once|(\d) times) (?:a day|daily)|every ?day|each day|daily)\b", re.I)
_WEEKLY = re.compile(r"\b(?:every week|each week|weekly|(?:once|\d times) a week)\b", re.I)
_MONTHLY = re.compile(r"\b(?:of )?(?:(?:every|each|the|once a) month|monthly|month)\b", re.I)
_WORKING_HOURS = re.compile(r"\b(?:during )?(?:work(?:ing)?|office|business)[- ]hours\b", re.I)
_DAY_OF_MONTH = re.compile(
    r"\b(?:(\d\d?)(?:st|nd|rd|th)|last|day (\d\d?))\b(?: day\b| (weekdays|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*))?",
    re.I,
)
_EVERY_OR_PLURAL = re.compile(r"\b(?:every|each)\b|\w(?:day|ing|end)s\b", re.I)


@dataclass(frozen=True)
class Rhythm:
    repeats: bool  # the words say so
    minutes_apart: int | None = None
    minute: int = 0  # of an hourly job
    days_apart: int | None = None  # 14 for "every other Friday"
    times_a_day: int | None = None
    needs_weekday: bool = False
    in_working_hours: bool = False
    days_of_month: tuple[tuple[str, str], ...] = ()  # a number or "L" for the last, and what it counts if not days


def split_rhythm(text: str) -> tuple[Rhythm, str]:
    """The rhythm, and the words that are left to name days and hours."""
    text = _NUMBER_WORD.sub(lambda word: NUMBERS[word[0].lower()], text)
    for words, plain in _SYNONYMS.items():
        text = re.sub(words, plain, text, flags=re.I)
    patterns = (_INTERVAL, _APART, _DAILY, _WEEKLY, _MONTHLY)
    interval, apart, daily, weekly, monthly = found = [pattern.search(text) for pattern in patterns]
    if re.search(r"\bevery (?:other|\d(?:th|nd|rd)) [a-z]*(?:day|week|month)s?\b(?! of)", text, re.I):
        raise ValueError('what it skips is not clear; count days or weeks, as in "every 2 weeks on Friday"')
    rest = _WORKING_HOURS.sub("from 9:00 to 17:00", text)
    for pattern in patterns:
        rest = pattern.sub(",", rest)
    named_days = [(ordinal or number or "L", counted) for ordinal, number, counted in _DAY_OF_MONTH.findall(rest)]
    in_weeks = apart is not None and apart[2].lower() == "week"
    rhythm = Rhythm(
        repeats=any(found) or _EVERY_OR_PLURAL.search(text) is not None,
        minutes_apart=int(interval[1] or 1) * (60 if interval[2].lower() == "h" else 1) if interval else None,
        minute=int(interval[3] or 0) if interval else 0,
        days_apart=int(apart[1]) * (7 if in_weeks else 1) if apart else None,
        times_a_day=int(daily[1]) if daily and daily[1] else None,
        needs_weekday=weekly is not None or in_weeks,
        in_working_hours=_WORKING_HOURS.search(text) is not None,
        days_of_month=tuple(named_days or [("1", "")]) if monthly else (),
    )
    return rhythm, _DAY_OF_MONTH.sub(",", rest) if monthly else rest
