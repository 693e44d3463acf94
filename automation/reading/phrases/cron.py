"""Days and hours that repeat, as cron lines."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence, Set
from datetime import time

from automation.domain.marks import OptionWorking
from automation.domain.spans import EVERY_DAY, WORKING_WEEK
from automation.reading.grammar.words import WEEKDAYS
from automation.reading.phrases.rhythm import Rhythm

NIGHT = time(21)
_HOUR_OF_PART = {11: 12, 12: 14, 15: 17, 17: 18}  # by the hour at which that part of the day opens
_STRETCH = re.compile(r"(?:after|before)(?!noon| lunch| work| dinner)|between|\d ?(?:[ap]m)? ?(?:-|to) ?\d")


def cron_lines(options: Sequence[OptionWorking], rhythm: Rhythm, morning: time, skipped: Set[int]) -> list[str]:
    """The fewest that hold all the options. `skipped` are weekdays."""
    usual = WORKING_WEEK if rhythm.in_working_hours else EVERY_DAY
    days_at: dict[tuple[str, str], set[int]] = defaultdict(set)
    for one in options:
        named = {day.weekday() for day in one.days if not one.day_assumed}
        days_at[_minute_and_hour(one, rhythm, morning)] |= (named or usual) - skipped
    hours_on: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (minute, hour), weekdays in sorted(days_at.items(), key=lambda each: each[0][1].zfill(2)):
        hours_on[minute, _day_fields(weekdays, rhythm.days_of_month)].append(hour)
    return [f"{minute} {','.join(hours)} {days}" for (minute, days), hours in hours_on.items()]


def clock_of(option: OptionWorking, morning: time) -> time:
    """A part of the day stands for one hour of it."""
    start, words = option.start, option.words.lower()
    if not start:
        return morning
    if not option.end:
        if "morning" in words and start.hour > 12:
            raise ValueError("that is not in the morning")
        return start
    if _STRETCH.search(words):
        raise ValueError(f"{option.words!r} is no single time")
    if "night" in words:
        return NIGHT
    return morning if start.hour < 11 else time(_HOUR_OF_PART.get(start.hour, start.hour))


def _minute_and_hour(option: OptionWorking, rhythm: Rhythm, morning: time) -> tuple[str, str]:
    if rhythm.minutes_apart is None:
        clock = clock_of(option, morning)
        return str(clock.minute), str(clock.hour)
    start, end, by_hour = option.start, option.end, rhythm.minutes_apart % 60 == 0
    step = rhythm.minutes_apart // 60 if by_hour else rhythm.minutes_apart
    if not step or ((24 if by_hour else 60) % step and not (start and by_hour)):
        raise ValueError(f"{step} does not divide {'a day' if by_hour else 'an hour'} evenly")
    every = f"/{step}" if step > 1 else ""
    if not start:
        return (str(rhythm.minute), f"*{every}") if by_hour else (f"*{every}", "*")
    if not end or end <= start:
        raise ValueError("its hours must start and end on one day")
    minute = rhythm.minute or start.minute
    passes_the_end = end.minute < minute if by_hour else end.minute == 0
    hours = f"{start.hour}-{end.hour - 1 if passes_the_end else end.hour}"
    return (str(minute), hours + every) if by_hour else (f"*{every}", hours)


def _day_fields(weekdays: Collection[int], of_month: Sequence[tuple[str, str]]) -> str:
    """The day, the month and the weekday."""
    if not of_month:
        return f"* * {_weekday_field(weekdays)}"
    numbers = [number for number, _ in of_month]
    counted = next((name.lower() for _, name in of_month if name), "")
    weekday = WEEKDAYS.get(counted[:3])
    if len(weekdays) == 7 and weekday:
        day = _weekday_field([int(weekday[1])])
        return "* * " + ",".join(f"{day}L" if number == "L" else f"{day}#{number}" for number in numbers)
    if len(weekdays) == 7 and (not counted or numbers == ["L"]):
        return f"{'LW' if counted else ','.join(numbers)} * *"
    raise ValueError('name days of the month like "the 1st and 15th" or "the last Friday"')


def _weekday_field(weekdays: Collection[int]) -> str:
    if not (numbers := sorted((day + 1) % 7 for day in weekdays)):  # cron counts from Sunday
        raise ValueError("it leaves no day")
    if len(numbers) == 7:
        return "*"
    is_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}-{numbers[-1]}" if is_run else ",".join(map(str, numbers))
