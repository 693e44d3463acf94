from datetime import timedelta
from urllib.parse import urlencode

import pytest
from googleapiclient.http import MAX_URI_LENGTH

from automation.domain.errors import BlockedError
from automation.domain.mail import Identity, Person
from automation.domain.mailbox import Failure, LeftOpen, Listing
from automation.domain.searches import searches_that_find
from automation.sources.google import survey
from tests.google.helpers import INES, WEEK_AGO, drafts_for, some_threads, untick
from tests.google.stand_in.account import ADDRESS


@pytest.mark.parametrize("in_order", [True, False])
def test_lists_each_thread_once_with_what_the_searches_tell(google, connected, in_order):
    google.account.in_order = in_order
    first = google.account.receive(INES, "Levels", "Could we meet?", ago=timedelta(days=3))
    other = google.account.receive(INES, "Levels", "It's pegged & filed.", ago=timedelta(days=2))
    google.account.receive(INES, "Re: Levels", "Well?", thread=first.thread_id)

    assert set(connected().mailbox.survey(WEEK_AGO).listings) == {
        Listing(first.thread_id, "Well?", searches_that_find("Could we meet?"), is_new=True),
        Listing(other.thread_id, "It's pegged & filed.", frozenset(), is_new=False),
    }


@pytest.mark.parametrize(
    "how",
    [
        {"ago": timedelta(days=7, seconds=1)},
        {"labels": ["INBOX", "CATEGORY_PROMOTIONS"]},
        {"labels": ["INBOX", "CATEGORY_SOCIAL"]},
        {"labels": []},
    ],
)
def test_leaves_out_old_noisy_and_archived_mail(google, connected, how):
    google.account.receive(INES, "Left out", "Could we meet?", **how)
    kept = google.account.receive(INES, "Kept", "Could we meet?", labels=["INBOX", "CATEGORY_UPDATES"])

    assert [listing.thread_id for listing in connected().mailbox.survey(WEEK_AGO).listings] == [kept.thread_id]


def test_tells_waiting_drafts_from_sent_and_discarded_ones(google, connected):
    threads = some_threads(google, 3)
    _, sent, discarded = (google.account.store(b"\n", thread=id, labels=["DRAFT"]) for id in threads)
    reply = google.account.send(sent)
    google.account.discard(discarded)

    inbox = connected().mailbox.survey(WEEK_AGO)

    assert (set(inbox.drafts), inbox.message_ids[threads[1]]) == ({threads[0]}, {threads[1], reply.id})


def test_costs_one_round_trip_and_97_quota_units(google, connected):
    some_threads(google, 30)
    google.latency = 0.2  # so that batches which are sent side by side overlap
    connected().mailbox.survey(WEEK_AGO)

    assert (google.round_trips_in_sequence, google.quota_units) == (2, 97)  # the first fetches a token


@pytest.mark.parametrize("people", [25, 500])
def test_every_query_is_short_enough_to_be_tried_again_alone(google, connected, people):
    waiting = tuple(f"someone.number.{n}@a-long-domain.example" for n in range(people))
    google.account.receive(ADDRESS, "Thursday", "Yes.", labels=["SENT"], To=INES)
    connected().mailbox.survey(WEEK_AGO, LeftOpen(waiting_people=waiting))

    assert sum("in:sent" in call.parameters["q"] for call in google.named("messages.list")) == 2
    assert max(len(urlencode(call.parameters)) for call in google.named("messages.list")) < MAX_URI_LENGTH - 150


def test_follows_short_and_empty_pages_to_the_end(google, connected):
    threads = some_threads(google, 3)
    for id in threads:
        google.account.store(b"\n", thread=id, labels=["DRAFT"])
    for name in ("messages.list", "threads.list", "drafts.list"):
        google.fail(name, "short page")

    inbox = connected().mailbox.survey(WEEK_AGO)

    assert [listing.thread_id for listing in inbox.listings] == threads[::-1]
    assert (set(inbox.drafts), inbox.cut_short) == (set(threads), False)


