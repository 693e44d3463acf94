"""A mention of a time together with what the sender said about it."""

import re
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import Any

from automation.domain.request import DoubtKind
from automation.reading.grammar import DayForm, Hours, Mention, Problem, Shape
from automation.reading.grammar.resolver import DAY_OPENS
from automation.reading.timing import cues

_PLURAL = re.compile(r"(?:mornings|afternoons|evenings)\b", re.I)


class Role(Enum):
    PROPOSED = auto()
    LIKELY = auto()  # it stands by a word for meeting, and counts where nothing is proposed outright
    PLANNED = auto()  # the meeting's time already: to be confirmed, or moved away from
    MOVED_FROM = auto()
    RULED_OUT = auto()
    PRESENT = auto()  # when the sender is in town
    DEADLINE = auto()
    NOT_BEFORE = auto()
    UNMARKED = auto()  # no word says
    UNRELATED = auto()


@dataclass(frozen=True)
class Clause:
    """The lower-case words before and after a list of times. Other lists stand in them as a mark."""

    lead: str
    tail: str
    is_question: bool
    in_request: bool  # it is part of the sentence that asks to meet

    @property
    def asks(self) -> bool:
        return self.is_question or self.in_request

    @property
    def own_lead(self) -> str:
        """The words since the list before this one."""
        return self.lead.rpartition(cues.MARK)[2]

    @property
    def text(self) -> str:
        return f"{self.lead}{cues.MARK}{self.tail}"

    @property
    def is_bare(self) -> bool:
        """Nothing but the time, as in a list or an afterthought."""
        return bool(cues.LINKS_ONLY(self.lead) and cues.THEN_LITTLE(self.tail))


@dataclass(frozen=True)
class Said:
    mention: Mention
    role: Role
    words: str  # the mention's whole list, as written
    clause: Clause
    sentence: str
    place: int  # the sentence's number in its message
    day_lent: bool = False  # its own words name no day
    day_borrowed: bool = False  # its day is neither in its sentence nor in the request
    day_assumed: bool = False  # nothing named a day, so it is the day of writing
    is_aside: bool = False  # it was only stated, and may be the time of something else

    def with_(self, **changes: Any) -> "Said":
        """With these fields of its mention changed."""
        return replace(self, mention=replace(self.mention, **changes))

    def as_(self, role: Role) -> "Said":
        return replace(self, role=role)

    def between(self, first: date, second: date, reason: str) -> "Said":
        """In doubt between two days."""
        return self.with_(days=(), problem=Problem(DoubtKind.WHICH_DAY, reason, (first, second)))

    @property
    def days(self) -> tuple[date, ...]:
        return self.mention.days

    @property
    def form(self) -> DayForm:
        return self.mention.form

    @property
    def hours(self) -> Hours | None:
        return self.mention.hours

    @property
    def shape(self) -> Shape | None:
        return self.hours.shape if self.hours else None

    @property
    def own_words(self) -> str:
        """Those of this one mention, in lower case."""
        return self.sentence[self.mention.start : self.mention.end].lower()

    @property
    def has_day(self) -> bool:
        return self.form is not DayForm.NONE

    @property
    def has_start(self) -> bool:
        return self.shape in (Shape.EXACT, Shape.RANGE)

    @property
    def is_on_the_clock(self) -> bool:
        return self.shape not in (None, Shape.PART_OF_DAY)

    @property
    def is_habit(self) -> bool:
        """ "I can only do afternoons" holds for every day."""
        is_window = not self.has_day and self.shape not in (None, Shape.EXACT)
        return is_window and bool(_PLURAL.search(self.words) or cues.AS_A_RULE(self.clause.text))

    def shares_list(self, other: "Said") -> bool:
        return (self.place, self.words) == (other.place, other.words)

    def follows(self, other: "Said") -> bool:
        return (self.place, self.mention.start) > (other.place, other.mention.start)

    def narrows(self, other: "Said") -> bool:
        """ "Tuesday at 2" narrows "next week" and "Tuesday afternoon"."""
        if self.shares_list(other) or not self.days or not set(self.days) <= set(other.days):
            return False
        if not other.hours:
            return bool(self.hours) or len(self.days) < len(other.days)
        return self.shape is not Shape.PART_OF_DAY and self.starts_within(other)

    def ending_with(self, part: "Said") -> "Said":
        """ "In the morning, but not before 10" still ends at noon."""
        if self.hours and part.hours and self.shape is Shape.AFTER and self.starts_within(part):
            return self.with_(hours=replace(self.hours, end=part.hours.end))
        return self

    def starts_within(self, other: "Said") -> bool:
        """In the part of the day that `other` names."""
        own, part = self.hours, other.hours
        if not (own and part and part.end and part.shape is Shape.PART_OF_DAY):
            return False
        return (part.start <= own.start or part.start == DAY_OPENS) and own.start < part.end  # 7:15 is morning too


def in_role(said: list[Said], *roles: Role) -> list[Said]:
    return [each for each in said if each.role in roles]
