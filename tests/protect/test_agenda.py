from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.errors import UsageError
from automation.domain.spans import Span
from automation.sources.files.agenda import AgendaCalendar
from tests.protect.helper import CHICAGO, MONDAY, NOW, hours, span

TUESDAY = date(2027, 3, 2)


def read(text, now=NOW):
    return AgendaCalendar(text, "agenda.txt", now).busy([Span.days(MONDAY, date(2027, 3, 31), CHICAGO)], CHICAGO, ())


def days(text, now=NOW):
    return [busy.span.start.astimezone(CHICAGO).day for busy in read(text, now).entries]


@pytest.mark.parametrize(
    ("line", "when", "title"),
    [
        ("9:15–10:00 Standup", "09:15-10:00", "Standup"),
        ("2-3pm Review (with sam@example.com)", "14:00-15:00", "Review"),
        ("- [ ] 11-1pm Workshop", "11:00-13:00", "Workshop"),
        ("1. **09:00 — 09:30:** Standup", "09:00-09:30", "Standup"),
        ("9:00\u202fAM\u00a0to 9:30 a.m. Standup", "09:00-09:30", "Standup"),
        ("10 30 Review", "10:30-11:00", "Review"),
        ("0900-0930 Standup", "09:00-09:30", "Standup"),
        ("9.30-10.15 Standup", "09:30-10:15", "Standup"),
        ("14h30-15h Point", "14:30-15:00", "Point"),
        ("9:00\t9:30\tStandup", "09:00-09:30", "Standup"),
        ("| 9:00-9:30 | Standup |", "09:00-09:30", "Standup"),
        ("Standup, from 9:15 to 10", "09:15-10:00", "Standup"),
        ("10-10:30 1:1 with Jo", "10:00-10:30", "1:1 with Jo"),
        ("Dana 3", "15:00-15:30", "Dana"),
        ("half past two Board", "14:30-15:00", "Board"),
        ("Review at two", "14:00-14:30", "Review"),
        ("11 Coffee", "11:00-11:30", "Coffee"),
        ("Call Acme 2ish", "14:00-14:30", "Call Acme"),
        ("9:00 → 9:30 Week planning", "09:00-09:30", "Week planning"),
        ("Busy between 2 and 4", "14:00-16:00", "Busy"),
        ("2-3 Review, 5 Main St", "14:00-15:00", "Review, 5 Main St"),
        ("9-10 Handover, annual leave", "09:00-10:00", "Handover, annual leave"),
        ("9-10 Interview 2 candidates", "09:00-10:00", "Interview 2 candidates"),
        ("3pm Review 10 PRs", "15:00-15:30", "Review 10 PRs"),
        ("9-10 Demo 2 with Jo", "09:00-10:00", "Demo 2 with Jo"),
        ("Board 10", "10:00-10:30", "Board"),
        ("Jo / Al 230", "14:30-15:00", "Jo / Al"),
        ("standup 930 zoom", "09:30-10:00", "standup zoom"),
        ("noon-1 Lunch", "12:00-13:00", "Lunch"),
        ("7-8:30 Dinner", "19:00-20:30", "Dinner"),
        ("10pm-1am Release", "22:00-01:00", "Release"),
        ("3pm Dentist (45 min)", "15:00-15:45", "Dentist"),
        ("Call Sam @ 10", "10:00-10:30", "Call Sam"),
        ("Lunch @ 12 Main St 1-2pm", "13:00-14:00", "Lunch"),
        ("3pm Workshop until 5", "15:00-17:00", "Workshop"),
        ("2-3pm ET Board", "13:00-14:00", "Board"),
        ("2-3pm London sync", "14:00-15:00", "London sync"),
        ("9-10 Friday launch", "09:00-10:00", "Friday launch"),
        ("9-10 March figures", "09:00-10:00", "March figures"),
        ("Next week planning 2-3pm", "14:00-15:00", "Next week planning"),
        ("March figures 2-3pm", "14:00-15:00", "March figures"),
        ("Sprint 4-5 review 2-3pm", "14:00-15:00", "Sprint 4-5 review"),
        ("10-11 Prep for 3pm call", "10:00-11:00", "Prep for 3pm call"),
    ],
)
def test_a_meeting_is_read_as_people_type_it(line, when, title):
    (busy,) = read(f"Monday\n{line}").entries
    assert (hours(busy.span), busy.title, busy.span.start.astimezone(CHICAGO).date()) == (when, title, MONDAY)


