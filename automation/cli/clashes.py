"""What `extract` and `review edit` share: a look at the calendar, where one is at hand."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import click

from automation.app.busy_time import BusyReader
from automation.app.review.clashes import with_clashes
from automation.app.voice import VoiceBook
from automation.cli.options import Options
from automation.cli.own_time import busy_reader
from automation.domain.errors import BlockedError
from automation.domain.review import Item
from automation.writing.plain import one_line


@dataclass(frozen=True)
class ClashCheck:
    now: datetime  # on the calendar's clock, if there is one
    reader: BusyReader | None
    file: Path | None
    voices: VoiceBook

    def __call__(self, items: list[Item]) -> list[Item]:
        with _unless_google_fails(self.file):
            if reader := self.reader:
                return with_clashes(items, reader, self.voices.voice(reader.settings, reader.policy.zone))
        return items


@contextmanager
def clash_check(options: Options, calendar: Path | None, *, wanted: bool = True) -> Iterator[ClashCheck]:
    reader = None
    with ExitStack() as stack:
        if wanted and (calendar or options.home.token.exists()):
            with _unless_google_fails(calendar):
                reader = stack.enter_context(busy_reader(options, calendar, None))
        yield ClashCheck(
            reader.now if reader else options.now(options.zone_or_machines()), reader, calendar, VoiceBook(options.home)
        )


@contextmanager
def _unless_google_fails(calendar: Path | None) -> Iterator[None]:
    """A file that the owner named must work. Google's being out of reach is no reason to lose a note."""
    try:
        yield
    except BlockedError as error:
        if calendar:
            raise
        warn(f"Clashes were not checked. {error}")


def warn(line: str) -> None:
    click.echo(one_line(line), err=True)
