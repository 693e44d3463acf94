"""The one function that moves a thread's stored state, and the events that move it."""

from dataclasses import dataclass, replace
from datetime import datetime

from automation.domain.conversation import Agreement, Conversation, Reply, Turn
from automation.domain.mailbox import Failure, StoredDraft
from automation.domain.memory import (
    DraftFate,
    DraftTally,
    Remarks,
    StaleReason,
    State,
    ThreadGist,
    ThreadRecord,
    WaitingDraft,
)
from automation.domain.spans import Span

REPLIES_KEPT = 4


@dataclass(frozen=True)
class Filed:
    """Where a survey found the thread."""

    in_inbox: bool


@dataclass(frozen=True)
class Opened:
    gist: ThreadGist
    message_ids: frozenset[str]
    conversation: Conversation
    draft: WaitingDraft | None  # as it reads now, and stale if it answers an older message
    answer: Turn | None  # the owner's first since the last look
    remarks: Remarks
    redo: bool


@dataclass(frozen=True)
class Deleted:
    """The owner has thrown the thread away."""


@dataclass(frozen=True)
class CalendarChecked:
    draft_fault: StaleReason | None
    wording_fault: StaleReason | None
    is_booked: bool
    offer_is_over: bool
    still_free: tuple[Span, ...]


@dataclass(frozen=True)
class Worded:
    reply: Reply
    to_be_drafted: bool = False


@dataclass(frozen=True)
class LeftUnanswered:
    remarks: Remarks
    for_now: bool


@dataclass(frozen=True)
class Saved:
    result: StoredDraft | Failure


ThreadEvent = Filed | Opened | Deleted | CalendarChecked | Worded | LeftUnanswered | Saved


def next_state(record: ThreadRecord, event: ThreadEvent, now: datetime) -> ThreadRecord:
    match event:
        case Filed(in_inbox):
            surfaced = now if in_inbox and record.seen.is_away else record.seen.surfaced
            return replace(record, seen=replace(record.seen, is_away=not in_inbox, surfaced=surfaced))
        case Opened():
            return _opened(record, event, now)
        case Deleted():
            table, tallies = record.table.without_offer(), _discarded(record)
            return replace(record, state=State.CLOSED, table=table, draft=None, tallies=tallies, remarks=Remarks())
        case CalendarChecked():
            return _checked(record, event, now)
        case Worded(reply, to_be_drafted):
            replies = (*(one for one in record.replies if one.text != reply.text), reply)[-REPLIES_KEPT:]
            if record.state is State.CLOSED:
                return replace(record, follow_up=reply, replies=replies if reply.text else record.replies)
            state = State.FAILED if to_be_drafted else State.MARKDOWN_ONLY
            return replace(record, state=state, replies=replies, remarks=Remarks())
        case LeftUnanswered(remarks, for_now):
            return replace(record, state=State.DEFERRED if for_now else State.MENTIONED, remarks=remarks)
        case Saved(Failure(reason=why)):
            return replace(record, remarks=Remarks(why))
        case Saved(stored):
            assert isinstance(stored, StoredDraft)
            draft = WaitingDraft(stored, now, record.replies[-1].answers, record.replies[-1])
            return replace(record, state=State.WAITING, draft=draft, tallies=_counted(record, now))


def _opened(record: ThreadRecord, event: Opened, now: datetime) -> ThreadRecord:
    asked, draft = event.conversation.open, event.draft
    has_news = asked and asked.message.id not in record.seen.message_ids and asked.message.sent > record.gist.arrived
    if draft and draft.stale and not asked and (event.answer or record.stale is StaleReason.ANSWERED):
        draft = replace(draft, stale=StaleReason.ANSWERED)
    was_discarded = record.state is State.DISCARDED or (record.draft and record.stale is not StaleReason.OVERTAKEN)
    if not asked:
        state = State.CLOSED
    elif draft:
        state = State.DEFERRED if draft.stale else State.WAITING
    else:
        state = State.DISCARDED if was_discarded and not (has_news or event.redo) else State.DEFERRED
    seen = replace(
        record.seen,
        surfaced=now if event.message_ids - record.seen.message_ids else record.seen.surfaced,
        message_ids=event.message_ids,
        open_from=asked.open_from if asked else "",
        asked_in=asked.asked_in if asked else record.seen.asked_in,
    )
    return replace(
        record,
        gist=event.gist,
        seen=seen,
        state=state,
        table=event.conversation.table,
        draft=draft,
        follow_up=None,
        remarks=event.remarks,
        tallies=_tallies(record, event, now),
    )


def _tallies(record: ThreadRecord, event: Opened, now: datetime) -> tuple[DraftTally, ...]:
    """A draft file stays where it is when a mail program sends it, so our wording counts as sent all the same."""
    if event.draft and not (event.answer and event.answer.wording):
        if record.state is State.FAILED and not record.draft:  # the create went through after all
            return _counted(record, now)
        return _settled(record, DraftFate.WAITING) if record.state is State.DISCARDED else record.tallies
    if not (event.answer and _is_waiting(record)):
        return _discarded(record)
    ours, table, drafted = event.answer.wording, event.conversation.table, record.tallies[-1].slots
    if ours and ours.slots == drafted and not event.answer.request:
        return _settled(record, DraftFate.SENT_UNEDITED)
    named = ours.slots if ours else table.offered or filter(None, [table.agreed])
    time_changed = any(all(slot.start != one.start for one in drafted) for slot in named)
    return _settled(record, DraftFate.SENT_EDITED, time_changed=time_changed)


def _is_waiting(record: ThreadRecord) -> bool:
    return bool(record.draft and record.tallies) and record.tallies[-1].fate is DraftFate.WAITING


def _counted(record: ThreadRecord, now: datetime) -> tuple[DraftTally, ...]:
    reply = record.replies[-1]
    return (*record.tallies, DraftTally(now, reply.outcome, reply.slots, reply.by_model))


def _discarded(record: ThreadRecord) -> tuple[DraftTally, ...]:
    return _settled(record, DraftFate.DISCARDED) if _is_waiting(record) else record.tallies


def _settled(record: ThreadRecord, fate: DraftFate, *, time_changed: bool = False) -> tuple[DraftTally, ...]:
    return (*record.tallies[:-1], *(replace(one, fate=fate, time_changed=time_changed) for one in record.tallies[-1:]))


def _checked(record: ThreadRecord, event: CalendarChecked, now: datetime) -> ThreadRecord:
    table, draft, state = record.table, record.draft, record.state
    if table.agreed and table.agreed.end <= now:
        table = replace(table, agreed=next(iter(table.later_dates), None), later_dates=table.later_dates[1:])
    elif event.is_booked:
        table = replace(table, agreement=Agreement.BOOKED)
    table = replace(table, earlier=tuple(time for time in table.earlier if time.end > now))
    if event.offer_is_over:
        table = table.without_offer()
    if draft and draft.stale not in (StaleReason.OVERTAKEN, StaleReason.ANSWERED):
        draft = replace(draft, stale=event.draft_fault)
        if not draft.stale:
            state = State.WAITING
        elif draft.stale is StaleReason.MEETING_GONE:  # only the owner knows what became of it
            state = State.MENTIONED
        elif state is State.WAITING:
            state = State.DEFERRED
    if state is State.MARKDOWN_ONLY and event.wording_fault:
        state = State.DEFERRED
    follow_up = record.follow_up if table.offered and not event.wording_fault else None
    remarks = replace(record.remarks, free=event.still_free)
    return replace(record, state=state, table=table, draft=draft, follow_up=follow_up, remarks=remarks)
