"""An .ics file cut into blocks of text. Parsing is slow, so it waits until an event is known to matter."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, tzinfo
from typing import cast
from zoneinfo import ZoneInfo

from icalendar import Timezone

from automation.disk import decode
from automation.domain.errors import UsageError
from automation.sources.ics.zones import described_zone, named_zone

_EDGE = re.compile(r"\n(BEGIN|END):(VCALENDAR|VEVENT|VFREEBUSY|VTIMEZONE)[ \t]*(?=\n)", re.I)
_DATED = re.compile(r'\n(DTSTART|DTEND|RECURRENCE-ID|RDATE|RRULE|DURATION)(?:"[^"\n]*"|[^:"\n])*+:(.*)', re.I)
_UNTIL = re.compile(r"UNTIL=(\d{8})", re.I)
# Clocks change yearly. Any finer rule, followed from 1601, would never end.
_NOT_YEARLY = re.compile(r"\nRRULE(?:(?!.*FREQ=YEARLY)|.*(?:FREQ=(?!YEARLY)|BY(?:HOUR|MINUTE|SECOND)=\d*,))", re.I)
_UNDER_A_DAY = re.compile(r"PT(?:1?\dH)?(?:\d{1,3}M)?(?:\d{1,4}S)?", re.I)


class UnreadableCalendarError(ValueError):
    """Its text is the reason."""


class CalendarLimitError(UnreadableCalendarError):
    """It concerns the whole calendar, and not one event's days."""


@dataclass(frozen=True)
class EventText:
    text: str
    first: date  # date.min where that cannot be told without parsing
    last: date  # likewise date.max

    @classmethod
    def of(cls, text: str) -> "EventText":
        lines = [(name.upper(), value.strip()) for name, value in _DATED.findall(text)]
        days = [day for name, value in lines for day in _days_in(name, value)]
        if min(days, default=date.max) == date.max or "THISANDFUTURE" in text:
            return cls(text, date.min, date.max)
        is_long = "RRULE" in dict(lines) and dict(lines).get("DTSTART", "")[:8] != dict(lines).get("DTEND", "")[:8]
        return cls(text, min(days), date.max if is_long else max(days))

    def value(self, name: str) -> str:
        return value_of(name, self.text)


def _days_in(name: str, value: str) -> list[date]:
    if name == "DURATION":
        return [] if _UNDER_A_DAY.fullmatch(value) else [date.max]
    if name == "RRULE":
        return [(day_in(until[1]) if (until := _UNTIL.search(value)) else None) or date.max]
    # A zone's name that holds a colon ends up before the dates.
    moments = value.rpartition(":")[2].split(",")
    days = [day for moment in moments if (day := day_in(moment))]
    return [*days, date.max] if name == "RDATE" and "/" in value else days


def day_in(moment: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(moment.strip()[:8])
    return None


class CalendarText:
    def __init__(self, data: bytes) -> None:
        self._text = _unfolded(data)
        blocks: dict[str, list[str]] = {"VEVENT": [], "VFREEBUSY": [], "VTIMEZONE": []}
        for kind, block in _blocks(self._text):
            blocks[kind].append(block)
        self.events = [EventText.of(block) for block in blocks["VEVENT"]]
        self.free_busy = blocks["VFREEBUSY"]
        self._definitions = {value_of("TZID", block).replace("\\", ""): block for block in blocks["VTIMEZONE"]}
        self._zones: dict[str, tzinfo | None] = {}

    def value(self, name: str) -> str:
        return value_of(name, self._text)

    def values(self, name: str) -> list[str]:
        return re.findall(rf"\n{name}:(.*)", self._text)

    def own_address(self) -> str:
        """Google names an exported primary calendar after its account."""
        name = self.value("X-WR-CALNAME").lower()
        return name if re.fullmatch(r"[^@\s]+@[^@\s]+", name) else ""

    def own_zone(self) -> ZoneInfo | None:
        """The one that the file states, else the only one that its events use."""
        if stated := named_zone(self.value("X-WR-TIMEZONE")):
            return stated
        names = {quoted or bare for quoted, bare in re.findall(r';TZID=(?:"([^"\n]*)"|([^:;\n]*))', self._text)}
        used = {named_zone(name) or described_zone(name) for name in names} - {ZoneInfo("UTC"), ZoneInfo("Etc/UTC")}
        return used.pop() if len(used) == 1 else None

    def zone(self, name: str) -> tzinfo | None:
        """The zone of that name, else as the file defines it. Guessing would move an event by hours."""
        if name not in self._zones:
            zone: tzinfo | None = named_zone(name)
            definition = self._definitions.get(name, "")
            if not zone and definition and not _NOT_YEARLY.search(definition):
                zone = cast(Timezone, Timezone.from_ical(definition)).to_tz(lookup_tzid=False)
            self._zones[name] = zone or described_zone(name)
        return self._zones[name]


def value_of(name: str, text: str) -> str:
    found = re.search(rf"\n{name}(?:;[^:\n]*)?:(.*)", text, re.I)
    return found[1].strip() if found else ""


def shows_as_free(value: Callable[[str], str]) -> bool:
    """`value` gives an event's lines by name, whether it could be parsed or not."""
    shown = value("X-MICROSOFT-CDO-BUSYSTATUS") or value("TRANSP")
    return shown.upper() in ("FREE", "WORKINGELSEWHERE", "TRANSPARENT")


def _unfolded(data: bytes) -> str:
    if data.startswith(b"PK"):
        raise UnreadableCalendarError("it is a zip archive; unpack it and name the .ics file inside")
    try:
        # Lines are folded by bytes, even in the middle of a character.
        text = decode(re.sub(rb"\r?\n[ \t]", b"", data), "The calendar")
    except UsageError as error:
        raise UnreadableCalendarError("it is not a text file") from error
    return "\n" + re.sub(r"\n[ \t]", "", text).strip() + "\n"


def _blocks(text: str) -> Iterator[tuple[str, str]]:
    """Every BEGIN must meet its END: what is missing from a file that was cut short would read as free time."""
    opened: list[re.Match[str]] = []
    edge = None
    for edge in _EDGE.finditer(text):
        kind = edge[2].upper()
        if edge[1].upper() == "BEGIN" and len(opened) == (kind != "VCALENDAR"):
            opened.append(edge)
        elif edge[1].upper() == "END" and opened and opened[-1][2].upper() == kind:
            start = opened.pop().start()
            if opened:
                yield kind, text[start : edge.end()].strip()
        else:
            raise UnreadableCalendarError(f"a part is missing before its line {edge[0].strip()}")
    if edge is None:
        raise UnreadableCalendarError("it has no BEGIN:VCALENDAR line" if text.strip() else "it is empty")
    if opened:
        raise UnreadableCalendarError("it is cut short, with no END:VCALENDAR line")
