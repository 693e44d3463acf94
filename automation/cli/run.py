"""meeting-drafts run"""

import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, timedelta
from email.utils import parseaddr
from pathlib import Path
from zoneinfo import ZoneInfo

import click

from automation.app.busy_time import BusyReader
from automation.app.job import Job
from automation.app.publish import Published, notify, publish
from automation.background import in_background
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown, progress
from automation.cli.wiring import open_calendar, owner_policy
from automation.domain.calendar import Calendar
from automation.domain.errors import BlockedError, ProductError, UsageError
from automation.domain.mail import Mailbox
from automation.domain.policy import Policy
from automation.domain.run_result import DAYS_OF_MAIL, RunResult
from automation.store.ledger import open_ledger
from automation.store.owner_policy import voice_from
from automation.store.threads import ThreadMemory, forget_old_threads
from automation.store.wording import load_templates
from automation.writing.plain import one_line
from automation.writing.reply import ReplyWriter
from automation.writing.run_json import run_json


@dataclass(frozen=True)
class RunOptions:
    mail: Path | None = None
    calendar: Path | None = None
    me: tuple[str, ...] = ()
    dry_run: bool = False
    redo: tuple[str, ...] = ()


@click.command("run")
@click.option("--dry-run", is_flag=True, help="Write no draft and remember nothing.")
@click.option("--redo", multiple=True, metavar="THREAD", help="Draft again for a thread whose draft you discarded.")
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


def run_and_print(options: Options, asked: RunOptions) -> None:
    with options.home.locked(), progress(quiet=options.quiet) as step:
        try:
            published = _run(options, asked, step)
        except BlockedError as error:
            published = _publish(options, asked, RunResult(blocker=str(error)), Policy(_any_zone(options)))
    _print(options, published)


def _run(options: Options, asked: RunOptions, step: Callable[[str], None]) -> Published:
    settings, home = options.settings, options.home
    step("Listing the inbox")
    mailbox, calendar = _sources(options, asked)
    # Listing before asking for the calendar's zone lets the two overlap. Only a --now without an offset needs it first.
    needs_zone = options.now_option is not None and options.now_option.tzinfo is None
    now = options.now(owner_policy(options, calendar.profile()).zone if needs_zone else UTC)
    surveying = in_background(mailbox.survey, now - timedelta(days=DAYS_OF_MAIL))
    from automation.app.run import run  # slow to import, so that happens while the listing is on its way

    inbox = surveying.result()
    inbox = replace(inbox, owner=replace(inbox.owner, other_addresses=(*asked.me, *settings.addresses)))
    policy = owner_policy(options, calendar.profile())
    now = policy.local(now)
    with open_ledger(home.ledger, remember=not asked.dry_run) as ledger:
        forget_old_threads(ledger, now)
        addresses = [*(identity.person.address for identity in inbox.owner.identities), *asked.me]
        memory = ThreadMemory(ledger, f"{'files' if asked.mail else 'gmail'}:{inbox.owner.person.address}")
        writer = ReplyWriter(load_templates(home), policy, voice_from(settings), now, settings.name)
        busy_reader = BusyReader(calendar, home, settings, ledger, policy, now, addresses, [inbox.owner.person.name])
        reader = None
        if settings.model:
            from automation.app.second_reader import second_reader

            reader = second_reader(home, settings)
        result = run(
            Job(mailbox, busy_reader, memory, writer, settings, reader, asked.dry_run, asked.redo, step), inbox
        )
        published = _publish(options, asked, result, policy)
        with suppress(sqlite3.OperationalError):  # at worst, the next report shows these in full again
            memory.save(published.entries_shown())
    return published


def _sources(options: Options, asked: RunOptions) -> tuple[Mailbox, Calendar]:
    if asked.mail:
        from automation.sources.files.mail import FileMailbox

        addresses = [*asked.me, *options.settings.addresses]
        return FileMailbox(asked.mail, options.home.drafts, addresses), open_calendar(options, asked.calendar)
    from automation.sources.google.account import connect

    mailbox, calendar = connect(options.home)
    return mailbox, open_calendar(options, asked.calendar) if asked.calendar else calendar


def _publish(options: Options, asked: RunOptions, result: RunResult, policy: Policy) -> Published:
    voice, now = voice_from(options.settings), options.now(policy.zone)
    name = asked.calendar.name if asked.calendar else "primary"
    try:
        return publish(
            result, options.home, load_templates(options.home), policy, voice, now, name, dry_run=asked.dry_run
        )
    except BlockedError as error:  # drafts may exist by now, which a blocked report would deny
        raise ProductError(error.problem, error.remedy) from error


def _any_zone(options: Options) -> ZoneInfo:
    """For the time at the head of a blocked report. Under cron, the machine's zone is often not the owner's."""
    from automation.store.jobs import load_jobs

    try:
        return options.zone or load_jobs(options.home).timezone or options.zone_or_machines()
    except UsageError:
        return ZoneInfo("UTC")


def _print(options: Options, published: Published) -> None:
    result = published.report.result
    if options.as_json:
        print_json(run_json(result, str(published.path), published.report.policy))
    elif published.report.needs_owner or not options.quiet:
        print_markdown(published.markdown)
    command = options.settings.after_run
    for problem in filter(None, [result.blocker, notify(command, published.path) if command else ""]):
        click.echo(f"meeting-drafts: {one_line(problem)}", err=True)
    if result.blocker:
        sys.exit(BlockedError.exit_code)
