"""Is the quote in the text, whole, and does the restatement say what it says?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from automation.reading.grammar import Found, read_times
from automation.reading.grammar.lexer import Tokens, lex
from automation.reading.grammar.zones import place_in
from automation.reading.second.answers import RejectedError
from automation.reading.second.vocabulary import word_for_word

_DAY_NAME = re.compile(r"W\d|M\d+|yesterday|today|tomorrow")
_SHIFTS = frozenset("next last week weekend midweek fortnight month before after".split())
_PARTS_OF_DAY = frozenset("morning afternoon evening noon midnight lunchtime eod".split())
_HALVES = frozenset(["half", "quarter"])
_SAME_AS = {
    **{"tonight": "today evening", "midday": "noon", "following": "next", "dinner": "evening", "by": "before"},
    **{f"{word}s": word for word in ("week", "month", "morning", "afternoon", "evening")},
}
_WORD_BEFORE = re.compile(r"[\w']+[ -]$")
_WORD_AFTER = re.compile(r"[ :.-]?\d+|[ -][\w']+")


@dataclass(frozen=True)
class _Number:
    digits: str
    is_day: bool
    clock: time | None

    def is_restated_by(self, other: "_Number") -> bool:
        if self.is_day or other.is_day:
            return other.is_day and self.digits == other.digits
        return self.clock == other.clock if self.clock else self.digits == other.digits


@dataclass(frozen=True)
class Source:
    """The text that the model was given."""

    text: str
    written: datetime
    foreign: bool = False

    def places_of(self, quote: str) -> list[re.Match[str]]:
        words = [re.sub("['’]", "['’]", re.escape(word)) for word in quote.split()]
        places = list(re.finditer(r"(?<!\w){}(?!\w)".format(r"\s+".join(words)), self.text, re.I)) if words else []
        if not places:
            raise RejectedError("it quoted words that are not there")
        return places

    def check(self, quote: str, restatement: str) -> Found:
        """Our own reading of a restatement that can be trusted."""
        if all(map(self._cuts_a_time, self.places_of(quote))):
            raise RejectedError("it quoted only a part of a time")
        restated = read_times(restatement, self.written)
        if not self._agree(self._in_english(quote), restatement, restated):
            raise RejectedError("its restatement does not agree with its quote")
        if restated.unread or not (restated.mentions or restated.lengths):
            raise RejectedError("its restatement could not be read")
        return restated

    def _in_english(self, words: str) -> str:
        return word_for_word(words) if self.foreign else words

    def _cuts_a_time(self, place: re.Match[str]) -> bool:
        """As "Tuesday at 3" cuts "next Tuesday at 3:30 Eastern"."""
        opening = max(0, place.start() - 80)
        start, end, around = place.start() - opening, place.end() - opening, self.text[opening : place.end() + 80]
        before, after = _WORD_BEFORE.search(around[:start]), _WORD_AFTER.match(around, end)
        wider = around[before.start() if before else start : after.end() if after else end]
        if _facts(self._in_english(wider)) != _facts(self._in_english(place[0])):
            return True
        mentions = read_times(around, self.written).mentions
        outside = (
            around[each.start : start] + around[end : each.end]
            for each in mentions
            if each.start < end and start < each.end
        )
        return any(words.strip(" .,").lower() not in ("", "the", "from", "around", "about") for words in outside)

    def _agree(self, quote: str, restatement: str, restated: Found) -> bool:
        said, again, quoted = _forms(quote), _forms(restatement), read_times(quote, self.written)
        if not _facts(quote) or _day_words(said) != _day_words(again):
            return False
        if not all(_facts(quote[start:end]) for start, end in quoted.unread):
            return False  # "after Easter" has no restatement without arithmetic
        if not _zones(quoted) <= _zones(restated) <= _zones(quoted) | {place_in(quote.title())}:
            return False
        if restated.lengths and _lengths(quoted) != _lengths(restated):
            return False
        if not self.foreign and not quoted.unread and _readings(quoted) == _readings(restated):
            return True  # "half past two" and "2:30"
        numbers, restated_numbers = list(self._numbers(quote)), list(self._numbers(restatement))
        must_stay = _HALVES if any(number.clock and not number.is_day for number in restated_numbers) else _PARTS_OF_DAY
        return must_stay & set(said) == must_stay & set(again) and _same_numbers(numbers, restated_numbers)

    def _numbers(self, words: str) -> Iterator[_Number]:
        tokens = lex(words)
        part_of_day = next(
            (f"in the {form}" for form in _forms(words) if form in ("morning", "afternoon", "evening")), ""
        )
        for index, token in enumerate(tokens.all):
            if token.form[0].isdecimal():
                half = tokens[index + 1].form if tokens[index + 1].form in ("am", "pm") else part_of_day
                hours = [each.hours for each in read_times(f"at {token.form} {half}", self.written).mentions]
                clock = hours[0].start if hours and hours[0] and not hours[0].end else None
                yield _Number(token.form.removesuffix("th").lstrip("0"), _is_day(tokens, index), clock)


def _is_day(tokens: Tokens, index: int) -> bool:
    form, following = tokens[index].form, tokens.between(index + 1, index + 3)
    beside_month = tokens[index - 1].form.startswith("M") or re.match("(?:of |de )?M", following)
    return form.endswith("th") or bool(beside_month and form.isdecimal() and len(form) < 3)


def _same_numbers(said: list[_Number], restated: list[_Number]) -> bool:
    """In the same order, but that a date may stand before its hour or after it."""
    orders = [(said, restated), tuple(sorted(each, key=lambda n: n.is_day) for each in (said, restated))]
    return len(said) == len(restated) and any(all(map(_Number.is_restated_by, *order)) for order in orders)


def _forms(words: str) -> list[str]:
    return [form for token in lex(words).all for form in _SAME_AS.get(token.form, token.form).split()]


def _day_words(forms: list[str]) -> tuple[list[str], set[str]]:
    names = sorted(filter(_DAY_NAME.fullmatch, forms), key=lambda name: name[0])
    return list(dict.fromkeys(names)), set(forms) & _SHIFTS


def _facts(words: str) -> list[str]:
    named = _SHIFTS | _PARTS_OF_DAY | _HALVES
    return [form for form in _forms(words) if form[0].isdecimal() or form in named or _DAY_NAME.fullmatch(form)]


def _zones(found: Found) -> set[object]:
    named = [(each.zone, each.side) for each in found.mentions] + [(each.zone, each.side) for each in found.zones]
    return {value for pair in named for value in pair if value}


def _readings(found: Found) -> list[object]:
    times = [(each.days, each.problem, each.hours and (each.hours.start, each.hours.end)) for each in found.mentions]
    return [*times, *_lengths(found)]


def _lengths(found: Found) -> list[timedelta]:
    return [length.duration for length in found.lengths]
