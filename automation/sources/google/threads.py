"""A thread as Gmail gives it, and the Thread that it comes to."""

from base64 import urlsafe_b64decode
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime

from pydantic import Field

from automation.domain.mail import Message, Thread
from automation.domain.mailbox import Failure
from automation.sources.google.answers import GoogleAnswer
from automation.sources.google.faults import Fault
from automation.sources.messages import (
    LONGEST_FILLER,
    MAX_THREAD_MESSAGES,
    UnreadableMessageError,
    build_message,
    is_calendar_part,
)

_DISCARDED = frozenset({"TRASH", "SPAM"})


class GmailHeader(GoogleAnswer):
    name: str
    value: str = ""


class PartBody(GoogleAnswer):
    data: str = ""
    attachment_id: str = ""  # in place of data that has to be fetched


FetchedBodies = Mapping[tuple[str, str], PartBody | Fault]  # by message id and attachment id


class MimePart(GoogleAnswer):
    mime_type: str = "text/plain"
    filename: str = ""
    headers: tuple[GmailHeader, ...] = ()
    body: PartBody = Field(default_factory=PartBody)
    parts: tuple["MimePart", ...] = ()

    def flattened(self) -> list["MimePart"]:
        """The MIME tree in order. An attached message is one part: its words are not the sender's."""
        children = self.parts if self.mime_type.lower().startswith("multipart/") else ()
        return [self, *(part for child in children for part in child.flattened())]

    def texts(self, mime_type: str) -> list[PartBody]:
        return [part.body for part in self.flattened() if part.mime_type.lower() == mime_type and not part.filename]

    def calendar(self) -> list[PartBody]:
        """One at most, as Google sends the same twice. An inline one needs no further call."""
        bodies = (part.body for part in self.flattened() if is_calendar_part(part.mime_type, part.filename))
        return sorted(bodies, key=lambda body: not body.data)[:1]

    def needed_bodies(self) -> list[PartBody]:
        plain = self.texts("text/plain")
        is_enough = any(body.attachment_id or len(body.data) > LONGEST_FILLER * 4 / 3 for body in plain)
        return [*plain, *([] if is_enough else self.texts("text/html")), *self.calendar()]


class GmailMessage(GoogleAnswer):
    id: str
    label_ids: frozenset[str] = frozenset()
    internal_date: int = 0  # milliseconds
    payload: MimePart = Field(default_factory=MimePart)

    def opened(self, fetched: FetchedBodies) -> Message:
        def content(body: PartBody) -> bytes:
            return _content_of(fetched.get((self.id, body.attachment_id), body))

        def text(mime_type: str) -> str:
            return "\n".join(content(body).decode(errors="replace") for body in self.payload.texts(mime_type))

        return build_message(
            self.id,
            ((header.name, header.value) for header in self.payload.headers),
            text("text/plain"),
            text("text/html"),
            [part.mime_type.lower() for part in self.payload.flattened()],
            calendar=next(map(content, self.payload.calendar()), None),
            fallback_date=datetime.fromtimestamp(self.internal_date // 1000, UTC) if self.internal_date else None,
            from_owner=bool(self.label_ids & {"SENT", "DRAFT"}),
        )


class GmailThread(GoogleAnswer):
    messages: list[GmailMessage]

    @property
    def drafts(self) -> list[GmailMessage]:
        return [one for one in self.messages if "DRAFT" in one.label_ids and not one.label_ids & _DISCARDED]

    @property
    def delivered(self) -> list[GmailMessage]:
        kept = (one for one in self.messages if not one.label_ids & {"DRAFT", *_DISCARDED})
        return sorted(kept, key=lambda message: message.internal_date)

    def detached_bodies(self) -> list[tuple[str, str]]:
        """The texts that Gmail did not send inline."""
        bodies = ((message.id, body) for message in self.delivered for body in message.payload.needed_bodies())
        return [(id, body.attachment_id) for id, body in bodies if body.attachment_id and not body.data]

    def opened(self, thread_id: str, fetched: FetchedBodies) -> Thread | Failure:
        headers = (header for message in self.delivered for header in message.payload.headers)
        item = next((one.value for one in headers if one.name.lower() == "subject"), "") or f"thread {thread_id}"
        if not self.delivered:
            return Failure(item, "it was deleted during the run", is_gone=True)
        if len(self.delivered) > MAX_THREAD_MESSAGES:
            return Failure(item, f"it is over the limit of {MAX_THREAD_MESSAGES:,} messages")
        try:
            messages = tuple(message.opened(fetched) for message in self.delivered)
        except (UnreadableMessageError, Fault) as error:
            return Failure(item, f"a message cannot be read: {error}")
        draft = None
        with suppress(UnreadableMessageError):
            draft = self.drafts[0].opened({}) if self.drafts else None
        return Thread(thread_id, messages, bool(self.drafts), draft)


def _content_of(body: PartBody | Fault) -> bytes:
    """Gmail has already undone the transfer encoding and made it UTF-8, whatever the part's headers say."""
    if isinstance(body, Fault):
        raise body
    try:
        return urlsafe_b64decode(f"{body.data}==")
    except ValueError as error:
        raise UnreadableMessageError("its body is not base64") from error
