"""meeting-drafts run"""

import os
import sys
from email.utils import parseaddr
from pathlib import Path

import click

from automation.app.notifier import notify
from automation.app.run import draft_replies
from automation.app.run.survey import RunOptions
from automation.cli.next_step import say_next_step
from automation.cli.options import Options, common_options
from automation.cli.output import exit_code, print_json, print_markdown, progress, say
from automation.domain.errors import RETRY_VARIABLE, TRY_AGAIN, UsageError
from automation.domain.run_result import SavedReport
from automation.writing.plain import one_line
from automation.writing.run_json import run_json


@click.command("run")
@click.option("--dry-run", is_flag=True, help="Write no draft and remember nothing.")
@click.option("--redo", multiple=True, metavar="THREAD", help="Draft now for a deferred thread, or one you discarded.")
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
    with progress(quiet=options.quiet) as show_step:
        report = draft_replies(RunOptions(options, mail, calendar, addresses, dry_run, redo, show_step))
    deliver(options, report)
    if not mail and sys.stderr.isatty():
        say_next_step(options)


def deliver(options: Options, report: SavedReport) -> None:
    """Print the report and pass it to `after_run`. A blocked run then ends as any other error does."""
    result, after_run = report.result, options.settings.after_run
    if options.as_json:
        print_json(run_json(result, str(report.path)))
    elif result.needs_owner or not options.quiet:
        print_markdown(report.markdown)
    is_old_news = result.blocker and exit_code(result.blocker) == TRY_AGAIN and os.environ.get(RETRY_VARIABLE)
    if after_run and not is_old_news and (problem := notify(after_run, report.path)):
        say(f"meeting-drafts: {one_line(problem)}")
    if result.blocker:
        raise result.blocker
