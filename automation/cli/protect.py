"""`protect`: scan the calendar and propose protective blocks."""

from pathlib import Path

import click

from automation.app.protect import protect
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.cli.own_time import busy_reader, calendar_option, me_option
from automation.domain.protection import Level
from automation.reading.phrases.days import read_days


@click.command("protect")
@click.argument("days", nargs=-1, metavar="[week | DATES]")
@calendar_option
@me_option
@click.option("--level", type=click.Choice(Level, case_sensitive=False), help="How much to propose.")
@common_options
def command(
    options: Options, days: tuple[str, ...], calendar: Path | None, me: str | None, level: Level | None
) -> None:
    """Look for missing buffers, prep, follow-up, habit and focus time, today and tomorrow unless you name days.

    Proposed blocks wait in `review`. Your calendar is never changed.
    """
    with busy_reader(options, calendar, me) as reader:
        result = protect(reader, read_days(" ".join(days), reader.now), level)
    if options.as_json:
        print_json(result.json)
    elif result.needs_owner or not options.quiet:
        print_markdown(result.report)
