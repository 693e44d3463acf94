"""`find`: slots for a meeting that the owner describes."""

from pathlib import Path

import click

from automation.app.find import find
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.cli.own_time import busy_reader, calendar_option, me_option


@click.command("find")
@click.argument("words", nargs=-1, required=True)
@calendar_option
@me_option
@click.option("--pick", type=click.IntRange(1), metavar="N", help="Write slot N as an .ics invitation.")
@common_options
def command(options: Options, words: tuple[str, ...], calendar: Path | None, me: str | None, pick: int | None) -> None:
    """Find times for a meeting, with a reply to paste. Nothing is sent.

    \b
    meeting-drafts find "45 minutes with sam@example.com next week, afternoons"
    """
    with busy_reader(options, calendar, me) as reader:
        result = find(reader, " ".join(words), pick)
    if options.as_json:
        print_json(result.json)
    else:
        print_markdown(result.report)
