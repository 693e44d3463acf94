"""Find the parts in a run of tokens, and the time words that are in none."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cache

from automation.reading.grammar import clock_rules, day_rules, daypart_rules, length_rules, period_rules, zones
from automation.reading.grammar.bare_numbers import may_be_hour, with_hours_recognised
from automation.reading.grammar.mentions import Length
from automation.reading.grammar.parts import Builder, RuleMatch, Rules, TimePart, Value, WrittenDays, WrittenHours
from automation.reading.grammar.tokens import Tokens
from automation.reading.grammar.words import FOLLOWERS

# The rules are tried only at a number, a weekday, a month, an offset or one of these.
_OPENING_WORDS = frozenset(
    """the this next last coming upcoming every each yesterday today todays tomorrow tomorrows tonight day now
    in a an couple few several early mid late end start back front tail month within
    rest remainder week w/c w/o w/b wc kw cw calendar
    midweek following from between after before until up by no not prior around about say quarter half noon midnight
    midday morning afternoon evening mornings afternoons evenings am pm over during past post lunch lunchtime
    midmorning midafternoon eod cob beyond close my our your ur for yours mine here there america europe asia africa
    australia pacific""".split()
)
_TIME_WORD = re.compile(
    r"W\d|\d{1,4}[:h]\d\d|\d\d?/\d\d?|oclock|noon|fortnight|teatime|thanksgiving|christmas|xmas|easter|w/[cb]"
)
_LIKE_A_ZONE = re.compile(r"[A-Z]{2,3}T")

_RULES = [module.RULES for module in (day_rules, period_rules, length_rules, clock_rules, daypart_rules, zones)]
_NOTHING: tuple[Value, ...] = ()

Offsets = tuple[int, int]


def scan(tokens: Tokens, now: datetime) -> tuple[list[TimePart], list[Length], list[Offsets]]:
    """The days, hours and zones in order, the lengths, and the time words that are neither."""
    found = list(longest_matches(tokens, now))
    lengths = [Length(*tokens.span(*part[1:]), part.value) for part in found if isinstance(part.value, timedelta)]
    candidates = with_hours_recognised([part for part in found if not isinstance(part.value, timedelta)], tokens)
    parts = [part for part in candidates if not part.is_bare]
    faint = [tokens.span(part.first, part.stop) for part in candidates if part.is_bare and may_be_hour(part, tokens)]
    return parts, lengths, sorted([*faint, *unread_words(found, parts, tokens)])


def unread_words(found: list[TimePart], sure: list[TimePart], tokens: Tokens) -> list[Offsets]:
    used = {index for part in found for index in range(part.first, part.stop)}
    words = [token for n, token in enumerate(tokens.all) if n not in used and _TIME_WORD.fullmatch(token.form)]
    zones = (_unknown_zone(part, tokens, used) for part in sure if isinstance(part.value, WrittenHours))
    return [*((word.start, word.end) for word in words), *filter(None, zones)]


@cache
def _compiled(*tables: Rules) -> list[tuple[re.Pattern[str], Builder]]:
    """Of two rules that reach equally far, the earlier wins. They are compiled when first needed."""
    return [(re.compile(pattern), build) for table in tables for pattern, build in table.all]


def longest_matches(tokens: Tokens, now: datetime, *further: Rules) -> Iterator[TimePart]:
    week: date | None = None  # the one that was named last
    index, rules = 0, _compiled(*_RULES, *further)
    opening_words = _OPENING_WORDS.union(*(table.opening_words for table in further))
    while index < len(tokens.all):
        form, zone = tokens[index].form, zones.named_zone(tokens, index)
        values, stop = ((zone[0],), zone[1]) if zone else (_NOTHING, index)
        for pattern, build in rules if form in opening_words or form[0] in "0123456789WMU" else ():
            match = pattern.match(tokens.line, tokens.offsets[index])
            reach = tokens.index_at(match.end()) if match else index
            if match and reach > stop and (value := build(RuleMatch(match, tokens, index, reach, now, week))):
                values, stop = value if isinstance(value, tuple) else (value,), reach
        week = next((value.period.first for value in values if isinstance(value, WrittenDays) and value.period), week)
        yield from (TimePart(value, index, stop) for value in values)
        index = max(stop, index + 1)


def _unknown_zone(clocks: TimePart, tokens: Tokens, used: set[int]) -> Offsets | None:
    """ "3pm Tromsø time" must not pass for 3pm here."""
    first = clocks.stop + (tokens[clocks.stop].form in ("(", ","))
    name = tokens[first]
    if first in used or not name.text[:1].isupper() or name.form in FOLLOWERS or name.form in ("what", "local"):
        return None
    for last in (first + 1, first + 2):
        if tokens[last].form == "time" and tokens[last - 1].text[0].isupper():
            return tokens.span(first, last + 1)
    return (name.start, name.end) if _LIKE_A_ZONE.fullmatch(name.text) or zones.is_a_city(name.form) else None
