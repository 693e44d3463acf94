import json
import os
import threading
import time

import pytest
from pydantic import BaseModel

from automation.sources.model import ModelClient
from automation.store import model_answers
from automation.store.home import Home
from automation.store.model_answers import AnswerCache
from automation.store.model_settings import ModelSettings
from tests.model.stub import completion, serving


class Said(BaseModel):
    word: str


YES = completion({"word": "yes"})


@pytest.fixture
def client(home):
    return lambda url, **more: ModelClient(ModelSettings(base_url=url, **{"name": "a"} | more), AnswerCache(Home(home)))


def ask(model, *texts, prompt="Read."):
    return {text: said.word for text, said in model.ask(prompt, dict.fromkeys(texts, "Plans"), Said).items()}


def test_twenty_calls_are_under_way_at_once(client):
    everyone = threading.Barrier(20, timeout=20)

    def echo(question):
        everyone.wait()
        return completion({"word": question["messages"][-1]["content"]})

    texts = list(map(str, range(20)))
    with serving(echo) as (url, _):
        assert ask(client(url, reads="all"), *texts) == dict(zip(texts, texts, strict=True))


def test_a_server_that_takes_calls_one_by_one_is_waited_for(client):
    one_at_a_time = threading.Lock()

    def slowly(_):
        with one_at_a_time:
            time.sleep(0.1)
        return YES

    with serving(slowly) as (url, _):
        assert len(ask(client(url, reads="all", timeout_seconds=1.5), *map(str, range(20)))) == 20


@pytest.mark.parametrize("body", [YES, completion("No idea."), completion(None, "length")])
def test_no_question_is_paid_for_twice_even_where_the_answer_was_useless(client, body):
    with serving(body) as (url, asked):
        assert ask(client(url), "text") == ask(client(url), "text")
    assert len(asked) == 1


def test_another_model_prompt_or_text_is_a_new_question(client):
    with serving(YES) as (url, asked):
        ask(client(url), "text")
        ask(client(url, name="b"), "text")
        ask(client(url), "text", prompt="Skim.")
        ask(client(url), "text", "more")
    assert len(asked) == 4


def test_a_failure_is_tried_again_in_the_next_run_only(client):
    with serving("", lambda _: 503) as (url, asked):
        for model in [client(url)] * 2 + [client(url)]:
            ask(model, "text")
    assert len(asked) == 2


def test_kept_answers_are_private_few_and_recent(client, home, monkeypatch):
    monkeypatch.setattr(model_answers, "ANSWERS_KEPT", 3)
    folder = home / "model-answers"
    with serving(YES) as (url, _):
        ask(client(url), "old")
        os.utime(next(folder.iterdir()), (0, 0))
        ask(client(url), "new")
        assert len(list(folder.iterdir())) == 1
        ask(client(url), *"abcde")
    assert [path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())] == [0o700, 0o600, 0o600, 0o600]


def test_a_cache_that_cannot_be_written_costs_no_answer(client, home):
    (home / "model-answers").write_text("in the way")
    with serving(YES) as (url, _):
        assert ask(client(url), "text") == {"text": "yes"}


def test_calls_are_capped_and_kept_answers_do_not_count(client):
    with serving(YES) as (url, asked):
        ask(client(url), "a")
        model = client(url, max_calls=2)
        assert [*ask(model, "a", "b"), *ask(model, "c", "d"), *ask(model, "d", "b")] == ["a", "b", "c", "b"]
    assert (len(asked), model.notes) == (3, ["The model was not asked about 1 more: max_calls is 2."])


@pytest.mark.parametrize(
    "content",
    [
        '<think>{hm}</think>\n```json\n{"word": "yes"}\n```',
        [{"type": "thinking", "thinking": [{"text": "{hm}"}]}, {"type": "text", "text": '{"word": "yes"}'}],
    ],
)
def test_a_model_may_think_first_for_as_long_as_it_likes(client, content):
    with serving(completion(content)) as (url, asked):
        assert ask(client(url), "text") == {"text": "yes"}
    assert "max_tokens" not in asked[0][1] and asked[0][1]["reasoning_effort"] == "none"


