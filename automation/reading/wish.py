"""The owner's own words about a meeting to find, or about the days to scan."""

import re
from datetime import date, datetime, timedelta

from automation.domain.errors import UsageError
from automation.domain.mail import Person
from automation.domain.openings import Wish
from automation.domain.request import Occasion
from automation.domain.spans import dates_between
from automation.reading.grammar import DayForm, read_times
from automation.reading.timing import read_phrase

MOST_DAYS = 31

_ADDRESS = re.compile(
    r"(?<![\w.+'-])(?:\b(?P<name>[A-Z]\w+(?: [A-Z]\w+)?) <)?(?P<address>[\w.+'-]+@[\w-]+(?:\.[\w-]+)+)"
)
_NAME = re.compile(r"\bwith ([A-Z][^\W\d_]+)\b(?! [A-Z]\w+ <|[\w.+'-]*@| <|,? and |'s)")
_OCCASION = re.compile(rf"(?<!after )(?<!before )(?<!around )(?<!not )(?<!post-)\b({'|'.join(Occasion)})\b(?! ?time)")
_LENGTH = re.compile(r"(?<!in )(?<!next )(?<![\w.:])\d+(?:\.\d+)?[ -]?(?:min(?:ute)?s?|h(?:ou)?rs?)\b", re.I)
_TOPIC = re.compile(r"\b(?:about|to discuss|to go over|re:)\s+(?!\d|an? hour|half)([^,;]+?)(?= with |[,;]|$)", re.I)


def read_wish(text: str, now: datetime) -> Wish:
    timing = read_phrase(text, now)
    for doubt in timing.doubts:
        raise UsageError(f'"{doubt.words}" is unclear: {doubt.reason}.', "Say it with a date, such as March 3 at 2pm.")
    if not timing.minutes and (length := _LENGTH.search(text)):
        raise UsageError(f'"{length[0]}" is no length for a meeting.', 'Give up to 8 hours, such as "45 minutes".')
    people = [Person(found["address"].lower(), found["name"] or "") for found in _ADDRESS.finditer(text)]
    people += [Person("", name) for name in _NAME.findall(text) if not people]
    occasions = [Occasion(word) for word in _OCCASION.findall(text.lower()) if word != Occasion.MEETING]
    return Wish(
        timing, tuple(dict.fromkeys(people)), occasions[0] if occasions else Occasion.MEETING, _topic(text, now)
    )


def _topic(text: str, now: datetime) -> str:
    """Up to the first word of time: "about the budget next week"."""
    topic = found[1] if (found := _TOPIC.search(text)) else ""
    times = read_times(topic, now)
    end = min([len(topic), *(one.start for one in times.mentions), *(one.start for one in times.lengths)])
    return re.sub(r"(?:\s+(?:on|in|at|for|by|before|after|sometime))*[\s.]*$", "", topic[:end])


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
