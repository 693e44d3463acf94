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
    if name.strip().lower() == "tzone://microsoft/utc":
        return ZoneInfo("UTC")
    if not (shown := _SHOWN_IN_OUTLOOK.fullmatch(name.strip())):
        return _windows_zone(name.strip()) or (zone_of_city(name) if "/" in name else None)
    offset, words = f"{shown[1] or '+00'}{shown[2] or '00'}", shown[3]
    zones = [_windows_zone(words), *map(zone_of_city, re.split("[,;:/]", words))]
    return next((zone for zone in zones if zone and offset in _offsets(zone)), None)


def _windows_zone(words: str) -> ZoneInfo | None:
    name = re.sub(r"(?i) (?:standard |daylight )?time(?: \d+| \(.*)?$", " standard time", words).lower()
    key = next((key for windows, key in WINDOWS_TO_OLSON.items() if windows.lower() == name), words)
    return ZoneInfo("UTC") if name == "coordinated universal standard time" else named_zone(key)


def _offsets(zone: ZoneInfo) -> list[str]:
    return [f"{datetime(2025, month, 15, tzinfo=zone):%z}" for month in (1, 7)]
