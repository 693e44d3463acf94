"""The starts that a repeat rule gives. dateutil follows the rule; this keeps it from working without end."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from automation.domain.spans import Span
from automation.sources.ics.text import CalendarLimitError, UnreadableCalendarError

MAX_REPEATS = 100_000  # of all rules together, in the days asked for; a rule with a COUNT is followed from its start

# The calendar repeats every 400 years. Moved near the year 9999, a rule for 30 February soon stops looking.
_YEARS_AHEAD = timedelta(days=146_097) * 19
_FIXED_PERIODS = {"SECONDLY": 1, "MINUTELY": 60, "HOURLY": 3600, "DAILY": 86_400, "WEEKLY": 604_800}
_RARE_PICKS = ("BYSETPOS", "BYMONTH", "BYYEARDAY", "BYWEEKNO")
_TOO_SLOW_TO_FIND = {"HOURLY": _RARE_PICKS, "MINUTELY": _RARE_PICKS, "SECONDLY": ("BY",)}


class Repeats:
    """Follows any number of rules, under one limit for them all."""

    def __init__(self, limit: int = MAX_REPEATS) -> None:
        self._left = limit

    def starts(self, rule: str, first: datetime, near: Span) -> Iterator[datetime]:
        """Repeats keep their wall-clock time across a clock change."""
        parts = dict(part.partition("=")[::2] for part in rule.split(";"))
        too_slow = _TOO_SLOW_TO_FIND.get(parts.get("FREQ", ""), ())
        if int(parts.get("INTERVAL", 1)) < 1 or any(name.startswith(too_slow) for name in parts):
            raise UnreadableCalendarError(f"its rule {rule} is not supported")
        if int(parts.get("COUNT", 1)) < 1:
            del parts["COUNT"]
        end = min(near.end, _last_moment(parts.pop("UNTIL"), first)) if "UNTIL" in parts else near.end
        earliest, latest = (moment.astimezone(first.tzinfo).replace(tzinfo=None) for moment in (near.start, end))
        ahead = _YEARS_AHEAD if latest.year < 2390 and first.year < 2390 else timedelta()
        begin = _skipped_ahead(parts, first.replace(tzinfo=None), earliest)
        for moved in rrulestr(";".join(map("=".join, parts.items())), dtstart=begin + ahead):
            if (start := moved - ahead) > latest:
                return
            self._spend(1)
            if start >= earliest:
                yield start.replace(tzinfo=first.tzinfo)
        if "COUNT" not in parts:  # it was searched for centuries in vain
            self._spend(MAX_REPEATS // 5)

    def _spend(self, repeats: int) -> None:
        self._left -= repeats
        if self._left < 0:
            raise CalendarLimitError(f"events repeat more often than the limit of {MAX_REPEATS:,} times")


def _last_moment(until: str, first: datetime) -> datetime:
    moment = datetime.fromisoformat(until if "T" in until else f"{until}T235959")
    return moment.replace(tzinfo=moment.tzinfo or first.tzinfo)


def _skipped_ahead(parts: Mapping[str, str], first: datetime, earliest: datetime) -> datetime:
    """A later start, by whole periods, from which the rule gives the same repeats after `earliest`."""
    interval = int(parts.get("INTERVAL", 1))
    if "COUNT" in parts or earliest <= first:
        return first
    if seconds := _FIXED_PERIODS.get(parts.get("FREQ", "")):
        period = timedelta(seconds=seconds * interval)
        return first + max((earliest - first) // period - 1, 0) * period
    years = 4 * interval  # a leap day stays one
    later = first + relativedelta(years=max(earliest.year - first.year - 1, 0) // years * years)
    return later if later.day == first.day else first
