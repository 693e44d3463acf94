"""The days that `protect` is asked to scan."""

import re
from datetime import date, datetime, timedelta

from automation.domain.errors import UsageError
from automation.domain.marks import OptionWorking
from automation.domain.spans import dates_between
from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import WrittenDays
from automation.reading.phrases.marker import mark_own_words, spelled_out
from automation.reading.resolve import timing_at

MOST_DAYS = 31


def read_days(words: str, now: datetime) -> list[date]:
    """Today and tomorrow where nothing is said, and the seven days from today for "week"."""
    today = now.date()
    if words.strip().lower() in ("", "week"):
        return dates_between(today, today + timedelta(days=6 if words.strip() else 1))
    text = re.sub(r"\s*\.\.+\s*|(?<=-\d\d)[:/](?=\d{4}-)", " to ", words)
    marked, remedy = mark_own_words(spelled_out(text), now), 'Name days such as "week", "tomorrow" or "March 3-5".'
    timing = timing_at(marked.marks, now)
    weekdays = {one.words: days_from_today(one, today) for one in timing.workings if one.role != "ruled_out"}
    for doubt in (one for one in timing.doubts if not weekdays.get(one.words)):
        raise UsageError(f'"{words}" is unclear: {doubt.reason}.', remedy)
    named = [one.start.date() for one in timing.proposals if not weekdays.get(one.words)]
    days = sorted({*named, *(day for each in weekdays.values() for day in each)})
    if not days or marked.unread:
        raise UsageError(f'"{", ".join(marked.unread) or words}" names no days that can be read.', remedy)
    if days[-1] < today:
        raise UsageError(f'"{words}" has passed.', remedy)
    if len(ahead := [day for day in days if day >= today]) > MOST_DAYS:
        raise UsageError(f"One scan takes at most {MOST_DAYS} days.", "Name fewer.")
    return ahead


def days_from_today(option: OptionWorking, today: date) -> tuple[date, ...]:
    """Its days, where it names only weekdays. Today's own is today."""
    named = values_in(option.option, WrittenDays)
    weekdays = [day for days in named for day in days.weekdays] if all(days.is_bare_weekday for days in named) else []
    meant = [day.weekday() for day in option.days] or weekdays  # "Friday night at 1" is on Saturday
    return tuple(today + timedelta((day - today.weekday()) % 7) for day in meant if weekdays)
