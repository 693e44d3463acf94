import json
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import icalendar
import pytest

from automation.app.review import open_review
from automation.domain.review import EVENT, HeardAt, ReviewItem, ReviewStatus
from automation.store.home import Home
from automation.store.ledger import open_ledger
from automation.store.review_queue import ReviewQueue
from automation.store.settings import Settings
from automation.writing.cards import repeats_in_words
from tests.protect.helper import AT_SEVEN, CHICAGO, NOW, hours, span

BLOCK = ReviewItem("aaaaaa", "prep", "Prep: Board", CHICAGO, span("10:45-11:00"), "No time to prepare.")
DINNER = ReviewItem("bbbbbb", EVENT, "Dinner", CHICAGO, span("19:00-20:00", date(2027, 3, 5)), lead_minutes=10)
OPEN = ReviewItem("cccccc", EVENT, "Call Dana", CHICAGO, None, "morning or evening?")


@pytest.fixture
def offer(home):
    def offer(*items, now=NOW):
        with open_review(Home(home), Settings(), now) as review:
            return review.queue.offer(items, now)

    return offer


@pytest.fixture
def pending(cli):
    def pending(*words):
        return [item["id"] for item in json.loads(cli("review", *AT_SEVEN, "--json", *words).stdout)["items"]]

    return pending


def test_lists_what_is_pending_by_time_and_open_times_last(offer, pending):
    offer(OPEN, DINNER, BLOCK)
    assert pending() == ["aaaaaa", "bbbbbb", "cccccc"]


def test_an_empty_queue_says_so_unless_quiet(cli):
    assert cli("review", *AT_SEVEN).stdout == "Nothing is waiting for your approval.\n"
    assert cli("review", *AT_SEVEN, "--quiet").stdout == ""


def test_an_item_has_a_card_an_ics_file_and_a_link(offer, cli):
    offer(BLOCK)
    (item,) = json.loads(cli("review", *AT_SEVEN, "--json").stdout)["items"]
    card, (entry,) = Path(item["card"]).read_text(), icalendar.Calendar.from_ical(Path(item["ics"]).read_bytes()).events
    assert "Monday, March 1, 10:45-11:00 AM Central Time" in card
    assert "review confirm aaaaaa" in card
    assert item["link"] in card
    assert (entry["summary"], entry.start, entry.end) == ("Prep: Board", BLOCK.span.start, BLOCK.span.end)
    assert parse_qs(urlsplit(item["link"]).query)["dates"] == ["20270301T164500Z/20270301T170000Z"]


def test_what_is_settled_stays_settled_and_a_discarded_item_loses_its_files(offer, pending, cli, home):
    offer(BLOCK, DINNER)
    (home / "review" / "my-notes.md").write_text("mine")
    cli("review", "discard", "aaaaaa", *AT_SEVEN)
    cli("review", "confirm", "BBBBBB", *AT_SEVEN)
    assert [item.status for item in offer(BLOCK, DINNER)] == [ReviewStatus.DISCARDED, ReviewStatus.CONFIRMED]
    assert pending() == []
    assert sorted(path.name for path in (home / "review").iterdir()) == ["bbbbbb.ics", "bbbbbb.md", "my-notes.md"]
    assert "**confirmed**" in (home / "review" / "bbbbbb.md").read_text()


def test_options_count_before_and_after_the_subcommand(cli, tmp_path):
    with open_review(Home(tmp_path / "other"), Settings(), NOW) as review:
        review.queue.offer([BLOCK], NOW)
    result = cli("review", "--home", tmp_path / "other", "--json", *AT_SEVEN[:2], "confirm", "aaaaaa", *AT_SEVEN[2:])
    assert json.loads(result.stdout)["items"][0]["status"] == "confirmed"


def test_an_item_expires_with_its_day(offer, pending, cli, home):
    offer(BLOCK)
    assert pending("--now", "2027-03-01T23:59") == ["aaaaaa"]
    assert pending("--now", "2027-03-02T00:00") == []
    assert list((home / "review").iterdir()) == []
    assert "has expired" in cli("review", "confirm", "aaaaaa", *AT_SEVEN, "--now", "2027-03-02T00:00").stderr


@pytest.mark.parametrize(("other", "cause"), [("ffffff", "No item has the id"), ("cccccc", "has no time yet")])
def test_one_wrong_id_settles_nothing(offer, pending, cli, other, cause):
    offer(BLOCK, OPEN)
    result = cli("review", "confirm", "aaaaaa", other, *AT_SEVEN)
    assert (result.exit_code, cause in result.stderr, pending()) == (2, True, ["aaaaaa", "cccccc"])


def test_a_discarded_event_is_new_when_heard_again_after_30_days(offer, cli):
    offer(OPEN)
    cli("review", "discard", "cccccc", *AT_SEVEN)
    assert offer(OPEN, now=NOW + timedelta(days=31))[0].status is ReviewStatus.PENDING


def test_a_confirmed_series_is_busy_at_its_hour_across_a_clock_change(offer, cli, home):
    offer(replace(DINNER, recurrence="FREQ=WEEKLY;COUNT=3"), BLOCK)
    cli("review", "confirm", "bbbbbb", *AT_SEVEN)
    with open_ledger(home / "ledger.sqlite3") as ledger:
        busy = ReviewQueue(ledger).confirmed_busy(NOW + timedelta(days=7))
    assert [(one.span.start.astimezone(CHICAGO).day, hours(one.span)) for one in busy] == [
        (12, "19:00-20:00"),
        (19, "19:00-20:00"),
    ]


def test_a_title_stays_text(offer, cli):
    offer(replace(BLOCK, title="a|b <i> `c`\n# d \x1b[31m"))
    assert r"| a\|b \<i\> \`c\` # d |" in cli("review", *AT_SEVEN).stdout


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("FREQ=DAILY", "every day"),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,TH", "every 2 weeks on Tuesday and Thursday"),
        ("FREQ=MONTHLY;BYDAY=1MO", "every month on the first Monday"),
        ("FREQ=WEEKLY;COUNT=3", "FREQ=WEEKLY;COUNT=3"),
    ],
)
def test_a_card_says_in_words_how_an_event_repeats(rule, words):
    assert repeats_in_words(rule) == words


def test_an_item_stored_by_release_1_still_opens(home):
    stored = (Path(__file__).parents[1] / "formats" / "review-item-1.json").read_text()
    with open_ledger(home / "ledger.sqlite3") as ledger:
        ledger.execute("INSERT INTO review VALUES ('bbbbbb', '2027-03-01T13:00:00+00:00', ?)", (stored,))
        assert ReviewQueue(ledger).get("bbbbbb", NOW) == replace(
            DINNER,
            status=ReviewStatus.CONFIRMED,
            location="Cafe Roma",
            attendees=("Dana",),
            notes="Bring the plans",
            heard=HeardAt("notes.txt", "line 4", "keyboard", "dinner with Dana on Fridays at 7"),
            recurrence="FREQ=WEEKLY;BYDAY=FR",
            clash="You are busy until 7:30 PM.",
        )
