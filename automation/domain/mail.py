"""Mail as every source hands it over, and the people who write it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum

PUBLIC_MAIL_NAMES = frozenset(
    """126 163 aol att bellsouth btinternet comcast cox earthlink fastmail free gmail gmx googlemail hey hotmail icloud
    live mac mail me msn naver orange outlook pm posteo proton protonmail qq sbcglobal t-online tuta tutanota verizon
    web yahoo yandex ymail zoho""".split()
)

_DELIVERY_HEADERS = ("delivered-to", "x-original-to", "x-forwarded-for")
ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")  # as it stands in a text
_HEADER_ADDRESS = re.compile(r"[^\s<>,@]{1,64}@[^\s<>,]+")  # a header takes more signs
_WORD = re.compile(r"[^\W\d_]{3,}")


@dataclass(frozen=True)
class Person:
    address: str  # lower case
    name: str = ""

    @property
    def local_part(self) -> str:
        return self.address.rpartition("@")[0]

    @property
    def domain(self) -> str:
        return self.address.rpartition("@")[2]

    @property
    def uses_public_mail(self) -> bool:
        """Sharing such a domain says nothing about working together."""
        return self.domain.partition(".")[0] in PUBLIC_MAIL_NAMES

    @property
    def label(self) -> str:
        return self.name or self.address


@dataclass(frozen=True)
class Identity:
    """An address that the owner writes from."""

    person: Person
    signature_html: str = ""
    signature_text: str = ""


@dataclass(frozen=True)
class Owner:
    identities: tuple[Identity, ...]  # the main one first
    other_addresses: tuple[str, ...] = ()  # theirs too, but not to write from

    @property
    def person(self) -> Person:
        return self.identities[0].person

    def identity_of(self, address: str) -> Identity | None:
        exact = [own for own in self.identities if own.person.address == address]
        alike = (own for own in self.identities if _mailbox_of(own.person.address) == _mailbox_of(address))
        return exact[0] if exact else next(alike, None)

    def owns(self, address: str) -> bool:
        return self.identity_of(address) is not None or _mailbox_of(address) in map(_mailbox_of, self.other_addresses)

    def as_reached_by(self, message: "Message") -> "Owner":
        """With the aliases and forwarded addresses that no setting names, and this mail's way to the owner shows."""
        way = _HEADER_ADDRESS.findall(" ".join(message.headers.get(name, "") for name in _DELIVERY_HEADERS).lower())
        if message.from_owner or "list-id" in message.headers or not any(map(self.owns, way)):
            return self
        recipients = (*message.to, *message.cc)
        if "bcc" not in message.headers and not any(self.owns(person.address) for person in recipients):
            theirs = message.sender.domain if message.sender.domain != self.person.domain else ""
            way += [person.address for person in recipients if person.domain != theirs and self._goes_by(person)]
        return replace(self, other_addresses=(*self.other_addresses, *way))

    def _goes_by(self, person: Person) -> bool:
        """As "Robin" and r.ashby@ fit Robin Ashby, and "Robin Smith" does not, unless all we know is robin@."""
        own, words = self.person, _WORD.findall((person.name or person.local_part).lower())
        names = _WORD.findall(" ".join(f"{one.person.name} {one.person.local_part}" for one in self.identities).lower())
        fitting = [word for word in words if word in names or (len(word) > 3 and word in own.local_part)]
        fits = bool(fitting) and (fitting == words or len(names) == 1)
        return fits or (len(words) < 2 and person.local_part == own.local_part)


def _mailbox_of(address: str) -> str:
    """The same for all forms of one address: alex+news@ is alex@, and Gmail ignores dots and has two domains."""
    local, _, domain = address.rpartition("@")
    local = local.partition("+")[0]
    return f"{local.replace('.', '')}@gmail.com" if domain in ("gmail.com", "googlemail.com") else f"{local}@{domain}"


class CalendarMethod(StrEnum):
    INVITES = "invites"  # or updates the event
    ACCEPTS = "accepts"  # for certain or not
    DECLINES = "declines"
    COUNTERS = "proposes another time"
    CANCELS = "cancels"


@dataclass(frozen=True)
class EventNotice:
    """What a mail's calendar part says. A time without a zone is on the owner's clock."""

    method: CalendarMethod = CalendarMethod.INVITES
    title: str = ""
    uid: str = ""
    start: datetime | None = None  # of a series, the next time; of a counter, the proposed one; None if unreadable
    length: timedelta = timedelta()
    all_day: bool = False
    old_start: datetime | None = None  # where a counter says from when it moves the event
    comment: str = ""  # the sender's note


@dataclass(frozen=True)
class Message:
    id: str  # the mailbox's own
    message_id: str  # the Message-ID header with its brackets, or empty
    sent: datetime  # the Date header, with the sender's offset
    sender: Person
    subject: str
    text: str  # the whole body as plain text; quoted HTML arrives as "> " lines
    to: tuple[Person, ...] = ()
    cc: tuple[Person, ...] = ()
    reply_to: tuple[Person, ...] = ()
    references: tuple[str, ...] = ()  # oldest first, ending with In-Reply-To
    headers: Mapping[str, str] = field(default_factory=dict, compare=False)  # names in lower case
    event: EventNotice | None = None  # from a text/calendar part or an .ics attachment
    is_reaction: bool = False  # an emoji, which Gmail sends as a mail
    from_owner: bool = False

    @property
    def people(self) -> tuple[Person, ...]:
        return (self.sender, *self.to, *self.cc)


@dataclass(frozen=True)
class Thread:
    id: str
    messages: tuple[Message, ...]  # oldest first, never empty, without drafts and trash
    has_draft: bool = False
    draft: Message | None = None  # where it can be read

    @property
    def newest_inbound(self) -> Message:
        return next((message for message in reversed(self.messages) if not message.from_owner), self.messages[-1])

    @property
    def subject(self) -> str:
        return self.newest_inbound.subject

    def seen_by(self, owner: Owner) -> "Thread":
        """With every message from one of the owner's addresses marked as theirs."""
        marked = (replace(one, from_owner=one.from_owner or owner.owns(one.sender.address)) for one in self.messages)
        return replace(self, messages=tuple(marked))
