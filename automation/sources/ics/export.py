"""Busy time from an exported calendar. An event that cannot be read makes its own days unknown."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from automation.domain.calendar import Busy, BusyTime, CalendarProfile, DayNote
from automation.domain.errors import BlockedError
from automation.domain.mail import Identity, Owner, Person
from automation.domain.spans import Span, merge
from automation.sources.ics.coverage import LAST_DAY, stated_range
from automation.sources.ics.event import IcsEvent, period_span
from automation.sources.ics.repeats import Repeats
from automation.sources.ics.series import occurrences
from automation.sources.ics.text import CalendarLimitError, CalendarText, EventText, shows_as_free

MAX_EVENTS_A_DAY = 200  # on average, over the days asked for

_ZONE_MARGIN = timedelta(days=2)  # an event's own date may differ so much from the date in UTC
_WIDEST_OFFSET = timedelta(hours=14)
_PARSING_ERRORS = (ValueError, TypeError, AttributeError, OverflowError)


@dataclass(frozen=True)
class _UnknownDays:
    span: Span
    cause: str


_Found = Busy | DayNote | _UnknownDays


class CalendarExport(ABC):
    """What a calendar file and a feed share. `name` stands in messages, and `source` in busy time."""

    def __init__(self, name: str, source: str, remedy: str) -> None:
        self.name, self._source, self._remedy = name, source, remedy

    @abstractmethod
    def _content(self) -> bytes: ...

    @abstractmethod
    def _believed(self, zone: ZoneInfo) -> Span | None:
        """Outside this, a lack of events says nothing."""

    def profile(self) -> CalendarProfile:
        return CalendarProfile(self._text.own_zone(), address=self._text.own_address())

    def busy(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        wanted = merge(spans)
        with self._reading():
            covered = stated_range(self._text, zone) or self._believed(zone)
        read = [part for span in wanted if covered and (part := span.intersection(covered))]
        addresses = [*owner_addresses, self._text.own_address()]
        owner = Owner(tuple(Identity(Person(address)) for address in addresses if address))
        found = dict.fromkeys([*self._events(wanted, zone, owner), *self._free_busy(wanted, zone)])
        taken = [each for each in found if isinstance(each, Busy)]
        unknown = [each for each in found if isinstance(each, _UnknownDays)]
        gaps = [f"{each.cause} Its days are unknown until you correct or delete that event." for each in unknown]
        return BusyTime(
            entries=tuple(sorted(taken, key=lambda busy: (busy.span, busy.uid, busy.title))),
            day_notes=tuple(each for each in found if isinstance(each, DayNote)),
            read=tuple(piece for span in read for piece in span.without(each.span for each in unknown)),
            has_events=not self._text.free_busy,
            gaps=(*([] if read == wanted else [self._gap(covered, wanted, zone)]), *dict.fromkeys(gaps)),
        )

    def _events(self, wanted: Sequence[Span], zone: ZoneInfo, owner: Owner) -> Iterator[_Found]:
        if not wanted:
            return
        whole = Span(wanted[0].start, wanted[-1].end)
        room, repeats = MAX_EVENTS_A_DAY * (whole.length.days + 1), Repeats()
        for uid, texts in self._series_near(wanted).items():
            with self._reading(texts[0]):
                for found in self._series(uid, texts, whole, zone, owner, repeats):
                    if any(found.span.overlaps(part) for part in wanted):
                        if (room := room - 1) < 0:
                            raise CalendarLimitError(f"it passes the limit of {MAX_EVENTS_A_DAY} events a day")
                        yield found

    def _series(
        self, uid: str, texts: list[EventText], whole: Span, zone: ZoneInfo, owner: Owner, repeats: Repeats
    ) -> Iterator[_Found]:
        events = []
        for text in texts:
            try:
                events.append(IcsEvent(text.text, zone, self._text.zone))
            except _PARSING_ERRORS as error:
                yield from self._days_of([text], error, zone)
        meanings = {event: event.meaning(self._source, uid, whole, owner) for event in events}
        try:
            for event, span in occurrences(events, whole, repeats) if any(meanings.values()) else ():
                if isinstance(meanings[event], Busy) and (doubt := _doubt_about(event, span, zone)):
                    yield replace(doubt, cause=self._problem(texts[0], doubt.cause))
                elif meaning := meanings[event]:
                    yield replace(meaning, span=span)
        except _PARSING_ERRORS as error:
            yield from self._days_of(texts, error, zone)

    def _days_of(self, texts: list[EventText], error: Exception, zone: ZoneInfo) -> Iterator[_UnknownDays]:
        """Raises `error` where even the days cannot be told."""
        if isinstance(error, CalendarLimitError):
            raise error
        for text in texts:
            if text.value("STATUS").upper() == "CANCELLED" or shows_as_free(text.value):
                continue
            if text.first == date.min:
                raise error
            days = Span.days(text.first, min(text.last, LAST_DAY), zone)
            yield _UnknownDays(days, self._problem(text, _reason(error)))

    def _series_near(self, wanted: Sequence[Span]) -> dict[str, list[EventText]]:
        days = [((span.start - _ZONE_MARGIN).date(), (span.end + _ZONE_MARGIN).date()) for span in wanted]
        series = defaultdict(list)
        for number, event in enumerate(self._text.events, start=1):
            if any(event.first <= last and first <= event.last for first, last in days):
                series[event.value("UID") or f"number {number}"].append(event)
        return series

    def _free_busy(self, wanted: Sequence[Span], zone: ZoneInfo) -> Iterator[Busy]:
        with self._reading():
            for block in (IcsEvent(text, zone, self._text.zone) for text in self._text.free_busy):
                for period in block.lines("FREEBUSY"):
                    span = period_span(period.dt, block.placed(period.dt[0], period))
                    if period.params.get("FBTYPE") != "FREE" and any(span.overlaps(part) for part in wanted):
                        yield Busy(span, self._source)

    def _gap(self, covered: Span | None, wanted: Sequence[Span], zone: ZoneInfo) -> str:
        if covered is None:
            reach = "holds no events"
        elif covered.end < wanted[-1].end:
            reach = f"covers nothing after {(covered.end - timedelta(seconds=1)).astimezone(zone).date()}"
        else:
            reach = f"covers nothing before {covered.start.astimezone(zone).date()}"
        return f"The calendar {self.name} {reach}, so other days are unknown. {self._remedy}"

    @cached_property
    def _text(self) -> CalendarText:
        with self._reading():
            return CalendarText(self._content())

    def _problem(self, event: EventText | None, reason: str) -> str:
        title = event and (event.value("SUMMARY")[:80] or event.value("UID") or "with no title")
        return f"Cannot read the calendar {self.name}{f' in the event {title!r}' if event else ''}: {reason}."

    @contextmanager
    def _reading(self, event: EventText | None = None) -> Iterator[None]:
        try:
            yield
        except _PARSING_ERRORS as error:
            remedy = "Correct or delete that event." if event else self._remedy
            raise BlockedError(self._problem(event, _reason(error)), remedy) from error


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, ValueError) else "a date or a rule is malformed"


def _doubt_about(event: IcsEvent, span: Span, zone: ZoneInfo) -> _UnknownDays | None:
    """Where its hours cannot be trusted, though its days can."""
    if event.unknown_zone:  # so also whatever any zone would make of its hours
        days, anywhere = Span.days(span.start.date(), span.end.date(), zone), span.widened(_WIDEST_OFFSET)
        around = Span(min(days.start, anywhere.start), max(days.end, anywhere.end))
        return _UnknownDays(around, f"the time zone {event.unknown_zone!r} is unknown")
    if event.length < timedelta():
        first, last = (moment.astimezone(zone).date() for moment in (span.start, span.end))
        return _UnknownDays(Span.days(first, last, zone), "it ends before it starts")
    return None
