"""Who a reply is from and to. All of it comes from headers, never from what a mail says."""

from collections.abc import Iterable
from dataclasses import replace

from automation.domain.decision import Ask
from automation.domain.mail import Identity, Person


def identity_for(ask: Ask) -> Identity:
    """The alias that was written to. Gmail often holds no name for it, so the mail's own header may give one."""
    message, owner = ask.thread.newest_inbound, ask.owner
    delivered_to = Person(message.headers.get("delivered-to", "").strip("<> ").lower())
    written_to = [owner.identity_of(person.address) for person in (*message.to, *message.cc, delivered_to)]
    identity = next(filter(None, written_to), owner.identities[0])
    mentions = (person for one in ask.thread.messages for person in one.people if owner.owns(person.address))
    names = [identity.person.name, owner.person.name, *(person.name for person in mentions)]
    name = next((name for name in names if name and "@" not in name), "")
    return replace(identity, person=replace(identity.person, name=name))


def addressees(ask: Ask) -> tuple[list[Person], list[Person]]:
    """To and Cc of a reply to all, without the owner."""
    message = ask.thread.newest_inbound
    seen: set[str] = set()

    def others(people: Iterable[Person]) -> list[Person]:
        kept = []
        for person in people:
            if person.address not in seen and "@" in person.address and not ask.owner.owns(person.address):
                seen.add(person.address)
                kept.append(person)
        return kept

    first = others(message.reply_to) or others([message.sender]) or [message.sender]
    return first + others(message.to), others(message.cc)
