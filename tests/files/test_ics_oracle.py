"""Our expansion of rules, against an independent one."""

from datetime import datetime, timedelta

import icalendar
import recurring_ical_events
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.spans import Span
from automation.sources.files.ics import IcsCalendar
from tests.files.calendars import CHICAGO, MARCH, ics

RULES = "DAILY WEEKLY WEEKLY;BYDAY=MO,TH;WKST=SU MONTHLY;BYDAY=2TU MONTHLY;BYDAY=MO,FR;BYSETPOS=-1 YEARLY".split()


@given(
    days_before=st.integers(0, 800),
    hour=st.integers(5, 23),
    zone=st.sampled_from(["America/Chicago", "Europe/Berlin", "Australia/Sydney", "Asia/Kolkata"]),
    rule=st.sampled_from(RULES),
    interval=st.integers(1, 3),
    end=st.sampled_from(["", ";COUNT=30", ";UNTIL=20270320T120000Z"]),
    skipped=st.integers(0, 30),
)
def test_repeats_agree_with_recurring_ical_events(
    tmp_path_factory, days_before, hour, zone, rule, interval, end, skipped
):
    start = datetime(2027, 3, 15, hour, tzinfo=CHICAGO) - timedelta(days=days_before)
    text = ics(
        f"DTSTART;TZID={zone}:{start:%Y%m%dT%H%M%S} DURATION:PT90M RRULE:FREQ={rule};INTERVAL={interval}{end}"
        f" EXDATE;TZID={zone}:202703{skipped + 1:02}T{hour:02}0000"
    )
    path = tmp_path_factory.getbasetemp() / "oracle.ics"
    path.write_text(text)
    theirs = recurring_ical_events.of(icalendar.Calendar.from_ical(text)).between(MARCH.start, MARCH.end)
    ours = IcsCalendar(path).busy([MARCH], CHICAGO, []).entries
    assert [busy.span for busy in ours] == sorted(Span(event.start, event.end) for event in theirs)
