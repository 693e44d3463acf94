"""Values as people type them in config.toml."""

import re
from datetime import time
from difflib import get_close_matches
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, PlainValidator

from automation.domain.spans import EVERY_DAY, WORKING_WEEK, DailyWindow

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_SETS = {"weekdays": WORKING_WEEK, "weekends": EVERY_DAY - WORKING_WEEK, "daily": EVERY_DAY}
_CLOCK = r"(\d{1,2})(?:[:.](\d\d))?\s*(am|pm)?"
_HOURS = re.compile(rf"{_CLOCK}\s*(?:-|–|—|to)\s*{_CLOCK}")


def parse_zone(name: object) -> ZoneInfo:
    wanted = str(name).strip().replace(" ", "_")
    if wanted.upper() in ("EST", "MST"):
        raise ValueError(f"{name!r} has no summer time. Name a place, such as America/New_York.")
    try:
        return ZoneInfo(wanted)
    except (LookupError, ValueError, OSError):
        known = {zone.lower(): zone for zone in available_timezones()}
    if wanted.lower() in known:
        return ZoneInfo(known[wanted.lower()])
    near = [key for key in sorted(known) if key.endswith(f"/{wanted.lower()}")]
    near = near or get_close_matches(wanted.lower(), known, cutoff=0.8)
    example = known[near[0]] if near else "America/Chicago"
    raise ValueError(f"{name!r} is not a time zone. Use an IANA name, such as {example}.")


def parse_hours(text: object) -> tuple[DailyWindow, ...]:
    """Hours such as "09:00-12:00, 1pm-5pm", or "off"."""
    pieces = text if isinstance(text, list) else str(text).split(",")
    ranges = [str(piece).strip().lower() for piece in pieces]
    return tuple(_parse_range(piece) for piece in ranges if piece not in ("", "off"))


def _parse_range(text: str) -> DailyWindow:
    if match := _HOURS.fullmatch(text):
        start, end = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
        bare_start_of_pm_range = match[6] == "pm" and not match[3] and start + 12 * 60 < end
        start += 12 * 60 * bare_start_of_pm_range
        if 0 <= start < end <= 24 * 60:
            return DailyWindow(time(*divmod(start, 60)), time(*divmod(end % (24 * 60), 60)))
    raise ValueError(f'{text!r} is not a range of hours in one day. Write it as "09:00-17:00" or "9am-5pm".')


def _minutes(hour: str, minute: str | None, half: str | None) -> int:
    if int(minute or 0) > 59 or (half and int(hour) > 12):
        return -1
    return (int(hour) % 12 + 12 * (half == "pm") if half else int(hour)) * 60 + int(minute or 0)


def parse_days(text: object) -> frozenset[int]:
    """Days such as "mon, wed", "Tue-Thu" or "weekdays"."""
    days: set[int] = set()
    written = ",".join(map(str, text)) if isinstance(text, list) else str(text)
    for piece in re.split(r"[,\s]+", re.sub(r"\s*[-–]\s*", "-", written.strip().lower())):
        first, _, last = piece.partition("-")
        if piece in _DAY_SETS:
            days |= _DAY_SETS[piece]
        else:
            start = _weekday(first)
            days |= {(start + n) % 7 for n in range((_weekday(last or first) - start) % 7 + 1)}
    return frozenset(days)


def _weekday(word: str) -> int:
    for number, name in enumerate(WEEKDAYS):
        if len(word) >= 3 and name.startswith(word.removesuffix("s")):
            return number
    raise ValueError(f'{word!r} is not a day. Write days as "mon, wed", "tue-thu" or "weekdays".')


def parse_address(text: str) -> str:
    if not re.fullmatch(r"[^@\s<>,]+@[^@\s<>,]+", address := text.strip().lower()):
        raise ValueError(f"{text!r} is not an address such as alex@example.com.")
    return address


def _parse_member(text: str) -> str:
    member = text.strip().lower().removeprefix("*").removeprefix("@")
    if not re.fullmatch(r"([^@\s<>,]+@)?[\w-]+(\.[\w-]+)+", member):
        raise ValueError(f"{text!r} is neither an address nor a domain such as example.com.")
    return member


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Zone = Annotated[ZoneInfo, PlainValidator(parse_zone)]
Hours = Annotated[tuple[DailyWindow, ...], PlainValidator(parse_hours)]
Days = Annotated[frozenset[int], PlainValidator(parse_days)]
Addresses = Annotated[tuple[Annotated[str, AfterValidator(parse_address)], ...], BeforeValidator(_as_list)]
Members = Annotated[tuple[Annotated[str, AfterValidator(_parse_member)], ...], BeforeValidator(_as_list)]
Texts = Annotated[tuple[str, ...], BeforeValidator(_as_list)]
