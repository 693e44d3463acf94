"""The time after "except" or "but" is the opposite of its clause: out of "any day", and all that is left of "busy"."""

import re
from enum import Enum, auto

from automation.reading.text.page import LEAD_READ

ALL_BUT = re.compile(
    r"\b(?:any|all|every)(?:thing|time| of \w+)?(?: \w+){0,3},? (?:except(?: for)?|(?<!, )but|apart from|other than) "
    r"(?:on )?(?:the )?",
    re.I,
)
_DENIED = re.compile(r"(?:n['’]t|not)\b[^.?!,]*$")
_CLAUSE_END = re.compile(r"[.?!,;:\n]|\b(?:and|but|so)\b")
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


class Excepted(Enum):
    OUT = auto()  # "any day but Friday"
    ONLY = auto()  # "booked every day except Friday"
    BEST = auto()  # "any day works but Friday is best"


def clause_start(text: str, lead: int) -> int:
    return lead - len(_CLAUSE_END.split(text[max(lead - LEAD_READ, 0) : lead])[-1])


def how_excepted(text: str, lead: int, start: int, end: int) -> Excepted | None:
    """The time from `start` to `end`, to which `ALL_BUT` leads up from `lead`. None where the words do not tell."""
    clause = text[clause_start(text, lead) : start]
    is_taken = _TAKEN.search(clause)
    has_own_clause = " but " in clause and (is_taken or _FREE.search(clause)) and not _NO_MORE_SAID.match(text, end)
    if has_own_clause and not _WILL_DO.match(text, end):
        return None
    if is_taken:
        return Excepted.ONLY
    if has_own_clause:
        return Excepted.BEST
    return None if _DENIED.search(clause) else Excepted.OUT
