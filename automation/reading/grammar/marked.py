"""What a phrase means once a reader has pointed at it: a bare 3 is then an hour, and "London" a zone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from functools import lru_cache
from typing import TypeVar

from automation.domain.marks import Phrase
from automation.reading.grammar import phrase_rules
from automation.reading.grammar.grammar import GLUE, compose
from automation.reading.grammar.languages import word_for_word
from automation.reading.grammar.lexer import lex
from automation.reading.grammar.merging import with_days_merged
from automation.reading.grammar.parts import Bound, Recurrence, Step, TimePart, Value, WrittenDays, WrittenHours, Zone
from automation.reading.grammar.scanner import longest_matches
from automation.reading.grammar.tokens import Tokens
from automation.reading.grammar.widening import step_in, widened

T = TypeVar("T")

LONGEST_PHRASE = 200  # characters

_FILLER = GLUE - {"between"} | frozenset(
    """. ? ! ; / ' " or and so ish is entire whole month towards toward that's our local exactly glass as early
    oclock within rest slot open free other zone timezone""".split()
)
_BEFORE_AN_APPOINTMENT = re.compile(r"\b(before|until) (?:the|my|y?our|his|her) (?=\d\d?(?::\d\d| ?[ap]\.?m))", re.I)


@dataclass(frozen=True)
class Meaning:
    choices: tuple[tuple[Value, ...], ...]  # nearly always one; "Monday or Tuesday" in one phrase is two
    is_whole: bool  # no word was left over
    is_foreign: bool = False


def meaning_of(text: str, now: datetime) -> Meaning:
    """In English or, failing that, word for word from another language."""
    return _remembered(text, now, now.tzinfo)


@lru_cache(maxsize=512)
def _remembered(text: str, now: datetime, _zone: tzinfo | None) -> Meaning:
    """The zone is part of the key because one moment is equal on every clock."""
    text = " ".join(text.split())
    english = _meaning(text[:LONGEST_PHRASE], now)
    if english.is_whole and len(text) <= LONGEST_PHRASE:
        return english
    foreign = _meaning(word_for_word(text[:LONGEST_PHRASE]), now)
    is_read = foreign.is_whole and len(text) <= LONGEST_PHRASE
    return replace(foreign, is_foreign=True) if is_read else replace(english, is_whole=False)


def values_in(phrases: Sequence[Phrase], kind: type[T]) -> list[T]:
    choices = (choice for phrase in phrases for choice in meaning_of(phrase.text, phrase.said_at).choices)
    return [value for choice in choices for value in choice if isinstance(value, kind)]


def zones_in(text: str, now: datetime) -> list[Zone]:
    return [value for choice in meaning_of(text, now).choices for value in choice if isinstance(value, Zone)]


def length_in(text: str, now: datetime) -> timedelta | None:
    """A number with no unit counts minutes, and a part of the day is half of one."""
    text = " ".join(text[:LONGEST_PHRASE].split()).removeprefix("in ")
    for in_english in (str, word_for_word):
        for part in longest_matches(lex(in_english(text.replace(",5", ".5")), marked=True), now, phrase_rules.RULES):
            match part.value:
                case timedelta() as length:
                    return length
                case Step(by=by, vague=False) if by:
                    return abs(by)
                case WrittenHours(part_of_day=window, meal=False) if window:
                    return timedelta(hours=4)
    numbers = [int(token.form) for token in lex(text).all if token.form.isdecimal()]
    if numbers and numbers[-1] >= 5 and not numbers[-1] % 5:
        return timedelta(minutes=numbers[-1])
    return timedelta(hours=1) if lex(text).line.endswith("hours ") and not numbers else None


def is_brief(text: str) -> bool:
    """A length such as "a few minutes" gives no number, and fits any slot."""
    return bool(re.search(r"\b(?:min(?:ute)?s?|moments?|sec(?:ond)?|quick|brief|short|bit|some time)\b", text.lower()))


def shift_in(text: str, verb: str, now: datetime) -> Step | None:
    """`verb` is the one that moves the meeting, where it stands outside the phrase."""
    length = length_in(text, now)
    if not length:
        steps = (value for choice in meaning_of(text, now).choices for value in choice if isinstance(value, Step))
        return next(steps, None)
    return step_in(
        lex(f"{verb} {word_for_word(text) if not meaning_of(text, now).is_whole else ''} {text}").line, length
    )


def is_open_series(text: str) -> bool:
    """It says that a meeting recurs, and not how often."""
    return text.lower() in ("standing", "regular", "recurring")


def recurrence_in(text: str, now: datetime) -> Recurrence:
    for value in (value for choice in meaning_of(text, now).choices for value in choice):
        if isinstance(value, Recurrence):
            return value
        if (
            isinstance(value, WrittenDays)
            and value.is_weekly
            and len(value.weekdays) == 1
            and "th " not in lex(text).line
        ):
            return Recurrence(timedelta(weeks=2 if re.search("other|altern", text, re.I) else 1))
    return Recurrence(None)


def _meaning(text: str, now: datetime) -> Meaning:
    tokens = lex(_BEFORE_AN_APPOINTMENT.sub(r"\1 ", text), marked=True)
    parts = list(longest_matches(tokens, now, phrase_rules.RULES))
    wide = widened(with_days_merged(parts, tokens), tokens)
    plain = [part for part in parts if not isinstance(part.value, Step | Recurrence | timedelta)]
    alternatives = [each for one in compose(plain, tokens)[0] for each in one]
    is_list = len(plain) == len(parts) and any(re.search("or |and |[,/;] ", each.gap) for each in alternatives[1:])
    if is_list and not any(isinstance(part.value, WrittenDays) and part.value.bound for part in wide):
        values: list[tuple[Value | None, ...]] = [(each.days, each.clocks, each.zone) for each in alternatives]
        choices = [tuple(value for value in choice if value) for choice in values]
        return Meaning(tuple(choices), _is_whole(parts, tokens))
    return Meaning((tuple(part.value for part in wide),), _is_whole([*wide, *parts], tokens))


def _is_whole(parts: list[TimePart], tokens: Tokens) -> bool:
    """What follows "before Thursday's" or "before 3pm" only names the occasion."""
    used = {index for part in parts for index in range(part.first, part.stop)}
    closing = [part.stop for part in parts if _closes(part.value) or tokens[part.stop].form == "'s"]
    used |= {0} if tokens.line.startswith("over the ") else set()
    left = [token.form for n, token in enumerate(tokens.all) if n not in used]
    after = {token.form for token in tokens.all[min(closing, default=len(tokens.all)) :] if token.form.isalpha()}
    harmless = (
        _FILLER
        | ({"over"} if "over the " in tokens.line else set())
        | (after - {"after", "before", "not", "except", "but", "until"})
    )
    return all(form in harmless for form in left) and bool(parts or {"any", "anytime"} & set(left))


def _closes(value: Value) -> bool:
    if isinstance(value, WrittenHours):
        return bool(value.last and not value.first)
    return isinstance(value, WrittenDays) and value.bound is Bound.BEFORE
