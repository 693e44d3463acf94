import pytest

from automation.domain.mailbox import Failure
from automation.sources.google import guard
from tests.google.helpers import WEEK_AGO, drafts_for, some_threads, untick


def drafts_in(google, threads):
    return [len(google.account.drafts(id)) for id in threads]


def failures_of(connection, drafts):
    return {id: one for id, one in connection.mailbox.save_drafts(drafts).items() if isinstance(one, Failure)}


def test_each_draft_lands_in_its_thread_as_written(google, connected):
    drafts = drafts_for(some_threads(google, 5))

    assert failures_of(connected(), drafts) == {}
    assert [(mail.thread_id, mail.raw) for mail in google.account.drafts()] == [(d.thread_id, d.mime) for d in drafts]


@pytest.mark.parametrize("count", [1, 3], ids=["alone", "in a batch"])
@pytest.mark.parametrize("fault", ["429", "rate-limit 403", "503", "error in a 200"])
def test_a_refused_create_is_repeated_only_after_a_look_at_the_thread(google, connected, fault, count):
    threads = some_threads(google, count)
    google.fail("drafts.create", fault, after=count - 1, times=1)

    assert failures_of(connected(), drafts_for(threads)) == {}
    assert drafts_in(google, threads) == [1] * count
    assert [call.name for call in google.calls if call.id.startswith("gmail")][count:] == [
        "threads.get",
        "drafts.create",
    ]


@pytest.mark.parametrize(
    ("fault", "count"),
    [("lost answer", 1), ("503 after the write", 1), ("503 after the write", 3), ("missing part", 3)],
)
def test_a_create_that_landed_is_not_repeated(google, connected, fault, count):
    threads = some_threads(google, count)
    google.fail("drafts.create", fault)

    assert failures_of(connected(), drafts_for(threads)) == {}
    assert drafts_in(google, threads) == [1] * count


def test_an_unanswered_create_waits_for_the_next_run_as_it_may_yet_land(google, connected, monkeypatch):
    monkeypatch.setattr(guard, "CALL_TIMEOUT_SECONDS", 0.3)
    (id,) = some_threads(google, 1)
    google.fail("drafts.create", "timeout", times=1)

    failures = failures_of(connected(), drafts_for([id]))

    assert failures[id].reason.startswith("Gmail did not confirm the draft: Google did not answer in time.")
    assert len(google.named("drafts.create")) == 1


def test_no_second_create_where_the_thread_cannot_be_seen(google, connected):
    (id,) = some_threads(google, 1)
    google.fail("drafts.create", "503 after the write")
    google.fail("threads.get", "503")

    assert "did not confirm" in failures_of(connected(), drafts_for([id]))[id].reason
    assert drafts_in(google, [id]) == [1]


def test_one_failed_draft_is_named_and_the_rest_are_created(google, connected):
    threads = some_threads(google, 3)
    google.fail("drafts.create", "400", after=1, times=1)

    failures = failures_of(connected(), drafts_for(threads))

    assert (list(failures), drafts_in(google, threads)) == ([threads[1]], [1, 0, 1])
    assert failures[threads[1]].reason.startswith("the draft was not created: Google answered 400")


def test_an_access_token_that_expires_inside_the_batch_doubles_nothing(google, connected):
    threads = some_threads(google, 3)
    google.fail("drafts.create", "expired token", after=1, times=1)

    assert failures_of(connected(), drafts_for(threads)) == {}
    assert drafts_in(google, threads) == [1, 1, 1]


def test_a_token_that_dies_inside_the_batch_leaves_unsure_what_landed(google, connected):
    threads = some_threads(google, 2)
    google.fail("drafts.create", "dead token", after=1)

    failures = failures_of(connected(), drafts_for(threads))

    assert drafts_in(google, threads) == [1, 0]
    assert failures[threads[0]].reason.startswith("Gmail did not confirm the draft: the login has expired")
    assert "meeting-drafts login" in failures[threads[1]].reason


def test_there_is_no_write_mode_without_the_draft_scope(google, connected, home):
    assert connected().mailbox.write_mode == "Gmail drafts"
    untick(google, home, "gmail.drafts.create")
    assert connected().mailbox.write_mode is None


def test_the_link_opens_the_conversation_in_the_right_account(connected):
    mailbox = connected().mailbox
    mailbox.survey(WEEK_AGO)

    assert mailbox.draft_location("1a2b") == "https://mail.google.com/mail/?authuser=robin@fernhill.example#all/1a2b"
