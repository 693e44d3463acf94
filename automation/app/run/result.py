"""All that a run has found, as the report and the JSON need it."""

from automation.app.run.desk import Desk, Progress
from automation.app.run.opening import known_due, listed_due
from automation.domain.memory import State
from automation.domain.run_result import InboxCoverage, RunResult, ThreadRow
from automation.planning.memory.reconcile import is_followed, is_pending
from automation.planning.protection.back_to_back import has_back_to_backs
from automation.reading.ranking import likeliest
from automation.store.review_queue import ReviewQueue

NO_DRAFT_SCOPE = "The login does not allow drafts. Run `meeting-drafts login` and tick every box."


def result_of(desk: Desk, progress: Progress) -> RunResult:
    mailbox, busy, unopened = desk.mailbox, progress.busy, listed_due(desk, progress)
    listed = {listing.thread_id for listing in desk.inbox.listings}
    likely = {listing.thread_id for listing in unopened if listing.matches_scheduling_words}
    likely.update(known_due(desk, progress))
    coverage = InboxCoverage(
        listed=len(listed),
        opened=len(progress.opened & listed),
        followed=len(progress.opened - listed),
        unopened=len(unopened),
        likely_unopened=len(likely),
        cut_short=desk.inbox.cut_short,
        likeliest=tuple((one.snippet, mailbox.draft_location(one.thread_id)) for one in likeliest(unopened)),
        gap=desk.gap,
    )
    gaps = [*progress.setup_gaps, *busy.gaps, *busy.remarks, *([NO_DRAFT_SCOPE] if mailbox.write_mode is None else [])]
    return RunResult(
        rows=tuple(_rows(desk, progress)),
        coverage=coverage,
        busy=busy,
        write_mode="markdown only (dry run)" if desk.job.dry_run else mailbox.write_mode or "markdown only",
        failures=progress.failures,
        gaps=tuple(dict.fromkeys(gaps)),
        notes=(*desk.readers.disclosure, *desk.readers.notes) if desk.job.settings.model else (),
        pending_reviews=len(ReviewQueue(desk.busy_reader.ledger).pending(desk.now)),
        back_to_backs_today=has_back_to_backs(busy, desk.policy, desk.now.date()),
    )


def _rows(desk: Desk, progress: Progress) -> list[ThreadRow]:
    records, drafted = progress.records, [draft.thread_id for draft in progress.drafts]
    listed = [listing.thread_id for listing in desk.inbox.listings if listing.thread_id in records]
    pending = [key for key, one in records.items() if is_pending(one, desk.now) and one.is_in_view]
    followed = [key for key, one in records.items() if is_followed(one) or key in progress.opened]
    return [
        ThreadRow(
            record := records[key],
            opened=key in progress.opened,
            created=key in drafted and record.state is State.WAITING,
            location=desk.mailbox.draft_location(key) if record.draft else "",
        )
        for key in dict.fromkeys([*drafted, *listed, *pending, *followed])
    ]
