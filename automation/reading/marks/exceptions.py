"""The day after "except" or "but" is the opposite of its clause: out of "any day", and all that is left of "busy"."""

import re
from dataclasses import replace

from automation.domain.marks import Marks, Option
from automation.reading import cues
from automation.reading.grammar import Mention
from automation.reading.marks.limits import LEAD_WORDS, led_by
from automation.reading.text.page import Page

_CLAUSE_END = re.compile(r"[.?!,;:\n]|\b(?:and|but|so)\b")
_LIST_END = re.compile(r"[.?!;\n]|\b(?:but|so|I|we)\b|$")
_TAKEN = re.compile(
    r"(?:['’](?:m|re|s)|\b(?:am|are|is|be|looks)) (?:\w+(?<!not) )?(?:busy|booked|out|away|off|full|packed|slammed"
    r"|swamped|tied up|unavailable|travell?ing|in meetings)\b|\bno time\b"
    r"|\b(?:can['’]?t|cannot|won['’]t|not (?:free|available|able|in|around))\b",
    re.I,
)
_FREE = re.compile(r"\b(?:can|could|free|available|works?|suits?|is|are|would|will)\b", re.I)
_NO_MORE_SAID = re.compile(r"\s*(?:[.!?;)]|,(?! (?:I|we)\b)|$|(?:and|or) )", re.M)
_WILL_DO = re.compile(
    r"(?: would| could| should)? (?:works?|suits?|(?:is|be|looks) (?:\w+(?<!no)(?<!not) )?"
    r"(?:best|ideal|fine|good|great|free|open|clear|ok|okay|better|easi\w+|prefer\w+))\b",
    re.I,
)


def with_exceptions(marks: Marks, page: Page) -> Marks:
    for day, start in led_by(cues.ALL_BUT, page):
        marks = _with_exception(marks, page, day, start) if day.days else marks
    return marks


def _with_exception(marks: Marks, page: Page, day: Mention, start: int) -> Marks:
    text, opening = page.new.text, start - len(_CLAUSE_END.split(page.lead(start))[-1])
    clause, end = text[opening : day.start], next(_LIST_END.finditer(text, day.end)).start()
    out = _standing_in(marks.ruled_out, day.start, end)
    is_taken, will_do = _TAKEN.search(clause), _WILL_DO.match(text, day.end)
    has_own_clause = " but " in clause and (is_taken or _FREE.search(clause)) and not _NO_MORE_SAID.match(text, day.end)
    if is_taken and out and (will_do or not has_own_clause):
        wider = set(marks.within) - set(_standing_in(marks.within, day.start, end))
        return replace(_freed(marks.without(*wider), out, opening, end), only=page.phrase(start, day.start, LEAD_WORDS))
    if has_own_clause and will_do and out:  # "any day works but Friday is best"
        return replace(_freed(marks, out, day.start, end), preferred=(*marks.preferred, *out))
    if is_taken or has_own_clause or cues.is_denied(clause) or _standing_in(out, day.start, day.end):
        return marks
    return replace(marks, ruled_out=(*marks.ruled_out, (page.phrase(day.start, day.end, LEAD_WORDS),)))


def _standing_in(options: tuple[Option, ...], start: int, end: int) -> tuple[Option, ...]:
    return tuple(option for option in options if any(each.starts_in(start, end) for each in option))


def _freed(marks: Marks, days: tuple[Option, ...], start: int, end: int) -> Marks:
    """The days become room, and nothing from `start` to `end` rules them out, not even "out all week"."""
    said = _standing_in(marks.ruled_out, start, end)
    ruled_out = tuple(option for option in marks.ruled_out if option not in said)
    unsure = tuple(phrase for phrase in marks.unsure if not any(phrase in option for option in said))
    return replace(marks, ruled_out=ruled_out, unsure=unsure, within=(*marks.within, *days))
