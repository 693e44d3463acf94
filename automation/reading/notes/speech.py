"""Speech as a typist would write it."""

import re

from automation.reading.second.vocabulary import FOREIGN_DAY

_FILLER = re.compile(
    r"(?:, ?)?(?<![\w'-])(?:[Uu]+[hm]+|[Ee]rm*|[Aa]h+|[Hh]m+|mm+|[Yy]ou know(?! (?:what|that|if)))(?![\w'-]),?|\.{3}|…"
)
_HEDGE = re.compile(r"\b(at|on|for|to|around|about|is|it's|got|have),? (?:like|maybe|probably|i think|i guess),?(?= )")
_STUTTER = re.compile(r"\b(the|a|an|at|on|to|i|we|with|and|is|in|for|my|next|have|it's)(?:,? \1(?![\w'-]))+", re.I)
_DOTTED_CLOCK = re.compile(r"^([012]?\d)\.([0-5][05])(?= (?:at|then|works)\b)")  # as Whisper writes one
_SPELLED_HALF_DAY = re.compile(r"(?<=\w )([ap]) m\b", re.I)


def without_fillers(text: str) -> str:
    words = " ".join(text.split())
    if FOREIGN_DAY.search(words):
        return words  # "um" and "er" are words in German
    words = _DOTTED_CLOCK.sub(r"\1:\2", " ".join(_FILLER.sub(" ", words).split()))
    return _SPELLED_HALF_DAY.sub(r"\1m", _STUTTER.sub(r"\1", _HEDGE.sub(r"\1", words)))
