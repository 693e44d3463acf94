"""A typed agenda: day headings, and under each the day's meetings.

`tables` and `rows` bring each layout down to typed lines, and `headings` reads the days that open one. `hours` finds
the hours on a line, `meetings` parts it, and `entries` reads each part. What is in doubt is never guessed: it comes
back as `UnreadLine`, with the days that it may take.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta, tzinfo

from automation.domain.protection import ACTION_ITEMS
from automation.reading.agenda.details import MEETING_WORD, AgendaEntry
from automation.reading.agenda.entries import UnreadableLineError, is_day_off, read_entry
from automation.reading.agenda.headings import DayHeading, days_beside_hours
from automation.reading.agenda.hours import HourEvidence, has_hours, names_a_time
from automation.reading.agenda.meetings import meetings_in
from automation.reading.agenda.rows import AgendaRow, read_rows
from automation.reading.grammar import DayForm, Hours, read_times

_DETAIL = re.compile(
    r"(?:with|w/|attendees|guests|who|location|where|notes?|description|link|invitees|organi[sz]er)\s*:", re.IGNORECASE
)
_NOTHING = re.compile(
    r"(?:nothing|no meetings|no events)(?: [a-z]+){0,3}|(?:none|free|clear|open|empty|wfh)(?: all)?(?: day)?",
    re.IGNORECASE,
)
_LIKE_A_MEETING = re.compile(
    rf"{MEETING_WORD.pattern}|\bwith\b|\bw/|\w@\w|^\?|^\d(?!\d?[.)] )|\d[:.h]\w\w|\d ?[ap]m\b", re.IGNORECASE
)


@dataclass(frozen=True)
class AgendaLine:
    number: int
    text: str
    days: tuple[date, ...]


@dataclass(frozen=True)
class UnreadLine:
    line: AgendaLine
    reason: str
    hours: Hours | None = None  # all that is known of its time, such as "after lunch"


@dataclass
class Agenda:
    days: set[date] = field(default_factory=set)
    entries: list[tuple[AgendaLine, AgendaEntry]] = field(default_factory=list)
    unread: list[UnreadLine] = field(default_factory=list)
    notes: list[AgendaLine] = field(default_factory=list)  # lines that look like no meeting
    assumed_today: bool = False


def read_agenda(text: str, now: datetime) -> Agenda:
    rows = read_rows(text, now)
    reader = _AgendaReader(now, _first_day([row.heading for row in rows if row.heading], now.date()))
    for row in rows:
        reader.read(row)
    return reader.agenda


def _first_day(headings: list[DayHeading], today: date) -> date:
    """Bare weekdays count from today, unless they run through it: "Monday" to "Friday" on a Wednesday is this week."""
    weekdays = [day.weekday() for one in headings if one.mention.form is DayForm.WEEKDAY for day in one.mention.days]
    if today.weekday() in weekdays and weekdays[0] < today.weekday():
        return today - timedelta(days=today.weekday() - weekdays[0])
    return today


def _is_detail(text: str, beneath_entry: bool) -> bool:
    """Of the meeting above."""
    is_timed = has_hours(text, least=HourEvidence.BARE_RANGE)
    if ACTION_ITEMS.search(text):
        return beneath_entry or not is_timed
    return bool(_DETAIL.match(text)) or (beneath_entry and not is_timed)


def _zone_of_all(text: str, now: datetime) -> tzinfo | None:
    """ "All times Eastern"."""
    zones = read_times(text, now).zones if re.match(r"(?i)\(?(?:all )?time", text) and not has_hours(text) else ()
    return zones[0].zone if zones else None


class _AgendaReader:
    def __init__(self, now: datetime, first_day: date) -> None:
        self.agenda = Agenda()
        self._now, self._weekdays_from = now, first_day
        self._days: tuple[date, ...] | None = None
        self._under_heading = False  # days have lines of their own here, and do not open each meeting's
        self._doubt = ""  # about the current heading
        self._zone: tzinfo | None = None
        self._entry_indent: int | None = None  # of the entry just above, if there is one

    def read(self, row: AgendaRow) -> None:
        beneath_entry = self._entry_indent is not None and row.indent > self._entry_indent
        heading = None if row.heading and row.heading.may_be_title and beneath_entry else row.heading
        if heading:
            self._open_days(row, heading)
        text = heading.rest if heading else row.text
        if not text or (heading and self._doubt) or _NOTHING.fullmatch(text.strip("()[].")):
            return
        if self._entry_indent is not None and _is_detail(text, beneath_entry):
            line, entry = self.agenda.entries[-1]
            self.agenda.entries[-1] = line, entry.with_details(text)
        elif zone := _zone_of_all(text, self._now):
            self._zone = zone
        elif names_a_time(text) or is_day_off(text):
            self._add_entries(row, text)
        elif _LIKE_A_MEETING.search(text):
            self.agenda.unread.append(UnreadLine(self._line(row), "it has no exact time"))
        elif self._days is not None:
            self.agenda.notes.append(self._line(row))

    def _open_days(self, row: AgendaRow, heading: DayHeading) -> None:
        mention, self._entry_indent, self._doubt = heading.mention, None, ""
        days = mention.days
        if mention.problem:
            days, self._doubt = mention.problem.days, mention.problem.reason
        elif mention.form in (DayForm.WEEKDAY, DayForm.RECURRING):
            start = self._weekdays_from
            days = tuple(start + timedelta(days=(day.weekday() - start.weekday()) % 7) for day in days)
            if not heading.rest and len(days) == 1 and days != self._days and days[0] in self.agenda.days:
                self._doubt = "this weekday stands twice; add its date"
        elif days and mention.form is not DayForm.RELATIVE:
            self._weekdays_from = days[0]
            if mention.form is DayForm.PERIOD and not heading.rest:
                # "Week of March 1" says which week, and vouches for no day.
                self._days, self._doubt = (), "it has no day"
                return
        if heading.may_be_title and self._under_heading and self._days and days != self._days:
            days, self._doubt = (*self._days, *days), "it may be a day's heading or a meeting"
        self._days = days
        self._under_heading = self._under_heading or not has_hours(heading.rest)
        if self._doubt:
            self.agenda.unread.append(UnreadLine(self._line(row), self._doubt))
        else:
            self.agenda.days.update(days)

    def _line(self, row: AgendaRow, own_days: tuple[date, ...] = ()) -> AgendaLine:
        if self._days is None and not own_days:
            self._days, self.agenda.assumed_today = (self._now.date(),), True
            self.agenda.days.update(self._days)
        return AgendaLine(row.number, f"{row.text} {row.title}".strip(), own_days or self._days or ())

    def _add_entries(self, row: AgendaRow, text: str) -> None:
        own_days, text = ((), text) if row.heading else days_beside_hours(text, self._now)
        if own_days and self._days is None:
            self.agenda.days.update(own_days)
        line = self._line(row, own_days if self._days is None else ())
        self._entry_indent = None
        if self._doubt or (own_days and own_days != line.days):
            self.agenda.unread.append(UnreadLine(replace(line, days=(*line.days, *own_days)), "its day is in doubt"))
            return
        for meeting in meetings_in(text):
            try:
                entry = read_entry(meeting, row.title)
            except UnreadableLineError as error:
                self.agenda.unread.append(UnreadLine(line, str(error), error.hours))
            else:
                self.agenda.entries.append((line, replace(entry, zone=entry.zone or self._zone)))
                self._entry_indent = row.indent
