"""The days that `protect` is asked to scan."""

import re
from datetime import date, datetime, timedelta

from automation.domain.errors import UsageError
from automation.domain.spans import dates_between
from automation.reading.grammar import DayForm, read_times

MOST_DAYS = 31


def read_days(words: str, now: datetime) -> list[date]:
    """Today and tomorrow where nothing is said, and the seven days from today for "week"."""
    today = now.date()
    if words.strip().lower() in ("", "week"):
        return dates_between(today, today + timedelta(days=6 if words.strip() else 1))
    text = re.sub(r"\s*\.\.+\s*|(?<=-\d\d)[:/](?=\d{4}-)", " to ", words)
    found = read_times(text, now)
    remedy = 'Name days such as "week", "tomorrow", "next week" or "March 3-5".'
    for problem in (mention.problem for mention in found.mentions if mention.problem):
        raise UsageError(f'"{words}" is unclear: {problem.reason}.', remedy)
    days = sorted(
        {
            today if mention.form is DayForm.WEEKDAY and day == today + timedelta(weeks=1) else day
            for mention in found.mentions
            for day in mention.days
        }
    )
    if not days or found.unread:
        raise UsageError(f'"{words}" names no days that can be read.', remedy)
    if days[-1] < today:
        raise UsageError(f'"{words}" has passed.', remedy)
    if len(ahead := [day for day in days if day >= today]) > MOST_DAYS:
        raise UsageError(f"One scan takes at most {MOST_DAYS} days.", "Name fewer.")
    return ahead
