"""`read`: the facts found in mail files, a thread at a time."""

from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

import click

from automation.app.readers import Readers
from automation.app.turns import open_request, transcript_of
from automation.app.wiring import open_model
from automation.cli.options import Options, common_options
from automation.cli.output import print_json
from automation.domain.mail import Thread
from automation.domain.mailbox import Failure
from automation.domain.request import Request
from automation.sources.files.mail import read_threads
from automation.writing.facts import facts_as_json, facts_as_text
from automation.writing.plain import one_line

SIDE_BY_SIDE = 20  # threads


@click.command("read")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@click.option("--me", "addresses", metavar="ADDRESS", multiple=True, help="Your address, if the headers do not tell.")
@click.option("--explain", is_flag=True, help="Also show the marked phrases and the way from them to the times.")
@common_options
def command(options: Options, paths: tuple[Path, ...], addresses: tuple[str, ...], explain: bool) -> None:
    """Show the facts found in .eml files, folders of them, a Maildir or an mbox. No calendar is read."""
    zone, model = options.zone_or_machines(), open_model(options)
    readers, threads = Readers(options.home, model), read_threads(paths, [one.lower() for one in addresses])
    while batch := list(islice(threads, SIDE_BY_SIDE)):
        transcripts = [transcript_of(one.thread, one.owner) for one in batch if not isinstance(one, Failure)]
        readings = readers.read(transcripts, zone)
        for failure in (one for one in (*batch, *readings) if isinstance(one, Failure)):
            click.echo(one_line(f"Could not read {failure.item}: {failure.reason}"), err=True)
        for transcript, read in zip(transcripts, readings, strict=True):
            if not isinstance(read, Failure):
                _print(options, transcript.thread, open_request(transcript, read, zone), zone, explain=explain)
    for note in model.notes if model else ():
        click.echo(one_line(note), err=True)


def _print(options: Options, thread: Thread, request: Request, zone: ZoneInfo, *, explain: bool) -> None:
    if options.as_json:
        print_json(facts_as_json(thread, request, zone))
    elif request.intent.kind.asks_to_meet or not options.quiet:
        click.echo(facts_as_text(thread, request, zone, explain=explain))
