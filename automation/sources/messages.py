"""Headers and bodies, from Gmail or from a file, as a Message."""

import inspect
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from email.headerregistry import HeaderRegistry
from email.utils import getaddresses, parsedate_to_datetime
from itertools import pairwise

from automation.domain.mail import CalendarMethod, EventNotice, Message, Person
from automation.sources.html_text import html_to_text

MAX_TEXT_CHARACTERS = 2_000_000
MAX_HTML_CHARACTERS = 5_000_000
# The HTML parser slows with the square of the nesting, and of a tag's attributes.
MAX_HTML_TAGS = 25_000
MAX_WORDS_IN_TAG = 10_000
MAX_HEADER_CHARACTERS = 100_000
MAX_THREAD_MESSAGES = 1_000
LONGEST_FILLER = 5_000  # characters of a text part that may be only a placeholder or a disclaimer

_OPENING_WORDS = 10
_LISTS = frozenset({"to", "cc", "delivered-to"})  # where a repeated header adds to the first
_MESSAGE_ID = re.compile(r"<[^<>\s]+>")
_ENCODED_WORDS = re.compile(r"(?:=\?[^?\s]{1,40}\?[bqBQ]\?[^?]{0,998}\?=\s*){1,50}(?<!\s)")
_NOTICE_SUBJECTS = {
    CalendarMethod.ACCEPTS: "(?:tentatively )?accepted:",
    CalendarMethod.DECLINES: "declined:",
    CalendarMethod.CANCELS: "cancell?ed(?: event)?(?: with note)?:",
}
_AS_TEXT = HeaderRegistry(use_default_map=False)
# Newer Pythons drop a whole list of addresses for one malformed entry, unless told otherwise.
_LENIENT = {"strict": False} if "strict" in inspect.signature(getaddresses).parameters else {}


class UnreadableMessageError(ValueError):
    """Its text is the reason, fit for a Failure."""


def build_message(
    id: str,
    headers: Iterable[tuple[str, str]],
    plain: str | None,
    html: str | None,
    part_types: Sequence[str],
    *,
    calendar: bytes | None = None,
    fallback_date: datetime | None = None,
    from_owner: bool = False,
) -> Message:
    """Raises UnreadableMessageError."""
    fields = header_fields(headers)
    if any(len(value) > MAX_HEADER_CHARACTERS for value in fields.values()):
        raise UnreadableMessageError(f"a header is over the limit of {MAX_HEADER_CHARACTERS:,} characters")
    if not (sender := sender_in(fields)):
        raise UnreadableMessageError("it has no From address")
    sent = date_in(fields.get("date", "")) or fallback_date
    if sent is None:
        raise UnreadableMessageError("it has no readable Date")
    subject = decoded(fields.get("subject", ""))
    return Message(
        id=id,
        message_id=message_id_of(fields),
        sent=sent,
        sender=sender,
        subject=subject,
        text=_body_text(plain or "", html or "", part_types),
        to=people_in(fields.get("to", "")),
        cc=people_in(fields.get("cc", "")),
        reply_to=people_in(fields.get("reply-to", "")),
        references=references_of(fields),
        headers=fields,
        event=_event_named_by(subject) if calendar is None else _event_in(calendar, sent, sender),
        is_reaction="text/vnd.google.email-reaction+json" in part_types,
        from_owner=from_owner,
    )


