import json
import os
import subprocess
import sys
from urllib.parse import parse_qsl, urlsplit

import pytest
import requests

from automation.sources.google import consent
from automation.sources.google.scopes import PREFIX
from tests.google.helpers import INES
from tests.google.stand_in.account import NOW
from tests.google.stand_in.calendar_api import add_calendar
from tests.google.stand_in.sign_in import CLIENT_ID, CLIENT_SECRET, REFRESH_TOKEN
from tests.google.test_saved_login import LOGIN


@pytest.fixture
def client(google, home, monkeypatch):
    """A newcomer's home: the client's file as Google names it, and no login."""
    monkeypatch.setattr(os, "environ", dict(os.environ, BROWSER="the test's", no_proxy="127.0.0.1"))
    (home / "token.json").unlink()
    installed = {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET, "auth_uri": f"{google.root}auth"}
    (path := home / f"client_secret_{CLIENT_ID}.json").write_text(json.dumps({"installed": installed}))
    return path


@pytest.fixture
def visits(client, monkeypatch):
    """A browser on this machine, which asks for an icon first. Holds the parameters of each consent page."""
    seen = []

    def browse(url):
        seen.append(parameters := dict(parse_qsl(urlsplit(url).query)))
        requests.get(f"{parameters['redirect_uri']}favicon.ico", timeout=5)
        requests.get(url, timeout=5)

    monkeypatch.setattr("webbrowser.open", browse)
    return seen


def saved(home):
    return json.loads((home / "token.json").read_text())


def test_consent_gives_a_private_token_that_works(cli, home, visits):
    result = cli("login")

    assert (result.exit_code, saved(home)) == (0, LOGIN)
    assert (home / "token.json").stat().st_mode & 0o777 == 0o600
    assert (visits[0]["prompt"], visits[0]["access_type"]) == ("consent", "offline")
    assert "Reads the mail of robin@fernhill.example." in result.stdout
    assert "ends its logins after 7 days" in result.stderr
    assert REFRESH_TOKEN not in result.output


def test_the_calendars_are_listed_once_the_login_allows_it(cli, google, visits):
    add_calendar(google.account, "a@group.calendar.google.com", "Family")

    assert "run `meeting-drafts login --list-calendars`" in cli("login").stdout
    assert 'The further ones are: "Family".' in cli("login", "--list-calendars").stdout
    assert ["calendarlist" in visit["scope"] for visit in visits] == [False, True]
    assert '"Family"' in cli("doctor").stdout


def test_over_ssh_the_last_address_is_pasted(client, home):
    environment = {name: value for name, value in os.environ.items() if name != "BROWSER"} | {"SSH_CONNECTION": "1"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "automation", "login"], env=environment, text=True, **pipes) as login:
        url = next(line for line in login.stderr if line.startswith("http")).strip()
        last_page = requests.get(url, allow_redirects=False, timeout=5).headers["Location"]
        login.communicate(f"\n '{last_page}' \n", timeout=30)

    assert (login.returncode, saved(home)) == (0, LOGIN)


def test_unticked_scopes_are_not_saved_and_their_cost_is_named(cli, google, home, visits):
    google.sign_in.unticked = ["gmail.drafts.create", "calendar.events.owned.readonly"]

    result = cli("login")

    assert result.exit_code == 0
    granted = [scope.removeprefix(PREFIX) for scope in saved(home)["scopes"]]
    assert granted == ["gmail.readonly", "calendar.freebusy", "calendar.calendars.readonly"]
    assert "so replies stand in the report only" in result.stdout
    assert "Reads free/busy alone" in result.stdout


