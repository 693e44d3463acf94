"""An option's phrases as the grammar reads them, and the times that they come to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from itertools import islice, product
from typing import NamedTuple, TypeVar

from automation.domain.marks import LIST_GAP, Option, Phrase, gap_between, in_written_order
from automation.domain.request import Kind
from automation.domain.spans import DailyWindow, Span
from automation.reading.grammar import DayForm, Hours, HoursShape, TimeProblem
from automation.reading.grammar.in_role import as_meant_in
from automation.reading.grammar.marked import Meaning, meaning_of, values_in
from automation.reading.grammar.parts import Bound, Value, WrittenDate, WrittenDays, WrittenHours, Zone
from automation.reading.resolve.surroundings import Surroundings

MOST_CHOICES = 24  # of one option

T = TypeVar("T")

_ONE_ORDER = re.compile(r"(?<![\d/])(?=(?:1[3-9]|[23]\d)/|\d\d?/(?:1[3-9]|[23]\d)\b)(\d\d?)/")
_NUMBERED_WEEK = re.compile(r"\b(?:kw|cw|week) ?\d\d$", re.I)
_ENDS_IN_NUMBER = re.compile(r"(?:([^\W\d]+)\W+)?(\d\d?)")


class PhraseValue(NamedTuple):
    value: Value
    phrase: Phrase


@dataclass(frozen=True)
class MeantTime:
    """What one option comes to."""

    role: str
    option: Option
    words: str
    pieces: tuple[PhraseValue, ...]
    zone: tzinfo  # the clock that it is on
    unread: tuple[Phrase, ...] = ()
    days: tuple[date, ...] = ()
    form: DayForm = DayForm.NONE
    bound: Bound | None = None  # `days` only say where it opens or closes
    problem: TimeProblem | None = None
    hours: Hours | None = None
    named: Zone | None = None
    echo: "MeantTime | None" = None  # the same time on another clock
    is_habit: bool = False  # it names hours or weekdays, and no date
    day_assumed: bool = False
    keeps_clock: bool = False

    @property
    def said_at(self) -> datetime:
        """Of the words that name its day."""
        return next((phrase for _, phrase in self.of(WrittenDays)), self.option[0]).said_at

    @property
    def telling_phrase(self) -> Phrase:
        """Its hours, or else its days."""
        return next((phrase for _, phrase in self.of(WrittenHours)), self.option[0])

    @property
    def is_exact(self) -> bool:
        return self.hours is not None and self.hours.end is None

    @property
    def shape(self) -> HoursShape | None:
        return self.hours.shape if self.hours else None

    def of(self, kind: type[T]) -> list[tuple[T, Phrase]]:
        return [(value, phrase) for value, phrase in self.pieces if isinstance(value, kind)]

    def on(self, day: date) -> Span:
        """An exact start counts as an hour."""
        if not self.hours:
            return Span.days(day, day, self.zone)
        window = DailyWindow(self.hours.start, self.hours.end).on(day, self.zone) if self.hours.end else None
        return window or Span.lasting(datetime.combine(day, self.hours.start, self.zone), timedelta(hours=1))


def read_option(role: str, option: Option, others: Sequence[Phrase], around: Surroundings) -> Iterator[MeantTime]:
    """With its pieces only. `others` are all the marked phrases."""
    phrases = _joined([_as_day(phrase, option, role, others) for phrase in dict.fromkeys(option)])
    is_a_move = around.kind is Kind.RESCHEDULE
    meanings = [meaning_of(as_meant_in(role, each, is_a_move=is_a_move), each.said_at) for each in phrases]
    orders = {int(found[1]) > 12 for each in others if (found := _ONE_ORDER.search(each.text))}
    is_room = any(hours.shape is HoursShape.BEFORE for hours in values_in(phrases, WrittenHours))
    fitting = "within" if is_room else role  # "15 minutes before the 2pm"
    unread = tuple(phrase for phrase, meaning in zip(phrases, meanings, strict=True) if not _fits(meaning, fitting))
    first, *rest = in_written_order(option)
    is_borrowed = (
        rest and gap_between(first, rest[0]) > 1 and [type(value) for value in values_in([first], object)] == [Zone]
    )
    words = around.quote(rest if is_borrowed else option)  # the "ET" of "2pm ET or Friday" is no part of Friday
    for choice in islice(product(*(meaning.choices for meaning in meanings)), MOST_CHOICES):
        pieces = (
            PhraseValue(value, phrase) for phrase, values in zip(phrases, choice, strict=True) for value in values
        )
        ordered = tuple(_in_order(piece, orders) for piece in pieces)
        yield MeantTime(role, option, words, ordered, around.clock.unnamed, unread)


def _fits(meaning: Meaning, role: str) -> bool:
    """A bare length in a start is an offset whose direction is not in the phrase."""
    is_length = [type(value) for value in meaning.choices[0]] == [timedelta]
    return meaning.is_whole and not (is_length and role == "at")


def _in_order(piece: PhraseValue, day_first: set[bool]) -> PhraseValue:
    """Whoever writes 25/3 means April by 1/4."""
    days = piece.value
    if not (isinstance(days, WrittenDays) and days.written and days.written.either_order and len(day_first) == 1):
        return piece
    day, month = (days.written.day, days.written.month or 0)[:: -1 if True in day_first else 1]
    return piece._replace(value=replace(days, written=WrittenDate(day, month, days.written.year)))


def _joined(phrases: list[Phrase]) -> list[Phrase]:
    """Phrases that touch are read as one, so that it does not matter where a reader cut "next Tuesday 9 pm"."""
    joined: list[Phrase] = []
    for phrase in sorted(phrases, key=lambda phrase: (phrase.section, phrase.start)):
        last = joined[-1] if joined else None
        if last and last.section == phrase.section and 0 <= phrase.start - last.end <= 1 and _continues(last, phrase):
            joined[-1] = replace(last, text=last.text + " " * (phrase.start - last.end) + phrase.text)
        else:
            joined.append(phrase)
    return joined


def _continues(one: Phrase, other: Phrase) -> bool:
    """Not where each is whole and they name different things, as "Tuesday" and "19" do."""
    meanings = [meaning_of(phrase.text, phrase.said_at) for phrase in (one, other)]
    first, second = ({type(value) for value in meaning.choices[0]} for meaning in meanings)
    is_a_date = other.text.isdecimal() and any(
        isinstance(days, WrittenDays) and days.is_month for days in meanings[0].choices[0]
    )
    return bool(first & second) or is_a_date or not all(meaning.is_whole for meaning in meanings)


def _as_day(phrase: Phrase, option: Option, role: str, others: Sequence[Phrase]) -> Phrase:
    """The 10 of "March 9 or 10" is no hour, nor is that of "week 9 or 10", or of "Wed 10" with an hour apart."""
    number = _ENDS_IN_NUMBER.fullmatch(phrase.text)
    is_listed_week = (_NUMBERED_WEEK.search(each.text) and gap_between(each, phrase) <= LIST_GAP for each in others)
    if phrase.text.isdecimal() and phrase.text[1:] and any(is_listed_week):
        return replace(phrase, text=f"calendar week {phrase.text}")
    if not number or not 0 < int(number[2]) <= 31:
        return phrase
    rest = [each for each in option if each != phrase]
    days, hours = values_in(rest, WrittenDays), values_in(rest, WrittenHours)
    if any(each.written for each in values_in(option, WrittenDays)):
        return phrase
    if number[1]:
        weekdays = next((each.weekdays for each in values_in([phrase], WrittenDays)), ())
        soon = (phrase.said_at + timedelta(ahead) for ahead in range(28))
        fits = role != "at" and any(day.weekday() in weekdays and day.day == int(number[2]) for day in soon)
        is_a_day = bool(weekdays) and (fits or any(each.first for each in hours))
    else:
        listed = [each for each in others if each not in option and gap_between(each, phrase) <= LIST_GAP]
        follows_a_date = any(each.written for each in values_in(listed, WrittenDays))
        has_day = any(not (each.is_bare_weekday or each.period) for each in days)
        is_a_day = int(number[2]) > 24 or (follows_a_date and (role != "at" or bool(hours)) and not has_day)
    return replace(phrase, text=f"{phrase.text}th") if is_a_day else phrase
