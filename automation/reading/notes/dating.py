"""The day that a passage was written on, and the day that a heading puts it under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from pathlib import PurePath

from automation.reading.grammar import DayForm
from automation.reading.notes import cues
from automation.reading.notes.layout import Passage
from automation.reading.notes.when import When, times_in, when_in, without_times

LONGEST_HEADING = 100
OPENING = 300  # characters in which a passage may state its date
WEEK = timedelta(7)

_STATES_ITS_DATE = re.compile(
    r"""\b(?:today\ is|today's\ date\ is|(?:recorded|written|dated|dictated)(?:\ on|:)?)\ |^(?:(?:ok|okay|so|hi),?\ )*
      (?:(?:voice\ |audio\ )?(?:memo|notes?|journal|log|diary)(?:\ entry)?(?:\ for|\ from|\ of|[,:.])?
        | (?P<weak>it's|it\ is))\ """,
    re.I | re.X,
)
_DATED_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.]?([01]\d)[-_.]?([0-3]\d)(?!\d)")
_LEADING_HOUR = re.compile(r"^(1?\d)(?=(?: ?[-–] ?\d\d?(?::\d\d)?)? (?!\w+s\b)[A-Za-z]{3})")
_LEADING_CLOCK = re.compile(r"(\d\d?)(?::\d\d| ?[ap]m)")
_RECORD = cues.any_of("notes?, minutes, journal, log, diary, memo, recap, transcript, summary")
_HEADING_WORDS = frozenset("agenda schedule plan plans things todo notes calendar events appointments upcoming".split())


@dataclass(frozen=True)
class Setting:
    written: datetime  # relative words count from here
    heading: When = field(default_factory=When)


def with_settings(passages: list[Passage], file: str, now: datetime) -> Iterator[tuple[Passage, Setting]]:
    """Each passage that is more than a day's heading."""
    named = _date_in_name(file)
    setting, week = Setting(_on(named, now) if named and named < now.date() else now), When()
    for index, passage in enumerate(passages):
        if day := _stated_date(passage.text, now, opens_the_note=not index):
            setting = Setting(_on(day, now))
        heading = None if day else _heading(passage, setting.written, now.date(), opens_the_note=not index)
        if not heading:
            if passage.is_heading and setting.heading.form is not DayForm.DATE and not passage.text.endswith(":"):
                setting = replace(setting, heading=week)
            yield passage, setting
        elif heading.form is DayForm.DATE and heading.days and heading.days[0] <= now.date():
            setting, week = Setting(_on(heading.days[0], now), heading), When()
        else:
            week = heading if heading.form is DayForm.PERIOD else week
            if heading.form is DayForm.WEEKDAY and not week.days:
                heading = _in_its_week(heading, passages[index + 1 : index + 50], setting.written)
            setting = replace(setting, heading=week.updated(heading))


def with_clocks(text: str, setting: Setting) -> str:
    """In a day's list, the numbers of "9 standup, 11 dentist" are hours. Counts, as in "2 coffee, 1 tea", are not."""
    label, colon, rest = text.partition(": ")
    if not (colon and rest[:1].isdecimal() and when_in(label, setting.written)[0].has_day):
        label, colon, rest = "", "", text
    if not (label or setting.heading.days) or not cues.names_an_occasion(rest[:40]):
        return text
    items = [_LEADING_HOUR.sub(r"\1:00", item) for item in rest.split(", ")]
    since_seven = [(int(clock[1]) - 7) % 12 for item in items if (clock := _LEADING_CLOCK.match(item))]
    if len(since_seven) == len(items) and since_seven == sorted(since_seven):
        return label + colon + ", ".join(items)
    return _LEADING_HOUR.sub(r"\1:00", text)


def _on(day: date, now: datetime) -> datetime:
    return now if day == now.date() else datetime.combine(day, time(), now.tzinfo)


def _date_in_name(file: str) -> date | None:
    found = _DATED_NAME.search(PurePath(file).name)
    try:
        return date(*map(int, found.groups())) if found else None
    except ValueError:
        return None


def _stated_date(text: str, now: datetime, *, opens_the_note: bool) -> date | None:
    """ "Today is Tuesday, March 2nd"."""
    opening = _STATES_ITS_DATE.search(text[:OPENING])
    if not opening or (opening["weak"] and not opens_the_note):
        return None
    mentions = times_in(text[opening.end() : opening.end() + LONGEST_HEADING], now).mentions
    if not mentions or mentions[0].start or mentions[0].form is not DayForm.DATE or not mentions[0].days:
        return None
    day = mentions[0].days[0]
    return day if day <= now.date() or opening[0].lower().startswith("today") else None


def _heading(passage: Passage, written: datetime, today: date, *, opens_the_note: bool) -> When | None:
    """The day or week of a line that names nothing else, or the date that heads a record of the past."""
    text, has_fields = re.split("; (?:with|location) ", passage.text)[0], ";" in passage.text
    if passage.is_spoken or len(text) > LONGEST_HEADING or not (when := when_in(text, written)[0]).has_day:
        return None
    names_more = bool(set(cues.content_words(without_times(text, written))) - _HEADING_WORDS)
    if when.form is DayForm.DATE and when.days and when.days[0] <= today and (passage.is_heading or opens_the_note):
        is_gone = when.days[0] < today and (passage.is_heading or has_fields)
        if is_gone or _RECORD.search(text) or not names_more or (passage.is_heading and not when.hours):
            return When(when.days, when.form)
    is_labelled_day = passage.is_heading and not has_fields and not cues.names_an_occasion(text)
    return when if not when.hours and (is_labelled_day or not names_more) else None


def _in_its_week(heading: When, following: list[Passage], written: datetime) -> When:
    """In a week's plan that is read on Wednesday, "Wednesday" is today, and the "Monday" above it has passed."""
    today, day = written.date(), heading.days[0]
    later = [
        when.days[0]
        for each in following
        if (when := _heading(each, written, today, opens_the_note=False)) and when.form is DayForm.WEEKDAY
    ]
    reaches_today = any(each.weekday() >= today.weekday() for each in later) and today.weekday() < 5
    if day == today + WEEK or (day.weekday() < today.weekday() and reaches_today):
        return When((day - WEEK,), DayForm.RELATIVE)
    return heading
