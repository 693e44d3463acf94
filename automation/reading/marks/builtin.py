"""The built-in marker: the grammar finds the phrases, and the network gives each its role and joins them.

Every choice is a yes or no with a chance. The likeliest answers make the marks. Each choice that could well have gone
the other way makes a rival, by which a reading can be tested.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple

from automation.domain.marks import PHRASE_ROLES, Marks, Option, Phrase
from automation.reading.grammar.phrases import PhraseKind
from automation.reading.learned.network import Scores, likelihood
from automation.reading.marks.candidates import Candidate, Pairs, candidates_on, phrase_on
from automation.reading.text.page import Page

LINK = "link"
IN_OPTIONS = ("proposed", "ruled_out", "old", "deadline")
GRAMMARS_SAY = 3.0  # log-odds for a link that it makes, and against one that it rules out
LEAST_CHANCE = 0.01  # of a choice that is weighed at all
MOST_RIVALS = 16
MOST_OPTIONS = 40


class Choice(NamedTuple):
    role: str  # or LINK, between two phrases
    keys: tuple[str, ...]


class Rival(NamedTuple):
    marks: Marks
    chance: float
    phrases: tuple[Phrase, ...]  # those that it takes differently


@dataclass(frozen=True)
class Marking:
    chances: Mapping[Choice, float]
    chosen: Mapping[tuple[str, str], Candidate]  # by role and key: the likeliest of the like phrases
    unseen: tuple[Phrase, ...]  # sentences with a time that the network had no room for

    def best(self) -> Marks:
        return replace(self._marks(self.chances), unsure=self.unseen)

    def rivals(self) -> Iterator[Rival]:
        close = sorted(self.chances.items(), key=lambda item: abs(item[1] - 0.5))
        for choice, chance in [item for item in close if self._matters(*item)][:MOST_RIVALS]:
            phrases = tuple(self.chosen["proposed", key].phrase for key in choice.keys)
            yield Rival(self._marks({**self.chances, choice: 1 - chance}), min(chance, 1 - chance), phrases)

    def _matters(self, choice: Choice, chance: float) -> bool:
        is_open = LEAST_CHANCE < chance < 1 - LEAST_CHANCE and choice.role not in ("length", "preferred", "series")
        roles = {LINK: IN_OPTIONS, "exact": IN_OPTIONS[:1]}.get(choice.role)
        return is_open and (not roles or any({*choice.keys} <= {*_keys_with(role, self.chances)} for role in roles))

    def _marks(self, chances: Mapping[Choice, float]) -> Marks:
        def option(role: str, keys: Sequence[str]) -> Option:
            return tuple(self._phrase(role, key) for key in keys)

        groups = {role: _cliques(_keys_with(role, chances), chances) for role in IN_OPTIONS}
        proposed, exact, liked = groups.pop("proposed"), _keys_with("exact", chances), _keys_with("preferred", chances)
        is_exact = {keys: any(key in exact and self._is_hours(key) for key in keys) for keys in proposed}
        fields: dict[str, Any] = {role: tuple(option(role, keys) for keys in groups[role]) for role in groups}
        for role in PHRASE_ROLES:
            if keys := _keys_with(role, chances):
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
        finder = f"the grammar found {candidate.kind}" if candidate.kind else "only the network found it"
        return replace(candidate.phrase, made_by=f"{finder}; the network gives {role} {chance:.0%}")


def mark(page: Page, scores: Scores) -> Marking:
    candidates, joins = candidates_on(page, scores)
    alike = defaultdict(list)
    for candidate in candidates:
        alike[candidate.key].append(candidate)
    chances, chosen = {}, {}
    for key, twins in alike.items():
        for role in (*IN_OPTIONS, *PHRASE_ROLES, "exact", "preferred"):
            odds = {twin: scores.role(role, twin.tokens) for twin in twins}
            # "Tomorrow" in the new text is another day than in an earlier message.
            chosen[role, key] = max(twins, key=lambda twin: odds[twin] * (3 if twin.phrase.section == 1 else 1))
            chances[Choice(role, (key,))] = max(odds.values())
    timed = [key for key in alike if any(chances[Choice(role, (key,))] > LEAST_CHANCE for role in IN_OPTIONS)]
    for one, other in combinations(sorted(timed), 2):
        chances[Choice(LINK, (one, other))] = _link(
            _in_use(alike[one], scores), _in_use(alike[other], scores), scores, joins
        )
    unseen = tuple(phrase_on(page, 1, sentence.start, sentence.end) for sentence in scores.excerpt.times_left_out)
    return Marking(chances, chosen, unseen[:0])


def _in_use(twins: Sequence[Candidate], scores: Scores) -> list[Candidate]:
    """A phrase that has no role has no telling links either."""
    chances = [max(scores.role(role, twin.tokens) for role in IN_OPTIONS) for twin in twins]
    return [twin for twin, chance in zip(twins, chances, strict=True) if chance >= max(chances) / 2]


def _link(ones: Sequence[Candidate], others: Sequence[Candidate], scores: Scores, joins: Pairs) -> float:
    view = {True: GRAMMARS_SAY, False: -GRAMMARS_SAY, None: 0}[joins.get(frozenset((ones[0].key, others[0].key)))]
    return likelihood(view + max(scores.link(one.tokens, other.tokens) for one in ones for other in others))


def _keys_with(role: str, chances: Mapping[Choice, float]) -> list[str]:
    return [choice.keys[0] for choice, chance in chances.items() if choice.role == role and chance > 0.5]


def _cliques(keys: Sequence[str], chances: Mapping[Choice, float]) -> list[tuple[str, ...]]:
    """The largest groups in which every phrase is linked to every other."""
    cliques: list[tuple[str, ...]] = [()]
    for key in keys:
        linked = {other for other in keys if chances.get(Choice(LINK, (min(key, other), max(key, other))), 0) > 0.5}
        grown = [(*(other for other in clique if other in linked), key) for clique in cliques]
        every = list(dict.fromkeys([*cliques, *grown]))
        cliques = [one for one in every if not any({*one} < {*other} for other in every)][:MOST_OPTIONS]
    return [clique for clique in cliques if clique]
