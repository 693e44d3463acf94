"""The values that the steps of a run take and return."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from automation.app.busy_time import BusyReader
from automation.app.readers import Readers
from automation.app.voice import VoiceBook
from automation.domain.calendar import BusyTime, Calendar
from automation.domain.conversation import Reply
from automation.domain.decision import Ask
from automation.domain.mail import Draft, Failure, Inbox, Mailbox, Person
from automation.domain.memory import ThreadRecord
from automation.domain.policy import Policy
from automation.domain.spans import Span
from automation.planning.holds import holds
from automation.planning.rules import Situation
from automation.planning.thread_state import ThreadEvent, next_state
from automation.store.home import Home
from automation.store.settings import Settings
from automation.store.threads import ThreadMemory
from automation.writing.reply import ReplyWriter
from automation.writing.templates import Templates


@dataclass(frozen=True)
class RunJob:
    """What the command line asks for."""

    home: Home
    settings: Settings
    connect: Callable[[], tuple[Mailbox, Calendar]]
    policy: Callable[[Calendar], Policy]  # may wait for the calendar to name its zone
    clock: Callable[[Calendar], datetime]
    source: str  # "gmail" or "files"; the ledger keeps their accounts apart
    calendar_name: str
    addresses: Sequence[str] = ()
    dry_run: bool = False
    redo: Sequence[str] = ()
    step: Callable[[str], None] = lambda _step: None


@dataclass(frozen=True)
class Desk:
    """What stays the same once the mailbox has been surveyed."""

    job: RunJob
    mailbox: Mailbox
    inbox: Inbox
    gap: Span | None  # the time since the last run that lies before the surveyed days
    policy: Policy
    now: datetime
    memory: ThreadMemory
    busy_reader: BusyReader
    readers: Readers
    voice_book: VoiceBook
    templates: Templates

    @property
    def writer(self) -> ReplyWriter:
        """In the owner's voice, as far as it has been learned by now."""
        voice = self.voice_book.voice(self.job.settings, self.policy.zone)
        return ReplyWriter(self.templates, self.policy, voice, self.now, self.job.settings.name)

    def may_draft(self, reply: Reply) -> bool:
        can_write = not self.job.dry_run and self.mailbox.write_mode is not None
        return can_write and (self.readers.model_may_draft or not reply.by_model)


@dataclass(frozen=True)
class Progress:
    """What the steps have found and decided so far."""

    records: Mapping[str, ThreadRecord]
    redo: frozenset[str] = frozenset()
    opened: frozenset[str] = frozenset()
    asks: tuple[Ask, ...] = ()  # the open requests of the opened threads, until they are decided
    unanswered: tuple[Ask, ...] = ()  # those whose offer is to be followed up
    busy: BusyTime = field(default_factory=BusyTime)
    days_read: tuple[Span, ...] = ()
    people_checked: tuple[Person, ...] = ()
    worded: int = 0  # replies
    drafts: tuple[Draft, ...] = ()
    failures: tuple[Failure, ...] = ()
    setup_gaps: tuple[str, ...] = ()

    def after(self, events: Iterable[tuple[str, ThreadEvent]], now: datetime) -> "Progress":
        moved = {thread_id: next_state(self.records[thread_id], event, now) for thread_id, event in events}
        return replace(self, records={**self.records, **moved})

    def situation(self, desk: Desk) -> Situation:
        """The calendar, with every thread's holds."""
        return Situation(desk.policy, self.busy.plus(holds(self.records.values(), desk.policy, desk.now)), desk.now)
