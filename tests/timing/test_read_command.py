import json
import sys

import pytest

from benchmarks import reading
from tests.files.mails import eml, save

ZONE = ("--timezone", "America/Chicago")


@pytest.fixture
def folder(tmp_path):
    return save(
        tmp_path / "mail",
        ask=eml("ask", "Could we meet Thursday at 2pm ET or Friday morning? 45 minutes should do."),
        doubt=eml("doubt", "Could we meet Thursday the 5th at 10?"),
        other=eml("other", "The report is attached. It is due Thursday at 2pm."),
    )


def test_json_has_a_line_a_thread_with_the_owners_offset_and_the_senders_words(cli, folder):
    lines = {
        line["subject"]: line for line in map(json.loads, cli("read", folder, *ZONE, "--json").stdout.splitlines())
    }
    words = "Thursday at 2pm ET or Friday morning"
    assert lines["ask"] == {
        "message_id": "<ask@example.org>",
        "subject": "ask",
        "request": "schedule",
        "words": f"Could we meet {words}?",
        "times": [
            {"at": "2027-03-04T13:00:00-06:00", "words": "Thursday at 2pm ET"},
            {"from": "2027-03-05T07:00:00-06:00", "until": "2027-03-05T11:00:00-06:00", "words": "Friday morning"},
        ],
        "minutes": 45,
        "unclear": [],
        "read_by_model": False,
    }
    assert (lines["doubt"]["times"], lines["doubt"]["unclear"]) == (
        [],
        ['"Thursday the 5th at 10": March 5 is a Friday'],
    )
    assert (lines["other"]["request"], lines["other"]["times"], lines["other"]["minutes"]) == ("none", [], None)


def test_the_readable_form_names_the_doubt_and_its_readings(cli, folder):
    assert cli("read", folder / "doubt.eml", *ZONE).stdout.splitlines() == [
        "Kim Roe: doubt",
        '  request  schedule ("Could we meet Thursday the 5th at 10?")',
        '  unclear  March 5 is a Friday: Thu 2027-03-04 10:00 or Fri 2027-03-05 10:00? ("Thursday the 5th at 10")',
        "",
    ]


def test_quiet_shows_only_requests(cli, folder):
    headings = [line for line in cli("read", folder, *ZONE, "--quiet").stdout.splitlines() if line.startswith("Kim")]
    assert sorted(headings) == ["Kim Roe: ask", "Kim Roe: doubt"]


def test_a_subject_cannot_steer_the_terminal(cli, tmp_path):
    save(tmp_path, red=eml("red", Subject="=?utf-8?q?=1B[31mred=0Arequest?="))
    assert cli("read", tmp_path / "red.eml", *ZONE).stdout.splitlines()[0] == "Kim Roe: red request"


def test_a_missing_path_is_one_clear_line(cli, tmp_path):
    result = cli("read", tmp_path / "nowhere", *ZONE)
    assert (result.exit_code, len(result.stderr.splitlines()), "nowhere" in result.stderr) == (2, 1, True)


@pytest.mark.parametrize(
    ("times", "verdict"),
    [
        (["2027-03-04T14:00", "2027-03-05T08:00/12:00"], "right"),
        (["2027-03-04T14:00", "2027-03-05T08:00/12:00", "2027-03-08T10:00"], "cautious"),
        (["2027-03-04T14:00"], "wrong"),
        (["2027-03-04T15:00", "2027-03-05T08:00/12:00"], "promise"),
    ],
)
def test_eval_judges_a_reading_against_its_label(folder, times, verdict, monkeypatch, capsys):
    label = {"request": "schedule", "times": times, "zone": "America/New_York"}
    (folder.parent / "labels.jsonl").write_text(
        json.dumps({"id": "ask", "sent": "2027-03-01T06:00-06:00", "labels": [label]})
    )
    monkeypatch.setattr(sys, "argv", ["eval", str(folder.parent), "--show", *reading.FOUND])
    reading.main()
    lines = capsys.readouterr().out.splitlines()
    assert (lines[0].split()[:2], lines[2]) == ([verdict, "ask"], "recall         100.0%  1 of 1")
