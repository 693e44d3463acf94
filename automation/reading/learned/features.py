"""What the linear model sees of a mail: a list of features for each sentence that might ask, and one for the whole."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise, product

from automation.reading.learned.moves import moves_in
from automation.reading.learned.wording import OutlinedSentence, wording_of
from automation.reading.text.page import Page, ends_of
from automation.reading.text.sentences import split_sentences

CHARACTERS_READ = 10_000
SENTENCES_READ = 30  # at each end of a long mail
EARLIER_CHARACTERS = 500
SHORT_BODY = 40  # characters; the subject of so short a mail is part of its text
LONG_MAIL = 63  # words
MANY = 4

_ANSWER = re.compile(r"(?:re|fwd?|aw|sv) ?:", re.I)
_GATHERING = frozenset({"MEET", "TALK", "VISIT", "MEETING", "OURS", "MEAL"})
PIECES_OF_A_REQUEST = _GATHERING | set("WHEN ? TELL FREE OPENINGS SUITS WISH TIME LETS WORK".split())
_PROMPTS = frozenset({"?", "TELL", "SUITS", "ANY"})
_SETTING = frozenset({"WHEN", "HOUR", "?", "if", "WORK", "DUE", "HAPPENED", "ERRAND", "YOU", "VAGUE"})


@dataclass(frozen=True)
class OutlinedMail:
    """A mail's new text, with what surrounds it."""

    sentences: tuple[OutlinedSentence, ...]  # never empty
    subject: OutlinedSentence
    answered: tuple[OutlinedSentence, ...]  # the opening of the text that it answers
    recipients: int

    @property
    def length(self) -> int:
        return sum(len(sentence.words) for sentence in self.sentences)

    @property
    def concerns_a_meeting(self) -> bool:
        """It or its thread speaks of meeting, or of a time and no other business."""
        parts = self.parts | self.subject.parts | self.earlier
        return bool(parts & {*_GATHERING, "SEE"}) or ("WHEN" in parts and not parts & {"WORK", "ERRAND", "DUE"})

    @cached_property
    def parts(self) -> frozenset[str]:
        return frozenset().union(*(sentence.parts for sentence in self.sentences))

    @cached_property
    def earlier(self) -> frozenset[str]:
        return frozenset().union(*(sentence.parts for sentence in self.answered))


def passage_of(new: str, subject: str = "", earlier: str = "", recipients: int = 1) -> OutlinedMail:
    sentences = split_sentences(new)
    if not _ANSWER.match(subject) and len(new) < SHORT_BODY and (subject.endswith("?") or not sentences):
        sentences.insert(0, subject)
    sentences = sentences or [""]
    del sentences[SENTENCES_READ:-SENTENCES_READ]
    answered = tuple(map(wording_of, split_sentences(earlier[:EARLIER_CHARACTERS])))
    return OutlinedMail(tuple(map(wording_of, sentences)), wording_of(subject), answered, recipients)


def passage_on(page: Page) -> OutlinedMail:
    new, message = ends_of(page.new.text, CHARACTERS_READ), page.message
    earlier = "\n\n".join(section.text[:EARLIER_CHARACTERS] for section in page.earlier[:1])
    return passage_of(new, page.subject.text, earlier, len(message.to) + len(message.cc))


def features_of(passage: OutlinedMail) -> tuple[list[set[str]], set[str]]:
    moves = [moves_in(sentence) for sentence in passage.sentences]
    about = list(_about(passage))
    each = [set(_of_sentence(*pair, about)) for pair in zip(passage.sentences, moves, strict=True)]
    for index, features in enumerate(each):
        features.update(_of_neighbours(passage.sentences, index), _of_prompt(passage.sentences, index))
    return each, set(_of_whole(passage, set().union(*moves), about))


