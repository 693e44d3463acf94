"""Marks point at the phrases that say when, and work nothing out. Every reader makes them; one resolver reads them."""

from dataclasses import dataclass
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


Option = tuple[Phrase, ...]  # the phrases of one alternative; it means their intersection

OPTION_ROLES = ("at", "within", "ruled_out", "old", "deadline", "preferred")
PHRASE_ROLES = ("shift", "length", "zone", "series", "place")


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


@dataclass(frozen=True)
class Working:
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
