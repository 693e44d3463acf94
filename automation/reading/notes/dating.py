"""The day that a passage was written on, and the day that a heading puts it under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import PurePath

from automation.domain.marks import Marks
from automation.domain.notes import Note
from automation.domain.spans import WEEK
from automation.reading.agenda.hours import hours_in
from automation.reading.grammar import DayForm
from automation.reading.notes.aspects import Aspect, days_in, form_in, marks_on, named
from automation.reading.notes.corrections import corrected
from automation.reading.notes.layout import Medium, NotePassage
from automation.reading.notes.marking import marks_in, times_in, without_times
from automation.reading.notes.vocabulary import content_words, names_an_occasion
from automation.reading.patterns import any_of
from automation.reading.resolve import timing_at

LONGEST_HEADING, LONGEST_LABEL = 100, 30
OPENING = 300  # characters in which a passage may state its date

_STATES_ITS_DATE = re.compile(
    r"""\b(?:today\ is|today's\ date\ is|(?:recorded|written|dated|dictated)(?:\ on|:)?)\ |^(?:(?:ok|okay|so|hi),?\ )*
      (?:(?:voice\ |audio\ )?(?:memo|notes?|journal|log|diary)(?:\ entry)?(?:\ for|\ from|\ of|[,:.])?
        | (?P<weak>it's|it\ is))\ """,
    re.I | re.X,
)
_DATED_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.]?([01]\d)[-_.]?([0-3]\d)(?!\d)")
_BARE_NUMBER = re.compile(r"^\d+\b(?![:.]\d| ?[ap]\.?m\b)", re.I)
_RECORD = any_of("notes?, minutes, journal, log, diary, memo, recap, transcript, summary")
_HEADING_WORDS = frozenset("agenda schedule plan plans things todo notes calendar events appointments upcoming".split())


@dataclass(frozen=True)
class Dating:
    written: datetime  # relative words count from here
    heading: Marks = field(default_factory=Marks)
    is_journal: bool = False  # the heading is the day of writing


def with_dating(passages: list[NotePassage], note: Note, now: datetime) -> Iterator[tuple[NotePassage, Dating]]:
    """Each passage that is more than a day's heading."""
    now, saved = now.astimezone(note.zone or now.tzinfo), note.saved or now
    saved = saved.astimezone(now.tzinfo) if saved.tzinfo else saved.replace(tzinfo=now.tzinfo)
    named = None if note.session else _date_in_name(note.file)
    dating = outer = Dating(_on(named, saved) if named and named <= now.date() else saved)  # outer: the note or a week
    for index, passage in enumerate(passages):
        if day := _stated_date(passage.text, now, opens_the_note=not index):
            dating = outer = Dating(_on(day, saved))
        heading = None if day else _heading(passage, dating.written, now.date(), opens_the_note=not index)
        if not heading:
            if passage.is_heading and not dating.is_journal and not passage.text.endswith(":"):
                dating = outer
            yield passage, dating
        elif form_in(heading) is DayForm.DATE and days_in(heading)[0] <= now.date():
            outer = Dating(_on(days_in(heading)[0], saved))
            dating = Dating(outer.written, marks_on(outer.written, outer.written.date()), is_journal=True)
        elif form_in(heading) is DayForm.PERIOD:
            dating = outer = Dating(outer.written, heading)
        else:
            if form_in(heading) is DayForm.WEEKDAY and not outer.heading.at:
                heading = _in_its_week(heading, outer.written, passages[index + 1 : index + 50])
            dating = Dating(outer.written, corrected(outer.heading, heading))


def with_clocks(text: str, dating: Dating) -> str:
    """In a day's list, the numbers of "9 standup, 11 dentist" are hours. Counts, as in "2 coffee, 1 tea", are not."""
    label, colon, rest = text.partition(": ")
    if not (colon and len(label) < LONGEST_LABEL and form_in(marks_in(f"on {label}", dating.written)[0])):
        label, colon, rest = "", "", text
    items = rest.split(", ") if (label or dating.heading.at) and len(rest) < OPENING else []
    timed = [(n, hours_in(item)[0]) for n, item in enumerate(items) if len(hours_in(item)) == 1]
    since_seven = [(hours.clocks.first.hour - 7) % 12 for _, hours in timed if hours.clocks.first]
    for n, hours in timed:
        before, words, first = items[n][: hours.start], items[n][hours.start :], hours.clocks.first
        among = rest if len(timed) == len(items) else items[n]
        is_entry = names_an_occasion(among) or re.search(" (?:with|w/) ", words)
        if first and (hours.end - hours.start > 2 or (is_entry and since_seven == sorted(since_seven))):
            items[n] = before + _BARE_NUMBER.sub(f"{first.hour}:{first.minute:02}", words)
    return label + colon + ", ".join(items) if items else text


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
    marks = times[0].marks if times and not times[0].start else Marks()
    if form_in(marks) is not DayForm.DATE or timing_at(marks, now).doubts:
        return None
    day = days_in(marks)[0]
    return day if day <= now.date() or opening[0].lower().startswith("today") else None


def _heading(passage: NotePassage, written: datetime, today: date, *, opens_the_note: bool) -> Marks | None:
    """The day or week of a line that names nothing else, or the date that heads a record of the past."""
    text, has_fields = re.split("; (?:with|location) ", passage.text)[0], ";" in passage.text
    may_be_one = passage.medium is Medium.TYPED and len(text) <= LONGEST_HEADING
    if not may_be_one or not (days := days_in(marks := marks_in(text, written)[0])):
        return None
    names_more = bool(set(content_words(without_times(text, written))) - _HEADING_WORDS)
    if form_in(marks) is DayForm.DATE and days[0] <= today and (passage.is_heading or opens_the_note):
        is_gone = days[0] < today and (passage.is_heading or has_fields)
        if is_gone or _RECORD.search(text) or not names_more or (passage.is_heading and not named(marks, Aspect.HOUR)):
            return marks
    is_labelled_day = passage.is_heading and not has_fields and not names_an_occasion(text)
    return marks if not named(marks, Aspect.HOUR) and (is_labelled_day or not names_more) else None


def _in_its_week(heading: Marks, written: datetime, following: list[NotePassage]) -> Marks:
    """In a week's plan that is read on Wednesday, "Wednesday" is today, and the "Monday" above it has passed."""
    today, day = written.date(), days_in(heading)[0]
    later = [
        days_in(marks)[0]
        for each in {one.text: one for one in following}.values()
        if (marks := _heading(each, written, today, opens_the_note=False)) and form_in(marks) is DayForm.WEEKDAY
    ]
    reaches_today = any(each.weekday() >= today.weekday() for each in later) and today.weekday() < 5
    is_in_this_week = day == today + WEEK or (day.weekday() < today.weekday() and reaches_today)
    return marks_on(written, day - WEEK) if is_in_this_week else heading
