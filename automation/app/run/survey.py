"""The first steps: what the mailbox holds, and what the ledger remembers of it."""

import sqlite3
from dataclasses import replace
from datetime import timedelta

from automation.app.busy_time import BusyReader
from automation.app.readers import Readers
from automation.app.run.job import Desk, Progress, RunJob
from automation.app.voice import VoiceBook
from automation.background import in_background
from automation.domain.errors import UsageError
from automation.domain.run_result import DAYS_OF_MAIL
from automation.domain.spans import Span
from automation.planning.reconcile import is_pending, to_follow
from automation.planning.thread_state import Filed
from automation.store.history import last_good_run
from automation.store.threads import ThreadMemory, forget_old_threads, records_of_all_accounts
from automation.store.wording import load_templates


def survey(job: RunJob, ledger: sqlite3.Connection) -> Desk:
    job.step("Listing the inbox")
    home, settings = job.home, job.settings
    mailbox, calendar = job.connect()
    now, last_run = job.clock(calendar), last_good_run(home)
    since = now - timedelta(days=DAYS_OF_MAIL)
    forget_old_threads(ledger, now)
    follow = to_follow(records_of_all_accounts(ledger, job.source), last_run.at if last_run else None, now)
    surveying = in_background(mailbox.survey, since, follow)
    readers, voice_book, templates = Readers(home, settings), VoiceBook(home), load_templates(home)
    inbox = surveying.result()
    inbox = replace(inbox, owner=replace(inbox.owner, other_addresses=(*job.addresses, *settings.addresses)))
    policy = job.policy(calendar)
    now = policy.local(now)
    addresses = [*(identity.person.address for identity in inbox.owner.identities), *job.addresses]
    return Desk(
        job,
        mailbox,
        inbox,
        Span(last_run.at, since) if last_run and last_run.at < since else None,
        policy,
        now,
        ThreadMemory(ledger, f"{job.source}:{inbox.owner.person.address}"),
        BusyReader(calendar, home, settings, ledger, policy, now, addresses, [inbox.owner.person.name]),
        readers,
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
