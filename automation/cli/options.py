"""The options that commands share."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import click

from automation.app.setup import Setup
from automation.domain.places import parse_zone


@dataclass(frozen=True)
class Options(Setup):
    as_json: bool
    quiet: bool


def _parse_now(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or not 1971 <= moment.year <= 9000:
        raise ValueError(f"{text!r} is not a time such as 2027-03-01T07:00.")
    return moment


def common_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared options, and pass them to the command as its first argument."""

    @click.option("--home", type=Path, metavar="DIR", envvar="MEETING_DRAFTS_HOME", help="Folder of settings and data.")
    @click.option("--timezone", type=parse_zone, metavar="IANA", help="Your zone, such as America/Chicago.")
    @click.option("--now", type=_parse_now, metavar="ISO", help="Act as if it were this time.")
    @click.option("--json", "as_json", is_flag=True, help="Print JSON.")
    @click.option("--quiet", is_flag=True, help="Print only when you are needed.")
    @wraps(command)
    def with_options(
        home: Path | None, timezone: ZoneInfo | None, now: datetime | None, as_json: bool, quiet: bool, **rest: Any
    ) -> None:
        command(Options(home, timezone, now, as_json, quiet), **rest)

    return with_options