def test_a_line_may_hold_several_meetings():
    found = read("Mon: 9-10 Standup, 2-3 Review (with a@x.example, b@x.example); 4-5 Demo").entries
    assert [(hours(busy.span), busy.title, len(busy.attendees)) for busy in found] == [
        ("09:00-10:00", "Standup", 0),
        ("14:00-15:00", "Review", 2),
        ("16:00-17:00", "Demo", 0),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Monday\n9 - 9:15am\nStandup\n2 - 3pm\nReview",
        "Mon Standup 9-9:15\nMon Review 2-3",
        "Monday\nStandup\n9 - 9:15am\nReview\n2 - 3pm",
        'Date,Start,End,Title\n"2027-03-01","09:00","09:15","Standup"\n2027-03-01,14:00,15:00,Review',
        "| Day | Time | What |\n|---|---|---|\n| Mon | 9-9:15 | Standup |\n| | 2-3pm | Review |",
        "Here is my schedule for Monday:\r\n📅 9-9:15 Standup\r\n📅 2-3 Review\r\n",
    ],
)
def test_a_pasted_list_or_table_reads_like_a_typed_one(text):
    busy = read(text)
    assert [(one.span, one.title) for one in busy.entries] == [
        (span("09:00-09:15"), "Standup"),
        (span("14:00-15:00"), "Review"),
    ]
    assert len(busy.gaps) == 1  # that it covers Monday alone


def test_people_place_and_notes_come_from_the_line_and_from_beneath_it():
    (busy,) = read(
        "Monday\n2-3 Review with A@x.example @ Room 4 (unanswered)\n  bring figures\nWith: b@x.example"
    ).entries
    assert [person.address for person in busy.attendees] == ["a@x.example", "b@x.example"]
    assert (busy.location, busy.description.splitlines()[0], busy.unanswered) == ("Room 4", "bring figures", True)


@pytest.mark.parametrize(
    "heading",
    """Tuesday|TUESDAY:|## Tue, Mar 2|Tue 2|Tue.|2 March 2027|2027-03-02|3/2|2.3.2027|Tomorrow|Tomorrow (Tuesday)|Tusday
    |Agenda for Tuesday|Tuesday's schedule|=== Tuesday ===|[Tuesday]|Tuesday (WFH)|🗓️ Tuesday|Day 2 - Tuesday
    |Tuesday - March 2""".split("|"),
)
def test_a_heading_is_read_as_people_type_it(heading):
    assert days(f"Monday\n11-12 First\n{heading}\n9-10 Second") == [1, 2]


def test_each_line_may_carry_its_own_day():
    assert days("Mon standup 9-10\nTue review 2-3\nWednesday at 4pm Dentist") == [1, 2, 3]
    assert days("Dentist tomorrow 3-4pm\nBoard on Thursday 9-10") == [2, 4]


def test_weekdays_that_run_through_today_are_this_week():
    wednesday = NOW + timedelta(days=2)
    assert days("Mon 9-10 A\nWed 9-10 B\nFri 9-10 C", wednesday) == [1, 3, 5]
    assert days("Wed 9-10 A\nFri 9-10 B\nMon 9-10 C", wednesday) == [3, 5, 8]


def test_a_week_heading_places_the_weekdays_and_vouches_for_no_day():
    busy = read("Week of March 8\nTuesday\n9-10 A")
    assert busy.read == (Span.days(date(2027, 3, 9), date(2027, 3, 9), CHICAGO),)


def test_a_zone_line_holds_for_what_follows():
    assert hours(read("All times Eastern\nMonday\n2-3pm Board").entries[0].span) == "13:00-14:00"


def test_only_days_with_a_heading_are_known():
    busy = read("Monday\n9-10 A\nWednesday\nThursday: nothing")
    assert [busy.knows(span("11:00-12:00", date(2027, 3, day))) for day in range(1, 6)] == [
        True,
        False,
        True,
        True,
        False,
    ]
    assert busy.gaps[0].startswith("The agenda covers Mon Mar 1, Wed Mar 3 and Thu Mar 4 only.")


def test_lines_without_a_heading_are_today_and_that_is_said():
    busy = read("9-10 Standup")
    assert busy.entries[0].span == span("09:00-10:00")
    assert "taken for today" in busy.gaps[0]


