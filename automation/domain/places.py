"""Time zones by their IANA names, and by the cities in those names."""

from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones


def parse_zone(name: object) -> ZoneInfo:
    wanted = str(name).strip()
    if wanted.upper() in ("EST", "MST"):
        raise ValueError(f"{name!r} has no summer time. Name a place, such as America/New_York.")
    try:
        return ZoneInfo(wanted)
    except (LookupError, ValueError, OSError):
        if zone := zone_of_city(wanted):
            return zone
    near = get_close_matches(wanted.lower(), _zones_by_city(), cutoff=0.8)
    example = _zones_by_city()[near[0]] if near else "America/Chicago"
    raise ValueError(f"{name!r} is not a time zone. Name a large city near you, or a zone such as {example}.")


def zone_of_city(name: str) -> ZoneInfo | None:
    """Such as "new york", or a whole IANA name in any case."""
    key = _zones_by_city().get("_".join(name.lower().split()))
    return ZoneInfo(key) if key else None


@cache
def _zones_by_city() -> dict[str, str]:
    keys = sorted(available_timezones())
    # Brazil/West and Canada/Central name no city, and Etc/GMT+1 has its sign reversed.
    cities = [key for key in keys if key.partition("/")[0] not in ("Brazil", "Canada", "Chile", "Etc", "Mexico")]
    cities = [key for key in reversed(cities) if not key.endswith(("/North", "/South", "/West", "/Victoria"))]
    return {key.rpartition("/")[2].lower(): key for key in cities} | {key.lower(): key for key in keys}
