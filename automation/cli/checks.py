"""Checks, as `doctor` and `login` print them."""

import sys
from collections.abc import Iterable
from typing import NoReturn

import click

from automation.app.doctor_google import Check
from automation.cli.options import Options
from automation.cli.output import print_json, progress
from automation.writing.plain import one_line

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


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
    for check in checks:
        if check.state != "ok" or not options.quiet:
            state = click.style(f"{check.state:<8}", fg=_COLOURS[check.state])
            click.echo(f"{state} {check.name:<11}{one_line(check.detail)}")
        if check.remedy:
            click.echo(f"{'':<20}{one_line(check.remedy)}")
    sys.exit(exit_code)
