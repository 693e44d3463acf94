"""A schedule in words, such as "weekdays at 7:30", as a cron expression. Every word must be understood."""

import re
from dataclasses import dataclass
from datetime import time

from automation.domain.errors import UsageError
from automation.domain.spans import EVERY_DAY
from automation.store.jobs import checked_cron
from automation.store.setting_types import parse_days

USUAL_MORNING = time(7)

_EXAMPLES = 'Write it like "weekdays at 7:30", "hourly on weekdays from 9 to 17" or "30 7 * * 1-5".'
_NICKNAMES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}
_SYNONYMS = {
    r"\b([ap])\.m\b\.?": r"\1m",
    r"\bnoon\b|\bmidday\b": "12pm",
    r"\bmidnight\b": "12am",
    r"\bhalf[- ](?:an )?hour(?:ly)?\b": "every 30 minutes",
    r"\bhourly\b": "every hour",
    r"\b(?:work(?:ing)?|office|business)[- ]hours\b": "workhours 9 to 17",
    r"\b(?:week|work(?:ing)?|business) ?days?\b": "weekdays",
    r"\bweekend\b": "weekends",
    r"\beveryday\b": "daily",
    r" ?(?:\b(?:to|through|until|till)\b|[-–—]) ?": "-",
    r"\b(between \S+(?: [ap]m)?) and ": r"\1-",
}
_INTERVAL = re.compile(r"\bevery (\d{1,2})? ?(hour|min)(?:ute)?s?\b")
_CLOCK = re.compile(r"\b(\d{1,2})(?:[:.h](\d\d))? ?(am|pm)?\b")
_RANGE = re.compile(rf"{_CLOCK.pattern}-{_CLOCK.pattern}")
_PART_OF_DAY = re.compile(r"\b(morning|afternoon|evening|night)s?\b")
_FILLERS = re.compile(r"\b(?:every|each|at|on|in|the|and|from|between|during|day|daily|o'clock|workhours)\b|[,.&]")


@dataclass(frozen=True)
class When:
    cron: str
    morning: time | None = None  # what it was taken to mean, where the time was left to that word or to none


def read_when(written: str, morning: time | None) -> When:
    text = " ".join(written.lower().split())
    try:
        if text in _NICKNAMES or re.fullmatch(r"[\d*][\d*,/-]* [\d*][\d*,/-]* [\d*l][\dlw*,/-]*( \S+)*", text):
            return When(checked_cron(_NICKNAMES.get(text, text)))
    except ValueError as error:
        raise UsageError(str(error)) from error
    try:
        return _from_words(text, morning or USUAL_MORNING)
    except ValueError as error:
        raise UsageError(f"Cannot read the schedule {written!r}: {error}.", _EXAMPLES) from error


def _from_words(text: str, morning: time) -> When:
    for pattern, plain in _SYNONYMS.items():
        text = re.sub(pattern, plain, text)
    if interval := _INTERVAL.search(text):
        rest = text.replace(interval[0], "", 1)
        hours = _RANGE.search(rest)
        days = _days(_RANGE.sub("", rest, count=1), "1-5" if "workhours" in text else "*")
        return When(f"{_repeating(int(interval[1] or 1), interval[2], hours)} * * {days}")
    if re.search(r"\d ?day|workhours", text):
        raise ValueError("name days of the week and a time")
    part = _PART_OF_DAY.search(text)
    days = _days(_CLOCK.sub("", _PART_OF_DAY.sub("", text, count=1)), "*")
    clocks = _clocks(text, part[1] if part else "")
    is_morning = part[1] == "morning" if part else bool(text) and not clocks
    if is_morning:
        clocks = clocks or [morning]
    if not clocks:
        raise ValueError("it names no time of day")
    if len({clock.minute for clock in clocks}) > 1:
        raise ValueError("the times of one job share their minute, so add a job for each")
    hours_field = ",".join(map(str, sorted({clock.hour for clock in clocks})))
    return When(f"{clocks[0].minute} {hours_field} * * {days}", min(clocks) if is_morning else None)


def _clocks(text: str, part_of_day: str) -> list[time]:
    written = _CLOCK.findall(text)
    halves = {half for _, _, half in written}
    if (part_of_day == "night" and "" in halves) or {"", "pm"} <= halves:
        raise ValueError("add am or pm to each time")
    if part_of_day == "morning" and "pm" in halves:
        raise ValueError("that is not in the morning")
    implied = "pm" if part_of_day in ("afternoon", "evening") else None
    return [_clock(hour, minute, half or implied) for hour, minute, half in written]


def _repeating(step: int, unit: str, hours: re.Match[str] | None) -> str:
    """The minute and hour fields."""
    if not step or (24 if unit == "hour" else 60) % step:
        raise ValueError(f"{step} does not divide {'a day' if unit == 'hour' else 'an hour'} evenly")
    every = f"/{step}" if step > 1 else ""
    if hours is None:
        return f"0 *{every}" if unit == "hour" else f"*{every} *"
    start, end = _clock(*hours.groups()[:3]), _clock(*hours.groups()[3:])
    if hours[6] == "pm" and not hours[3] and start.hour + 12 < end.hour:
        start = start.replace(hour=start.hour + 12)
    if not hours[6] and end < start and start.hour <= 12 and end.hour < 12:  # 9 to 5
        end = end.replace(hour=end.hour + 12)
    if end <= start:
        raise ValueError("its hours must start and end on one day")
    if unit == "hour":
        return f"{start.minute} {start.hour}-{end.hour - (end.minute < start.minute)}{every}"
    return f"*{every} {start.hour}-{end.hour - (not end.minute)}"


def _clock(hour: str, minute: str | None, half: str | None) -> time:
    if int(hour) > (12 if half == "am" else 23) or int(minute or 0) > 59:
        raise ValueError(f"{hour}:{minute or '00'} is not a time of day")
    return time(int(hour) % 12 + 12 * (half == "pm") if half else int(hour), int(minute or 0))


def _days(text: str, unless_named: str) -> str:
    if not (words := _FILLERS.sub(" ", text).split()):
        return unless_named
    days: set[int] = set()
    for word in words:
        try:
            days |= parse_days(word)
        except ValueError:
            raise ValueError(f"{word!r} is not understood here") from None
    numbers = sorted((day + 1) % 7 for day in days)  # cron counts from Sunday
    if days == EVERY_DAY:
        return "*"
    is_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}-{numbers[-1]}" if is_run else ",".join(map(str, numbers))
