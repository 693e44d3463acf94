"""Something that a note speaks of, which may turn out to be an event."""

import re
from dataclasses import dataclass

from automation.domain.marks import Marks
from automation.reading.notes import vocabulary
from automation.reading.notes.aspects import DAYS, Aspect, days_in, form_in, named
from automation.reading.notes.corrections import corrected
from automation.reading.notes.dating import Dating
from automation.reading.notes.details import EventDetails
from automation.reading.notes.layout import Medium

WORDS_KEPT = 600

_NAMES_ITS_DAYS = re.compile(r"\w ?[-–] ?\w| (?:to|through|thru|until|till) ")  # "March 22-24", unlike "next week"


@dataclass(eq=False)
class NotedPlan:
    details: EventDetails
    marks: Marks
    words: str  # the clauses that speak of it
    sentence: str  # those that give its time, with what stands around them
    position: str
    dating: Dating
    medium: Medium
    earlier: "NotedPlan | None" = None  # the last one before it that names a day
    follows_on: bool = False  # said in one breath with that one
    is_off: bool = False
    proposal: str = ""  # the words that put it to somebody
    answers: tuple[str, ...] = ()  # the sentences that others said to it
    given_up: Marks | None = None  # its time when it was first moved or called off
    remark: str = ""  # on who read it

    @property
    def title(self) -> str:
        return self.details.title

    @property
    def has_day(self) -> bool:
        return form_in(self.marks) is not None

    @property
    def has_hour(self) -> bool:
        return bool(named(self.marks, Aspect.HOUR))

    @property
    def is_timed(self) -> bool:
        has_last_day = named(Marks(at=self.marks.deadline), *DAYS) and self.lasts_all_day
        is_counted = named(self.marks, Aspect.STEP) and vocabulary.BRIEF.search(self.title)
        return bool(self.has_day or self.has_hour or self.marks.unsure or has_last_day or is_counted)

    @property
    def runs_for_days(self) -> bool:
        is_a_range = any(_NAMES_ITS_DAYS.search(phrase.text) for phrase in named(self.marks, *DAYS))
        return is_a_range and len(days_in(self.marks)) > 1 and not vocabulary.BRIEF.search(self.title)

    @property
    def lasts_all_day(self) -> bool:
        if named(self.marks, Aspect.HOUR, Aspect.PART_OF_DAY) or vocabulary.DAY_UNKNOWN.search(self.words):
            return False
        by_nature = vocabulary.ALL_DAY.search(self.title) and not vocabulary.BRIEF.search(self.title)
        return bool(by_nature or vocabulary.SAYS_ALL_DAY.search(self.words) or self.runs_for_days)

    def take_in(self, more: "NotedPlan") -> None:
        self.details = self.details.updated(more.details)
        self.marks = corrected(self.marks, more.marks)
        self.words = f"{self.words[-WORDS_KEPT:]} {more.words}"
        if more.is_timed and more.words not in self.sentence:
            self.sentence = f"{self.sentence[-WORDS_KEPT:]} {more.sentence}"
