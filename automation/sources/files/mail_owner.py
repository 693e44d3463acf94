"""Whose mail this is, where nobody says."""

from collections import Counter
from collections.abc import Mapping, Sequence

from automation.domain.mail import Identity, Owner, Person, Thread
from automation.sources.messages import people_in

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
    """Named as in their own From, else as others name them."""
    people = sorted((pair for fields in sample for pair in _people(fields)), key=lambda pair: pair[0] == "from")
    names = {person.address: person.name for _, person in people if person.name}
    return Owner(tuple(Identity(Person(address, names.get(address, ""))) for address in dict.fromkeys(addresses)))


def _people(fields: Mapping[str, str]) -> list[tuple[str, Person]]:
    return [(header, person) for header in _WEIGHTS for person in people_in(fields.get(header, ""))]
