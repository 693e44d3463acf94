"""What to answer to a request, before it is put into words."""

from dataclasses import dataclass
from datetime import timedelta, tzinfo
from enum import StrEnum

from automation.domain.calendar import Busy
from automation.domain.mail import Owner, Person, Thread
from automation.domain.plans import Objection, Rejection
from automation.domain.request import Doubt, Request
from automation.domain.spans import Span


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


@dataclass(frozen=True)
class Ask:
    """A thread with what it asks for."""

    thread: Thread
    request: Request
    people: tuple[Person, ...]  # everyone on it but the owner, the sender first

    @classmethod
    def of(cls, thread: Thread, request: Request, owner: Owner) -> "Ask":
        messages = (thread.newest_inbound, *thread.messages)
        everyone = [person for message in messages for person in (*message.people, *message.reply_to)]
        people: dict[str, Person] = {}
        for person in everyone:
            if not owner.owns(person.address):
                people.setdefault(person.address, person)
        return cls(thread, request, tuple(people.values()))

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
    possible: tuple[Span, ...] = ()  # the slots that are readings of the doubt
    turned_down: tuple[Rejection, ...] = ()
    cautions: tuple[Objection, ...] = ()  # against the time that the reply agrees to
    near_misses: tuple[Span, ...] = ()
    meeting: tuple[Busy, ...] = ()  # the meeting being confirmed or moved, as each calendar holds it
    why_owners: str = ""
