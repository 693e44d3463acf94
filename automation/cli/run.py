"""meeting-drafts run"""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parseaddr
from pathlib import Path
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

import click

from automation.app.notifier import notify
from automation.app.run import run
from automation.app.run.survey import RunJob
from automation.app.wiring import google_account, open_calendar, owner_policy
from automation.cli.next_step import say_next_step
from automation.cli.options import Options, common_options
from automation.cli.output import exit_code, print_json, print_markdown, progress, say
from automation.domain.calendar import Calendar
from automation.domain.errors import RETRY_VARIABLE, TRY_AGAIN, BlockedError, UsageError
from automation.domain.mailbox import Mailbox
from automation.domain.policy import Policy
from automation.sources.files.mail import FileMailbox
from automation.store.jobs import load_jobs
from automation.writing.plain import one_line
from automation.writing.run_json import run_json

if TYPE_CHECKING:
    from automation.app.run.publish import Published


@dataclass(frozen=True)
class RunOptions:
    mail: Path | None = None
    calendar: Path | None = None
    me: tuple[str, ...] = ()
    dry_run: bool = False
    redo: tuple[str, ...] = ()


@click.command("run")
@click.option("--dry-run", is_flag=True, help="Write no draft and remember nothing.")
@click.option(
    "--redo",
    multiple=True,
    metavar="THREAD",
    help="Draft now for a deferred thread, or one you discarded.",
)
@click.option("--mail", type=Path, help="Use .eml files, a Maildir or an mbox in place of Gmail.")
@click.option("--calendar", type=Path, metavar="FILE", help="Use an .ics file in place of Google Calendar.")
@click.option("--me", multiple=True, metavar="ADDRESS", help="Your address in the mail files.")
@common_options
def command(
    options: Options,
    dry_run: bool,
    redo: tuple[str, ...],
    mail: Path | None,
    calendar: Path | None,
    me: tuple[str, ...],
) -> None:
    """Draft replies to meeting requests and write the report."""
    if mail and not calendar:
        raise UsageError("--mail needs a calendar to check against.", "Add --calendar FILE.ics.")
    addresses = tuple(parseaddr(address)[1].lower() for address in me)
    if not all("@" in address for address in addresses):
        raise UsageError("--me takes a mail address.", "Pass one such as alex@example.com.")
    run_and_print(options, RunOptions(mail, calendar, addresses, dry_run, redo))
    if not mail and sys.stderr.isatty():
        say_next_step(options)


def run_and_print(options: Options, asked: RunOptions) -> None:
    with options.home.locked(), progress(quiet=options.quiet) as step:
        job = _job(options, asked, step)
        try:
            published, code = run(job), BlockedError.exit_code
        except BlockedError as error:
            from automation.app.run.publish import publish_blocked  # see `run`

            zone = _any_zone(options)
            published, code = publish_blocked(job, error, Policy(zone), options.now(zone)), exit_code(error)
    _print(options, published, code)


def _job(options: Options, asked: RunOptions, step: Callable[[str], None]) -> RunJob:
    def connect() -> tuple[Mailbox, Calendar]:
        if asked.mail:
            addresses = [*asked.me, *options.settings.addresses]
            return FileMailbox(asked.mail, options.home.drafts, addresses), open_calendar(options, asked.calendar)
        mailbox, calendar = google_account(options)
        return mailbox, open_calendar(options, asked.calendar) if asked.calendar else calendar

    def policy(calendar: Calendar) -> Policy:
        return owner_policy(options, calendar.profile())

    def clock(calendar: Calendar) -> datetime:
        """Only a --now without an offset has to wait for the calendar's zone."""
        return options.now(policy(calendar).zone if options.now_option and not options.now_option.tzinfo else UTC)

    source, name = "files" if asked.mail else "gmail", asked.calendar.name if asked.calendar else "primary"
    home, settings = options.home, options.settings
    return RunJob(home, settings, connect, policy, clock, source, name, asked.me, asked.dry_run, asked.redo, step)


def _any_zone(options: Options) -> ZoneInfo:
    """For the time at the head of a blocked report. Under cron, the machine's zone is often not the owner's."""
    try:
        return options.zone or load_jobs(options.home).timezone or options.zone_or_machines()
    except UsageError:
        return ZoneInfo("UTC")


def _print(options: Options, published: "Published", blocked_code: int) -> None:
    result = published.report.result
    if options.as_json:
        print_json(run_json(result, str(published.path), published.report.policy))
    elif published.report.needs_owner or not options.quiet:
        print_markdown(published.markdown)
    is_old_news = blocked_code == TRY_AGAIN and os.environ.get(RETRY_VARIABLE)
    command = () if is_old_news else options.settings.after_run
    for problem in filter(None, [result.blocker, notify(command, published.path) if command else ""]):
        say(f"meeting-drafts: {one_line(problem)}")
    if result.blocker:
        sys.exit(blocked_code)
