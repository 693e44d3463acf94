"""A mail's calendar part, as an EventNotice."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from itertools import count

from automation.domain.mail import CalendarMethod, EventNotice, Person
from automation.domain.spans import Span
from automation.sources.files.ics_event import parsed, text_of
from automation.sources.files.ics_series import MAX_REPEATS, CalendarClocks, Properties, is_all_day, listed, occurrences
from automation.sources.files.ics_text import CalendarText

MAX_PART_BYTES = 500_000
MOST_REPEATS = 2_000  # far fewer than in a calendar of the owner's, as anyone can send a mail

_SERIES_AHEAD = timedelta(days=100)
_NO_ZONE = timezone(timedelta(), "none given")
_METHODS = {"REPLY": CalendarMethod.ACCEPTS, "COUNTER": CalendarMethod.COUNTERS, "CANCEL": CalendarMethod.CANCELS}


def notice_in(data: bytes, sent: datetime, sender: Person) -> EventNotice:
    """As much as can be read. A part that cannot be read at all counts as an invitation, so the owner hears of it."""
    notice = EventNotice()
    with suppress(ValueError, TypeError, AttributeError, OverflowError, LookupError):  # all that the parsers raise
        text = CalendarText(data[:MAX_PART_BYTES])
        notice = EventNotice(_METHODS.get(text.value("METHOD").upper(), CalendarMethod.INVITES), text.value("SUMMARY"))
        event = parsed(text.events[0].text)
        notice = _described(notice.method, event, sender)
        notice = _timed(notice, event, CalendarClocks(_NO_ZONE, text.zone, count(MAX_REPEATS - MOST_REPEATS)), sent)
    return notice


def _described(method: CalendarMethod, event: Properties, sender: Person) -> EventNotice:
    guests = listed(event, "ATTENDEE")
    own = [guest for guest in guests if guest.lower().endswith(f":{sender.address}")] or guests
    answer = own[0].params if own and method in (CalendarMethod.ACCEPTS, CalendarMethod.COUNTERS) else {}
    if method is CalendarMethod.ACCEPTS and answer.get("PARTSTAT", "").upper() == "DECLINED":
        method = CalendarMethod.DECLINES
    if method is CalendarMethod.INVITES and text_of(event, "STATUS").upper() == "CANCELLED":
        method = CalendarMethod.CANCELS
    comment = text_of(event, "COMMENT") or str(answer.get("X-RESPONSE-COMMENT", "")).replace("\\", "")
    return EventNotice(method, text_of(event, "SUMMARY"), text_of(event, "UID"), comment=comment)


def _timed(notice: EventNotice, event: Properties, clocks: CalendarClocks, sent: datetime) -> EventNotice:
    if clocks.unknown_zone_of(event):
        return notice
    spans = sorted(span for _, span in occurrences([event], clocks, Span.lasting(sent, _SERIES_AHEAD)))
    span = next((span for span in spans if span.end > sent), spans[-1])
    first = clocks.of(event, "DTSTART")
    start = span.start.astimezone(first.tzinfo)
    start = start.replace(tzinfo=None) if first.tzinfo is _NO_ZONE else start
    old = [line for name in ("X-MS-OLK-ORIGINALSTART", "RECURRENCE-ID") for line in listed(event, name)][:1]
    olds = (clocks.moment(datetime.fromisoformat(one.to_ical().decode()), one.params.get("TZID")) for one in old)
    old_start = next((moment for moment in olds if moment.tzinfo is not _NO_ZONE), None)
    return replace(notice, start=start, length=span.length, all_day=is_all_day(event), old_start=old_start)
