"""A typed agenda as a calendar. It vouches for the days that have a heading, and for no others."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from automation.domain.calendar import Busy, BusyTime, CalendarProfile, DayNote
from automation.domain.errors import UsageError
from automation.domain.spans import Span, merge
from automation.reading.agenda import read_agenda
from automation.reading.agenda.details import is_busy, is_day_note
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
        taken = list(filter(is_busy, self._agenda.entries))
        notes = [DayNote(entry.span, entry.title) for entry in taken if is_day_note(entry)]
        starts = sorted(entry.span.start for entry in taken if not is_day_note(entry))
        entries = [_with_an_end(entry, starts) for entry in taken if not is_day_note(entry)]
        in_doubt = [span for unread in self._agenda.unread for span in unread.may_take]
        in_doubt += (Span.lasting(entry.span.start, MAY_RUN_FOR) for entry in taken if not entry.span.length)
        known = [both for span in covered for part in wanted if (both := span.intersection(part))]
        return BusyTime(
            entries=tuple(busy for busy in entries if any(map(busy.span.overlaps, wanted))),
            read=tuple(piece for span in known for piece in span.without(in_doubt)),
            day_notes=tuple(notes),
            gaps=tuple(self._remarks(asks_for_more=merge(known) != wanted)),
        )

    def _remarks(self, *, asks_for_more: bool) -> Iterator[str]:
        agenda, name = self._agenda, self._name
        for line in agenda.unread:
            yield f'Line {line.number} of {name} could not be read, as {line.reason}: "{clipped(line.text)}".'
        if agenda.unread:
            yield f"Time that such a line may take is not counted as free. Write a meeting like {EXAMPLE}."
        if open_ended := [entry.uid for entry in agenda.entries if not entry.span.length]:
            yield f"No end on {_numbers(open_ended)} of {name}: taken as up to 30 minutes, with an hour left alone."
        if agenda.notes:
            yield f"Taken for notes and not meetings: {_numbers(agenda.notes)} of {name}."
        if agenda.assumed_today:
            yield f"Lines of {name} with no day heading above them are taken for today."
        if asks_for_more and agenda.days:
            yield f"The agenda covers {_days(sorted(agenda.days))} only. For a free day, write its heading alone."


def _with_an_end(entry: Busy, starts: Sequence[datetime]) -> Busy:
    """A meeting without one ends in the assumed length, or when the next begins."""
    start = entry.span.start
    following = bisect_right(starts, start)
    end = min([start + ASSUMED_LENGTH, *starts[following : following + 1]])
    return entry if entry.span.length else replace(entry, span=Span(start, end))


def _numbers(lines: Iterable[object]) -> str:
    numbers = list(dict.fromkeys(map(str, lines)))
    return f"line{'s' * (len(numbers) > 1)} {joined(numbers)}"


def _days(days: Sequence[date]) -> str:
    words = [f"{day:%a %b} {day.day}" for day in days]
    return joined(words) if len(days) <= 7 else f"{len(days)} days from {words[0]} to {words[-1]}"
