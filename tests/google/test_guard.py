"""The allow-list, tried with Google's own client against stand-ins."""

from contextlib import suppress

import pytest
from googleapiclient.discovery import build_from_document

from automation.domain.errors import UsageError
from automation.sources.google.endpoints import ROOT_VARIABLE, Endpoints, endpoints_from_environment
from automation.sources.google.guard import RefusedCallError
from automation.sources.google.saved_login import load_login
from automation.sources.google.transport import Transport
from tests.google.stand_in import StandIn
from tests.google.stand_in.api import short_name
from tests.google.stand_in.sign_in import discovery

ALLOWED = {
    *(f"gmail.users.{kind}.{verb}" for kind in ("threads", "messages", "drafts") for verb in ("list", "get")),
    *("gmail.users.getProfile", "gmail.users.settings.sendAs.list", "gmail.users.messages.attachments.get"),
    *("gmail.users.drafts.create", "calendar.calendars.get", "calendar.events.list", "calendar.freebusy.query"),
    "calendar.calendarList.list",
}


@pytest.fixture
def transport(google, home):
    return Transport(load_login(home / "token.json"), endpoints_from_environment())


def methods_of(resource):
    yield from resource.get("methods", {}).values()
    for child in resource.get("resources", {}).values():
        yield from methods_of(child)


def test_of_all_googles_methods_only_the_promised_ones_get_through(google, transport):
    passed = set()
    for api in map(discovery, ("gmail", "calendar")):
        for method in methods_of(api):
            ids = dict.fromkeys(method.get("parameters", {}), "a1") | {"userId": "me", "calendarId": "primary"}
            path = api["servicePath"] + method["path"].replace("{+", "{").format(**ids)
            google.fail(short_name(method["id"]), "404")
            with suppress(RefusedCallError):
                transport.request(google.root + path, method["httpMethod"])
                passed.add(method["id"])

    assert passed == ALLOWED
    assert len(google.calls) == len(ALLOWED) + len(google.named("token"))


@pytest.mark.parametrize("write", ["send", "update", "delete"])
def test_one_forbidden_part_stops_the_whole_batch(google, transport, write):
    gmail = build_from_document(discovery("gmail") | {"rootUrl": google.root}, http=transport)
    batch = gmail.new_batch_http_request()
    batch.add(gmail.users().getProfile(userId="me"))
    batch.add(getattr(gmail.users().drafts(), write)(userId="me", **({} if write == "send" else {"id": "r1"})))

    with pytest.raises(RefusedCallError, match="in a batch"):
        batch.execute()
    assert [call.name for call in google.calls] == ["token"]


def test_a_batch_that_cannot_be_read_is_refused(google, transport):
    with pytest.raises(RefusedCallError, match="cannot be read"):
        transport.request(f"{google.root}batch", "POST", "GET /gmail/v1/users/me/profile HTTP/1.1\n")


def test_a_method_override_is_refused(google, transport):
    with pytest.raises(RefusedCallError, match="method override"):
        transport.request(f"{google.root}gmail/v1/users/me/drafts/r1", headers={"X-HTTP-Method-Override": "DELETE"})


def test_no_other_server_is_called(transport):
    with StandIn() as other, pytest.raises(RefusedCallError):
        transport.request(f"{other.root}gmail/v1/users/me/profile")
    assert other.calls == []


def test_the_addresses_of_google_are_those_of_its_discovery_documents():
    googles = endpoints_from_environment()

    assert (googles.gmail, googles.calendar) == (discovery("gmail")["rootUrl"], discovery("calendar")["rootUrl"])
    assert discovery("gmail")["batchPath"] == "batch"


@pytest.mark.parametrize("root", ["http://127.0.0.1:8123", "http://localhost:8123/", "http://[::1]:8123/"])
def test_a_loopback_root_takes_every_call(monkeypatch, root):
    monkeypatch.setenv(ROOT_VARIABLE, root)

    assert endpoints_from_environment() == Endpoints(*[root.removesuffix("/") + "/"] * 3)


@pytest.mark.parametrize(
    "root", ["https://mail.example/", "http://127.0.0.1.example/", "http://127.0.0.1:80@mail.example/", "127.0.0.1:80"]
)
def test_any_other_root_is_a_usage_error(monkeypatch, root):
    monkeypatch.setenv(ROOT_VARIABLE, root)

    with pytest.raises(UsageError, match="only a loopback address"):
        endpoints_from_environment()
