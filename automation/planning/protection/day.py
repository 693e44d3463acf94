"""One day of the calendar, sorted into meetings, blocks and free time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import cached_property

from automation.domain.calendar import Busy, BusyTime
from automation.domain.mail import Identity, Owner, Person
from automation.domain.policy import Policy, Tier
from automation.domain.protection import Outline, ScannedMeeting
from automation.domain.review import SOURCE
from automation.domain.spans import DailyWindow, Span, merge, windows_on
from automation.planning.protection.roles import EntryRole, role_of

DEFAULT_FOCUS = DailyWindow(time(9), time(10), name="Focus")

_SAYS_EXTERNAL = re.compile(r"\b(?:external|client|customer|vendor|investor|prospect)s?\b", re.IGNORECASE)
_SAYS_VIP = re.compile(r"\bvip\b", re.IGNORECASE)


@dataclass(frozen=True)
class ScannedDay:
    date: date
    policy: Policy
    now: datetime
    entries: tuple[tuple[Busy, EntryRole], ...]  # by time
    meetings: tuple[ScannedMeeting, ...]  # by time
    unknown: tuple[Span, ...]
    has_events: bool

    @cached_property
    def whole(self) -> Span:
        return self.policy.whole_day(self.date)

    @cached_property
    def taken(self) -> list[Span]:
        """By all but whole-day events."""
        return merge(event.span for event, _ in self.entries if not event.all_day)

    @cached_property
    def gaps(self) -> list[Span]:
        """The time that is still to come, was read, and holds nothing."""
        closed = [*(event.span for event, _ in self.entries), *self.unknown, Span(self.whole.start, self.now)]
        return self.whole.without(closed)

    @cached_property
    def _blocks(self) -> list[tuple[Busy, EntryRole]]:
        return [(event, role) for event, role in self.entries if role not in (EntryRole.MEETING, EntryRole.OTHER)]

    @property
    def is_off(self) -> bool:
        """A weekend, a holiday, or a day out of the office."""
        away = [event.span for event, role in self.entries if role is not EntryRole.MEETING and event.all_day]
        return not any(hours.without(away) for hours in self.policy.working_spans(self.date))

    def blocks(self, *roles: EntryRole) -> list[Busy]:
        return [event for event, role in self._blocks if role in roles]

    def windows(self, windows: Sequence[DailyWindow]) -> list[Span]:
        return windows_on(windows, self.date, self.policy.zone_on(self.date))

    def focus_time(self) -> list[Span]:
        windows = [] if self.is_off else self.windows(self.policy.focus or [DEFAULT_FOCUS])
        return merge([*windows, *(block.span for block in self.blocks(EntryRole.FOCUS))])

    def protected_time(self) -> list[Span]:
        return merge([*self.focus_time(), *self.windows(self.policy.habits)])

    def is_free(self, span: Span) -> bool:
        return any(gap.covers(span) for gap in self.gaps)

    def outline(self, protected: Sequence[Span]) -> Outline:
        own = (EntryRole.PREP, EntryRole.FOLLOW_UP, EntryRole.BUFFER, EntryRole.FOCUS)
        return Outline(
            self.date,
            hours=tuple(self.policy.working_spans(self.date)),
            busy=tuple(event.span for event, role in self.entries if role not in own),
            protected=(*protected, *(block.span for block in self.blocks(*own))),
            unknown=self.unknown,
        )


def lay_out(day: date, busy: BusyTime, policy: Policy, now: datetime, addresses: Sequence[str] = ()) -> ScannedDay:
    """`addresses` are the owner's."""
    owner = Owner(tuple(Identity(Person(address)) for address in addresses))
    whole = policy.whole_day(day)
    events = [
        replace(event, attendees=tuple(person for person in event.attendees if not owner.owns(person.address)))
        for event in sorted(_once(busy.during(whole)), key=lambda event: (event.span, event.title))
    ]
    entries = tuple((event, role_of(event, policy)) for event in events)
    meetings = tuple(_meeting(event, policy, owner) for event, role in entries if role is EntryRole.MEETING)
    return ScannedDay(day, policy, now, entries, meetings, tuple(whole.without(busy.read)), busy.has_events)


def _once(events: Sequence[Busy]) -> list[Busy]:
    """A confirmed item that has since been put on the calendar is no clash with itself."""
    on_calendar = {(event.span, event.title) for event in events if event.source != SOURCE}
    return [event for event in events if event.source != SOURCE or (event.span, event.title) not in on_calendar]


def _meeting(event: Busy, policy: Policy, owner: Owner) -> ScannedMeeting:
    tiers = [policy.tier_of(guest) for guest in event.attendees]
    if _SAYS_VIP.search(event.title):
        tiers.append(Tier("vip", rank=Tier().rank + 1))
    # The owner's colleagues, who are in no tier, do not lift a vendor's meeting.
    rank = max((tier.rank for tier in tiers if tier != Tier()), default=Tier().rank)
    is_vip = any(tier.is_vip for tier in tiers)
    return ScannedMeeting(**vars(event), external=_is_external(event, owner), vip=is_vip, rank=rank)


def _is_external(event: Busy, owner: Owner) -> bool:
    guests = [guest for guest in event.attendees if guest.domain]
    if not guests:
        return _SAYS_EXTERNAL.search(event.title) is not None
    if owner.identities:
        own = [identity.person.domain for identity in owner.identities if not identity.person.uses_public_mail]
        return not all(any(f".{guest.domain}".endswith(f".{domain}") for domain in own) for guest in guests)
    # The owner is unknown and may be on the list: several people of one company are taken for colleagues.
    return len(guests) == 1 or len({guest.domain for guest in guests}) > 1 or guests[0].uses_public_mail
