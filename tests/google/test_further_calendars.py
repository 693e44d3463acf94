"""Named calendars, feeds and colleagues, through the commands."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Barrier, Event, Thread

import pytest

from automation.sources import feed
from automation.sources.google.scopes import permissions_needed, scopes_to_request
from tests.files.calendars import ics
from tests.google.helpers import INES, untick
from tests.google.stand_in.account import ADDRESS, NOW
from tests.google.stand_in.calendar_api import add_calendar

FAMILY = "c_1a2b@group.calendar.google.com"
SAM = "sam@fernhill.example"
ASKED = "2027-03-04T14:00"
SECRET = "private-8f3a61c2"
AT_TWO = ics("DTSTART:20270304T200000Z DURATION:PT1H SUMMARY:Recital")


@pytest.fixture
def run(cli, google, home):
    """Ines asks for Thursday at two. Gives her row, and the report."""
    google.sign_in.granted = scopes_to_request(compose=False, needed=permissions_needed(further_calendars=True))
    google.log_in(home)

    def with_settings(settings, sender=INES, **headers):
        (home / "config.toml").write_text(settings)
        google.account.receive(sender, "Plot", "Can we meet on Thursday, March 4 at 2pm CT?", **headers)
        result = cli("run", "--json", "--now", NOW.isoformat())
        assert SECRET not in result.output
        found = json.loads(result.stdout)
        return found["threads"][0], Path(found["report"]).read_text()

    return with_settings


@pytest.fixture
def published():
    """`published(status, body)` gives a loopback address that answers so. With no status, it never answers."""
    over = Event()

    class Feed(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body, headers = server.answers[min(server.fetches, len(server.answers) - 1)]
            server.fetches += 1
            server.on_fetch()
            if not status:
                over.wait()
                return
            self.send_response_only(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    def publish(status, body="", **headers):
        server.answers.append((status, body, headers))
        return f"http://127.0.0.1:{server.server_port}/{SECRET}/basic.ics"

    with ThreadingHTTPServer(("127.0.0.1", 0), Feed) as server:
        server.answers, server.fetches, server.on_fetch, publish.server = [], 0, lambda: None, server
        Thread(target=server.serve_forever, args=[0.005], daemon=True).start()
        yield publish
        over.set()
        server.shutdown()


def test_by_default_only_the_primary_calendar_is_read(run, google):
    add_calendar(google.account, FAMILY, "Family").add_event("Recital", ASKED)
    add_calendar(google.account, SAM).add_event("Audit", ASKED)

    assert run("", Cc=SAM)[0]["outcome"] == "confirm"
    assert google.named("calendarList.list") == []
    assert {item["id"] for call in google.named("freebusy.query") for item in call.body["items"]} == {"primary"}


@pytest.mark.parametrize(("name", "owned"), [("Family", True), (" family", False), (FAMILY, True)])
def test_a_named_calendar_takes_time(run, google, name, owned):
    add_calendar(google.account, FAMILY, "Family", owned=owned).add_event("Recital", ASKED)

    row, _ = run(f'busy_calendars = ["{name}"]')

    assert row["outcome"] == "propose-alternatives" and "Recital" not in row["reply"]


def test_a_hidden_or_renamed_calendar_is_found_and_twins_both_count(run, google):
    add_calendar(google.account, "twin@group.calendar.google.com", "Family")
    renamed = add_calendar(google.account, FAMILY, "Ashby household")
    renamed.calendar |= {"summaryOverride": "Family", "hidden": True}
    renamed.add_event("Recital", ASKED)

    assert run('busy_calendars = "Family"')[0]["outcome"] == "propose-alternatives"


@pytest.mark.parametrize(
    ("name", "trouble", "remedy"),
    [
        ("Famly", None, 'Your further calendars are: "Family"'),
        ("gone@group.calendar.google.com", None, "Check that it still exists"),
        ("Family", "scope", "meeting-drafts login"),
        ("Family", "503", "Run again later"),
    ],
)
def test_a_named_calendar_that_cannot_be_read_is_never_free(run, google, home, name, trouble, remedy):
    add_calendar(google.account, FAMILY, "Family")
    if trouble == "scope":
        untick(google, home, "calendar.calendarlist.readonly")
    elif trouble:
        google.fail("calendarList.list", trouble)

    row, report = run(f'busy_calendars = ["{name}"]')

    assert (row["outcome"], google.account.drafts()) == (None, [])
    assert f'The calendar "{name}" cannot be read' in report and remedy in report


def test_further_calendars_cost_no_round_trip_in_sequence(run, google, published):
    add_calendar(google.account, FAMILY, "Family")
    add_calendar(google.account, SAM)
    lists, periods, exchange = Barrier(2, timeout=10), Barrier(4, timeout=10), google.exchange

    def side_by_side(verb, target, headers, body):
        """No call is answered until those that belong beside it have come too."""
        if "calendarList" in target or "calendars/primary?" in target:
            lists.wait()
        elif "freeBusy" in target:
            periods.wait()
        return exchange(verb, target, headers, body)

    google.exchange, published.server.on_fetch = side_by_side, periods.wait
    settings = f'busy_calendars = ["Family"]\nbusy_files = ["{published(200, ics())}"]\ncheck_colleagues = true'

    assert run(settings, Cc=SAM)[0]["outcome"] == "confirm"
    assert not (lists.broken or periods.broken)


@pytest.mark.parametrize(("body", "outcome"), [(AT_TWO, "propose-alternatives"), (ics(), "confirm")])
def test_a_feed_that_was_just_fetched_covers_the_coming_days(run, published, body, outcome):
    published(302, Location=f"/moved/{SECRET}")
    address = published(200, body)

    assert run(f'busy_files = ["{address}"]')[0]["outcome"] == outcome
    assert published.server.fetches == 2


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"status": 404}, "answered 404"),
        ({"status": 200, "body": f"<html>Sign in to see {SECRET}</html>"}, "sign-in page"),
        ({"status": 200}, "it is empty"),
        ({"status": 200, "body": AT_TWO[:-20]}, "cut short"),
        ({"status": 200, "body": ics(*[f"DTSTART:20270101T{n:02}0000" for n in range(24)])}, "over the limit"),
        ({"status": 302, "Location": f"ftp://127.0.0.1/{SECRET}"}, "only https and webcal"),
        ({"status": 302, "Location": f"/{SECRET}"}, "the connection failed"),
        ({"status": None}, "did not arrive within"),
    ],
)
def test_a_feed_that_cannot_be_read_is_never_free_and_stays_secret(
    run, cli, home, published, monkeypatch, answer, cause
):
    monkeypatch.setattr(feed, "MAX_FEED_BYTES", 1000)
    monkeypatch.setattr(feed, "MAX_FEED_SECONDS", 10 if answer["status"] else 0.05)

    row, report = run(f'busy_files = ["{published(**answer)}"]')

    assert row["outcome"] is None and "(127.0.0.1)" in report and cause in report
    examined = cli("doctor")
    assert examined.exit_code == 1 and SECRET not in examined.output
    kept = [path for path in home.rglob("*") if path.is_file() and path.name != "config.toml"]
    assert [path for path in kept if SECRET.encode() in path.read_bytes()] == []


@pytest.mark.parametrize("scheme", ["webcal://", "WEBCALS://", "<https://", ""])
def test_webcal_and_a_bare_address_are_fetched_as_https(run, monkeypatch, scheme):
    fetched = []
    monkeypatch.setattr(feed, "_fetch", lambda address: fetched.append(address) or AT_TWO.encode())

    assert run(f'busy_files = ["{scheme}feeds.example/{SECRET}"]')[0]["outcome"] == "propose-alternatives"
    assert fetched == [f"https://feeds.example/{SECRET}"]


@pytest.mark.parametrize("host", ["feeds.example", "127.0.0.1.feeds.example", "127.0.0.1@feeds.example"])
def test_plain_http_is_refused_off_this_machine(host):
    with pytest.raises(ValueError, match="only https and webcal"):
        feed._SafeSession().get_adapter(f"http://{host}/{SECRET}")


@pytest.mark.parametrize("line", ['busy_calendars = ["{}"]', 'busy_files = [["{}"]]', 'busy_files = {{a = "{}"}}'])
def test_a_wrong_setting_does_not_give_the_address_away(cli, home, line):
    (home / "config.toml").write_text(line.format(f"https://feeds.example/{SECRET}"))
    result = cli("doctor")

    assert result.exit_code == 2 and SECRET not in result.output


def test_a_busy_colleague_rules_a_time_out_and_is_not_named_in_the_reply(run, google):
    add_calendar(google.account, SAM).add_event("Audit", "2027-03-04T09:00", minutes=480)

    row, _ = run("check_colleagues = true", Cc=f"Sam Lee <{SAM}>")

    assert row["outcome"] == "propose-alternatives" and "Sam" not in row["reply"]
    assert not any(slot["start"].startswith("2027-03-04") for slot in row["slots"])
    assert {item["id"] for call in google.named("freebusy.query") for item in call.body["items"]} == {"primary", SAM}


def test_a_colleagues_own_hold_on_the_time_that_they_ask_for_is_no_conflict(run, google):
    add_calendar(google.account, SAM).add_event("Hold", ASKED)

    assert run("check_colleagues = true", sender=SAM)[0]["outcome"] == "confirm"


def test_a_colleague_binds_only_their_own_threads(run, google):
    add_calendar(google.account, SAM).add_event("Audit", ASKED)
    google.account.receive("kai@heron.example", "Lease", "Can we meet on Friday, March 5 at 2pm CT?", Cc=SAM)
    run("check_colleagues = true")

    assert ["works for me" in draft.text for draft in google.account.drafts()] == [True, True]


def test_the_report_says_who_could_not_be_checked(run):
    row, report = run("check_colleagues = true", To=ADDRESS, Cc=f"Sam Lee <{SAM}>")

    assert row["outcome"] == "confirm" and f"Sam Lee ({SAM}) could not be checked" in report


def test_what_the_owner_declined_on_a_further_calendar_is_free(run, google):
    event = add_calendar(google.account, FAMILY, "Family").add_event("Recital", ASKED)
    event["attendees"] = [{"email": ADDRESS, "responseStatus": "declined"}]

    assert run('busy_calendars = ["Family"]')[0]["outcome"] == "confirm"


def test_find_keeps_off_a_named_colleagues_busy_time_and_says_who_was_not_checked(run, cli, google, home):
    add_calendar(google.account, SAM).add_event("Audit", "2027-03-04T09:00", minutes=420)
    (home / "config.toml").write_text("check_colleagues = true")

    words = f"an hour with {SAM} and Jo on March 4"
    found = json.loads(cli("find", words, "--json", "--now", NOW.isoformat()).stdout)

    assert [slot["start"][11:16] for slot in found["slots"]] == ["16:00"]
    assert "Sam" not in found["reply"] and found["gaps"][0].startswith("Jo could not be checked")
    asked = json.loads(cli("find", f"any conflicts March 4 at 10 with {SAM}?", "--json", "--now", NOW).stdout)
    assert asked["answers"] == [f"Thu Mar 4, 10:00-10:30 AM is free on your calendar, but {SAM} is busy."]


def test_find_keeps_off_a_colleagues_time_and_names_who_was_not_checked(cli, google, home):
    add_calendar(google.account, SAM).add_event("Audit", "2027-03-04T09:00", minutes=420)
    (home / "config.toml").write_text("check_colleagues = true")
    wish = f"30 minutes on Thursday with {SAM}, lee@fernhill.example and kai@kestrel.example"

    found = json.loads(cli("find", wish, "--json", "--now", NOW).stdout)

    assert {slot["start"][:13] for slot in found["slots"]} == {"2027-03-04T16"}
    assert "lee@fernhill.example could not be checked" in " ".join(found["gaps"])
    assert "kestrel" not in str([call.body for call in google.named("freebusy.query")])
