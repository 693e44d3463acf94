"""meeting-drafts init"""

import sys
from collections.abc import Mapping

import click

from automation.cli.model_setup import MODEL_QUESTION, model_in_words
from automation.cli.next_step import say_next_step
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, say
from automation.cli.questions import ZONE_QUESTION, SetupQuestion, questions
from automation.disk import write_atomically
from automation.domain.errors import ProductError, UsageError
from automation.sources.google.account import connect
from automation.sources.google.saved_login import load_login
from automation.sources.google.scopes import LIST_CALENDARS
from automation.store.home import Home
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
    if sys.stdin.isatty() and not defaults:
        say("A few questions. Press Enter to keep what stands in brackets.")
        first = [] if options.zone_option else [ZONE_QUESTION]
        for question in [*first, *questions(_further_calendars(options.home)), MODEL_QUESTION]:
            chosen |= _ask(question)
    write_atomically(path, sample_settings(chosen))
    if options.as_json:
        print_json({"config": str(path)})
    elif not options.quiet:
        say(f"Wrote {path}. Its comments explain every setting.", err=False)
    needs_scopes = "busy_calendars" in chosen and _further_calendars(options.home) is None
    say_next_step(options, ("connect your Google account and those calendars", "login") if needs_scopes else None)


def _further_calendars(home: Home) -> list[str] | None:
    """None where there is no login that may list them."""
    try:
        may_list = LIST_CALENDARS.is_in(load_login(home.token).granted)
        return [name for name, _ in connect(home).calendar.others()] if may_list else None
    except ProductError:
        return None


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
