"""Whose mail this is, where nobody says."""

from collections import Counter
from collections.abc import Mapping, Sequence

from automation.domain.mail import Identity, Owner, Person, Thread
from automation.sources.messages import people_in, sender_in

# Mailboxes hold more received mail than sent.
_WEIGHTS = {"to": 2, "cc": 2, "delivered-to": 4, "from": 1}


def likeliest_address(sample: Sequence[Mapping[str, str]]) -> tuple[str, bool]:
    """The address most often in these headers, and whether it stands out clearly."""
    scores: Counter[str] = Counter()
    for fields in sample:
        # From comes last and wins: a sender who copies themselves is still the sender.
        roles = {person.address: header for header, person in _people(fields)}
        scores.update({address: _WEIGHTS[header] for address, header in roles.items()})
    (address, best), (_, second), *_ = [*scores.most_common(2), ("", 0), ("", 0)]
    return address, best > second and best >= len(sample)


def address_on(thread: Thread, usual: str | None) -> str:
    """Whose thread this is, in a folder that may hold several people's mail."""
    newest = thread.messages[-1]
    delivered = [person for one in thread.messages for person in people_in(one.headers.get("delivered-to", ""))]
    on_thread = [person for one in thread.messages for person in one.people if person.address == usual]
    recipients = [person for person in (*newest.to, *newest.cc) if person.address != newest.sender.address]
    return next((person.address for person in (*delivered, *on_thread, *recipients)), usual or "")


def owner_of(addresses: Sequence[str], sample: Sequence[Mapping[str, str]]) -> Owner:
    """Named as in their own From, and never as others name them."""
    senders = (sender_in(fields) for fields in sample)
    names = {person.address: person.name for person in senders if person and person.name}
    return Owner(tuple(Identity(Person(address, names.get(address, ""))) for address in dict.fromkeys(addresses)))


def _people(fields: Mapping[str, str]) -> list[tuple[str, Person]]:
    return [(header, person) for header in _WEIGHTS for person in people_in(fields.get(header, ""))]
