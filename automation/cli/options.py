"""The options that commands share."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

import click
from tzlocal import get_localzone_name

from automation.domain.errors import UsageError
from automation.domain.places import parse_zone
from automation.store.home import Home

if TYPE_CHECKING:
    from automation.store.settings import Settings


@dataclass(frozen=True)
class Options:
    home_path: Path | None
    zone_option: ZoneInfo | None
    now_option: datetime | None
    as_json: bool
    quiet: bool

    @cached_property
    def home(self) -> Home:
        return Home(self.home_path)

    @cached_property
    def settings(self) -> "Settings":
        from automation.store.settings import load_settings  # an idle `schedule tick` does without pydantic

        return load_settings(self.home.config)

    @property
    def zone(self) -> ZoneInfo | None:
        """The zone that the owner named, if any. It wins over the calendar's."""
        return self.zone_option or self.settings.timezone

    def zone_or_machines(self) -> ZoneInfo:
        """For commands that promise nobody a time, and may have no calendar to ask."""
        try:
            return self.zone or parse_zone(get_localzone_name() or "")
        except (ValueError, LookupError) as error:
            raise UsageError("Your time zone is unknown.", "Pass --timezone, such as America/Chicago.") from error

    def now(self, zone: tzinfo) -> datetime:
        """The present in `zone`. A --now without an offset is that zone's clock."""
        moment = self.now_option or datetime.now(UTC).replace(microsecond=0)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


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
