import json

import pytest

from tests.google.helpers import untick
from tests.google.stand_in import StandIn
from tests.google.stand_in.account import NOW


@pytest.fixture
def google(home, monkeypatch):
    with StandIn() as stand_in:
        monkeypatch.setenv("MEETING_DRAFTS_GOOGLE_ROOT", stand_in.root)
        stand_in.log_in(home)
        stand_in.account.add_event("Roadmap", "2027-03-02T10:00", 30)
        stand_in.account.add_event("Pitch", "2027-03-02T10:30", 30, guests=["dana@x.example"])
        yield stand_in


def answer(cli, *words):
    return json.loads(cli(*words, "--now", NOW.isoformat(), "--json").stdout)


def test_protect_tells_outsiders_by_the_accounts_own_address(google, cli):
    assert [one["title"] for one in answer(cli, "protect")["proposals"]] == ["Prep: Pitch", "Buffer"]


def test_without_the_events_scope_protect_names_the_remedy(google, cli, home):
    untick(google, home, "calendar.events.owned.readonly")
    found = answer(cli, "protect")
    assert found["violations"] == []
    assert "meeting-drafts login" in found["gaps"][-1]


def test_find_keeps_clear_of_googles_busy_time(google, cli):
    found = answer(cli, "find", "an hour tomorrow between 10am and noon")
    assert [slot["start"][11:16] for slot in found["slots"]] == ["11:00"]


@pytest.mark.parametrize("words", [["protect"], ["find", "tomorrow"]])
def test_without_a_login_nothing_is_proposed(cli, words):
    result = cli(*words)
    assert (result.exit_code, result.stdout, "meeting-drafts login" in result.stderr) == (1, "", True)


def test_a_job_takes_the_calendars_zone_and_not_the_machines(google, cli, monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    assert answer(cli, "schedule", "add", "weekdays at 7:30")["timezone"] == "America/Chicago"