def test_finds_a_request_beyond_a_listing_that_was_cut_short(google, connected, monkeypatch):
    monkeypatch.setattr(survey, "PAGE_SIZE", 2)
    monkeypatch.setattr(survey, "MAX_LISTED", 4)
    request = google.account.receive(INES, "Levels", "Are you free on Friday?", ago=timedelta(days=3))
    threads = some_threads(google, 6)

    inbox = connected().mailbox.survey(WEEK_AGO)

    assert [listing.thread_id for listing in inbox.listings] == [*threads[:1:-1], request.thread_id]
    assert inbox.cut_short


@pytest.mark.parametrize("most_listed", [2, 4, 2_000], ids=["both lists cut", "inbox cut", "whole"])
def test_a_filed_request_is_never_listed(google, connected, monkeypatch, most_listed):
    monkeypatch.setattr(survey, "PAGE_SIZE", 2)
    monkeypatch.setattr(survey, "MAX_LISTED", most_listed)
    filed = [google.account.receive(INES, "Levels", "Are you free?", ago=timedelta(days=n)) for n in (1, 2, 3)]
    for mail in filed:
        google.account.archive(mail.thread_id)
    threads = some_threads(google, 6)

    listed = [listing.thread_id for listing in connected().mailbox.survey(WEEK_AGO).listings]

    assert listed == threads[::-1][:most_listed]


def test_a_waiting_draft_costs_no_further_search(google, connected):
    (id,) = some_threads(google, 1)
    google.account.receive(ADDRESS, "Thursday", "Yes.", labels=["SENT"], To=INES)
    mailbox = connected().mailbox
    draft = mailbox.save_drafts(drafts_for([id]))[id]
    google.heal()

    mailbox.survey(WEEK_AGO, LeftOpen(drafts={draft.id: id}, waiting_people=("ines@kestrel.example",)))

    assert google.quota_units == 97


def test_knows_verified_aliases_with_the_account_first(google, connected):
    google.account.aliases[:0] = [
        {"sendAsEmail": "Office@Fernhill.example", "isDefault": True, "verificationStatus": "accepted"},
        {"sendAsEmail": "unproven@elsewhere.example", "verificationStatus": "pending"},
    ]

    assert connected().mailbox.survey(WEEK_AGO).owner.identities == (
        Identity(
            Person(ADDRESS, "Robin Ashby"),
            "<div>Robin Ashby<br>Fernhill Surveying</div>",
            "Robin Ashby\nFernhill Surveying",
        ),
        Identity(Person("office@fernhill.example", "Robin Ashby")),
    )


def test_a_null_counts_as_left_out(google, connected):
    google.account.aliases = [{"sendAsEmail": ADDRESS, "displayName": "Robin", "signature": None}]

    assert connected().mailbox.survey(WEEK_AGO).owner.identities == (Identity(Person(ADDRESS, "Robin")),)


def test_goes_on_without_the_word_search_and_says_so(google, connected):
    some_threads(google, 1)
    google.fail("messages.list", "400", searching="appointment OR availability")

    inbox = connected().mailbox.survey(WEEK_AGO)

    assert len(inbox.listings) == 1
    assert inbox.failures == (Failure("The search for scheduling words", "Google answered 400 invalidArgument"),)


@pytest.mark.parametrize(
    ("name", "fault", "remedy"),
    [
        ("token", "dead token", "Run `meeting-drafts login`. If logins last only 7 days"),
        ("getProfile", "api off", "Enable the Gmail API"),
        ("getProfile", "no mailbox", "an account that may use Gmail"),
        ("messages.list", "no scope", "tick every box"),
        ("messages.list", "rate-limit 403", "Wait a minute"),
        ("drafts.list", "503", "Run again later"),
        ("sendAs.list", "503", "Run again later"),
        ("batch", "lost answer", "Check the network"),
        ("batch", "not json", "Check the network"),
    ],
)
def test_blocks_with_the_remedy_for_the_cause(google, connected, name, fault, remedy):
    google.fail(name, fault)

    with pytest.raises(BlockedError, match="Gmail cannot be read") as blocked:
        connected().mailbox.survey(WEEK_AGO)
    assert remedy in blocked.value.remedy


def test_blocks_where_reading_mail_was_unticked(google, connected, home):
    untick(google, home, "gmail.readonly")

    with pytest.raises(BlockedError, match="may not read mail"):
        connected().mailbox.survey(WEEK_AGO)
