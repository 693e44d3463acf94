"""Spending the threads that a run may open: on those that it follows, then on the likeliest new ones."""

from dataclasses import replace
from datetime import timedelta
from importlib import import_module

from automation.app.run.due import known_due, listed_due
from automation.app.run.state import Progress, Run
from automation.app.run.survey import Survey
from automation.background import in_background
from automation.domain.mail import Thread
from automation.domain.mailbox import Failure
from automation.planning.memory.thread_state import Deleted, Filed
from automation.reading.ranking import ranked

NEW_MAIL_IS_LIKELY_AFTER = timedelta(hours=1)


def prepare_reader(survey: Survey) -> None:
    """The reader takes longer to load than the threads to come, so it begins while the survey is on its way."""
    if survey.last_run is None or survey.now - survey.last_run > NEW_MAIL_IS_LIKELY_AFTER:
        import_module("automation.app.run.conversations")


def open_and_read_threads(run: Run, progress: Progress) -> Progress:
    due = dict.fromkeys([*known_due(run, progress), *(one.thread_id for one in ranked(listed_due(run, progress)))])
    chosen = list(due)[: run.settings.limits.threads - len(progress.opened)]
    if not chosen:
        return progress
    run.options.show_step(f"Opening {len(chosen)} threads")
    opening = in_background(run.mailbox.open, chosen)
    # The reader loads while the threads are on their way. Most reruns open nothing, and do without it.
    from automation.app.run.conversations import read_conversations
    from automation.reading.learned import network

    network.load()
    found, known = opening.result(), progress.records
    failed = {key: one for key, one in found.items() if isinstance(one, Failure)}
    failures = (*progress.failures, *(one for one in failed.values() if not one.is_gone))
    progress = replace(progress, opened=progress.opened.union(chosen), failures=failures)
    gone = [(key, Deleted()) for key, one in failed.items() if one.is_gone and key in progress.records]
    threads = [one.seen_by(run.owner) for one in found.values() if isinstance(one, Thread)]
    progress = read_conversations(run, progress.after(gone, run.now), threads)
    filed = (key for key in chosen if key in run.inbox.answered_and_filed and key not in known)
    return progress.after(((key, Filed(in_inbox=False)) for key in filed if key in progress.records), run.now)
