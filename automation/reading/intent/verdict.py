"""What a reader makes of a message's text, before its headers are considered."""

from dataclasses import dataclass
from enum import StrEnum, auto

from automation.domain.request import Act, Kind


class Trait(StrEnum):
    PITCH = auto()
    BAD_NEWS = auto()
    IN_PERSON = auto()
    SENDS_LINK = auto()
    NEW_VENUE = auto()
    VISITING = auto()


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    asking: str = ""  # the sentence that asks, accepts or withdraws
    act: Act = Act.NOTHING
    traits: frozenset[Trait] = frozenset()
    also_asks: tuple[str, ...] = ()
    made_by: str = ""  # the scores behind it, for `read --explain`
    may_decline: bool = False
