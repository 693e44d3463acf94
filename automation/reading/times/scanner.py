"""Find the parts in a run of tokens, and decide which bare numbers are hours or days."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from automation.reading.times import day_rules, hour_rules, zones
from automation.reading.times.lexer import Tokens
from automation.reading.times.mentions import Length, Shape
from automation.reading.times.parts import Clocks, Days, Hit, Part, Value, Zone
from automation.reading.times.words import COUNTED, FOLLOWERS

_RULES = [*day_rules.RULES, *hour_rules.RULES, *zones.RULES]
_OPENING_WORDS = frozenset(
    """the this next last coming upcoming every each yesterday today todays tomorrow tomorrows tonight day in a an couple
    few several early mid late end start back rest remainder week w/c w/o w/b wc kw cw calendar midweek from between after
    before until up by no not prior around about say quarter half noon midnight midday morning afternoon evening
    mornings afternoons evenings am pm over during post lunch lunchtime midmorning midafternoon eod close my our your ur
    america europe asia africa australia pacific for yours mine here there now""".split()
)
_SURE_CUE = re.compile(r"(?:^| )at (?:around |about |say |like |maybe )?$")
_CUE = re.compile(
    r"(?:^| )(?:around|about|say|for|do|does|is|would|to|it|our|my|your|try|make|maybe|of|than|like|said|prefer|'s|free|except|but|not|anything|anytime|available|open|got|otherwise|perhaps|ideally)"
    r" (?:, )?$"
)
_LEADS = frozenset("from between after before until by around about say no not".split())
_LISTED = re.compile(r"(?:, |(?:, )?(?:or |and |/ ))(?:at )?")
_BESIDE_DAY = re.compile(r"(?:[,:(\n-] |'s |PLURAL )*")
_TIME_WORD = re.compile(
    r"W\d|\d{1,4}[:h]\d\d|oclock|noon|fortnight|thanksgiving|christmas|xmas|easter|w/[cb]|\d\d?/\d\d?"
)


def scan(tokens: Tokens, now: datetime) -> tuple[list[Part], list[Length], list[tuple[int, int]]]:
    """The days, hours and zones in order, the lengths, and the offsets of time words that are neither."""
    found = list(_longest_matches(tokens, now))
    lengths = [
        Length(tokens[part.first].start, tokens[part.stop - 1].end, part.value)
        for part in found
        if isinstance(part.value, timedelta)
    ]
    parts, doubtful = _without_counts([part for part in found if not isinstance(part.value, timedelta)], tokens)
    used = {index for part in found for index in range(part.first, part.stop)}
    unread = [(t.start, t.end) for n, t in enumerate(tokens.all) if n not in used and _TIME_WORD.fullmatch(t.form)]
    unread += [(tokens[part.first].start, tokens[part.stop - 1].end) for part in doubtful]
    unread += (span for part in parts if (span := _unknown_zone(part, tokens, used)))
    return parts, lengths, sorted(unread)


def _unknown_zone(part: Part, tokens: Tokens, used: set[int]) -> tuple[int, int] | None:
    """ "3pm Tromsø time" must not pass for 3pm here."""
    first = part.stop + (tokens[part.stop].form in ("(", ","))
    name = tokens[first]
    if not isinstance(part.value, Clocks) or first in used or not name.text[:1].isupper():
        return None
    for last in (first + 1, first + 2):
        if (
            tokens[last].form == "time"
            and tokens[last - 1].text[0].isupper()
            and name.form not in FOLLOWERS | {"what", "local"}
        ):
            return name.start, tokens[last].end
    return (name.start, name.end) if re.fullmatch(r"[A-Z]{1,2}[SD]T", name.text) else None


def _longest_matches(tokens: Tokens, now: datetime) -> Iterator[Part]:
    index = 0
    while index < len(tokens.all):
        values, stop = _longest_at(tokens, index, now)
        yield from (Part(value, index, stop) for value in values)
        index = max(stop, index + 1)


def _longest_at(tokens: Tokens, first: int, now: datetime) -> tuple[tuple[Value, ...], int]:
    """Of two rules that reach equally far, the earlier wins."""
    form = tokens[first].form
    zone = zones.named_zone(tokens, first)
    best: tuple[tuple[Value, ...], int] = ((zone[0],), zone[1]) if zone else ((), first)
    if form in _OPENING_WORDS or form[0] in "0123456789WMU":
        for pattern, build in _RULES:
            match = pattern.match(tokens.line, tokens.offsets[first])
            stop = tokens.index_at(match.end()) if match else first
            if match and stop > best[1] and (value := build(Hit(match, tokens, first, stop, now))):
                best = (value if isinstance(value, tuple) else (value,), stop)
    return best


def _is_bare(part: Part) -> bool:
    return isinstance(part.value, Clocks) and part.value.bare


def _without_counts(parts: list[Part], tokens: Tokens) -> tuple[list[Part], list[Part]]:
    """Keep the bare numbers that their neighbours show to be hours. Also return those that still might be."""
    parts = list(parts)
    for index in [*range(len(parts)), *reversed(range(len(parts)))]:
        part = parts[index]
        if isinstance(part.value, Clocks) and part.value.bare and _is_hour(parts, index, tokens):
            parts[index] = part._replace(value=replace(part.value, bare=False))
    doubtful = [part for part in parts if _is_bare(part) and _may_be_hour(part, tokens)]
    return [part for part in parts if not _is_bare(part)], doubtful


def _may_be_hour(part: Part, tokens: Tokens) -> bool:
    words = tokens.between(part.first, part.stop)
    stands_alone = tokens[part.stop].form in FOLLOWERS and tokens[part.first - 1].form in FOLLOWERS
    return (
        stands_alone and not tokens[part.stop - 1].spelled and bool(re.fullmatch(r"(?:\D*(?:[1-9]|1[0-2]) )+", words))
    )


def _is_hour(parts: list[Part], index: int, tokens: Tokens) -> bool:
    part = parts[index]
    before = parts[index - 1] if index else None
    after = parts[index + 1] if index + 1 < len(parts) else None
    following, lead_in = tokens[part.stop], tokens.between(part.first - 3, part.first)
    touches_next = after is not None and after.first == part.stop and not _is_bare(after)
    words = tokens.between(part.first, part.stop)
    if following.form in COUNTED or (re.search(r"\b(?:19|20)\d\d ", words) and not (touches_next and "at " in lead_in)):
        return False
    if touches_next and after and isinstance(after.value, Zone) and not after.value.needs_clock:
        return True
    if not (touches_next or following.form in FOLLOWERS):
        is_address = following.text[:1].isupper() or following.start == tokens[part.stop - 1].end
        return bool(_SURE_CUE.search(lead_in)) and not is_address and words != "1 " and len(words) < 4
    if _SURE_CUE.search(lead_in):
        return True
    if (
        tokens[part.first].spelled
        and part.stop - part.first == 1
        and (words == "1 " or lead_in.endswith(("for ", "of ", "to ", "our ", "my ", "your ")))
    ):
        return False
    if tokens[part.first - 1].form in (".", "?", "!", ",") and following.form in (
        "?",
        "is",
        "works",
        "would",
        "then",
        "ok",
        "okay",
        "instead",
    ):
        return _is_small(part) and not tokens[part.stop - 1].spelled
    if _has_time_beside(part, before, after, tokens):
        return True
    return (
        _is_small(part) and bool(tokens[part.first].form in _LEADS or _CUE.search(lead_in)) and following.form != "of"
    )


def _is_small(part: Part) -> bool:
    """A bare 15 or 30 is more often minutes."""
    clocks = part.value
    assert isinstance(clocks, Clocks)
    if clocks.first and clocks.last and 7 <= clocks.first.hour < clocks.last.hour <= 19:
        return True
    return all(clock.hour <= 12 or clock.minute for clock in (clocks.first, clocks.last) if clock)


def _has_time_beside(part: Part, before: Part | None, after: Part | None, tokens: Tokens) -> bool:
    is_range = isinstance(part.value, Clocks) and part.value.shape is not Shape.EXACT
    plausible = is_range or _is_small(part) or len(tokens[part.first].form) > 2
    for other, gap in _neighbours(part, before, after, tokens):
        is_days = isinstance(other.value, Days) or (isinstance(other.value, Clocks) and other.value.part_of_day)
        if is_days and plausible and (_BESIDE_DAY.fullmatch(gap) if other is before else gap in ("", "on ", "in ")):
            return True
        if not is_days and not _is_bare(other) and plausible and gap and _LISTED.fullmatch(gap.replace("\n", ",")):
            return True
    return False


def _neighbours(part: Part, before: Part | None, after: Part | None, tokens: Tokens) -> Iterator[tuple[Part, str]]:
    if before:
        yield before, tokens.between(before.stop, part.first)
    if after:
        yield after, tokens.between(part.stop, after.first)
