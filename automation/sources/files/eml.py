"""One stored message, as its headers alone or as a whole Message."""

import codecs
import re
from contextlib import suppress
from datetime import datetime
from email import message_from_bytes
from email.message import Message as Part
from itertools import count
from typing import Any

from automation.disk import EDITORS_ENCODINGS, decode
from automation.domain.mail import Message
from automation.sources.files.stored_mail import StoredMessage
from automation.sources.messages import (
    UnreadableMessageError,
    build_message,
    date_in,
    header_fields,
    is_calendar_part,
)

MAX_MESSAGE_BYTES = 50_000_000
MAX_BODY_BYTES = 10_000_000  # without attachments
MAX_BODY_LINES = 200_000
MAX_PARTS = 200

_HEADER_BYTES = 250_000
_ENCODINGS = (*EDITORS_ENCODINGS, "latin_1")  # the last fits any bytes
# Mail programs give these names to any Western text. Read as Latin-1, a range of hours would lose its dash.
_LOOSE_CHARSETS = ("us-ascii", "iso-8859-1", "windows-1252", "utf-8")
_DAMAGED = "its MIME parts are damaged"
_MBOX_LINE = re.compile(rb"From (?!:).*\n")
_BLANK_LINE = re.compile(rb"\n[ \t]*\r?\n")
_FIELD = re.compile(r"^([!-9;-~]{1,80}) ?:(.*(?:\n[ \t].*)*)", re.MULTILINE)
# The email package holds several copies of all it parses, so the content of attachments goes first.
_BINARY_PART = re.compile(
    rb"(\n(?i:content-type: ?(?:application|audio|image|video)/).{0,999}(?:\n[^\r\n].{0,999}){0,20}\n\r?\n)"
    rb"(?!QkVHSU46)[A-Za-z0-9+/=\r\n]*\n"  # but for a calendar: that is "BEGIN:" in base64
)
# Its time grows with the square of such a header's length.
_ENDLESS_PARAMETERS = re.compile(rb"^content-(?:type|disposition):(?:.|\n[ \t]){5000}", re.IGNORECASE | re.MULTILINE)
_ESCAPED_FROM = re.compile(rb"\n>(>{0,20}From )")


def read_headers(stored: StoredMessage) -> dict[str, str]:
    return header_fields(_headers(_content(stored, _HEADER_BYTES)))


def sent_at(fields: dict[str, str]) -> datetime | None:
    """The Date header, else the time of delivery."""
    return date_in(fields.get("date", "")) or date_in(fields.get("received", "").rpartition(";")[2].strip())


def read_message(stored: StoredMessage, id: str) -> Message:
    content = _without_attachments(stored)
    headers = _headers(content)
    try:
        parts = _own_parts(_ESCAPED_FROM.sub(rb"\n\1", content) if stored.number else content)
        plain, html = _text_of(parts, "text/plain"), _text_of(parts, "text/html")
        calendars = [part for part in parts if is_calendar_part(part.get_content_type(), part.get_filename() or "")]
    except UnreadableMessageError:
        raise
    except (ValueError, TypeError) as error:  # the email package, on parameters in a broken encoding
        raise UnreadableMessageError(_DAMAGED) from error
    return build_message(
        id,
        headers,
        plain,
        html,
        [part.get_content_type() for part in parts],
        calendar=_payload(calendars[0]) if calendars else None,
        fallback_date=sent_at(header_fields(headers)),
    )


def _without_attachments(stored: StoredMessage) -> bytes:
    content = _content(stored, MAX_MESSAGE_BYTES + _HEADER_BYTES)
    if len(content) > MAX_MESSAGE_BYTES:
        raise UnreadableMessageError(f"it is over the limit of {MAX_MESSAGE_BYTES // 1_000_000} MB")
    content = _BINARY_PART.sub(rb"\1", content)
    if len(content) > MAX_BODY_BYTES or content.count(b"\n") > MAX_BODY_LINES:
        limits = f"{MAX_BODY_BYTES // 1_000_000} MB or {MAX_BODY_LINES:,} lines"
        raise UnreadableMessageError(f"its body is over the limit of {limits}")
    return content


def _content(stored: StoredMessage, at_most: int) -> bytes:
    """The message from its first header on, without what editors and mbox files put before it."""
    try:
        data = stored.read(at_most)
    except OSError as error:
        raise UnreadableMessageError(f"it cannot be opened ({error.strerror})") from error
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", errors="replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    return data[line.end() :] if (line := _MBOX_LINE.match(data)) else data


def _headers(content: bytes) -> list[tuple[str, str]]:
    """Ten times as fast as the email package, which counts where a mailbox has years of headers to pass over."""
    blank = _BLANK_LINE.search(content, endpos=_HEADER_BYTES)
    if not blank and len(content) > _HEADER_BYTES // 2 and _FIELD.match(content[:100].decode("latin-1")):
        raise UnreadableMessageError("its headers do not end")
    return _FIELD.findall(decode(content[: blank.start() if blank else _HEADER_BYTES], "A header", _ENCODINGS))


def _own_parts(content: bytes) -> list[Part]:
    """The MIME tree in order. An attached message is one part: what it says is not the sender's."""
    if _ENDLESS_PARAMETERS.search(content):
        raise UnreadableMessageError(_DAMAGED)
    parts = count(1)

    def new_part(**how: Any) -> Part:
        if next(parts) > MAX_PARTS:
            raise UnreadableMessageError(f"it is over the limit of {MAX_PARTS} parts")
        return Part(**how)

    return _flattened(message_from_bytes(content, new_part))


def _flattened(part: Part) -> list[Part]:
    if part.get_content_maintype() != "multipart":
        return [part]
    children = part.get_payload()
    if not isinstance(children, list):
        raise UnreadableMessageError(_DAMAGED)
    return [part, *(inner for child in children if isinstance(child, Part) for inner in _flattened(child))]


def _text_of(parts: list[Part], content_type: str) -> str:
    """Apple Mail cuts a body in pieces around each inline picture."""
    inline = (part for part in parts if part.get_content_disposition() != "attachment")
    return "\n".join(_decoded(part) for part in inline if part.get_content_type() == content_type)


def _decoded(part: Part) -> str:
    if (charset := part.get_content_charset("utf-8")) not in _LOOSE_CHARSETS:
        with suppress(LookupError, ValueError):  # a name that Python does not know
            return _payload(part).decode(charset, errors="replace")
    return decode(_payload(part), "A part", _ENCODINGS)


def _payload(part: Part) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""
