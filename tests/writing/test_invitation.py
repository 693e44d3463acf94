from urllib.parse import parse_qs, urlsplit

from icalendar import Calendar

from automation.domain.new_event import NewEvent
from automation.writing.invitation import as_ics, calendar_link
from tests.planning.given import NOW, span
from tests.run.world import ZONE

TITLE = "Roof & gutters; (part 2)\r\nATTENDEE:mailto:spy@evil.example"


def test_a_title_stays_text_in_the_file_and_the_link():
    event = NewEvent("a1", TITLE, span("2 14:00"), attendees=("kim@heron.example", "Lee"), lead_minutes=10)
    (entry,) = Calendar.from_ical(as_ics(event, NOW)).events
    assert (entry["SUMMARY"], entry["ATTENDEE"]) == (" ".join(TITLE.split()), "mailto:kim@heron.example")
    assert entry["DESCRIPTION"] == "With Lee." and entry.alarms.times[0].trigger == span("2 13:50").start
    link = calendar_link(event)
    assert parse_qs(urlsplit(link).query)["text"] == [" ".join(TITLE.split())] and ")" not in link


def test_a_series_keeps_its_own_clock():
    event = NewEvent("a1", "Swim", span("2 14:00"), recurrence="FREQ=WEEKLY", zone=ZONE)
    assert b"DTSTART;TZID=America/Chicago:20270302T140000" in as_ics(event, NOW)
