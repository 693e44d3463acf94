"""A mail's calendar part, as an EventNotice."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, timezone

from automation.domain.mail import CalendarMethod, EventNotice, Person
from automation.domain.spans import Span
from automation.sources.ics.event import IcsEvent
from automation.sources.ics.repeats import Repeats
from automation.sources.ics.series import occurrences
from automation.sources.ics.text import CalendarText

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
        event = IcsEvent(text.events[0].text, _NO_ZONE, text.zone)
        notice = _described(notice.method, event, sender)
        notice = notice if event.unknown_zone else _timed(notice, event, sent)
    return notice


def _described(method: CalendarMethod, event: IcsEvent, sender: Person) -> EventNotice:
    guests = event.lines("ATTENDEE")
    own = [guest for guest in guests if guest.lower().endswith(f":{sender.address}")] or guests
    answer = own[0].params if own and method in (CalendarMethod.ACCEPTS, CalendarMethod.COUNTERS) else {}
    if method is CalendarMethod.ACCEPTS and answer.get("PARTSTAT", "").upper() == "DECLINED":
        method = CalendarMethod.DECLINES
    if method is CalendarMethod.INVITES and event.is_cancelled:
        method = CalendarMethod.CANCELS
    comment = event.text("COMMENT") or str(answer.get("X-RESPONSE-COMMENT", "")).replace("\\", "")
    return EventNotice(method, event.text("SUMMARY"), event.text("UID"), comment=comment)


def _timed(notice: EventNotice, event: IcsEvent, sent: datetime) -> EventNotice:
    spans = sorted(span for _, span in occurrences([event], Span.lasting(sent, _SERIES_AHEAD), Repeats(MOST_REPEATS)))
    span = next((span for span in spans if span.end > sent), spans[-1])
    start = span.start.astimezone(event.start.tzinfo)
    start = start.replace(tzinfo=None) if event.start.tzinfo is _NO_ZONE else start
    old = event.lines("X-MS-OLK-ORIGINALSTART", "RECURRENCE-ID")[:1]
    olds = (event.placed(datetime.fromisoformat(line.to_ical().decode()), line) for line in old)
    old_start = next((moment for moment in olds if moment.tzinfo is not _NO_ZONE), None)
    return replace(notice, start=start, length=span.length, all_day=event.is_all_day, old_start=old_start)
