"""meeting-drafts schedule. An idle `tick` runs every minute, so what is slow to import waits until it is needed."""

import sys
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from zoneinfo import ZoneInfo

import click
from cronsim import CronSim

from automation.app.schedule import add_jobs, claim_due, overlaps, remove_job
from automation.app.schedule.entries import ENTRIES
from automation.cli.next_step import START_THE_JOBS, say_next_step
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, say
from automation.cli.schedule_task import read_task
from automation.domain.errors import BlockedError, UsageError
from automation.domain.schedule import USUAL_MORNING
from automation.store.jobs import REMIND, ScheduledJob, as_stored, load_jobs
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
@click.option("--task", metavar="COMMAND", help='What to run, such as "protect week". Default: run.')
@click.option("--name", metavar="ID", help="The job's id. Default: run-1, run-2 and so on.")
@common_options
def add(options: Options, when: tuple[str, ...], task: str | None, name: str | None) -> None:
    """Store a job or a reminder.

    WHEN is like "weekdays at 7:30", "tomorrow at 9am" or "remind me to call Sam at 3pm", or a cron expression.
    """
    from automation.reading.phrases.schedule import read_timetable

    checked, morning = read_task("run" if task is None else task), load_jobs(options.home).morning
    zone = _owners_zone(options, checked.calendar)
    now = options.now(zone)
    times = read_timetable(" ".join(when), now, morning)
    if times.reminder and task:
        raise UsageError("A reminder runs no task.", "Leave out --task, or the words of the reminder.")
    line, requires = (REMIND, ()) if times.reminder else (checked.line, checked.requires)
    added = add_jobs(options.home, name, times, ScheduledJob(line, now, zone, text=times.reminder, requires=requires))
    notes = [
        f"{id} overlaps {other}: both start about {_in_words(moment)}. Keep one with `meeting-drafts schedule remove`."
        for id, other, moment in overlaps(options.home, added, now)
    ]
    notes += [f'"{one_line(words)}" was taken for part of the text, and does not say when.' for words in times.unread]
    if times.morning and times.morning != (morning or USUAL_MORNING):
        notes.append(f'"Morning" now means {times.morning:%H:%M}. To change that, add "every morning at 8:00".')
    if options.as_json:
        first, *others = (_as_json(id, job) for id, job in added.items())
        print_json({**first, "also_added": others, "notes": notes})
    elif not options.quiet:
        click.echo("\n".join([*(f"Added {_described(id, job)}\n" for id, job in added.items()), *notes]).rstrip())
    if not any(job.last_run for job in load_jobs(options.home).jobs.values()):
        say_next_step(options, START_THE_JOBS)


def _owners_zone(options: Options, calendar: Path | None) -> ZoneInfo:
    """The machine's comes last, as a server's is UTC."""
    from automation.app.wiring import CALENDAR_SUFFIXES, open_calendar

    zone = options.zone
    try:
        if not zone and (calendar.suffix.lower() in CALENDAR_SUFFIXES if calendar else options.home.token.exists()):
            zone = open_calendar(options, calendar).profile().zone
    except BlockedError as error:
        say(f"Your calendar could not be asked for its zone, so check the one below. {error.problem}")
    return zone or load_jobs(options.home).timezone or options.zone_or_machines()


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
    from automation.store.history import past_runs

    runs = list(islice((run for run in past_runs(options.home) if id in (None, run.job)), RUNS_SHOWN))
    if options.as_json:
        print_json({"runs": [run.model_dump(mode="json") for run in runs]})
    else:
        zone = options.zone or load_jobs(options.home).timezone
        for run in runs:
            drafts = f"{run.drafts} draft{'s' * (run.drafts != 1)}" if run.status in ("ready", "partial") else None
            outcome = run.problem or (None if run.text else run.report)
            details = one_line("  ".join(filter(None, (drafts, run.text, outcome))))
            at = run.at.astimezone(zone) if zone else run.at
            click.echo(f"{at:%Y-%m-%d %H:%M}  {one_line(run.job or run.task):<12} {run.status:<8} {details}".rstrip())
        if not runs:
            click.echo("No runs yet.")


@command.command("tick")
@common_options
def run_due_jobs(options: Options) -> None:
    """Run each job that is due, once."""
    now = options.now(options.zone_option or load_jobs(options.home).timezone or UTC)
    given = {
        "--quiet": options.quiet,
        f"--now={now.isoformat()}": options.now_option,
        f"--timezone={options.zone_option}": options.zone_option,
    }
    flags = [flag for flag, value in given.items() if value]
    runs = []
    # Reminders come first, as a run may take minutes.
    for id, job in sorted(claim_due(options.home, now).items(), key=lambda each: each[1].task != REMIND):
        from automation.app.schedule.running import run_job

        runs.append(run := run_job(options.home, id, job, now, flags))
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
        say(entry.how_to_install)
    say_next_step(options, ("once it is installed, check that all is well", "doctor"))


def _as_json(id: str, job: ScheduledJob) -> dict[str, object]:
    return {"id": id, **as_stored(job), "next_run": job.due and job.due.isoformat()}


def _described(id: str, job: ScheduledJob, now: datetime | None = None) -> str:
    due = job.due
    next_run = _in_words(due) if due else "never"
    if job.retry_at:
        next_run += ", as its last try failed"
    if now and job.is_overdue(now):
        next_run = f"overdue since {next_run}. Is the entry from `schedule print` installed?"
    lines = {
        "What": f"remind you: {job.text}" if job.task == REMIND else f"meeting-drafts {job.task}",
        "When": _times_in_words(job),
        "Next": next_run,
        "Needs": ", ".join(_ACCESS.get(access, access) for access in job.requires) or "no account",
    }
    return "\n".join([f"job {one_line(id)}", *(f"  {f'{key}:':<7}{one_line(text)}" for key, text in lines.items())])


def _times_in_words(job: ScheduledJob) -> str:
    if not job.cron:
        return f"Once, {job.timezone}"
    weeks, days = divmod(job.days_apart or 0, 7)
    apart = f", every {job.days_apart} days" if days else f", every {weeks} weeks" if weeks else ""
    return f"{CronSim(job.cron, job.created).explain()}{apart}, {job.timezone} ({job.cron})"


def _in_words(moment: datetime) -> str:
    return f"{moment:%A, %B} {moment.day}, {moment:%Y at %H:%M}"
