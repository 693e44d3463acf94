"""A thread as Gmail gives it, as a Thread."""

from base64 import urlsafe_b64decode
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime

from automation.domain.mail import Message, Thread
from automation.domain.mailbox import Failure
from automation.sources.google.answers import GmailMessage, GmailThread, Header, MimePart, PartBody
from automation.sources.google.faults import Fault
from automation.sources.messages import (
    LONGEST_FILLER,
    MAX_THREAD_MESSAGES,
    UnreadableMessageError,
    build_message,
    is_calendar_part,
)

DetachedBodies = Mapping[tuple[str, str], PartBody | Fault]  # by message id and attachment id

_DISCARDED = frozenset({"TRASH", "SPAM"})


def detached_bodies(thread: GmailThread) -> list[tuple[str, str]]:
    """The texts that Gmail did not send inline."""
    return [
        (message.id, body.attachment_id)
        for message in _live_messages(thread)
        for body in (*_needed_bodies(message), *_calendars(message))
        if body.attachment_id and not body.data
    ]


def thread_from(thread_id: str, thread: GmailThread, fetched: DetachedBodies) -> Thread | Failure:
    live = _live_messages(thread)
    subject = next((header.value for header in _headers(live) if header.name.lower() == "subject"), "")
    item = subject or f"thread {thread_id}"
    if not live:
        return Failure(item, "it was deleted during the run", is_gone=True)
    if len(live) > MAX_THREAD_MESSAGES:
        return Failure(item, f"it is over the limit of {MAX_THREAD_MESSAGES:,} messages")
    try:
        messages = tuple(_message(each, fetched) for each in live)
    except (UnreadableMessageError, Fault) as error:
        return Failure(item, f"a message cannot be read: {error}")
    return Thread(thread_id, messages, bool(drafts_in(thread)), _readable_draft(thread))


def drafts_in(thread: GmailThread) -> list[GmailMessage]:
    return [each for each in thread.messages if "DRAFT" in each.label_ids and _DISCARDED.isdisjoint(each.label_ids)]


def _readable_draft(thread: GmailThread) -> Message | None:
    try:
        return next((replace(_message(each, {}), from_owner=True) for each in drafts_in(thread)), None)
    except UnreadableMessageError:
        return None


def _live_messages(thread: GmailThread) -> list[GmailMessage]:
    live = (each for each in thread.messages if "DRAFT" not in each.label_ids and _DISCARDED.isdisjoint(each.label_ids))
    return sorted(live, key=lambda message: message.internal_date)


def _headers(messages: list[GmailMessage]) -> list[Header]:
    return [header for message in messages if message.payload for header in message.payload.headers]


def _message(message: GmailMessage, fetched: DetachedBodies) -> Message:
    def content(body: PartBody) -> bytes:
        return _content_of(fetched.get((message.id, body.attachment_id), body))

    def text(mime_type: str) -> str:
        return "\n".join(content(body).decode(errors="replace") for body in _bodies(message, mime_type))

    return build_message(
        message.id,
        ((header.name, header.value) for header in _headers([message])),
        text("text/plain"),
        text("text/html"),
        [part.mime_type.lower() for part in _flattened(message.payload)],
        calendar=next(map(content, _calendars(message)), None),
        fallback_date=datetime.fromtimestamp(message.internal_date // 1000, UTC) if message.internal_date else None,
        from_owner="SENT" in message.label_ids,
    )


def _flattened(part: MimePart | None) -> Iterator[MimePart]:
    """The MIME tree in order. An attached message is one part: its words are not the sender's."""
    if part:
        yield part
        for child in part.parts if part.mime_type.lower().startswith("multipart/") else ():
            yield from _flattened(child)


def _bodies(message: GmailMessage, mime_type: str) -> list[PartBody]:
    parts = _flattened(message.payload)
    return [part.body for part in parts if part.body and part.mime_type.lower() == mime_type and not part.filename]


def _needed_bodies(message: GmailMessage) -> list[PartBody]:
    plain = _bodies(message, "text/plain")
    is_enough = any(body.attachment_id or len(body.data) > LONGEST_FILLER * 4 / 3 for body in plain)
    return plain if is_enough else [*plain, *_bodies(message, "text/html")]


def _calendars(message: GmailMessage) -> list[PartBody]:
    """One at most, as Google sends the same twice. An inline one needs no further call."""
    parts = [part for part in _flattened(message.payload) if is_calendar_part(part.mime_type, part.filename)]
    return sorted((part.body or PartBody() for part in parts), key=lambda body: not body.data)[:1]


def _content_of(body: PartBody | Fault) -> bytes:
    """Gmail has already undone the transfer encoding and made it UTF-8, whatever the part's headers say."""
    if isinstance(body, Fault):
        raise body
    try:
        return urlsafe_b64decode(f"{body.data}==")
    except ValueError as error:
        raise UnreadableMessageError("its body is not base64") from error