def _about(passage: OutlinedMail) -> Iterator[str]:
    """ "How about Friday?" asks to meet only where a meeting is the matter."""
    places = {"subject": passage.subject.parts, "earlier": passage.earlier, "body": passage.parts}
    found = [place for place, parts in places.items() if parts & _GATHERING]
    yield from found
    yield "meeting" if found else "no meeting"
    if passage.earlier:
        asks = "asks" if passage.earlier & {"?", "TELL"} else "says"
        yield f"earlier {asks} {'an hour' if 'HOUR' in passage.earlier else 'no hour'}"
    if "WHEN" in passage.parts:
        yield "when"
    if passage.parts & {"WORK", "DUE"}:
        yield "work"
    yield from (passage.parts | passage.subject.parts) & {"ERRAND", "ADVERT"}


def _of_sentence(sentence: OutlinedSentence, moves: Sequence[str], about: Sequence[str]) -> Iterator[str]:
    steps = ["^", *sentence.outline.split(), "$"]
    yield from _named("word", sentence.words)
    yield from _named("words", map(" ".join, pairwise(sentence.words)))
    yield from _named("worded", map(" ".join, product(sentence.words, sentence.parts & {"?", "WHEN"})))
    yield from _named("part", sentence.parts)
    yield from _named("parts", map(" ".join, combinations(sorted(sentence.parts), 2)))
    yield from _named("steps", map(" ".join, pairwise(steps)))
    yield from _named("steps", map(" ".join, zip(steps, steps[1:], steps[2:], strict=False)))
    yield from _named("move", moves)
    setting = [*sentence.parts & (_SETTING | _GATHERING), *about]
    yield from _named("setting", (f"{move} {fact}" for move in moves for fact in setting))


def _of_neighbours(sentences: Sequence[OutlinedSentence], index: int) -> Iterator[str]:
    """A request is often spread out: the wish, then the day, then "let me know"."""
    around = (*sentences[max(index - 2, 0) : index], *sentences[index + 1 : index + 3])
    theirs = {part for sentence in around for part in sentence.parts & PIECES_OF_A_REQUEST}
    return _named("nearby", map(" ".join, product(sentences[index].parts & PIECES_OF_A_REQUEST, theirs)))


def _of_prompt(sentences: Sequence[OutlinedSentence], index: int) -> Iterator[str]:
    """ "Does that work?" asks about whatever the sentence before it said."""
    parts = sentences[index].parts
    prompts = parts & _PROMPTS if parts & {"?", "TELL"} else ()
    return _named("prompt", map(" ".join, product(prompts, sentences[index - 1].parts if index else ["^"])))


def _of_whole(passage: OutlinedMail, moves: set[str], about: Sequence[str]) -> Iterator[str]:
    yield from _named(
        "shape", ["any", f"length {passage.length.bit_length()}", f"to {passage.recipients.bit_length()}", *about]
    )
    yield from _named("count", _counts(passage))
    yield from _named("has", [*passage.parts, *moves])
    yield from _named("both", map(" ".join, combinations(sorted(passage.parts), 2)))
    yield from _named("anywhere", (word for sentence in passage.sentences for word in sentence.words))
    yield from _named("title", passage.subject.words)
    yield from _named("earlier", passage.earlier)
    yield from _named("subject", [*passage.subject.parts, *{"re", "fw", "fwd"}.intersection(passage.subject.words)])


def _counts(passage: OutlinedMail) -> Iterator[str]:
    """A request is dense in times and questions, and has few words that scheduling does not need."""
    steps = [step for sentence in passage.sentences for step in sentence.outline.split()]
    asks, is_long = bool(passage.parts & {"?", "TELL"}), passage.length > LONG_MAIL
    yield f"times {min(steps.count('WHEN'), MANY)} {asks} {is_long}"
    yield f"questions {min(steps.count('?'), MANY)}"
    yield f"blanks {steps.count('_') / max(len(steps), 1):.1f}"


def _named(family: str, features: Iterable[str]) -> Iterator[str]:
    return (f"{family}:{feature}" for feature in features)
