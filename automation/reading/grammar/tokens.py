"""Words, each with the one form that the rules know it by."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple


class Token(NamedTuple):
    form: str
    text: str
    start: int
    end: int

    @property
    def spelled(self) -> bool:
        return self.text[:1].isalpha()

    @property
    def is_number(self) -> bool:
        return self.form[0].isdecimal()

    @property
    def is_weekday(self) -> bool:
        return self.form[0] == "W"

    @property
    def is_month(self) -> bool:
        return self.form[0] == "M"


class Tokens:
    """Rules are regular expressions over `line`, which is every token's form with a space after it."""

    def __init__(self, tokens: list[Token], *, marked: bool = False) -> None:
        self.all = tokens
        self.marked = marked  # a reader has pointed at these words, so they are known to name a time
        self.line = "".join(f"{token.form} " for token in tokens)
        self.offsets = [0, *accumulate(len(token.form) + 1 for token in tokens)]

    def __getitem__(self, index: int) -> Token:
        """Past either end of the text stands a full stop."""
        return self.all[index] if 0 <= index < len(self.all) else Token(".", "", 0, 0)

    def index_at(self, offset: int) -> int:
        return bisect_left(self.offsets, offset)

    def span(self, first: int, stop: int) -> tuple[int, int]:
        """Where these tokens stand in the text."""
        return self[first].start, self[stop - 1].end

    def between(self, first: int, stop: int) -> str:
        return self.line[self.offsets[max(first, 0)] : self.offsets[min(stop, len(self.all))]]
