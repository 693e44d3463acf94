"""The policy as a list of rules. Each takes a slot and gives its objections, hard or soft."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta, tzinfo

from automation.domain.calendar import AGREED, OFFERED, Busy, BusyTime
from automation.domain.objections import Objection, Reason
from automation.domain.policy import Policy, Tier
from automation.domain.spans import Span, merge, windows_on

BREATHER = timedelta(minutes=10)
TRAVEL = timedelta(minutes=30)
HALF_DAY = timedelta(hours=3, minutes=30)  # from this length on, a meeting takes its breaks along
FAR_AWAY = timedelta(hours=4)


@dataclass(frozen=True)
class Situation:
    """Everything that a slot is judged against."""

    policy: Policy
    busy: BusyTime
    now: datetime
    tier: Tier = field(default_factory=Tier)
    meal: bool = False  # may lie in a break
    elsewhere: bool = False
    far_away: bool = False  # the other side gets the owner's early and late hours

    def towards(self, zone: tzinfo) -> "Situation":
        """For a meeting with someone in that zone."""
        theirs, own = (one.replace(tzinfo=None) for one in (self.now.astimezone(zone), self.policy.local(self.now)))
        apart = abs(theirs - own)
        return replace(self, far_away=min(apart, timedelta(days=1) - apart) >= FAR_AWAY)

    def hours_on(self, day: date) -> list[Span]:
        """The hours in which this meeting may lie."""
        usual = self.policy.working_spans(day)
        if usual and self.far_away:
            return merge([*usual, *windows_on(self.policy.far_hours, day, self.policy.zone_on(day))])
        return usual

    @property
    def today(self) -> date:
        return self.policy.local(self.now).date()

    def day_of(self, slot: Span) -> date:
        return self.policy.local(slot.start).date()

    def day_around(self, slot: Span) -> Span:
        return self.policy.whole_day(self.day_of(slot))

    def meetings(self, span: Span) -> list[Busy]:
        """An offer is no meeting yet, and nobody needs a breather after an all-day entry."""
        return [busy for busy in self.busy.during(span) if busy.is_firm and not busy.all_day]


def objections(slot: Span, situation: Situation) -> list[Objection]:
    """The weightiest first."""
    return sorted((found for rule in RULES for found in rule(slot, situation)), key=lambda found: not found.hard)


def is_viable(slot: Span, situation: Situation) -> bool:
    return not any(found.hard for rule in RULES for found in rule(slot, situation))


def clashes(slot: Span, situation: Situation) -> list[Objection]:
    """What stands against even a time that the owner has already agreed to."""
    return [found for rule in (_future, _known, _free) for found in rule(slot, situation)]


def _future(slot: Span, situation: Situation) -> Iterator[Objection]:
    if slot.start <= situation.now:
        yield Objection(Reason.PAST)


def _known(slot: Span, situation: Situation) -> Iterator[Objection]:
    if not situation.busy.knows(slot):
        yield Objection(Reason.UNKNOWN)


def _free(slot: Span, situation: Situation) -> Iterator[Objection]:
    for busy in sorted(situation.busy.during(slot), key=lambda busy: busy.span.end, reverse=True):
        if busy.source == AGREED:
            yield Objection(Reason.PROMISED, busy.title)
        elif busy.away:
            yield Objection(Reason.AWAY, busy.title)
        elif busy.all_day:
            yield Objection(Reason.BUSY_ALL_DAY)
        elif busy.is_firm:
            yield Objection(Reason.BUSY, until=busy.span.end)


def _colleagues_free(slot: Span, situation: Situation) -> Iterator[Objection]:
    for person in situation.busy.busy_colleagues(slot):
        yield Objection(Reason.COLLEAGUE_BUSY, person.label)


def _not_on_offer(slot: Span, situation: Situation) -> Iterator[Objection]:
    for busy in situation.busy.during(slot):
        if not busy.is_firm:
            yield Objection(Reason.ON_OFFER if busy.source == OFFERED else Reason.ASKED_FOR, busy.title)


def _working_hours(slot: Span, situation: Situation) -> Iterator[Objection]:
    policy, day = situation.policy, situation.day_of(slot)
    needs_a_break = not situation.meal and slot.length < HALF_DAY
    if day in policy.holidays:
        yield Objection(Reason.HOLIDAY)
    elif not any(hours.covers(slot) for hours in situation.hours_on(day)):
        yield Objection(Reason.OUTSIDE_HOURS)
    elif needs_a_break and any(map(slot.overlaps, windows_on(policy.breaks, day, policy.zone_on(day)))):
        yield Objection(Reason.BREAK)
    elif situation.far_away and not any(hours.covers(slot) for hours in policy.working_spans(day)):
        yield Objection(Reason.FAR_AWAY_HOURS, hard=False)


def _notice(slot: Span, situation: Situation) -> Iterator[Objection]:
    if situation.now < slot.start < situation.now + situation.policy.notice:
        yield Objection(Reason.NOTICE)
    elif not situation.tier.same_day and situation.day_of(slot) == situation.today:
        yield Objection(Reason.SAME_DAY, situation.tier.name)


def _protected(slot: Span, situation: Situation) -> Iterator[Objection]:
    policy, day = situation.policy, situation.day_of(slot)
    for window in (*policy.focus, *policy.habits):
        if (span := window.on(day, policy.zone_on(day))) and span.overlaps(slot):
            reason = Reason.PROTECTED if window.name else Reason.FOCUS
            yield Objection(reason, window.name, hard=not situation.tier.may_use_protected)


def _room_around(slot: Span, situation: Situation) -> Iterator[Objection]:
    def crowded(before: timedelta, after: timedelta) -> bool:
        around = situation.meetings(Span(slot.start - before, slot.end + after))
        return any(not meeting.span.overlaps(slot) for meeting in around)

    buffer, prep = situation.policy.buffer, situation.tier.prep
    if buffer and crowded(buffer, buffer):
        yield Objection(Reason.BUFFER)
    elif prep and crowded(prep, timedelta()):
        yield Objection(Reason.PREPARATION)
    elif situation.elsewhere and crowded(TRAVEL, TRAVEL):
        yield Objection(Reason.TRAVEL, hard=False)
    elif not buffer and crowded(BREATHER, BREATHER):
        yield Objection(Reason.BACK_TO_BACK, hard=False)


def _daily_cap(slot: Span, situation: Situation) -> Iterator[Objection]:
    if cap := situation.policy.daily_cap:
        day = situation.day_around(slot)
        taken = merge([slot, *(busy.span.intersection(day) or slot for busy in situation.meetings(day))])
        if sum((span.length for span in taken), timedelta()) > cap:
            yield Objection(Reason.DAILY_CAP)


RULES: tuple[Callable[[Span, Situation], Iterator[Objection]], ...] = (
    _future,
    _known,
    _free,
    _colleagues_free,
    _working_hours,
    _notice,
    _protected,
    _not_on_offer,
    _room_around,
    _daily_cap,
)
