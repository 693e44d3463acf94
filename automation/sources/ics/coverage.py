"""The days for which an exported calendar can be believed when it shows nothing."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from automation.domain.spans import Span
from automation.sources.ics.repeats import Repeats
from automation.sources.ics.text import CalendarText, EventText, day_in, value_of

FRESH_FOR = timedelta(days=14)  # after the export
OUTDATED_AFTER = timedelta(days=30)
_LEAD_IN = timedelta(days=31)  # before the first event
LAST_DAY = date(9000, 1, 1)
ALL_TIME = Span.days(date(1000, 1, 1), LAST_DAY, UTC)


def stated_range(calendar: CalendarText, zone: ZoneInfo) -> Span | None:
    """Outlook's export of some weeks, and a free/busy file, say what they cover."""
    bounds = [calendar.value("X-CLIPSTART"), calendar.value("X-CLIPEND")]
    if calendar.free_busy and not all(bounds):
        bounds = [value_of(name, calendar.free_busy[0]) for name in ("DTSTART", "DTEND")]
    if not all(bounds):
        return None
    start, end = (datetime.fromisoformat(bound) for bound in bounds)
    return Span(start.replace(tzinfo=start.tzinfo or zone), end.replace(tzinfo=end.tzinfo or zone))


def trusted_range(calendar: CalendarText, zone: ZoneInfo) -> Span | None:
    """To the end of the week of the last dated event, or a fortnight past the export if that is later.

    A rule without an end keeps an old export no fresher. A file of nothing else is a timetable, and has no end.
    """
    if not calendar.events:
        return None
    stamps = _stamps(calendar)
    first = min([*stamps, *(max(event.first, date(1970, 1, 1)) - _LEAD_IN for event in calendar.events)])
    last = _last_dated_day(calendar)
    week_end = last + timedelta(days=6 - last.weekday())
    return Span.days(first, max([week_end, *(stamp + FRESH_FOR for stamp in stamps)]), zone)


def is_outdated(calendar: CalendarText, today: date) -> bool:
    long_ago = today - OUTDATED_AFTER
    return all(stamp < long_ago for stamp in _stamps(calendar)) and _last_dated_day(calendar) < long_ago


def _stamps(calendar: CalendarText) -> list[date]:
    days = {stamp[:8] for stamp in calendar.values("DTSTAMP")}
    return [day for written in days if written.startswith("20") and (day := day_in(written))]


def _last_dated_day(calendar: CalendarText) -> date:
    repeats = Repeats()
    return min(max(filter(None, (_last_day(event, repeats) for event in calendar.events)), default=LAST_DAY), LAST_DAY)


def _last_day(event: EventText, repeats: Repeats) -> date | None:
    """None where the event repeats for ever, or its dates cannot be told."""
    if event.last < date.max:
        return event.last
    rule = "".join(event.value("RRULE").upper().split()).strip(";")
    if event.first > date.min and (not rule or "COUNT=" in rule or "UNTIL=" in rule):
        first = datetime.combine(event.first, time(), UTC)
        with suppress(ValueError, OverflowError):
            starts = repeats.starts(rule, first, Span.lasting(first, timedelta(days=36_500))) if rule else ()
            return max(starts, default=first).date()
    return None
