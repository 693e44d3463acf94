"""`read`: the facts found in mail files, a thread at a time."""

from pathlib import Path

import click

from automation.app.second_reader import second_reader
from automation.cli.options import Options, common_options
from automation.cli.output import print_json
from automation.domain.mail import Failure
from automation.reading.thread import read_thread
from automation.sources.files.mail import read_threads
from automation.writing.facts import facts_as_json, facts_as_text
from automation.writing.plain import one_line


@click.command("read")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@click.option("--me", "addresses", metavar="ADDRESS", multiple=True, help="Your address, if the headers do not tell.")
@common_options
def command(options: Options, paths: tuple[Path, ...], addresses: tuple[str, ...]) -> None:
    """Show the facts found in .eml files, folders of them, a Maildir or an mbox. No calendar is read."""
    zone = options.zone_or_machines()
    model = second_reader(options.home, options.settings)
    for found in read_threads(paths, [address.lower() for address in addresses]):
        if isinstance(found, Failure):
            click.echo(one_line(f"Could not read {found.item}: {found.reason}"), err=True)
            continue
        request = read_thread(found.thread, found.owner, zone)
        if model:
            request = model.reconsider(found.thread, found.owner, zone, request)
        if options.as_json:
            print_json(facts_as_json(found.thread, request, zone))
        elif request.intent.kind.asks_to_meet or not options.quiet:
            click.echo(facts_as_text(found.thread, request, zone))
    for note in model.notes if model else ():
        click.echo(one_line(note), err=True)
