import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from automation.domain.errors import BlockedError
from automation.sources.google.scopes import PREFIX, permissions_needed, scopes_to_request
from tests.google.stand_in import StandIn
from tests.google.stand_in.account import ZONE
from tests.google.stand_in.sign_in import described

FROZEN = Path(__file__).parents[1] / "formats" / "token-1.json"
LOGIN = json.loads(FROZEN.read_text())


def test_opens_the_first_releases_token(connected, home):
    shutil.copy(FROZEN, home / "token.json")
    mailbox, calendar = connected()

    assert (mailbox.write_mode, calendar.profile().zone) == ("Gmail drafts", ZONE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("scopes", [None, " ".join(LOGIN["scopes"])])
def test_opens_a_token_from_another_tool_or_editor(connected, home, encoding, scopes):
    (home / "token.json").write_text(json.dumps(LOGIN | {"scopes": scopes, "token": "old"}), encoding, newline="\r\n")
    mailbox, calendar = connected()

    assert (mailbox.write_mode, calendar.profile().zone) == ("Gmail drafts", ZONE)


def test_a_token_answer_that_names_other_scopes_prints_nothing(google):
    token = google.sign_in.token
    google.sign_in.token = lambda form: (200, token(form)[1] | {"scope": "openid"})

    # In a process of its own, as pytest would catch what a library logs.
    done = subprocess.run([sys.executable, "-m", "automation", "doctor", "--quiet"], capture_output=True, check=True)

    assert (done.stdout, done.stderr) == (b"", b"")


def test_a_token_file_cannot_name_another_token_server(connected, home):
    with StandIn() as other:
        (home / "token.json").write_text(json.dumps(LOGIN | {"token_uri": f"{other.root}token"}))
        connected().calendar.profile()

    assert other.calls == []


@pytest.mark.parametrize("content", [None, "", "{", "[]", json.dumps(LOGIN | {"refresh_token": None})])
def test_without_a_usable_login_nothing_is_called(google, connected, home, content):
    (home / "token.json").unlink()
    if content is not None:
        (home / "token.json").write_text(content)

    with pytest.raises(BlockedError, match="Run `meeting-drafts login`"):
        connected()
    assert google.calls == []


@pytest.mark.parametrize("write", ["gmail.users.messages.send", "gmail.users.drafts.send", "calendar.events.insert"])
def test_the_default_scopes_can_neither_send_nor_book(write):
    assert set(described(write)["scopes"]).isdisjoint(scopes_to_request(compose=False))


def test_every_scope_that_we_count_on_is_one_that_google_lists_for_the_call():
    calls = "gmail.users.threads.get gmail.users.drafts.create calendar.freebusy.query calendar.calendars.get"
    calls += " calendar.events.list calendar.calendarList.list calendar.freebusy.query"
    for permission, call in zip(permissions_needed(further_calendars=True), calls.split(), strict=True):
        listed = {scope.removeprefix(PREFIX) for scope in described(call)["scopes"]}
        assert {permission.scope, *permission.wider} <= listed
