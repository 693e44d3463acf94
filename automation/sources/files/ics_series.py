"""When the events of one UID take place: the first time, its repeats, and their exceptions."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import chain, islice
from typing import Any

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from automation.domain.spans import Span
from automation.sources.files.ics_text import CalendarLimitError, UnreadableCalendarError

Properties = Mapping[str, Any]  # a parsed event

MAX_REPEATS = 100_000  # of all rules together, in the days asked for; a rule with a COUNT is followed from its start

# The calendar repeats every 400 years. Moved near the year 9999, a rule for 30 February soon stops looking.
_YEARS_AHEAD = timedelta(days=146_097) * 19
_RARE_SUB_DAILY = re.compile(
    r"(?=.*FREQ=(?:SECOND|MINUTE|HOUR)LY).*BY(?:SETPOS|MONTH|YEARDAY|WEEKNO)|(?=.*FREQ=SECONDLY).*BY"
)
_FIXED_PERIODS = {"SECONDLY": 1, "MINUTELY": 60, "HOURLY": 3600, "DAILY": 86_400, "WEEKLY": 604_800}


@dataclass(frozen=True)
class CalendarClocks:
    floating: tzinfo  # for all-day events, and times with no zone
    named: Callable[[str], tzinfo | None]
    walked: Iterator[int]  # counts the repeats of all rules

    def unknown_zone_of(self, event: Properties) -> str:
        """Its times in such a zone are read as UTC, and so may lie hours off."""
        lines = (line for name in ("DTSTART", "DTEND", "RDATE", "EXDATE") for line in listed(event, name))
        return next((name for line in lines if (name := line.params.get("TZID")) and not self.named(name)), "")

    def moment(self, value: date, zone_name: str | None = None, floating: tzinfo | None = None) -> datetime:
        if not isinstance(value, datetime):
            return datetime.combine(value, time(), floating or self.floating)
        if zone_name and value.tzname() != "UTC":
            return value.replace(tzinfo=self.named(zone_name) or UTC)
        return value if value.tzinfo else value.replace(tzinfo=floating or self.floating)

    def of(self, event: Properties, name: str, floating: tzinfo | None = None) -> datetime:
        return self.moment(event[name].dt, event[name].params.get("TZID"), floating)


def is_all_day(event: Properties) -> bool:
    return not isinstance(event["DTSTART"].dt, datetime)


def listed(event: Properties, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


def occurrences(
    events: Sequence[Properties], clocks: CalendarClocks, within: Span
) -> Iterator[tuple[Properties, Span]]:
    """At least those that touch `within`, each with the event that describes it."""
    changes = _newest([event for event in events if "RECURRENCE-ID" in event], "RECURRENCE-ID")
    for change in changes:
        yield change, _span(change, clocks, clocks.of(change, "DTSTART"))
    for series in _newest([event for event in events if "RECURRENCE-ID" not in event]):
        yield from _repeats(series, changes, clocks, within)


def _newest(events: Sequence[Properties], key: str = "UID") -> list[Properties]:
    """Without the versions that a higher SEQUENCE replaces. Equals all stay, since either may be the true one."""
    versions = [
        (event[key].to_ical() if key in event else b"", int(str(event.get("SEQUENCE") or 0))) for event in events
    ]
    newest = dict(sorted(versions))
    return [event for event, (name, number) in zip(events, versions, strict=True) if number == newest[name]]


def _repeats(
    series: Properties, changes: Sequence[Properties], clocks: CalendarClocks, within: Span
) -> Iterator[tuple[Properties, Span]]:
    first = clocks.of(series, "DTSTART")
    originals = [(clocks.of(change, "RECURRENCE-ID", first.tzinfo), change) for change in changes]
    onward = [pair for pair in originals if pair[1]["RECURRENCE-ID"].params.get("RANGE") == "THISANDFUTURE"]
    reach = max((abs(clocks.of(change, "DTSTART") - original) for original, change in onward), default=timedelta())
    near = within.widened(reach + abs(_span(series, clocks, first).length) + timedelta(days=1))
    left_out = {_instant(series, change["RECURRENCE-ID"].dt, original) for original, change in originals}
    left_out |= {_instant(series, value, moment) for value, moment in _dates(series, "EXDATE", clocks, first)}
    added = {moment: value for value, moment in _dates(series, "RDATE", clocks, first)}
    rules = (rule_starts(rule.to_ical().decode(), first, near, clocks.walked) for rule in listed(series, "RRULE"))
    for start in dict.fromkeys(chain([first], added, *rules)):
        if start.astimezone(UTC) in left_out or start.date() in left_out:
            continue
        if earlier := [pair for pair in onward if pair[0] < start]:
            original, change = max(earlier, key=lambda pair: pair[0])
            yield change, _span(change, clocks, start + (clocks.of(change, "DTSTART") - original))
        elif isinstance(period := added.get(start), tuple):
            yield series, period_span(period, start)
        else:
            yield series, _span(series, clocks, start)


def period_span(period: tuple[datetime, datetime | timedelta], start: datetime) -> Span:
    return Span.lasting(start, period[1] if isinstance(period[1], timedelta) else period[1] - period[0])


def _dates(series: Properties, name: str, clocks: CalendarClocks, first: datetime) -> Iterator[tuple[Any, datetime]]:
    for line in listed(series, name):
        for value in (entry.dt for entry in line.dts):
            start = value[0] if isinstance(value, tuple) else value
            if name == "RDATE" and not isinstance(start, datetime):
                start = datetime.combine(start, first.time())
            yield value, clocks.moment(start, line.params.get("TZID"), first.tzinfo)


def _instant(series: Properties, written: date, moment: datetime) -> date:
    """What an exception takes out: a moment, or a whole day."""
    return moment.astimezone(UTC) if isinstance(written, datetime) and not is_all_day(series) else moment.date()


def rule_starts(rule: str, first: datetime, near: Span, walked: Iterator[int]) -> Iterator[datetime]:
    """Repeats keep their wall-clock time across a clock change."""
    if _RARE_SUB_DAILY.match(rule) or re.search(r"INTERVAL=(?:-|0+\b)", rule):
        raise UnreadableCalendarError(f"its rule {rule} is not supported")
    end = min(near.end, _until(rule, first) or near.end)
    earliest, latest = (moment.astimezone(first.tzinfo).replace(tzinfo=None) for moment in (near.start, end))
    ahead = _YEARS_AHEAD if latest.year < 2390 and first.year < 2390 else timedelta()
    endless = re.sub(r";?(?:UNTIL=\w+|COUNT=(?:-\d+|0+\b))", "", rule)
    for moved in rrulestr(endless, dtstart=_skipped_ahead(endless, first.replace(tzinfo=None), earliest) + ahead):
        if (start := moved - ahead) > latest:
            return
        _count_repeats(walked, 1)
        if start >= earliest:
            yield start.replace(tzinfo=first.tzinfo)
    if "COUNT" not in endless:  # it was searched for centuries in vain
        _count_repeats(walked, MAX_REPEATS // 5)


def _count_repeats(walked: Iterator[int], number: int) -> None:
    if next(islice(walked, number - 1, None)) >= MAX_REPEATS:
        raise CalendarLimitError(f"events repeat more often than the limit of {MAX_REPEATS:,} times")


def _skipped_ahead(rule: str, first: datetime, earliest: datetime) -> datetime:
    """A later start, by whole periods, from which the rule gives the same repeats after `earliest`."""
    parts = dict(part.partition("=")[::2] for part in rule.split(";"))
    interval = int(parts.get("INTERVAL", 1))
    if "COUNT" in parts or earliest <= first:
        return first
    if seconds := _FIXED_PERIODS.get(parts.get("FREQ", "")):
        period = timedelta(seconds=seconds * interval)
        return first + max((earliest - first) // period - 1, 0) * period
    years = 4 * interval  # a leap day stays one
    later = first + relativedelta(years=max(earliest.year - first.year - 1, 0) // years * years)
    return later if later.day == first.day else first


def _until(rule: str, first: datetime) -> datetime | None:
    if found := re.search(r"UNTIL=(\d{8})(T\w+)?", rule):
        until = datetime.fromisoformat(found[1] + (found[2] or "T235959"))
        return until if until.tzinfo else until.replace(tzinfo=first.tzinfo)
    return None


def doubt_about(event: Properties, clocks: CalendarClocks) -> str:
    """Why its hours cannot be trusted, though its days can."""
    if name := clocks.unknown_zone_of(event):
        return f"the time zone {name!r} is unknown"
    return "it ends before it starts" if _length(event, clocks) < timedelta() else ""


def _length(event: Properties, clocks: CalendarClocks) -> timedelta:
    """In days of the calendar for an all-day event, else in elapsed time."""
    first = clocks.of(event, "DTSTART")
    if "DTEND" in event:
        last = clocks.of(event, "DTEND", first.tzinfo)
    else:
        length: timedelta = event["DURATION"].dt if "DURATION" in event else timedelta()
        last = (first + timedelta(days=length.days)).astimezone(UTC) + timedelta(seconds=length.seconds)
    return last.astimezone(first.tzinfo) - first if is_all_day(event) else Span(first, last).length


def _span(event: Properties, clocks: CalendarClocks, start: datetime) -> Span:
    length = _length(event, clocks)
    if length < timedelta():
        return Span(start + length, start)
    return Span(start, start + max(length, timedelta(days=1))) if is_all_day(event) else Span.lasting(start, length)