@pytest.mark.parametrize(
    ("complaint", "kept"), [("No reasoning_effort here.", {"temperature", "response_format"}), ("Bad request.", set())]
)
def test_what_a_server_refuses_is_left_out_and_counts_as_no_call(client, complaint, kept):
    def refuses(question):
        return "reasoning_effort" in question

    with serving(lambda one: complaint if refuses(one) else YES, lambda one: 400 if refuses(one) else 200) as served:
        assert ask(client(served[0], max_calls=1), "text") == {"text": "yes"}
    assert set(served[1][-1][1]) == {"model", "messages", *kept}


@pytest.mark.parametrize(
    ("server", "reason"),
    [
        ({"body": "", "stalls": True}, "no answer came in 1 seconds"),
        ({"body": "bad key s3cret", "status": lambda _: 401}, "the server answered with status 401"),
        ({"body": "", "status": lambda _: 307}, "the server answered with status 307"),
        ({"body": " " * 200_001}, "the answer was too long"),
        ({"body": "<html>Sign in</html>"}, "the server's answer was no chat completion"),
        ({"body": completion("I cannot help with that.")}, "the answer was not the JSON asked for"),
        ({"body": completion('{"word": "ye', "length")}, "the answer was cut short"),
        ({"body": completion('<think>Perhaps {"word": "no"}, but', "length")}, "the model gave no answer"),
        ({"body": completion(None)}, "the model gave no answer"),
    ],
)
def test_a_failing_server_is_asked_once_and_noted_without_the_key(client, monkeypatch, server, reason):
    monkeypatch.setenv("MODEL_KEY", "s3cret")
    with serving(**server) as (url, asked):
        model = client(url, key_variable="MODEL_KEY", timeout_seconds=1 if "stalls" in server else 30)
        assert ask(model, "text") == {}
    assert [headers["Authorization"] for headers, _ in asked] == ["Bearer s3cret"]
    assert model.notes == [f'The model gave no usable reading of "Plans": {reason}. Ours stands.']


def test_one_fault_is_one_note_however_many_mails_it_hits(client):
    with serving(json.dumps({}), lambda _: 500) as (url, _):
        (model := client(url)).ask("Read.", {"a": "Plans", "b": "Lunch", "c": "Call"}, Said)
    assert [note.partition(":")[0] for note in model.notes] == [
        'The model gave no usable reading of "Plans" and 2 more'
    ]


@pytest.mark.parametrize(
    ("url", "name", "destination"),
    [
        ("http://localhost:11434/v1", "a:8b", "a:8b at http://localhost:11434/v1 (on this machine)"),
        (
            "http://localhost:11434/v1",
            "a:8b-cloud",
            "a:8b-cloud at http://localhost:11434/v1 (text leaves this machine)",
        ),
        ("http://localhost:11434/v1", "a:cloud", "a:cloud at http://localhost:11434/v1 (text leaves this machine)"),
        ("https://me:pw@llm.example/v1", "a", "a at https://llm.example/v1 (text leaves this machine)"),
    ],
)
def test_says_where_text_goes_without_a_password(url, name, destination):
    assert ModelSettings(base_url=url, name=name).destination == destination


@pytest.mark.parametrize(
    ("keys", "drafts", "max_calls"),
    [({}, False, 10), ({"reads": "all"}, True, 40), ({"reads": "all", "drafts": False, "max_calls": 5}, False, 5)],
)
def test_reading_all_changes_the_defaults_and_no_choice(keys, drafts, max_calls):
    settings = ModelSettings(base_url="http://localhost/v1", name="a", **keys)
    assert (settings.drafts, settings.max_calls) == (drafts, max_calls)
