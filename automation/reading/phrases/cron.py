"""Days and hours that repeat, as the fields of cron lines."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence, Set
from datetime import date, time

from automation.domain.marks import Working

_HOUR_OF_PART = {11: 12, 12: 14, 15: 17, 17: 18}  # by the hour at which that part of the day opens


def cron_fields(
    options: Sequence[Working], interval: re.Match[str] | None, morning: time, usual: Set[int], skipped: Set[int]
) -> list[tuple[str, str]]:
    """The fewest pairs of "minute hour" and weekdays that hold all the options."""
    days_at: dict[tuple[str, str], set[int]] = defaultdict(set)
    for one in options:
        clock = _repeating(interval, one) if interval else (str((at := clock_of(one, morning)).minute), str(at.hour))
        days_at[clock] |= {*(usual if one.day_assumed or not one.days else map(date.weekday, one.days))} - skipped
    hours_on: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (minute, hour), days in sorted(days_at.items(), key=lambda each: each[0][1].zfill(2)):
        hours_on[minute, _weekdays(days)].append(hour)
    return [(f"{minute} {','.join(hours)}", days) for (minute, days), hours in hours_on.items()]


def month_fields(found: Sequence[tuple[str, str, str]], weekdays: str) -> str:
    """The day, month and weekday fields."""
    numbers = [ordinal or number or "L" for ordinal, number, _ in found] or ["1"]
    name = next((name for *_, name in found if name), "")
    if weekdays != "*" or (name == "weekdays" and numbers != ["L"]):
        raise ValueError('name days of the month like "the 1st and 15th" or "the last Friday"')
    if name in ("", "weekdays"):
        return f"{'LW' if name else ','.join(numbers)} * *"
    day = _weekdays(["mon tue wed thu fri sat sun".split().index(name[:3].lower())])
    return f"* * {','.join(f'{day}L' if number == 'L' else f'{day}#{number}' for number in numbers)}"


def clock_of(option: Working, morning: time) -> time:
    start, words = option.start, option.words.lower()
    if not start:
        return morning
    if option.end and re.search(r"after(?!noon)|before|between|\d ?(?:[ap]m)? ?(?:-|to) ?\d", words):
        raise ValueError(f"{option.words!r} is no single time")
    if option.end:
        return (
            time(21)
            if "night" in words
            else morning
            if start.hour < 11
            else time(_HOUR_OF_PART.get(start.hour, start.hour))
        )
    if "morning" in words and start.hour > 12:
        raise ValueError("that is not in the morning")
    return (
        start.replace(hour=start.hour - 12)
        if "night" in words and 12 <= start.hour < 17 and "pm" not in words
        else start
    )


def _repeating(interval: re.Match[str], option: Working) -> tuple[str, str]:
    """The minute and hour fields."""
    step, by_hour = int(interval[1] or 1), interval[2].lower() == "h"
    step, by_hour = (step // 60, True) if step == 60 and not by_hour else (step, by_hour)
    start, end, every = option.start, option.end, f"/{step}" if step > 1 else ""
    if not step or ((24 if by_hour else 60) % step and not (start and by_hour)):
        raise ValueError(f"{step} does not divide {'a day' if by_hour else 'an hour'} evenly")
    if not start:
        return ("0", f"*{every}") if by_hour else (f"*{every}", "*")
    if not end or end <= start:
        raise ValueError("its hours must start and end on one day")
    if by_hour:
        return str(start.minute), f"{start.hour}-{end.hour - (end.minute < start.minute)}{every}"
    return f"*{every}", f"{start.hour}-{end.hour - (not end.minute)}"


def _weekdays(days: Collection[int]) -> str:
    if not (numbers := sorted((day + 1) % 7 for day in days)):  # cron counts from Sunday
        raise ValueError("it leaves no day")
    is_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return "*" if len(numbers) == 7 else f"{numbers[0]}-{numbers[-1]}" if is_run else ",".join(map(str, numbers))