@pytest.mark.parametrize(
    "line",
    """25:00-26:00 Board|14:00-13:00 Board|10:00-9:00 Board|9:3O-10 Board|10-?? Board|2 or 3pm Board|Call Sam sometime
    |9-10 Standup 2-3pm|930 standup 11|Board tomorrow 3-4pm|Friday demo|Friday drinks 5-6pm|11-12am Board
    |4pm - Mon 4:30pm Board|free 9-11, otherwise booked|9-10 Board (moved to 3)|9:30 Standup every day""".split("|"),
)
def test_an_unreadable_meeting_is_named_and_its_day_is_not_free(line):
    busy = read(f"Monday\n11-12 Sync\n{line.strip()}\nThursday")
    assert busy.gaps[0].startswith("Line 3 of agenda.txt could not be read")
    assert line.strip() in busy.gaps[0]
    assert [entry.title for entry in busy.entries] == ["Sync"]
    assert not busy.knows(span("15:00-15:30"))
    assert busy.knows(span("15:00-15:30", date(2027, 3, 4)))


@pytest.mark.parametrize("line", ["afternoon: budget", "budget in the afternoon, gym at 6pm"])
def test_a_part_of_the_day_closes_only_that_part(line):
    busy = read(f"Monday\n{line}")
    assert (busy.knows(span("09:00-12:00")), busy.knows(span("16:00-16:30"))) == (True, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Wednesday, March 2\n9-10 A", "March 2 is a Tuesday"), ("Tuesday\nMonday\nTuesday\n9-10 A", "stands twice")],
)
def test_a_heading_in_doubt_places_nothing(text, cause):
    busy = read(text)
    assert (busy.entries, busy.knows(span("09:00-10:00", TUESDAY))) == ((), False)
    assert cause in busy.gaps[0]


def test_a_meeting_without_an_end_keeps_an_hour_from_being_free():
    busy = read("Monday\n9am Standup\n9:15-9:30 Triage\n3pm Dentist")
    assert [hours(entry.span) for entry in busy.entries] == ["09:00-09:15", "09:15-09:30", "15:00-15:30"]
    assert (busy.knows(span("15:30-16:00")), busy.knows(span("16:00-17:00"))) == (False, True)
    assert busy.gaps[0].startswith("No end on lines 2 and 4")


@pytest.mark.parametrize("away", ["Tuesday off", "Tuesday: travel"])
def test_a_day_off_is_busy_and_a_cancelled_meeting_is_not(away):
    (busy,) = read(f"Monday\n9-10 Standup (cancelled)\n10-11 free\n{away}").entries
    assert (busy.all_day, busy.span) == (True, Span.days(TUESDAY, TUESDAY, CHICAGO))


def test_a_note_is_accounted_for_and_takes_no_time():
    busy = read("Monday\nBuy milk")
    assert busy.knows(span("09:00-17:00"))
    assert busy.gaps[0] == "Taken for notes and not meetings: line 2 of agenda.txt."


@pytest.mark.parametrize("text", ["", " \n\n", "# My week\n---"])
def test_an_empty_agenda_gets_an_example(text):
    with pytest.raises(UsageError, match=r"is empty.*9:15-10:00 Standup"):
        read(text)


def test_a_calendar_export_is_not_taken_for_an_agenda():
    with pytest.raises(UsageError, match=r"ending in \.ics"):
        read("BEGIN:VCALENDAR\nEND:VCALENDAR")


WORDS = "Mon Tuesday March 31 2/30 9 13 0 9:15 24:00 2pm noon - to until , ; ( ) @ all day with a@x.example ET week \n"


@given(st.lists(st.lists(st.sampled_from(WORDS.split(" ")), max_size=8).map(" ".join), max_size=6))
def test_whatever_is_typed_every_meeting_ends_after_it_starts(lines):
    assert all(busy.span.length > timedelta() for busy in read("\n".join(["Monday", *lines])).entries)


@pytest.mark.parametrize("line", ["Interview round 2", "standup 930, dentist, review 11-12"])
def test_a_meeting_whose_hour_is_missing_leaves_no_time_free(line):
    busy = read(f"Monday\n{line}")
    assert busy.read == ()
    assert busy.gaps[0].startswith("Line 2 of agenda.txt could not be read")


@pytest.mark.parametrize("case", (Path(__file__).parent / "layouts.txt").read_text(encoding="utf-8").split("\n====\n"))
def test_a_pasted_layout_is_read_whole(case):
    text, expected = case.split("\n=>\n")
    busy = read(text, NOW + timedelta(days=2))
    found = [f"{one.span.start.astimezone(CHICAGO).day} {hours(one.span)} {one.title}" for one in busy.entries]
    assert found == expected.splitlines()
    assert not any("could not be read" in gap for gap in busy.gaps)
