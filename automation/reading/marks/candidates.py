"""The phrases on a page that may say when, each with the tokens that the network has scored it by."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, groupby

from automation.domain.marks import Phrase
from automation.reading.grammar.phrases import FoundPhrase, PhraseKind, find_phrases
from automation.reading.learned.network import Scores
from automation.reading.text.page import Page

OWN_FINDS = ("proposed", "ruled_out", "old", "deadline", "shift", "length", "zone", "series", "place")

_SAYS_SOMETHING = re.compile(r"\b(?!(?:the|at|on|in|of|or|and|to|for|from|an?|is|any|all|day|time|s)\b)\w", re.I)


@dataclass(frozen=True, eq=False)
class Candidate:
    phrase: Phrase
    kind: PhraseKind | None  # None where the grammar cannot read it
    tokens: list[int]
    faint: bool = False

    @property
    def key(self) -> str:
        """Like phrases count as one: which "Friday" is meant makes no difference."""
        return " ".join(self.phrase.text.lower().split())


Pairs = dict[frozenset[str], bool]  # by key: whether the grammar joins the two, where it has a view


def candidates_on(page: Page, scores: Scores) -> tuple[list[Candidate], Pairs]:
    candidates: list[Candidate] = []
    joins: Pairs = {}
    read = {token.section: token.end for token in scores.excerpt.tokens if token.end}
    for index, end in read.items():
        found = find_phrases(page.sections[index].text[: end + 40], page.sections[index].sent)
        listed = [_candidate(page, scores, index, phrase) for phrase in found.phrases]
        candidates += [candidate for candidate in listed if candidate.tokens]
        for group in found.groups:
            joins |= {frozenset((listed[a].key, listed[b].key)): True for a, b in combinations(group, 2)}
        # "Monday at 2 or Tuesday at 3": the grammar has given both the Monday and the 3 a partner.
        for one, other in combinations([group for group in found.groups if len(group) > 1][:30], 2):
            for pair in (frozenset((listed[a].key, listed[b].key)) for a in one for b in other):
                joins.setdefault(pair, False)
    return [*candidates, *_beyond_the_grammar(page, scores, candidates)], joins


def _candidate(page: Page, scores: Scores, index: int, found: FoundPhrase) -> Candidate:
    tokens = scores.excerpt.indexes(index, found.start, found.end)
    return Candidate(phrase_on(page, index, found.start, found.end), found.kind, tokens, found.faint)


def phrase_on(page: Page, index: int, start: int, end: int) -> Phrase:
    section = page.sections[index]
    return Phrase(section.text[start:end], section.sent, index, start)


def _beyond_the_grammar(page: Page, scores: Scores, known: list[Candidate]) -> Iterator[Candidate]:
    """Words that the network marks and the grammar did not find. The resolver will doubt those that it cannot read."""
    tokens, taken = scores.excerpt.tokens, {token for candidate in known for token in candidate.tokens}

    def is_marked(n: int) -> bool:
        return n not in taken and bool(tokens[n].end) and any(scores.role(role, [n]) > 0.5 for role in OWN_FINDS)

    for marked, group in groupby(range(len(tokens)), is_marked):
        run = list(group)
        phrase = phrase_on(page, tokens[run[0]].section, tokens[run[0]].start, tokens[run[-1]].end)
        if marked and _SAYS_SOMETHING.search(phrase.text):
            yield Candidate(phrase, None, run, faint=True)
