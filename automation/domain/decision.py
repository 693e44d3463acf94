"""What to answer to a request, before it is put into words."""

from dataclasses import dataclass, field
from datetime import timedelta, tzinfo
from enum import StrEnum
from functools import cached_property

from automation.domain.calendar import Busy
from automation.domain.mail import Owner, Person, Thread
from automation.domain.no_draft import NoDraft
from automation.domain.objections import JudgedSlot, Objection
from automation.domain.request import Doubt, OwnerOnly, Request
from automation.domain.spans import Span
from automation.domain.voice import Manner


class Outcome(StrEnum):
    """Each has a reply template of its name."""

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


@dataclass(frozen=True)
class MeetingAsk:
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

    @property
    def is_poll(self) -> bool:
        """A group is asked which of several times suit, and the sender will choose."""
        intent, times = self.request.intent, self.request.timing.all_named
        is_a_choice = len(times) > 1 or any(one.until for one in times)
        are_ours = {one.start for one in times} <= {slot.start for slot in self.offered}
        return is_a_choice and not are_ours and intent.time_is_fixed and len(self.thread.newest_inbound.to) > 1


@dataclass(frozen=True)
class Decision:
    outcome: Outcome | None
    case: Case
    request: Request  # with what the calendar adds to it
    length: timedelta
    slots: tuple[Span, ...] = ()  # every time that the reply names; without an outcome, free time to show the owner
    turned_down: tuple[JudgedSlot, ...] = ()
    meeting: tuple[Busy, ...] = ()  # the meeting being confirmed or moved, as each calendar holds it
    doubt: Doubt | None = None
    possible: tuple[Span, ...] = ()  # what the sender may mean, and the owner could do
    cautions: tuple[Objection, ...] = ()  # against the time that the reply agrees to
    near_misses: tuple[Span, ...] = ()
    why_owners: NoDraft | OwnerOnly | None = None
    if_read_right: Case | None = None  # in a question about an unsure reading: the case that the reading comes to
    later_dates: tuple[Span, ...] = ()  # of a series, the next ones that a yes covers
    dates_missed: tuple[Span, ...] = ()  # and those that it does not

    @property
    def their_zone(self) -> tzinfo:
        return self.request.timing.zone
