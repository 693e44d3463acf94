from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from automation.reading.notes.events import hear
from automation.sources.notes import parse_note

ZONE = ZoneInfo("America/Chicago")
WEDNESDAY = datetime(2027, 3, 3, 10, tzinfo=ZONE)


def events(text, now=WEDNESDAY, name="note.txt"):
    return hear(parse_note(name, text), now, timedelta(minutes=30)).events


def start(item):
    return f"{item.span.start.astimezone(ZONE):%m-%d %H:%M}" if item.span else None


def end(item):
    return f"{item.span.end.astimezone(ZONE):%m-%d %H:%M}"


def heard(text, **how):
    """Such as "Dentist 03-04 14:30; Lunch None"."""
    return "; ".join(f"{item.title} {start(item)}" for item in events(text, **how))
