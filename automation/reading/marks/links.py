"""Pairs of phrases that no option can hold, whatever the network makes of them."""

from automation.domain.marks import Phrase
from automation.reading.grammar import HoursShape
from automation.reading.grammar.dates import DateReader, Dates
from automation.reading.grammar.marked import meaning_of
from automation.reading.grammar.parts import WrittenDays, WrittenHours
from automation.reading.grammar.resolver import hours_of


def exclude_each_other(one: Phrase, other: Phrase) -> bool:
    """No time is both: "Monday" and "Tuesday", "the 3rd" and "May 4", "before 9" and "after 4"."""
    match [meaning_of(each.text, each.said_at).choices for each in (one, other)]:
        case [[[WrittenDays(bound=None) as first]], [[WrittenDays(bound=None) as second]]]:
            is_dated = [bool(days.period or (days.written and days.written.month)) for days in (first, second)]
            if all(is_dated):
                return set(_dates(first, one)).isdisjoint(_dates(second, other))
            if first.written and second.written and not (first.until or second.until):
                return first.written.day != second.written.day
            return bool(first.weekdays and second.weekdays) and set(first.weekdays).isdisjoint(second.weekdays)
        case [[[WrittenHours(meal=False) as first]], [[WrittenHours(meal=False) as second]]]:
            earlier, later = sorted((hours_of(each, None) for each in (first, second)), key=lambda hours: hours.start)
            may_be_evening = earlier.half_guessed and later.shape is HoursShape.PART_OF_DAY
            return bool(earlier.end and later.end and earlier.end <= later.start and not may_be_evening)
    return False


def falls_on(date: Phrase, weekday: Phrase) -> bool | None:
    """None unless the first is a date alone and the second a weekday alone."""
    match [meaning_of(each.text, each.said_at).choices for each in (date, weekday)]:
        case [[[WrittenDays(weekdays=(), until=None) as first]], [[WrittenDays() as second]]] if (
            first.written and second.is_bare_weekday
        ):
            return any(day.weekday() in second.weekdays for day in _dates(first, date))
    return None


def _dates(days: WrittenDays, phrase: Phrase) -> Dates:
    read = DateReader.at(phrase.said_at).read(days)
    return read if isinstance(read, tuple) else read.days
