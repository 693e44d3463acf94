"""`extract`: find the events in notes and transcripts."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import click

from automation.app.extract import events_today, queue_events, waiting_events
from automation.app.review import open_review
from automation.cli.clashes import clash_check, warn
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.cli.own_time import calendar_option
from automation.disk import decode
from automation.domain.errors import UsageError
from automation.domain.notes import Note
from automation.domain.review import Status
from automation.reading.notes.events import Hearing, hear
from automation.sources.notes import LARGEST_BYTES, parse_note, read_note, recent_files, refuse_if_too_large
from automation.writing.digest import digest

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
    with clash_check(options, calendar, wanted=bool(paths)) as check:
        now = check.now
        heard = _heard(options, _notes(paths, now - timedelta(hours=hours)), now)
        checked = iter(check([item for hearing in heard for item in hearing.events]))
        heard = [replace(hearing, events=[next(checked) for _ in hearing.events]) for hearing in heard]
    with open_review(options.home, options.settings, now) as review:
        events, called_off = queue_events(review, heard, rescan=any(path.is_dir() for path in paths))
        events, waiting = (events_today(review), waiting_events(review)) if today else (events, [])
    for item in called_off:
        warn(review.cards.called_off(item))
    if options.as_json:
        print_json({"events": [review.as_json(item) for item in events]})
    elif today and (events or waiting or not options.quiet):
        print_markdown(digest(review.cards, events, waiting))
    elif shown := [item for item in events if item.status is Status.PENDING or not options.quiet]:
        print_markdown("\n\n".join(map(review.card, shown)))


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
        warn("Type your note, then press Ctrl-D.")
    data, name = sys.stdin.buffer.read(LARGEST_BYTES + 1), "standard input"
    refuse_if_too_large(name, len(data))
    return parse_note(name, decode(data, name))


def _readable(files: list[Path]) -> Iterator[Note]:
    """One stray file does not stop a folder."""
    for file in files:
        try:
            yield read_note(file)
        except UsageError as error:
            warn(f"Skipped: {error}")


def _heard(options: Options, notes: Iterator[Note], now: datetime) -> list[Hearing]:
    length = timedelta(minutes=options.settings.meetings.default_minutes)
    if not options.settings.model:
        return [hear(note, now, length) for note in notes]
    from automation.app.second_reader import SecondReader  # brings in the mail reader, which is slow to import

    model = SecondReader(options.home, options.settings.model)
    heard = [hear(note, now, length, model.reconsider_plan) for note in notes]
    for line in model.notes:
        warn(line)
    return heard
