"""Cut text into sentences, as a reader would: wrapped lines are joined, list items and headings stand alone."""

import re
from collections.abc import Iterator

WRAP_WIDTH = 58  # a line that is shorter than this was ended by its writer, not by a mail program
CONTEXT = 24  # how many characters on each side of a full stop decide whether it ends a sentence

_DAY = r"(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_MONTH = r"(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"
_LIST_ITEM = re.compile(r"[-*•·▪◦–—>+o] |[•·▪◦]|\(?(?:\d\d?|[a-zA-Z])[.)] |[A-Z]\w{1,11}(?: \w{1,9})?: ")
_OPENS_WITH_TIME = re.compile(rf"{_DAY}\b|{_MONTH}\w{{0,6}}\.? \d|\d\d?(?:[:/]\d| ?[ap]m)", re.I)
_RUNS_ON = re.compile(
    r"(?:\b(?:a|an|the|and|or|but|of|to|at|on|in|for|from|with|by|is|are|be|next|this|between|after|before|until"
    r"|about|around|either|we|I|my|our|your)|[-–&])$"
)
_STOP = re.compile(r"(?<![.!?…])[.!?…]++[\"'’”)]? ")
_NEVER_ENDS = re.compile(r"\b(?:mrs?|ms|dr|prof|st|vs|e\.g|i\.e|approx|appt|mtg|conf|ext|rm|kl)\.$", re.I)
_MAY_END = re.compile(
    rf"(?:\b(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun|{_MONTH}|mins?|hrs?|etc|inc|corp)|[ap]\.m)\.$", re.I
)
_CONTINUES = re.compile(
    rf"(?!(?:can|could|are|do|shall) (?:i|we|you|u)\b)[a-z\d(@&–-]|(?i:{_MONTH}\w{{0,6}}\.? \d)"
    r"|[A-Z]{1,3}T\b|UTC|[AP]\.?M\b|Eastern|Central|Mountain|Pacific|(?:[A-Z]\w+ ){1,2}time"
)
_DAY_ALONE = re.compile(rf"{_DAY}\b(?! (?:is|works|would|also|I)\b)", re.I)
_DOTTED_DATE = re.compile(r"\b\d\d?\. ?\d\d?\.$")
_SPACED_DATE = re.compile(r".*\b\d\d?\.\n1?\d\.(?: [a-z]|,)")  # "17. 2. at 3", with a line break at the stop
_DOTTED_DAY = re.compile(r"\b(?:the|on|am|den|\w*day,?) \d\d?\.$", re.I)
_MONTH_NAME = re.compile(
    rf"(?:{_MONTH}(?:uary|ruary|ch|il|e|y|ust|ember|tember|ober)?|May(?! (?:I|we)\b))\b(?!\.? \d\d?\b)", re.I
)
_INITIAL = re.compile(r"(?:^|\s)[A-HJ-Z]\.$|^\(?\d\d?\.$")


def split_sentences(text: str) -> list[str]:
    """The sentences in order, each with its white space reduced to single spaces."""
    return [sentence for passage in _passages(text) for sentence in _sentences(passage)]


def _passages(text: str) -> Iterator[str]:
    lines: list[str] = []
    for raw in text.splitlines():
        line = " ".join(raw.split())
        if lines and not (line and _is_wrapped(lines[-1], line)):
            yield " ".join(lines)
            lines = []
        if line:
            lines.append(line)
    if lines:
        yield " ".join(lines)


def _is_wrapped(line: str, following: str) -> bool:
    if _LIST_ITEM.match(following) or line.endswith(":"):
        return False
    if _RUNS_ON.search(line[-CONTEXT:]):
        return True
    is_full = len(line) + len(following.partition(" ")[0]) >= WRAP_WIDTH
    if _OPENS_WITH_TIME.match(following):
        return is_full and not _OPENS_WITH_TIME.match(line) and not _LIST_ITEM.match(line)
    return is_full or (following[0].islower() and line[-1].isalpha() and line.count(" ") > 3)


def _sentences(passage: str) -> Iterator[str]:
    start = 0
    for stop in _STOP.finditer(passage):
        end = stop.end() - 1
        if _ends_sentence(passage[max(start, end - CONTEXT) : end], passage[stop.end() : stop.end() + CONTEXT]):
            yield passage[start:end]
            start = stop.end()
    yield passage[start:]


def _ends_sentence(before: str, after: str) -> bool:
    if _NEVER_ENDS.search(before) or _INITIAL.search(before):
        return False
    if (_DOTTED_DAY.search(before) and _MONTH_NAME.match(after)) or _SPACED_DATE.match(f"{before}\n{after}"):
        return False
    if _MAY_END.search(before) or _DOTTED_DATE.search(before):
        return not (_CONTINUES.match(after) or (before.lower().endswith(".m.") and _DAY_ALONE.match(after)))
    return True
