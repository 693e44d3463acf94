"""Whole runs against the stand-in, with the owner at work in Gmail in between."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from tests.google.helpers import INES, some_threads, untick

ASKING = "Could we meet on Wednesday, March 3 at 11:00 AM Central Time?"


@pytest.fixture
def request_id(google):
    return google.account.receive(INES, "Levels", ASKING, ago=timedelta(days=1)).thread_id


@pytest.fixture
def run(cli, google, request_id):
    """An hour on: the request's row, and the report."""

    def an_hour_on(*words):
        google.heal()
        google.account.now += timedelta(hours=1)
        told = json.loads(cli("run", "--json", "--now", google.account.now.isoformat(), *words).stdout)
        return next(row for row in told["threads"] if row["id"] == request_id), Path(told["report"]).read_text()

    return an_hour_on


def test_a_request_is_found_under_forty_newer_threads(google, run):
    some_threads(google, 40)

    row, report = run()

    assert (row["draft"], len(google.named("threads.get"))) == ("created", 20)
    assert "20 of 41 threads opened" in report


def test_a_rerun_with_nothing_new_opens_no_thread(google, run):
    run()

    assert (run()[0]["draft"], google.named("threads.get")) == ("waiting", [])


def test_a_lost_ledger_doubles_no_draft(google, run, home):
    run()
    (home / "ledger.sqlite3").unlink()

    assert (run()[0]["draft"], len(google.account.drafts())) == ("waiting", 1)


def test_a_discarded_draft_comes_back_only_when_asked_for(google, run, request_id):
    run()
    google.account.discard(*google.account.drafts())

    assert [run()[0]["draft"], run()[0]["draft"], run("--redo", request_id)[0]["draft"]] == [
        "discarded",
        "discarded",
        "created",
    ]


@pytest.mark.parametrize("archived", [False, True])
def test_a_sent_yes_holds_its_time_against_the_next_request(google, run, archived):
    run()
    google.account.send(*google.account.drafts())
    if archived:
        google.account.mail[0].labels = []
    rival = google.account.receive("malik@quarrylane.example", "Easement", ASKING)

    run()

    (draft,) = google.account.drafts()
    assert draft.thread_id == rival.thread_id
    assert "March 3 at 11:00" not in draft.text.partition("\nOn Monday")[0]


def test_without_the_draft_scope_the_reply_stands_in_the_report(google, run, home):
    untick(google, home, "gmail.drafts.create")

    row, report = run()

    assert (row["draft"], google.named("drafts.create")) == ("markdown-only", [])
    assert row["reply"].strip() in report


def test_a_dry_run_writes_no_draft(google, run):
    assert (run("--dry-run")[0]["draft"], google.account.drafts()) == ("markdown-only", [])


def test_without_a_login_the_report_names_the_command(cli, google, home):
    (home / "token.json").unlink()

    result = cli("run")

    assert (result.exit_code, google.calls) == (1, [])
    assert "meeting-drafts login" in (home / "reports" / "latest.md").read_text()
