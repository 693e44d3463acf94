"""A lesson is never shown twice alike, so that the network learns from what surrounds a time and not from the time."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from automation.reading.learned.hints import Place, Sort
from automation.reading.learned.network import ACTS, FACTS
from automation.reading.learned.wordpieces import number_of
from training.lessons import Lesson

PADDED_SHARE = 0.3  # of invented mails get sentences of real ones, so that a request counts whatever surrounds it
RESPELLED_SHARE = 0.4  # of the times in a mail that answers none give way to another of their sort
RESPELLED_SORTS = (Sort.WEEKDAY, Sort.DATE, Sort.START, Sort.SHORT_RANGE, Sort.LONG_RANGE)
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
        self._spellings = defaultdict(list)
        for lesson in lessons:
            for sort, start, end in _times_in(lesson):
                self._spellings[sort].append(lesson.inputs[start:end, 0])

    def of(self, lesson: Lesson) -> Lesson:
        is_plain = lesson.is_invented and not (lesson.facts[_ACTS] == 1).any()
        if self._filler and is_plain and self._dice.random() < PADDED_SHARE:
            lesson = self._padded(lesson)
        return self._shuffled(lesson if lesson.inputs[:, 1].any() else self._respelled(lesson))

    def _padded(self, lesson: Lesson) -> Lesson:
        """The added sentences propose nothing. Whatever else they may do is not known."""
        added = np.concatenate(self._dice.sample(self._filler, self._dice.randint(1, 3)))
        places = [self._dice.choice([*lesson.cuts[:2], lesson.cuts[-1]])] * len(added)
        roles = np.full(lesson.roles.shape[1], np.nan)
        roles[0] = lesson.roles[0, 0]  # as for the opening token: no, where the mail has marks at all
        return replace(
            lesson,
            inputs=np.insert(lesson.inputs, places, added, 0),
            roles=np.insert(lesson.roles, places, roles, 0),
            links=np.insert(np.insert(lesson.links, places, -1, 0), places, -1, 1),
        )

    def _respelled(self, lesson: Lesson) -> Lesson:
        numbers, sources, chosen = lesson.inputs[:, 0].tolist(), list(range(len(lesson.inputs))), {}
        for sort, start, end in reversed(list(_times_in(lesson))):
            other = self._dice.choice(self._spellings[sort]) if self._dice.random() < RESPELLED_SHARE else None
            if (spelling := chosen.setdefault(tuple(numbers[start:end]), other)) is not None:
                numbers[start:end], sources[start:end] = spelling, [start, *[end - 1] * (len(spelling) - 1)]
        inputs = lesson.inputs[sources]
        inputs[:, 0] = numbers
        repeated = np.flatnonzero(np.diff(sources) == 0) + 1
        inputs[repeated, 2] -= inputs[repeated, 2] % len(Place)
        return replace(lesson, inputs=inputs, roles=lesson.roles[sources], links=lesson.links[np.ix_(sources, sources)])

    def _shuffled(self, lesson: Lesson) -> Lesson:
        inputs = lesson.inputs.copy()
        for words in SHUFFLED_WORDS:
            numbers = [number_of(word) for word in words.split()]
            swaps = dict(zip(numbers, self._dice.sample(numbers, len(numbers)), strict=True))
            inputs[:, 0] = [swaps.get(number, number) for number in inputs[:, 0].tolist()]
        return replace(lesson, inputs=inputs)


def _times_in(lesson: Lesson) -> Iterator[tuple[int, int, int]]:
    """The sort, first token and end of each phrase that may be respelled."""
    sorts, places = (each.tolist() for each in np.divmod(lesson.inputs[:, 2], len(Place)))
    for start in np.flatnonzero(places).tolist():
        end = start + 1
        while sorts[end] and not places[end]:
            end += 1
        if sorts[start] in RESPELLED_SORTS:
            yield sorts[start], start, end
