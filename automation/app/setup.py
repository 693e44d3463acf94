"""The owner's home folder, settings, zone and clock, as the options of one command give them."""

from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from tzlocal import get_localzone_name

from automation.domain.errors import UsageError
from automation.domain.places import parse_zone
from automation.store.home import Home

if TYPE_CHECKING:
    from automation.store.settings import Settings


@dataclass(frozen=True)
class Setup:
    home_path: Path | None
    zone_option: ZoneInfo | None
    now_option: datetime | None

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

    @property
    def now_needs_zone(self) -> bool:
        return self.now_option is not None and self.now_option.tzinfo is None
