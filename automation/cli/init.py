"""meeting-drafts init"""

import sys
from collections.abc import Mapping

import click

from automation.app.init import ZONE_QUESTION, SetupQuestion, further_calendar_names, questions
from automation.app.init.model import MODEL_QUESTION, model_in_words
from automation.cli.next_step import say_next_step
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, say
from automation.disk import write_atomically
from automation.domain.errors import UsageError
from automation.store.sample_settings import sample_settings
from automation.store.settings import parse_settings

_NO_ANSWER = ("", "-", "n", "no", "none", "skip", "default")


@click.command("init")
@click.option("--defaults", is_flag=True, help="Ask nothing.")
@common_options
def command(options: Options, defaults: bool) -> None:
    """Write a commented config.toml, after a few questions on a terminal."""
    path = options.home.config
    if path.exists():
        raise UsageError(f"{path} exists already.", "Edit it, or move it aside to start again.")
    chosen: dict[str, object] = {"timezone": options.zone_option.key} if options.zone_option else {}
    calendars = None
    if sys.stdin.isatty() and not defaults:
        calendars = further_calendar_names(options.home)
        say("A few questions. Press Enter to keep what stands in brackets.")
        first = [] if options.zone_option else [ZONE_QUESTION]
        for question in [*first, *questions(calendars), MODEL_QUESTION]:
            chosen |= _ask(question)
    write_atomically(path, sample_settings(chosen))
    if options.as_json:
        print_json({"config": str(path)})
    elif not options.quiet:
        say(f"Wrote {path}. Its comments explain every setting.", err=False)
    needs_scopes = "busy_calendars" in chosen and calendars is None
    say_next_step(options, ("connect your Google account and those calendars", "login") if needs_scopes else None)


def _ask(question: SetupQuestion) -> Mapping[str, object]:
    say(f"{question.words} [{question.default}]")
    while (answer := _typed_line()).lower() not in _NO_ANSWER:
        try:
            chosen = question.settings_of(answer)
            model = parse_settings(sample_settings(chosen), "That answer").model
        except (UsageError, ValueError) as error:
            say(str(error))
        else:
            typed = [value for value in chosen.values() if isinstance(value, str) and value != answer]
            for taken in [model_in_words(model)] if model else typed:
                say(f"  Taken as {taken}.")
            return chosen
    return {}


def _typed_line() -> str:
    return str(click.prompt(">", "", show_default=False, prompt_suffix=" ", err=True)).strip()
