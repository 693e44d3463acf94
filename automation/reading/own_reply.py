"""What the owner's own reply agreed to or offered. It is read like any other mail, from the other side."""

import re
from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from automation.domain.mail import Identity, Message, Owner, Thread
from automation.domain.request import Act, Kind, Request
from automation.reading.text.quotes import split_body
from automation.reading.thread import read_thread

_YES = re.compile(r"\b(?:(?:works|good|fine) for me|suits? me|let['’]s do|I can do|see you)\b", re.IGNORECASE)


def read_own_reply(messages: Sequence[Message], zone: ZoneInfo) -> Request:
    """The last of `messages` is the owner's, sent or still a draft."""
    other_side = Owner((Identity(Thread("", tuple(messages)).newest_inbound.sender),))
    swapped = tuple(replace(message, from_owner=not message.from_owner) for message in messages)
    request = read_thread(Thread("", swapped), other_side, zone)
    # From a stranger "Tuesday at 2 works for me" may be an offer. In answer to a request it is a yes.
    if request.intent.kind.asks_to_meet and len(request.timing.proposals) == 1 and _says_yes(messages[-1]):
        return replace(request, intent=replace(request.intent, kind=Kind.NONE, act=Act.ACCEPTS))
    return request


def _says_yes(message: Message) -> bool:
    paragraphs = split_body(message.text).new.split("\n\n")
    return any(_YES.search(paragraph) and "?" not in paragraph for paragraph in paragraphs)
