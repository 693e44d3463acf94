"""The phrases on a page that may say when, and what the grammar knows of how they hang together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, groupby, pairwise

from automation.domain.marks import Phrase
from automation.reading.grammar.phrases import FoundPhrase, PhraseKind
from automation.reading.learned.network import Scores
from automation.reading.text.page import Page

OWN_FINDS = ("proposed", "ruled_out", "old", "deadline", "shift", "zone", "series", "place")
MOST_GROUPS = 30

_SAYS_SOMETHING = re.compile(r"\b(?!(?:the|at|on|in|of|or|and|to|for|from|an?|is|any|all|day|time|s)\b)\w", re.I)
_OR = re.compile(r"\W*(?:or|and)\b(?:\W+\w+){0,3}\W*", re.I)


@dataclass(frozen=True, eq=False)
class Candidate:
    phrase: Phrase
    kind: PhraseKind | None  # None where the grammar cannot read it
    tokens: list[int]
    faint: bool = False  # it is as likely to be no time at all
    is_of_any_day: bool = False  # "mornings", "another afternoon"

    @cached_property
    def key(self) -> str:
        """Like phrases count as one: which "Friday" is meant makes no difference."""
        return " ".join(self.phrase.text.lower().split())


@dataclass(frozen=True)
class Candidates:
    all: list[Candidate]
    groups: list[list[Candidate]]  # those that the grammar joins into one alternative
    joins: dict[frozenset[str], bool]  # by two keys: whether they belong together, where the grammar has a view

    def hours_of(self, day: Candidate) -> set[str]:
        """The keys of those that the grammar joins to it."""
        hours = (one.key for one in self.all if one.kind is PhraseKind.HOURS and day.kind is PhraseKind.DAYS)
        return {key for key in hours if self.joins.get(frozenset((day.key, key)))}


def candidates_on(page: Page, scores: Scores) -> Candidates:
    every: list[Candidate] = []
    groups: list[list[Candidate]] = []
    for index, found in scores.excerpt.phrases.items():
        listed = [_candidate(page, scores, index, phrase) for phrase in found.phrases]
        every += [candidate for candidate in listed if candidate.tokens]
        groups += [[listed[n] for n in group if listed[n].tokens] for group in found.groups if len(group) > 1]
    joins = dict.fromkeys(_kept_apart(every, groups[:MOST_GROUPS], page), False)
    joins |= {frozenset((one.key, other.key)): True for group in groups for one, other in combinations(group, 2)}
    return Candidates([*every, *_beyond_the_grammar(page, scores, every)], [group for group in groups if group], joins)


def _kept_apart(every: Sequence[Candidate], groups: list[list[Candidate]], page: Page) -> Iterator[frozenset[str]]:
    # "Monday at 2 or Tuesday at 3": both the Monday and the 3 have a partner already.
    for ones, others in combinations(groups, 2):
        yield from (frozenset((a.key, b.key)) for a in ones for b in others if a.phrase.section == b.phrase.section)
    for one, other in pairwise(every):  # "Friday or one day next week"
        between = page.sections[one.phrase.section].text[one.phrase.end : other.phrase.start]
        if one.kind is other.kind and one.phrase.section == other.phrase.section and _OR.fullmatch(between[:60]):
            yield frozenset((one.key, other.key))


def _candidate(page: Page, scores: Scores, index: int, found: FoundPhrase) -> Candidate:
    tokens = scores.excerpt.indexes(index, found.start, found.end)
    phrase, text = page.phrase(found.start, found.end, section=index), page.sections[index].text
    is_general = phrase.text.endswith("s") or text.endswith(("any ", "Any ", "other "), 0, found.start)
    return Candidate(phrase, found.kind, tokens, found.faint, is_general and found.kind is PhraseKind.HOURS)


def _beyond_the_grammar(page: Page, scores: Scores, known: list[Candidate]) -> Iterator[Candidate]:
    """Time words that no rule could read, and words that only the network marks. The resolver will doubt them."""
    excerpt, taken = scores.excerpt, {token for candidate in known for token in candidate.tokens}
    for index, found in excerpt.phrases.items():
        for start, end in found.unread:
            if (tokens := excerpt.indexes(index, start, end)) and taken.isdisjoint(tokens):
                taken.update(tokens)
                yield Candidate(page.phrase(start, end, section=index), None, tokens)

    def is_marked(n: int) -> bool:
        return n not in taken and bool(excerpt.tokens[n].end) and any(scores.role(role, [n]) > 0 for role in OWN_FINDS)

    for marked, group in groupby(range(len(excerpt.tokens)), is_marked):
        run = list(group)
        first, last = excerpt.tokens[run[0]], excerpt.tokens[run[-1]]
        phrase = page.phrase(first.start, last.end, section=first.section)
        if marked and _SAYS_SOMETHING.search(phrase.text):
            yield Candidate(phrase, None, run, faint=True)
