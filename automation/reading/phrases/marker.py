"""Marks for the owner's own short words: every phrase is wanted, unless a negation or a topic governs it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile
from string import ascii_lowercase, ascii_uppercase

from automation.domain.marks import Marks, Option, Phrase
from automation.reading.grammar import HoursShape, PhraseKind, find_phrases
from automation.reading.grammar.marked import meaning_of, values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours
from automation.reading.phrases.roles import ONE_EACH, PhraseRole, roles_of
from automation.reading.phrases.unread import words_of_time

LONGEST_TEXT = 1000  # characters
MOST_OPTIONS = 60
CUT = "\0"  # stands for each character that has been read

_PLAIN = str.maketrans(f"{ascii_uppercase}’", f"{ascii_lowercase}'")  # str.lower can change a text's length
_EXCEPTS = re.compile(r"\b(?:except|but|not|other than)(?: on| in the)? $", re.I)
_DAYS = {"m": "Mon", "t": "Tue", "tu": "Tue", "w": "Wed", "th": "Thu", "r": "Thu", "f": "Fri", "sa": "Sat", "su": "Sun"}
_INITIALS = re.compile(rf"\b(?:{'|'.join(_DAYS)})(?:/(?:{'|'.join(_DAYS)}))+\b", re.I)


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
    text = _with_ordinals(text, now)
    found = find_phrases(text, now)
    plain = text.translate(_PLAIN)
    phrases = [Phrase(text[one.start : one.end], now, start=one.start, made_by="own words") for one in found.phrases]
    role_of: dict[Phrase, PhraseRole] = {}
    rest, unread = text, []
    for phrase, (role, start, end) in zip(phrases, list(roles_of(found.phrases, plain)), strict=True):
        is_unread = role is PhraseRole.WANTED and not meaning_of(phrase.text, now).is_whole
        is_second = role in ONE_EACH and role in role_of.values()
        role_of[phrase] = role = PhraseRole.UNREAD if is_unread or is_second else role
        if role is PhraseRole.UNREAD:
            unread.append(text[start:end])
        if role is not PhraseRole.NONE:
            plain = _cut(plain, start, end)
            rest = rest if role is PhraseRole.TOPIC else _cut(rest, start, end)  # a topic keeps its words
    groups = [[phrases[n] for n in group] for group in found.groups]
    ruled_out = _options(PhraseRole.RULED_OUT, groups, role_of, text)
    wanted = _options(PhraseRole.WANTED, groups, role_of, text)
    if not any(values_in(option, WrittenDays) for option in wanted):
        wanted += [option[-1:] for option in ruled_out if _is_an_exception(option, text)]
    wanted = _combined(wanted, text)
    exact = [option for option in wanted if _is_a_start(option, ranges_are_meetings)]
    single = {role: phrase for phrase, role in role_of.items()}
    marks = Marks(
        at=tuple(exact),
        within=tuple(option for option in wanted if option not in exact),
        ruled_out=tuple(ruled_out),
        length=single.get(PhraseRole.LENGTH),
        shift=single.get(PhraseRole.SHIFT),
        series=single.get(PhraseRole.SERIES),
        place=single.get(PhraseRole.PLACE),
    )
    for start, end in sorted([*found.unread, *words_of_time(plain)], key=lambda span: (span[0], -span[1])):
        if CUT not in rest[start:end] + plain[start:end]:
            unread.append(text[start:end])
            rest = _cut(rest, start, end)
    return MarkedWords(marks, rest, tuple(unread))


def _with_ordinals(text: str, now: datetime) -> str:
    """The 12 of "March 11 or 12" would be an hour once it stands alone."""
    for one in reversed(find_phrases(text, now).phrases):
        if one.kind is PhraseKind.DAYS and text[one.start : one.end].isdecimal():
            text = f"{text[: one.end]}th{text[one.end :]}"
    return text


def _cut(text: str, start: int, end: int) -> str:
    return text[:start] + CUT * (end - start) + text[end:]


def _is_an_exception(option: Option, text: str) -> bool:
    """From its own last days: "except Friday next week" asks for next week, "except mornings tomorrow" for tomorrow."""
    if len(option) < 2 or not _EXCEPTS.search(text, 0, option[0].start):
        return False
    return any(days.period or values_in(option[:1], WrittenHours) for days in values_in(option[-1:], WrittenDays))


def _options(
    role: PhraseRole, groups: Sequence[list[Phrase]], role_of: dict[Phrase, PhraseRole], text: str
) -> list[Option]:
    """The grammar's alternatives, less what has another role. Hours after the days and a comma hold for all days."""
    own = [phrase for phrase, its in role_of.items() if its == role]
    hours = list(dropwhile(lambda phrase: not values_in([phrase], WrittenHours), own))
    stand_apart = hours and text.endswith(", ", 0, hours[0].start) and not values_in(hours, WrittenDays)
    parts = [own[: -len(hours)], hours] if stand_apart else [own]
    options = [option for group in groups for part in parts if (option := tuple(one for one in part if one in group))]
    options += [(phrase,) for phrase in own if not any(phrase in option for option in options)]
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
        combined = [tuple(dict.fromkeys((*one, *other))) for one in combined for other in alternatives][:MOST_OPTIONS]
    return combined


def _is_alternative(last: Option, option: Option, text: str) -> bool:
    between = text[last[-1].end : option[-1].start]
    shapes = [one.shape for one in values_in([*last, *option], WrittenHours)]
    if shapes == [HoursShape.AFTER, HoursShape.BEFORE] and between == " and ":  # "after 1 and before 3" is one stretch
        return False
    is_alike = _sort_of(last) == _sort_of(option) != "hours"
    are_whole = all(values_in(one, WrittenDays) and values_in(one, WrittenHours) for one in (last, option))
    is_listed = re.search(r"\b(?:or|and|else)\b|[/&]", text[last[-1].end : option[0].start]) is not None
    return is_alike or are_whole or is_listed or not set(last).isdisjoint(option)


def _sort_of(option: Option) -> str:
    days = values_in(option, WrittenDays)
    if not days:
        return "starts" if _is_a_start(option, True) else "hours"
    if days[0].bound:
        return f"{days[0].bound.name} a day"  # "after the 15th" and "before the 20th" narrow each other
    return "period" if days[0].period and not any(one.weekdays for one in days) else "day"


def _is_a_start(option: Option, ranges_too: bool) -> bool:
    shapes = {one.shape for one in values_in(option, WrittenHours) if not one.opens}
    return HoursShape.EXACT in shapes or (ranges_too and HoursShape.RANGE in shapes)
