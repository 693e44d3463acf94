"""Holds: the times that mail has given away and the calendar does not show."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from automation.domain.calendar import AGREED, OFFERED, Busy, BusyTime
from automation.domain.mail import Owner
from automation.domain.memory import State, ThreadRecord
from automation.domain.policy import Policy
from automation.domain.request import Kind
from automation.domain.spans import Span
from automation.planning.matching import is_with

OFFER_HELD_WORKING_DAYS = 2


def holds(records: Iterable[ThreadRecord], policy: Policy, now: datetime) -> list[Busy]:
    return [
        Busy(span, source, uid=record.thread_id, title=record.gist.who, attendees=record.gist.people)
        for record in records
        for span, source in _held(record, policy, now)
        if span.end > now
    ]


def with_holds(
    busy: BusyTime, records: Collection[ThreadRecord], owner: Owner, policy: Policy, now: datetime
) -> BusyTime:
    """An agreed meeting that the owner has pencilled in gets its people, so that it fits nobody else's request."""
    booked = [record for record in records if record.table.agreed and not record.table.unbooked]

    def with_its_people(entry: Busy) -> Busy:
        gists = (one.gist for one in booked if one.table.agreed and one.table.agreed.start == entry.span.start)
        people = (gist.people for gist in gists if is_with(entry, gist.people, owner, gist.subject))
        return entry if entry.attendees or not booked else replace(entry, attendees=next(people, ()))

    return replace(busy, entries=(*map(with_its_people, busy.entries), *holds(records, policy, now)))


def _held(record: ThreadRecord, policy: Policy, now: datetime) -> Iterator[tuple[Span, str]]:
    """A stale draft holds nothing. One time that the owner has put to someone is as good as promised."""
    table, wording = record.table, record.wording
    yield from ((slot, AGREED) for slot in table.earlier if slot != table.agreed)
    if table.unbooked:
        yield from ((slot, AGREED) for slot in (table.unbooked, *table.later_dates))
    if record.follow_up:
        yield from ((slot, OFFERED) for slot in record.follow_up.slots)
    if wording:
        # A yes that waits in Drafts may be sent at any moment, so it yields to nobody.
        source = AGREED if wording.outcome.says_yes or (wording.by_hand and len(wording.slots) == 1) else OFFERED
        confirmed = None if record.gist.kind is Kind.SCHEDULE else wording.meeting  # which the calendar holds
        yield from ((slot, source) for slot in wording.all_dates if slot != confirmed)
    elif table.one_is_taken:
        yield from ((slot, AGREED) for slot in table.offered)
    elif table.awaited_since and now < policy.working_days_later(table.awaited_since, OFFER_HELD_WORKING_DAYS):
        # An answer that was not understood may have taken any of them.
        source = AGREED if len(table.offered) == 1 or record.state is State.MENTIONED else OFFERED
        # One that they have come back to is theirs, before a yes to someone else that is still unsent.
        yield from ((slot, AGREED if slot.start == record.gist.earliest else source) for slot in table.offered)
