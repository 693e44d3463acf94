"""What one survey tells of the threads that earlier runs left open."""

from datetime import timedelta

import pytest

from automation.domain.mailbox import LeftOpen
from automation.reading.intent.envelope import is_aside
from tests.google.helpers import INES, WEEK_AGO, drafts_for, some_threads
from tests.google.stand_in.account import ADDRESS, NOW

PRIIT = "Priit Saar <priit@fernhill.example>"


@pytest.mark.parametrize("in_order", [True, False])
def test_lists_a_threads_messages_wherever_they_are_filed(google, connected, in_order):
    account = google.account
    account.in_order = in_order
    ask = account.receive(INES, "Levels", "Could we meet?")
    reply = account.send(account.store(b"Message-ID: <1@fernhill.example>\n\n", thread=ask.id, labels=["DRAFT"]))
    refusal = account.receive(INES, "Re: Levels", "No longer.", thread=ask.id)
    account.store(b"\n", thread=ask.id, labels=["DRAFT"])
    account.archive(ask.id)

    inbox = connected().mailbox.survey(WEEK_AGO)

    assert (inbox.listings, inbox.in_inbox) == ((), set())
    assert inbox.message_ids == {ask.id: {ask.id, reply.id, refusal.id}}
    assert google.named("threads.get") == []


def test_a_draft_whose_subject_was_edited_stays_with_its_thread(google, connected):
    (id,) = some_threads(google, 1)
    saved = connected().mailbox.save_drafts(drafts_for([id]))[id]
    assert connected().mailbox.survey(WEEK_AGO).drafts == {id: saved}
    (draft,) = google.account.drafts()
    draft.raw = f"From: {ADDRESS}\r\n".encode() + draft.raw
    moved = google.account.edit(draft, subject="Thursday", text="Thursday at 4pm works.")
    mailbox = connected().mailbox

    inbox = mailbox.survey(WEEK_AGO, LeftOpen(drafts={saved.id: id}))
    (thread,) = mailbox.open([id]).values()

    assert [(key, one.id, one.version) for key, one in inbox.drafts.items()] == [(id, saved.id, moved.id)]
    assert (len(thread.messages), thread.has_draft, thread.draft.text) == (1, True, "Thursday at 4pm works.\n")
    assert mailbox.draft_location(id).endswith(moved.thread_id)


def test_finds_what_was_sent_in_a_new_thread_to_someone_who_waits(google, connected):
    def send(to, hours):
        return google.account.receive(ADDRESS, "Thursday", "Yes.", labels=["SENT"], To=to, ago=timedelta(hours=hours))

    sent, _, _ = send(INES, 1), send(PRIIT, 1), send(INES, 30)
    follow = LeftOpen(NOW - timedelta(days=1), waiting_people=("ines@kestrel.example", "a)(b@kestrel.example"))

    inbox = connected().mailbox.survey(WEEK_AGO, follow)

    assert (inbox.written_to, inbox.failures) == ({sent.thread_id}, ())


def test_sees_an_old_request_come_back_from_being_snoozed(google, connected):
    ask = google.account.receive(INES, "Levels", "Could we meet?", ago=timedelta(days=10))
    follow = LeftOpen(oldest_open=ask.received)

    google.account.snooze(ask.id)
    assert connected().mailbox.survey(WEEK_AGO, follow).in_inbox == set()
    google.account.unsnooze(ask.id)
    inbox = connected().mailbox.survey(WEEK_AGO, follow)
    assert (inbox.in_inbox, inbox.listings) == ({ask.id}, ())


def test_a_deleted_thread_is_gone_and_one_that_fails_is_not(google, connected):
    trashed, failing = some_threads(google, 2)
    google.account.trash(trashed)
    mailbox = connected().mailbox

    assert [one.is_gone for one in mailbox.open([trashed, "ffff"]).values()] == [True, True]
    google.fail("threads.get", "400")
    assert not mailbox.open([failing])[failing].is_gone


def test_responders_forwards_and_reactions_are_asides_and_answers_are_not(google, connected):
    account = google.account
    (id,) = some_threads(google, 1)
    own = {"thread": id, "labels": ["SENT"], "ago": timedelta()}
    expected = {
        id: False,
        account.auto_reply(id, ADDRESS).id: True,
        account.auto_reply(id, PRIIT).id: True,
        account.react(id, PRIIT).id: True,
        account.react(id, ADDRESS).id: True,
        account.forward(id, "lee@fernhill.example").id: True,
        account.receive("lee@fernhill.example", "Re: Fwd: Plot 0", "Go.", thread=id, ago=timedelta()).id: False,
        account.receive(ADDRESS, "Re: Fwd: Plot 0", "I will.", To="lee@fernhill.example", **own).id: True,
        account.receive(ADDRESS, "Fwd: Plot 0", "Yes.", To=INES, **own).id: False,
    }

    thread = connected().mailbox.open([id])[id]

    assert {message.id: is_aside(thread, index) for index, message in enumerate(thread.messages)} == expected
