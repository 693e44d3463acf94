"""`run`: survey, open, read, decide, draft, report. Everything is decided before anything is written."""

from automation.app.run.survey import RunOptions, start_survey
from automation.domain.errors import BlockedError
from automation.domain.run_result import SavedReport
from automation.store.ledger import open_ledger


def draft_replies(options: RunOptions) -> SavedReport:
    """A blocked run leaves a report too."""
    with options.setup.home.locked():
        try:
            return _steps(options)
        except BlockedError as error:
            from automation.app.run.publish import publish_blocked  # late for the reason below

            return publish_blocked(options, error)


def _steps(options: RunOptions) -> SavedReport:
    with open_ledger(options.setup.home.ledger, remember=not options.dry_run) as ledger:
        survey = start_survey(options, ledger)
        # These take as long to import as Google takes to answer.
        from automation.app.run import answering, calendar, opening, publish, result, state

        opening.prepare_reader(survey)
        run = state.begin(options, survey, ledger)
        progress = state.recall_threads(run)
        progress = calendar.check_promised_times(run, progress)
        # The second pass rewords the drafts whose offers have just yielded to a request of the first.
        for _ in range(2):
            progress = opening.open_and_read_threads(run, progress)
            progress = calendar.check_promised_times(run, progress)
            progress = answering.answer_requests(run, progress)
            progress = calendar.check_promised_times(run, progress)
        progress = answering.follow_up_offers(run, progress)
        progress = answering.create_drafts(run, progress)
        return publish.publish(run, result.result_of(run, progress))
