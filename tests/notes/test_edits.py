from dataclasses import replace
from datetime import timedelta

import pytest

from automation.domain.errors import UsageError
from automation.reading.notes.edits import edited
from tests.notes.hearing import WEDNESDAY, end, events, start

(REVIEW,) = events("Budget sync with Ann Friday 2-2:45pm in Room 4")


def edit(words, item=REVIEW):
    return edited(item, words, WEDNESDAY, timedelta(minutes=30))


@pytest.mark.parametrize(
    ("words", "times"),
    [
        ("6 pm today", ("03-03 18:00", "03-03 18:45")),
        ("tomorrow", ("03-04 14:00", "03-04 14:45")),
        ("make it 4", ("03-05 16:00", "03-05 16:45")),
        ("move it to March 9, 10-11am", ("03-09 10:00", "03-09 11:00")),
        ("an hour later", ("03-05 15:00", "03-05 15:45")),
        ("make it 90 minutes", ("03-05 14:00", "03-05 15:30")),
        ("until 4", ("03-05 14:00", "03-05 16:00")),
        ("3pm Eastern", ("03-05 14:00", "03-05 14:45")),
    ],
)
def test_a_new_time_keeps_what_it_does_not_name(words, times):
    item = edit(words)
    assert (start(item), end(item)) == times
    assert replace(item, span=REVIEW.span) == REVIEW


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ("location is Zoom", {"location": "Zoom"}),
        ("location: 5 Friday Street", {"location": "5 Friday Street"}),
        ("add Alex", {"attendees": ("Ann", "Alex")}),
        ("add alex and bo@example.com", {"attendees": ("Ann", "Alex", "bo@example.com")}),
        ("with Bo instead of Ann", {"attendees": ("Bo",)}),
        ("replace Ann with Bo", {"attendees": ("Bo",)}),
        ("Zoom", {"location": "Zoom"}),
        ("room 5", {"location": "room 5"}),
        ("remove Ann", {"attendees": ()}),
        ("title is Friday drinks", {"title": "Friday drinks"}),
        ("remind me an hour before", {"lead_minutes": 60}),
        ("note: bring the Q1 figures", {"notes": "bring the Q1 figures"}),
        ("every Friday", {"recurrence": "FREQ=WEEKLY;BYDAY=FR"}),
        ("location is Zoom and add Alex", {"location": "Zoom", "attendees": ("Ann", "Alex")}),
        ("2 pm at Casa Luna", {"location": "Casa Luna"}),
    ],
)
def test_changes_only_the_fields_named(words, fields):
    assert edit(words) == replace(REVIEW, **fields)


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("at 7", "7:00 may be in the morning or in the evening"),
        ("Thursday or Friday", "settles nothing"),
        ("Thursday March 5", "March 5 is a Friday"),
        ("in the morning", "names no single time"),
        ("move it by an hour", "names no single time"),
        ("next week", "no single day is named"),
        ("9 am today", "that time has passed"),
        ("later", "was not understood"),
        ("add 30 minutes", "was not understood"),
        ("add Alex; make it purple", "was not understood"),
        ("add a link to the slides", "was not understood"),
        ("ends at 1", "that end lies before the start"),
        ("remove Zed", "who is Zed"),
    ],
)
def test_an_ambiguous_edit_asks(words, question):
    with pytest.raises(UsageError, match=f"Nothing changed: .*{question}"):
        edit(words)


def test_an_hour_completes_an_open_event():
    item = edit("12:30", events("Lunch tomorrow")[0])
    assert (start(item), item.reason) == ("03-04 12:30", "")


def test_a_weekday_is_ambiguous_for_an_event_in_a_later_week():
    with pytest.raises(UsageError, match="the event's own week"):
        edit("Friday", events("Audit March 17 at 2pm")[0])
