from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.errors import UsageError
from automation.reading.notes.edits import edited
from tests.notes.hearing import WEDNESDAY, cases, end, events, start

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
        ("with Bo instead of Ann", {"attendees": ("Bo",), "title": "Budget sync with Bo"}),
        ("replace Ann with Bo", {"attendees": ("Bo",), "title": "Budget sync with Bo"}),
        ("Zoom", {"location": "Zoom"}),
        ("room 5", {"location": "room 5"}),
        ("remove Ann", {"attendees": (), "title": "Budget sync"}),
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
        ("at 7", "it does not say morning or evening"),
        ("Thursday or Friday", "settles nothing"),
        ("Thursday March 5", "March 5 is a Friday"),
        ("in the morning", "names no single time"),
        ("move it by an hour", "names no single time"),
        ("at 8", "it does not say morning or evening"),
        ("not Friday", "was not understood"),
        ("next month", "no single day is named"),
        ("Zed can't make it", "who is Zed"),
        ("don't cancel it", "was not understood"),
        ("cancel the lunch", "was not understood"),
        ("at 3 after the board meeting", "was not understood"),
        ("bring the laptop at 3", "was not understood"),
        ("I can't make it", "was not understood"),
        ("9 am today", "that time has passed"),
        ("later", "was not understood"),
        ("add 30 minutes", "was not understood"),
        ("add Alex; make it purple", "was not understood"),
        ("add a link to the slides", "was not understood"),
        ("ends at 1", "that end lies before the start"),
        ("an hour shorter", "that end lies before the start"),
        ("start an hour earlier but end at the same time", '"the same time" was not understood'),
        ("remove Zed", "who is Zed"),
    ],
)
def test_an_ambiguous_edit_asks(words, question):
    with pytest.raises(UsageError, match=f"Nothing changed: .*{question}"):
        edit(words)


def test_whole_days_are_not_moved_by_hours():
    with pytest.raises(UsageError, match="has no hour to move"):
        edit("an hour later", events("Offsite March 22-24")[0])


def test_an_hour_completes_an_open_event():
    item = edit("12:30", events("Lunch tomorrow")[0])
    assert (start(item), item.reason) == ("03-04 12:30", "")


def test_a_weekday_is_ambiguous_for_an_event_in_a_later_week():
    with pytest.raises(UsageError, match="the event's own week"):
        edit("Friday", events("Audit March 17 at 2pm")[0])


(DESIGN,) = events("Design review with Sam and Ann on Friday at 2pm in Room 4")


@cases("""
    actually it's at 3 not 2 => 03-05 15:00 15:30
    no, 3 => 03-05 15:00 15:30
    3 not 2 => 03-05 15:00 15:30
    not 2, 3 => 03-05 15:00 15:30
    not at 2 but at 4 => 03-05 16:00 16:30
    sorry, I meant 4:30 => 03-05 16:30 17:00
    it's Thursday not Friday => 03-04 14:00 14:30
    Monday instead of Friday => 03-08 14:00 14:30
    at 3, no wait, 4 => 03-05 16:00 16:30
    next week instead => 03-12 14:00 14:30
    same time next week => 03-12 14:00 14:30
    push it a week => 03-12 14:00 14:30
    a week later => 03-12 14:00 14:30
    the day before => 03-04 14:00 14:30
    a day earlier => 03-04 14:00 14:30
    push it back 30 min => 03-05 14:30 15:00
    move it up an hour => 03-05 13:00 13:30
    it got moved to Monday at 10 => 03-08 10:00 10:30
    move it from 2 to 4 => 03-05 16:00 16:30
    it's an hour long => 03-05 14:00 15:00
    only 15 minutes => 03-05 14:00 14:15
    it runs until 3:30 => 03-05 14:00 15:30
    delay it by an hour => 03-05 15:00 15:30
    earlier by 15 minutes => 03-05 13:45 14:15
    extend it by 30 minutes => 03-05 14:00 15:00
    move it to Thursday and make it 45 minutes => 03-04 14:00 14:45
    30 min longer => 03-05 14:00 15:00
    shorten it by 10 minutes => 03-05 14:00 14:20
    it'll take two hours => 03-05 14:00 16:00
    make it three => 03-05 15:00 15:30
    Monday evening at 6 => 03-08 18:00 18:30
    half past => 03-05 14:30 15:00
    at 8 in the morning => 03-05 08:00 08:30
    8pm => 03-05 20:00 20:30
    tomorrow at 11 please => 03-04 11:00 11:30
    next Tuesday => 03-09 14:00 14:30
    all day => 03-05 00:00 00:00
    230 => 03-05 14:30 15:00
""")
def test_takes_a_time_as_people_correct_it(text, expected):
    item = edit(text, DESIGN)
    assert f"{start(item)} {end(item)[6:]}" == expected
    assert replace(item, span=DESIGN.span, all_day=False) == DESIGN


