import json
import plistlib
import shlex
import shutil
import socket
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from automation.store.history import last_good_run, past_runs, record_run
from automation.store.home import Home
from automation.store.jobs import task_words
from tests.files.calendars import ics
from tests.files.mails import eml, save

FORMATS = Path(__file__).parents[1] / "formats"
FRIDAY = "2027-02-26T12:00"


@pytest.fixture
def add(cli):
    def added(when, *flags, now=FRIDAY, zone=("--timezone", "America/Chicago")):
        return cli("schedule", "add", when, "--now", now, *zone, *flags)

    return added


@pytest.fixture
def jobs(cli):
    return lambda: json.loads(cli("schedule", "list", "--json").stdout)["jobs"]


@pytest.fixture
def fired(cli, monkeypatch):
    """The ticks at which a task was started."""
    monkeypatch.setattr(subprocess, "run", lambda words, **_: subprocess.CompletedProcess(words, 0, "", ""))
    return lambda *moments: [
        at for at in moments for _ in json.loads(cli("schedule", "tick", "--json", "--now", at).stdout)["ran"]
    ]


def test_adding_confirms_what_when_access_and_id(add):
    assert add("weekdays at 7:30").stdout.splitlines()[:5] == [
        "Added job run-1",
        "  What:  meeting-drafts run",
        "  When:  At 07:30 on Monday through Friday, America/Chicago (30 7 * * 1-5)",
        "  Next:  Monday, March 1, 2027 at 07:30",
        "  Needs: Gmail (read mail, create drafts), Google Calendar (read)",
    ]


def test_the_zone_and_the_morning_are_remembered(add, jobs):
    add("every morning at 6:45", zone=("--timezone", "Asia/Tokyo"))
    add("monday mornings", "--name", "monday", zone=())
    assert [(job["id"], job["cron"], job["timezone"]) for job in jobs()] == [
        ("run-1", "45 6 * * *", "Asia/Tokyo"),
        ("monday", "45 6 * * 1", "Asia/Tokyo"),
    ]


def test_adding_twice_keeps_one_job_and_a_name_is_never_overwritten(add, jobs):
    add("hourly"), add("hourly")
    assert add("daily", "--name", "run-1").exit_code == 2
    assert [job["cron"] for job in jobs()] == ["0 * * * *"]


def test_a_job_can_skip_weeks_or_days(add, fired, cli):
    assert "on Friday, every 2 weeks, America/Chicago" in add("every other friday at 3").stdout
    fridays = [f"2027-{day}T15:00" for day in ("02-26", "03-05", "03-12", "03-19", "03-26")]
    assert fired(*fridays) == fridays[::2]
    cli("schedule", "remove", "run-1")
    add("every 3 days at 9am")
    days = [f"2027-03-0{day}T09:00" for day in range(1, 7)]
    assert fired("2027-02-27T09:00", *days) == ["2027-02-27T09:00", days[1], days[4]]


def test_a_removed_job_is_gone(add, cli, jobs):
    add("hourly")
    assert [cli("schedule", "remove", "run-1").exit_code for _ in range(2)] == [0, 2]
    assert jobs() == []


@pytest.mark.parametrize(
    "task",
    ["echo hi", "run; ls", "run | cat", "run $(ls)", "login", "run --nope", "run --now 2027-01-01", "run 'a", ""],
)
def test_a_task_is_one_of_our_commands(add, jobs, task):
    assert (add("hourly", "--task", task).exit_code, jobs()) == (2, [])


def test_a_job_runs_once_when_due_and_once_after_sleep(add, fired):
    add("weekdays at 7:30")
    due = ["2027-03-01T07:30-06:00", "2027-03-04T11:00-06:00", "2027-03-05T07:31-06:00"]
    assert fired("2027-03-01T07:29-06:00", due[0], due[0], due[1], "2027-03-04T11:01-06:00", due[2]) == due


@pytest.mark.parametrize(
    ("when", "day", "expected"),
    [
        ("daily at 2:30am", "2027-03-14", ["08:00"]),
        ("daily at 1:30am", "2027-11-07", ["06:30"]),
        ("hourly", "2027-11-07", ["06:00", "07:00", "08:00", "09:00"]),
    ],
)
def test_a_clock_change_neither_skips_nor_doubles_a_run(add, fired, when, day, expected):
    start = datetime.fromisoformat(f"{day}T05:30Z")
    add(when, now=start.isoformat())
    ticks = [(start + timedelta(minutes=15 * n)).isoformat() for n in range(16)]
    assert [at[11:16] for at in fired(*ticks)] == expected


def test_waking_in_the_repeated_hour_runs_once(add, fired):
    add("daily at 1:30am", now="2027-11-06T12:00")
    assert fired("2027-11-07T01:10-06:00", "2027-11-07T01:30-06:00") == ["2027-11-07T01:10-06:00"]


