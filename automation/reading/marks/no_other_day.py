"""Words by which a sender's times shut out others, so that none is offered in their place."""

import re
from itertools import dropwhile

from automation.domain.marks import Marks, Option, Phrase, has_new_words
from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import WrittenDays
from automation.reading.text.page import LEAD_READ, Page

_WHOSE = r"(?:my|our|his|her|the)"
_ONLY_BEFORE = re.compile(
    r"(?<!not )\bonly\b(?! (?:need|take|be |\d|an? ))(?=[^.?!,;\n]{0,26}$)|\b(?:has to|must) be(?= (?:on )?$)", re.I
)
_ONLY_AFTER = re.compile(r" only\b(?=\s*[^\w\s]|$| please)", re.I)
_THE_ONLY = re.compile(
    rf"\b(?:{_WHOSE} only|no other) (?:\w+ )?(?:day|date|time|slot|window|opening)s?\b(?! that day)", re.I
)
_EARLIEST = re.compile(
    rf"(?:['’]s| is) {_WHOSE} (?:earliest|soonest)\b|\bany (?:earlier|sooner)(?=\.)|(?:n['’]t|not) [^.?!]{{0,30}}"
    r"(?:until|before) (?:then|that)\b|\b(?:I|we) (?:only )?(?:get in|land|arrive)\b",
    re.I,
)
_LATEST = re.compile(
    rf"(?:['’]s| is) {_WHOSE} (?:latest (?:I|we|it)|last day)\b|\bany later(?=\.)"
    r"|\b(?:leave|fly|am away|m away)\b[^.?!]{0,30}(?:that (?:afternoon|evening|night)|after that|the next day)",
    re.I,
)


def without_days_taken_back(marks: Marks, page: Page) -> Marks:
    """ "Tuesday or Thursday? On second thoughts, only Thursday" names a day again, and leaves no other."""
    dated = [each for each in page.new.times.mentions if each.days]
    left = list(dropwhile(lambda each: not _only_beside(each.start, each.end, page), dated))
    days = values_in([page.phrase(each.start, each.end) for each in left], WrittenDays)
    others = [option for option in marks.proposed if set(values_in(option, WrittenDays)).isdisjoint(days)]
    is_said_again = any(each.days == left[0].days for each in dated[: -len(left)]) if left else False
    is_an_answer = left and not has_new_words(*others)
    return marks.without(*others) if (is_said_again or is_an_answer) and len(others) < len(marks.proposed) else marks


def only(marks: Marks, page: Page) -> Phrase | None:
    """ "I'm only in town on Thursday" leaves no other day to offer."""
    for day in (each for option in marks.proposed for each in option if each.is_new and values_in([each], WrittenDays)):
        if words := _only_beside(day.start, day.end, page):
            return page.phrase(*words.span(), f'standing beside "{day.text}"')
    return _anywhere(_THE_ONLY, marks, page)


def earliest(marks: Marks, page: Page) -> Phrase | None:
    return _anywhere(_EARLIEST, marks, page)


def latest(marks: Marks, page: Page) -> Phrase | None:
    return _anywhere(_LATEST, marks, page)


def unmarked_deadline(marks: Marks, page: Page) -> tuple[Option, ...]:
    """Beside exact starts, "before Thursday" can only bind what we offer in their place, so it costs little."""
    if not marks.at or marks.within or marks.ruled_out or marks.old:
        return ()
    mentions = page.new.times.mentions
    wanted = [
        each for each in mentions if any(phrase.starts_in(each.start, each.end) for one in marks.at for phrase in one)
    ]
    last = max((day for each in wanted for day in each.days), default=None)
    later = (each for each in mentions if last and each.days and each.days[0] > last and not each.hours)
    due = (each for each in later if page.lead(each.start).endswith("before "))
    return tuple(
        (page.phrase(each.start - len("before "), each.end, "standing after the times with no role"),) for each in due
    )


def _only_beside(start: int, end: int, page: Page) -> re.Match[str] | None:
    return _ONLY_BEFORE.search(page.new.text, max(start - LEAD_READ, 0), start) or _ONLY_AFTER.match(page.new.text, end)


def _anywhere(words: re.Pattern[str], marks: Marks, page: Page) -> Phrase | None:
    found = words.search(page.new.text) if marks.proposed else None
    return page.phrase(*found.span(), "standing in the same mail") if found else None
