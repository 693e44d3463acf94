"""meeting-drafts doctor"""

import sys
from collections.abc import Iterable
from typing import NoReturn

import click

from automation.app.doctor import check_everything
from automation.app.doctor.check import Check
from automation.cli.next_step import say_next_step
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, progress, wrapped
from automation.writing.plain import one_line

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


@click.command("doctor")
@common_options
def command(options: Options) -> None:
    """Check the set-up and name each remedy. It changes nothing."""
    exit_with_checks(options, check_everything(options))


def exit_with_checks(options: Options, checking: Iterable[Check]) -> NoReturn:
    """Warnings leave the exit code at 0."""
    with progress(quiet=options.quiet) as show:
        show("Checking")
        checks = list(checking)
    exit_code = max(check.exit_code for check in checks)
    if options.as_json:
        rows = [{key: getattr(check, key) for key in ("name", "state", "detail", "remedy")} for check in checks]
        print_json({"ok": not exit_code, "checks": rows})
        sys.exit(exit_code)
    width = max(10, *(len(check.name) for check in checks)) + 1
    margin = " " * (9 + width)
    for check in checks:
        if check.state != "ok" or not options.quiet:
            line = wrapped(f"{check.state:<9}{check.name:<{width}}{one_line(check.detail)}", sys.stdout, margin)
            click.echo(click.style(check.state, fg=_COLOURS[check.state]) + line.removeprefix(check.state))
            if check.remedy:
                click.echo(wrapped(margin + one_line(check.remedy), sys.stdout, margin))
    if not options.quiet:
        click.echo(err=True)
    say_next_step(options, ("once that is cleared, check again", "doctor") if exit_code else None)
    sys.exit(exit_code)
