from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from automation.domain.policy import Policy
from automation.domain.spans import Span
from automation.domain.voice import Voice
from automation.writing.time_words import TimeWords, zone_name
from tests.planning.given import NOW, span
from tests.run.world import ZONE

TIMES = TimeWords(Policy(ZONE), Voice(), NOW)


@pytest.mark.parametrize(
    ("zone", "name"),
    [
        (ZoneInfo("America/Toronto"), "Eastern Time"),
        (ZoneInfo("America/Argentina/Buenos_Aires"), "Buenos Aires time"),
        (ZoneInfo("Etc/GMT+5"), "UTC-5"),
        (ZoneInfo("UTC"), "UTC"),
        (timezone(timedelta(hours=-8)), "Pacific Time"),
        (timezone(timedelta(hours=5, minutes=45)), "UTC+5:45"),
    ],
)
def test_a_zone_has_a_name_that_nobody_must_look_up(zone, name):
    assert zone_name(NOW.astimezone(zone)) == name


def test_a_different_date_on_their_side_is_spelled_out_for_both():
    assert TIMES.slot(span("4 15:00"), ZoneInfo("Australia/Sydney")) == (
        "Friday, March 5 at 8:00 AM Sydney time (Thursday, March 4 at 3:00 PM Central Time)"
    )


def test_a_range_across_noon_keeps_both_halves():
    assert TIMES.slot(span("4 11:30"), with_end=True) == "Thursday, March 4, 11:30 AM-12:30 PM Central Time"


def test_a_far_date_gets_its_year():
    slot = Span.lasting(datetime(2028, 1, 4, 12, tzinfo=ZONE), timedelta(hours=1))
    assert TIMES.slot(slot) == "Tuesday, January 4, 2028 at noon Central Time"


def test_a_list_names_no_shared_zone_where_the_clocks_part():
    lines, zone = TIMES.slots([span("12 09:00"), span("15 09:00")], ZoneInfo("America/Regina"))
    assert zone == "" and lines == [
        "Friday, March 12 at 9:00 AM Central Time",
        "Monday, March 15 at 8:00 AM Regina time (9:00 AM Central Time)",
    ]
