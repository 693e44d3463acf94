"""Whole runs through Google's real client, replayed with the network blocked.

The drafts under test are those that the product sends now, not those in the cassette.
"""

import json
import re
from base64 import urlsafe_b64decode
from email import message_from_bytes, policy
from pathlib import Path

import pytest
import yaml
from pytest_recording.network import blocking_context

from tests.google.cassettes import FOLDER, RUN, cassette, scrubbed
from tests.google.record import record_all
from tests.google.stand_in import sign_in

SECRETS = (sign_in.ACCESS_TOKEN, sign_in.REFRESH_TOKEN, sign_in.CLIENT_SECRET, sign_in.CLIENT_ID)
NAMES = ["calendar-off.yaml", "dead-token.yaml", "first-run.yaml", "time-taken.yaml"]


class Replay:
    def __init__(self, result, bodies):
        self.exit_code, self.json = result.exit_code, json.loads(result.stdout)
        self.report = Path(self.json["report"]).read_text()
        self.rows = {row["subject"]: row for row in self.json["threads"]}
        lines = [line for body in bodies for line in body.splitlines()]
        sent = [json.loads(line)["message"] for line in lines if line.startswith('{"message"')]
        self.drafts = {
            draft["threadId"]: message_from_bytes(urlsafe_b64decode(draft["raw"]), policy=policy.default)
            for draft in sent
        }

    def draft(self, subject):
        return self.drafts[self.rows[subject]["id"]]

    def text(self, subject):
        return self.draft(subject).get_body("plain").get_content().replace("\r\n", "\n")

    def new_text(self, subject):
        return self.text(subject).partition("\nOn Monday")[0]


@pytest.fixture
def replay(cli, google):
    def play(name):
        with blocking_context(), cassette(FOLDER / f"{name}.yaml") as bodies:
            result = cli(*RUN)
        assert google.calls == []
        return Replay(result, bodies)

    return play


def test_a_morning_gives_five_drafts_with_all_four_outcomes(replay):
    run = replay("first-run")

    assert (run.exit_code, run.json["status"], len(run.drafts)) == (0, "ready", 5)
    assert {subject: (row["outcome"], row["draft"]) for subject, row in run.rows.items()} == {
        "Re: Boundary survey": ("confirm", "created"),
        "Walkthrough": ("confirm", "created"),
        "Flood map": ("accept-with-normalization", "created"),
        "Easement call": ("propose-alternatives", "created"),
        "Site plan": ("ask-clarifying-question", "created"),
        "Parcel 1 plans": (None, None),
    }
    for subject in run.rows.keys() - {"Parcel 1 plans"}:
        assert run.new_text(subject).strip() == run.rows[subject]["reply"].strip()


def test_each_draft_names_the_right_time_and_nothing_from_the_calendar(replay):
    run = replay("first-run")

    assert "Wednesday, March 3 at 11:00 AM Central Time" in run.new_text("Re: Boundary survey")
    assert "Tuesday, March 2 at 3:00 PM Central Time" in run.new_text("Walkthrough")
    assert "Tuesday, March 2 at 10:00 AM Central Time" in run.new_text("Flood map")
    assert "Thursday, March 4 or Friday, March 5?" in run.new_text("Site plan")
    offers = re.findall(r"\w+day, March \d+ at \d+:\d\d [AP]M", run.new_text("Easement call"))
    assert len(set(offers)) == 3
    assert not any(offer.startswith("Thursday, March 4 at 2:") for offer in offers)
    assert "Dentist" not in run.draft("Easement call").as_string()


def test_a_draft_stands_in_its_conversation_with_the_others_kept(replay):
    run = replay("first-run")
    draft, answered = run.draft("Re: Boundary survey"), run.rows["Re: Boundary survey"]["message_id"]

    assert (draft["Subject"], draft["In-Reply-To"]) == ("Re: Boundary survey", answered)
    assert draft["References"].split()[1:] == [answered]
    assert (draft["From"], draft["To"], draft["Cc"]) == (
        "Robin Ashby <robin@fernhill.example>",
        "Ines Varga <ines@kestrel.example>",
        "Zoë Brandt <zoe@kestrel.example>",
    )
    assert "\n> Could we meet on Wednesday" in run.text("Re: Boundary survey")
    assert [part.get_content().count("Fernhill Surveying") for part in draft.iter_parts()] == [1, 1]
    assert [part.get_content_type() for part in draft.iter_parts()] == ["text/plain", "text/html"]


def test_mail_to_an_alias_is_answered_from_it_and_to_its_reply_to(replay):
    run = replay("first-run")
    draft = run.draft("Flood map")

    assert draft["From"] == "Robin Ashby <bookings@fernhill.example>"
    assert (draft["To"], draft["Cc"]) == ("Hana Kovac <h.kovac@millrace.example>", None)
    assert run.new_text("Flood map").strip().endswith("Fernhill Bookings")


def test_a_rerun_adds_no_draft_and_warns_of_the_one_whose_time_was_taken(replay):
    replay("first-run")
    run = replay("time-taken")

    assert run.drafts == {}
    assert {subject: row["draft"] for subject, row in run.rows.items() if row["draft"] not in (None, "waiting")} == {
        "Re: Boundary survey": "stale"
    }
    assert run.report.partition("## Summary\n\n")[2].lstrip("- *").startswith("Do not send")


@pytest.mark.parametrize(
    ("name", "remedy"), [("dead-token", "meeting-drafts login"), ("calendar-off", "Enable the Google Calendar API")]
)
def test_a_blocked_run_drafts_nothing_and_names_the_remedy(replay, name, remedy):
    run = replay(name)

    assert (run.exit_code, run.json["status"], run.drafts) == (1, "blocked", {})
    assert remedy in run.report.partition("## Blockers Or Setup Gaps")[2]


def test_no_secret_is_in_a_kept_or_a_newly_recorded_cassette(tmp_path):
    record_all(tmp_path)

    for folder in (FOLDER, tmp_path):
        paths = sorted(folder.glob("*.yaml"))
        text = str([yaml.safe_load(path.read_text()) for path in paths])  # loaded, as YAML folds long lines
        assert [path.name for path in paths] == NAMES
        assert [secret for secret in SECRETS if secret in text] == []
        assert "authorization: Bearer SCRUBBED" in text


@pytest.mark.parametrize(
    "text", ["Authorization: Bearer {}\n", "a=b&refresh_token={}&c=d", '{{"access_token":"{}"}}', '"id_token": "{}"']
)
def test_a_secret_is_scrubbed_by_its_place_whatever_it_looks_like(text):
    assert scrubbed(text.format("ya29.a0-b_c%2F")) == text.format("SCRUBBED")
