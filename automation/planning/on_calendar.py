"""What the calendar says of the times that a thread has named."""

from collections.abc import Iterable

from automation.domain.calendar import AGREED, Busy
from automation.domain.mail import Owner
from automation.domain.memory import Entry
from automation.domain.request import Kind
from automation.domain.spans import Span
from automation.planning.matching import is_only_with, is_placeholder, is_with
from automation.planning.rules import Situation

PASSED = "its time has passed"
TAKEN = "its time has been taken"
OFFER_FOLLOWED_WORKING_DAYS = 10


def is_done_with(entry: Entry, owner: Owner, situation: Situation) -> bool:
    """An offer is too old to follow up, or was taken up by an invitation."""
    invited = (busy for slot in entry.offered for busy in situation.busy.during(slot) if busy.uid != entry.thread_id)
    is_old = situation.now >= situation.policy.working_days_later(entry.since, OFFER_FOLLOWED_WORKING_DAYS)
    return is_old or any(is_only_with(busy, entry.people, owner, entry.subject) for busy in invited)


def fault_of(slots: Iterable[Span], entry: Entry, owner: Owner, situation: Situation) -> str:
    for slot in slots:
        if slot.start <= situation.now:
            return PASSED
        if any(_takes(busy, slot, entry, owner) for busy in situation.busy.during(slot)):
            return TAKEN
    return ""


def _takes(busy: Busy, slot: Span, entry: Entry, owner: Owner) -> bool:
    """The meeting that a reply is about, before or after its move, is no conflict with it."""
    starts_then = busy.span.start == slot.start
    if busy.span == entry.meeting or (starts_then and entry.kind is Kind.CONFIRM):
        is_that_meeting = is_with(busy, entry.people, owner, entry.subject)
    else:
        is_that_meeting = starts_then and is_only_with(busy, entry.people, owner, entry.subject)
    return busy.is_firm and busy.uid != entry.thread_id and not is_that_meeting


def is_gone(slot: Span, entry: Entry, owner: Owner, situation: Situation) -> bool:
    there = (busy for busy in situation.busy.during(slot) if busy.span.start == slot.start)
    can_tell = situation.busy.has_events and situation.busy.knows(slot)
    return can_tell and not any(is_with(busy, entry.people, owner, entry.subject) for busy in there)


def is_on_calendar(slot: Span, entry: Entry, owner: Owner, situation: Situation) -> bool:
    taken = [busy for busy in situation.busy.during(slot) if busy.is_firm and busy.source != AGREED]
    if not situation.busy.has_events:
        return not slot.without(busy.span for busy in taken)

    def is_that_meeting(busy: Busy) -> bool:
        return is_with(busy, entry.people, owner, entry.subject) or (busy.span == slot and is_placeholder(busy, owner))

    return any(is_that_meeting(busy) for busy in taken if busy.span.start == slot.start and not busy.all_day)
