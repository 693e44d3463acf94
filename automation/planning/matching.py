"""Whether an entry of the calendar is the meeting that a thread is about."""

import re
from collections.abc import Sequence

from automation.domain.calendar import AGREED, Busy
from automation.domain.first_names import FIRST_NAMES
from automation.domain.mail import Owner, Person

_WORD = re.compile(r"[^\W_]+")
_BETWEEN_PARTS = re.compile(r"[^\w .'’-]| - |\b(?:with|re|about|at|on|for|and)\b", re.IGNORECASE)
_NOTES_READ = 2_000  # characters
# Any meeting's title or subject may hold these, so they tell no two apart.
_COMMON = frozenset(
    """1 a about an and at call catch catchup chat check coffee confirmed follow for from fw fwd hello hi hold in
    interview intro lunch me meet meeting mtg new next of on our pencil pencilled phone question quick re request
    review sync talk tbc tbd teams tentative the this time to today tomorrow up video w week with you your zoom
    monday tuesday wednesday thursday friday""".split()
)
_WORK_AROUND_A_MEETING = frozenset("prep prepare preparation birthday email send write".split())


def is_with(busy: Busy, people: Sequence[Person], owner: Owner, subject: str = "") -> bool:
    """Whether it has one of these people or the first one's company as guest, or names that person or the subject."""
    if not busy.is_firm or busy.all_day:
        return False
    return any(_is_of(guest, people, owner) for guest in busy.attendees) or _is_named(busy, people, owner, subject)


def is_only_with(busy: Busy, people: Sequence[Person], owner: Owner, subject: str = "") -> bool:
    """Not an all-hands that one of them happens to attend."""
    return is_with(busy, people, owner, subject) and all(_is_of(one, people, owner) for one in guests_of(busy, owner))


def is_placeholder(busy: Busy, owner: Owner) -> bool:
    """An entry such as "Call" or "Hold", which may be anyone's."""
    words = _words(busy.title)
    return bool(words) and words <= _COMMON and not guests_of(busy, owner)


def is_named_in(busy: Busy, asking: str, subject: str) -> bool:
    """As "Office hours" is, by a mail that asks to come to them, or a trade fair by one that asks to meet there."""
    if busy.all_day:
        shared = _words(busy.title) & _words(f"{subject} {asking}") - _COMMON
        return not busy.away and any(len(word) > 3 for word in shared)
    return not busy.attendees and len(_words(busy.title) - _COMMON) > 1 and busy.title.lower() in asking.lower()


def share_in_title(busy: Busy, name: str) -> float:
    """How much of the name the entry's title holds. A word such as "call" may be any entry's, and is not enough."""
    shared = _words(name) & _words(busy.title)
    return len(shared) / len(_words(name)) if shared - _COMMON and busy.is_firm else 0


def fit(busy: Busy, sender: Person, owner: Owner, subject: str) -> tuple[bool, bool, bool]:
    """Higher is likelier: the sender in person, then the thread's subject, then a one-to-one."""
    guests = guests_of(busy, owner)
    in_person = any(guest.address == sender.address for guest in guests) or _names(busy, sender, subject)
    return in_person, _is_about(busy, subject), len(guests) <= 1


def guests_of(busy: Busy, owner: Owner) -> list[Person]:
    return [guest for guest in busy.attendees if not owner.owns(guest.address)]


def _is_of(guest: Person, people: Sequence[Person], owner: Owner) -> bool:
    own_domains = {identity.person.domain for identity in owner.identities}
    company = [one.domain for one in people[:1] if not one.uses_public_mail and one.domain not in own_domains]
    return guest.domain in company or any(guest.address == one.address for one in people)


def _is_named(busy: Busy, people: Sequence[Person], owner: Owner, subject: str) -> bool:
    # A hold is titled after its own sender, and belongs to whom its attendees say.
    if busy.source == AGREED or _words(busy.title) & _WORK_AROUND_A_MEETING - _words(subject):
        return False
    if any(_names(busy, one, subject) for one in people[:1]):
        return True
    # Two people may write under one subject, and the entry may be the other's.
    ours = _words(" ".join([subject, owner.person.label, *(one.label for one in people)]))
    named = _words(busy.title) & FIRST_NAMES | _words(" ".join(re.findall(r"\bwith (\w+)", busy.title)))
    return _is_about(busy, subject) and named <= ours and "@" not in busy.description[:_NOTES_READ]


def _names(busy: Busy, person: Person, subject: str) -> bool:
    """By address or full name anywhere, or in the title by one name that is not part of somebody else's."""
    text = f"{busy.title} {busy.description[:_NOTES_READ]}"
    mailbox, company = person.address.partition("@")[0], person.domain.partition(".")[0]
    names = {word for word in _words(person.name or mailbox) - _COMMON if len(word) > 1} - {"dr", "mr", "ms", "mrs"}
    if person.address in (one.rstrip(".") for one in re.split(r"[^\w.+@'-]+", text.lower())):
        return True
    if len(names) > 1 and names <= _words(text):
        return True
    if any(guest.address != person.address and names & _words(guest.label) for guest in busy.attendees):
        return False
    known = names | _COMMON | _words(subject) | {company}
    if not person.uses_public_mail and _names_the_company(busy, company, subject):
        return True
    title = re.sub(r"\w+['’]s\b", "", busy.title)
    runs = map(_words, re.findall(r"[^\W_]+(?: [A-ZÀ-Þ]\w+)*", title))
    # Any but a first name may be a plain word, as in "Wood delivery". It has to stand by itself.
    alone = any(part & names and part <= known for part in map(_words, _BETWEEN_PARTS.split(title)))
    return alone or any(run & names & FIRST_NAMES and run <= known for run in runs)


def _names_the_company(busy: Busy, company: str, subject: str) -> bool:
    """A word of its name may be a plain one, so the title holds no other, or one of the subject's too."""
    title = _words(busy.title) - _COMMON
    rest = title - _words(company)
    return rest != title and (not rest or bool(rest & _words(subject)))


def _is_about(busy: Busy, subject: str) -> bool:
    topic = _words(subject) - _COMMON
    return bool(topic) and topic <= _words(f"{busy.title} {busy.description[:_NOTES_READ]}")


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))
