"""Marks for the owner's own short words: every phrase is wanted, unless a negation or a topic governs it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import TypeVar

from automation.domain.marks import Marks, Option, Phrase
from automation.reading.grammar import Shape, find_phrases
from automation.reading.grammar.marked import meaning_of
from automation.reading.grammar.parts import Clocks, Days
from automation.reading.phrases.roles import ONE_EACH, PhraseRole, roles_of

T = TypeVar("T")

LONGEST_TEXT = 1000  # characters
MOST_OPTIONS = 60
CUT = "\0"  # stands for each character that has been read

_OF_TIME = re.compile(
    r"\b(?:(?:before|after|until|till|during|between|when(?:ever)?|while|once|unless|except|avoid|not|no|by|every)\b"
    r"(?: [\w']+){0,6}|soon\w*|late[r]?|earl(?:y|ier|iest)|latest|urgent\w*|eo[wmqy]|next \w+"
    r"|(?!(?:prep|focus|some|any|an?|the|my|free|good|what|find) )\w+ (?:time|zone)"
    r"|(?<=\bin )q[1-4]|(?<![\w:#-])(?!1:1|1-1|1on1|1 on 1)(?<!on )(?<!room )\d[\w:./-]*)",
    re.I,
)
_PLAIN = str.maketrans(f"{ascii_uppercase}’", f"{ascii_lowercase}'")  # str.lower can change a text's length
_EXCEPTS = re.compile(r"\b(?:except|but|not|other than)(?: on| in the)? $", re.I)
_DAYS = {"m": "Mon", "t": "Tue", "tu": "Tue", "w": "Wed", "th": "Thu", "r": "Thu", "f": "Fri", "sa": "Sat", "su": "Sun"}
_INITIALS = re.compile(rf"\b(?:{'|'.join(_DAYS)})(?:/(?:{'|'.join(_DAYS)}))+\b", re.I)
_OFTEN_MISSPELT = """monday tuesday wednesday thursday friday saturday sunday tomorrow today morning afternoon evening
    weekend weekday week minutes january february september""".split()


@dataclass(frozen=True)
class MarkedWords:
    marks: Marks
    rest: str  # the text, with CUT over all that was marked or is unread
    unread: tuple[str, ...]  # words that bear on the time and were not understood


def spelled_out(text: str) -> str:
    """Without the shorthand that means nothing once a phrase stands alone: "M/W/F", "EOW", a bare "hour"."""
    text = _INITIALS.sub(
        lambda found: "/".join(_DAYS[day] for day in found[0].lower().split("/")), " ".join(text.split())
    )
    text = re.sub(r"(?i)\beow\b", "end of week", re.sub(r"(?i)\beom\b", "end of month", text))
    return re.sub(r"(?i)(?:(^|quick |for |, )|one-)hour(?:[- ]long)?\b", r"\g<1>1 hour", text)


def mark_own_words(text: str, now: datetime, *, ranges_are_meetings: bool = False) -> MarkedWords:
    """Where `ranges_are_meetings`, "2-4" is a start and an end; otherwise it is room for the meeting."""
    found = find_phrases(text, now)
    plain = text.translate(_PLAIN)
    phrases = [Phrase(text[one.start : one.end], now, start=one.start, made_by="own words") for one in found.phrases]
    rest, role_of = text, {}
    for phrase, (role, start, end) in zip(phrases, list(roles_of(found.phrases, plain)), strict=True):
        is_unread = role is PhraseRole.WANTED and not meaning_of(phrase.text, now).is_whole
        role_of[phrase] = PhraseRole.UNREAD if is_unread else role
        if role is not PhraseRole.NONE:
            plain = _cut(plain, start, end)
            rest = rest if role is PhraseRole.TOPIC else _cut(rest, start, end)  # a topic keeps its words
    groups = [[phrases[n] for n in group] for group in found.groups]
    ruled_out = _options(PhraseRole.RULED_OUT, groups, role_of, text)
    wanted = _options(PhraseRole.WANTED, groups, role_of, text)
    if not any(values_in(option, Days) for option in wanted):
        wanted += [option[-1:] for option in ruled_out if _is_an_exception(option, text)]
    wanted = _combined(wanted, text)
    exact = [option for option in wanted if _is_a_start(option, ranges_are_meetings)]
    single = {role: phrase for phrase, role in reversed(role_of.items()) if role in ONE_EACH}
    marks = Marks(
        at=tuple(exact),
        within=tuple(option for option in wanted if option not in exact),
        ruled_out=tuple(ruled_out),
        length=single.get(PhraseRole.LENGTH),
        shift=single.get(PhraseRole.SHIFT),
        series=single.get(PhraseRole.SERIES),
        place=single.get(PhraseRole.PLACE),
    )
    surplus = [phrase for phrase, role in role_of.items() if single.get(role, phrase) != phrase]  # a second length
    unread = [phrase.text for phrase, role in role_of.items() if role is PhraseRole.UNREAD or phrase in surplus]
    for start, end in sorted(_unread(plain, found.unread), key=lambda span: (span[0], -span[1])):
        if CUT not in rest[start:end] + plain[start:end]:
            unread.append(text[start:end])
            rest = _cut(rest, start, end)
    return MarkedWords(marks, rest, tuple(unread))


def _cut(text: str, start: int, end: int) -> str:
    return text[:start] + CUT * (end - start) + text[end:]


def _is_an_exception(option: Option, text: str) -> bool:
    """From its own last days: "except Friday next week" asks for next week, "except mornings tomorrow" for tomorrow."""
    if len(option) < 2 or not _EXCEPTS.search(text, 0, option[0].start):
        return False
    return any(days.period or values_in(option[:1], Clocks) for days in values_in(option[-1:], Days))


def _unread(plain: str, by_grammar: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    yield from by_grammar
    yield from (match.span() for match in _OF_TIME.finditer(plain))
    words = re.finditer(r"[a-z]{4,}", plain)
    yield from (word.span() for word in words if word[0] in _OFTEN_MISSPELT or is_misspelt(word[0]))


def is_misspelt(word: str) -> bool:
    """It is nearly a word of time, such as "tommorw"."""
    near = get_close_matches(word.lower(), _OFTEN_MISSPELT, cutoff=0.8)
    return bool(near) and not word.lower().startswith(tuple(near))


def _options(
    role: PhraseRole, groups: Sequence[list[Phrase]], role_of: dict[Phrase, PhraseRole], text: str
) -> list[Option]:
    """The grammar's alternatives, less what has another role. Hours after a comma stand on their own."""
    options: list[Option] = []
    after_days = [
        one for last, one in pairwise(role_of) if text[last.end : one.start] == ", " and not values_in([last], Clocks)
    ]
    for group in groups:
        own = sorted((phrase for phrase in group if role_of[phrase] == role), key=lambda phrase: phrase.start)
        cut = next((n for n, one in enumerate(own) if n and one in after_days and not values_in(own[n:], Days)), 0)
        options += filter(None, (tuple(own[:cut]), tuple(own[cut:])))
    grouped = {phrase for option in options for phrase in option}
    options += [(phrase,) for phrase, its in role_of.items() if its == role and phrase not in grouped]
    return sorted(dict.fromkeys(options), key=lambda option: option[0].start)


