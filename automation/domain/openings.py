"""What `find` is asked for, and what it finds."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from automation.domain.calendar import Busy
from automation.domain.mail import Person
from automation.domain.objections import Objection
from automation.domain.request import Doubt, Occasion, Timing
from automation.domain.spans import Span


@dataclass(frozen=True)
class Wish:
    timing: Timing
    people: tuple[Person, ...] = ()
    occasion: Occasion = Occasion.MEETING
    topic: str = ""  # fits after "to go over"
    title: str = ""  # what the owner calls the meeting: "pricing review"
    title_is_guessed: bool = False  # its words were merely left over, and may have been meant to say when
    their_zone: tzinfo | None = None
    count: int | None = None  # of slots asked for
    is_check: bool = False  # "am I free ...?"
    ruled_out: tuple[str, ...] = ()  # in the owner's words
    unread: tuple[str, ...] = ()
    unclear: tuple[Doubt, ...] = ()  # all their readings are among the proposals


@dataclass(frozen=True)
class CheckedTime:
    span: Span
    clashes: tuple[Busy, ...]
    is_known: bool
    objections: tuple[Objection, ...] = ()  # to an exact start


@dataclass(frozen=True)
class TurnedDown:
    """Starts in a row that fail for one reason."""

    first: datetime
    last: datetime
    objection: Objection


@dataclass(frozen=True)
class Openings:
    length: timedelta
    slots: tuple[Span, ...]
    turned_down: tuple[TurnedDown, ...]
    searched: tuple[Span, ...]
    partly_unknown: bool  # a time might have done, had the calendar been known for it
    are_alternatives: bool = False  # to an exact time that does not work
    checked: tuple[CheckedTime, ...] = ()  # the times that the owner asked about
