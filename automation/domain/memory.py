"""What is remembered of a thread. The ledger stores it as JSON: a new field needs a default, a new name a migration."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from automation.domain.conversation import ConversationTable, Reply
from automation.domain.decision import Outcome
from automation.domain.mail import CalendarMethod, Person
from automation.domain.mailbox import StoredDraft
from automation.domain.request import Kind
from automation.domain.spans import Span


class State(StrEnum):
    """How far the thread's request has been dealt with."""

    CLOSED = "closed"  # no request is open
    MENTIONED = "mentioned"
    DEFERRED = "deferred"
    FAILED = "failed"  # also while the draft is being created, so that a crash is no success
    MARKDOWN_ONLY = "markdown-only"  # also where a stale draft is in the way
    WAITING = "waiting"
    DISCARDED = "discarded"


class StaleReason(StrEnum):
    """Why a draft must not be sent."""

    PASSED = "passed"
    TAKEN = "taken"
    MEETING_GONE = "meeting-gone"
    OVERTAKEN = "overtaken"
    ANSWERED = "answered"
    FREED = "freed"


class DraftFate(StrEnum):
    SENT_UNEDITED = "sent_unedited"
    SENT_EDITED = "sent_edited"
    DISCARDED = "discarded"
    WAITING = "waiting"


@dataclass(frozen=True)
class ThreadGist:
    """Who asked for what, as the report tells it."""

    arrived: datetime
    message_id: str = ""  # the Message-ID header of the mail that is answered
    subject: str = ""
    people: tuple[Person, ...] = ()  # the sender first
    kind: Kind = Kind.NONE
    words: str = ""
    requested: str = ""
    also_asks: tuple[str, ...] = ()
    notice: CalendarMethod | None = None  # where a calendar sent it; `words` may then be the event's title
    later_mail: tuple[str, str] | None = None  # who has written since, and what; it seems to change nothing
    is_pitch: bool = False
    is_small_talk: bool = False  # `words` seem to ask nothing, but may answer an offer
    owner_wrote_last: bool = False
    earliest: datetime | None = None  # the start of the first exact time that is asked for
    calls_off: bool = False  # `words` call a meeting off

    @property
    def who(self) -> str:
        return self.people[0].label if self.people else "you"


@dataclass(frozen=True)
class LastSeen:
    """The thread as it was when last looked at."""

    surfaced: datetime  # when it last brought news, or came back to the inbox
    message_ids: frozenset[str] = frozenset()
    open_from: str = ""  # the message with which the open request began
    asked_in: str = ""  # the one that last changed it, or the request before
    is_away: bool = False  # archived or snoozed


@dataclass(frozen=True)
class WaitingDraft:
    stored: StoredDraft
    since: datetime
    answers: str  # a Message.id
    reply: Reply | None = None  # None where it names no time that we can read
    stale: StaleReason | None = None


@dataclass(frozen=True)
class Remarks:
    """What the owner is told in place of a reply. It is only ever shown."""

    why: str = ""
    details: str = ""
    free: tuple[Span, ...] = ()


@dataclass(frozen=True)
class DraftTally:
    """What became of one of our drafts, for `stats`."""

    created: datetime
    outcome: Outcome
    slots: tuple[Span, ...]
    by_model: bool = False
    fate: DraftFate = DraftFate.WAITING
    time_changed: bool = False


@dataclass(frozen=True)
class LastShown:
    fingerprint: str = ""  # of what the report last said in full, and on which day
    report: str = ""  # that report's file name


@dataclass(frozen=True)
class ThreadRecord:
    thread_id: str
    gist: ThreadGist
    seen: LastSeen
    state: State = State.CLOSED
    table: ConversationTable = field(default_factory=ConversationTable)
    draft: WaitingDraft | None = None
    replies: tuple[Reply, ...] = ()  # the last few that we worded, the newest last
    follow_up: Reply | None = None  # to an offer that has had no answer
    remarks: Remarks = field(default_factory=Remarks)
    tallies: tuple[DraftTally, ...] = ()
    shown: LastShown = field(default_factory=LastShown)

    @property
    def stale(self) -> StaleReason | None:
        return self.draft.stale if self.draft else None

    @property
    def is_in_view(self) -> bool:
        return bool(self.draft) or not self.seen.is_away

    @property
    def wording(self) -> Reply | None:
        """The reply that the owner may still send."""
        if self.state is State.WAITING and self.draft:
            return self.draft.reply
        return self.replies[-1] if self.state in (State.FAILED, State.MARKDOWN_ONLY) and self.is_in_view else None
