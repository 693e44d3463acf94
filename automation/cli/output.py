"""Results on standard output, progress on standard error."""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

import click

from automation.domain.errors import JOB_VARIABLE, TRY_AGAIN, PassingError, ProductError


def exit_code(error: ProductError) -> int:
    return TRY_AGAIN if isinstance(error, PassingError) and os.environ.get(JOB_VARIABLE) else error.exit_code


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def say(text: str, *, err: bool = True) -> None:
    click.echo(wrapped(text, sys.stderr if err else sys.stdout), err=err)


def wrapped(text: str, stream: TextIO, margin: str = "") -> str:
    """For a terminal, broken between words, with `margin` before later lines. For a pipe, one line."""
    if not stream.isatty():
        return text
    width = shutil.get_terminal_size().columns - 1
    return textwrap.fill(text, width, subsequent_indent=margin, break_long_words=False, break_on_hyphens=False)


def print_markdown(markdown: str) -> None:
    """Rendered for a terminal, raw for a pipe."""
    if not sys.stdout.isatty():
        click.echo(markdown)
        return
    from automation.cli.terminal import render  # slow to import, and cron never needs it

    render(markdown)


@contextmanager
def progress(*, quiet: bool = False) -> Iterator[Callable[[str], None]]:
    """A function that shows the current step, on a terminal only."""
    if quiet or not sys.stderr.isatty():
        yield lambda _step: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("") as status:
        yield lambda step: status.update(Text(step))
