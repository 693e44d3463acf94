"""The two values that the steps of a run take and return, and how they begin."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from automation.app.busy_time import BusyReader
from automation.app.run.survey import RunOptions, Survey
from automation.app.voice import VoiceBook
from automation.app.wiring import open_model, owner_policy
from automation.domain.calendar import BusyTime
from automation.domain.conversation import Reply
from automation.domain.decision import MeetingAsk
from automation.domain.errors import UsageError
from automation.domain.mail import Owner, Person
from automation.domain.mailbox import Draft, Failure, Inbox, Mailbox
from automation.domain.memory import ThreadRecord
from automation.domain.policy import Policy
from automation.domain.run_result import DAYS_OF_MAIL
from automation.domain.spans import Span
from automation.planning.memory.holds import with_holds
from automation.planning.memory.reconcile import is_pending
from automation.planning.memory.thread_state import Filed, ThreadEvent, next_state
from automation.planning.rules import Situation
from automation.sources.model import ModelClient
from automation.store.settings import Settings
from automation.store.threads import ThreadMemory
from automation.store.wording import load_templates
from automation.writing.reply import ReplyWriter
from automation.writing.templates import Templates


@dataclass(frozen=True)
class Run:
    """What stays the same once the mailbox has been surveyed."""

    options: RunOptions
    mailbox: Mailbox
    inbox: Inbox
    gap: Span | None  # the time since the last run that lies before the surveyed days
    policy: Policy
    now: datetime
    memory: ThreadMemory
    busy_reader: BusyReader
    voice_book: VoiceBook
    templates: Templates
    model: ModelClient | None

    @property
    def settings(self) -> Settings:
        return self.options.setup.settings

    @property
    def owner(self) -> Owner:
        return self.inbox.owner

    @property
    def writer(self) -> ReplyWriter:
        """In the owner's voice, as far as it has been learned by now."""
        voice = self.voice_book.voice(self.settings, self.policy.zone)
        return ReplyWriter(self.templates, self.policy, voice, self.now, self.settings.name)

    def may_draft(self, reply: Reply) -> bool:
        can_write = not self.options.dry_run and self.mailbox.write_mode is not None
        return can_write and not (reply.by_model and self.model and not self.model.settings.drafts)


@dataclass(frozen=True)
class Progress:
    """What the steps have found and decided so far."""

    records: Mapping[str, ThreadRecord]
    redo: frozenset[str] = frozenset()
    opened: frozenset[str] = frozenset()
    asks: tuple[MeetingAsk, ...] = ()  # the open requests of the opened threads, until they are decided
    unanswered: tuple[MeetingAsk, ...] = ()  # those whose offer is to be followed up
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

    def situation(self, run: Run) -> Situation:
        """The calendar, with every thread's holds."""
        busy = with_holds(self.busy, self.records.values(), run.owner, run.policy, run.now)
        return Situation(run.policy, busy, run.now)


def begin(options: RunOptions, survey: Survey, ledger: sqlite3.Connection) -> Run:
    """Waits for the survey, and for the calendar to name its zone."""
    setup, inbox, last_run = options.setup, survey.inbox.result(), survey.last_run
    owner = replace(inbox.owner, other_addresses=options.all_addresses)
    policy = owner_policy(setup, survey.calendar.profile())
    now, since = policy.local(survey.now), survey.now - timedelta(DAYS_OF_MAIL)
    addresses = [*(identity.person.address for identity in owner.identities), *options.addresses]
    return Run(
        options,
        survey.mailbox,
        replace(inbox, owner=owner),
        Span(last_run, since) if last_run and last_run < since else None,
        policy,
        now,
        ThreadMemory(ledger, f"{options.source}:{owner.person.address}"),
        BusyReader(survey.calendar, setup.home, setup.settings, ledger, policy, now, addresses, [owner.person.name]),
        VoiceBook(setup.home),
        load_templates(setup.home),
        open_model(setup),
    )


def recall_threads(run: Run) -> Progress:
    records, inbox = run.memory.records(), run.inbox
    by_message_id = {record.gist.message_id: thread_id for thread_id, record in records.items()}
    redo = frozenset(by_message_id.get(name, name) for name in run.options.redo)
    if unknown := sorted(redo - inbox.in_inbox - set(records)):
        raise UsageError(f"No recent thread has the id {unknown[0]!r}.", "The report names it for --redo.")
    # The survey reaches back to every pending request, but cannot tell where any older thread is filed.
    found = (key for key, record in records.items() if key in inbox.in_inbox or is_pending(record, run.now))
    progress = Progress(records, redo, failures=inbox.failures)
    return progress.after(((key, Filed(key in inbox.in_inbox or key in redo)) for key in found), run.now)
