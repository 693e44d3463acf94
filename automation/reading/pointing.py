"""The few words by which a mail points back at a time without naming it in full. The network is weak at these."""

import re

from automation.domain.conversation import Pointer
from automation.reading.marks.ordinals import PLACES

_WEEKDAYS = "mon tue wed thu fri sat sun".split()
_POINTS = re.compile(
    r"""\b(?P<place>first|second|third|last)\ (?:one|option|slot|suggestion|of\ th\w+)\b
      | \bthe\ (?P<end>former|latter)\b | \b(?:option|slot|number)\ \#?(?P<number>[123])\b(?![:.]\d)
      | \b(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?-i:Mon|Tues?|Wed|Thu(?:rs?)?|Fri))\b
      | \bthe\ (?P<day>[123]?\d)(?:st|nd|rd|th)\b(?!\ (?:one|option|slot|of))""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY = re.compile(
    r"\b(?:(?:any|all|either|both) of (?:those|these|them)|either (?:one|is|works)|whichever|you (?:pick|choose))\b",
    re.I,
)
_NEGATION = re.compile(r"n['’]t\b|\b(?:not|no|none|cannot|except|out|bad|unable)\b", re.IGNORECASE)
_HEDGE = re.compile(r"\b(?:any|either|both|or|others?|rest|if)\b", re.IGNORECASE)
_CLOCK = re.compile(r"\d[:.]\d\d\b|\d ?[ap]m|\bat \d|\b(?:noon|morning|afternoon|evening|later|earlier)\b", re.I)
_OTHER_DAY = re.compile(r"\d|\b(?:at|by|until|till|before|after|next|week|but)\b", re.IGNORECASE)
_WHICH_WEEK = re.compile(r"\b(?:this|next|week|today|tomorrow)\b|\d(?:st|nd|rd|th|/\d| [A-Z][a-z])|[A-Z]\w+\.? \d")
_REPLACES = re.compile(r"\b(?:instead|rather|after all|actually|sorry|apologies|c[ao]me up)\b", re.IGNORECASE)
_CALLS_OFF = re.compile(
    r"\b(?:cancel|postpon|resched|rain ?check|off\b|after all|no longer|c[ao]me up|make (?:it|the)|meet|our\b)",
    re.IGNORECASE,
)
_ADDS = re.compile(r"\b(?:also|too|as well|another (?!time|day)|second|separate\w*|follow[- ]up|again)\b", re.I)


def pointer_in(text: str) -> Pointer:
    sentences = re.split(r"(?<=[.?!])\s|\n\n", text)
    found = [(match, sentence) for sentence in sentences for match in _POINTS.finditer(sentence)]
    pointer = Pointer(
        takes_any=not found and any(_ANY.search(one) and not _NEGATION.search(one) for one in sentences),
        replaces=bool(_REPLACES.search(text)) and not _ADDS.search(text),
        calls_off=bool(_CALLS_OFF.search(text)),
        names_no_week=any(match["weekday"] for match, _ in found) and not _WHICH_WEEK.search(text),
    )
    if len(found) != 1:
        return pointer
    match, rest = found[0][0], found[0][1].replace(found[0][0][0], "")
    if _NEGATION.search(rest) or _HEDGE.search(rest):
        return pointer
    if word := match["place"] or match["end"] or match["number"]:
        return pointer._replace(place=int(word) - 1 if word.isdigit() else PLACES[word.lower()])
    if _OTHER_DAY.search(rest) or _CLOCK.search(text):
        return pointer
    if match["day"]:
        return pointer._replace(day=int(match["day"]))
    return pointer._replace(weekday=_WEEKDAYS.index(match["weekday"][:3].lower()))