def header_fields(headers: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Unfolded values under lower-case names."""
    found: dict[str, list[str]] = {}
    for name, value in headers:
        found.setdefault(name.lower(), []).append(" ".join(value.split()))
    return {name: ", ".join(values) if name in _LISTS else values[0] for name, values in found.items()}


def decoded(value: str) -> str:
    """A header's text, with its encoded words spelled out."""
    return " ".join(_ENCODED_WORDS.sub(lambda words: str(_AS_TEXT("text", words[0])), value).split())


def people_in(value: str) -> tuple[Person, ...]:
    people: dict[str, Person] = {}
    try:
        pairs = getaddresses([value[:MAX_HEADER_CHARACTERS]], **_LENIENT)
    except RecursionError:  # the parser recurses on nested comments
        return ()
    for name, written in pairs:
        if re.fullmatch(r"[^@\s]+@[^@\s]+", address := written.strip("'").lower()):
            name = decoded(name).strip("'\" ")
            people.setdefault(address, Person(address, "" if name.lower() == address else name))
    return tuple(people.values())


def sender_in(fields: Mapping[str, str]) -> Person | None:
    """A group may put its own address in From, and keep the sender's aside."""
    written = people_in(fields.get("from", "")) or people_in(fields.get("sender", ""))
    is_rewritten = " via " in fields.get("from", "")
    names = ("x-original-from", "reply-to", "x-original-sender") if "list-id" in fields else ("x-original-from",)
    kept = (one for name in names if is_rewritten for one in people_in(fields.get(name, "")))
    others = (one for one in kept if all(one.address != group.address for group in written))
    return next(others, next(iter(written), None))


def date_in(value: str) -> datetime | None:
    """A Date header. One with no offset, or with -0000, says nothing of the sender's zone, like +0000."""
    for parse in (parsedate_to_datetime, datetime.fromisoformat):
        try:
            moment = parse(re.sub(r"(?<=\d) (?:GMT|UTC)?([+-]\d\d):?(\d\d)", r" \1\2", value))
        except (ValueError, OverflowError):
            continue
        if 1971 <= moment.year <= 9000:
            return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


def message_id_of(fields: dict[str, str]) -> str:
    return next(iter(_message_ids(fields.get("message-id", ""))), "")


def references_of(fields: dict[str, str]) -> tuple[str, ...]:
    parent = _message_ids(fields.get("in-reply-to", ""))[:1]
    earlier = dict.fromkeys(_message_ids(fields.get("references", "")))
    return (*(reference for reference in earlier if reference not in parent), *parent)


def is_calendar_part(content_type: str, file_name: str) -> bool:
    return content_type.lower() in ("text/calendar", "application/ics") or file_name.lower().endswith(".ics")


def _event_named_by(subject: str) -> EventNotice | None:
    """A calendar's notice can lose its part on the way, and its note may still propose a time."""
    return next((EventNotice(one) for one, start in _NOTICE_SUBJECTS.items() if re.match(start, subject, re.I)), None)


def _event_in(calendar: bytes, sent: datetime, sender: Person) -> EventNotice:
    from automation.sources.ics.notice import notice_in  # slow to import, and most mail holds no invitation

    return notice_in(calendar, sent, sender)


def _message_ids(value: str) -> list[str]:
    return _MESSAGE_ID.findall(f"<{value}>" if "@" in value and "<" not in value else value)


def _body_text(plain: str, html: str, part_types: Sequence[str]) -> str:
    text = plain.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ").lstrip("\ufeff")
    if not text.strip():
        text = _shown(html)
    elif html and len(text) < LONGEST_FILLER:
        with suppress(UnreadableMessageError):
            text = _beside_html(text, _shown(html), part_types)
    if len(text) > MAX_TEXT_CHARACTERS:
        raise UnreadableMessageError(f"its text is over the limit of {MAX_TEXT_CHARACTERS:,} characters")
    return text


def _beside_html(plain: str, shown: str, part_types: Sequence[str]) -> str:
    """A text part that does not say what the HTML opens with is a placeholder, or one of the two is a disclaimer."""
    opening, words = (re.findall(r"\w+", text.lower()) for text in (shown[:LONGEST_FILLER], plain))
    pairs = set(pairwise(opening[:_OPENING_WORDS]))
    if 2 * len(pairs & set(pairwise(words))) >= len(pairs):
        return plain
    is_above = part_types.index("text/plain") < part_types.index("text/html")
    return f"{plain.rstrip()}\n\n{shown}" if is_above and "multipart/alternative" not in part_types else shown


def _shown(html: str) -> str:
    closing = html.count("</")
    if len(html) > MAX_HTML_CHARACTERS or max(html.count("<") - closing, closing) > MAX_HTML_TAGS:
        limits = f"{MAX_HTML_CHARACTERS:,} characters or {MAX_HTML_TAGS:,} tags"
        raise UnreadableMessageError(f"its HTML is over the limit of {limits}")
    if any(len(tag.split()) > MAX_WORDS_IN_TAG for tag in re.findall(r"<[^<>]{10000,}", html)):
        raise UnreadableMessageError(f"an HTML tag is over the limit of {MAX_WORDS_IN_TAG:,} words")
    return html_to_text(html)
