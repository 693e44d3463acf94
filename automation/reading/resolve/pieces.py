"""An option's phrases as the grammar reads them, and the times that they come to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import islice, pairwise, product
from typing import NamedTuple, TypeVar

from automation.domain.marks import Option, Phrase
from automation.domain.request import Kind, Occasion
from automation.domain.spans import DailyWindow, Span
from automation.reading.grammar import DayForm, Hours, Problem, Shape
from automation.reading.grammar.marked import Meaning, meaning_of
from automation.reading.grammar.parts import Bound, Clocks, Days, Value, WrittenDate, Zone
from automation.reading.resolve.sender_clock import SenderClock

MOST_CHOICES = 24  # of one option
LIST_GAP = 9  # characters between two members of a list: ", or the "
LONGEST_CLAUSE = 60  # characters
MIDNIGHT = time()
DAY, WEEK = timedelta(1), timedelta(7)

T = TypeVar("T")

LEAVING = re.compile(
    r"\b(?:on (?P<first>\w+day) )?"
    r"(?:I(?:['’]m| am| do)? (?:(?:have|need|got) to |must )?(?:leav(?:e|ing)|fly(?:ing)?|head(?:ing)? (?:out|off))"
    r"|I (?:have to|need to|must) (?:go|run|drop)|hard stop"
    r"|(?:my|our) (?:flight|train|plane)(?: home| back)? (?:leaves|departs|is))"
    r"(?: out| off| back| home| work| town| the office)?(?: (?:for|to) (?:the |an? )?\w+)?"
    r"(?P<day>(?: (?:on|this|next|the|\w+day|tomorrow|morning|afternoon|\d\d?(?:st|nd|rd|th)))*) (?:at|by|around) ",
    re.I,
)

_JOINS = re.compile(r"(?:[\s,:(-]|\b(?:at|on|in|the|of|for|s)\b|['’])*")
_CLAUSE_END = re.compile(r"(?<![ap]\.m)[.?!;,:](?=\s|$)(?! \d)|\n\n|[()]|\s[-*•] |\b(?:so|but|because)\b", re.I)
_BOUND = re.compile(r"\b(?:before|after|by|until|ahead of|prior to|except|not) .*", re.I)
EVENT = re.compile(r"\b(before|ahead of|prior to) ((?:[^\W\d]+ ){1,4})on ", re.I)
_DENIAL = re.compile(r"^not?\s+(?=before|b4|until|till|later|earlier)", re.I)
_LEADS_TO_START = re.compile(r"^(?:by|until|till|ahead of|from(?!.*(?:\bto\b|-)))\s+", re.I)
_PUT_OFF = re.compile(r"^(?:until|till)\s+(?!\d\d?\b|\d+[ap]m|noon|lunch)", re.I)  # "leave it until Friday"
_NEEDS_AT = re.compile(r"(?:five|ten) to |\d\d?(?: \d\d| ?h)", re.I)
_TWO_HOURS = re.compile(r"[\d:]+(?: ?[ap]m)? and [\d:]+(?: ?[ap]m)?", re.I)
_ONE_ORDER = re.compile(r"(?<![\d/])(?=(?:1[3-9]|[23]\d)/|\d\d?/(?:1[3-9]|[23]\d)\b)(\d\d?)/")
_ENDS_IN_NUMBER = re.compile(r"(?:([^\W\d]+)\W+)?(\d\d?)")


@dataclass(frozen=True)
class Setting:
    """All that the resolver knows beside the marks."""

    now: datetime  # when the newest words were written, on the writer's clock
    clock: SenderClock
    kind: Kind
    occasion: Occasion
    moving_verb: str = ""
    is_mail: bool = True
    dates_named: tuple[date, ...] = ()  # anywhere in the new text or under discussion, marked or not
    discussed: tuple[date, ...] = ()  # the days that the earlier messages last spoke of
    put_forward: frozenset[date] = frozenset()  # all that they named, once an hour has been offered
    only_then: bool = False  # no day but the proposed ones will do
    only_afterwards: bool = False  # nor will the hours before those that are ruled out
    texts: Sequence[str] = ()  # of the sections

    def clause(self, meant: "Meant") -> str:
        """Around its hours, or else its days: "I'm out" gives "Wednesday" its sense."""
        phrase = next((phrase for _, phrase in meant.of(Clocks)), meant.option[0])
        text = self.texts[phrase.section] if self.texts else ""
        before = _CLAUSE_END.split(text[max(phrase.start - LONGEST_CLAUSE, 0) : phrase.start])[-1]
        after = _CLAUSE_END.split(text[phrase.end : phrase.end + LONGEST_CLAUSE])[0]
        bound = _BOUND.search(before)
        words = meant.words if meant.words.startswith(phrase.text) else phrase.text
        clauses = (before + phrase.text + after, before + words, bound and bound[0] + words)
        clause = next((each for each in clauses if text and each and len(each) <= LONGEST_CLAUSE), meant.words)
        return " ".join(clause.split()).removeprefix("and ")

    def quote(self, phrases: Sequence[Phrase]) -> str:
        """As they were written, with the "at" or the comma between two that stand together."""
        ordered = sorted(set(phrases), key=lambda phrase: (phrase.section or 9, phrase.start, phrases.index(phrase)))
        words = ordered[0].text
        for one, other in pairwise(ordered):
            is_near = self.texts and 0 <= gap_between(one, other) <= LIST_GAP
            gap = self.texts[one.section][one.end : other.start] if is_near else "" if self.texts else " "
            words += (gap if _JOINS.fullmatch(gap) and (is_near or gap) else " ... ") + other.text
        return " ".join(words.split())


class Piece(NamedTuple):
    value: Value
    phrase: Phrase


@dataclass(frozen=True)
class Meant:
    """What one option comes to."""

    role: str
    option: Option
    words: str
    pieces: tuple[Piece, ...]
    zone: tzinfo  # the clock that it is on
    unread: tuple[Phrase, ...] = ()
    days: tuple[date, ...] = ()
    form: DayForm = DayForm.NONE
    bound: Bound | None = None  # `days` only say where it opens or closes
    problem: Problem | None = None
    hours: Hours | None = None
    named: Zone | None = None
    echo: "Meant | None" = None  # the same time on another clock
    is_habit: bool = False  # it names hours or weekdays, and no date
    day_assumed: bool = False
    keeps_clock: bool = False

    @property
    def said_at(self) -> datetime:
        """Of the words that name its day."""
        return next((phrase for _, phrase in self.of(Days)), self.option[0]).said_at

    @property
    def is_exact(self) -> bool:
        return self.hours is not None and self.hours.end is None

    @property
    def shape(self) -> Shape | None:
        return self.hours.shape if self.hours else None

    def of(self, kind: type[T]) -> list[tuple[T, Phrase]]:
        return [(value, phrase) for value, phrase in self.pieces if isinstance(value, kind)]

    def on(self, day: date) -> Span:
        """An exact start counts as an hour."""
        if not self.hours:
            return Span.days(day, day, self.zone)
        window = DailyWindow(self.hours.start, self.hours.end).on(day, self.zone) if self.hours.end else None
        return window or Span.lasting(datetime.combine(day, self.hours.start, self.zone), timedelta(hours=1))


def read_option(role: str, option: Option, others: Sequence[Phrase], setting: Setting) -> Iterator[Meant]:
    """With its pieces only. `others` are all the marked phrases."""
    phrases = _joined([_as_day(phrase, option, role, others) for phrase in dict.fromkeys(option)])
    meanings = [meaning_of(_in_role(phrase.text, role, setting), phrase.said_at) for phrase in phrases]
    orders = {int(found[1]) > 12 for each in others if (found := _ONE_ORDER.search(each.text))}
    is_room = any(isinstance(value, Clocks) and value.shape is Shape.BEFORE for value in _values(phrases))
    fitting = "within" if is_room else role  # "15 minutes before the 2pm"
    unread = tuple(phrase for phrase, meaning in zip(phrases, meanings, strict=True) if not _fits(meaning, fitting))
    first, *rest = sorted(set(option), key=lambda phrase: (phrase.section or 9, phrase.start))
    is_borrowed = rest and gap_between(first, rest[0]) > 1 and [type(value) for value in _values([first])] == [Zone]
    words = setting.quote(rest if is_borrowed else option)  # the "ET" of "2pm ET or Friday" is no part of Friday
    for choice in islice(product(*(meaning.choices for meaning in meanings)), MOST_CHOICES):
        pieces = (Piece(value, phrase) for phrase, values in zip(phrases, choice, strict=True) for value in values)
        ordered = tuple(_in_order(piece, orders) for piece in pieces)
        yield Meant(role, option, words, ordered, setting.clock.unnamed, unread)


def _in_role(text: str, role: str, setting: Setting) -> str:
    """The role settles a leading word. Ruled out, "not before 10" is what lies before 10; as a start, "by 3" is 3."""
    if role == "ruled_out":
        text = LEAVING.sub(r"\g<first>\g<day> after ", text).strip()
        return _DENIAL.sub("", re.sub(r"^(?:back|returns?)(?: on)? ", "until ", text))
    if role in ("at", "old"):
        return "at " * bool(_NEEDS_AT.match(text)) + _LEADS_TO_START.sub("", text)
    if (event := EVENT.match(text)) and not meaning_of(event[2], setting.now).choices[
        0
    ]:  # "before the launch on Monday"
        text = f"{event[1]} {text[event.end() :]}"
    if role == "within" and setting.kind is Kind.RESCHEDULE:
        text = _PUT_OFF.sub("", text)
    return "between " * bool(role == "within" and _TWO_HOURS.fullmatch(text)) + text


def _fits(meaning: Meaning, role: str) -> bool:
    """A bare length in a start is an offset whose direction is not in the phrase."""
    is_length = [type(value) for value in meaning.choices[0]] == [timedelta]
    return meaning.is_whole and not (is_length and role == "at")


def _in_order(piece: Piece, day_first: set[bool]) -> Piece:
    """Whoever writes 25/3 means April by 1/4."""
    days = piece.value
    if not (isinstance(days, Days) and days.written and days.written.either_order and len(day_first) == 1):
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
        isinstance(days, Days) and days.is_month for days in meanings[0].choices[0]
    )
    return bool(first & second) or is_a_date or not all(meaning.is_whole for meaning in meanings)


def _as_day(phrase: Phrase, option: Option, role: str, others: Sequence[Phrase]) -> Phrase:
    """The 10 of "March 9 or 10" is no hour, nor is that of "Wed 10" where the hour stands apart."""
    number = _ENDS_IN_NUMBER.fullmatch(phrase.text)
    if not number or not 0 < int(number[2]) <= 31:
        return phrase
    own, beside = _values([phrase]), _values([each for each in option if each != phrase])
    if any(isinstance(value, Days) and value.written for value in (*own, *beside)):
        return phrase
    if number[1]:
        weekdays = next((value.weekdays for value in own if isinstance(value, Days)), ())
        soon = (phrase.said_at + timedelta(ahead) for ahead in range(28))
        fits = role != "at" and any(day.weekday() in weekdays and day.day == int(number[2]) for day in soon)
        is_a_day = bool(weekdays) and (fits or any(isinstance(value, Clocks) and value.first for value in beside))
    else:
        listed = _values([each for each in others if each not in option and gap_between(each, phrase) <= LIST_GAP])
        dates = [value.written for value in listed if isinstance(value, Days) and value.written]
        has_day = any(isinstance(value, Days) and not (value.is_bare_weekday or value.period) for value in beside)
        has_hour = role != "at" or any(isinstance(value, Clocks) for value in beside)
        is_a_day = int(number[2]) > 24 or (
            any(isinstance(each, WrittenDate) for each in dates) and has_hour and not has_day
        )
    return replace(phrase, text=f"{phrase.text}th") if is_a_day else phrase


def _values(phrases: Sequence[Phrase]) -> list[Value]:
    return [value for each in phrases for choice in meaning_of(each.text, each.said_at).choices for value in choice]


def gap_between(one: Phrase, other: Phrase) -> int:
    return max(one.start - other.end, other.start - one.end) + 100_000 * abs(one.section - other.section)
