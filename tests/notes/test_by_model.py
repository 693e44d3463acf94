"""`extract` with a stub for the model. It is Wednesday, March 3, 2027, 10:00 in Chicago."""

import json

import pytest

from tests.model.stub import completion, serving

CLOCK = ("--timezone", "America/Chicago", "--now", "2027-03-03T10:00")


@pytest.fixture
def ask(cli, home):
    def ask(text, *events, reads="all"):
        """The events as "title start", the warnings, and the texts that were sent."""
        with serving(completion({"events": list(events)})) as (url, asked):
            (home / "config.toml").write_text(f'[model]\nbase_url = "{url}"\nname = "stub"\nreads = "{reads}"')
            result = cli("extract", "--json", *CLOCK, input=text)
        found = [f"{one['title']} {one['start'] and one['start'][5:16]}" for one in json.loads(result.stdout)["events"]]
        return found, result.stderr, [question["messages"][-1]["content"] for _, question in asked]

    return ask


@pytest.mark.parametrize(
    ("text", "title", "quote", "restatement", "start"),
    [
        ("明天下午三点和王经理开会", "和王经理开会", "明天下午三点", "tomorrow at 3 pm", "03-04T15:00"),
        ("下周二上午十点半看牙医", "看牙医", "下周二上午十点半", None, "03-09T10:30"),
        ("Zahnarzt morgen um 15 Uhr", "Zahnarzt", "morgen um 15 Uhr", "March 9 at 8", "03-04T15:00"),
        ("Am Freitag Kino, um halb 8 abends", "Kino", ["Freitag", "halb 8 abends"], None, "03-05T19:30"),
        ("Réunion mardi prochain à 14h30", "Réunion", "mardi prochain à 14h30", None, "03-09T14:30"),
        ("Dentista mañana a las 10 de la mañana", "Dentista", "mañana a las 10 de la mañana", None, "03-04T10:00"),
        ("Врач завтра в 15:00", "Врач", "завтра в 15:00", "tomorrow at 3 pm", "03-04T15:00"),
        ("Врач завтра в 15:00", "Врач", "завтра в 15:00", None, None),
        ("MRI Tuesday at three, no wait, Friday", "MRI", ["at three", "Friday"], None, "03-05T15:00"),
        ("MRI Tuesday at three, no wait, Friday", "MRI", "Tuesday at three, no wait, Friday", None, "03-05T15:00"),
        ("MRI next Friday at 3:30 Eastern", "MRI", "Friday at 3:30", None, "03-12T14:30"),
        ("# Friday\n- MRI 3pm", "MRI", "3pm", None, "03-05T15:00"),
        ("MRI Thursday March 5 at 3", "MRI", "Thursday March 5 at 3", "March 5 at 3", None),
        ("MRI Tuesday after Passover at 3", "MRI", "Tuesday after Passover at 3", "Tuesday at 3", None),
        ("Urlaub 22. bis 24. März", "Urlaub", "22. bis 24. März", "March 22-24", "03-22T00:00"),
    ],
)
def test_the_model_points_and_code_works_out_the_date(ask, text, title, quote, restatement, start):
    found, warning, _ = ask(text, {"title": title, "quote": quote, "restatement": restatement})
    assert (found, bool(warning)) == ([f"{title} {start}"], False)


@pytest.mark.parametrize(
    ("event", "why"),
    [
        ({"title": "Dentist", "quote": "Monday at 9"}, "it quoted words that are not there"),
        ({"title": "Wire money", "quote": "Friday at 3"}, "it named an event that is not there"),
        ({"title": "Dentist", "quote": "day at 3"}, "it quoted only a part of a time"),
        ({"title": "Dentist", "quote": ""}, "it quoted words that are not there"),
        ({"title": "Dentist"}, "not the JSON asked for"),
    ],
)
def test_our_reading_stands_where_the_answer_is_not_borne_out(ask, event, why):
    found, warning, _ = ask("Dentist Friday at 3", event)
    assert (found, why in warning) == (["Dentist 03-05T15:00"], True)


def test_english_that_changes_a_number_is_not_used(ask):
    found, warning, _ = ask(
        "Врач завтра в 15:00", {"title": "Врач", "quote": "завтра в 15:00", "restatement": "tomorrow at 4"}
    )
    assert (found[0].endswith("None"), "does not agree" in warning) == (True, True)


def test_a_model_that_reads_all_may_find_nothing_and_sees_no_address(ask):
    assert ask("Sync with bo@example.com Friday at 3") == ([], "", ["Sync with (address) Friday at 3"])


def test_a_long_note_is_sent_whole_in_parts(ask):
    lines = [f"Line {n} says nothing of note." for n in range(1000)]
    sent = ask("\n".join(lines))[2]
    assert (len(sent), sorted("\n".join(sent).split("\n"))) == (4, sorted(lines))


def test_otherwise_only_an_unclear_sentence_is_sent(ask):
    event = {"title": "Zahnarzt", "quote": "morgen um 15 Uhr", "restatement": "tomorrow at 15:00"}
    found, _, sent = ask("Vet Friday at 3\nmy PIN is secret\nZahnarzt morgen um 15 Uhr", event, reads="unclear")
    assert (found, sent) == (["Vet 03-05T15:00", "Zahnarzt 03-04T15:00"], ["Zahnarzt morgen um 15 Uhr"])
