"""What to answer to a request, before it is put into words."""

from dataclasses import dataclass, field
from datetime import timedelta, tzinfo
from enum import StrEnum
from functools import cached_property

from automation.domain.calendar import Busy
from automation.domain.mail import Owner, Person, Thread
from automation.domain.objections import JudgedSlot, Objection
from automation.domain.request import Doubt, Request
from automation.domain.spans import Span
from automation.domain.voice import Manner


class Outcome(StrEnum):
    CONFIRM = "confirm"
    NORMALIZE = "accept-with-normalization"
    ALTERNATIVES = "propose-alternatives"
    CLARIFY = "ask-clarifying-question"

    @property
    def says_yes(self) -> bool:
        return self in (Outcome.CONFIRM, Outcome.NORMALIZE)


class Case(StrEnum):
    """Why an outcome came about. Reply templates choose their words by these values."""

    FREE = "free"
    STILL_ON = "still-on"
    WINDOW = "window"
    OPEN = "open"
    CONFLICT = "conflict"
    PASSED = "passed"
    DOUBT = "doubt"
    VAGUE = "vague"
    NOTHING_FITS = "nothing-fits"
    OWNERS = "owners"  # no reply: only the owner can answer
    CALENDAR_UNKNOWN = "calendar-unknown"  # no reply until the days can be read


class Handover(StrEnum):
    """Why a request is left to the owner, beside what the mail itself is."""

    MAY_BE_A_REQUEST = "it may be a request"
    NOT_UNDERSTOOD = "its time was not understood well enough to reply"
    AFTER_HOURS = "it is a plan for an evening or a weekend"
    FIXED_TIME = "the time is not yours to move"
    PASSED = "it asks to confirm a time that has passed"
    PROMISED = "they have a yes for that time in another thread"
    CALENDAR_UNKNOWN = "your calendar is not known for those days"
    ONLY_FREE_BUSY = "free/busy alone cannot tell this meeting from a conflict"
    SEVERAL_MEETINGS = "it may mean one of several meetings"
    ANOTHER_TIME = "your calendar has them at another time that day"
    PLACEHOLDER = "your calendar has an entry then that may be this meeting"
    NO_SUCH_MEETING = "it changes the place of a meeting that is not on your calendar"
    AWAY = "the meeting is on a day when your calendar says that you are away"
    NO_WHOLE_DAY = "it needs more of a day than you have free"


@dataclass(frozen=True)
class Ask:
    """A thread with what it asks for."""

    thread: Thread
    request: Request
    owner: Owner
    offered: tuple[Span, ...] = ()  # the owner's offer that the message answers
    manner: Manner = field(default_factory=Manner)  # the sender's

    @cached_property
    def people(self) -> tuple[Person, ...]:
        """Everyone on the thread but the owner, the sender first."""
        people: dict[str, Person] = {}
        for message in (self.thread.newest_inbound, *self.thread.messages):
            for person in (*message.people, *message.reply_to):
                people.setdefault(person.address, person)
        return tuple(person for person in people.values() if not self.owner.owns(person.address))

    @property
    def sender(self) -> Person:
        return self.thread.newest_inbound.sender


@dataclass(frozen=True)
class Decision:
    outcome: Outcome | None
    case: Case
    length: timedelta
    slots: tuple[Span, ...] = ()  # every time that the reply names; without an outcome, free time to show the owner
    their_zone: tzinfo | None = None
    doubt: Doubt | None = None
    possible: tuple[Span, ...] = ()  # what the sender may mean, and the owner could do
    turned_down: tuple[JudgedSlot, ...] = ()
    cautions: tuple[Objection, ...] = ()  # against the time that the reply agrees to
    near_misses: tuple[Span, ...] = ()
    meeting: tuple[Busy, ...] = ()  # the meeting being confirmed or moved, as each calendar holds it
    why_owners: str = ""
    if_read_right: Case | None = None  # in a question about an unsure reading: the case that the reading comes to
    later_dates: tuple[Span, ...] = ()  # of a series, the next ones that a yes covers
    dates_missed: tuple[Span, ...] = ()  # and those that it does not
