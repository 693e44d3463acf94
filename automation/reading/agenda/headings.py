"""The days that open a line of a typed agenda."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime

from automation.reading.agenda.hours import opens_with_range
from automation.reading.agenda.tables import ENDS_BEFORE
from automation.reading.grammar import DayForm, Mention, read_times

LONGEST_HEADING = 9  # words

_LEAD_IN = re.compile(
    r"(?:\D{0,30}\b(?=(?:agenda|schedule|calendar) for ))?(?:my )?"
    r"(?:agenda|schedule|calendar|plan|meetings|date|day \d+)\b(?: for| on)?[\s:-]*|on |[(\[]",
    re.IGNORECASE,
)
_TRAILER = re.compile(r"^(?:'s)?\s*(?:agenda|schedule|calendar|plan|meetings)?(?=[\s:.]*$)", re.IGNORECASE)
_WEEKDAY_AND_DAY = re.compile(r"([^\W\d]+\.?,? \d\d?)([.:]?)")
_SET_OFF = re.compile(
    r"\s*(?:$|[-:.,;|()\[\]\d]|(?:off|ooo|pto|wfh|free|nothing|no|in|at|from|all|noon)\b)", re.IGNORECASE
)
_SAID_OUTRIGHT = re.compile(r"\b(?:on|tomorrow)\b", re.IGNORECASE)
_WORD_END = re.compile(r"[\w)](?=[\s,;|\]]|'s|[:.](?!\d)|$)")


@dataclass(frozen=True)
class Heading:
    mention: Mention
    rest: str  # what follows on the same line
    may_be_title: bool = False  # "Friday demo"


def read_heading(line: str, now: datetime) -> Heading | None:
    """The longest opening words that name days and nothing else."""
    if opens_with_range(line):
        return None
    lead_in = _LEAD_IN.match(line)
    text = line[lead_in.end() :] if lead_in else line
    if short := _WEEKDAY_AND_DAY.fullmatch(text):  # alone on its line, "Mon 1" is no hour
        text = f"{short[1]}th"
    for word in reversed(list(_WORD_END.finditer(text[:80]))[:LONGEST_HEADING]):
        if mention := _days_alone(text[: word.end()], now):
            rest = _TRAILER.sub("", text[word.end() :])
            if rest.startswith(ENDS_BEFORE):
                mention, rest = replace(mention, days=mention.days[:-1]), rest.removeprefix(ENDS_BEFORE)
            set_off = _SET_OFF.match(rest) or mention.form is DayForm.DATE
            if not set_off and len(mention.days) > 1 and mention.form is not DayForm.WEEKDAY:
                return None  # "Next week planning"
            return Heading(mention, rest.lstrip("])").strip(" :-,;|."), may_be_title=not set_off)
    return None


def days_beside_hours(line: str, now: datetime) -> tuple[date, ...]:
    """The day in "Dentist tomorrow 3-4pm" or "9-10 on Tuesday Standup", but not that in "9-10 Monday sync"."""
    if opens_with_range(line) and not _SAID_OUTRIGHT.search(line):
        return ()
    mention = next((mention for mention in read_times(line, now).mentions if mention.hours), None)
    if not mention or len(mention.days) != 1:
        return ()
    if not mention.start and not _SAID_OUTRIGHT.search(line[: mention.end]):
        return ()
    (day,) = mention.days
    return (now.date(),) if mention.form is DayForm.WEEKDAY and day.weekday() == now.weekday() else (day,)


def _days_alone(words: str, now: datetime) -> Mention | None:
    found = read_times(words, now)
    mentions = found.mentions
    if not mentions or any(mention.hours for mention in mentions) or not all(one.joined for one in mentions[1:]):
        return None
    if words[: mentions[0].start].strip() or words[mentions[-1].end :].strip(" .)"):
        return None
    if re.fullmatch(r"\d\d?\.\d\d", words):
        return None  # "9.10 Standup" opens with an hour
    days = tuple(day for mention in mentions for day in mention.days)
    problem = next((mention.problem for mention in mentions if mention.problem), None)
    return Mention(0, len(words), days, mentions[0].form, problem=problem)
