"""The days that open a line of a typed agenda."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime

from automation.reading.agenda.hours import hours_in, opens_with_range
from automation.reading.grammar import DayForm, Mention, read_times

LONGEST_HEADING = 9  # words
ENDS_BEFORE = " at midnight"  # after a stretch of days, so that its last is not one of them

_LEAD_IN = re.compile(
    r"(?:\D{0,30}\b(?=(?:agenda|schedule|calendar) for ))?(?:my )?"
    r"(?:agenda|schedule|calendar|plan|meetings|date|day \d+)\b(?: for| on)?[\s:-]*|on |[(\[]",
    re.IGNORECASE,
)
_TRAILER = re.compile(r"^(?:'s)?\s*(?:agenda|schedule|calendar|plan|meetings)?(?=[\s:.]*$)", re.IGNORECASE)
_SET_OFF = re.compile(
    r"\s*(?:$|[-:.,;|()\[\]\d]|(?:off|ooo|pto|wfh|free|nothing|no|in|at|from|all|noon)\b)", re.IGNORECASE
)
_SAID_OUTRIGHT = re.compile(r"\b(?:on|tomorrow)\b", re.IGNORECASE)
_WORD_END = re.compile(r"[\w)](?=[\s,;|\]]|'s|[:.](?!\d)|$)")


@dataclass(frozen=True)
class DayHeading:
    mention: Mention
    rest: str  # what follows on the same line
    may_be_title: bool = False  # "Friday demo"


def read_heading(line: str, now: datetime) -> DayHeading | None:
    """The longest opening words that name days and nothing else."""
    if opens_with_range(line):
        return None
    lead_in = _LEAD_IN.match(line)
    text = with_ordinal(line[lead_in.end() :] if lead_in else line)
    for word in reversed(list(_WORD_END.finditer(text[:80]))[:LONGEST_HEADING]):
        if mention := _days_alone(text[: word.end()], now):
            rest = _TRAILER.sub("", text[word.end() :])
            if rest.startswith(ENDS_BEFORE):
                mention, rest = replace(mention, days=mention.days[:-1]), rest.removeprefix(ENDS_BEFORE)
            set_off = _SET_OFF.match(rest) or mention.form is DayForm.DATE
            if not set_off and len(mention.days) > 1 and mention.form is not DayForm.WEEKDAY:
                return None  # "Next week planning"
            return DayHeading(mention, rest.lstrip("])").strip(" :-,;|."), may_be_title=not set_off)
    return None


def with_ordinal(day: str) -> str:
    """Alone on its line or in its cell, "Mon 1" is no hour."""
    return re.sub(r"^([^\W\d]+\.?,? \d\d?)[.:]?$", r"\1th", day)


def days_beside_hours(line: str, now: datetime) -> tuple[tuple[date, ...], str]:
    """The day in "Dentist tomorrow 3-4pm", but not that in "9-10 Monday sync", and the line without it."""
    if opens_with_range(line) and not _SAID_OUTRIGHT.search(line):
        return (), line
    mention = next((mention for mention in read_times(line, now).mentions if mention.hours), None)
    if not mention or len(mention.days) != 1 or not (mention.start or _SAID_OUTRIGHT.search(line[: mention.end])):
        return (), line
    hours = [
        one.start for one in hours_in(line) if mention.start < one.start < one.end == mention.end and one.clocks.first
    ]
    rest = f"{line[: mention.start].removesuffix('on ')}at {line[hours[-1] :]}" if hours else line
    is_today = mention.form is DayForm.WEEKDAY and mention.days[0].weekday() == now.weekday()
    return (now.date(),) if is_today else mention.days, rest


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
