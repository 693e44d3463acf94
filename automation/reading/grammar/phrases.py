"""Every phrase in a text that may say when, for a reader to give each its role."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto
from itertools import groupby, pairwise

from automation.reading.grammar import phrase_rules
from automation.reading.grammar.alternatives import Alternative
from automation.reading.grammar.bare_numbers import with_hours_recognised
from automation.reading.grammar.grammar import compose
from automation.reading.grammar.lexer import lex
from automation.reading.grammar.merging import dated_weekdays, with_days_merged
from automation.reading.grammar.parts import Recurrence, Step, TimePart, WrittenDays, WrittenHours, Zone
from automation.reading.grammar.scanner import Offsets, longest_matches, unread_words
from automation.reading.grammar.tokens import Tokens
from automation.reading.grammar.widening import widened, with_moves_parted
from automation.reading.grammar.words import COUNTED, FOLLOWERS
from automation.reading.grammar.zone_names import PLACES

_WRAPPED = re.compile(  # a line break that a mail program made
    r"(?:(?<=[^\n]{55}[^\n:])|(?<= at)|(?<= on)|(?<= or)|(?<= to)|(?<=next))\n"
    r"(?=[ \t]?\w)(?!\d[.)] |\w{1,9}:\s|[a-z]\) )"
)


class PhraseKind(StrEnum):
    DAYS = auto()
    HOURS = auto()
    DAYS_AND_HOURS = auto()  # "tonight", "in 20 minutes"
    MEAL = auto()
    ZONE = auto()
    PLACE = auto()  # a town or a region that stands beside no hour
    LENGTH = auto()
    SHIFT = auto()  # "back an hour", "15 minutes later"
    OFFSET = auto()  # "the day before", "that week", "same time", "half past"
    SERIES = auto()
    EVENT = auto()  # "after the board meeting"


_NOUN = r"(?!(?:on|at|in|to|or|and|if|for|so|but|next|this|today|tomorrow|would|works) )[a-z]+ "
_FAINT = re.compile(  # what no rule takes on its own, and a reader may still point at
    rf"""(?<![^ ])(?:(?P<event>(?:(?:after|before) (?:the|my|your|our)|once (?:the|my|our|i'm|you're|i|you)|when i)"""
    rf""" (?:{_NOUN}){{1,2}}|(?:after|before) (?:school|work|class|standup|then|that) |afterwards )"""
    r"""|(?P<days>(?:the )?\d\d?th |M\d+ |week \d\d? |(?:the )?next (?=[.,?\n]|is|would)|now (?=\?))"""
    r"""|(?P<hours>(?:morning|evening|afternoon|early|late) |pm |(?<!i )am (?!i ))"""
    r"""|(?P<length>(?:[2-6][05]|90) (?=[.,?\n]|$|on |to |for |this |next |W)|(?<=spare )hours )"""
    r"""|(?P<zone>local (?:time )?(?=[.,;?)\n])))"""
)


@dataclass(frozen=True)
class FoundPhrase:
    start: int
    end: int
    kind: PhraseKind
    faint: bool = False  # it is as likely to be no time at all


@dataclass(frozen=True)
class Phrases:
    phrases: tuple[FoundPhrase, ...]  # in order; none overlap
    groups: tuple[tuple[int, ...], ...]  # indexes of those that the grammar joins into one alternative
    unread: tuple[Offsets, ...]  # time words that no rule could read


def find_phrases(text: str, now: datetime) -> Phrases:
    tokens = with_moves_parted(lex(_WRAPPED.sub(" ", text)))
    found = list(longest_matches(tokens, now, phrase_rules.RULES))
    parts = with_hours_recognised([part for part in found if _is_composed(part)], tokens)
    sure = [part for part in parts if not part.is_bare]
    lists, zones = compose(sure, tokens)
    paired = dated_weekdays(sure, tokens)
    others = [part for part in found if not _is_composed(part)]
    faint = [part for part in parts if part.is_bare and _may_count(part, tokens)]
    every = sorted([*with_days_merged(sure, tokens), *paired.values(), *others, *faint], key=lambda part: part.first)
    zoned = {zone.start for zone in zones} | {each.end for one in lists for each in one if each.zone}
    after_hours = (
        part for hours, part in pairwise(sure) if isinstance(hours.value, WrittenHours) and hours.stop == part.first
    )
    zoned |= {tokens[part.first].start for part in after_hours if isinstance(part.value, Zone) and part.value.zone}
    by_place = groupby(widened(list(_with_days_apart(every, tokens)), tokens), lambda part: part[1:])
    phrases: list[FoundPhrase] = []
    for phrase in filter(None, (_phrase(list(same), tokens, zoned) for _, same in by_place)):
        if phrases and phrase.start < phrases[-1].end:  # "MWF" is three days in one word
            phrases[-1] = replace(phrases[-1], end=max(phrase.end, phrases[-1].end))
        else:
            phrases.append(phrase)
    phrases = sorted([*phrases, *_faint(tokens, phrases)], key=lambda phrase: phrase.start)
    index = _Index(phrases, {tokens[day.first].start: tokens[weekday.first].start for day, weekday in paired.items()})
    groups = dict.fromkeys(group for alternatives in lists for group in index.groups(alternatives) if group)
    return Phrases(tuple(phrases), tuple(groups), tuple(sorted(unread_words(found, sure, tokens))))


def _is_composed(part: TimePart) -> bool:
    return isinstance(part.value, WrittenDays | Zone) or (isinstance(part.value, WrittenHours) and not part.value.meal)


def _may_count(part: TimePart, tokens: Tokens) -> bool:
    number = next(token for token in reversed(tokens.all[part.first : part.stop]) if token.is_number)
    after = tokens[part.stop]
    if number.spelled:
        return number.form != "1" and after.form in FOLLOWERS and tokens[part.first - 1].form not in ("the", "or")
    is_counted = after.form in COUNTED or (after.start == number.end and after.spelled)
    return not (is_counted or re.fullmatch(r"(?:19|20)\d\d", number.form))


def _with_days_apart(parts: list[TimePart], tokens: Tokens) -> Iterator[TimePart]:
    """ "Tuesday morning" is two phrases, so that "Monday or" can share the second."""
    for part in parts:
        opening, last = tokens[part.first], tokens[part.stop - 1]
        if (opening.is_weekday or opening.form in ("today", "tomorrow")) and isinstance(part.value, WrittenHours):
            yield part._replace(first=part.first + 1)
        elif part.stop - part.first == 2 and opening.form[0] in "Wt" and _is_part_of_day(last.form, opening.form):
            yield part._replace(stop=part.first + 1)
        else:
            yield part


def _is_part_of_day(form: str, day: str) -> bool:
    return day not in ("the", "this", "that") and form.rstrip("s") in ("morning", "afternoon", "evening", "am", "pm")


def _phrase(parts: list[TimePart], tokens: Tokens, zoned: set[int]) -> FoundPhrase | None:
    start, end = tokens.span(*parts[0][1:])
    types, faint = {type(part.value) for part in parts}, parts[0].is_bare
    match parts[0].value:
        case _ if types >= {WrittenDays, WrittenHours} and parts[0].stop - parts[0].first < 6:
            kind = PhraseKind.DAYS_AND_HOURS
        case _ if types == {WrittenDays} or types == {WrittenDays, Step}:
            kind = PhraseKind.DAYS
        case WrittenHours(meal=meal):
            kind = PhraseKind.MEAL if meal else PhraseKind.HOURS
        case Zone() as zone:
            is_loose = zone.needs_clock and not {start, end} & zoned
            name = tokens.between(*parts[0][1:]).strip()
            is_named = zone.side or tokens[parts[0].first].text[0].isupper() or (len(name) > 3 and name in PLACES)
            if is_loose and (zone.only_restates or not is_named):
                return None
            kind, faint = PhraseKind.PLACE if is_loose and not zone.side else PhraseKind.ZONE, is_loose
        case Step() as step:
            has_length = re.search(r"\d|\ban? |hours|minutes", tokens.between(*parts[0][1:])) and step.by
            kind = PhraseKind.SHIFT if has_length and not (step.weekdays or step.vague) else PhraseKind.OFFSET
            faint = step.vague
        case Recurrence():
            kind = PhraseKind.SERIES
        case timedelta():
            kind, faint = PhraseKind.LENGTH, tokens[parts[0].stop - 1].is_number
        case _:
            kind = PhraseKind.DAYS
    return FoundPhrase(start, end, kind, faint)


def _faint(tokens: Tokens, phrases: list[FoundPhrase]) -> Iterator[FoundPhrase]:
    ends = [phrase.end for phrase in phrases]
    for match in _FAINT.finditer(tokens.line):
        first, stop = tokens.index_at(match.start()), tokens.index_at(match.end())
        start, end = tokens.span(first, stop)
        following, last = bisect_left(ends, start + 1), tokens[stop - 1]
        is_plain_word = (last.is_number and last.spelled) or last.text == "may" or tokens[first - 1].form == "good"
        if not is_plain_word and (following == len(phrases) or phrases[following].start >= end):
            yield FoundPhrase(start, end, PhraseKind(match.lastgroup or ""), faint=True)


class _Index:
    """From the grammar's alternatives back to the phrases that they were made of."""

    def __init__(self, phrases: list[FoundPhrase], weekday_of: dict[int, int]) -> None:
        self.phrases, self.weekday_of = phrases, weekday_of
        self.ends = [phrase.end for phrase in phrases]

    def groups(self, alternatives: list[Alternative]) -> Iterator[tuple[int, ...]]:
        own = [self._inside(each) for each in alternatives]
        for place, each in enumerate(alternatives):
            group = set(own[place])
            near = sorted(range(max(place - 12, 0), min(place + 13, len(own))), key=lambda n: (abs(n - place), n))
            for kinds, shared in _SHARED:
                if shared(each) and not any(self.phrases[n].kind in kinds for n in own[place]):
                    lenders = (own[n] for n in near if shared(alternatives[n]) == shared(each))
                    lent = ([n for n in lender if self.phrases[n].kind in kinds] for lender in lenders)
                    group.update(next(filter(None, lent), ()))
            if each.days and each.days.period and each.days.weekdays and len(self._days(group)) < 2:
                weeks = (self._days(set(own[n])) for n in near if _period(alternatives[n]) == each.days.period)
                both = next((days for days in weeks if len(days) == 2), [])
                group.update(both[-1:] if both and both[0] > min(group) else both[:1])
            yield tuple(sorted(group))

    def _days(self, group: set[int]) -> list[int]:
        return sorted(n for n in group if self.phrases[n].kind is PhraseKind.DAYS)

    def _inside(self, each: Alternative) -> list[int]:
        first = last = bisect_left(self.ends, each.start + 1)
        while last < len(self.phrases) and self.phrases[last].start < each.end:
            last += 1
        weekday = self.weekday_of.get(each.start)
        return [*range(first, last), *([] if weekday is None else [bisect_left(self.ends, weekday + 1)])]


def _period(each: Alternative) -> object:
    return each.days and each.days.period


_SHARED: tuple[tuple[tuple[PhraseKind, ...], Callable[[Alternative], object]], ...] = (
    ((PhraseKind.DAYS, PhraseKind.DAYS_AND_HOURS), lambda each: each.days),
    (
        (PhraseKind.HOURS, PhraseKind.DAYS_AND_HOURS),
        lambda each: each.clocks and (replace(each.clocks, part_of_day=None), each.clocks.first or each.clocks),
    ),
    ((PhraseKind.ZONE,), lambda each: each.zone),
)