def test_the_compose_scope_comes_with_its_warning(cli, home, visits):
    result = cli("login", "--compose-scope")

    assert saved(home)["scopes"] == [scope.replace("drafts.create", "compose") for scope in LOGIN["scopes"]]
    assert "Only the program's own allow-list stands in the way" in result.stdout


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"unticked": ["gmail.readonly"]}, "Nothing was saved"),
        ({"unticked": [scope.removeprefix(PREFIX) for scope in LOGIN["scopes"]]}, "(access_denied)"),
        ({"gives_refresh_token": False}, "no lasting login"),
    ],
)
def test_a_failed_login_keeps_the_one_before(cli, google, home, visits, change, message):
    (home / "token.json").write_text("the one before")
    vars(google.sign_in).update(change)

    result = cli("login")

    assert (result.exit_code, (home / "token.json").read_text()) == (1, "the one before")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("typed", "message"),
    [("http://127.0.0.1:1/?state=other&code=abc\n", "not Google's answer to this login"), ("", "No consent came")],
)
def test_a_foreign_or_missing_answer_is_refused(cli, google, client, monkeypatch, typed, message):
    monkeypatch.setattr("webbrowser.open", lambda url: None)
    monkeypatch.setattr(consent, "WAIT_MINUTES", 1 if typed else 0.001)

    result = cli("login", input=typed)

    assert (result.exit_code, google.calls) == (1, [])
    assert message in result.stderr


def test_a_newcomer_gets_the_cloud_steps(cli, home):
    result = cli("login")

    assert result.exit_code == 1
    assert 'Create a client of the type "Desktop app"' in result.stderr
    assert f"Save that file as {home / 'client_secret.json'}" in result.stderr


def test_on_a_terminal_the_download_is_asked_for_and_kept(cli, client, home, visits, monkeypatch, tmp_path):
    download = client.rename(tmp_path / "my download.json")
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda stream: stream.name == "<stdin>")

    assert cli("login", input=str(download).replace(" ", "\\ ") + " \n").exit_code == 0
    assert (home / "client_secret.json").read_text() == download.read_text()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"web": {}}', "is for a web application"),
        ('{"type": "service_account"}', "is not an OAuth client's file"),
        ("<html>", "is not an OAuth client's file"),
    ],
)
def test_the_wrong_kind_of_file_is_named(cli, client, content, message):
    client.write_text(content)

    result = cli("login")

    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("setting", "further"),
    [
        ("busy_calendars = []", []),
        ('busy_calendars = ["Family"]', ["calendar.calendarlist.readonly", "calendar.events.freebusy"]),
        ("check_colleagues = true", ["calendar.events.freebusy"]),
    ],
)
def test_further_scopes_are_asked_for_only_when_needed(cli, home, visits, setting, further):
    (home / "config.toml").write_text(setting)
    cli("login")

    assert visits[0]["scope"].split() == [*LOGIN["scopes"], *(PREFIX + scope for scope in further)]


def test_a_deleted_client_leads_to_a_new_one(cli, google, client, home, visits, tmp_path):
    new = client.rename(tmp_path / "new.json")
    (home / "client_secret.json").write_text(new.read_text().replace(CLIENT_ID, "deleted"))
    google.log_in(home)
    token, google.sign_in.token = google.sign_in.token, lambda form: (401, {"error": "deleted_client"})
    assert "Create a new client" in cli("run").stdout and "login --client FILE" in cli("doctor").stdout

    google.sign_in.token = token
    assert (cli("login", "--client", new).exit_code, cli("login").exit_code) == (0, 0)
    assert [visit["client_id"] for visit in visits] == [CLIENT_ID] * 2


def test_no_line_of_the_steps_is_too_wide_for_a_terminal(cli, client, visits):
    said = cli("login").stderr.partition("Next,")[0]
    client.unlink()
    said += cli("login").stderr.partition("meeting-drafts: ")[0]

    assert "Test users" in said and "privacy policy link" in said
    assert [line for line in said.splitlines() if len(line) > 79 and not line.startswith("http")] == []


def test_each_step_names_the_next(cli, home, visits):
    def next_after(*words):
        return cli(*words).stderr.rpartition("meeting-drafts ")[2].strip()

    assert next_after("init", "--defaults") == "login"
    assert next_after("login") == "run --dry-run"
    cli("run", "--dry-run")
    assert next_after("doctor") == 'schedule add "weekdays at 7:30"'
    cli("schedule", "add", "weekdays at 7:30", "--timezone", "UTC")
    assert next_after("doctor").startswith("schedule print ")


def test_a_draft_that_is_refused_despite_its_scope_names_the_other_scope(cli, google):
    google.account.receive(INES, "Plot", "Can we meet on Thursday, March 4 at 2pm CT?")
    google.fail("drafts.create", "no scope")

    assert "login --compose-scope" in cli("run", "--now", NOW).stdout
