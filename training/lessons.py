"""An example as numbers: the network's input, and what it should answer. NaN stands where the labels do not tell."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from automation.domain.marks import PHRASE_ROLES, Marks, Phrase
from automation.domain.request import Kind
from automation.reading.learned.excerpt import Excerpt, excerpt_of
from automation.reading.learned.network import ACTS, FACTS, ROLES, TRAITS
from automation.reading.marks.locate import NotInTextError, locate
from training.examples import Example

RARER_ROLES = ("preferred", "deadline", "series", "place", "also_asks")


@dataclass(frozen=True)
class Lesson:
    inputs: np.ndarray  # by token: its number, side and hint
    facts: np.ndarray
    roles: np.ndarray  # by token
    links: np.ndarray  # by pair of tokens; -1 where unknown
    cuts: list[int]  # where the sentences of the new text start, and where it ends
    is_invented: bool


def lesson_of(example: Example) -> Lesson:
    excerpt = excerpt_of(example.page)
    roles = np.full((len(excerpt.tokens), len(ROLES)), np.nan, np.float16)
    links = np.full((len(excerpt.tokens), len(excerpt.tokens)), -1, np.int8)
    is_marked = example.answer and (example.likelihood == 1 or example.answer.get("act") in ("accepts", "declines"))
    with suppress(NotInTextError):  # the phrase is in a signature, or far down the history
        if is_marked:
            marks = locate(example.answer.get("marks", {}), example.page.sections)
            _set_roles(roles, marks, example, excerpt)
            _set_links(links, marks, excerpt)
    if example.is_fully_labelled:
        _set_other_questions(roles, example, excerpt)
    starts = [excerpt.tokens.index(sentence.tokens[0]) for sentence in excerpt.sentences if sentence.tokens[0].end]
    cuts = [*starts, max(n for n, token in enumerate(excerpt.tokens) if token.section == 1)]
    return Lesson(np.array([*excerpt.inputs.values()]).T, _facts(example), roles, links, cuts, example.is_invented)


def _facts(example: Example) -> np.ndarray:
    facts, answer = {"asks": example.likelihood}, example.answer
    if example.likelihood == 1:
        facts |= {"confirms": example.share_of(Kind.CONFIRM), "moves": example.share_of(Kind.RESCHEDULE)}
        facts |= dict.fromkeys(("accepts", "declines", "withdraws"), 0)
    if example.is_fully_labelled:
        facts |= {name: name in (answer.get("act"), *answer.get("traits", ())) for name in (*ACTS, *TRAITS)}
    elif example.likelihood == 1 and not example.is_invented and example.source != "modern":
        facts |= dict.fromkeys(("pitch", "bad_news", "new_venue"), 0)  # rare enough in real requests
    return np.array([facts.get(name, np.nan) for name in FACTS], np.float32)


def _set_roles(roles: np.ndarray, marks: Marks, example: Example, excerpt: Excerpt) -> None:
    options = {
        "proposed": (*marks.at, *marks.within), "exact": marks.at, "preferred": marks.preferred,
        "ruled_out": marks.ruled_out, "old": marks.old, "deadline": marks.deadline,
    }  # fmt: skip
    phrases = {role: [phrase for option in each for phrase in option] for role, each in options.items()}
    phrases |= {role: [phrase for phrase in [getattr(marks, role)] if phrase] for role in PHRASE_ROLES}
    proposed = [token for phrase in phrases["proposed"] for token in _tokens(phrase, excerpt)]
    for role, marked in phrases.items():
        if role in RARER_ROLES and not example.is_fully_labelled:
            continue
        column = roles[:, ROLES.index(role)]
        column[proposed if role in ("exact", "preferred") else slice(None)] = 0
        # Which of two like phrases a mark means is a guess, so the other one teaches nothing.
        column[[token for phrase in marked for token in _tokens_of_twins(phrase, example, excerpt)]] = np.nan
        column[[token for phrase in marked for token in _tokens(phrase, excerpt)]] = 1


def _set_links(links: np.ndarray, marks: Marks, excerpt: Excerpt) -> None:
    """By the phrases' words, since a reader takes like phrases for one."""
    for together, groups in enumerate((_by_role(marks), [[option] for each in _by_role(marks) for option in each])):
        for options in groups:
            for one, other in combinations({phrase for option in options for phrase in option}, 2):
                if one.text != other.text:
                    links[np.ix_(_tokens(one, excerpt), _tokens(other, excerpt))] = together
                    links[np.ix_(_tokens(other, excerpt), _tokens(one, excerpt))] = together


def _by_role(marks: Marks) -> list[tuple[tuple[Phrase, ...], ...]]:
    return [(*marks.at, *marks.within), marks.ruled_out, marks.old, marks.deadline]


def _set_other_questions(roles: np.ndarray, example: Example, excerpt: Excerpt) -> None:
    column, text = roles[:, ROLES.index("also_asks")], example.page.new.text
    column[:] = 0
    for sentence in example.answer.get("also_asks", ()):
        if sentence in text:
            column[excerpt.indexes(1, text.index(sentence), text.index(sentence) + len(sentence))] = 1


def _tokens(phrase: Phrase, excerpt: Excerpt) -> list[int]:
    return _whole(phrase.section, phrase.start, phrase.end, excerpt)


def _whole(section: int, start: int, end: int, excerpt: Excerpt) -> list[int]:
    """Widened to the grammar's phrases, as those are what gets a role: "around 3" where the mark says "3"."""
    found = excerpt.phrases[section].phrases if section in excerpt.phrases else ()
    touched = [phrase for phrase in found if phrase.start < end and start < phrase.end]
    start, end = min([start, *(one.start for one in touched)]), max([end, *(one.end for one in touched)])
    return excerpt.indexes(section, start, end)


def _tokens_of_twins(phrase: Phrase, example: Example, excerpt: Excerpt) -> list[int]:
    pattern = re.compile(rf"(?<![\w:/]){re.escape(phrase.text)}(?![\w:/])", re.I)
    sections = enumerate(example.page.sections)
    return [n for at, one in sections for twin in pattern.finditer(one.text) for n in _whole(at, *twin.span(), excerpt)]
