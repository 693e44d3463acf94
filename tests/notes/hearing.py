from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from automation.app.extract import hear
from automation.sources.notes import parse_notes

ZONE = ZoneInfo("America/Chicago")
WEDNESDAY = datetime(2027, 3, 3, 10, tzinfo=ZONE)


def events(text, now=WEDNESDAY, name="note.txt"):
    return hear(parse_notes(name, text), now, timedelta(minutes=30))[0].events


def start(item):
    return f"{item.span.start.astimezone(ZONE):%m-%d %H:%M}" if item.span else None


def end(item):
    return f"{item.span.end.astimezone(ZONE):%m-%d %H:%M}"


def heard(text, **how):
    """Such as "Dentist 03-04 14:30; Lunch None"."""
    return "; ".join(f"{item.title} {start(item)}" for item in events(text, **how))


def cases(table):
    """A line is a note, in which " // " breaks a line, then " => " and what is expected of it."""
    rows = [row.strip().partition(" =>") for row in table.strip().splitlines()]
    pairs = [(text.replace(" // ", "\n"), expected.strip()) for text, _, expected in rows]
    return pytest.mark.parametrize(("text", "expected"), pairs)
