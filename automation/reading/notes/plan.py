"""Something that a note speaks of, which may turn out to be an event."""

from dataclasses import dataclass
from datetime import timedelta

from automation.reading.notes import cues
from automation.reading.notes.dating import Dating
from automation.reading.notes.details import Details
from automation.reading.notes.layout import Medium
from automation.reading.notes.said_time import SaidTime

WORDS_KEPT = 600


@dataclass(eq=False)
class Plan:
    details: Details
    when: SaidTime
    words: str  # the clauses that speak of it
    sentence: str  # those that give its time, with what stands around them
    position: str
    dating: Dating
    medium: Medium
    earlier: "Plan | None" = None  # the last one before it that names a day
    follows_on: bool = False  # said in one breath with that one
    is_off: bool = False
    is_asked: bool = False  # it was proposed, and nobody has said yes
    given_up: SaidTime | None = None  # what had been said of its time when it was first moved or called off
    remark: str = ""  # on who read it
    shift: timedelta = timedelta()

    @property
    def title(self) -> str:
        return self.details.title

    @property
    def is_timed(self) -> bool:
        is_counted = (self.when.last_day and self.lasts_all_day) or (self.when.step and cues.BRIEF.search(self.title))
        return bool(self.when.form or self.when.hour or self.when.doubt or is_counted)

    @property
    def may_be_another_day(self) -> bool:
        """Than that of the note, where it names none."""
        is_after_another = self.earlier and self.earlier.when.days > (self.when.said_at.date(),)
        return bool(cues.DAY_UNKNOWN.search(self.words) or is_after_another or self.given_up)

    @property
    def runs_for_days(self) -> bool:
        days = "".join(self.when.day) or self.when.period
        return bool(cues.NAMES_ITS_DAYS.search(days)) and len(self.when.days) > 1 and not cues.BRIEF.search(self.title)

    @property
    def lasts_all_day(self) -> bool:
        by_nature = cues.ALL_DAY.search(self.title) and not cues.BRIEF.search(self.title)
        takes_days = by_nature or cues.SAYS_ALL_DAY.search(self.words) or self.runs_for_days
        return bool(takes_days) and not (self.when.hour or self.when.part_of_day or cues.DAY_UNKNOWN.search(self.words))

    def take_in(self, more: "Plan") -> None:
        self.details = self.details.updated(more.details)
        self.when = self.when.updated(more.when)
        self.words = f"{self.words[-WORDS_KEPT:]} {more.words}"
        if more.is_timed and more.words not in self.sentence:
            self.sentence = f"{self.sentence[-WORDS_KEPT:]} {more.sentence}"
