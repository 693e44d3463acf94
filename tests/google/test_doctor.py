import json
from datetime import timedelta

import pytest

from automation.store.history import record_run
from automation.store.home import Home
from tests.google.helpers import untick
from tests.google.stand_in.account import NOW


@pytest.fixture
def doctor(cli, google):
    """The exit code, and what needs the owner: each check's name, state, detail and remedy in a line."""

    def examine():
        result = cli("doctor", "--json", "--now", NOW.isoformat())
        checks = json.loads(result.stdout)["checks"]
        return result.exit_code, [" | ".join(check.values()) for check in checks if check["state"] != "ok"]

    return examine


def test_a_sound_set_up_passes_every_check_and_nothing_is_written(cli, google, home):
    result = cli("doctor", "--json")

    names = [
        "settings",
        "login",
        "scopes",
        "gmail",
        "calendar",
        "zone",
        "calendars",
        "templates",
        "voice",
        "ledger",
        "model",
    ]
    names += ["jobs", "last run"]
    assert [(check["name"], check["state"]) for check in json.loads(result.stdout)["checks"]] == [
        (name, "ok") for name in names
    ]
    assert [path.name for path in home.iterdir()] == ["token.json"]
    assert google.named("drafts.create") == []


def test_quiet_prints_only_what_needs_the_owner(cli, google, home):
    assert cli("doctor", "--quiet").output == ""
    (home / "token.json").unlink()
    assert cli("doctor", "--quiet").stdout.split("\n") == [
        "failed   login      No Google account is connected.",
        "                    Run `meeting-drafts login`.",
        "",
    ]


def test_a_dead_token_is_one_finding(doctor, google):
    google.sign_in.revoked = True

    code, (finding,) = doctor()

    assert (code, finding.startswith("login | failed"), "still in Testing" in finding) == (1, True, True)


@pytest.mark.parametrize(("call", "api"), [("getProfile", "Gmail"), ("freebusy.query", "Google Calendar")])
def test_each_api_that_is_off_is_named(doctor, google, call, api):
    google.fail(call, "api off")

    code, (finding,) = doctor()

    assert (code, f"Enable the {api} API" in finding) == (1, True)


def test_an_unticked_scope_is_a_warning(doctor, google, home):
    untick(google, home, "gmail.drafts.create")

    assert doctor() == (
        0,
        [
            "scopes | warning | No permission to create drafts (gmail.drafts.create), so replies stand in the report "
            "only. | Run `meeting-drafts login` and tick every box."
        ],
    )


def test_an_unknown_zone_is_cured_by_the_setting(doctor, google, home):
    google.account.calendar["timeZone"] = ""
    assert doctor()[1][0].startswith("zone | failed")
    (home / "config.toml").write_text('timezone = "Europe/Lisbon"')
    assert doctor() == (0, [])


def test_one_fault_hides_no_other(doctor, home):
    (home / "config.toml").write_text("timzone = 1")
    (home / "ledger.sqlite3").write_text("not a database" * 100)
    (home / "templates" / "reply").mkdir(parents=True)
    (home / "templates" / "reply" / "confirm.txt.j2").write_text("Yes\n{% if %}")
    (home / "templates" / "stray.txt").write_text("Yes")

    code, (settings, broken, stray, ledger) = doctor()

    assert code == 2
    assert "Did you mean 'timezone'?" in settings
    assert "confirm.txt.j2, line 2" in broken
    assert "stray.txt replaces no bundled template" in stray
    assert "is damaged" in ledger


def test_files_and_commands_in_the_settings_must_exist(doctor, home):
    (home / "config.toml").write_text('busy_files = ["family.ics"]\nafter_run = ["no-such-notifier"]')

    assert [finding.partition(" | ")[0] for finding in doctor()[1]] == ["busy_files", "after_run"]


def test_says_where_text_goes_when_the_model_is_on(doctor, google, home, monkeypatch):
    monkeypatch.delenv("MODEL_KEY", raising=False)
    (home / "config.toml").write_text(
        f'[model]\nbase_url = "{google.root}v1"\nname = "tiny"\nkey_variable = "MODEL_KEY"'
    )

    _, (finding,) = doctor()

    assert f"sent to tiny at {google.root}v1" in finding
    assert "Its key is missing" in finding


@pytest.mark.parametrize(
    ("runs", "finding"),
    [
        ([(1, "blocked"), (0, "partial")], None),
        ([(5, "ready")], "The last good run was on 2027-02-24 at 07:00 (ready). |"),
        ([(1, "ready"), (0, "blocked")], "(ready). The latest, on 2027-03-01 at 07:00, was blocked."),
        ([(0, "blocked")], "No run was good yet."),
    ],
)
def test_warns_where_the_last_good_run_is_old_or_was_not_the_last(doctor, home, runs, finding):
    for days, status in runs:
        record_run(Home(home), NOW - timedelta(days=days), status)

    assert [finding in each for each in doctor()[1]] == ([True] if finding else [])


@pytest.mark.parametrize(("days", "finding"), [(0, None), (2, "run-1 is overdue since 2027-02-27 at 07:30")])
def test_a_job_that_nothing_starts_is_named(cli, doctor, days, finding):
    cli("schedule", "add", "30 7 * * *", "--timezone", "America/Chicago", "--now", NOW - timedelta(days=days))

    assert [finding in each for each in doctor()[1]] == ([True] if finding else [])
