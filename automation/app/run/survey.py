"""The first step: asking the mailbox what it holds, and what has become of the threads that we follow."""

import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime, timedelta

from automation.background import in_background
from automation.domain.calendar import Calendar
from automation.domain.mailbox import Inbox, Mailbox
from automation.domain.policy import Policy
from automation.domain.run_result import DAYS_OF_MAIL
from automation.planning.memory.reconcile import to_follow
from automation.store.history import last_good_run
from automation.store.home import Home
from automation.store.settings import Settings
from automation.store.threads import forget_old_threads, records_of_all_accounts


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
class Survey:
    mailbox: Mailbox
    calendar: Calendar
    now: datetime
    last_run: datetime | None
    inbox: Future[Inbox]


def start_survey(job: RunJob, ledger: sqlite3.Connection) -> Survey:
    job.step("Listing the inbox")
    mailbox, calendar = job.connect()
    now, last_run = job.clock(calendar), run.at if (run := last_good_run(job.home)) else None
    forget_old_threads(ledger, now)
    follow = to_follow(records_of_all_accounts(ledger, job.source), last_run, now)
    return Survey(
        mailbox, calendar, now, last_run, in_background(mailbox.survey, now - timedelta(DAYS_OF_MAIL), follow)
    )
