"""Something that a note speaks of, which may turn out to be an event."""

from dataclasses import dataclass
from datetime import timedelta

from automation.reading.notes.dating import Setting
from automation.reading.notes.details import Details
from automation.reading.notes.when import When

WORDS_KEPT = 600


@dataclass(eq=False)
class Plan:
    details: Details
    when: When
    words: str  # the clauses that speak of it
    sentence: str  # those that give its time, with what stands around them
    position: str
    setting: Setting
    is_spoken: bool
    earlier: "Plan | None" = None  # the last one before it that names a day
    follows_on: bool = False  # said in one breath with that one
    is_off: bool = False
    given_up: When | None = None  # what had been said of its time when it was first moved or called off
    was_corrected: bool = False
    read_by_model: bool = False
    shift: timedelta = timedelta()

    @property
    def title(self) -> str:
        return self.details.title

    @property
    def is_timed(self) -> bool:
        return self.when.has_day or bool(self.when.hours or self.when.doubt)

    def take_in(self, more: "Plan") -> None:
        self.details = self.details.updated(more.details)
        self.when = self.when.updated(more.when)
        self.words = f"{self.words[-WORDS_KEPT:]} {more.words}"
        if more.is_timed and more.words not in self.sentence:
            self.sentence = f"{self.sentence[-WORDS_KEPT:]} {more.sentence}"
