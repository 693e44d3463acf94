"""Mail as every source hands it over, and what a mailbox can do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

PUBLIC_MAIL_NAMES = frozenset(
    """126 163 aol att bellsouth btinternet comcast cox earthlink fastmail free gmail gmx googlemail hey hotmail icloud
    live mac mail me msn naver orange outlook pm posteo proton protonmail qq sbcglobal t-online tuta tutanota verizon
    web yahoo yandex ymail zoho""".split()
)


@dataclass(frozen=True)
class Person:
    address: str  # lower case
    name: str = ""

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
        """The identity behind an address, where alex+news@ is alex@ too."""
        local, _, domain = address.partition("@")
        forms = (address, f"{local.partition('+')[0]}@{domain}")
        return next((own for form in forms for own in self.identities if own.person.address == form), None)

    def owns(self, address: str) -> bool:
        return address in self.other_addresses or self.identity_of(address) is not None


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
    has_invitation: bool = False  # a text/calendar part or an .ics attachment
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


@dataclass(frozen=True)
class Listing:
    """What is known of a thread before it is opened."""

    thread_id: str
    newest_inbound_id: str  # the Message.id of its newest inbox message
    snippet: str = ""
    matches_scheduling_words: bool = False


@dataclass(frozen=True)
class Failure:
    """One item that could not be read or written, while the rest goes on."""

    item: str
    reason: str


@dataclass(frozen=True)
class Inbox:
    owner: Owner
    listings: tuple[Listing, ...]  # the slice, newest first
    drafted: frozenset[str] = frozenset()  # ids of the threads that hold a draft, in the slice or not
    draft_versions: Mapping[str, str] = field(default_factory=dict)  # by thread id; an edit changes the version
    newest_sent: Mapping[str, str] = field(default_factory=dict)  # thread id to the owner's newest Message.id in it
    failures: tuple[Failure, ...] = ()
    cut_short: bool = False  # the slice has more threads than were listed


@dataclass(frozen=True)
class Draft:
    thread_id: str
    mime: bytes


class Mailbox(Protocol):
    """`survey` raises BlockedError where mail cannot be read at all. A fault in one item comes back as a Failure."""

    @property
    def write_mode(self) -> str | None:
        """Where drafts go, in the report's words, or None where this mailbox cannot take any."""

    def survey(self, since: datetime) -> Inbox: ...

    def open(self, thread_ids: Sequence[str]) -> Mapping[str, Thread | Failure]: ...

    def create_drafts(self, drafts: Sequence[Draft]) -> Mapping[str, Failure]:
        """Create each draft at most once, and return the failures by thread id."""

    def draft_location(self, thread_id: str) -> str:
        """A link or a path at which the owner finds the thread's draft."""
