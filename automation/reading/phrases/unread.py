"""Words that seem to bear on the time. Whatever of them no phrase took is named to the owner."""

import re
from difflib import get_close_matches

_LIMITS = "before|after|until|till|during|between|when|whenever|while|once|unless|except|avoid|not|no|by|every"
_OF_TIME = re.compile(
    rf"\b(?:(?:{_LIMITS}|ahead of|prior to|following(?! up)|back to back)\b(?: [\w']+){{0,6}}"
    r"|soon\w*|later?|earl(?:y|ier|iest)|latest|urgent\w*|eo[wmqy]|next \w+|this (?:quarter|year|sprint|term)"
    r"|(?:pay|holi)days?|(?<=\bin )q[1-4]"
    r"|(?!(?:prep|focus|some|any|an?|the|my|free|good|what|find) )\w+ (?:time|zone))",
    re.I,
)
_NUMBER = re.compile(  # but for a one-to-one, a year and a count
    r"(?<![\w:#-])(?<!on )(?<!room )"
    r"(?!1:1|1-1|1on1|1 on 1|20\d\d [a-z]|\d+ (?:people|of us|(?!mins|hours)[a-z]{4,}s)\b)\d[\w:./-]*",
    re.I,
)
_OFTEN_MISSPELT = """monday tuesday wednesday thursday friday saturday sunday tomorrow today morning afternoon evening
    weekend weekday week minutes january february september""".split()


def words_of_time(text: str) -> list[tuple[int, int]]:
    """Where they stand."""
    found = [*_OF_TIME.finditer(text), *_NUMBER.finditer(text)]
    found += (word for word in re.finditer(r"[a-z]{4,}", text) if word[0] in _OFTEN_MISSPELT or is_misspelt(word[0]))
    return [one.span() for one in found]


def is_misspelt(word: str) -> bool:
    """It is nearly a word of time, such as "tommorw"."""
    near = get_close_matches(word.lower(), _OFTEN_MISSPELT, cutoff=0.8)
    return bool(near) and not word.lower().startswith(tuple(near))
