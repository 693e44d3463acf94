"""What a mailbox can do, and what it tells of its threads before they are opened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Protocol

from automation.domain.mail import Owner, Thread

# Two of the searches that may find a listed thread.
SCHEDULING_WORDS = "words"
CALENDAR_PART = "calendar part"


@dataclass(frozen=True)
class Listing:
    """What is known of a thread before it is opened."""

    thread_id: str
    snippet: str = ""
    found_by: frozenset[str] = frozenset()  # the names of the searches that find it
    is_new: bool = False  # it got mail since the last run

    @property
    def matches_scheduling_words(self) -> bool:
        return SCHEDULING_WORDS in self.found_by


@dataclass(frozen=True)
class Failure:
    """One item that could not be read or written, while the rest goes on."""

    item: str
    reason: str
    is_gone: bool = False  # the owner has deleted it


@dataclass(frozen=True)
class StoredDraft:
    id: str  # outlasts edits; empty where the mailbox did not say
    version: str  # changes with each edit


@dataclass(frozen=True)
class LeftOpen:
    """What earlier runs left open, so that one survey can tell what became of it."""

    last_run: datetime | None = None
    oldest_open: datetime | None = None  # when the oldest request that still needs an answer arrived
    drafts: Mapping[str, str] = field(default_factory=dict)  # the id of each waiting draft, to its thread's
    waiting_people: tuple[str, ...] = ()  # the addresses that those drafts go to

    def new_since(self, since: datetime) -> datetime:
        """On a first run, the mail of the surveyed week's last day is the new mail."""
        return max(since, self.last_run or since + timedelta(days=6))


NOTHING_OPEN = LeftOpen()


@dataclass(frozen=True)
class Inbox:
    """A survey's result. The slice is the inbox's threads that got mail in the surveyed days."""

    owner: Owner
    listings: tuple[Listing, ...]  # the slice
    failures: tuple[Failure, ...] = ()
    cut_short: bool = False  # the slice has more threads than were listed
    # By thread id, wherever the thread is filed:
    message_ids: Mapping[str, frozenset[str]] = field(default_factory=dict)  # of the surveyed days
    drafts: Mapping[str, StoredDraft] = field(default_factory=dict)  # a followed draft stays with its first thread
    written_to: frozenset[str] = frozenset()  # where the owner wrote to one of the waiting people since the last run
    in_inbox: frozenset[str] = frozenset()  # the slice, and older threads back to the oldest open request
    answered_and_filed: frozenset[str] = frozenset()  # outside the inbox, about a meeting, and the owner wrote in them


@dataclass(frozen=True)
class Draft:
    thread_id: str
    mime: bytes


class Mailbox(Protocol):
    """`survey` raises BlockedError where mail cannot be read at all. A fault in one item comes back as a Failure."""

    @property
    def write_mode(self) -> str | None:
        """Where drafts go, in the report's words, or None where this mailbox cannot take any."""

    def survey(self, since: datetime, follow: LeftOpen = NOTHING_OPEN) -> Inbox: ...

    def open(self, thread_ids: Sequence[str]) -> Mapping[str, Thread | Failure]: ...

    def save_drafts(self, drafts: Sequence[Draft]) -> Mapping[str, StoredDraft | Failure]:
        """Create each draft at most once, and say by thread id what came of it."""

    def draft_location(self, thread_id: str) -> str:
        """A link or a path at which the owner finds the thread's draft."""
