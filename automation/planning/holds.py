"""The times that mail has given away and the calendar does not show."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from automation.domain.calendar import AGREED, OFFERED, Busy
from automation.domain.memory import Entry, State
from automation.domain.policy import Policy
from automation.domain.spans import Span

OFFER_HELD_WORKING_DAYS = 2


def holds(entries: Iterable[Entry], policy: Policy, now: datetime) -> list[Busy]:
    return [
        Busy(span, source, uid=entry.thread_id, title=entry.who, attendees=entry.people)
        for entry in entries
        for span, source in _held(entry, policy, now)
        if span.end > now
    ]


def _held(entry: Entry, policy: Policy, now: datetime) -> Iterator[tuple[Span, str]]:
    if entry.agreed:
        yield entry.agreed, AGREED
    if wording := entry.wording:
        # A yes that waits in Drafts may be sent at any moment, so it yields to nobody.
        source = AGREED if wording.outcome.says_yes else OFFERED
        yield from ((slot, source) for slot in wording.slots if slot != entry.meeting)
    if entry.stale and entry.state is State.WAITING and entry.reply:
        yield from ((slot, OFFERED) for slot in entry.reply.slots)
    if entry.offered and now < policy.working_days_later(entry.since, OFFER_HELD_WORKING_DAYS):
        yield from ((slot, OFFERED) for slot in entry.offered)
