"""What is remembered of a thread. The ledger stores it as JSON: never rename a field, and give a new one a default."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from automation.domain.decision import Outcome
from automation.domain.mail import Person
from automation.domain.request import Kind
from automation.domain.spans import Span


class State(StrEnum):
    SKIPPED = "skipped"
    MENTIONED = "mentioned"
    DEFERRED = "deferred"
    FAILED = "failed"  # also while the draft is being created, so that a crash is no success
    MARKDOWN_ONLY = "markdown-only"
    WAITING = "waiting"
    OVERTAKEN = "overtaken"  # the thread's draft answers an older message
    SENT = "sent"
    DISCARDED = "discarded"


@dataclass(frozen=True)
class Reply:
    outcome: Outcome
    text: str
    slots: tuple[Span, ...]
    rationale: str
    explanation: str = ""  # what was assumed, and why a time was turned down
    question: str = ""
    missed: bool = False  # the time that was asked for has passed
    by_model: bool = False


@dataclass(frozen=True)
class Entry:
    thread_id: str
    answered_id: str  # the newest inbound Message.id
    first_seen: datetime
    state: State
    since: datetime  # when the reply was drafted or sent
    kind: Kind = Kind.NONE
    message_id: str = ""
    subject: str = ""
    people: tuple[Person, ...] = ()  # the sender first
    words: str = ""  # the sender's, as the report quotes them
    requested: str = ""
    note: str = ""  # why there is no draft
    remarks: str = ""  # shown with a mention
    reply: Reply | None = None  # None in a waiting draft that we do not know the words of
    stale: str = ""  # why the draft must not be sent
    rewording: Reply | None = None  # what to send in its place
    meeting: Span | None = None  # the one being confirmed or moved
    free: tuple[Span, ...] = ()  # shown with a mention
    offered: tuple[Span, ...] = ()  # in a reply that was sent
    agreed: Span | None = None  # and not yet seen on the calendar
    sent_marker: str = ""  # the owner's newest message when we last looked
    draft_version: str = ""  # likewise
    sent_seen: bool = True  # else the thread left the inbox first, and the draft is taken to be what was sent
    asked: bool = False  # the reply that was sent asked a question
    shown: str = ""  # what the report last said of it in full, and on which day
    shown_in: str = ""  # that report's file name

    @property
    def who(self) -> str:
        return self.people[0].label if self.people else "you"

    @property
    def wording(self) -> Reply | None:
        """The reply that the owner may still send."""
        if self.state not in (State.FAILED, State.MARKDOWN_ONLY, State.WAITING, State.OVERTAKEN):
            return None
        return self.rewording if self.stale else self.reply

    @property
    def awaits_rewording(self) -> bool:
        return bool(self.stale) and self.kind.asks_to_meet and not (self.rewording or self.note)

    @property
    def awaits_answer(self) -> bool:
        return self.state is State.SENT and (self.asked or bool(self.offered))
