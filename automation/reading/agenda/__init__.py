"""A typed agenda: day headings, and under each the day's meetings.

`tables` and `rows` bring each layout down to typed lines, and `headings` reads the days that open one. `hours` finds
the hours on a line, `meetings` parts it, and `entries` reads each part. What is in doubt is never guessed: it comes
back as `UnreadLine`, with the days that it may take.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from automation.domain.calendar import Busy
from automation.domain.protection import ACTION_ITEMS
from automation.domain.spans import DailyWindow, Span
from automation.reading.agenda.details import MEETING_WORD, with_details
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
class UnreadLine:
    number: int
    text: str
    reason: str
    may_take: list[Span]


@dataclass
class Agenda:
    days: set[date] = field(default_factory=set)
    entries: list[Busy] = field(default_factory=list)  # each has its line's number for a uid
    unread: list[UnreadLine] = field(default_factory=list)
    notes: list[int] = field(default_factory=list)  # the lines that look like no meeting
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
        self._home = self._zone = now.tzinfo or UTC  # a line such as "All times Eastern" changes the second
        self._entry_indent: int | None = None  # of the entry just above, if there is one
        self._entry_index = 0  # where that entry begins; it has one for each of its days

    def read(self, row: AgendaRow) -> None:
        beneath_entry = self._entry_indent is not None and row.indent > self._entry_indent
        heading = None if row.heading and row.heading.may_be_title and beneath_entry else row.heading
        if heading:
            self._open_days(row, heading)
        text = heading.rest if heading else row.text
        if not text or (heading and self._doubt) or _NOTHING.fullmatch(text.strip("()[].")):
            return
        if self._entry_indent is not None and _is_detail(text, beneath_entry):
            above = self.agenda.entries[self._entry_index :]
            self.agenda.entries[self._entry_index :] = (with_details(entry, text) for entry in above)
        elif zone := _zone_of_all(text, self._now):
            self._zone = zone
        elif names_a_time(text) or is_day_off(text):
            self._add_entries(row, text)
        elif _LIKE_A_MEETING.search(text):
            self._add_unread(row, "it has no exact time", self._current_days())
        elif self._days is not None:
            self.agenda.notes.append(row.number)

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
            self._add_unread(row, self._doubt, days)
        else:
            self.agenda.days.update(days)

    def _current_days(self) -> tuple[date, ...]:
        if self._days is None:
            self._days, self.agenda.assumed_today = (self._now.date(),), True
            self.agenda.days.update(self._days)
        return self._days

    def _add_unread(self, row: AgendaRow, reason: str, days: Sequence[date], hours: Hours | None = None) -> None:
        """`hours` are all that is known of its time, such as "after lunch"."""
        window = DailyWindow(hours.start, hours.end) if hours and hours.end else DailyWindow(time(), time())
        spans = [span for day in days if (span := window.on(day, self._home))]
        self.agenda.unread.append(UnreadLine(row.number, f"{row.text} {row.title}".strip(), reason, spans))

    def _add_entries(self, row: AgendaRow, text: str) -> None:
        own_days, text = ((), text) if row.heading else days_beside_hours(text, self._now)
        days, self._entry_indent = own_days if own_days and self._days is None else self._current_days(), None
        if self._doubt or (own_days and own_days != days):
            self._add_unread(row, "its day is in doubt", (*days, *own_days))
            return
        self.agenda.days.update(days)
        for meeting in meetings_in(text):
            try:
                entries = [read_entry(meeting, row.title, day, self._zone, self._home) for day in days]
            except UnreadableLineError as error:
                self._add_unread(row, str(error), days, error.hours)
            else:
                self._entry_indent, self._entry_index = row.indent, len(self.agenda.entries)
                self.agenda.entries += (replace(entry, uid=str(row.number)) for entry in entries)
