"""What a thread asks for. Each fact carries the sender's words that it came from."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from enum import StrEnum

from automation.domain.marks import Marks, OptionWorking
from automation.domain.no_draft import NoDraft
from automation.domain.spans import DailyWindow, Span


class Kind(StrEnum):
    SCHEDULE = "schedule"
    CONFIRM = "confirm"
    RESCHEDULE = "reschedule"
    MAYBE = "maybe"
    NONE = "none"

    @property
    def asks_to_meet(self) -> bool:
        return self not in (Kind.MAYBE, Kind.NONE)


class Act(StrEnum):
    """What a message does about the time, where it is more or other than asking."""

    NOTHING = "nothing"
    ACCEPTS = "accepts"  # says yes, or picks; the timing holds what was taken, as far as the words tell
    DECLINES = "declines"  # says no, and proposes nothing
    WITHDRAWS = "withdraws"  # calls the meeting off, or takes the request back
    NUDGES = "nudges"  # chases an earlier message


class Occasion(StrEnum):
    MEETING = "meeting"
    CALL = "call"
    COFFEE = "coffee"
    BREAKFAST = "breakfast"
    LUNCH = "lunch"
    DINNER = "dinner"
    DRINKS = "drinks"

    @property
    def is_work(self) -> bool:
        return self in (Occasion.MEETING, Occasion.CALL)


class OwnerOnly(StrEnum):
    """Why only the owner can answer, whatever the calendar holds."""

    INVITATION = "a calendar invitation"
    BOOKING_LINK = "a booking link"
    PITCH = "a sales pitch"
    SOCIAL = "a social plan"
    EVENT = "an invitation to an event"
    BAD_NEWS = "personal news that needs your own words"
    OTHER_LANGUAGE = "not in English"


@dataclass(frozen=True)
class EventBound:
    """An event that the meeting is to come before or after, named by what it is and not by when."""

    event: str  # "board meeting"
    is_before: bool
    words: str  # from "before" to the end of the sentence


@dataclass(frozen=True)
class Intent:
    """Whether a thread asks to meet, and what kind of meeting."""

    kind: Kind
    words: str = ""  # the sentence that asks
    reason: NoDraft | None = None  # why it is none or maybe
    owner_only: OwnerOnly | None = None
    occasion: Occasion = Occasion.MEETING
    topic: str = ""  # a short noun phrase that fits after "to go over", or empty
    elsewhere: bool = False  # the owner has to travel to it
    time_is_fixed: bool = False  # a set event, or a time put to a group of three or more
    act: Act = Act.NOTHING  # with any but a nudge, kind is none
    may_decline: bool = False  # it may well turn a time down or call it off, though not surely enough for `act`
    also_asks: tuple[str, ...] = ()  # sentences that ask for something other than a time
    in_person: bool = False
    sends_link: bool = False  # the sender gives the invitation, link or dial-in
    new_venue: bool = False  # only the place or medium is to change; kind is confirm
    visiting: bool = False  # the sender comes to where the owner is
    bound: EventBound | None = None
    made_by: str = field(default="", compare=False)  # the scores behind it, for `read --explain`

    @property
    def accepts(self) -> bool:
        return self.act is Act.ACCEPTS

    @property
    def withdraws(self) -> bool:
        return self.act is Act.WITHDRAWS


@dataclass(frozen=True)
class Proposal:
    """An exact start (`until` is None), or a window that lies within one of the sender's days."""

    start: datetime
    until: datetime | None = None
    words: str = ""
    whole_day: bool = False  # a day was named and no hours
    in_full: bool = False  # date, clock and zone were all written out
    day_assumed: bool = False  # only an hour was named, and it was put on the day of the mail
    preferred: bool = False

    def span(self, length: timedelta = timedelta(minutes=1)) -> Span:
        """The window, or a meeting of that length."""
        return Span(self.start, self.until) if self.until else Span.lasting(self.start, length)

    def allows(self, start: datetime) -> bool:
        return self.start <= start < self.until if self.until else self.start == start

    def on_day_of(self, moment: datetime) -> "Proposal":
        days = moment.astimezone(self.start.tzinfo).date() - self.start.date()
        return replace(self, start=self.start + days, until=self.until and self.until + days)


class DoubtKind(StrEnum):
    WEEKDAY_AGAINST_DATE = "weekday against date"
    WHICH_DAY = "which day"  # 3/4, or "next Friday" said on a Thursday
    ZONE_AGAINST_ZONE = "zone against zone"
    WHICH_ZONE = "which zone"  # readings: the sender's clock first, then the owner's
    WHICH_HOUR = "morning or evening"
    NO_DAY = "an hour without a day"
    NO_SUCH_DATE = "no such date"
    NOT_UNDERSTOOD = "not understood"
    UNSURE = "a likely reading that is not sure"  # readings: the best guess, which may be none


@dataclass(frozen=True)
class Doubt:
    kind: DoubtKind
    words: str
    reason: str  # for the owner: "the 3rd is a Wednesday"
    readings: tuple[Proposal, ...] = ()  # what the words may mean, each in the zone that it assumes


class ZoneEvidence(StrEnum):
    NAMED = "named in the mail"
    THREAD = "named earlier in the thread"
    SIGNATURE = "from the signature"
    OFFSET = "from the mail's Date header"
    OWNER = "your own zone"


@dataclass(frozen=True)
class Constraints:
    """What binds any time that we offer in place of the sender's."""

    ruled_out: tuple[Span, ...] = ()  # "I'm out Wednesday"
    only: tuple[DailyWindow, ...] = ()  # on the sender's clock; empty allows all. "afternoons only, never Fridays"
    not_before: datetime | None = None  # "once I'm back on the 8th"
    deadline: datetime | None = None  # "before the board meets on Friday"
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Series:
    every: timedelta | None  # whole days or weeks; None where the words give no fixed step ("monthly", "regular")
    words: str = ""


@dataclass(frozen=True)
class Timing:
    """When the sender wants to meet."""

    zone: tzinfo  # the sender's clock, as far as it is known; "9:30 your time" does not change it
    zone_evidence: ZoneEvidence = ZoneEvidence.OWNER
    proposals: tuple[Proposal, ...] = ()  # in the sender's order, exclusions taken out
    doubts: tuple[Doubt, ...] = ()
    minutes: int | None = None
    minutes_words: str = ""
    constraints: Constraints = field(default_factory=Constraints)
    moved_from: Proposal | None = None  # the slot or day being moved away from
    shift: timedelta | None = None  # "push it by an hour", where the thread does not say from when
    repeats: Series | None = None  # proposals hold the first meeting
    keeps_clock: bool = False  # "same time Thursday", where the thread does not say which; proposals hold the days
    workings: tuple[OptionWorking, ...] = field(default=(), compare=False, repr=False)

    @property
    def all_named(self) -> list[Proposal]:
        """The proposals, and whatever the words in doubt may mean."""
        return [*self.proposals, *(reading for doubt in self.doubts for reading in doubt.readings)]


@dataclass(frozen=True)
class Request:
    intent: Intent
    timing: Timing
    read_by_model: bool = False
    marks: Marks = field(default_factory=Marks)