WITHOUT_ANN = {"attendees": ("Sam",), "title": "Design review with Sam"}


@pytest.mark.parametrize(
    ("fields", "wordings"),
    [
        ({"lead_minutes": 30}, "ring me 30 min before|ping me half an hour before|30 min reminder|alert 30m before"),
        ({"lead_minutes": 30}, "give me a heads up 30 minutes before|let me know 30 mins ahead|call me 30 min before"),
        ({"lead_minutes": None}, "no reminder|don't remind me|turn off the alarm|remove the reminder|no alerts please"),
        ({"location": "zoom"}, "its on zoom now|it's on zoom instead|moved to zoom|we're doing it over zoom"),
        ({"location": "Room 7"}, "it's in Room 7 now|Room 7 not Room 4|actually Room 7|change the room to Room 7"),
        ({"location": "online"}, "it's online now|make it online"),
        ({"location": ""}, "no location"),
        (WITHOUT_ANN, "Ann can't make it|ann is out|Ann isn't coming|take Ann off|Ann won't be there|Ann cancelled"),
        (WITHOUT_ANN, "Ann is not coming anymore|without Ann|Ann dropped out|Ann cant come|Ann is sick|only Sam"),
        ({"attendees": ("Sam", "Ann", "Bo")}, "Bo is coming too|Bo's joining|also invite Bo|+Bo|Bo will join us|cc Bo"),
        ({"attendees": ("Sam", "Bo"), "title": "Design review with Sam and Bo"}, "Bo is coming instead of Ann"),
        ({"status": "discarded"}, "cancel it|it's off|cancelled|never mind|delete it|it's not happening|scrap that"),
        ({"status": "discarded"}, "call it off|the review is cancelled|drop it|forget it"),
        ({"notes": "bring the laptop and the slides"}, "bring the laptop and the slides"),
        ({"title": "Q2 plan, part 2"}, "call it Q2 plan, part 2"),
    ],
)
def test_takes_a_detail_as_people_correct_it(fields, wordings):
    assert {words: edit(words, DESIGN) for words in wordings.split("|")} == dict.fromkeys(
        wordings.split("|"), replace(DESIGN, **fields)
    )


@pytest.mark.parametrize(
    ("words", "begins", "fields"),
    [
        ("half an hour earlier and bring the laptop", "03-05 13:30", {"notes": "bring the laptop"}),
        ("Monday at 3 on Zoom, no reminder", "03-08 15:00", {"location": "Zoom", "lead_minutes": None}),
        ("Ann can't make it so move it to Monday", "03-08 14:00", WITHOUT_ANN),
        ("bring the laptop, and it's at 4", "03-05 16:00", {"notes": "bring the laptop"}),
        ("its on zoom at 3", "03-05 15:00", {"location": "zoom"}),
    ],
)
def test_takes_several_corrections_in_one_breath(words, begins, fields):
    item = edit(words, DESIGN)
    assert (start(item), replace(item, span=DESIGN.span)) == (begins, replace(DESIGN, **fields))


@pytest.mark.parametrize(
    ("note", "words", "times"),
    [
        ("Dinner Friday at 7", "at 8", ("03-05 20:00", "03-05 21:00")),
        ("Yoga Friday at 6pm", "at 9", ("03-05 21:00", "03-05 22:00")),
        ("Sync Friday at 9am", "at 8", ("03-05 08:00", "03-05 08:30")),
        ("Offsite March 22-24", "a week later", ("03-29 00:00", "04-01 00:00")),
        ("Offsite March 22-24", "March 23-24", ("03-23 00:00", "03-25 00:00")),
        ("Offsite March 22-24", "until March 25", ("03-22 00:00", "03-26 00:00")),
        ("Offsite March 22", "9am-5pm", ("03-22 09:00", "03-22 17:00")),
    ],
)
def test_the_event_itself_settles_what_an_edit_leaves_open(note, words, times):
    item = edit(words, events(note)[0])
    assert (start(item), end(item)) == times


WORDS = """at 3 8 not no it's and , ; all day until March 31 Friday next week every later earlier by an hour 90 minutes
    Ann add on Zoom remind me before tonight the 5th cancel from to same time half past 2-4 month""".split()


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7).map(" ".join))
def test_any_words_give_a_question_or_an_event_that_is_still_to_come(words):
    for item in (DESIGN, *events("Offsite March 22-24\nCall Bo at 8")):
        with suppress(UsageError):
            span = edit(words, item).span
            assert span is None or max(span.start, WEDNESDAY) < span.end
