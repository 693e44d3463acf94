"""The few words by which a mail points back at a time without naming it in full. The network is weak at these."""

import re

from automation.domain.conversation import Pointer

_PLACES = {"first": 0, "former": 0, "earliest": 0, "second": 1, "third": 2, "last": -1, "latter": -1}
_WEEKDAYS = "mon tue wed thu fri sat sun".split()
_WEEKDAY = re.compile(r"(?i:\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b)|\b(?:Mon|Tues?|Wed|Thu(?:rs?)?|Fri)\b")
# A bare "the third" may be a date.
_PLACE = re.compile(
    r"""\b(first|second|third|last|earliest)\ (?:one|option|slot|suggestion|of\ th\w+)\b
      | \bthe\ (former|latter|earliest)\b | \b(?:option|slot|number)\ \#?([123])\b(?![:.]\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_HEDGE = re.compile(r"n['’]t\b|\b(?:not|cannot|except|out|bad|any|either|both|or|others?|rest|if)\b", re.IGNORECASE)
_MORE_THAN_A_DAY = re.compile(
    r"\d|\b(?:at|by|on|until|till|before|after|next|week|noon|morning|afternoon|evening|later|earlier|but)\b", re.I
)
_REPLACES = re.compile(r"\b(?:instead|rather|after all|actually|sorry|apologies|c[ao]me up)\b", re.IGNORECASE)
_ADDS = re.compile(r"\b(?:also|too|as well|another (?!time|day)|second|separate\w*|follow[- ]up|again)\b", re.I)


def pointer_in(text: str) -> Pointer:
    places, weekdays = _PLACE.findall(text), _WEEKDAY.findall(text)
    pointing = [one for one in re.split(r"(?<=[.?!])\s|\n\n", text) if _PLACE.search(one) or _WEEKDAY.search(one)]
    pointer = Pointer(replaces=bool(_REPLACES.search(text)) and not _ADDS.search(text))
    if len(places) + len(weekdays) != 1 or _HEDGE.search(pointing[0]):
        return pointer
    if places:
        word = "".join(places[0]).lower()
        return pointer._replace(place=int(word) - 1 if word.isdigit() else _PLACES[word])
    is_bare = not _MORE_THAN_A_DAY.search(pointing[0]) and not re.search(r"\d[:.]\d\d\b|\d ?[ap]m", text, re.I)
    return pointer._replace(weekday=_WEEKDAYS.index(weekdays[0][:3].lower())) if is_bare else pointer
