"""The day that a note was written on, and the day that a heading puts its lines under."""

import re
from datetime import date, datetime, time, timedelta
from pathlib import PurePath

from automation.reading.notes import cues
from automation.reading.notes.layout import Passage
from automation.reading.notes.when import When, blanked, times_in, when_in
from automation.reading.times import DayForm

LONGEST_HEADING = 100

_STATES_ITS_DATE = re.compile(
    r"(?:(?:ok|okay|so|hi|alright|right),? ){0,3}(?:today is|today's date is|(?:recorded|written|dated|dictated)(?: on|:)?"
    r"|(?:voice |audio )?(?:memo|notes?|journal|log|diary)(?: entry)?(?: for| from| of|,|:)?|(?P<weak>it's|it is|this is)) ",
    re.I,
)
_DATED_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.]?([01]\d)[-_.]?([0-3]\d)(?!\d)")
_HEADING_WORDS = frozenset(
    "agenda schedule plan plans things todo notes note calendar events appointments coming upcoming daily".split()
)
_RECORD = cues.any_of("notes?, minutes, journal, log, diary, memo, recap, transcript, summary")


def written_on(day: date, now: datetime) -> datetime:
    return now if day == now.date() else datetime.combine(day, time(), now.tzinfo)


def date_in_name(file: str) -> date | None:
    found = _DATED_NAME.search(PurePath(file).name)
    try:
        return date(*map(int, found.groups())) if found else None
    except ValueError:
        return None


def stated_date(words: str, now: datetime, *, opens_the_note: bool) -> date | None:
    """ "Today is Tuesday, March 2nd"."""
    opening = _STATES_ITS_DATE.match(words)
    if not opening or (opening["weak"] and not opens_the_note):
        return None
    rest = words[opening.end() :]
    first = next(iter(times_in(rest, now).mentions), None)
    return first.days[0] if first and not first.start and first.form is DayForm.DATE and first.days else None


def heading_of(passage: Passage, now: datetime, *, opens_the_note: bool) -> When | None:
    """The day or week of a line that names nothing else, or the date that heads a record of the past."""
    text = passage.text.partition("; with")[0].partition("; location")[0]
    if len(text) > LONGEST_HEADING or passage.is_spoken:
        return None
    when = when_in(text, now)[0]
    if not when.has_day:
        return None
    is_past_date = when.form is DayForm.DATE and bool(when.days) and when.days[0] <= now.date()
    other_words = set(cues.content_words(blanked(text, times_in(text, now).mentions))) - _HEADING_WORDS
    is_title = passage.is_heading or opens_the_note
    if (
        is_past_date
        and is_title
        and (_RECORD.search(text) or not other_words or when.days[0] < now.date() or not when.hours)
    ):
        return (
            When(when.days, when.form)
            if passage.is_heading or _RECORD.search(text) or not other_words or ";" in text
            else None
        )
    if when.hours or (
        other_words and not (passage.is_heading and not cues.names_an_occasion(text) and ";" not in passage.text)
    ):
        return None
    return when


def in_one_week(headings: dict[int, When], today: date) -> dict[int, When]:
    """A week's plan that is read on Wednesday: its Monday has passed, and its Wednesday is today."""
    weekdays = {
        index: when.days[0] for index, when in headings.items() if when.form is DayForm.WEEKDAY and len(when.days) == 1
    }
    days = [today if day == today + timedelta(7) else day for day in weekdays.values()]
    for index in reversed(range(len(days) - 1)):
        if days[index] > days[index + 1] and days[index].weekday() < days[index + 1].weekday() and today.weekday() < 5:
            days[index] -= timedelta(7)
    if today.weekday() >= 5 and days and days[0].weekday() < 5:
        days = [day + timedelta(7 * (day < days[0])) for day in days]
    return headings | {index: When((day,), DayForm.WEEKDAY) for index, day in zip(weekdays, days, strict=True)}
