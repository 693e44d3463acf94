"""What speaks against a slot. The words for each reason are in writing/objections.py."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from automation.domain.spans import Span


class Reason(Enum):
    PAST = auto()
    UNKNOWN = auto()
    # The time is taken:
    BUSY = auto()
    BUSY_ALL_DAY = auto()
    AWAY = auto()
    COLLEAGUE_BUSY = auto()
    PROMISED = auto()  # in mail, where it may fall through
    ON_OFFER = auto()
    ASKED_FOR = auto()
    # The policy is against it:
    HOLIDAY = auto()
    OUTSIDE_HOURS = auto()
    TOO_FEW_HOURS = auto()
    BREAK = auto()
    FAR_AWAY_HOURS = auto()
    NOTICE = auto()
    SAME_DAY = auto()
    FOCUS = auto()
    PROTECTED = auto()  # by a window that has a name
    DAILY_CAP = auto()
    # Another meeting is too close:
    BUFFER = auto()
    PREPARATION = auto()
    TRAVEL = auto()
    BACK_TO_BACK = auto()


@dataclass(frozen=True)
class Objection:
    reason: Reason
    name: str = ""  # of the person, entry, tier or window behind it; for the owner alone, never for a reply
    hard: bool = True
    until: datetime | None = None  # when an overlap ends

    @property
    def is_a_rival(self) -> bool:
        """Someone else may want the time, which yields to whoever asks for exactly that one."""
        return self.reason in (Reason.ON_OFFER, Reason.ASKED_FOR)


@dataclass(frozen=True)
class JudgedSlot:
    span: Span
    objections: tuple[Objection, ...]  # the weightiest first; none where nothing speaks against it

    @property
    def hard_reasons(self) -> set[Reason]:
        return {objection.reason for objection in self.objections if objection.hard}

    @property
    def is_barred(self) -> bool:
        """For someone who asks for exactly this time."""
        return any(objection.hard and not objection.is_a_rival for objection in self.objections)

    @property
    def is_only_held(self) -> bool:
        return self.hard_reasons == {Reason.PROMISED}
