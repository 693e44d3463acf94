"""Marks point at the phrases that say when, and work nothing out. Every reader makes them; one resolver reads them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, tzinfo


@dataclass(frozen=True)
class Phrase:
    """Words that name one thing: days, hours, a zone, a length or an offset."""

    text: str
    said_at: datetime  # when its own message was sent, on the writer's clock
    section: int = 1  # 0 is the subject, 1 the new text, 2 the message before it, and so on
    start: int = 0  # within the section
    made_by: str = ""  # the rule or score behind it, for `read --explain`

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_new(self) -> bool:
        """It stands in the message's own text."""
        return self.section == 1

    @property
    def is_earlier(self) -> bool:
        """It stands in a message that this one answers."""
        return self.section > 1

    def starts_in(self, start: int, end: int) -> bool:
        """In that stretch of the message's own text."""
        return self.is_new and start <= self.start < end


Option = tuple[Phrase, ...]  # the phrases of one alternative; it means their intersection


def without_phrases(options: Sequence[Option], is_dropped: Callable[[Phrase], object]) -> tuple[Option, ...]:
    """An option that loses all its phrases goes too."""
    return tuple(filter(None, (tuple(each for each in option if not is_dropped(each)) for option in options)))


def has_new_words(*options: Option) -> bool:
    return any(phrase.is_new for option in options for phrase in option)


def gap_between(one: Phrase, other: Phrase) -> int:
    """In characters. Phrases of different sections are very far apart."""
    return max(one.start - other.end, other.start - one.end) + 100_000 * abs(one.section - other.section)


def in_written_order(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Each once, with those of the subject last."""
    return sorted(dict.fromkeys(phrases), key=lambda phrase: (phrase.section or 9, phrase.start))


# For where a glance will do, and no grammar is at hand.
CLOCK_TIME = re.compile(r"\d[:.]\d\d(?!\.?\d)|\d ?[ap]\.?m\b|\bnoon", re.I)
LIST_GAP = 9  # characters between two members of a list: ", or the "
OPTION_ROLES = ("at", "within", "ruled_out", "old", "deadline", "preferred")
PHRASE_ROLES = ("shift", "length", "zone", "series", "place")
# No reader gives these; `marks.completed` finds them.
ADDED_ROLES = ("mover", "only", "earliest", "latest", "afterwards", "daily")


@dataclass(frozen=True)
class Marks:
    at: tuple[Option, ...] = ()  # an exact start, or the meeting's own start and end
    within: tuple[Option, ...] = ()  # room for the meeting
    ruled_out: tuple[Option, ...] = ()
    old: tuple[Option, ...] = ()  # what the meeting is being moved away from
    deadline: tuple[Option, ...] = ()  # by when it must have happened
    preferred: tuple[Option, ...] = ()  # those of `at` and `within` that the sender likes best
    shift: Phrase | None = None  # "back an hour"
    length: Phrase | None = None
    zone: Phrase | None = None  # of all the times
    series: Phrase | None = None  # "every other week"
    place: Phrase | None = None  # where the sender will be
    unsure: tuple[Phrase, ...] = ()  # times whose role the reader could not tell; the rest is then only its best guess
    mover: Phrase | None = None  # the verb that gives `shift` its direction: "push"
    only: Phrase | None = None  # says that no day but those proposed will do
    earliest: Phrase | None = None  # says that nothing before the proposed times will do
    latest: Phrase | None = None  # or nothing after them
    afterwards: Phrase | None = None  # says that the hours before those of `ruled_out` will not do either
    daily: Phrase | None = None  # says that hours with no day hold on any day, and not just today
    flights: tuple[Option, ...] = ()  # those of `ruled_out` and `deadline` that are a flight's departure

    @property
    def proposed(self) -> tuple[Option, ...]:
        return (*self.at, *self.within)

    def without(self, *proposed: Option) -> "Marks":
        at, within = (tuple(one for one in role if one not in proposed) for role in (self.at, self.within))
        return replace(self, at=at, within=within)

    def doubting(self, *phrases: Phrase) -> "Marks":
        return replace(self, unsure=(*self.unsure, *phrases))


@dataclass(frozen=True)
class OptionWorking:
    """What the resolver made of one option, before limits and doubts, for `read --explain`."""

    role: str
    option: Option
    words: str  # those of the proposals and doubts that came of it
    days: tuple[date, ...]
    start: time | None
    end: time | None
    zone: tzinfo
    opens: bool = False  # the days only say from when
    closes: bool = False  # or until when
    day_assumed: bool = False
    half_guessed: bool = False
