"""The sender's own words for marked phrases, as the owner is shown them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from automation.domain.marks import LIST_GAP, Phrase, gap_between, in_written_order
from automation.reading.text.page import Page

LONGEST_CLAUSE = 60  # characters

_JOINS = re.compile(r"(?:[\s,:(-]|\b(?:at|on|in|the|of|for|s)\b|['’])*")
_CLAUSE_END = re.compile(r"(?<![ap]\.m)[.?!;,:](?=\s|$)(?! \d)|\n\n|[()]|\s[-*•] |\b(?:so|but|because)\b", re.I)
_BOUND = re.compile(r"\b(?:before|after|by|until|ahead of|prior to|except|not) .*", re.I)


def quote(page: Page, phrases: Sequence[Phrase]) -> str:
    """As they were written, with the "at" or the comma between two that stand together."""
    ordered = in_written_order(phrases)
    words = ordered[0].text
    for one, other in pairwise(ordered):
        gap = page.sections[one.section].text[one.end : other.start]
        is_joined = 0 <= gap_between(one, other) <= LIST_GAP and _JOINS.fullmatch(gap)
        words += (gap if is_joined else " ... ") + other.text
    return " ".join(words.split())


def clause(page: Page, phrase: Phrase, option: str) -> str:
    """The words around a phrase: "I'm out" gives "Wednesday" its sense. `option` quotes all of its option."""
    text = page.sections[phrase.section].text
    before = _CLAUSE_END.split(text[max(phrase.start - LONGEST_CLAUSE, 0) : phrase.start])[-1]
    after = _CLAUSE_END.split(text[phrase.end : phrase.end + LONGEST_CLAUSE])[0]
    bound = _BOUND.search(before)
    words = option if option.startswith(phrase.text) else phrase.text
    clauses = (before + phrase.text + after, before + words, bound and bound[0] + words)
    shortest = next((each for each in clauses if each and len(each) <= LONGEST_CLAUSE), option)
    return " ".join(shortest.split()).removeprefix("and ")
