"""Invitations, answers, proposed times and cancellations, through a whole run. The subjects are not English."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from tests.google.helpers import INES
from tests.google.stand_in.account import ADDRESS

GUEST = "ines@kestrel.example"
FRIDAY = "2027-03-05T10:00"


@pytest.fixture
def meeting(google):
    return google.account.add_event("Levels", "2027-03-04T14:00", 45, guests=[GUEST])


@pytest.fixture
def run(cli, google, meeting):
    """The mail's row, and the report."""

    def with_part(method, *lines, text="Mit Google Meet teilnehmen\n\nJoin the meeting now", attached=False):
        event = [f"UID:{meeting['iCalUID']}", "SUMMARY:Levels", f"ORGANIZER:mailto:{ADDRESS}", *lines]
        part = "\n".join(["BEGIN:VCALENDAR", f"METHOD:{method}", "BEGIN:VEVENT", *event, "END:VEVENT", "END:VCALENDAR"])
        mail = google.account.receive(INES, "Termin: Do. 4. März 14:00", text, Auto_Submitted="auto-generated")
        if attached:
            mail.mime.add_attachment(part.encode(), "application", "ics", filename="invite.ics")
        else:
            mail.mime.add_alternative(part, subtype="calendar")
        told = json.loads(cli("run", "--json", "--now", google.account.now.isoformat()).stdout)
        return told["threads"][0], Path(told["report"]).read_text()

    return with_part


def slots(row):
    spans = [[datetime.fromisoformat(moment) for moment in slot.values()] for slot in row["slots"]]
    return [(f"{start:%Y-%m-%dT%H:%M}", (end - start).seconds // 60) for start, end in spans]


def answer(status, *lines):
    return (f"ATTENDEE;PARTSTAT={status}:mailto:{GUEST}", "DTSTART:20270304T200000Z", "DURATION:PT45M", *lines)


@pytest.mark.parametrize("attached", [False, True])
@pytest.mark.parametrize(
    "times",
    [
        ("DTSTART:20270305T160000Z", "DTEND:20270305T164500Z"),
        ("DTSTART:20270305T100000", "DURATION:PT45M"),
        (
            "DTSTART;TZID=W. Europe Standard Time:20270305T170000",
            "DTEND;TZID=W. Europe Standard Time:20270305T174500",
            "X-MS-OLK-ORIGINALSTART;TZID=W. Europe Standard Time:20270304T210000",
        ),
    ],
    ids=["google", "no zone", "outlook"],
)
def test_a_proposed_time_is_a_request_to_move(run, times, attached):
    row, _ = run("COUNTER", *times, attached=attached)

    assert (row["request"], row["draft"], slots(row)) == ("reschedule", "created", [(FRIDAY, 45)])


def test_a_proposed_time_may_overlap_the_meeting_that_it_moves(run, google):
    google.account.add_event("Another", "2027-03-02T09:00", guests=[GUEST])

    assert slots(run("COUNTER", "DTSTART:20270304T203000Z", "DURATION:PT45M")[0]) == [("2027-03-04T14:30", 45)]


def test_a_proposed_time_that_is_taken_gets_others(run, google):
    google.account.add_event("Dentist", FRIDAY)

    assert run("COUNTER", "DTSTART:20270305T160000Z", "DURATION:PT45M")[0]["outcome"] == "propose-alternatives"


def test_a_proposed_time_in_an_unknown_zone_is_left_to_the_owner(run):
    row, _ = run("COUNTER", "DTSTART;TZID=Somewhere:20270305T100000", "DURATION:PT45M")

    assert (row["request"], row["draft"]) == ("maybe", None)


NOTE = "Sorry, I can't make it. Could we do Friday at 10am instead?"
DETAILS = "\n\nLevels\nThursday Mar 4, 2027 ⋅ 2pm – 2:45pm\nCentral Time - Chicago\n\nJoin with Google Meet"


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ([f"COMMENT:{NOTE}"], DETAILS),
        ([], NOTE),
        ([], f'Ines Varga has declined this invitation with a note:\n"{NOTE}"{DETAILS}'),
    ],
    ids=["comment", "outlook", "google"],
)
def test_a_refusal_whose_note_proposes_a_time_is_a_request_to_move(run, lines, text):
    row, _ = run("REPLY", *answer("DECLINED", *lines), text=text)

    assert (row["request"], row["draft"], slots(row)) == ("reschedule", "created", [(FRIDAY, 45)])


@pytest.mark.parametrize("status", ["ACCEPTED", "TENTATIVE", "DECLINED"])
def test_a_bare_answer_asks_nothing(run, status):
    row, _ = run("REPLY", *answer(status), text=f"Ines Varga has {status.lower()} this invitation.{DETAILS}")

    assert (row["request"], row["draft"]) == ("none", None)


@pytest.mark.parametrize("start", [["DTSTART:20270304T200000Z"], ["DTSTART:20270204T200000Z", "RRULE:FREQ=WEEKLY"]])
@pytest.mark.parametrize("has_clash", [False, True])
def test_an_invitation_shows_its_next_time_and_any_clash(run, google, start, has_clash):
    if has_clash:
        google.account.add_event("Dentist", "2027-03-04T14:30")

    row, report = run("REQUEST", *start, "DURATION:PT45M")

    assert (row["request"], row["draft"]) == ("maybe", None)
    assert "Thu Mar 4, 2:00" in report
    assert "Join the meeting" not in report
    assert ("busy" in report) == has_clash


def test_a_cancellation_names_the_event_that_it_frees(run):
    row, report = run("CANCEL", "DTSTART:20270304T200000Z", "DURATION:PT45M")

    assert (row["request"], row["draft"]) == ("none", None)
    assert any("Levels" in line and "Thu Mar 4, 2:00" in line for line in report.splitlines())


def test_a_damaged_calendar_part_is_still_mentioned(run):
    assert run("REQUEST", "DTSTART:soon")[0]["request"] == "maybe"


@pytest.mark.parametrize(
    ("note", "times"), [("Sorry, clash. Could we do Friday at 10 instead?", [(FRIDAY, 45)]), ("Sorry, clash.", [])]
)
def test_a_refusal_without_its_calendar_part_is_still_read_for_a_new_time(cli, google, meeting, note, times):
    google.account.receive(INES, "Declined: Levels", note)
    (row,) = json.loads(cli("run", "--json", "--now", google.account.now.isoformat()).stdout)["threads"]
    assert slots(row) == times
