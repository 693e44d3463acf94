"""All that the resolver knows beside the marks. It holds none of the text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import NamedTuple

from automation.domain.marks import Phrase, in_written_order
from automation.domain.request import Kind, Occasion, ZoneEvidence
from automation.reading.grammar import Mention
from automation.reading.grammar.parts import Zone


class ZonedHour(NamedTuple):
    section: int
    start: int
    end: int
    zone: Zone
    echo: Mention | None  # the same time, as the text gives it on another clock

    def holds(self, phrase: Phrase) -> bool:
        return self.section == phrase.section and self.start < phrase.end and phrase.start < self.end


@dataclass(frozen=True)
class SenderClock:
    zone: tzinfo  # the sender's own
    evidence: ZoneEvidence
    owner_zone: tzinfo
    reader_zone: tzinfo  # "your time", which is the owner's unless the owner writes
    named: tzinfo | None = None  # the clock that the thread has put its times on
    in_doubt: bool = False  # a time that names none may as well be on the owner's clock
    owner_sections: frozenset[int] = frozenset({0, 1})  # what the owner wrote is on the owner's clock
    zoned: tuple[ZonedHour, ...] = ()  # a zone that a reader overlooked beside an hour still counts

    @classmethod
    def of_owner(cls, now: datetime) -> "SenderClock":
        assert now.tzinfo
        return cls(now.tzinfo, ZoneEvidence.OWNER, now.tzinfo, now.tzinfo)

    @property
    def unnamed(self) -> tzinfo:
        return self.named or self.zone

    def beside(self, phrase: Phrase) -> ZonedHour | None:
        return next((hour for hour in reversed(self.zoned) if hour.holds(phrase)), None)


def _in_a_row(phrases: Sequence[Phrase]) -> str:
    return " ".join(word for phrase in in_written_order(phrases) for word in phrase.text.split())


@dataclass(frozen=True)
class Surroundings:
    now: datetime  # when the newest words were written, on the writer's clock
    clock: SenderClock
    kind: Kind
    occasion: Occasion
    is_mail: bool = True
    event: str = "meeting"  # what the owner calls it, which may tell morning from evening
    after: datetime | None = None  # a bare hour of that day lies later than this
    dates_named: tuple[date, ...] = ()  # anywhere in the new text or under discussion, marked or not
    discussed: tuple[date, ...] = ()  # the days that the earlier messages last spoke of
    put_forward: frozenset[date] = frozenset()  # all that they named, once an hour has been offered
    # These two give the words that the owner is shown beside a result. No result depends on them.
    quote: Callable[[Sequence[Phrase]], str] = _in_a_row
    clause: Callable[[Phrase, str], str] = lambda _, words: words
