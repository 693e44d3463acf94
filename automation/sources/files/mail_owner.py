"""Whose mail this is, where nobody says."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from automation.domain.mail import Identity, Owner, Person, Thread
from automation.sources.messages import people_in

# Mailboxes hold more received mail than sent.
_WEIGHTS = {"delivered-to": 4, "to": 2, "cc": 2, "from": 1}


def people_by_header(sample: Iterable[Mapping[str, str]]) -> list[tuple[str, Person]]:
    return [(name, person) for fields in sample for name in _WEIGHTS for person in people_in(fields.get(name, ""))]


def usual_address(sample: Sequence[Mapping[str, str]]) -> str | None:
    """The one address that stands out in these messages' headers, and is on a good share of them."""
    scores: Counter[str] = Counter()
    for header, person in people_by_header(sample):
        scores[person.address] += _WEIGHTS[header]
    (address, best), (_, second), *_ = [*scores.most_common(2), ("", 0), ("", 0)]
    return address if best > second and best >= len(sample) else None


def address_on(thread: Thread, usual: str | None) -> str:
    """Whose thread this is, in a folder that may hold several people's mail."""
    newest = thread.messages[-1]
    delivered = [person for one in thread.messages for person in people_in(one.headers.get("delivered-to", ""))]
    on_thread = [person for one in thread.messages for person in one.people if person.address == usual]
    recipients = [person for person in (*newest.to, *newest.cc) if person.address != newest.sender.address]
    return next((person.address for person in (*delivered, *on_thread, *recipients)), usual or "")


def owner_of(addresses: Sequence[str], sample: Sequence[Mapping[str, str]]) -> Owner:
    """Named as in their own From, else as others name them."""
    people = sorted(people_by_header(sample), key=lambda pair: pair[0] == "from")
    names = {person.address: person.name for _, person in people if person.name}
    return Owner(tuple(Identity(Person(address, names.get(address, ""))) for address in dict.fromkeys(addresses)))
