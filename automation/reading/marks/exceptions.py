"""An excepted day gets the role that its clause gives it, whichever a reader gave."""

import re
from dataclasses import replace

from automation.domain.marks import Marks, Option
from automation.reading.excepting import ALL_BUT, Excepted, clause_start, how_excepted
from automation.reading.grammar import Mention
from automation.reading.marks.limits import LEAD_WORDS, led_by
from automation.reading.text.page import Page

_LIST_END = re.compile(r"[.?!;\n]|\b(?:but|so|I|we)\b|$")


def with_exceptions(marks: Marks, page: Page) -> Marks:
    for day, start in led_by(ALL_BUT, page):
        marks = _with_exception(marks, page, day, start) if day.days else marks
    return marks


def _with_exception(marks: Marks, page: Page, day: Mention, start: int) -> Marks:
    text = page.new.text
    how, end = how_excepted(text, start, day.start, day.end), next(_LIST_END.finditer(text, day.end)).start()
    out = _standing_in(marks.ruled_out, day.start, end)
    if how is Excepted.ONLY and out:
        wider = set(marks.within) - set(_standing_in(marks.within, day.start, end))
        marks = _freed(marks.without(*wider), out, clause_start(text, start), end)
        return replace(marks, only=page.phrase(start, day.start, LEAD_WORDS))
    if how is Excepted.BEST and out:
        return replace(_freed(marks, out, day.start, end), preferred=(*marks.preferred, *out))
    if how is Excepted.OUT and not _standing_in(out, day.start, day.end):
        return replace(marks, ruled_out=(*marks.ruled_out, (page.phrase(day.start, day.end, LEAD_WORDS),)))
    return marks


def _standing_in(options: tuple[Option, ...], start: int, end: int) -> tuple[Option, ...]:
    return tuple(option for option in options if any(each.starts_in(start, end) for each in option))


def _freed(marks: Marks, days: tuple[Option, ...], start: int, end: int) -> Marks:
    """The days become room, and nothing from `start` to `end` rules them out, not even "out all week"."""
    said = _standing_in(marks.ruled_out, start, end)
    ruled_out = tuple(option for option in marks.ruled_out if option not in said)
    unsure = tuple(phrase for phrase in marks.unsure if not any(phrase in option for option in said))
    return replace(marks, ruled_out=ruled_out, unsure=unsure, within=(*marks.within, *days))
