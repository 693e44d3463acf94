"""`run`: survey, open, read, decide, draft, report. Everything is decided before anything is written."""

from typing import TYPE_CHECKING

from automation.app.run.survey import RunJob, start_survey
from automation.store.ledger import open_ledger

if TYPE_CHECKING:
    from automation.app.run.publish import Published


def run(job: RunJob) -> "Published":
    with open_ledger(job.home.ledger, remember=not job.dry_run) as ledger:
        survey = start_survey(job, ledger)
        # These take as long to import as Google takes to answer.
        from automation.app.run.answering import answer_requests, create_drafts, follow_up_offers
        from automation.app.run.calendar import check_calendar
        from automation.app.run.desk import recall, set_up
        from automation.app.run.opening import open_threads
        from automation.app.run.publish import publish, remember_shown
        from automation.app.run.result import result_of

        desk = set_up(job, survey, ledger)
        progress = recall(desk)
        progress = check_calendar(desk, progress)
        # The second pass rewords the drafts whose offers have just yielded to a request of the first.
        for _ in range(2):
            progress, threads = open_threads(desk, progress)
            if threads:
                from automation.app.run.take_in import take_in  # see `Desk.readers`

                progress = take_in(desk, progress, threads)
            progress = check_calendar(desk, progress)
            progress = answer_requests(desk, progress)
        progress = follow_up_offers(desk, progress)
        progress = create_drafts(desk, progress)
        published = publish(job, result_of(desk, progress), desk.writer)
        remember_shown(desk, published)
    return published