def _combined(options: list[Option], text: str) -> list[Option]:
    """In "next week, Tuesday or Thursday, after 2" each part narrows the others. Only a list gives alternatives."""
    lists: list[list[Option]] = []
    for option in options:
        if lists and _is_alternative(lists[-1][-1], option, text):
            lists[-1].append(option)
        else:
            lists.append([option])
    combined: list[Option] = [()] if lists else []
    for alternatives in lists:
        combined = [(*one, *other) for one in combined for other in alternatives][:MOST_OPTIONS]
    return combined


def _is_alternative(last: Option, option: Option, text: str) -> bool:
    is_alike = _sort_of(last) == _sort_of(option) != "hours"
    are_whole = all(values_in(one, Days) and values_in(one, Clocks) for one in (last, option))
    is_listed = re.search(r"\b(?:or|and|else)\b|[/&]", text[last[-1].end : option[0].start]) is not None
    return is_alike or are_whole or is_listed or not set(last).isdisjoint(option)


def _sort_of(option: Option) -> str:
    days = values_in(option, Days)
    if not days:
        return "starts" if _is_a_start(option, True) else "hours"
    if days[0].bound:
        return f"{days[0].bound.name} a day"  # "after the 15th" and "before the 20th" narrow each other
    return "period" if days[0].period and not any(one.weekdays for one in days) else "day"


def _is_a_start(option: Option, ranges_too: bool) -> bool:
    shapes = {one.shape for one in values_in(option, Clocks) if not one.opens}
    return Shape.EXACT in shapes or (ranges_too and Shape.RANGE in shapes)


def values_in(phrases: Sequence[Phrase], kind: type[T]) -> list[T]:
    choices = (choice for phrase in phrases for choice in meaning_of(phrase.text, phrase.said_at).choices)
    return [value for choice in choices for value in choice if isinstance(value, kind)]
