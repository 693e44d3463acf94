"""meeting-drafts init"""

import sys
from collections.abc import Callable
from typing import NamedTuple

import click

from automation.cli.options import Options, common_options
from automation.cli.output import print_json
from automation.disk import write_atomically
from automation.domain.errors import UsageError
from automation.store.sample_settings import sample_settings
from automation.store.settings import parse_settings


class Question(NamedTuple):
    key: str
    words: str
    value_of: Callable[[str], object] = str


def _number(answer: str) -> object:
    return int(answer) if answer.isdecimal() else answer


QUESTIONS = (
    Question("timezone", "Your time zone, such as America/Chicago (Enter: your calendar's)"),
    Question("name", "The name under your replies (Enter: your Gmail signature)"),
    Question("hours.weekdays", "Your hours, Monday to Friday (Enter: 09:00-17:00)"),
    Question("hours.breaks", "A daily break, such as 12:00-13:00 (Enter: none)"),
    Question("hours.holidays", "Country for public holidays, such as US or DE-BY (Enter: none)"),
    Question("meetings.buffer_minutes", "Minutes to keep free around meetings (Enter: 0)", _number),
    Question(
        "tiers.vip.members", "VIP addresses or domains (Enter: none)", lambda words: words.replace(",", " ").split()
    ),
    Question("voice.clock", "12 or 24 hours in replies (Enter: 12)", _number),
)


@click.command("init")
@click.option("--defaults", is_flag=True, help="Ask nothing.")
@common_options
def command(options: Options, defaults: bool) -> None:
    """Write a commented config.toml, after a few questions on a terminal."""
    path = options.home.config
    if path.exists():
        raise UsageError(f"{path} exists already.", "Edit it, or move it aside to start again.")
    chosen: dict[str, object] = {"timezone": options.zone_option.key} if options.zone_option else {}
    if sys.stdin.isatty() and not defaults:
        for question in QUESTIONS:
            chosen |= {} if question.key in chosen else _ask(question)
    write_atomically(path, sample_settings(chosen))
    if options.as_json:
        print_json({"config": str(path)})
    elif not options.quiet:
        click.echo(f"Wrote {path}. Its comments explain every setting.")


def _ask(question: Question) -> dict[str, object]:
    while answer := click.prompt(question.words, default="", show_default=False, err=True).strip():
        chosen = {question.key: question.value_of(answer)}
        try:
            parse_settings(sample_settings(chosen), "That answer")
        except UsageError as error:
            click.echo(str(error), err=True)
        else:
            return chosen
    return {}
