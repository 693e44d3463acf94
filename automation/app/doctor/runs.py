"""The checks of what is left running."""

from datetime import datetime, timedelta

from automation.app.doctor.check import Caution, Check, checked, faulty
from automation.domain.errors import ProductError
from automation.store.history import last_good_run, last_run_of, past_runs
from automation.store.home import Home
from automation.store.jobs import ScheduledJob, load_jobs

LONGEST_QUIET = timedelta(days=4)  # a long weekend; a run reads only the mail of the last 7 days


def check_jobs(home: Home, now: datetime) -> list[Check]:
    try:
        jobs = load_jobs(home).jobs
    except ProductError as error:
        return [faulty("jobs", error)]
    checks = [checked("jobs", _probe_job, home, id, job, now) for id, job in jobs.items()]
    return checks or [Check("jobs", "ok", "None, so nothing runs by itself.")]


def _probe_job(home: Home, id: str, job: ScheduledJob, now: datetime) -> str:
    due = f"{job.due:%Y-%m-%d at %H:%M} ({job.timezone})" if job.due else "no day"
    if (last := last_run_of(home, id)) and last.status in ("blocked", "failed"):
        detail = f"{id} failed when it last ran. {last.problem or ''}".strip()
        raise Caution(detail, f"See `meeting-drafts schedule history {id}`.")
    if job.is_overdue(now):
        remedy = "Install the entry that `meeting-drafts schedule print` gives, so that your system starts it."
        raise Caution(f"{id} is overdue since {due}.", remedy)
    return f"{id} runs next on {due}."


def probe_last_run(home: Home, now: datetime) -> str:
    latest, good = next((run for run in past_runs(home) if run.task == "run"), None), last_good_run(home)
    if not latest:
        return "None yet."
    detail = (
        f"The last good run was on {good.at:%Y-%m-%d at %H:%M} ({good.status})." if good else "No run was good yet."
    )
    if not good or latest != good:
        at = latest.at.astimezone((good or latest).at.tzinfo)  # a blocked run may not have known the owner's zone
        detail += f" The latest, on {at:%Y-%m-%d at %H:%M}, was {latest.status}. {latest.problem or ''}"
        raise Caution(detail.strip(), "Clear that, then run `meeting-drafts run`.")
    if now - good.at > LONGEST_QUIET:
        raise Caution(detail, "See `meeting-drafts schedule list`, or run `meeting-drafts run`.")
    return detail
