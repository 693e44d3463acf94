"""Days, clocks and zones in words. Names are spelled here, so that the machine's locale cannot change a reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from automation.domain.policy import Policy
from automation.domain.spans import WEEKDAY_NAMES, Span
from automation.domain.voice import Voice

WEEKDAYS = [name.title() for name in WEEKDAY_NAMES]
MONTHS = "January February March April May June July August September October November December".split()
YEAR_NAMED_PAST = timedelta(days=150)

_ZONE_NAMES = {
    zone: name
    for name, zones in {
        "Eastern Time": "America/New_York America/Toronto America/Detroit America/Indiana/Indianapolis US/Eastern",
        "Central Time": "America/Chicago America/Winnipeg US/Central",
        "Mountain Time": "America/Denver America/Edmonton America/Boise US/Mountain",
        "Pacific Time": "America/Los_Angeles America/Vancouver US/Pacific",
        "Arizona time": "America/Phoenix US/Arizona",
        "Alaska time": "America/Anchorage US/Alaska",
        "Hawaii time": "Pacific/Honolulu US/Hawaii",
        "UK time": "Europe/London Europe/Belfast GB",
        "Irish time": "Europe/Dublin Eire",
        "India time": "Asia/Kolkata Asia/Calcutta",
        "Central European Time": "CET",
        "Eastern European Time": "Europe/Athens",  # it stands for "EET" and for that offset too
    }.items()
    for zone in zones.split()
}
# A bare offset goes by the name of one of these where the clocks agree, since few readers know their own.
_WELL_KNOWN = "US/Eastern US/Central US/Pacific US/Mountain Europe/London CET Asia/Kolkata".split()


def zone_name(moment: datetime) -> str:
    """The name of the moment's own zone: "Central Time", "Berlin time" or "UTC+8"."""
    key, offset = getattr(moment.tzinfo, "key", ""), moment.utcoffset()
    if offset and not key:
        key = next((known for known in _WELL_KNOWN if moment.astimezone(ZoneInfo(known)).utcoffset() == offset), "")
    if key in _ZONE_NAMES:
        return _ZONE_NAMES[key]
    if "/" in key and not key.startswith(("Etc/", "US/", "Canada/", "Brazil/", "Mexico/", "Chile/")):
        return f"{key.rpartition('/')[2].replace('_', ' ')} time"
    sign, hours, minutes = f"{moment:%z}"[0], int(f"{moment:%z}"[1:3]), f"{moment:%z}"[3:5]
    return f"UTC{sign}{hours}{'' if minutes == '00' else f':{minutes}'}" if offset else "UTC"


def joined(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, one: str, many: str = "") -> str:
    return f"1 {one}" if count == 1 else f"{count} {many or f'{one}s'}"


def length_in_words(length: timedelta) -> str:
    hours, minutes = divmod(length // timedelta(minutes=1), 60)
    return counted(hours, "hour") if hours and not minutes else f"{hours * 60 + minutes} minutes"


@dataclass(frozen=True)
class TimeWords:
    """Writes times as the owner likes them, on the owner's clock."""

    _policy: Policy
    _voice: Voice
    _now: datetime

    @property
    def today(self) -> date:
        return self.local(self._now).date()

    def local(self, moment: datetime) -> datetime:
        return self._policy.local(moment)

    def day(self, day: date, *, short: bool = False, year: bool = False) -> str:
        """In full "Wednesday, March 3", or short "Wed Mar 3"."""
        weekday, month = WEEKDAYS[day.weekday()], MONTHS[day.month - 1]
        weekday, month = (weekday[:3], month[:3]) if short else (weekday, month)
        comma = "" if short else ","
        words = f"{weekday} {day.day} {month}" if self._voice.day_first else f"{weekday}{comma} {month} {day.day}"
        if year or abs(day - self._now.date()) > YEAR_NAMED_PAST:
            return f"{words}{'' if self._voice.day_first else ','} {day.year}"
        return words

    def month_day(self, day: date) -> str:
        return self.day(day).partition(" ")[2]

    def clock(self, moment: datetime) -> str:
        """The moment on its own clock: "2:30 PM", "2.30pm" or "14:30"."""
        if self._voice.clock_24h:
            return f"{moment:%H:%M}"
        hour, half = moment.hour % 12 or 12, "AM" if moment.hour < 12 else "PM"
        if self._voice.dotted_clock:
            return f"{hour}{f'.{moment:%M}' if moment.minute else ''}{half.lower()}"
        return f"{hour}:{moment:%M} {half}"

    def bare_hour(self, hour: int) -> str:
        return str(hour if self._voice.clock_24h else hour % 12 or 12)

    def hours(self, span: Span, zone: tzinfo | None = None) -> str:
        """From start to end: "1:00-1:45 PM" or "11:30 AM-12:30 PM"."""
        zone = zone or self.local(span.start).tzinfo
        start, end = self.clock(span.start.astimezone(zone)), self.clock(span.end.astimezone(zone))
        return f"{start if self._voice.clock_24h else start.removesuffix(end[-2:]).strip()}-{end}"

    def short(self, span: Span, *, with_end: bool = True) -> str:
        """For the owner: "Wed Mar 3, 2:00-2:30 PM", with the zone only on a trip."""
        start = self.local(span.start)
        words = f"{self.day(start.date(), short=True)}, {self.hours(span) if with_end else self.clock(start)}"
        return words if start.tzinfo == self._policy.zone else f"{words} {zone_name(start)}"

    def slot(self, span: Span, their_zone: tzinfo | None = None, *, with_end: bool = False) -> str:
        """For a reply, in full. Where the clocks differ it gives both, theirs first."""
        own = self.local(span.start)
        theirs = span.start.astimezone(their_zone or own.tzinfo)
        in_own_zone = f"{self._on_clock(span, own, with_end)} {zone_name(own)}"
        if theirs.utcoffset() == own.utcoffset():
            return in_own_zone
        if theirs.date() == own.date():
            in_own_zone = self.clocks(span, with_end=with_end)
        return f"{self._on_clock(span, theirs, with_end)} {zone_name(theirs)} ({in_own_zone})"

    def clocks(self, span: Span, their_zone: tzinfo | None = None, *, with_end: bool = False) -> str:
        """A slot without its day: "5:00 PM Berlin time (10:00 AM Central Time)"."""
        own = self.local(span.start)
        theirs = span.start.astimezone(their_zone or own.tzinfo)
        first, second = (
            f"{self.hours(span, one.tzinfo) if with_end else self.clock(one)} {zone_name(one)}" for one in (theirs, own)
        )
        return second if theirs.utcoffset() == own.utcoffset() else f"{first} ({second})"

    def slots(
        self, spans: Sequence[Span], their_zone: tzinfo | None = None, *, with_end: bool = False
    ) -> tuple[list[str], str]:
        """The lines of a list and, where several share one zone, that zone in place of naming it on each."""
        lines = [self.slot(span, their_zone, with_end=with_end) for span in spans]
        zone = zone_name(self.local(spans[0].start)) if len(spans) > 1 else ""
        if zone and all(line.endswith(f" {zone}") for line in lines):
            return [line.removesuffix(f" {zone}") for line in lines], zone
        return lines, ""

    def _on_clock(self, span: Span, start: datetime, with_end: bool) -> str:
        day = self.day(start.date())
        clock = "noon" if start.time() == time(12) and not self._voice.clock_24h else self.clock(start)
        return f"{day}, {self.hours(span, start.tzinfo)}" if with_end else f"{day} at {clock}"
