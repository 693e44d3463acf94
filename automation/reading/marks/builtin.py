"""The built-in marker: the grammar finds the phrases, and the network gives each its role and joins them.

Every choice is a yes or no with a chance. The likeliest answers make the marks. Each choice that could well have gone
the other way makes a rival, by which a reading can be tested.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple

from automation.domain.marks import PHRASE_ROLES, Marks, Option, Phrase
from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours
from automation.reading.grammar.phrases import PhraseKind
from automation.reading.learned.network import Scores
from automation.reading.marks.candidates import Candidate, candidates_on
from automation.reading.marks.chances import (
    IN_OPTIONS,
    LINK,
    Choice,
    Likeliest,
    chances_of,
    keys_with,
    link,
)
from automation.reading.marks.ordinals import picked_by_ordinal
from automation.reading.text.page import Page, Section

NO_BEARING = ("length", "preferred", "series", "also_asks")  # on which times are named
MOST_RIVALS = 16
MOST_OPTIONS = 40

_FOR_THE_READER = re.compile(r" (?:(?:for|with) you\b|your (?:time|end))", re.I)
_RETURN = re.compile(r"back |returns? ")


class RivalReading(NamedTuple):
    marks: Marks
    chance: float
    phrases: tuple[Phrase, ...]  # those that it takes differently


@dataclass(frozen=True)
class Marking:
    chances: Mapping[Choice, float]
    chosen: Likeliest
    unexplained: tuple[str, ...]  # the keys of the times that stand in the request itself and have no role
    passed_over: tuple[Phrase, ...]  # have no role either, and can hardly be about anything else
    borrowed: tuple[Phrase, ...]  # all that is proposed, where only a third person wrote it

    def best(self) -> Marks:
        return self._marks(self.chances)

    def with_unexplained(self) -> RivalReading:
        """As if those times were proposed together."""
        keys = self.unexplained
        changes = {Choice("proposed", (key,)): 1.0 for key in keys}
        links = {link(*pair): 1.0 for pair in combinations(keys, 2) if self._kinds_differ(*pair)}
        chance = max(self.chances[choice] for choice in changes)
        return RivalReading(self._marks({**self.chances, **changes, **links}), chance, self._phrases(keys))

    def rivals(self, least_chance: float) -> Iterator[RivalReading]:
        """The likeliest first."""
        close = sorted(self.chances.items(), key=lambda item: abs(item[1] - 0.5))
        open_ones = [item for item in close if least_chance < item[1] < 1 - least_chance and self._matters(item[0])]
        for choice, chance in open_ones[:MOST_RIVALS]:
            marks = self._marks({**self.chances, choice: 1 - chance})
            yield RivalReading(marks, min(chance, 1 - chance), self._phrases(choice.keys))

    def _phrases(self, keys: Sequence[str]) -> tuple[Phrase, ...]:
        return tuple(self.chosen["proposed", key].phrase for key in keys)

    def _kinds_differ(self, one: str, other: str) -> bool:
        return self.chosen["proposed", one].kind is not self.chosen["proposed", other].kind

    def _matters(self, choice: Choice) -> bool:
        if choice.role in NO_BEARING:
            return False
        if choice.role == "deadline" and self.chances[choice] < 0.5 < self.chances[Choice("proposed", choice.keys)]:
            return False  # a day that is offered is not too late
        roles = {LINK: IN_OPTIONS, "exact": IN_OPTIONS[:1]}.get(choice.role)
        return not roles or any({*choice.keys} <= {*keys_with(role, self.chances)} for role in roles)

    def _marks(self, chances: Mapping[Choice, float]) -> Marks:
        def option(role: str, keys: Sequence[str]) -> Option:
            return tuple(self._phrase(role, key) for key in keys)

        groups = {role: _cliques(keys_with(role, chances), chances) for role in IN_OPTIONS}
        proposed, exact, liked = groups.pop("proposed"), keys_with("exact", chances), keys_with("preferred", chances)
        is_exact = {keys: any(key in exact and self._is_hours(key) for key in keys) for keys in proposed}
        fields: dict[str, Any] = {role: tuple(option(role, keys) for keys in groups[role]) for role in groups}
        for role in PHRASE_ROLES:
            if keys := keys_with(role, chances):
                fields[role] = self._phrase(role, max(keys, key=lambda key: chances[Choice(role, (key,))]))
        return Marks(
            at=tuple(option("proposed", keys) for keys in proposed if is_exact[keys]),
            within=tuple(option("proposed", keys) for keys in proposed if not is_exact[keys]),
            preferred=tuple(option("proposed", keys) for keys in proposed if proposed[1:] and {*keys} <= {*liked}),
            **fields,
        )

    def _is_hours(self, key: str) -> bool:
        return self.chosen["proposed", key].kind not in (PhraseKind.DAYS, PhraseKind.ZONE, PhraseKind.MEAL)

    def _phrase(self, role: str, key: str) -> Phrase:
        candidate, chance = self.chosen[role, key], self.chances[Choice(role, (key,))]
        finder = f"the grammar ({candidate.kind}) and " if candidate.kind else ""
        return replace(candidate.phrase, made_by=f"{finder}the network ({role}, {chance:.0%})")


def mark(page: Page, scores: Scores, asking: str) -> Marking:
    """`asking` is the sentence that asks."""
    candidates = candidates_on(page, scores)
    chances, chosen = chances_of(candidates, scores)
    chances |= picked_by_ordinal(page.new.text, candidates, chances)
    has_role = {key for role in (*IN_OPTIONS, *PHRASE_ROLES) for key in keys_with(role, chances)}
    left = [one for one in candidates.all if one.key not in has_role and one.phrase.is_new and not one.faint]
    unexplained = tuple(dict.fromkeys(one.key for one in left if _is_a_time_in(asking, one)))
    passed_over = tuple(one.phrase for one in left if _bears_on_any_time(one, page))
    proposed = tuple(chosen["proposed", key].phrase for key in keys_with("proposed", chances))
    if _borrows_every_day(proposed):  # "the 2pm, but next week"
        passed_over += tuple(one.phrase for one in left if _is_a_week(one.phrase))
    is_borrowed = not page.new.from_owner and all(_is_by_another(page.sections[one.section]) for one in proposed)
    return Marking(chances, chosen, unexplained, passed_over, proposed if is_borrowed else ())


def _borrows_every_day(proposed: Sequence[Phrase]) -> bool:
    sections = {phrase.section for phrase in proposed if values_in([phrase], WrittenDays)}
    return bool(sections) and 1 not in sections


def _is_a_week(phrase: Phrase) -> bool:
    return any(days.period for days in values_in([phrase], WrittenDays))


def _is_by_another(section: Section) -> bool:
    return section.dated and not (section.from_sender or section.from_owner)


def _is_a_time_in(asking: str, candidate: Candidate) -> bool:
    is_time = candidate.kind in (PhraseKind.DAYS, PhraseKind.HOURS, PhraseKind.DAYS_AND_HOURS, None)
    return is_time and candidate.key in asking.lower()


def _bears_on_any_time(candidate: Candidate, page: Page) -> bool:
    """A day of return, "mornings", or an hour on the reader's clock is seldom about anything but the meeting."""
    is_restated = candidate.kind is PhraseKind.HOURS and _FOR_THE_READER.match(page.new.text, candidate.phrase.end)
    is_a_return = candidate.kind is PhraseKind.DAYS and _RETURN.match(candidate.key)
    return bool(is_restated or is_a_return or any(hours.habit for hours in values_in([candidate.phrase], WrittenHours)))


def _cliques(keys: Sequence[str], chances: Mapping[Choice, float]) -> list[tuple[str, ...]]:
    """The largest groups in which every phrase is linked to every other."""
    cliques: list[tuple[str, ...]] = [()]
    for key in keys:
        linked = {other for other in keys if chances.get(link(key, other), 0) > 0.5}
        grown = [(*(other for other in clique if other in linked), key) for clique in cliques]
        every = list(dict.fromkeys([*cliques, *grown]))
        cliques = [one for one in every if not any({*one} < {*other} for other in every)][:MOST_OPTIONS]
    return [clique for clique in cliques if clique]
