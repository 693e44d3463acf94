"""The day that a passage was written on, and the day that a heading puts it under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import PurePath

from automation.domain.notes import Note
from automation.reading.grammar import DayForm
from automation.reading.notes import cues
from automation.reading.notes.layout import Medium, NotePassage
from automation.reading.notes.said_time import SaidTime
from automation.reading.notes.times import said_in, times_in, without_times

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
_LEADING_HOUR = re.compile(r"^(1?\d)(?=(?: ?[-–] ?\d\d?(?::\d\d)?)? (?!\w+[^s]s\b)(?:[A-Za-z]{2}|1:1))")
_BARE_CLOCK = re.compile(
    r"(?:^|(?<=[a-z] )(?=\d+$))(?<!oom )(1[0-2]|[1-9])([03]0|[14]5)(?= [A-Za-z]|$|-)"
)  # "standup 930"
_SURELY_HOURS = re.compile(r"1?\d ?[-–] ?\d|1?\d .* (?:with|w/) ")
_LEADING_CLOCK = re.compile(r"(\d\d?)(?::\d\d| ?[ap]m)")
_RECORD = cues.any_of("notes?, minutes, journal, log, diary, memo, recap, transcript, summary")
_HEADING_WORDS = frozenset("agenda schedule plan plans things todo notes calendar events appointments upcoming".split())


@dataclass(frozen=True)
class Dating:
    heading: SaidTime  # it was said at the moment that relative words count from
    is_journal: bool = False  # the heading is the day of writing

    @property
    def written(self) -> datetime:
        return self.heading.said_at


def with_dating(passages: list[NotePassage], note: Note, now: datetime) -> Iterator[tuple[NotePassage, Dating]]:
    """Each passage that is more than a day's heading."""
    now, saved = now.astimezone(note.zone or now.tzinfo), note.saved or now
    saved = saved.astimezone(now.tzinfo) if saved.tzinfo else saved.replace(tzinfo=now.tzinfo)
    named = None if note.session else _date_in_name(note.file)
    week = SaidTime(_on(named, saved) if named and named <= now.date() else saved)
    dating = Dating(week)
    for index, passage in enumerate(passages):
        if day := _stated_date(passage.text, now, opens_the_note=not index):
            dating = Dating(week := SaidTime(_on(day, saved)))
        heading = None if day else _heading(passage, dating.written, now.date(), opens_the_note=not index)
        if not heading:
            if passage.is_heading and not dating.is_journal and not passage.text.endswith(":"):
                dating = Dating(week)
            yield passage, dating
        elif heading.form is DayForm.DATE and heading.days[0] <= now.date():
            week = SaidTime(_on(heading.days[0], saved))
            dating = Dating(SaidTime.on(heading.days[0], week.said_at), is_journal=True)
        else:
            week = heading if heading.form is DayForm.PERIOD else week
            if heading.form is DayForm.WEEKDAY and not week.form:
                heading = _in_its_week(heading, passages[index + 1 : index + 50])
            dating = Dating(week.updated(heading))


def with_clocks(text: str, dating: Dating) -> str:
    """In a day's list, the numbers of "9 standup, 11 dentist" are hours. Counts, as in "2 coffee, 1 tea", are not."""
    label, colon, rest = text.partition(": ")
    if not (colon and rest[:1].isdecimal() and said_in(label, dating.written)[0].form):
        label, colon, rest = "", "", text
    if not (label or dating.heading.form):
        return text
    rest = _BARE_CLOCK.sub(r"\1:\2", rest)
    rest = re.sub(r"(?<=[a-z] )(?<!oom )(?=1?\d ?[-–] ?1?\d$)(\d+)", r"\1:00", rest)
    items = [_LEADING_HOUR.sub(r"\1:00", item) for item in rest.split(", ")]
    since_seven = [(int(clock[1]) - 7) % 12 for item in items if (clock := _LEADING_CLOCK.match(item))]
    if not (cues.names_an_occasion(rest[:40]) or _SURELY_HOURS.match(rest)):
        return label + colon + rest
    is_in_order = len(since_seven) == len(items) and since_seven == sorted(since_seven)
    return label + colon + (", ".join(items) if is_in_order else rest if label else _LEADING_HOUR.sub(r"\1:00", rest))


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
    times = times_in(text[opening.end() : opening.end() + LONGEST_HEADING], now)
    if not times or times[0].start or times[0].said.form is not DayForm.DATE or times[0].said.timing().doubts:
        return None
    day = times[0].said.days[0]
    return day if day <= now.date() or opening[0].lower().startswith("today") else None


def _heading(passage: NotePassage, written: datetime, today: date, *, opens_the_note: bool) -> SaidTime | None:
    """The day or week of a line that names nothing else, or the date that heads a record of the past."""
    text, has_fields = re.split("; (?:with|location) ", passage.text)[0], ";" in passage.text
    may_be_one = passage.medium is Medium.TYPED and len(text) <= LONGEST_HEADING
    if not may_be_one or not (when := said_in(text, written)[0]).days:
        return None
    names_more = bool(set(cues.content_words(without_times(text, written))) - _HEADING_WORDS)
    if when.form is DayForm.DATE and when.days[0] <= today and (passage.is_heading or opens_the_note):
        is_gone = when.days[0] < today and (passage.is_heading or has_fields)
        if is_gone or _RECORD.search(text) or not names_more or (passage.is_heading and not when.hour):
            return when
    is_labelled_day = passage.is_heading and not has_fields and not cues.names_an_occasion(text)
    return when if not when.hour and (is_labelled_day or not names_more) else None


def _in_its_week(heading: SaidTime, following: list[NotePassage]) -> SaidTime:
    """In a week's plan that is read on Wednesday, "Wednesday" is today, and the "Monday" above it has passed."""
    written, today, day = heading.said_at, heading.said_at.date(), heading.days[0]
    later = [
        when.days[0]
        for each in {one.text: one for one in following}.values()
        if (when := _heading(each, written, today, opens_the_note=False)) and when.form is DayForm.WEEKDAY
    ]
    reaches_today = any(each.weekday() >= today.weekday() for each in later) and today.weekday() < 5
    if day == today + WEEK or (day.weekday() < today.weekday() and reaches_today):
        return SaidTime.on(day - WEEK, written)
    return heading
