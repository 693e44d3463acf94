"""All that a run has found, as the report and the JSON need it."""

from automation.app.run.due import known_due, listed_due
from automation.app.run.state import Progress, Run
from automation.domain.calendar import BusyTime
from automation.domain.memory import State, ThreadRecord
from automation.domain.run_result import InboxCoverage, RunResult
from automation.planning.matching import is_only_with
from automation.planning.memory.reconcile import is_followed, is_pending
from automation.planning.protection.back_to_back import has_back_to_backs
from automation.reading.ranking import likeliest
from automation.store.model_settings import ModelSettings
from automation.store.review_queue import ReviewQueue

NO_DRAFT_SCOPE = "The login does not allow drafts. Run `meeting-drafts login` and tick every box."


def result_of(run: Run, progress: Progress) -> RunResult:
    mailbox, busy, records, coverage = run.mailbox, progress.busy, progress.records, _coverage(run, progress)
    drafted = [draft.thread_id for draft in progress.drafts]
    listed = [listing.thread_id for listing in run.inbox.listings if listing.thread_id in records]
    pending = [key for key, one in records.items() if is_pending(one, run.now) and one.is_in_view]
    followed = [key for key, one in records.items() if is_followed(one) or (key in progress.opened and one.is_in_view)]
    linked = [*(key for key, one in records.items() if one.draft), *(one.thread_id for one in coverage.likeliest)]
    gaps = [*progress.setup_gaps, *busy.gaps, *busy.remarks, *([NO_DRAFT_SCOPE] if mailbox.write_mode is None else [])]
    return RunResult(
        run.policy,
        run.now,
        run.options.calendar_name,
        write_mode="markdown only (dry run)" if run.options.dry_run else mailbox.write_mode or "markdown only",
        records=tuple(records[key] for key in dict.fromkeys([*drafted, *listed, *pending, *followed])),
        opened=progress.opened,
        created=frozenset(key for key in drafted if records[key].state is State.WAITING),
        taken=frozenset(key for key, one in records.items() if _is_taken(run, one, busy)),
        locations={key: mailbox.draft_location(key) for key in linked},
        coverage=coverage,
        busy=busy,
        failures=progress.failures,
        gaps=tuple(dict.fromkeys(gaps)),
        notes=(_disclosure(run.model.settings), *run.model.notes) if run.model else (),
        pending_reviews=len(ReviewQueue(run.busy_reader.ledger).pending(run.now)),
        back_to_backs_today=has_back_to_backs(busy, run.policy, run.now.date()),
    )


def _coverage(run: Run, progress: Progress) -> InboxCoverage:
    listed, unopened = {listing.thread_id for listing in run.inbox.listings}, listed_due(run, progress)
    likely = {listing.thread_id for listing in unopened if listing.matches_scheduling_words}
    return InboxCoverage(
        listed=len(listed),
        opened=len(progress.opened & listed),
        followed=len(progress.opened - listed),
        unopened=len(unopened),
        likely_unopened=len(likely.union(known_due(run, progress))),
        cut_short=run.inbox.cut_short,
        likeliest=tuple(likeliest(unopened)),
        gap=run.gap,
    )


def _is_taken(run: Run, record: ThreadRecord, busy: BusyTime) -> bool:
    """The meeting that an agreed time moves is no clash with it."""
    gist, agreed, moved = record.gist, record.table.to_book, [reply.meeting for reply in record.replies]
    others = (one for one in (busy.during(agreed) if agreed else ()) if one.span not in moved)
    return any(not is_only_with(one, gist.people, run.owner, gist.subject) for one in others)


def _disclosure(model: ModelSettings) -> str:
    return f"{'Mail is read by' if model.reads == 'all' else 'Unclear mail goes to'} your model: {model.destination}."
