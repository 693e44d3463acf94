"""The job: gather, read, decide, draft. Everything is decided before anything is written."""

from automation.app.job import Job
from automation.app.steps import Steps
from automation.domain.mail import Inbox
from automation.domain.run_result import RunResult


def run(job: Job, inbox: Inbox) -> RunResult:
    steps = Steps(job, inbox)
    steps.follow_up()
    # The second pass rewords the drafts whose offers have just yielded to a request of the first.
    for _ in range(2):
        threads = steps.open_threads()
        asks = steps.read(threads)
        steps.check_calendar(asks)
        decisions = steps.decide(asks)
        steps.word_replies(decisions)
    steps.create_drafts()
    return steps.result()
