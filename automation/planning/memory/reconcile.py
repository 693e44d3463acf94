"""Holding what is remembered against a survey of the mailbox: what to follow, and what to open again."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta

from automation.domain.conversation import Reply
from automation.domain.mailbox import Inbox, LeftOpen
from automation.domain.memory import State, ThreadRecord
from automation.domain.policy import Policy
from automation.domain.run_result import DAYS_OF_MAIL

SNOOZED_FOR = timedelta(days=30)  # at most
FOLLOW_UP_WORKING_DAYS = 3

_NOT_YET_ANSWERED = (State.DEFERRED, State.FAILED)


def to_follow(records: Collection[ThreadRecord], last_run: datetime | None, now: datetime) -> LeftOpen:
    drafted = [record for record in records if record.draft]
    return LeftOpen(
        last_run,
        min((record.gist.arrived for record in records if is_pending(record, now)), default=None),
        {record.draft.stored.id: record.thread_id for record in drafted if record.draft and record.draft.stored.id},
        tuple(person.address for record in drafted for person in record.gist.people[:1]),
    )


def is_pending(record: ThreadRecord, now: datetime) -> bool:
    """Its request has no draft, and belongs in the report whenever the thread is in the inbox."""
    if record.draft or record.state in (State.CLOSED, State.DISCARDED) or now - record.gist.arrived > SNOOZED_FOR:
        return False
    is_recent = now - record.seen.surfaced < timedelta(days=DAYS_OF_MAIL)
    return is_recent or record.seen.is_away or record.state in _NOT_YET_ANSWERED


def is_followed(record: ThreadRecord) -> bool:
    """It has a draft or a time on the table, so its changes matter wherever it is filed."""
    return bool(record.draft or record.table.unbooked or record.table.offered or record.table.earlier)


def has_changed(record: ThreadRecord, inbox: Inbox) -> bool:
    """Only the thread itself tells a sent draft from a discarded one, or what an edit says."""
    if inbox.message_ids.get(record.thread_id, frozenset()) - record.seen.message_ids:
        return True
    stored = inbox.drafts.get(record.thread_id)
    return stored != record.draft.stored if record.draft else bool(stored) and record.state is not State.CLOSED


def needs_follow_up(record: ThreadRecord, policy: Policy, now: datetime) -> bool:
    """Their "Thanks, I'll check" is no answer, but gives them the same time again."""
    table, gist = record.table, record.gist
    is_unanswered = record.state is State.CLOSED or gist.is_small_talk
    if not (is_unanswered and table.offered and table.awaited_since) or table.agreed or table.one_is_taken:
        return False
    since = max(table.awaited_since, gist.arrived)
    return not record.follow_up and now >= policy.working_days_later(since, FOLLOW_UP_WORKING_DAYS)


def is_unfinished(record: ThreadRecord, may_draft: Callable[[Reply], bool]) -> bool:
    is_draftable = record.state is State.MARKDOWN_ONLY and not record.draft and may_draft(record.replies[-1])
    return record.is_in_view and (record.state in _NOT_YET_ANSWERED or is_draftable)
