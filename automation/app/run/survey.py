"""The first step: asking the mailbox what it holds, and what has become of the threads that we follow."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from automation.app.setup import Setup
from automation.app.wiring import google_account, open_calendar, owner_policy
from automation.background import in_background
from automation.domain.calendar import Calendar
from automation.domain.mailbox import Inbox, Mailbox
from automation.domain.run_result import DAYS_OF_MAIL
from automation.planning.memory.reconcile import to_follow
from automation.sources.files.mail import FileMailbox
from automation.store.history import last_good_run
from automation.store.threads import forget_old_threads, records_of_all_accounts


@dataclass(frozen=True)
class RunOptions:
    setup: Setup
    mail: Path | None = None  # in place of Gmail
    calendar: Path | None = None  # in place of Google Calendar
    addresses: tuple[str, ...] = ()  # the owner's, beside those in the settings
    dry_run: bool = False
    redo: tuple[str, ...] = ()
    show_step: Callable[[str], None] = lambda _step: None

    @property
    def source(self) -> str:
        """The ledger keeps the accounts of each source apart."""
        return "files" if self.mail else "gmail"

    @property
    def calendar_name(self) -> str:
        return self.calendar.name if self.calendar else "primary"

    @property
    def all_addresses(self) -> tuple[str, ...]:
        return (*self.addresses, *self.setup.settings.addresses)


@dataclass(frozen=True)
class Survey:
    mailbox: Mailbox
    calendar: Calendar
    now: datetime
    last_run: datetime | None
    inbox: Future[Inbox]


def start_survey(options: RunOptions, ledger: sqlite3.Connection) -> Survey:
    options.show_step("Listing the inbox")
    setup, (mailbox, calendar) = options.setup, _connect(options)
    now = setup.now(owner_policy(setup, calendar.profile()).zone if setup.now_needs_zone else UTC)
    last_run = run.at if (run := last_good_run(setup.home)) else None
    forget_old_threads(ledger, now)
    follow = to_follow(records_of_all_accounts(ledger, options.source), last_run, now)
    inbox = in_background(mailbox.survey, now - timedelta(DAYS_OF_MAIL), follow)
    return Survey(mailbox, calendar, now, last_run, inbox)


def _connect(options: RunOptions) -> tuple[Mailbox, Calendar]:
    setup = options.setup
    if options.mail:
        mailbox = FileMailbox(options.mail, setup.home.drafts, options.all_addresses)
        return mailbox, open_calendar(setup, options.calendar)
    account = google_account(setup)
    return account.mailbox, open_calendar(setup, options.calendar) if options.calendar else account.calendar
