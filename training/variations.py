"""A lesson is never shown twice alike, so that the network learns from what surrounds a time and not from the time."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from automation.reading.learned.hints import PhraseSort, TokenPlace
from automation.reading.learned.network import ACTS, FACTS
from automation.reading.learned.wordpieces import number_of
from training.lessons import Lesson

# The shares of invented mails that get pieces of real ones, so that a request counts whatever surrounds it.
PADDED_SHARE, HISTORY_SHARE, GREETED_SHARE, RETITLED_SHARE = 0.25, 0.1, 0.25, 0.35
GREETINGS = ("hi", "hello", "dear", "hey")
RESPELLED_SHARE = 0.4  # of the times in a mail that answers none give way to another of their sort
RESPELLED_SORTS = (PhraseSort.WEEKDAY, PhraseSort.DATE, PhraseSort.START, PhraseSort.SHORT_RANGE, PhraseSort.LONG_RANGE)
SHUFFLED_WORDS = (
    "monday tuesday wednesday thursday friday",
    "january february march april june july august september october november december",
)

_ACTS = [FACTS.index(act) for act in ACTS]


class Variations:
    def __init__(self, lessons: Sequence[Lesson], dice: random.Random) -> None:
        self._dice = dice
        quiet = [lesson for lesson in lessons if not lesson.is_invented and lesson.facts[0] == 0]
        self._filler = [one for each in quiet for one in np.split(each.inputs, each.cuts)[1:-1] if 5 < len(one) < 35]
        openings = (np.split(each.inputs, each.cuts)[1] for each in lessons if each.cuts[1:])
        self._greetings = [one for one in openings if len(one) < 6 and one[0, 0] in map(number_of, GREETINGS)]
        self._subjects = [_subject(each) for each in quiet if not _subject(each)[:, 2].any()]
        self._histories = [each.inputs[each.inputs[:, 1] == 1] for each in quiet if each.inputs[:, 1].any()]
        self._spellings = defaultdict(list)
        for lesson in lessons:
            for sort, start, end in _times_in(lesson):
                self._spellings[sort].append(lesson.inputs[start:end, 0])

    def of(self, lesson: Lesson) -> Lesson:
        answers_one = bool(lesson.inputs[:, 1].any())
        if lesson.is_invented and self._filler and self._histories:
            lesson = self._surrounded(lesson, answers_one)
        return self._shuffled(lesson if answers_one else self._respelled(lesson))

    def _surrounded(self, lesson: Lesson, answers_one: bool) -> Lesson:
        """From the end back, so that the cuts stay true."""
        dice, cuts = self._dice, lesson.cuts
        is_plain = not (lesson.facts[_ACTS] == 1).any()
        if is_plain and not answers_one and dice.random() < HISTORY_SHARE:
            lesson = _with(lesson, len(lesson.inputs), dice.choice(self._histories))
        if is_plain and dice.random() < PADDED_SHARE:
            added = np.concatenate(dice.sample(self._filler, dice.randint(1, 3)))
            lesson = _with(lesson, dice.choice([*cuts[:2], cuts[-1]]), added)
        if dice.random() < GREETED_SHARE and lesson.inputs[cuts[0], 0] not in map(number_of, GREETINGS):
            lesson = _with(lesson, cuts[0], dice.choice(self._greetings))
        if (
            dice.random() < RETITLED_SHARE
            and not _subject(lesson)[:, 2].any()
            and (answers_one or not _subject(lesson).size)
        ):
            kept = [0, *range(cuts[0] - 1, len(lesson.inputs))]
            lesson = _with(_picked(lesson, kept), 1, dice.choice(self._subjects))
        return lesson

    def _respelled(self, lesson: Lesson) -> Lesson:
        numbers, sources, chosen = lesson.inputs[:, 0].tolist(), list(range(len(lesson.inputs))), {}
        for sort, start, end in reversed(list(_times_in(lesson))):
            other = self._dice.choice(self._spellings[sort]) if self._dice.random() < RESPELLED_SHARE else None
            if (spelling := chosen.setdefault(tuple(numbers[start:end]), other)) is not None:
                numbers[start:end], sources[start:end] = spelling, [start, *[end - 1] * (len(spelling) - 1)]
        lesson, repeated = _picked(lesson, sources), np.flatnonzero(np.diff(sources) == 0) + 1
        lesson.inputs[:, 0] = numbers
        lesson.inputs[repeated, 2] -= lesson.inputs[repeated, 2] % len(TokenPlace)
        return lesson

    def _shuffled(self, lesson: Lesson) -> Lesson:
        inputs = lesson.inputs.copy()
        for words in SHUFFLED_WORDS:
            numbers = [number_of(word) for word in words.split()]
            swaps = dict(zip(numbers, self._dice.sample(numbers, len(numbers)), strict=True))
            inputs[:, 0] = [swaps.get(number, number) for number in inputs[:, 0].tolist()]
        return replace(lesson, inputs=inputs)


def _subject(lesson: Lesson) -> np.ndarray:
    return lesson.inputs[1 : lesson.cuts[0] - 1]


def _picked(lesson: Lesson, tokens: list[int]) -> Lesson:
    inputs, roles, links = lesson.inputs[tokens], lesson.roles[tokens], lesson.links[tokens][:, tokens]
    return replace(lesson, inputs=inputs, roles=roles, links=links)


def _with(lesson: Lesson, place: int, added: np.ndarray) -> Lesson:
    """The added tokens propose nothing. Whatever else they may do is not known."""
    places, roles = [place] * len(added), np.full(lesson.roles.shape[1], np.nan)
    roles[0] = lesson.roles[0, 0]  # as for the opening token: no, where the mail has marks at all
    return replace(
        lesson,
        inputs=np.insert(lesson.inputs, places, added, 0),
        roles=np.insert(lesson.roles, places, roles, 0),
        links=np.insert(np.insert(lesson.links, places, -1, 0), places, -1, 1),
    )


def _times_in(lesson: Lesson) -> Iterator[tuple[int, int, int]]:
    """The sort, first token and end of each phrase that may be respelled."""
    sorts, places = (each.tolist() for each in np.divmod(lesson.inputs[:, 2], len(TokenPlace)))
    for start in np.flatnonzero(places).tolist():
        end = start + 1
        while sorts[end] and not places[end]:
            end += 1
        if sorts[start] in RESPELLED_SORTS:
            yield sorts[start], start, end
