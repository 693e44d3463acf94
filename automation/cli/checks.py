"""Checks, as `doctor` and `login` print them."""

import sys
from collections.abc import Iterable
from typing import NoReturn

import click

from automation.app.doctor.check import Check
from automation.cli.next_step import say_next_step
from automation.cli.options import Options
from automation.cli.output import print_json, progress, say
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
    width = max(10, *(len(check.name) for check in checks)) + 1
    for check in checks:
        if check.state != "ok" or not options.quiet:
            state = click.style(f"{check.state:<8}", fg=_COLOURS[check.state])
            say(f"{state} {check.name:<{width}}{one_line(check.detail)}", err=False, indent=9 + width)
            if check.remedy:
                say(" " * (9 + width) + one_line(check.remedy), err=False, indent=9 + width)
    if not exit_code:
        click.echo(err=True, nl=not options.quiet)
        say_next_step(options)
    sys.exit(exit_code)
