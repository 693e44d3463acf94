"""The names that calendar programs give to time zones."""

import re
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from automation.domain.places import zone_of_city

_SHOWN_IN_OUTLOOK = re.compile(r"\((?:UTC|GMT) ?(?:([+-]\d\d)[:.](\d\d))?\) *(.+)")


def named_zone(name: str) -> ZoneInfo | None:
    """An IANA name, also behind a vendor's prefix such as /mozilla.org/20050126_1/, or one of Windows'."""
    parts = WINDOWS_TO_OLSON.get(name.strip(), name.strip()).split("/")
    for length in (3, 2, 1):
        with suppress(LookupError, ValueError, OSError):
            return ZoneInfo("/".join(parts[-length:]))
    return None


def described_zone(name: str) -> ZoneInfo | None:
    """Outlook's "Eastern Standard Time 1" or "(UTC+01:00) Amsterdam, Berlin", where words and offset agree."""
    shown = _SHOWN_IN_OUTLOOK.fullmatch(name.strip())
    words = shown[3] if shown else name.strip()
    if words.lower() in ("tzone://microsoft/utc", "coordinated universal time"):
        return ZoneInfo("UTC")
    windows_name = re.sub(r" (?:Standard |Daylight )?Time(?: \d+| \(.*\))?$", " Standard Time", words)
    zones = filter(None, [named_zone(windows_name), *map(zone_of_city, re.split("[,:/]", words) if shown else ())])
    return next(
        (zone for zone in zones if not shown or f"{shown[1] or '+00'}{shown[2] or '00'}" in _offsets(zone)), None
    )


def _offsets(zone: ZoneInfo) -> list[str]:
    return [f"{datetime(2025, month, 15, tzinfo=zone):%z}" for month in (1, 7)]
