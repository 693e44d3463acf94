"""All that a model is shown of a mail."""

import re
from dataclasses import replace

from automation.reading.text.page import Page, Section

SUBJECT_SENT = 300  # characters
NEW_TEXT_SENT = 6000
EARLIER_TEXT_SENT = 1500  # of each message
EARLIER_MESSAGES_SENT = 3

_ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}")
_LINK = re.compile(r"\b(?:https?://|www\.)[^\s<>]+")


def whole(page: Page) -> Page:
    """With the signature as part of the new text, since a request can stand below what was taken for one."""
    new = replace(page.new, text=f"{page.new.text}\n\n{page.new.signature}".rstrip())
    return replace(page, sections=(page.subject, new, *page.earlier))


def new_text_alone(page: Page) -> Page:
    return replace(page, sections=(replace(page.subject, text=""), page.new))


def new_text_of(page: Page) -> str:
    return without_addresses(page.new.text)[:NEW_TEXT_SENT]


def question_about(page: Page) -> str:
    """In the order of the page's sections, by which "Friday#2" is counted. No heading holds a word of time."""
    parts = [f"Subject: {without_addresses(page.subject.text)[:SUBJECT_SENT]}", f"=== Newest ===\n{new_text_of(page)}"]
    for section in page.earlier[:EARLIER_MESSAGES_SENT]:
        parts.append(f"=== Quoted{_author(section)} ===\n{without_addresses(section.text)[:EARLIER_TEXT_SENT]}")
    return "\n\n".join(parts)


def without_addresses(text: str) -> str:
    """A link can hold a password or a token."""
    return _ADDRESS.sub("(address)", _LINK.sub("(link)", text))


def _author(section: Section) -> str:
    return ", by the recipient" if section.from_owner else ", by the sender" if section.from_sender else ""
