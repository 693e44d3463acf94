"""What the calendar, and every other thread, says of the times that a thread has named."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from automation.domain.calendar import AGREED, Busy
from automation.domain.conversation import Reply
from automation.domain.mail import Owner
from automation.domain.memory import StaleReason, ThreadRecord
from automation.domain.request import Kind
from automation.domain.spans import Span
from automation.planning.matching import is_only_with, is_placeholder, is_with
from automation.planning.memory.holds import holds
from automation.planning.memory.reconcile import is_followed
from automation.planning.memory.thread_state import CalendarChecked, next_state
from automation.planning.rules import Situation, is_viable

OFFER_FOLLOWED_WORKING_DAYS = 10


def times_to_watch(records: Iterable[ThreadRecord], now: datetime) -> list[Span]:
    spans = []
    for record in records:
        replies = filter(None, [record.wording, record.follow_up, record.draft.reply if record.draft else None])
        spans += [*filter(None, [record.table.unbooked]), *record.table.offered, *record.remarks.free]
        spans += [slot for reply in replies for slot in (*reply.all_dates, *reply.held_for_others)]
    return [span for span in spans if span.end > now]


def checked(records: Mapping[str, ThreadRecord], owner: Owner, situation: Situation) -> dict[str, ThreadRecord]:
    """One at a time, so that of two drafts for one time only one turns stale: ours before the owner's own."""
    records, now = dict(records), situation.now
    live = [key for key, one in records.items() if _names_a_time(one)]
    held = {key: holds([records[key]], situation.policy, now) for key in live}
    for key in sorted(live, key=lambda key: bool((wording := records[key].wording) and wording.by_hand)):
        others = situation.busy.plus(hold for other in live if other != key for hold in held[other])
        event = _CalendarCheck(records[key], owner, replace(situation, busy=others)).event()
        records[key] = next_state(records[key], event, now)
        held[key] = holds([records[key]], situation.policy, now)
    return records


def _names_a_time(record: ThreadRecord) -> bool:
    return bool(is_followed(record) or record.table.agreed or record.wording or record.remarks.free)


@dataclass(frozen=True)
class _CalendarCheck:
    record: ThreadRecord
    owner: Owner
    situation: Situation

    def event(self) -> CalendarChecked:
        record, draft = self.record, self.record.draft
        return CalendarChecked(
            # A stale draft's times may have been offered to others since.
            draft_fault=self._fault(draft.reply, offers_count=bool(draft.stale)) if draft else None,
            wording_fault=self._fault(record.wording or record.follow_up),
            is_booked=bool(record.table.unbooked and self._is_booked(record.table.unbooked)),
            offer_is_over=self._offer_is_over(),
            still_free=tuple(
                span for span in record.remarks.free if span.end > self.situation.now and not self._takers(span)
            ),
        )

    def _fault(self, reply: Reply | None, *, offers_count: bool = False) -> StaleReason | None:
        for slot in reply.all_dates if reply else ():
            meeting = reply.meeting if reply else None
            if slot.start <= self.situation.now:
                return StaleReason.PASSED
            if any(busy.is_firm or offers_count for busy in self._takers(slot, meeting)):
                return StaleReason.TAKEN
            if slot == meeting and self._is_gone(slot):
                return StaleReason.MEETING_GONE
        is_freed = reply and any(is_viable(slot, self.situation) for slot in reply.held_for_others)
        return StaleReason.FREED if is_freed else None

    def _takers(self, slot: Span, meeting: Span | None = None) -> list[Busy]:
        """The meeting that a reply is about, before or after its move, is no conflict with it."""

        def is_that_meeting(busy: Busy) -> bool:
            starts_then = busy.span.start == slot.start
            if busy.span == meeting or (starts_then and self.record.gist.kind is Kind.CONFIRM):
                return self._is_with(busy)
            return starts_then and self._is_only_with(busy)

        return [busy for busy in self.situation.busy.during(slot) if not is_that_meeting(busy)]

    def _is_gone(self, slot: Span) -> bool:
        busy = self.situation.busy
        there = (one for one in busy.during(slot) if one.span.start == slot.start)
        is_there = slot == self.record.table.unbooked or any(map(self._is_with, there))
        return busy.has_events and busy.knows(slot) and not is_there

    def _is_booked(self, slot: Span) -> bool:
        events = [busy for busy in self.situation.busy.during(slot) if busy.is_firm and busy.source != AGREED]
        if not self.situation.busy.has_events:
            return not slot.without(busy.span for busy in events)
        there = [busy for busy in events if busy.span.start == slot.start]
        return any(self._is_with(busy) or (busy.span == slot and is_placeholder(busy, self.owner)) for busy in there)

    def _offer_is_over(self) -> bool:
        """It is too old to follow up, or an invitation has taken it up."""
        table, policy = self.record.table, self.situation.policy
        ends = table.awaited_since and policy.working_days_later(table.awaited_since, OFFER_FOLLOWED_WORKING_DAYS)
        invited = (busy for slot in table.offered for busy in self.situation.busy.during(slot))
        return bool(ends and self.situation.now >= ends) or any(map(self._is_only_with, invited))

    def _is_with(self, busy: Busy) -> bool:
        return is_with(busy, self.record.gist.people, self.owner, self.record.gist.subject)

    def _is_only_with(self, busy: Busy) -> bool:
        return is_only_with(busy, self.record.gist.people, self.owner, self.record.gist.subject)
