"""A mail that gives several people's free times, of which only the shared ones will do."""

import re
from collections.abc import Iterator

from automation.domain.first_names import FIRST_NAMES
from automation.domain.marks import Marks
from automation.reading.grammar import Mention
from automation.reading.text.page import TIMES_READ, Page

_IS_FREE = re.compile(
    r"\b(I|s?he|[A-Z][a-z]+)(?:(?:['’][sm]| is| am) (?:also |only )?(?:free|available|open)| can do| has| have)\b"
)
_PEOPLE = FIRST_NAMES | {"i", "he", "she"}


def on_shared_days(marks: Marks, page: Page) -> Marks:
    """ "Dan can do Monday or Tuesday, and I can do Tuesday or Friday" leaves Tuesday, as a guess."""
    times = list(_whose_times(page)) if marks.within[1:] else []
    own, others = (
        {day.weekday() for who, time in times if (who == "I") is is_own for day in time.days}
        for is_own in (True, False)
    )
    if not own & others:
        return marks
    apart = [time for _, time in times if time.days and (own & others).isdisjoint(day.weekday() for day in time.days)]
    marks = marks.without(
        *(one for one in marks.within if any(one[0].starts_in(time.start, time.end) for time in apart))
    )
    return marks.doubting(page.phrase(times[-1][1].start, times[-1][1].end, "being one of several people's times"))


def _whose_times(page: Page) -> Iterator[tuple[str, Mention]]:
    text = page.new.text
    said = [one for one in _IS_FREE.finditer(text, 0, TIMES_READ) if one[1].lower() in _PEOPLE]
    for time in page.new.times.mentions if said else ():
        who = next((one for one in reversed(said) if one.end() <= time.start), None)
        if who and not re.search(r"[.?!]\s", text[who.end() : time.start]):
            yield who[1], time
