import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from automation.sources.files.demo import write_demo

EXPECTED = {
    "Launch budget": "propose-alternatives",
    "Design review": "confirm",
    "Pilot results": "accept-with-normalization",
    "Lease renewal": "ask-clarifying-question",
    "Dinner?": None,
    "Slides": None,
    "Meet the new dashboard": None,
}


@pytest.mark.parametrize(
    ("clock", "zone"),
    [
        ("2027-03-01T07:00", "America/Chicago"),
        ("2027-03-30T23:55", "Europe/Berlin"),
        ("2027-06-30T00:05", "UTC"),
        ("2027-12-30T12:00", "Asia/Kathmandu"),
        ("2027-03-12T16:45", "America/Los_Angeles"),
        ("2028-02-26T20:00", "Pacific/Auckland"),
        ("2027-11-07T01:30", "Pacific/Honolulu"),
    ],
)
def test_the_demo_shows_all_four_outcomes_on_any_day_in_any_zone(cli, tmp_path, clock, zone):
    demo = write_demo(tmp_path, datetime.fromisoformat(clock).replace(tzinfo=ZoneInfo(zone)))
    result = json.loads(cli("run", "--mail", demo.mail, "--calendar", demo.calendar, "--now", clock, "--json").stdout)
    assert (result["status"], {row["subject"]: row["outcome"] for row in result["threads"]}) == ("ready", EXPECTED)
