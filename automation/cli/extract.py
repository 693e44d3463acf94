"""`extract`: find the events in notes and transcripts."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from pathlib import Path

import click

from automation.app.extract import events_today, queue_events, waiting_events, with_clashes
from automation.app.review import open_review
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.cli.own_time import busy_reader, calendar_option
from automation.disk import decode
from automation.domain.errors import BlockedError, UsageError
from automation.domain.notes import Note
from automation.domain.review import Item, Status
from automation.reading.notes.events import events_in
from automation.sources.notes import LARGEST_BYTES, parse_note, read_note, recent_files, refuse_if_too_large
from automation.writing.digest import digest
from automation.writing.plain import one_line

STANDARD_INPUT = Path("-")


@click.command("extract")
@click.argument("paths", metavar="[PATH...]", nargs=-1, type=Path)
@click.option(
    "--hours",
    type=click.FloatRange(0, 1_000_000),
    default=24,
    metavar="N",
    help="Of a folder, read the files of the last N hours (24).",
)
@click.option("--today", is_flag=True, help="Print the digest of today's events.")
@calendar_option
@common_options
def command(options: Options, paths: tuple[Path, ...], hours: float, today: bool, calendar: Path | None) -> None:
    """Find the events in text, markdown, .vtt, .srt and Whisper JSON files, folders of them, or standard input.

    Each waits in `review`. Your calendar is never changed.
    """
    paths = paths or (() if today else (STANDARD_INPUT,))
    if calendar == STANDARD_INPUT and STANDARD_INPUT in paths:
        raise UsageError("The notes and the calendar cannot both come from standard input.", "Name a file for one.")
    now, heard = _events_with_clashes(options, paths, timedelta(hours=hours), calendar)
    with open_review(options.home, options.settings, now) as review:
        events = queue_events(review, heard, rescan=any(path.is_dir() for path in paths))
        events, waiting = (events_today(review), waiting_events(review)) if today else (events, [])
    if options.as_json:
        print_json({"events": [review.as_json(item) for item in events]})
    elif today and (events or waiting or not options.quiet):
        print_markdown(digest(review.cards, events, waiting))
    elif shown := [item for item in events if item.status is Status.PENDING or not options.quiet]:
        print_markdown("\n\n".join(map(review.card, shown)))


def _events_with_clashes(
    options: Options, paths: tuple[Path, ...], age: timedelta, calendar: Path | None
) -> tuple[datetime, list[Item]]:
    """Also the present, on the calendar's clock where one is at hand."""
    reader = None
    with ExitStack() as stack:
        if paths and (calendar or options.home.token.exists()):
            with _unless_google_fails(calendar):
                reader = stack.enter_context(busy_reader(options, calendar, None))
        now = reader.now if reader else options.now(options.zone_or_machines())
        events = _heard(options, _notes(paths, now - age), now)
        with _unless_google_fails(calendar):
            events = with_clashes(events, reader) if reader else events
    return now, events


@contextmanager
def _unless_google_fails(calendar: Path | None) -> Iterator[None]:
    """A file that the owner named must work. Google's being out of reach is no reason to lose a note."""
    try:
        yield
    except BlockedError as error:
        if calendar:
            raise
        _warn(f"Clashes were not checked. {error}")


def _notes(paths: tuple[Path, ...], since: datetime) -> Iterator[Note]:
    for path in paths:
        if path == STANDARD_INPUT:
            yield _piped_note()
        elif path.is_dir():
            yield from _readable(recent_files(path, since))
        else:
            yield read_note(path)


def _piped_note() -> Note:
    if sys.stdin.isatty():
        _warn("Type your note, then press Ctrl-D.")
    data, name = sys.stdin.buffer.read(LARGEST_BYTES + 1), "standard input"
    refuse_if_too_large(name, len(data))
    return parse_note(name, decode(data, name))


def _readable(files: list[Path]) -> Iterator[Note]:
    """One stray file does not stop a folder."""
    for file in files:
        try:
            yield read_note(file)
        except UsageError as error:
            _warn(f"Skipped: {error}")


def _heard(options: Options, notes: Iterator[Note], now: datetime) -> list[Item]:
    length = timedelta(minutes=options.settings.meetings.default_minutes)
    if not options.settings.model:
        return [item for note in notes for item in events_in(note, now, length)]
    from automation.app.second_reader import SecondReader  # brings in the mail reader, which is slow to import

    model = SecondReader(options.home, options.settings.model)
    events = [item for note in notes for item in events_in(note, now, length, model.reconsider_plan)]
    for line in model.notes:
        _warn(line)
    return events


def _warn(line: str) -> None:
    click.echo(one_line(line), err=True)
