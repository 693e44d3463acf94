"""A job's task, checked by the parser of the command that will run it."""

import shlex
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from automation.domain.errors import UsageError
from automation.store.jobs import task_words


@dataclass(frozen=True)
class CheckedTask:
    line: str
    requires: tuple[str, ...]
    calendar: Path | None


def read_task(written: str) -> CheckedTask:
    try:
        name, *words = task_words(written.strip().removeprefix("meeting-drafts "))
        command: click.Command = import_module(f"automation.cli.{name}").command
        values = command.make_context(name, list(words), help_option_names=[]).params
    except (ValueError, click.UsageError) as error:
        reason = error.format_message() if isinstance(error, click.UsageError) else error
        raise UsageError(f"Cannot schedule that task: {reason}") from error
    if any(word.partition("=")[0] in ("--home", "--now") for word in words):
        raise UsageError("A task takes no --home or --now.", "It runs in the job's home, when it is due.")
    files = _files({key: value for key, value in values.items() if key != "home"})
    return CheckedTask(
        shlex.join([name, *(_anchored(word, files) for word in words)]),
        _requires(name, words, files),
        values.get("calendar"),
    )


def _files(values: dict[str, Any]) -> set[Path]:
    each = (one for value in values.values() for one in (value if isinstance(value, tuple) else [value]))
    files = {value for value in each if isinstance(value, Path)}
    if missing := sorted(file for file in files if not file.expanduser().exists()):
        raise UsageError(f"The task names {missing[0]}, which does not exist.", "Check the path.")
    return files


def _anchored(word: str, files: set[Path]) -> str:
    """The task will start in another folder, and with no shell to expand a ~."""
    option, equals, value = word.partition("=") if word.startswith("--") else ("", "", word)
    return f"{option}{equals}{Path(value).expanduser().absolute()}" if value and Path(value) in files else word


def _requires(name: str, words: list[str], files: set[Path]) -> tuple[str, ...]:
    options = {word.partition("=")[0] for word in words}
    needs = {
        "gmail": name in ("run", "doctor") and "--mail" not in options,
        "calendar": name in ("run", "doctor", "protect", "find") and "--calendar" not in options,
        "files": bool(files),
    }
    return tuple(access for access, is_needed in needs.items() if is_needed)