def test_a_clock_that_was_years_ahead_does_not_silence_a_job(add, fired):
    add("daily at 7")
    ticks = ["2037-01-01T12:00Z", "2027-03-01T12:00Z", "2027-03-01T13:00Z"]
    assert fired(*ticks) == [ticks[0], ticks[2]]


def test_a_job_that_nothing_starts_is_shown_as_overdue(add, cli):
    add("daily at 7")
    assert "overdue since Saturday, February 27" in cli("schedule", "list", "--now", "2027-03-01T08:00").stdout


def test_a_tick_runs_the_task_from_any_folder_and_a_failure_is_noticed(add, cli, home, tmp_path, monkeypatch):
    save(tmp_path / "my mail", a=eml("a", "Can we meet on Tuesday at 2pm?"))
    (tmp_path / "a.ics").write_text(ics(head="X-WR-TIMEZONE:America/Chicago"))
    monkeypatch.chdir(tmp_path)
    add("weekdays at 7", "--task", "run --mail 'my mail' --calendar=a.ics")
    monkeypatch.chdir(home)
    assert cli("schedule", "tick", "--now", "2027-03-01T07:00").exit_code == 0
    (tmp_path / "a.ics").unlink()
    failed = cli("schedule", "tick", "--quiet", "--now", "2027-03-02T07:00")
    assert (failed.exit_code, "no calendar file" in failed.stderr) == (1, True)
    runs = json.loads(cli("schedule", "history", "--json").stdout)["runs"]
    assert [(run["job"], run["status"], run["drafts"]) for run in runs] == [
        ("run-1", "failed", 0),
        ("run-1", "ready", 1),
    ]


def test_entries_are_quiet_with_absolute_and_escaped_paths(cli, tmp_path):
    home = tmp_path / "50% $off"
    cron, systemd, launchd = (
        cli("schedule", "print", name, "--home", home).stdout for name in ("cron", "systemd", "launchd")
    )
    program, *words = plistlib.loads(launchd.encode())["ProgramArguments"]
    assert Path(program).is_absolute()
    assert words[-5:] == ["schedule", "tick", "--quiet", "--home", str(home)]
    assert cron == f"* * * * * {shlex.join([program, *words[:-1]])} '{tmp_path}/50\\% $off'\n"
    assert f'tick --quiet --home "{tmp_path}/50%% $$off"\n' in systemd


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"run",', '"rm -rf x",', "run-1, task: 'rm -rf x' is not a task"),
        ("30 7", "70 7", "Bad minute"),
        ('"version": 1', '"version": 2', "newer release"),
        ("}\n}", "", "not valid JSON"),
    ],
)
def test_a_damaged_jobs_file_is_named_and_left_alone(add, home, old, new, cause):
    damaged = (FORMATS / "jobs-1.json").read_text().replace(old, new)
    (home / "jobs.json").write_text(damaged)
    assert cause in add("hourly").stderr
    assert (home / "jobs.json").read_text() == damaged


def test_the_first_jobs_format_still_opens(home, jobs):
    shutil.copy(FORMATS / "jobs-1.json", home / "jobs.json")
    assert [(job["id"], job["next_run"]) for job in jobs()] == [("run-1", "2027-03-02T07:30:00-06:00")]


def test_the_first_history_format_still_opens(home):
    (home / "history").mkdir()
    shutil.copy(FORMATS / "history-1.jsonl", home / "history" / "2027-03.jsonl")
    good = last_good_run(Home(home))
    assert (good.at, good.drafts) == (datetime(2027, 3, 1, 13, 30, tzinfo=UTC), 2)


def test_half_a_line_of_history_loses_no_other(home):
    record_run(Home(home), datetime(2027, 2, 28, tzinfo=UTC), "ready")
    (home / "history" / "2027-03.jsonl").write_text('{"at":"2027-03-0')
    record_run(Home(home), datetime(2027, 3, 2, tzinfo=UTC), "partial")
    assert [run.status for run in past_runs(Home(home))] == ["partial", "ready"]


@pytest.mark.parametrize(("cron", "cause"), [("0 0 30 2 *", "day-of-month"), ("* * * * * *", "five fields")])
def test_a_wrong_cron_line_is_refused(add, jobs, cron, cause):
    assert (cause in add(cron).stderr, jobs()) == (True, [])


def test_times_that_share_no_cron_line_become_a_job_each(add, fired):
    add("8am and 1:30pm on weekdays", "--name", "mail", now="2027-03-01T07:00")
    ticks = [f"2027-03-01T{clock}-06:00" for clock in ("08:00", "08:30", "13:00", "13:30")]
    assert fired(*ticks) == [ticks[0], ticks[3]]


def test_a_zone_in_the_words_holds_for_that_job_alone(add, jobs):
    add("daily at 8am Pacific"), add("daily at noon", zone=())
    assert [job["timezone"] for job in jobs()] == ["America/Los_Angeles", "America/Chicago"]


