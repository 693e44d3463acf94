"""Which threads of a busy inbox get opened."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from automation.domain.mailbox import CALENDAR_PART, Listing
from automation.domain.searches import SEARCHES
from automation.reading.ranking import ranked
from tests.google.helpers import INES

OPENING = (
    "Hi Robin,\n\nI hope the move to the new office went smoothly. We have finished the fieldwork on the east parcel, "
    "and the county has signed off on the drainage, which was the last thing that held us up on our side.\n\n"
)
NOT_ASKING = [
    "Here are my notes from Tuesday's meeting. The budget was approved.",
    "Thanks for the call earlier. I will send the figures over tonight.",
    "The board meeting went well, and they liked the new plans.",
    "I missed your call, but Priit has already answered the question.",
    "The recording of the all-hands meeting is now on the intranet.",
    "Good call on the fence line. The client agrees.",
    "The meeting room on the second floor has a new screen.",
]


@pytest.mark.parametrize(
    "asking",
    [
        "Would next Thursday at 3pm work?",
        "Does Wednesday at 10 suit?",
        "Any chance of Friday morning?",
        "Is Tuesday at 2:30 any good to go through it?",
    ],
)
def test_a_plain_request_below_an_opening_paragraph_beats_a_week_of_meeting_talk(cli, google, asking):
    request = google.account.receive(INES, "East parcel", OPENING + asking, ago=timedelta(hours=20))
    for number in range(21 * 7):
        text = f"Hi Robin,\n\n{NOT_ASKING[number % 7]}\n\nPriit"
        google.account.receive("priit@fernhill.example", f"Plot {number}", text, ago=timedelta(hours=number * 1.1))

    told = json.loads(cli("run", "--json", "--now", google.account.now.isoformat()).stdout)

    assert request.thread_id in [row["id"] for row in told["threads"]]
    assert len(google.named("threads.get")) == 20


def test_the_report_names_the_likeliest_thread_that_was_not_opened(cli, google, home):
    (home / "config.toml").write_text("[limits]\nthreads = 1")
    for text in ("Are you free on Tuesday at 3? Could we meet?", "Lunch next week?", *NOT_ASKING):
        google.account.receive(INES, "Levels", text)

    told = json.loads(cli("run", "--json", "--now", google.account.now.isoformat()).stdout)

    assert "Lunch next week?" in Path(told["report"]).read_text()


def test_of_two_alike_the_new_one_goes_first():
    old, new = Listing("old", "Lunch?"), Listing("new", "Lunch?", is_new=True)

    assert ranked([old, new]) == [new, old]


def test_calendar_mail_in_any_language_goes_before_mail_that_asks_nothing():
    notice = Listing("notice", "Neuer Zeitvorschlag", frozenset({CALENDAR_PART, "notice"}))

    assert ranked([Listing("other", NOT_ASKING[0], frozenset({"notice", "words"})), notice])[0] == notice


def test_the_searches_hold_only_plain_words():
    assert SEARCHES
    assert all(word.isalnum() for phrases in SEARCHES.values() for phrase in phrases for word in phrase.split())
