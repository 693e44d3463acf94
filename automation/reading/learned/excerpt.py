"""What the network reads of a page: the subject, the sentences that matter most, and some of what they answer."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from automation.reading.grammar.phrases import Phrases, find_phrases
from automation.reading.learned.features import PIECES_OF_A_REQUEST
from automation.reading.learned.hints import TokenPlace, hint_of, sort_of
from automation.reading.learned.wording import wording_of
from automation.reading.learned.wordpieces import CLOSES, LINE_ENDS, OPENS, number_of, pieces_in
from automation.reading.text.page import Page
from automation.reading.text.sentences import split_sentences

SUBJECT_TOKENS = 20
NEW_TOKENS = 210
EARLIER_TOKENS = 110  # fewer beside a long new text, which leans on them less
FEWEST_EARLIER_TOKENS = 30
USUAL_TOKENS = 170
EARLIER_MESSAGES = 3
SENTENCE_TOKENS = 90
SENTENCES_WEIGHED = 60  # at each end of a text


class NetworkToken(NamedTuple):
    number: int
    section: int
    start: int = 0  # of its word; a token that stands for no word has no extent
    end: int = 0


@dataclass(frozen=True)
class Sentence:
    tokens: tuple[NetworkToken, ...]
    start: int
    end: int
    weight: float  # how much it looks like part of a request
    names_a_time: bool


@dataclass(frozen=True)
class Excerpt:
    tokens: tuple[NetworkToken, ...]
    sentences: tuple[Sentence, ...]  # those read of the new text
    phrases: Mapping[int, Phrases]  # by section, as the grammar finds them
    hints: list[int]  # by token

    @property
    def inputs(self) -> dict[str, list[int]]:
        """A token's side is whether it is of an earlier message."""
        numbers, sides = [token.number for token in self.tokens], [int(token.section > 1) for token in self.tokens]
        return {"tokens": numbers, "sides": sides, "hints": self.hints}

    def indexes(self, section: int, start: int, end: int) -> list[int]:
        """Of the tokens of the words there."""
        tokens = enumerate(self.tokens)
        return [n for n, token in tokens if token.section == section and token.start < end and start < token.end]


def excerpt_of(page: Page) -> Excerpt:
    subject = [NetworkToken(number, 0, *span) for number, *span in pieces_in(page.subject.text, 0, 300)][
        :SUBJECT_TOKENS
    ]
    sentences = list(_sentences(page.new.text, 1))
    read = _weightiest(sentences, NEW_TOKENS)
    tokens = [NetworkToken(number_of(OPENS), 0), *subject, NetworkToken(number_of(CLOSES), 0), *_joined(read, 1)]
    room = min(max(USUAL_TOKENS - len(tokens), FEWEST_EARLIER_TOKENS), EARLIER_TOKENS)
    for section, earlier in enumerate(page.earlier[:EARLIER_MESSAGES], 2):
        # A message that is not the last one counts only for its times.
        worth = [one for one in _sentences(earlier.text, section) if section == 2 or one.names_a_time]
        if answered := _weightiest(worth, room, least_weight=1):
            tokens += _joined(answered, section)
            room -= sum(len(sentence.tokens) for sentence in answered)
    ends = {token.section: token.end for token in tokens if token.end}
    phrases = {n: find_phrases(page.sections[n].text[: end + 40], page.sections[n].sent) for n, end in ends.items()}
    return Excerpt(tuple(tokens), tuple(read), phrases, _hints(tokens, phrases, page))


def _hints(tokens: Sequence[NetworkToken], phrases: Mapping[int, Phrases], page: Page) -> list[int]:
    hints, before = [], None
    for token in tokens:
        found, section = phrases.get(token.section), page.sections[token.section]
        index = bisect_right(found.phrases, token.start, key=lambda phrase: phrase.end) if found else 0
        if not (found and index < len(found.phrases) and found.phrases[index].start < token.end):
            hints.append(0)
            continue
        is_joined = any(index in group and index - 1 in group for group in found.groups)
        place = (
            TokenPlace.INSIDE
            if before == (token.section, index)
            else TokenPlace.OPENS_JOINED
            if is_joined
            else TokenPlace.OPENS
        )
        hints.append(hint_of(sort_of(found.phrases[index], section.text, section.sent), place))
        before = (token.section, index)
    return hints


def _sentences(text: str, section: int) -> Iterator[Sentence]:
    end, sentences = 0, split_sentences(text)
    for index, sentence in enumerate(sentences):
        start = text.index(sentence.partition(" ")[0], end)
        for word in sentence.split():
            end = text.index(word, end) + len(word)
        if SENTENCES_WEIGHED <= index < len(sentences) - SENTENCES_WEIGHED or not sentence:
            continue
        tokens = [NetworkToken(number, section, *span) for number, *span in pieces_in(text, start, end)][
            :SENTENCE_TOKENS
        ]
        ending = [] if sentence[-1] in ".?!" else [NetworkToken(number_of(LINE_ENDS), section)]
        parts = wording_of(sentence).parts
        weight = len(parts & PIECES_OF_A_REQUEST - {"WORK"}) + 2 * ("WHEN" in parts) + ("?" in parts) + (index < 3) / 2
        yield Sentence((*tokens, *ending), start, end, weight, "WHEN" in parts)


def _weightiest(sentences: Sequence[Sentence], room: int, least_weight: float = 0) -> list[Sentence]:
    """As many as there is room for, in the order of the mail. Below `least_weight`, only the first two."""
    kept: list[Sentence] = []
    for sentence in sorted(sentences, key=lambda sentence: -sentence.weight):
        if len(sentence.tokens) <= room and (sentence.weight >= least_weight or len(kept) < 2):
            kept.append(sentence)
            room -= len(sentence.tokens)
    return sorted(kept, key=lambda sentence: sentence.start)


def _joined(sentences: Sequence[Sentence], section: int) -> list[NetworkToken]:
    return [*(token for sentence in sentences for token in sentence.tokens), NetworkToken(number_of(CLOSES), section)]
