"""A sentence as plain words, and as the outline that is left when each phrase gives way to the part it plays.

"Any chance we could touch base on Thurs at 3?" has the outline "CAN WE CAN MEET WHEN ?".
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from automation.reading.learned.lexicon import CONTRACTIONS, GRAMMAR, NUMBERS, PHRASES, SILENT, SPELLINGS

CHARACTERS_READ = 600
LONGEST_PHRASE = 4

_PART_OF = {tuple(phrase.split()): part for part, phrases in PHRASES.items() for phrase in phrases.split(",")}
_OPENERS = frozenset(phrase[0] for phrase in _PART_OF)
_TOKEN = re.compile(
    r"""(?P<link>(?:https?://|www\.)\S+) | (?P<quote>(?<!\S)["“](?:[^"“”\s]+\ ){3}[^"“”]*["”]?)
      | (?P<pair>\b1(?::|-?on-?)1\b)
      | (?P<length>\d{1,3}[- ]?(?:min(?:ute)?s?|hours?|hrs?)\b)
      | (?P<clock>\d\d?(?:[:.]\d\d)?\ ?(?:[ap]\.?m\b\.?|-?ish|o'clock) | \d\d?[:h]\d\d\b | \d\d?h\b
      | 1?\d(?:15|30|45)\b(?![-.,]\d))
      | (?P<number>\d{3}[\d,.-]* | [$€£]\d[\d,.]*)
      | (?P<date>\d\d?/\d\d?(?:/\d+)? | \d\d?\.\d\d\.\d* | \d\d?(?:st|nd|rd|th)\b)
      | (?P<small>\d\d?\b)
      | \w+(?:'\w+)? | @ | (?<=[\w)])\ ?\?(?![a-z])""",
    re.X,
)
_ASKS = re.compile(  # with or without a question mark
    r"""(?:^|[,-]\ |\b(?:so|and|but)\ )
      (?:(?:are|r|can|could|would|will|do|does|shall|is)\ (?:you|u|we|that|there) | (?:how|what)\ about | what\ time
        | when\ (?:are|can|is|would|do) | (?:(?:we|you|u)\ )?still\ (?:on|good) | (?:you|u)\ (?:free|around)
        | any\ chance)\b""",
    re.X,
)
_PLACEHOLDERS = {"pair": "<1:1>"}
# "The contract review call" is a meeting, and speaks of no contract to review.
_NAMED_MEETING = re.compile(r"\b(the|a|our|your) (?:(?:WORK|ERRAND|_) ){1,3}(?:MEETING|CALL)\b")
_RUN_OF_WHEN = re.compile(
    r"(?:\b(?:on|at|in|the|this) ){0,2}(?:<small> ){0,2}(?:DAY|HOUR)"
    r"(?: (?:(?:on|at|in|the|this|or|and|to|of|until) ){0,2}(?:DAY|HOUR|<small>))*(?: (?:_|your|my) TIME)?"
)


@dataclass(frozen=True)
class OutlinedSentence:
    text: str
    words: tuple[str, ...]
    outline: str
    parts: frozenset[str]


def wording_of(text: str) -> OutlinedSentence:
    plain = text[:CHARACTERS_READ].lower().replace("’", "'")
    words = (*_words(plain), *(["?"] if "?" not in plain and _ASKS.search(plain) else []))
    steps = _NAMED_MEETING.sub(r"\1 MEETING", " ".join(_steps(words)))
    outline = _RUN_OF_WHEN.sub("WHEN", steps).replace("by WHEN", "DUE")
    parts = {step for step in f"{steps} {outline}".split() if step.isupper() or step in ("?", "if")}
    return OutlinedSentence(text, words, outline, frozenset(parts))


def _words(text: str) -> Iterator[str]:
    for token in _TOKEN.finditer(text):
        word = token[0].strip()
        if token.lastgroup:
            yield _PLACEHOLDERS.get(token.lastgroup, f"<{token.lastgroup}>")
        elif word in NUMBERS:
            yield "<small>"
        elif word in SPELLINGS:
            yield from SPELLINGS[word].split()
        elif "'" in word and (ending := next(filter(word.endswith, CONTRACTIONS), "")):
            yield from (word.removesuffix(ending), CONTRACTIONS[ending])
        else:
            yield word


def _steps(words: Sequence[str]) -> Iterator[str]:
    """Each known phrase as its part, each grammar word as itself, and each run of other words as one blank."""
    index, last = 0, ""
    while index < len(words):
        step, length = _step_at(words, index)
        if step and not step == last == "_":
            yield step
            last = step
        index += length


def _step_at(words: Sequence[str], index: int) -> tuple[str, int]:
    word = words[index]
    if word in _OPENERS:
        for length in range(LONGEST_PHRASE, 0, -1):
            if part := _PART_OF.get(tuple(words[index : index + length])):
                return part, length
    return word if word in GRAMMAR else "" if word in SILENT else "_", 1
