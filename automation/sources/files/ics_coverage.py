"""The days for which an exported calendar can be believed when it shows nothing."""

import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from automation.domain.spans import Span
from automation.sources.files.ics_series import rule_starts
from automation.sources.files.ics_text import CalendarText, EventText, value_of

FRESH_FOR = timedelta(days=14)  # after the export
_LEAD_IN = timedelta(days=31)  # before the first event
_LAST_DAY = date(9000, 1, 1)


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
    stamps = [date.fromisoformat(stamp[:8]) for stamp in calendar.values("DTSTAMP") if re.match(r"20\d{6}", stamp)]
    first = min([*stamps, *(max(event.first, date(1970, 1, 1)) - _LEAD_IN for event in calendar.events)])
    last = min(max(filter(None, map(_last_day, calendar.events)), default=_LAST_DAY), _LAST_DAY)
    week_end = last + timedelta(days=6 - last.weekday())
    return Span.days(first, max([week_end, *(stamp + FRESH_FOR for stamp in stamps)]), zone)


def _last_day(event: EventText) -> date | None:
    """None where the event repeats for ever, or its dates take parsing to tell."""
    rule = value_of("RRULE", event.text).upper()
    if event.last < date.max:
        return event.last
    if event.first == date.min or (rule and "COUNT=" not in rule and "UNTIL=" not in rule):
        return None
    first = datetime.combine(date.fromisoformat(value_of("DTSTART", event.text)[:8]), time(), UTC)
    repeats = rule_starts(rule, first, Span.lasting(first, timedelta(days=36_500))) if rule else ()
    return max(repeats, default=first).date()
