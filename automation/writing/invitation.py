"""An event as an .ics file and as a prefilled Google Calendar link. Neither books or sends anything by itself."""

from datetime import UTC, datetime, timedelta
from urllib.parse import quote, urlencode

from automation.domain.mail import ADDRESS
from automation.domain.new_event import NewEvent
from automation.writing.plain import one_line, printable


def as_ics(event: NewEvent, now: datetime) -> bytes:
    import icalendar  # slow to import, and most runs write no event

    # Only a series needs a named zone: it has to keep its hour when the clocks change.
    zone = event.zone if event.recurrence and event.zone else UTC
    entry = icalendar.Event()
    entry.add("uid", f"{event.id}@meeting-drafts")
    entry.add("dtstamp", now.astimezone(UTC))
    for name, edge in (("dtstart", event.span.start), ("dtend", event.span.end)):
        entry.add(name, edge.astimezone(event.zone).date() if event.all_day else edge.astimezone(zone))
    if not event.takes_time:
        entry.add("transp", "TRANSPARENT")
    entry.add("summary", one_line(event.title))
    for name, text in (("location", one_line(event.location)), ("description", _description(event))):
        if text:
            entry.add(name, text)
    for address in _addresses(event):
        entry.add("attendee", f"mailto:{address}")
    if event.recurrence:
        entry.add("rrule", icalendar.vRecur.from_ical(event.recurrence))
    if event.lead_minutes is not None:
        alarm = icalendar.Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", one_line(event.title))
        alarm.add("trigger", -timedelta(minutes=event.lead_minutes))
        entry.add_component(alarm)
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//meeting-drafts//EN")
    calendar.add_component(entry)
    if zone is not UTC:
        calendar.add_missing_timezones()
    return bytes(calendar.to_ical())


def calendar_link(event: NewEvent) -> str:
    fields = {
        "action": "TEMPLATE",
        "text": one_line(event.title),
        "dates": "/".join(
            f"{edge.astimezone(event.zone):%Y%m%d}" if event.all_day else f"{edge:%Y%m%dT%H%M%SZ}"
            for edge in (event.span.start, event.span.end)
        ),
        "location": one_line(event.location),
        "details": _description(event),
        "add": ",".join(_addresses(event)),
        "recur": f"RRULE:{event.recurrence}" if event.recurrence else "",
    }
    query = urlencode({name: value for name, value in fields.items() if value}, safe="/", quote_via=quote)
    return f"https://calendar.google.com/calendar/render?{query}"


def _addresses(event: NewEvent) -> list[str]:
    return [attendee for attendee in event.attendees if ADDRESS.fullmatch(attendee)]


def _description(event: NewEvent) -> str:
    names = [attendee for attendee in event.attendees if not ADDRESS.fullmatch(attendee)]
    return printable(f"With {', '.join(names)}.\n{event.notes}" if names else event.notes).strip()