def test_the_zone_is_the_calendars_before_the_machines(add, jobs, tmp_path):
    (tmp_path / "a.ics").write_text(ics(head="X-WR-TIMEZONE:Asia/Tokyo"))
    add("daily at 8", "--task", f"protect --calendar {tmp_path}/a.ics", zone=())
    assert jobs()[0]["timezone"] == "Asia/Tokyo"


def test_jobs_that_start_the_same_command_together_are_named(add):
    add("hourly in working hours")
    assert "overlaps" not in add("weekdays at 7:30").stdout + add("weekdays at 9", "--task", "protect").stdout
    assert "run-3 overlaps run-1: both start about Monday, March 1, 2027 at 09:00" in add("mondays at 9").stdout


def test_a_one_off_job_runs_once_and_is_gone(add, fired, jobs):
    add("tomorrow at 9am")
    ticks = ["2027-02-27T08:59-06:00", "2027-02-27T11:00-06:00", "2027-02-28T09:00-06:00"]
    assert (fired(*ticks), jobs()) == ([ticks[1]], [])


def test_a_reminder_is_printed_notified_and_logged_and_never_run(add, cli, home, jobs):
    script = f"import shutil, sys; shutil.copy(sys.argv[1], {str(home / 'seen')!r})"
    (home / "config.toml").write_text(f"after_run = {json.dumps([sys.executable, '-c', script])}")
    add("remind me to ask Łukasz; echo $(id) tomorrow at 3pm")
    said = [cli("schedule", "tick", "--quiet", "--now", "2027-02-27T15:00").stdout for _ in range(2)]
    assert said == ["Reminder: ask Łukasz; echo $(id)\n", ""]
    assert (home / "seen").read_text() == said[0]
    assert jobs() == []
    assert "ask Łukasz; echo $(id)" in cli("schedule", "history").stdout


def test_a_job_that_fails_for_a_passing_reason_is_tried_at_growing_intervals(add, fired, monkeypatch):
    codes = [75, 75, 75, 0, 1]
    monkeypatch.setattr(subprocess, "run", lambda words, **_: subprocess.CompletedProcess(words, codes.pop(0), "", ""))
    add("weekdays at 7")
    ticks = [f"2027-03-0{day}T07:{minute:02}-06:00" for day in (1, 2) for minute in range(20)]
    assert [at[8:16] for at in fired(*ticks)] == ["01T07:00", "01T07:01", "01T07:03", "01T07:07", "02T07:00"]


@pytest.mark.parametrize("task", ["run", "protect"])
def test_without_a_network_the_job_stays_due(add, cli, home, jobs, monkeypatch, task):
    shutil.copy(FORMATS / "token-1.json", home / "token.json")
    add("weekdays at 7", "--task", task)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("MEETING_DRAFTS_GOOGLE_ROOT", f"http://127.0.0.1:{deaf.getsockname()[1]}/")
        result = cli("schedule", "tick", "--now", "2027-03-01T07:00")
    assert (result.exit_code, jobs()[0]["next_run"]) == (1, "2027-03-01T07:01:00-06:00")


def test_a_windows_path_keeps_its_backslashes():
    words = task_words(r'run --mail C:\Users\al\Mail --calendar "C:\My files\new.ics"')
    assert words == ["run", "--mail", r"C:\Users\al\Mail", "--calendar", r"C:\My files\new.ics"]
    assert task_words(shlex.join(words)) == words
    assert task_words(r"run --mail my\ mail")[2] == "my mail"


def test_entries_say_what_else_they_need_and_what_was_not_tried(cli, tmp_path):
    assert "loginctl enable-linger" in cli("schedule", "print", "systemd").stderr
    windows = cli("schedule", "print", "windows", "--home", tmp_path / "O'Neil files")
    assert f"""--home "{tmp_path}/O''Neil files"'\n""" in windows.stdout
    assert "not been tried" in windows.stderr


def test_an_idle_tick_loads_nothing_heavy(add):
    add("weekdays at 7")
    words = [sys.executable, "-X", "importtime", "-m", "automation", "schedule", "tick", "--now", FRIDAY]
    done = subprocess.run(words, capture_output=True, text=True, check=True)
    assert done.stdout == "Nothing is due.\n"
    assert [name for name in ("pydantic", "filelock", "automation.reading") if name in done.stderr] == []


def test_adding_keeps_the_first_formats_jobs_and_keys_written_by_hand(add, home):
    stored = json.loads((FORMATS / "jobs-1.json").read_text())
    stored["jobs"]["run-1"]["note"] = "mine"
    (home / "jobs.json").write_text(json.dumps(stored))
    add("fridays at 4")
    kept = json.loads((home / "jobs.json").read_text())
    assert (kept["morning"], kept["jobs"]["run-1"].items() >= stored["jobs"]["run-1"].items()) == ("07:30:00", True)
