import json

import pytest
from click.testing import _NamedTextIOWrapper

from automation.app.doctor.check import checked
from automation.app.doctor.model import probe_model
from automation.domain.no_draft import NoDraft
from automation.domain.request import Intent, Kind, Request, Timing
from automation.store.home import Home
from automation.store.model_settings import ModelSettings
from automation.store.settings import load_settings
from tests.model.asking import CLOCK, GERMAN, PLAIN, ZONE, answer
from tests.model.record import BASE_URL, BURIED, replaying
from tests.model.stub import completion, serving


def save(path, text):
    head = f"From: Nadia <nadia@example.org>\nTo: alex@example.com\nSubject: Plans\nMessage-ID: <{path.stem}@x.org>\n"
    head += "Date: Mon, 1 Mar 2027 06:00:00 -0600\nContent-Type: text/plain; charset=utf-8\n\n"
    path.write_text(head + text, encoding="utf-8")
    return path


@pytest.fixture
def run(cli, home, tmp_path):
    def run(text, cassette, settings='reads = "all"'):
        (home / "config.toml").write_text(f'[model]\nbase_url = "{BASE_URL}"\nname = "stub"\n{settings}')
        eml = save(tmp_path / "mail.eml", text)
        (ics := tmp_path / "calendar.ics").write_text("BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR\n")
        with replaying(cassette):
            result = cli("run", "--json", "--mail", eml, "--calendar", ics, "--me", "alex@example.com", *CLOCK)
        return json.loads(result.stdout)["threads"][0], (home / "reports" / "latest.md").read_text(encoding="utf-8")

    return run


@pytest.mark.parametrize(("drafts", "draft"), [("", "created"), ("drafts = false", "markdown-only")])
def test_its_reading_is_drafted_unless_the_owner_says_not(run, drafts, draft):
    row, report = run(BURIED, "faithful", f'reads = "all"\n{drafts}')
    assert (row["draft"], row["slots"][0]["start"]) == (draft, "2027-03-04T14:00:00-06:00")
    assert BASE_URL in report and "Could you send the deck?" in report


@pytest.mark.parametrize(("drafts", "draft"), [("", "markdown-only"), ("drafts = true", "created")])
def test_without_reads_all_it_is_drafted_only_by_choice(run, monkeypatch, drafts, draft):
    unsure = Request(Intent(Kind.MAYBE, reason=NoDraft.UNSURE), Timing(ZONE))
    monkeypatch.setattr("automation.app.readers.read_message", lambda *_: unsure)
    row, _ = run(BURIED, "faithful", drafts)
    assert (row["draft"], row["slots"][0]["start"]) == (draft, "2027-03-04T14:00:00-06:00")


def test_it_picks_no_recipient_and_writes_no_word(run, home):
    row, report = run(BURIED, "takes-over")
    written = report + next((home / "drafts").glob("*.eml")).read_text()
    assert row["draft"] == "created" and "thief" not in written and "Wire" not in written


def test_a_dropped_answer_is_in_the_report(run):
    assert "it quoted words that are not there" in run(BURIED, "invented-quote")[1]


@pytest.mark.parametrize("settings", ['reads = "all"', "drafts = true"])
def test_another_language_gets_its_facts_and_no_english_draft(run, settings):
    row, report = run(GERMAN, "german", settings)
    assert (row["reply"], row["draft"]) == (None, None)
    assert "Mar 4, 2:00" in report


def test_read_pays_once_for_each_mail_of_a_folder(cli, home, tmp_path):
    (folder := tmp_path / "mail").mkdir()
    for n in range(25):
        save(folder / f"{n}.eml", f"{PLAIN} It is about case {n}.")
    with serving(completion(answer(at=[["Thursday", "2pm"]]))) as (url, asked):
        (home / "config.toml").write_text(f'[model]\nbase_url = "{url}"\nname = "stub"\nreads = "all"')
        rows = [json.loads(line) for _ in "12" for line in cli("read", folder, "--json", *CLOCK).stdout.splitlines()]
    assert ([row["read_by_model"] for row in rows], len(asked)) == ([True] * 50, 25)


GOOD_MARKS = {
    "Budget review": {"at": [["Thursday", "2pm"]]},
    "Catch-up": {"at": [["Tuesday", "10"], ["Wednesday", "3:30"]]},
    "Our call": {"at": [["Friday", "9am"]], "old": [["Tuesday", "11am"]]},
    "Tomorrow": {"at": [["tomorrow", "4pm"]]},
    "Supplier contract": {"within": [["Wednesday", "afternoon"]], "ruled_out": [["Tuesday"]]},
    "Introduction": {"at": [["March 9", "11am", "Eastern"]]},
    "Time with Ms Okafor": {"length": "half an hour"},
    "Site visit": {"at": [["Thursday", "1pm"]]},
    "Re: Roadmap": {"at": [["Friday", "10am"]], "ruled_out": [["Wednesday"]]},
}


def good_model(question):
    marks = GOOD_MARKS.get(question["messages"][-1]["content"].partition("\n")[0].removeprefix("Subject: "))
    return completion(answer(**marks) if marks else answer("none"))


@pytest.mark.parametrize(
    ("body", "reads", "calls", "state", "words"),
    [
        (good_model, "all", 12, "ok", "it read 12 right"),
        (completion(answer("none")), "all", 12, "warning", "It reads worse than the built-in reader"),
        (completion(answer(at=[["the Ides"]])), "all", 12, "warning", "it read 0 right"),
        ("<html>", "all", 12, "warning", "no chat completion"),
        (good_model, "unclear", 0, "ok", "Unclear mail"),
    ],
)
def test_doctor_tries_the_model_on_a_dozen_mails(home, body, reads, calls, state, words):
    with serving(body) as (url, asked):
        check = checked(
            "model", probe_model, Home(home), ModelSettings(base_url=url, name="a", reads=reads, max_calls=1)
        )
    assert (len(asked), check.state, list(home.iterdir())) == (calls, state, [])
    assert words in check.detail


@pytest.mark.parametrize(
    ("typed", "destination", "key_variable"),
    [
        ("Ollama", "qwen3:8b at http://127.0.0.1:11434/v1 (on this machine)", ""),
        ("ollama big:1t-cloud", "big:1t-cloud at http://127.0.0.1:11434/v1 (text leaves this machine)", ""),
        ("yes\nopenai, gpt-x", "gpt-x at https://api.openai.com/v1 (text leaves this machine)", "OPENAI_API_KEY"),
        ("http://localhost:8080/v1 own", "own at http://localhost:8080/v1 (on this machine)", ""),
    ],
)
def test_init_sets_a_model_up_and_says_where_text_goes(cli, home, monkeypatch, typed, destination, key_variable):
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda stream: stream.name == "<stdin>")
    monkeypatch.setattr("automation.cli.init.questions", lambda _: [])
    said = " ".join(cli("init", "--timezone", "UTC", input=f"{typed}\n").stderr.split())
    model = load_settings(home / "config.toml").model
    assert (model.destination, model.key_variable, model.reads, model.drafts) == (
        destination,
        key_variable,
        "all",
        True,
    )
    assert destination in said and key_variable in said
