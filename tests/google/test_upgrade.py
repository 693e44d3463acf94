"""A whole home folder that release 1.0.0 (commit 41b6fdf) made, opened by today's commands.

formats/home-1 is what `init`, `login`, `schedule`, `run`, `extract`, `review` and `protect` left against the stand-in,
without the reports and with the folder's own path renamed. The owner set a few settings and changed one template.
home-1-account.json holds the mail and the calendar at that moment, and what 1.0.0's listing commands printed.
"""

import json
import shutil
from datetime import datetime
from itertools import count
from pathlib import Path

import pytest

from tests.google.gmail_days import GmailDays
from tests.google.stand_in.account import Mail

FORMATS = Path(__file__).parents[1] / "formats"
FROZEN = json.loads((FORMATS / "home-1-account.json").read_text())
OLD_HOME = "/home/robin/meeting-drafts"
HELD = {
    "agreed in a reply that was sent": "Thursday, March 4 at 2pm",
    "agreed in a draft that waits": "Wednesday, March 3 at 10am",
    "confirmed in the review queue": "Wednesday, March 3 at 3pm",
}


@pytest.fixture
def days(google, home):
    shutil.copytree(FORMATS / "home-1", home, dirs_exist_ok=True)
    days, account = GmailDays(google), google.account
    account.now, account.events, account._numbers = datetime.fromisoformat(FROZEN["now"]), FROZEN["events"], count(1)
    for stored in FROZEN["mail"]:
        mail = Mail(**stored | {"received": datetime.fromisoformat(stored["received"]), "raw": stored["raw"].encode()})
        account.mail.append(mail)
        days.ids.setdefault(mail.mime["Subject"], mail.thread_id)
        days.senders.setdefault(mail.mime["Subject"], mail.mime["From"])
    return days


def printed(days, *words):
    result = days.invoke(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("command", FROZEN["printed"])
def test_the_review_queue_the_jobs_and_the_history_list_all_that_they_did(days, home, command):
    ((key, before),) = FROZEN["printed"][command].items()
    now = json.loads(json.dumps(printed(days, *command.split())[key]).replace(str(home), OLD_HOME))

    assert [{name: new[name] for name in old} for old, new in zip(before, now, strict=True)] == before


def test_every_thread_stands_where_it_stood_and_nothing_is_drafted_twice(days):
    drafts = days.account.drafts()

    for _ in range(2):
        run = days.run()
        states = {subject: row["draft"] for subject, row in run.rows.items() if row["draft"]}
        assert (run.status, states) == ("ready", {"Waiting": "waiting", "Taken": "stale", "Discarded": "discarded"})
        assert run.slots("Waiting") == ["3 10:00-10:45"]
        assert run.slots("Taken") == ["3 11:30-12:15", "4 13:00-13:45", "5 12:00-12:45"]
        assert "Dinner" in run.report
        assert days.account.drafts() == drafts


@pytest.mark.parametrize("time", HELD.values(), ids=HELD)
def test_a_held_time_is_not_given_away(days, time):
    assert not days.bob_gets_a_yes(f"Can we meet on {time} CT?")
    assert days.draft("Fence")


def test_the_time_of_a_discarded_draft_is_free_and_the_owners_settings_and_template_hold(days):
    days.receive("Gate", "Can we meet on Thursday, March 4 at 9am CT?")
    days.receive("Wall", "Can we meet on Monday, March 8 at 4pm CT?")
    run = days.run()

    assert run.slots("Gate") == ["4 09:00-09:45"]
    assert "is grand" in days.draft("Gate").text and "Cheers," in days.draft("Gate").text
    assert run["Wall"]["outcome"] == "propose-alternatives"


def test_an_offer_that_was_sent_is_not_offered_again_and_can_be_taken_up(days):
    days.receive("Gate", "Can we meet on Tuesday, March 2 at 2pm CT?")
    offered = days.run().slots("Gate")
    assert offered and not {"2 13:00-13:45", "3 14:00-14:45", "4 11:30-12:15"}.intersection(offered)

    days.receive("Offered", "Tuesday, March 2 at 1pm CT works for me.")
    assert not days.bob_gets_a_yes("Can we meet on Tuesday, March 2 at 1pm CT?")


def test_a_waiting_draft_that_is_sent_now_keeps_its_time(days):
    days.send("Waiting")

    assert not days.bob_gets_a_yes(f"Can we meet on {HELD['agreed in a draft that waits']} CT?")
    assert not days.draft("Waiting")


def test_settled_items_stay_settled_when_they_are_heard_again(days, tmp_path):
    (note := tmp_path / "note.txt").write_text("Haircut on Wednesday at 3pm.\nGym on Friday at 9am.")
    printed(days, "extract", str(note))
    printed(days, "protect", "2027-03-05")

    pending = {item["id"] for item in printed(days, "review")["items"]}
    assert pending == {item["id"] for item in FROZEN["printed"]["review"]["items"]}


def test_a_job_runs_at_its_next_time_and_not_again_for_its_last(days):
    assert printed(days, "schedule", "tick")["ran"] == []

    days.wait(days=1)
    assert printed(days, "schedule", "tick")["ran"] == [{"id": "run-1", "exit_code": 0}]
    assert [run["status"] for run in printed(days, "schedule", "history", "run-1")["runs"]] == ["ready", "ready"]


def test_doctor_and_stats_find_nothing_wrong(days):
    assert printed(days, "doctor")["ok"]
    assert printed(days, "stats")["drafts"] == 0
