"""A typed agenda as a calendar. It vouches for the days that have a heading, and for no others."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from automation.domain.calendar import Busy, BusyTime, CalendarProfile, DayNote
from automation.domain.errors import UsageError
from automation.domain.mail import Person
from automation.domain.spans import DailyWindow, Span, merge
from automation.reading.agenda import AgendaLine, UnreadLine, read_agenda
from automation.reading.agenda.details import AgendaEntry
from automation.writing.plain import clipped
from automation.writing.time_words import joined

ASSUMED_LENGTH = timedelta(minutes=30)
MAY_RUN_FOR = timedelta(hours=1)
EXAMPLE = '"9:15-10:00 Standup" or "2-3pm Review (with sam@example.com)"'


class AgendaCalendar:
    def __init__(self, text: str, name: str, now: datetime) -> None:
        if text.lstrip().upper().startswith("BEGIN:VCALENDAR"):
            raise UsageError(
                f"{name} holds a calendar export, not a typed agenda.", "Save it as a file ending in .ics."
            )
        self._name, self._now, self._agenda = name, now, read_agenda(text, now)
        if not self._agenda.days and not self._agenda.unread:
            remedy = f'Put a day such as "Monday" on a line, and under it a line for each meeting, such as {EXAMPLE}.'
            raise UsageError(f"The agenda in {name} is empty.", remedy)

    def profile(self) -> CalendarProfile:
        return CalendarProfile(self._now.tzinfo if isinstance(self._now.tzinfo, ZoneInfo) else None)

    def busy(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        wanted = merge(spans)
        covered = merge(Span.days(day, day, zone) for day in self._agenda.days)
        timed = [(line, entry, day) for line, entry in self._agenda.entries if entry.is_busy for day in line.days]
        notes = [DayNote(_span(entry, day, zone), entry.title) for _, entry, day in timed if entry.is_day_note]
        timed = [(line, entry, day) for line, entry, day in timed if not entry.is_day_note]
        starts = sorted(_span(entry, day, zone).start for _, entry, day in timed)
        entries, in_doubt = [], [span for unread in self._agenda.unread for span in _may_take(unread, zone)]
        for line, entry, day in timed:
            span = _span(entry, day, zone)
            if _has_no_end(entry):
                in_doubt.append(Span.lasting(span.start, MAY_RUN_FOR))
                following = bisect_right(starts, span.start)
                span = Span(span.start, min([span.end, *starts[following : following + 1]]))
            entries.append(_busy(line, entry, span))
        known = [both for span in covered for part in wanted if (both := span.intersection(part))]
        return BusyTime(
            entries=tuple(busy for busy in entries if any(map(busy.span.overlaps, wanted))),
            read=tuple(piece for span in known for piece in span.without(in_doubt)),
            day_notes=tuple(notes),
            gaps=tuple(self._remarks(asks_for_more=merge(known) != wanted)),
        )

    def _remarks(self, *, asks_for_more: bool) -> Iterator[str]:
        agenda, name = self._agenda, self._name
        for unread in agenda.unread:
            line = unread.line
            yield f'Line {line.number} of {name} could not be read, as {unread.reason}: "{clipped(line.text)}".'
        if agenda.unread:
            yield f"Time that such a line may take is not counted as free. Write a meeting like {EXAMPLE}."
        if open_ended := [line for line, entry in agenda.entries if _has_no_end(entry)]:
            yield f"No end on {_numbers(open_ended)} of {name}: taken as up to 30 minutes, with an hour left alone."
        if agenda.notes:
            yield f"Taken for notes and not meetings: {_numbers(agenda.notes)} of {name}."
        if agenda.assumed_today:
            yield f"Lines of {name} with no day heading above them are taken for today."
        if asks_for_more and agenda.days:
            yield f"The agenda covers {_days(sorted(agenda.days))} only. For a free day, write its heading alone."


def _has_no_end(entry: AgendaEntry) -> bool:
    return entry.start is not None and entry.length is None


def _span(entry: AgendaEntry, day: date, zone: ZoneInfo) -> Span:
    if entry.start is None:
        return Span.days(day, day, zone)
    start = datetime.combine(day, entry.start, entry.zone or zone)
    return Span(start, start + (entry.length or ASSUMED_LENGTH))


def _busy(line: AgendaLine, entry: AgendaEntry, span: Span) -> Busy:
    return Busy(
        span,
        uid=f"line {line.number}",
        title=entry.title,
        attendees=tuple(map(Person, entry.addresses)),
        location=entry.location,
        description=entry.description,
        all_day=entry.start is None,
        unanswered=entry.unanswered,
    )


def _may_take(unread: UnreadLine, zone: ZoneInfo) -> Iterator[Span]:
    hours = unread.hours
    for day in unread.line.days:
        part = DailyWindow(hours.start, hours.end).on(day, zone) if hours and hours.end else None
        yield part or Span.days(day, day, zone)


def _numbers(lines: Sequence[AgendaLine]) -> str:
    numbers = list(dict.fromkeys(str(line.number) for line in lines))
    return f"line{'s' * (len(numbers) > 1)} {joined(numbers)}"


def _days(days: Sequence[date]) -> str:
    words = [f"{day:%a %b} {day.day}" for day in days]
    return joined(words) if len(days) <= 7 else f"{len(days)} days from {words[0]} to {words[-1]}"
