"""One day of the calendar, sorted into meetings, blocks and free time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from automation.domain.calendar import Busy, BusyTime
from automation.domain.mail import Identity, Owner, Person
from automation.domain.policy import Policy, Tier
from automation.domain.protection import Meeting, Outline
from automation.domain.review import SOURCE
from automation.domain.spans import DailyWindow, Span, merge, windows_on
from automation.planning.protection.roles import Role, role_of

DEFAULT_FOCUS = DailyWindow(time(9), time(10), name="Focus")

_SAYS_EXTERNAL = re.compile(r"\b(?:external|client|customer|vendor|investor|prospect)s?\b", re.IGNORECASE)
_SAYS_VIP = re.compile(r"\bvip\b", re.IGNORECASE)


@dataclass(frozen=True)
class Day:
    date: date
    policy: Policy
    now: datetime
    entries: tuple[tuple[Busy, Role], ...]  # by time
    meetings: tuple[Meeting, ...]  # by time
    unknown: tuple[Span, ...]
    has_events: bool

    @property
    def whole(self) -> Span:
        return self.policy.whole_day(self.date)

    @property
    def taken(self) -> list[Span]:
        return [event.span for event, _ in self.entries]

    @property
    def is_off(self) -> bool:
        """A weekend, a holiday, or a day out of the office."""
        away = [event.span for event, role in self.entries if role is not Role.MEETING and event.all_day]
        return not any(hours.without(away) for hours in self.policy.working_spans(self.date))

    def blocks(self, *roles: Role) -> list[Busy]:
        return [event for event, role in self.entries if role in roles]

    def windows(self, windows: Sequence[DailyWindow]) -> list[Span]:
        return windows_on(windows, self.date, self.policy.zone_on(self.date))

    def focus_time(self) -> list[Span]:
        windows = [] if self.is_off else self.windows(self.policy.focus or [DEFAULT_FOCUS])
        return merge([*windows, *(block.span for block in self.blocks(Role.FOCUS))])

    def protected_time(self) -> list[Span]:
        return merge([*self.focus_time(), *self.windows(self.policy.habits)])

    def free(self, within: Sequence[Span]) -> list[Span]:
        """The parts of `within` that are still to come, were read, and hold nothing."""
        closed = [*self.taken, *self.unknown, Span(self.whole.start, self.now)]
        parts = (span.intersection(self.whole) for span in merge(within))
        return [piece for part in parts if part for piece in part.without(closed)]

    def outline(self, protected: Sequence[Span]) -> Outline:
        own = (Role.PREP, Role.FOLLOW_UP, Role.BUFFER, Role.FOCUS)
        return Outline(
            self.date,
            hours=tuple(self.policy.working_spans(self.date)),
            busy=tuple(event.span for event, role in self.entries if role not in own),
            protected=(*protected, *(block.span for block in self.blocks(*own))),
            unknown=self.unknown,
        )


def lay_out(day: date, busy: BusyTime, policy: Policy, now: datetime, addresses: Sequence[str] = ()) -> Day:
    """`addresses` are the owner's."""
    owner = Owner(tuple(Identity(Person(address)) for address in addresses))
    whole = policy.whole_day(day)
    events = [
        replace(event, attendees=tuple(person for person in event.attendees if not owner.owns(person.address)))
        for event in sorted(_once(busy.during(whole)), key=lambda event: (event.span, event.title))
    ]
    entries = tuple((event, role_of(event, policy)) for event in events)
    meetings = tuple(_meeting(event, policy, owner) for event, role in entries if role is Role.MEETING)
    return Day(day, policy, now, entries, meetings, tuple(whole.without(busy.read)), busy.has_events)


def _once(events: Sequence[Busy]) -> list[Busy]:
    """A confirmed item that has since been put on the calendar is no clash with itself."""
    on_calendar = {(event.span, event.title) for event in events if event.source != SOURCE}
    return [event for event in events if event.source != SOURCE or (event.span, event.title) not in on_calendar]


def _meeting(event: Busy, policy: Policy, owner: Owner) -> Meeting:
    tiers = [policy.tier_of(guest) for guest in event.attendees]
    if _SAYS_VIP.search(event.title):
        tiers.append(Tier("vip", rank=Tier().rank + 1))
    # The owner's colleagues, who are in no tier, do not lift a vendor's meeting.
    rank = max((tier.rank for tier in tiers if tier != Tier()), default=Tier().rank)
    return Meeting(event, _is_external(event, owner), any(tier.is_vip for tier in tiers), rank)


def _is_external(event: Busy, owner: Owner) -> bool:
    guests = [guest for guest in event.attendees if guest.domain]
    if not guests:
        return _SAYS_EXTERNAL.search(event.title) is not None
    if owner.identities:
        own = [identity.person.domain for identity in owner.identities if not identity.person.uses_public_mail]
        return not all(any(f".{guest.domain}".endswith(f".{domain}") for domain in own) for guest in guests)
    # The owner is unknown and may be on the list: several people of one company are taken for colleagues.
    return len(guests) == 1 or len({guest.domain for guest in guests}) > 1 or guests[0].uses_public_mail
