"""The two values that the steps of a run take and return, and how they begin."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from automation.app.busy_time import BusyReader
from automation.app.run.survey import RunJob, Survey
from automation.app.voice import VoiceBook
from automation.domain.calendar import BusyTime
from automation.domain.conversation import Reply
from automation.domain.decision import Ask
from automation.domain.errors import UsageError
from automation.domain.mail import Person
from automation.domain.mailbox import Draft, Failure, Inbox, Mailbox
from automation.domain.memory import ThreadRecord
from automation.domain.policy import Policy
from automation.domain.run_result import DAYS_OF_MAIL
from automation.domain.spans import Span
from automation.planning.memory.holds import with_holds
from automation.planning.memory.reconcile import is_pending
from automation.planning.memory.thread_state import Filed, ThreadEvent, next_state
from automation.planning.rules import Situation
from automation.store.threads import ThreadMemory
from automation.store.wording import load_templates
from automation.writing.reply import ReplyWriter
from automation.writing.templates import Templates

if TYPE_CHECKING:
    from automation.app.readers import Readers

NEW_MAIL_IS_LIKELY_AFTER = timedelta(hours=1)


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
    voice_book: VoiceBook
    templates: Templates

    @cached_property
    def readers(self) -> "Readers":
        from automation.app.readers import Readers  # the reader is slow to import, and most reruns open nothing

        return Readers(self.job.home, self.job.settings)

    @property
    def writer(self) -> ReplyWriter:
        """In the owner's voice, as far as it has been learned by now."""
        voice = self.voice_book.voice(self.job.settings, self.policy.zone)
        return ReplyWriter(self.templates, self.policy, voice, self.now, self.job.settings.name)

    def may_draft(self, reply: Reply) -> bool:
        can_write = not self.job.dry_run and self.mailbox.write_mode is not None
        return can_write and not (reply.by_model and (model := self.job.settings.model) and not model.drafts)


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
        busy = with_holds(self.busy, self.records.values(), desk.inbox.owner, desk.policy, desk.now)
        return Situation(desk.policy, busy, desk.now)


def set_up(job: RunJob, survey: Survey, ledger: sqlite3.Connection) -> Desk:
    home, settings, calendar, last_run = job.home, job.settings, survey.calendar, survey.last_run
    voice_book, templates = VoiceBook(home), load_templates(home)
    if not survey.inbox.done() and (last_run is None or survey.now - last_run > NEW_MAIL_IS_LIKELY_AFTER):
        import_module("automation.app.readers")  # while the survey is on its way
    inbox, since = survey.inbox.result(), survey.now - timedelta(DAYS_OF_MAIL)
    inbox = replace(inbox, owner=replace(inbox.owner, other_addresses=(*job.addresses, *settings.addresses)))
    policy = job.policy(calendar)
    now = policy.local(survey.now)
    addresses = [*(identity.person.address for identity in inbox.owner.identities), *job.addresses]
    return Desk(
        job,
        survey.mailbox,
        inbox,
        Span(last_run, since) if last_run and last_run < since else None,
        policy,
        now,
        ThreadMemory(ledger, f"{job.source}:{inbox.owner.person.address}"),
        BusyReader(calendar, home, settings, ledger, policy, now, addresses, [inbox.owner.person.name]),
        voice_book,
        templates,
    )


def recall(desk: Desk) -> Progress:
    records, inbox = desk.memory.records(), desk.inbox
    by_message_id = {record.gist.message_id: thread_id for thread_id, record in records.items()}
    redo = frozenset(by_message_id.get(name, name) for name in desk.job.redo)
    if unknown := sorted(redo - inbox.in_inbox - set(records)):
        raise UsageError(f"No recent thread has the id {unknown[0]!r}.", "The report names it for --redo.")
    # The survey reaches back to every pending request, but cannot tell where any older thread is filed.
    found = (key for key, record in records.items() if key in inbox.in_inbox or is_pending(record, desk.now))
    progress = Progress(records, redo, failures=inbox.failures)
    return progress.after(((key, Filed(key in inbox.in_inbox or key in redo)) for key in found), desk.now)
