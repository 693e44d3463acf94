"""The entry point, and the one place that turns errors into remedies."""

import atexit
import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from automation.cli.output import exit_code, say
from automation.domain.errors import ProductError
from automation.writing.plain import one_line

# Summaries stand here, so that --help need not import any command.
COMMANDS = {
    "run": "Draft replies to meeting requests and write the report.",
    "demo": "Try the job on a bundled inbox, with no account.",
    "login": "Connect your Google account.",
    "init": "Start here: a few questions, then a commented config.toml.",
    "doctor": "Check the set-up and name each remedy.",
    "schedule": "Run the job at set times.",
    "find": "Find slots for a meeting that you describe.",
    "protect": "Scan the calendar and propose protective blocks.",
    "extract": "Find the events in notes and transcripts.",
    "review": "List and settle what waits for your approval.",
    "stats": "Count how your drafts of the last 30 days fared.",
    "read": "Show the facts found in mail files.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"automation.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            message, code = f"{error.format_message()} See `{(error.ctx or ctx).command_path} --help`.", 2
        except ProductError as error:
            message, code = str(error), exit_code(error)
        except BrokenPipeError:
            raise
        except OSError as error:
            message, code = f"{error}. Check the path, its permissions and the free space.", 1
        say(f"meeting-drafts: {one_line(message)}")
        sys.exit(code)


@click.group("meeting-drafts", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="meeting-drafts")
def main() -> None:
    """Answer meeting requests with Gmail drafts. Never sends, never books."""


def start() -> None:
    """As a process of its own. Collecting garbage during imports and at exit would take a fifth of a run's CPU time."""
    gc.set_threshold(500_000)  # more objects than the imports make
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting more costs 30 ms, and the matrices are small
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # Windows gives a pipe a code page that lacks most of the world's names
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    main(prog_name="meeting-drafts")
