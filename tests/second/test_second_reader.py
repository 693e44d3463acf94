import json

import pytest
import vcr

from automation.app.second_reader import SecondReader, second_reader
from automation.store.home import Home
from automation.store.model_settings import ModelSettings
from automation.store.settings import Settings
from tests.model.stub import serving
from tests.second.asking import GERMAN, UNCLEAR, mail, starts
from tests.second.record import ANSWERS, BASE_URL, CASSETTES

CLOCK = ("--timezone", "America/Chicago", "--now", "2027-03-01T07:00")


def replaying(name):
    return vcr.use_cassette(CASSETTES / f"{name}.yaml", record_mode="none")


@pytest.fixture
def reader(home):
    return lambda url=BASE_URL, **more: SecondReader(Home(home), ModelSettings(base_url=url, name="stub", **more))


@pytest.fixture
def run(cli, home, tmp_path):
    def run(text, cassette, settings=""):
        (home / "config.toml").write_text(f'[model]\nbase_url = "{BASE_URL}"\nname = "stub"\n{settings}')
        head = "From: Nadia <nadia@example.org>\nTo: alex@example.com\nSubject: Plans\nMessage-ID: <1@example.org>\n"
        head += "Date: Mon, 1 Mar 2027 06:00:00 -0600\nContent-Type: text/plain; charset=utf-8\n\n"
        (eml := tmp_path / "mail.eml").write_text(head + text, encoding="utf-8")
        (ics := tmp_path / "calendar.ics").write_text("BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR\n")
        with replaying(cassette):
            result = cli("run", "--json", "--mail", eml, "--calendar", ics, "--me", "alex@example.com", *CLOCK)
        return json.loads(result.stdout)["threads"][0], (home / "reports" / "latest.md").read_text(encoding="utf-8")

    return run


def test_is_off_by_default(home):
    assert second_reader(Home(home), Settings()) is None


@pytest.mark.parametrize("cassette", ["faithful", "takes-over"])
def test_only_the_checked_words_of_an_answer_count(reader, cassette):
    with replaying(cassette):
        request = reader().reconsider(*mail(UNCLEAR))
    assert (starts(request), request.timing.doubts, request.read_by_model) == (["03-04 14:00"], (), True)


@pytest.mark.parametrize(
    ("cassette", "reason"),
    [
        ("invented-quote", "it quoted words that are not there"),
        ("changed-hour", "its restatement does not agree with its quote"),
        ("own-arithmetic", "its restatement does not agree with its quote"),
        ("unknown-request", "the answer was not the JSON asked for"),
        ("prose", "the answer was not the JSON asked for"),
        ("refusal", "the model gave no answer"),
        ("cut-short", "the answer was cut short"),
        ("web-page", "the server's answer was no chat completion"),
    ],
)
def test_a_bad_answer_falls_back_and_is_noted(reader, cassette, reason):
    model, unclear = reader(), mail(UNCLEAR)
    with replaying(cassette):
        assert model.reconsider(*unclear) == unclear[3]
    assert model.notes == [f'The model gave no usable reading of "Plans": {reason}. Ours stands.']


@pytest.mark.parametrize(
    ("server", "reason"),
    [
        ({"body": "", "stalls": True}, "no answer came in 0.2 seconds"),
        ({"body": "bad key s3cret", "status": lambda _: 401}, "the server answered with status 401"),
        ({"body": "", "status": lambda _: 307}, "the server answered with status 307"),
        ({"body": " " * 200_001}, "the answer was too long"),
    ],
)
def test_a_failing_server_is_asked_once_and_noted_without_the_key(reader, monkeypatch, server, reason):
    monkeypatch.setenv("MODEL_KEY", "s3cret")
    with serving(**server) as (url, asked):
        model = reader(url, key_variable="MODEL_KEY", timeout_seconds=0.2 if "stalls" in server else 30)
        model.reconsider(*mail(UNCLEAR))
    assert [headers["Authorization"] for headers, _ in asked] == ["Bearer s3cret"]
    assert model.notes == [f'The model gave no usable reading of "Plans": {reason}. Ours stands.']


def test_the_model_sees_the_owners_prompt_and_the_new_text_alone(reader, home):
    (home / "prompts").mkdir()
    (home / "prompts" / "mail.md").write_text("My own instructions.")
    with serving(ANSWERS["faithful"]) as (url, asked):
        reader(url).reconsider(*mail(f"{UNCLEAR}\n\n-- \nNadia, +1 555 0100\n\n> older words"))
    assert [message["content"] for message in asked[0][1]["messages"]] == ["My own instructions.", UNCLEAR]


def test_a_server_that_knows_no_schema_is_asked_plainly(reader):
    with serving(ANSWERS["faithful"], lambda question: 400 if "response_format" in question else 200) as (url, _):
        assert reader(url).reconsider(*mail(UNCLEAR)).read_by_model


def test_calls_are_capped_and_clear_mail_costs_none(reader):
    with serving(ANSWERS["faithful"]) as (url, asked):
        model = reader(url, max_calls=2)
        read = [
            model.reconsider(*mail(text)).read_by_model for text in ["Can we meet on Friday at 2pm?", *[UNCLEAR] * 3]
        ]
    assert (read, len(asked)) == ([False, True, True, False], 2)
    assert model.notes == ["The model was not asked about 1 more: max_calls is 2."]


def test_says_where_text_goes_without_a_password(reader):
    assert reader().destination == "stub at http://127.0.0.1:8080/v1 (on this machine)"
    assert (
        reader("https://me:pw@llm.example/v1").destination
        == "stub at https://llm.example/v1 (text leaves this machine)"
    )


@pytest.mark.parametrize(("settings", "draft"), [("", "markdown-only"), ("drafts = true", "created")])
def test_a_reply_that_rests_on_the_model_is_a_draft_only_by_choice(run, settings, draft):
    row, report = run(UNCLEAR, "faithful", settings)
    assert (row["draft"], row["slots"][0]["start"]) == (draft, "2027-03-04T14:00:00-06:00")
    assert BASE_URL in report


def test_another_language_gets_no_english_draft(run):
    row, report = run(GERMAN, "german", "drafts = true")
    assert (row["reply"], row["draft"]) == (None, None)
    assert "Mar 4, 2:00" in report


def test_an_unclear_note_is_read_and_marked(cli, home):
    (home / "config.toml").write_text(f'[model]\nbase_url = "{BASE_URL}"\nname = "stub"')
    with replaying("note"):
        (event,) = json.loads(cli("extract", "--json", *CLOCK, input="Zahnarzt morgen um 15 Uhr").stdout)["events"]
    assert (event["title"], event["start"], event["status"]) == ("Zahnarzt", "2027-03-02T15:00:00-06:00", "pending")
    assert "the model read this time" in event["reason"]
