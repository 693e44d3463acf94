"""What speaks against a slot."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from automation.domain.spans import Span


class Reason(StrEnum):
    PAST = "past"
    UNKNOWN = "calendar unknown"
    OVERLAP = "overlap"
    ON_OFFER = "on offer"
    OUTSIDE_HOURS = "outside hours"
    NOTICE = "short notice"
    FOCUS = "focus window"
    BUFFER = "buffer"
    DAILY_CAP = "daily cap"


@dataclass(frozen=True)
class Objection:
    reason: Reason
    detail: str  # for the owner alone, never for a reply: "it is a public holiday"
    hard: bool = True
    until: datetime | None = None  # when an overlap ends
    is_hold: bool = False  # the overlap is with a promise in mail, which may fall through


@dataclass(frozen=True)
class JudgedSlot:
    span: Span
    objections: tuple[Objection, ...]  # the weightiest first; none where nothing speaks against it

    @property
    def is_barred(self) -> bool:
        """For someone who asks for exactly this time, to whom an offer to another yields."""
        return any(objection.hard and objection.reason is not Reason.ON_OFFER for objection in self.objections)

    @property
    def is_only_too_soon(self) -> bool:
        """The hour itself is free."""
        reasons = {objection.reason for objection in self.objections if objection.hard}
        return reasons - {Reason.ON_OFFER, Reason.BUFFER} == {Reason.NOTICE}

    @property
    def is_only_held(self) -> bool:
        return {objection.is_hold for objection in self.objections if objection.hard} == {True}
