"""Which threads need opening."""

from automation.app.run.state import Progress, Run
from automation.domain.mailbox import Listing
from automation.domain.memory import State, ThreadRecord
from automation.planning.memory.reconcile import has_changed, is_followed, is_pending, is_unfinished, needs_follow_up

FILED_THREADS_A_RUN = 5  # that the owner answered and archived before any run saw them: they may hold a time


def known_due(run: Run, progress: Progress) -> list[str]:
    """The ids of the threads that are known to need opening, the most pressing first."""
    inbox, records = run.inbox, progress.records.values()
    changed = [one for one in records if has_changed(one, inbox) or (run.gap and is_followed(one))]
    unfinished = [one for one in records if one.draft or is_pending(one, run.now)]
    unseen = sorted(inbox.answered_and_filed.difference(progress.records), reverse=True)
    ids = [
        *sorted(progress.redo),
        *(one.thread_id for one in changed if is_followed(one)),
        *(sorted(inbox.written_to.difference(progress.records)) if vanished_drafts(run, progress) else ()),
        *(one.thread_id for one in changed if one.state is not State.CLOSED or one.table.agreed),
        *(one.thread_id for one in changed if one.thread_id in inbox.answered_and_filed),
        *(unseen[:FILED_THREADS_A_RUN] if not progress.opened else ()),
        *(one.thread_id for one in unfinished if is_unfinished(one, run.may_draft)),
        *(one.thread_id for one in records if needs_follow_up(one, run.policy, run.now)),
    ]
    return [thread_id for thread_id in dict.fromkeys(ids) if thread_id not in progress.opened]


def listed_due(run: Run, progress: Progress) -> list[Listing]:
    records, unopened = progress.records, (one for one in run.inbox.listings if one.thread_id not in progress.opened)
    return [one for one in unopened if one.thread_id not in records or has_changed(records[one.thread_id], run.inbox)]


def vanished_drafts(run: Run, progress: Progress) -> list[ThreadRecord]:
    """Gone with no new message in the thread: discarded, or sent under another subject and so in another thread."""
    gone = (one for key, one in progress.records.items() if one.draft and key not in run.inbox.drafts)
    return [one for one in gone if run.inbox.message_ids.get(one.thread_id, frozenset()) <= one.seen.message_ids]
