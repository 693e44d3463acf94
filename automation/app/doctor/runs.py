"""The checks of what is left running."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from automation.app.doctor.check import Check
from automation.domain.errors import ProductError
from automation.store.history import last_good_run, last_run_of, past_runs
from automation.store.home import Home
from automation.store.jobs import load_jobs

LONGEST_QUIET = timedelta(days=4)  # a long weekend; a run reads only the mail of the last 7 days
LONGEST_DELAY = timedelta(minutes=15)


def check_jobs(home: Home, now: datetime) -> Iterator[Check]:
    try:
        jobs = load_jobs(home).jobs
    except ProductError as error:
        yield Check.failed("jobs", error)
        return
    if not jobs:
        yield Check("jobs", "ok", "None, so nothing runs by itself.")
    for id, job in jobs.items():
        last = last_run_of(home, id)
        due = f"{job.due:%Y-%m-%d at %H:%M} ({job.timezone})" if job.due else "no day"
        if last and last.status in ("blocked", "failed"):
            detail = f"{id} failed when it last ran. {last.problem or ''}".strip()
            yield Check("jobs", "warning", detail, f"See `meeting-drafts schedule history {id}`.")
        elif job.due and now - job.due > LONGEST_DELAY:
            remedy = "Install the entry that `meeting-drafts schedule print` gives, so that your system starts it."
            yield Check("jobs", "warning", f"{id} is overdue since {due}.", remedy)
        else:
            yield Check("jobs", "ok", f"{id} runs next on {due}.")


def check_last_run(home: Home, now: datetime) -> Check:
    latest, good = next((run for run in past_runs(home) if run.task == "run"), None), last_good_run(home)
    if not latest:
        return Check("last run", "ok", "None yet.")
    detail = (
        f"The last good run was on {good.at:%Y-%m-%d at %H:%M} ({good.status})." if good else "No run was good yet."
    )
    if not good or latest != good:
        at = latest.at.astimezone((good or latest).at.tzinfo)  # a blocked run may not have known the owner's zone
        detail += f" The latest, on {at:%Y-%m-%d at %H:%M}, was {latest.status}. {latest.problem or ''}"
        return Check("last run", "warning", detail.strip(), "Clear that, then run `meeting-drafts run`.")
    if now - good.at > LONGEST_QUIET:
        return Check("last run", "warning", detail, "See `meeting-drafts schedule list`, or run `meeting-drafts run`.")
    return Check("last run", "ok", detail)
