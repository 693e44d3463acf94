"""The built-in marker: the grammar finds the phrases, and the network gives each its role and joins them.

Every choice is a yes or no with a chance. The likeliest answers make the marks. Each choice that could well have gone
the other way makes a rival, by which a reading can be tested.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any, NamedTuple

from automation.domain.marks import PHRASE_ROLES, Marks, Option, Phrase
from automation.reading.grammar.phrases import PhraseKind
from automation.reading.learned.network import ROLES, Scores, likelihood
from automation.reading.marks.candidates import Candidate, Candidates, candidates_on
from automation.reading.text.page import Page

LINK = "link"
IN_OPTIONS = ("proposed", "ruled_out", "old", "deadline")
NO_BEARING = ("length", "preferred", "series", "also_asks")  # on which times are named
GRAMMARS_SAY = 3.0  # log-odds for a link that it makes, and against one that it rules out
LEANINGS = {"ruled_out": 0.5, "deadline": 0.5}  # log-odds; it costs little to keep off a time that may be out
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
    unexplained: tuple[str, ...]  # the keys of the times that stand in the request itself and have no role

    def best(self) -> Marks:
        return self._marks(self.chances)

    def with_unexplained(self) -> Rival:
        """As if those times were proposed together."""
        keys = sorted(self.unexplained)
        changes = {Choice("proposed", (key,)): 1.0 for key in keys}
        links = {Choice(LINK, pair): 1.0 for pair in combinations(keys, 2) if self._kinds_differ(*pair)}
        chance = max(self.chances[choice] for choice in changes)
        return Rival(self._marks({**self.chances, **changes, **links}), chance, self._phrases(keys))

    def rivals(self) -> Iterator[Rival]:
        close = sorted(self.chances.items(), key=lambda item: abs(item[1] - 0.5))
        for choice, chance in [item for item in close if self._matters(*item)][:MOST_RIVALS]:
            marks = self._marks({**self.chances, choice: 1 - chance})
            yield Rival(marks, min(chance, 1 - chance), self._phrases(choice.keys))

    def _phrases(self, keys: Sequence[str]) -> tuple[Phrase, ...]:
        return tuple(self.chosen["proposed", key].phrase for key in keys)

    def _kinds_differ(self, one: str, other: str) -> bool:
        return self.chosen["proposed", one].kind is not self.chosen["proposed", other].kind

    def _matters(self, choice: Choice, chance: float) -> bool:
        is_open = LEAST_CHANCE < chance < 1 - LEAST_CHANCE and choice.role not in NO_BEARING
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


def mark(page: Page, scores: Scores, asking: str) -> Marking:
    """`asking` is the sentence that asks."""
    candidates, alike = candidates_on(page, scores), defaultdict(list)
    for candidate in candidates.all:
        alike[candidate.key].append(candidate)
    odds = {(role, one): _role_odds(role, one, candidates, scores) for role in ROLES for one in candidates.all}
    chances, chosen = {}, {}
    for (key, twins), role in product(alike.items(), ROLES):
        likely = {twin: likelihood(odds[role, twin]) for twin in twins}
        # "Tomorrow" in the new text is another day than in an earlier message.
        chosen[role, key] = max(twins, key=lambda twin: likely[twin] * (3 if twin.phrase.section == 1 else 1))
        chances[Choice(role, (key,))] = max(likely.values())
    in_option = {one: likelihood(max(odds[role, one] for role in IN_OPTIONS)) for one in candidates.all}
    linkable = {key: twins for key in sorted(alike) if (twins := _in_use(alike[key], in_option))}
    for one, other in combinations(linkable, 2):
        view = {True: GRAMMARS_SAY, False: -GRAMMARS_SAY, None: 0}[candidates.joins.get(frozenset((one, other)))]
        link = max(scores.link(a.tokens, b.tokens) for a, b in product(linkable[one], linkable[other]))
        chances[Choice(LINK, (one, other))] = likelihood(view + link)
    has_role = {key for role in (*IN_OPTIONS, *PHRASE_ROLES) for key in _keys_with(role, chances)}
    unexplained = [one.key for one in candidates.all if one.key not in has_role and _is_a_time_in(asking, one)]
    return Marking(chances, chosen, tuple(unexplained))


def _role_odds(role: str, candidate: Candidate, candidates: Candidates, scores: Scores) -> float:
    """Both clocks of "11am PT / 1pm ET" have one role, so that the resolver can hold them against each other."""
    restated = [
        one
        for group in (candidates.groups if role in IN_OPTIONS else ())
        if candidate in group and sum(one.kind is PhraseKind.HOURS for one in group) > 1
        for one in group
        if one.kind is PhraseKind.HOURS and any(other.kind is PhraseKind.ZONE for other in group)
    ]
    return max(scores.role(role, one.tokens) for one in (candidate, *restated)) + LEANINGS.get(role, 0)


def _in_use(twins: Sequence[Candidate], in_option: Mapping[Candidate, float]) -> list[Candidate]:
    """A phrase that has no role has no telling links either."""
    bar = max(LEAST_CHANCE, max(in_option[twin] for twin in twins) / 2)
    return [twin for twin in twins if in_option[twin] >= bar]


def _is_a_time_in(asking: str, candidate: Candidate) -> bool:
    is_time = candidate.kind in (PhraseKind.DAYS, PhraseKind.HOURS, PhraseKind.DAYS_AND_HOURS, None)
    return is_time and not candidate.faint and candidate.phrase.section == 1 and candidate.key in asking.lower()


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
