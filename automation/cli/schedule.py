"""meeting-drafts schedule"""

import sys
from datetime import UTC, datetime
from itertools import islice
from zoneinfo import ZoneInfo

import click
from cronsim import CronSim

from automation.app.schedule import add_job, remove_job, tick
from automation.app.schedule_entries import ENTRIES
from automation.app.schedule_words import read_when
from automation.cli.options import Options, common_options
from automation.cli.output import print_json
from automation.cli.schedule_task import read_task
from automation.store.history import RunRecord, past_runs
from automation.store.jobs import Job, load_jobs
from automation.writing.plain import one_line

RUNS_SHOWN = 20

_ACCESS = {
    "gmail": "Gmail (read mail, create drafts)",
    "calendar": "Google Calendar (read)",
    "files": "the files that it names",
}


@click.group("schedule")
def command() -> None:
    """Run the job at set times.

    `add` stores a job, and `print` gives the entry that makes your system start it.
    """


@command.command("add")
@click.argument("when", nargs=-1, required=True)
@click.option("--task", default="run", metavar="COMMAND", help='What to run, such as "protect week". Default: run.')
@click.option("--name", metavar="ID", help="The job's id. Default: run-1, run-2 and so on.")
@common_options
def add(options: Options, when: tuple[str, ...], task: str, name: str | None) -> None:
    """Store a job. WHEN is like "weekdays at 7:30", or a cron expression."""
    remembered = load_jobs(options.home)
    zone = options.zone or remembered.timezone or options.zone_or_machines()
    times, checked = read_when(" ".join(when), remembered.morning), read_task(task)
    id, job = add_job(options.home, name, times, checked.line, checked.requires, zone, options.now(zone))
    if options.as_json:
        print_json(_as_json(id, job))
    elif not options.quiet:
        click.echo(f"Added {_described(id, job)}\n")
        if times.morning and times.morning != remembered.morning:
            click.echo(f'"Morning" now means {times.morning:%H:%M}. To change that, add "every morning at 8:00".')
        click.echo("Jobs run once your system calls `schedule tick`. See `meeting-drafts schedule print --help`.")


@command.command("list")
@common_options
def list_jobs(options: Options) -> None:
    """Show the jobs, and when each runs next."""
    jobs = load_jobs(options.home).jobs
    if options.as_json:
        print_json({"jobs": [_as_json(id, job) for id, job in jobs.items()]})
    else:
        described = [_described(id, job, options.now(job.timezone)) for id, job in jobs.items()]
        click.echo("\n\n".join(described) or 'No jobs. Add one with `meeting-drafts schedule add "weekdays at 7:30"`.')


@command.command("remove")
@click.argument("id")
@common_options
def remove(options: Options, id: str) -> None:
    """Forget a job."""
    remove_job(options.home, id)
    if options.as_json:
        print_json({"removed": id})
    elif not options.quiet:
        click.echo(f"Removed {one_line(id)}.")


@command.command("history")
@click.argument("id", required=False)
@common_options
def show_history(options: Options, id: str | None) -> None:
    """Show the last 20 runs, or those of one job."""
    runs = list(islice((run for run in past_runs(options.home) if id in (None, run.job)), RUNS_SHOWN))
    if options.as_json:
        print_json({"runs": [run.model_dump(mode="json") for run in runs]})
    else:
        zone = options.zone or load_jobs(options.home).timezone
        click.echo("\n".join(_history_line(run, zone) for run in runs) or "No runs yet.")


@command.command("tick")
@common_options
def run_due_jobs(options: Options) -> None:
    """Run each job that is due, once."""
    now = options.now(options.zone_option or load_jobs(options.home).timezone or UTC)
    flags = ["--quiet"] * options.quiet + ["--now", now.isoformat()] * bool(options.now_option)
    runs = tick(options.home, now, flags + ["--timezone", str(options.zone_option)] * bool(options.zone_option))
    for run in runs:
        click.echo(run.output, nl=False, err=options.as_json)
        click.echo(run.errors, nl=False, err=True)
    if options.as_json:
        print_json({"ran": [{"id": run.id, "exit_code": run.exit_code} for run in runs]})
    elif not runs and not options.quiet:
        click.echo("Nothing is due.")
    sys.exit(1 if any(run.exit_code for run in runs) else 0)


@command.command("print")
@click.argument("system", type=click.Choice(list(ENTRIES), case_sensitive=False))
@common_options
def print_entry(options: Options, system: str) -> None:
    """Print the entry that calls `tick`. You install it: nothing is changed."""
    entry = ENTRIES[system](options.home)
    if options.as_json:
        print_json({"entry": entry.text})
        return
    click.echo(entry.text)
    if not options.quiet:
        click.echo(entry.how_to_install, err=True)


def _as_json(id: str, job: Job) -> dict[str, object]:
    return {"id": id, **job.model_dump(mode="json"), "next_run": job.due and job.due.isoformat()}


def _described(id: str, job: Job, now: datetime | None = None) -> str:
    due = job.due
    next_run = f"{due:%A, %B} {due.day}, {due:%Y at %H:%M}" if due else "never"
    if due and now and (now - due).total_seconds() > 5 * 60:
        next_run = f"overdue since {next_run}. Is the entry from `schedule print` installed?"
    lines = {
        "What": f"meeting-drafts {job.task}",
        "When": f"{CronSim(job.cron, job.created).explain()}, {job.timezone} ({job.cron})",
        "Next": next_run,
        "Needs": ", ".join(_ACCESS.get(access, access) for access in job.requires) or "no account",
    }
    return "\n".join([f"job {one_line(id)}", *(f"  {f'{key}:':<7}{one_line(text)}" for key, text in lines.items())])


def _history_line(run: RunRecord, zone: ZoneInfo | None) -> str:
    drafts = f"{run.drafts} draft{'s' * (run.drafts != 1)}" if run.status in ("ready", "partial") else None
    details = "  ".join(filter(None, (drafts, run.problem or run.report)))
    at = run.at.astimezone(zone) if zone else run.at
    return f"{at:%Y-%m-%d %H:%M}  {one_line(run.job or run.task):<12} {run.status:<8} {one_line(details)}".rstrip()
