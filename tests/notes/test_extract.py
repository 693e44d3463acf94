import json
import os
from datetime import timedelta
from pathlib import Path

import pytest

from automation.store.home import Home
from automation.store.ledger import open_ledger
from automation.store.review_queue import ReviewQueue
from tests.notes.hearing import WEDNESDAY

CALENDAR = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:1
DTSTART:20270304T200000Z
DTEND:20270304T210000Z
SUMMARY:Board prep
END:VEVENT
END:VCALENDAR
"""


@pytest.fixture
def run(cli):
    def run(*words, now="2027-03-03T10:00", **how):
        return cli(*words, "--timezone", "America/Chicago", "--now", now, **how)

    return run


@pytest.fixture
def extract(run):
    return lambda text, *words, **how: json.loads(run("extract", "--json", *words, input=text, **how).stdout)["events"]


def test_an_event_waits_in_the_review_queue(extract, run):
    (event,) = extract("Dentist Thursday at 2:30pm")
    assert {
        key: event[key] for key in ("title", "start", "end", "location", "attendees", "lead_minutes", "status")
    } == {
        "title": "Dentist",
        "start": "2027-03-04T14:30:00-06:00",
        "end": "2027-03-04T15:00:00-06:00",
        "location": None,
        "attendees": [],
        "lead_minutes": 10,
        "status": "pending",
    }
    assert [item["id"] for item in json.loads(run("review", "--json").stdout)["items"]] == [event["id"]]


def test_a_text_without_events_is_quiet(extract, run):
    result = run("extract", input="milk and eggs")
    assert (result.exit_code, result.output, extract("milk and eggs")) == (0, "", [])


def test_the_same_event_in_other_words_is_the_same_item(extract):
    (first,) = extract("Dentist March 20 at 2:30pm in Room 4")
    (again,) = extract("um the dentist appointment is march twentieth at two thirty", now="2027-03-18T08:00")
    assert (again["id"], again["location"]) == (first["id"], "Room 4")


def test_two_calls_at_one_time_are_two_items(extract):
    assert len(extract("Call with Ann Friday 3pm\nCall with Bo Friday 3pm")) == 2


def test_an_edit_confirms_in_place_and_never_falls_back_to_pending(extract, run):
    (event,) = extract("Dentist Thursday at 2:30pm, remind me an hour before")
    run("review", "edit", event["id"], "6 pm today")
    (again,) = extract("Dentist Thursday at 2:30pm, remind me an hour before")
    assert (again["id"], again["start"], again["status"]) == (event["id"], "2027-03-03T18:00:00-06:00", "confirmed")
    assert "TRIGGER:-PT1H" in Path(again["ics"]).read_text()
    assert "dates=20270304T000000Z/20270304T003000Z" in again["link"]


def test_an_ambiguous_edit_changes_nothing(extract, run):
    (event,) = extract("Sync Thursday at 2:30pm")
    result = run("review", "edit", event["id"], "add Alex; at 7")
    assert (result.exit_code, "Which time do you mean?" in result.stderr) == (2, True)
    assert json.loads(run("review", "--json").stdout)["items"] == [event]


def test_an_event_without_a_time_stays_pending_after_an_edit(extract, run):
    (event,) = extract("Lunch tomorrow")
    (item,) = json.loads(run("review", "edit", event["id"], "add Alex", "--json").stdout)["items"]
    assert (item["attendees"], item["status"]) == (["Alex"], "pending")


def test_the_card_names_a_clash_but_not_with_the_event_itself(run, tmp_path):
    (calendar := tmp_path / "calendar.ics").write_text(CALENDAR)
    output = run("extract", "--calendar", calendar, input="Dentist Thursday 2:30pm\nBoard prep Thursday 2pm").stdout
    assert [line for line in output.splitlines() if "Clash" in line] == ["- **Clash:** Board prep (2:00-3:00 PM)"]


def test_a_broken_login_loses_no_note(run, home):
    (home / "token.json").write_text("{}")
    result = run("extract", input="Dentist Thursday 2:30pm")
    assert (result.exit_code, "### Dentist" in result.stdout) == (0, True)
    assert result.stderr.startswith("Clashes were not checked.")


def saved(folder, name, text, hours_ago):
    (path := folder / name).write_text(text)
    os.utime(path, ((WEDNESDAY - timedelta(hours=hours_ago)).timestamp(),) * 2)


def test_a_folder_gives_its_recent_notes_and_names_what_it_skips(extract, run, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    saved(folder, "new.md", "Vet Friday 3pm", hours_ago=23)
    saved(folder, "old.txt", "Gym Friday 6pm", hours_ago=25)
    saved(folder, "package.json", '{"name": "x"}', hours_ago=1)
    assert [event["title"] for event in extract("", folder)] == ["Vet"]
    assert [event["title"] for event in extract("", folder, "--hours", 48)] == ["Gym", "Vet"]
    assert "package.json is not a transcript" in run("extract", folder).stderr


def test_scanning_a_folder_after_midnight_does_not_move_tomorrow(extract, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    saved(folder, "memo.txt", "Vet tomorrow 3pm", hours_ago=0)
    assert extract("", folder) == extract("", folder, now="2027-03-04T07:00")


def test_scanning_a_folder_again_does_not_bring_back_yesterdays_today(extract, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    saved(folder, "memo.txt", "Vet today 3pm\nGym Friday and Saturday at 6pm", hours_ago=0)
    assert [event["title"] for event in extract("", folder)] == ["Vet", "Gym", "Gym"]
    assert [event["title"] for event in extract("", folder, now="2027-03-04T07:00")] == ["Gym", "Gym"]


def test_a_file_counts_from_when_it_was_saved_unless_it_states_its_date(extract, tmp_path):
    saved(tmp_path, "last-night.txt", "Dentist tomorrow at 3pm", hours_ago=12)
    saved(tmp_path, "dated.txt", "Today is March 3. Vet tomorrow at 3pm", hours_ago=12)
    saved(tmp_path, "2027-03-03.md", "Gym tomorrow at 6pm", hours_ago=13)
    starts = {event["title"]: event["start"][5:16] for event in extract("", *tmp_path.glob("*.txt"), tmp_path)}
    assert starts == {"Dentist": "03-03T15:00", "Vet": "03-04T15:00", "Gym": "03-04T18:00"}


@pytest.mark.parametrize("hours_ago", [-30, 60 * 24])
def test_a_file_from_another_time_than_the_pretended_one_counts_from_that(extract, tmp_path, hours_ago):
    saved(tmp_path, "memo.txt", "Dentist tomorrow at 3pm", hours_ago)
    assert extract("", tmp_path / "memo.txt")[0]["start"] == "2027-03-04T15:00:00-06:00"


def test_each_session_counts_from_its_own_start_on_the_files_clock(extract, run):
    sessions = [
        {
            "session_id": "a_1",
            "started_at": "2027-03-03T03:30:00Z",
            "transcript": "um vet tomorrow at three",
            "source": "audio",
        },
        {"session_id": 2, "started_at": "2027-03-03T08:00:00", "transcript": "Fri\n9am demo", "source": "keyboard"},
        {"session_id": "c", "ended_at": None, "transcript": "lunch tomorrow at one"},
        {"session_id": "d", "transcript": ""},
    ]
    text = json.dumps({"reference_time": "2027-03-03T11:00:00-05:00", "tz": "America/New_York", "sessions": sessions})
    assert [(event["title"], event["start"], event["session_id"], event["source"]) for event in extract(text)] == [
        ("Vet", "2027-03-03T15:00:00-05:00", "a_1", "audio"),
        ("Demo", "2027-03-05T09:00:00-05:00", "2", "keyboard"),
        ("Lunch", "2027-03-04T13:00:00-05:00", "c", "audio"),
    ]
    assert "- Heard: standard input, session 2, line 2 (keyboard)" in run("extract", input=text).stdout


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"tz": "Mars/Olympus", "sessions": []}, "tz"),
        ({"sessions": [{"started_at": "noon", "transcript": ""}]}, "started_at"),
    ],
)
def test_a_faulty_list_of_sessions_names_the_key(run, given, named):
    result = run("extract", input=json.dumps(given))
    assert (result.exit_code, named in result.stderr) == (2, True)


def test_an_event_of_several_days_stays_until_its_last_day(extract, run):
    (event,) = extract("Offsite March 22-24 in Austin")
    assert (event["all_day"], event["start"], event["end"]) == (
        True,
        "2027-03-22T00:00:00-05:00",
        "2027-03-25T00:00:00-05:00",
    )
    assert "- When: Monday, March 22 to Wednesday, March 24, all day" in Path(event["card"]).read_text()
    assert "DTSTART;VALUE=DATE:20270322\nDTEND;VALUE=DATE:20270325" in Path(event["ics"]).read_text()
    assert "dates=20270322/20270325" in event["link"]
    assert "| Offsite | Austin |" in run("extract", "--today", now="2027-03-24T18:00").stdout


@pytest.mark.parametrize(("note", "is_busy"), [("Offsite March 4", True), ("Mom's birthday March 4", False)])
def test_a_birthday_leaves_its_day_free(extract, run, home, tmp_path, note, is_busy):
    (calendar := tmp_path / "calendar.ics").write_text(CALENDAR)
    (event,) = extract(note, "--calendar", calendar)
    assert ("Board prep" in Path(event["card"]).read_text()) == is_busy
    run("review", "confirm", event["id"])
    with open_ledger(Home(home).ledger) as connection:
        assert bool(ReviewQueue(connection).confirmed_busy(WEDNESDAY)) == is_busy


def test_an_edit_that_calls_an_event_off_discards_it(extract, run):
    (event,) = extract("Dentist Thursday at 2:30pm")
    assert (
        json.loads(run("review", "edit", event["id"], "cancel it", "--json").stdout)["items"][0]["status"]
        == "discarded"
    )
    assert json.loads(run("review", "edit", event["id"], "at 4", "--json").stdout)["items"][0]["status"] == "confirmed"


def test_a_missing_file_is_a_usage_error(run):
    result = run("extract", "nowhere.txt")
    assert (result.exit_code, "Cannot read nowhere.txt" in result.stderr) == (2, True)


def test_the_digest_lists_today_then_what_else_waits(extract, run):
    vet, gym = extract("Vet Friday 3pm\nGym every day at 6pm")
    lines = run("extract", "--today", now="2027-03-04T07:00").stdout.splitlines()
    assert [line for line in lines if line.startswith(("#", f"| {vet['id']}", f"| {gym['id']}"))] == [
        "# Events for Thursday, March 4",
        f"| {gym['id']} | 6:00-7:00 PM | Gym |  | pending |  |",
        "## Also waiting for your approval",
        f"| {vet['id']} | Fri Mar 5, 3:00-3:30 PM | Vet |  | pending |  |",
    ]


def pending(run):
    return [
        (item["title"], item["start"] and item["start"][5:16])
        for item in json.loads(run("review", "--json").stdout)["items"]
    ]


@pytest.mark.parametrize(
    ("later", "left"),
    [
        ("the dentist is cancelled", []),
        ("Dentist on Thursday is off", []),
        ("Dentist moved to Friday at 4", [("Dentist", "03-05T16:00")]),
        ("Dentist on Friday is cancelled", [("Dentist", "03-04T14:30")]),
        ("Lunch on Thursday is cancelled", [("Dentist", "03-04T14:30")]),
        ("Friday\n- dentist cancelled", [("Dentist", "03-04T14:30")]),
        ("Dentist moved to Thursday at 2:30pm", [("Dentist", "03-04T14:30")]),
        ("If the dentist is cancelled I'll go shopping", [("Dentist", "03-04T14:30")]),
        ("dentist moved to 4", [("Dentist", "03-04T14:30"), ("Dentist", None)]),
        ("The dentist might be cancelled", [("Dentist", "03-04T14:30")]),
        ("Ben can't make the dentist on Thursday", [("Dentist", "03-04T14:30")]),
        ("Is the dentist cancelled?", [("Dentist", "03-04T14:30")]),
    ],
)
def test_a_later_note_calls_off_the_event_that_it_names(extract, run, later, left):
    extract("Dentist Thursday at 2:30pm")
    extract(later)
    assert pending(run) == left


def test_a_cancellation_that_may_mean_two_events_drops_neither(extract, run):
    extract("Dentist Thursday at 2:30pm\nDentist March 18 at 2:30pm")
    extract("the dentist is cancelled")
    assert len(pending(run)) == 2


def test_a_confirmed_event_that_is_called_off_is_named_once_and_stays(extract, run):
    (event,) = extract("Dentist Thursday at 2:30pm")
    run("review", "confirm", event["id"])
    assert run("extract", input="dentist is cancelled").stderr == (
        '"Dentist", Thu Mar 4, 2:30-3:00 PM is still confirmed, but a later note changes it: "dentist is cancelled". '
        f"Edit it, or drop it: meeting-drafts review discard {event['id']}\n"
    )
    assert run("extract", input="dentist is cancelled").stderr == ""
    assert extract("Dentist Thursday at 2:30pm")[0]["status"] == "confirmed"


def test_an_earlier_cancellation_leaves_a_new_appointment_alone(run, tmp_path):
    old, new = tmp_path / "old.txt", tmp_path / "new.txt"
    old.write_text("the dentist is cancelled")
    new.write_text("Dentist Friday at 4")
    for _ in range(2):
        run("extract", str(old), str(new))
    assert pending(run) == [("Dentist", "03-05T16:00")]


def test_an_edit_is_checked_for_clashes(extract, run, tmp_path):
    (calendar := tmp_path / "work.ics").write_text(CALENDAR)
    (event,) = extract("Dentist Thursday at 11")
    card = run("review", "edit", event["id"], "2:30 pm", "--calendar", str(calendar)).stdout
    assert "- **Clash:** Board prep (2:00-3:00 PM)" in card


def test_a_card_says_until_when_an_event_repeats(run):
    card = run("extract", input="Choir every Tuesday at 7pm until March 30").stdout
    assert "- Repeats: every week on Tuesday, until Tuesday, March 30\n" in card
