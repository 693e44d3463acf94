"""A thread as a conversation: the turns that were taken, and where they have left things."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from enum import StrEnum
from typing import NamedTuple

from automation.domain.decision import Outcome
from automation.domain.mail import Message
from automation.domain.request import Constraints, Kind, Request
from automation.domain.spans import Span


@dataclass(frozen=True)
class Reply:
    """An answer in words, with the times that it names."""

    outcome: Outcome
    text: str
    slots: tuple[Span, ...]
    rationale: str = ""
    explanation: str = ""  # what was assumed, and why a time was turned down
    question: str = ""
    answers: str = ""  # the Message.id of the request
    meeting: Span | None = None  # the one being confirmed or moved
    later_dates: tuple[Span, ...] = ()  # of a series
    held_for_others: tuple[Span, ...] = ()  # the times that it turns down for that reason alone
    missed: bool = False  # the time that was asked for has passed
    is_a_guess: bool = False  # it asks whether an unsure reading is right
    by_model: bool = False
    by_hand: bool = False  # the owner's own words

    @property
    def all_dates(self) -> tuple[Span, ...]:
        return (*self.slots, *self.later_dates)


class Agreement(StrEnum):
    PRESUMED = "presumed"  # the owner answered a request for this time, and did not say no
    SAID = "said"
    BOOKED = "booked"  # it has been seen on the calendar, which holds it from then on


@dataclass(frozen=True)
class ConversationTable:
    """The times that the conversation has named and not let go."""

    agreed: Span | None = None
    agreement: Agreement = Agreement.SAID
    later_dates: tuple[Span, ...] = ()
    earlier: tuple[Span, ...] = ()  # agreed before a request that may have been for a second meeting
    offered: tuple[Span, ...] = ()  # by the owner
    one_is_taken: bool = False  # one of the offered times may well be agreed, and it is not clear which
    awaited_since: datetime | None = None  # when the owner made the offer, or asked the question, that has no answer
    parties: tuple[str, ...] = ()  # the addresses of those who can call it off
    limits: Constraints = field(default_factory=Constraints)  # of the request that the owner last answered
    minutes: int | None = None  # likewise
    visiting: bool = False  # likewise

    @property
    def unbooked(self) -> Span | None:
        return None if self.agreement is Agreement.BOOKED else self.agreed

    @property
    def to_book(self) -> Span | None:
        return self.agreed if self.agreement is Agreement.SAID else None

    def agreeing(self, time: Span, later_dates: tuple[Span, ...] = (), party: str = "") -> "ConversationTable":
        """To agree a time once more keeps what is known of it."""
        is_same = time == self.agreed
        return replace(
            self.without_offer(),
            agreed=time,
            agreement=Agreement.BOOKED if is_same and self.agreement is Agreement.BOOKED else Agreement.SAID,
            later_dates=later_dates or (self.later_dates if is_same else ()),
            earlier=tuple(one for one in self.earlier if not one.overlaps(time)),
            parties=tuple(filter(None, dict.fromkeys([*self.parties, party]))),
        )

    def offering(self, times: Iterable[Span], since: datetime) -> "ConversationTable":
        offered = tuple(dict.fromkeys(times))
        one_is_taken = self.one_is_taken and set(offered) == set(self.offered)
        return replace(self, offered=offered, one_is_taken=one_is_taken, awaited_since=since)

    def without_offer(self) -> "ConversationTable":
        return replace(self, offered=(), one_is_taken=False, awaited_since=None)

    def in_doubt(self) -> "ConversationTable":
        """The agreed time may be off, and stays held."""
        return self if self.agreement is Agreement.BOOKED else replace(self, agreement=Agreement.PRESUMED)

    def cleared(self) -> "ConversationTable":
        """The meeting is off. Any earlier one stands."""
        return ConversationTable(earlier=self.earlier, parties=self.parties)


class Pointer(NamedTuple):
    """How a message points back at times that were named before."""

    place: int | None = None  # an index in their list, as in "the second one"
    weekday: int | None = None  # as in "Wednesday, please"; Monday is 0
    day: int | None = None  # of the month, as in "the 23rd"; "the third" may be this or a place
    hour: time | None = None  # beside the weekday or the day, as in "Thursday at 10"
    excepted: int | None = None  # an index too, as in "any but the first"
    takes_any: bool = False  # as in "any of those"
    names_no_week: bool = False  # it names a weekday, and nothing that says which
    calls_off: bool = False  # in so many words, as in "I have to cancel"
    adds: bool = False  # it asks for a further meeting, as in "could we also meet"
    replaces: bool = False  # as "instead" does


class SpokenOf(NamedTuple):
    """The days and hours that a message says anything about, understood or not."""

    days: frozenset[date] = frozenset()
    hours: frozenset[int] = frozenset()
    a_zone: bool = False


@dataclass(frozen=True)
class Turn:
    message: Message
    request: Request | None  # None for our own wording, sent as it stood
    wording: Reply | None = None  # ours, where the message keeps every sentence of it that names a time
    drafted: tuple[Span, ...] = ()  # what our draft named, where the owner wrote something else
    adds_people: bool = False  # it goes to someone who was not on the thread
    follows_a_question: bool = False  # from the other side, about anything
    is_under_a_forward: bool = False  # it answers the owner's forward of the thread
    pointer: Pointer = field(default_factory=Pointer)
    spoken_of: SpokenOf = field(default_factory=SpokenOf)


@dataclass(frozen=True)
class OpenRequest:
    request: Request
    message: Message  # the one to answer: the request, or its sender's last nudge
    open_from: str  # the Message.id with which it began
    asked_in: str  # and the one that last changed it
    later_mail: Message | None = None  # the newest that seems to change nothing, and is no plain nudge
    is_small_talk: bool = False  # it seems to ask nothing, and is open only as it may answer an offer

    @property
    def is_unsure(self) -> bool:
        return self.request.intent.kind is Kind.MAYBE


@dataclass(frozen=True)
class Conversation:
    """It is the owner's turn while a request is open, and the others' while the table awaits an answer."""

    table: ConversationTable = field(default_factory=ConversationTable)
    open: OpenRequest | None = None
    last: Request | None = None  # the reading of the newest turn, unless that was the owner's
