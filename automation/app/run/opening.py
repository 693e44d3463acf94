"""Spending the threads that a run may open: on those that it follows, then on the likeliest new ones."""

from dataclasses import replace

from automation.app.run.desk import Desk, Progress
from automation.background import in_background
from automation.domain.mail import Thread
from automation.domain.mailbox import Failure, Listing
from automation.domain.memory import State, ThreadRecord
from automation.planning.memory.reconcile import has_changed, is_followed, is_pending, is_unfinished, needs_follow_up
from automation.planning.memory.thread_state import Deleted
from automation.reading.ranking import ranked


def open_threads(desk: Desk, progress: Progress) -> tuple[Progress, list[Thread]]:
    due = dict.fromkeys([*known_due(desk, progress), *(one.thread_id for one in ranked(listed_due(desk, progress)))])
    chosen = list(due)[: desk.job.settings.limits.threads - len(progress.opened)]
    if not chosen:
        return progress, []
    desk.job.step(f"Opening {len(chosen)} threads")
    opening = in_background(desk.mailbox.open, chosen)
    desk.readers.prepare()
    found = opening.result()
    failed = {key: one for key, one in found.items() if isinstance(one, Failure)}
    failures = (*progress.failures, *(one for one in failed.values() if not one.is_gone))
    progress = replace(progress, opened=progress.opened.union(chosen), failures=failures)
    gone = [(key, Deleted()) for key, one in failed.items() if one.is_gone and key in progress.records]
    threads = [one.seen_by(desk.inbox.owner) for one in found.values() if isinstance(one, Thread)]
    return progress.after(gone, desk.now), threads


def known_due(desk: Desk, progress: Progress) -> list[str]:
    """The ids of the threads that are known to need opening, the most pressing first."""
    inbox, records = desk.inbox, progress.records.values()
    changed = [one for one in records if has_changed(one, inbox) or (desk.gap and is_followed(one))]
    unfinished = [one for one in records if one.draft or is_pending(one, desk.now)]
    ids = [
        *sorted(progress.redo),
        *(one.thread_id for one in changed if is_followed(one)),
        *(sorted(inbox.written_to.difference(progress.records)) if vanished_drafts(desk, progress) else ()),
        *(one.thread_id for one in changed if one.state is not State.CLOSED or one.table.agreed),
        *(one.thread_id for one in unfinished if is_unfinished(one, desk.may_draft)),
        *(one.thread_id for one in records if needs_follow_up(one, desk.policy, desk.now)),
    ]
    return [thread_id for thread_id in dict.fromkeys(ids) if thread_id not in progress.opened]


def listed_due(desk: Desk, progress: Progress) -> list[Listing]:
    records, unopened = progress.records, (one for one in desk.inbox.listings if one.thread_id not in progress.opened)
    return [one for one in unopened if one.thread_id not in records or has_changed(records[one.thread_id], desk.inbox)]


def vanished_drafts(desk: Desk, progress: Progress) -> list[ThreadRecord]:
    """Gone with no new message in the thread: discarded, or sent under another subject and so in another thread."""
    gone = (one for key, one in progress.records.items() if one.draft and key not in desk.inbox.drafts)
    return [one for one in gone if desk.inbox.message_ids.get(one.thread_id, frozenset()) <= one.seen.message_ids]
