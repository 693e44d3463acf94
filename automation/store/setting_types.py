"""Values as people type them in config.toml."""

import re
from datetime import time
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, PlainValidator

from automation.domain.places import parse_zone
from automation.domain.spans import EVERY_DAY, FIRST_BARE_HOUR, WEEKDAY_NAMES, WORKING_WEEK, DailyWindow

_DAY_SETS = {"weekdays": WORKING_WEEK, "weekends": EVERY_DAY - WORKING_WEEK, "daily": EVERY_DAY}
_CLOCK = r"(\d{1,2})(?:[:.h]?(\d\d)|h)?\s*(?:([ap])\.?m?\.?)?"
_HOURS = re.compile(rf"(?:from )?{_CLOCK}\s*(?:-|–|—|to|till?|until)\s*{_CLOCK}")
_BARE_HOURS = re.compile(r"(?:from )?[1-9](?:[:.]\d\d)?\s*(?:-|–|—|to|till?|until)\s*[1-9](?:[:.]\d\d)?")
_HALF_DAY = 12 * 60  # minutes


def parse_hours(text: object) -> tuple[DailyWindow, ...]:
    """Hours such as "09:00-12:00, 1pm-5pm", or "off"."""
    pieces = text if isinstance(text, list) else re.split("[,;&]| and ", str(text))
    ranges = [str(piece).strip().lower() for piece in pieces]
    return tuple(_parse_range(piece) for piece in ranges if piece not in ("", "off"))


def _parse_range(text: str) -> DailyWindow:
    """On the 24-hour clock, unless it says am or pm. "9-5:30" runs forward in one way only."""
    if match := _HOURS.fullmatch(re.sub("noon|midday", "12pm", text)):
        start, end = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
        if _BARE_HOURS.fullmatch(text) and start < min(end, FIRST_BARE_HOUR * 60):  # "1-2"
            start, end = start + _HALF_DAY, end + _HALF_DAY
        if match[6] == "p" and not match[3] and 0 <= start < end - _HALF_DAY:  # "7-9pm" shares its pm
            start += _HALF_DAY
        if not match[6] and not match[4].startswith("0") and 0 < end <= start < end + _HALF_DAY and int(match[1]) <= 12:
            end += _HALF_DAY
        if 0 <= start < end <= 2 * _HALF_DAY:
            return DailyWindow(time(*divmod(start, 60)), time(*divmod(end % (2 * _HALF_DAY), 60)))
    raise ValueError(f'{text!r} is not a range of hours in one day. Write it as "09:00-17:00" or "9am-5pm".')


def _minutes(hour: str, minute: str | None, half: str | None) -> int:
    """Since midnight, or -1 for what no clock shows."""
    if int(minute or 0) > 59 or (half and int(hour) > 12):
        return -1
    return (int(hour) % 12 + 12 * (half == "p") if half else int(hour)) * 60 + int(minute or 0)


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
    for number, name in enumerate(WEEKDAY_NAMES):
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
