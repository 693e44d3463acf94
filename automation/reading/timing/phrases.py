"""Lists of phrases as patterns."""

import re
from functools import cached_property


class Cue:
    """Phrases parted by commas, each a regular expression. They are compiled when first needed."""

    def __init__(self, phrases: str, frame: str = r"(?<![\w'])(?:%s)(?!\w)") -> None:
        self._phrases, self._frame = phrases, frame

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self._frame % any_of(self._phrases))

    def __call__(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._pattern.search(text, start)

    def last_in(self, text: str) -> int:
        """Where its last match ends, or -1."""
        return max((match.end() for match in self._pattern.finditer(text)), default=-1)


def any_of(phrases: str) -> str:
    return "(?:" + "|".join(re.sub(r"\s+", " ", phrase) for phrase in re.split(r",\s+", phrases)) + ")"


def before(phrases: str, then: str = "") -> Cue:
    """Right before the time, or parted from it only by the small words of `then`."""
    return Cue(phrases, rf"(?<!\w)%s(?: {any_of(then)})* $" if then else r"(?<!\w)%s $")


def after(phrases: str) -> Cue:
    passing = r"now|also|both|all|still|just|either|then|(?:any|each|every) day|on(?:wards?)?(?= i)|\w+ly"
    return Cue(phrases, rf"^[ :,-]*(?:(?:{passing}) )*%s(?!\w)")


def only(phrases: str) -> Cue:
    return Cue(phrases, r"^\W*(?:%s\W+)*$")
