"""Time zones by the cities that they are named after."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones


def zone_of_city(name: str) -> ZoneInfo | None:
    """ "London", "new york", or a whole IANA name in any case."""
    key = _zones_by_city().get("_".join(name.lower().split()))
    return ZoneInfo(key) if key else None


@cache
def _zones_by_city() -> dict[str, str]:
    keys = sorted(available_timezones())
    # Brazil/West and Canada/Central name no city, and Etc/GMT+1 has its sign reversed.
    cities = [key for key in keys if key.partition("/")[0] not in ("Brazil", "Canada", "Chile", "Etc", "Mexico")]
    cities = [key for key in reversed(cities) if not key.endswith(("/North", "/South", "/West", "/Victoria"))]
    return {key.rpartition("/")[2].lower(): key for key in cities} | {key.lower(): key for key in keys}
