"""What the grammar tells the network of each phrase, so that no spelling of a time has to be learned."""

from datetime import datetime
from enum import IntEnum, auto

from automation.reading.grammar import HoursShape
from automation.reading.grammar.marked import meaning_of
from automation.reading.grammar.parts import WrittenDays, WrittenHours
from automation.reading.grammar.phrases import FoundPhrase, PhraseKind

SHORT_RANGE = 90  # minutes; such a range may be the meeting itself


class PhraseSort(IntEnum):
    NONE = 0
    WEEKDAY = auto()
    DATE = auto()
    COUNTED_DAY = auto()
    DAYS = auto()
    START = auto()
    SHORT_RANGE = auto()
    LONG_RANGE = auto()
    BOUND = auto()
    PART_OF_DAY = auto()
    FAINT = auto()
    OTHER = auto()  # and after it, one for each PhraseKind


class TokenPlace(IntEnum):
    INSIDE = 0
    OPENS = auto()
    OPENS_JOINED = auto()  # the grammar puts it in one alternative with the phrase before it


HINTS = len(TokenPlace) * (PhraseSort.OTHER + len(PhraseKind))


def hint_of(sort: int, place: TokenPlace) -> int:
    return sort * len(TokenPlace) + place


def sort_of(phrase: FoundPhrase, text: str, now: datetime) -> int:
    if phrase.kind is PhraseKind.HOURS and phrase.faint:
        return PhraseSort.FAINT
    is_time = phrase.kind in (PhraseKind.DAYS, PhraseKind.HOURS)
    match meaning_of(text[phrase.start : phrase.end], now).choices[0] if is_time else ():
        case [WrittenDays() as days, *_]:
            return _sort_of_days(days)
        case [WrittenHours() as clocks, *_]:
            return _sort_of_hours(clocks)
    return PhraseSort.OTHER + list(PhraseKind).index(phrase.kind)


def _sort_of_days(days: WrittenDays) -> PhraseSort:
    if days.until or days.bound or days.weekdays[1:] or (days.period and not days.weekdays):
        return PhraseSort.DAYS
    return PhraseSort.COUNTED_DAY if days.counted else PhraseSort.DATE if days.written else PhraseSort.WEEKDAY


def _sort_of_hours(clocks: WrittenHours) -> PhraseSort:
    first, last = clocks.first, clocks.last
    if first and last:
        minutes = (60 * (last.hour - first.hour) + last.minute - first.minute) % (12 * 60)
        return PhraseSort.SHORT_RANGE if minutes <= SHORT_RANGE else PhraseSort.LONG_RANGE
    return {HoursShape.EXACT: PhraseSort.START, HoursShape.PART_OF_DAY: PhraseSort.PART_OF_DAY}.get(
        clocks.shape, PhraseSort.BOUND
    )
