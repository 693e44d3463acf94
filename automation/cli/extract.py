"""`extract`: find the events in notes and transcripts."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import click

from automation.app.extract import hear
from automation.app.extract.queueing import events_today, queue_events, waiting_events
from automation.app.review import open_review
from automation.app.wiring import open_model
from automation.cli.clashes import clash_check
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown, say
from automation.cli.own_time import calendar_option
from automation.disk import decode
from automation.domain.errors import UsageError
from automation.domain.notes import Note
from automation.domain.review import ReviewStatus
from automation.sources.notes import LARGEST_BYTES, parse_notes, read_notes, recent_files, refuse_if_too_large
from automation.store.wording import load_prompt
from automation.writing.plain import one_line

STANDARD_INPUT = Path("-")
REPLAYED_WITHIN = timedelta(days=30)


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
    """Find the events in text, markdown, .vtt, .srt and JSON files, folders of them, or standard input.

    Each waits in `review`. Your calendar is never changed.
    """
    paths = paths or (() if today else (STANDARD_INPUT,))
    if calendar == STANDARD_INPUT and STANDARD_INPUT in paths:
        raise UsageError("The notes and the calendar cannot both come from standard input.", "Name a file for one.")
    model, length = open_model(options), timedelta(minutes=options.settings.meetings.default_minutes)
    with clash_check(options, calendar, wanted=bool(paths)) as (now, check):
        notes = [_as_of(note, now, options) for note in _notes(paths, now - timedelta(hours=hours))]
        heard = hear(notes, now, length, model, load_prompt(options.home, "note.md") if model else "")
        checked = iter(check([item for hearing in heard for item in hearing.events]))
        heard = [replace(hearing, events=[next(checked) for _ in hearing.events]) for hearing in heard]
    with open_review(options.home, options.settings, now) as review:
        events, called_off = queue_events(review, heard, rescan=any(path.is_dir() for path in paths))
        events, waiting = (events_today(review), waiting_events(review)) if today else (events, [])
    for line in (*(model.notes if model else ()), *map(review.cards.called_off, called_off)):
        say(one_line(line))
    if options.as_json:
        print_json({"events": [review.cards.as_json(item) for item in events]})
    elif today and (events or waiting or not options.quiet):
        print_markdown(review.cards.digest(events, waiting))
    elif shown := [item for item in events if item.status is ReviewStatus.PENDING or not options.quiet]:
        print_markdown("\n\n".join(map(review.cards.card, shown)))


def _notes(paths: tuple[Path, ...], since: datetime) -> Iterator[Note]:
    for path in paths:
        if path == STANDARD_INPUT:
            yield from _piped_notes()
        elif path.is_dir():
            yield from _readable(recent_files(path, since))
        else:
            yield from read_notes(path)


def _piped_notes() -> list[Note]:
    if sys.stdin.isatty():
        say("Type your note, then press Ctrl-D.")
    data, name = sys.stdin.buffer.read(LARGEST_BYTES + 1), "standard input"
    refuse_if_too_large(name, len(data))
    return parse_notes(name, decode(data, name))


def _readable(files: list[Path]) -> Iterator[Note]:
    """One stray file does not stop a folder."""
    for file in files:
        try:
            yield from read_notes(file)
        except UsageError as error:
            say(one_line(f"Skipped: {error}"))


def _as_of(note: Note, now: datetime, options: Options) -> Note:
    """A file's time says nothing where it lies ahead, or long before the moment that --now pretends."""
    age = now - note.saved if note.saved and not note.session else timedelta()
    is_off_the_clock = age < timedelta() or (options.now_option and age > REPLAYED_WITHIN)
    return replace(note, saved=None) if is_off_the_clock else note
