from datetime import UTC, timedelta
from email.message import EmailMessage

import pytest

from automation.domain.errors import BlockedError
from automation.domain.mail import EventNotice, Person
from automation.domain.mailbox import Failure
from tests.google.helpers import INES, WEEK_AGO, some_threads
from tests.google.stand_in.account import ADDRESS, NOW


def letter():
    mime = EmailMessage()
    mime["From"], mime["Subject"] = INES, "Levels"
    return mime


@pytest.fixture
def opened(google, connected):
    def store_and_open(mime):
        id = google.account.store(mime.as_bytes()).thread_id
        (message,) = connected().mailbox.open([id])[id].messages
        return message

    return store_and_open


def test_a_thread_is_oldest_first_without_drafts_and_trash(google, connected):
    id = (late := google.account.receive(INES, "Levels", "Second", Cc="Zoë <ZOE@kestrel.example>")).thread_id
    early = google.account.receive(ADDRESS, "Levels", "First", thread=id, ago=timedelta(days=1), labels=["SENT"])
    google.account.receive(INES, "Levels", "Binned", thread=id, labels=["TRASH"])
    google.account.receive(ADDRESS, "Levels", "Unsent", thread=id, labels=["DRAFT"])

    thread = connected().mailbox.open([id])[id]

    assert [(each.id, each.text, each.from_owner) for each in thread.messages] == [
        (early.id, "First\n", True),
        (late.id, "Second\n", False),
    ]
    assert thread.messages[1].cc == (Person("zoe@kestrel.example", "Zoë"),)
    assert thread.has_draft


def test_a_draft_in_the_trash_is_no_draft(google, connected):
    (id,) = some_threads(google, 1)
    google.account.receive(ADDRESS, "Plot 0", "Unsent", thread=id, labels=["DRAFT", "TRASH"])

    assert not connected().mailbox.open([id])[id].has_draft


def test_text_is_utf_8_whatever_the_part_declares(opened):
    mime = letter()
    mime.set_content("Café at 2–3, fee =20", charset="cp1252", cte="quoted-printable")

    assert opened(mime).text == "Café at 2–3, fee =20\n"


def test_reads_html_only_mail_and_takes_gmails_date_where_it_has_none(opened):
    mime = letter()
    mime.set_content("<p>At <b>2</b>:30?</p>", subtype="html")

    message = opened(mime)

    assert (message.text, message.sent, message.sent.tzinfo) == ("At 2:30?", NOW, UTC)


def test_attachments_are_not_the_senders_words(opened):
    mime, enclosed = letter(), letter()
    enclosed.set_content("Meet on Friday?")
    mime.set_content("See these.")
    mime.add_attachment("Meet on Monday?", filename="notes.txt")
    mime.add_attachment(enclosed)
    mime.add_attachment("BEGIN:VCALENDAR", subtype="calendar", filename="invite.ics")

    message = opened(mime)

    assert (message.text, message.event) == ("See these.\n", EventNotice())


def test_fetches_a_body_that_gmail_hands_out_as_an_attachment(google, opened):
    mime = letter()
    mime.set_content(text := "Meet on Friday?\n" + ("x" * 69 + "\n") * 3000)
    mime.add_alternative(f"<pre>{text}</pre>", subtype="html")

    assert opened(mime).text == text
    assert len(google.named("attachments.get")) == 1


def test_a_body_that_cannot_be_fetched_is_not_taken_for_an_empty_one(google, connected):
    id = google.account.receive(INES, "Levels", ("x" * 69 + "\n") * 3000).thread_id
    google.fail("attachments.get", "404")

    assert connected().mailbox.open([id])[id] == Failure(
        "Levels", "a message cannot be read: Google answered 404 notFound"
    )


def test_twenty_threads_come_in_two_batches_of_ten(google, connected):
    threads = some_threads(google, 20)

    assert [thread.id for thread in connected().mailbox.open(threads).values()] == threads
    assert [batch.body for batch in google.named("batch")] == [10, 10]


def test_an_unreadable_thread_is_named_and_the_rest_go_on(google, connected):
    (good,) = some_threads(google, 1)
    senderless = google.account.store(b"Subject: Who wrote this\n\nHello\n").thread_id

    opened = connected().mailbox.open([senderless, "gone", good])

    assert opened[senderless] == Failure("Who wrote this", "a message cannot be read: it has no From address")
    assert opened["gone"] == Failure(
        "thread gone", "Google answered 404 notFound: Requested entity was not found", is_gone=True
    )
    assert opened[good].subject == "Plot 0"


def test_a_thread_that_cannot_be_opened_is_named_by_its_first_words(google, connected):
    (id,), mailbox = some_threads(google, 1), connected().mailbox
    mailbox.survey(WEEK_AGO)
    google.fail("threads.get", "503")

    assert mailbox.open([id])[id] == Failure('The mail "The stakes are in."', "Google answered 503 backendError")


def test_a_token_that_dies_midway_blocks(google, connected):
    google.fail("threads.get", "dead token")

    with pytest.raises(BlockedError, match="meeting-drafts login"):
        connected().mailbox.open(some_threads(google, 2))
