"""Who a reply is from and to. All of it comes from headers, never from what a mail says."""

import re
from collections.abc import Iterable
from dataclasses import replace

from automation.domain.decision import MeetingAsk
from automation.domain.mail import Identity, Person
from automation.writing.names import name_in_text


def identity_for(ask: MeetingAsk) -> Identity:
    """The alias that was written to, under a name that the owner gave: in Gmail's settings, or in their own mail."""
    message, owner = ask.thread.newest_inbound, ask.owner
    delivered_to = [address.strip("<> ").lower() for address in message.headers.get("delivered-to", "").split(",")]
    written_to = [*(person.address for person in (*message.to, *message.cc)), *reversed(delivered_to)]
    identity = next(filter(None, map(owner.identity_of, written_to)), owner.identities[0])
    own_mail = (one.sender.name for one in reversed(ask.thread.messages) if one.from_owner)
    name = next((name for name in (identity.person.name, owner.person.name, *own_mail) if name and "@" not in name), "")
    return replace(identity, person=replace(identity.person, name=name))


def name_in_address(ask: MeetingAsk) -> str:
    """The last resort for a signature: the first word of the owner's address, where the mail takes it for a name."""
    message, own = ask.thread.newest_inbound, identity_for(ask).person
    called = [message.text, *(person.name for person in message.people if person.address == own.address)]
    names = (name_in_text(own.address, text) for text in called)
    return next((name for name in names if name and re.match(rf"{name}(?![a-z])", own.local_part, re.I)), "")


def addressees(ask: MeetingAsk) -> tuple[list[Person], list[Person]]:
    """To and Cc of a reply to all, without the owner. To answer all would give a Bcc away, so that is not done."""
    message = ask.thread.newest_inbound
    owner = ask.owner.as_reached_by(message)
    seen: set[str] = set()

    def others(people: Iterable[Person]) -> list[Person]:
        kept = []
        for person in people:
            if person.address not in seen and "@" in person.address and not owner.owns(person.address):
                seen.add(person.address)
                kept.append(person)
        return kept

    first = others(message.reply_to) or others([message.sender]) or [message.sender]
    if not any(owner.owns(person.address) for person in (*message.to, *message.cc)):
        return first, []
    return first + others(message.to), others(message.cc)
