"""What the planner relies on, beside the proposals."""

from dataclasses import replace
from datetime import datetime, time, timedelta

import pytest

from automation.domain.marks import Marks, Phrase
from automation.domain.request import DoubtKind, Intent, Kind, Occasion, Series
from automation.domain.spans import EVERY_DAY, DailyWindow, Span
from automation.reading.resolve import timing_at
from tests.resolve.mails import CHICAGO, MONDAY, outcome, resolved, short

MIDNIGHT = time()


def march(day, hour=0):
    return datetime(2027, 3, day, hour, tzinfo=CHICAGO)


def test_what_is_ruled_out_and_the_hours_of_a_week_bind_every_offer():
    timing = resolved(
        "next week, any day but Monday, after 2pm", within=[["next week", "after 2pm"]], ruled_out=[["Monday"]]
    )
    assert outcome(timing) == ", ".join(f"Mar {day} 14:00-17:00" for day in (9, 10, 11, 12))
    assert timing.constraints.only == (DailyWindow(time(14), MIDNIGHT),)
    assert timing.constraints.ruled_out == (Span(march(8), march(9)),)


@pytest.mark.parametrize(
    ("role", "phrase", "only"),
    [
        ("within", "mornings", [DailyWindow(time(8), time(12))]),
        ("ruled_out", "Fridays", [DailyWindow(MIDNIGHT, MIDNIGHT, EVERY_DAY - {4})]),
        ("ruled_out", "before 10", [DailyWindow(time(10), MIDNIGHT)]),
    ],
)
def test_habits_bind_every_day_and_propose_nothing(role, phrase, only):
    timing = resolved(phrase, **{role: [[phrase]]})
    assert (list(timing.constraints.only), timing.proposals) == (only, ())


@pytest.mark.parametrize(
    ("role", "phrases", "not_before", "deadline"),
    [
        ("within", ["before Thursday"], None, march(4)),
        ("within", ["by Friday"], None, march(6)),
        ("within", ["after Easter"], march(29), None),
        ("within", ["April"], march(31) + timedelta(1), None),
        ("deadline", ["3pm", "tomorrow"], None, march(2, 15)),
        ("deadline", ["Thursday"], None, march(4)),
    ],
)
def test_bounds(role, phrases, not_before, deadline):
    constraints = resolved(" ".join(phrases), **{role: [phrases]}).constraints
    assert (constraints.not_before, constraints.deadline) == (not_before, deadline)


def test_the_finer_statement_wins():
    assert (
        outcome(resolved("Tuesday is full, but 4 works", at=[["Tuesday", "4"]], ruled_out=[["Tuesday"]]))
        == "Mar 2 16:00"
    )
    assert (
        outcome(resolved("Not Tuesday at 2; 2:30?", at=[["Tuesday", "2:30"]], ruled_out=[["Tuesday", "2"]]))
        == "Mar 2 14:30"
    )


def test_a_start_that_is_also_ruled_out_is_not_proposed():
    timing = resolved("Tuesday at 2", at=[["Tuesday", "2"]], ruled_out=[["Tuesday", "2"]])
    assert (timing.proposals, timing.doubts[0].kind) == ((), DoubtKind.UNSURE)


def test_an_exclusion_that_cannot_be_read_makes_the_rest_a_question():
    timing = resolved("Friday, not during the audit", within=[["Friday"]], ruled_out=[["during the audit"]])
    assert (timing.proposals, short(timing.doubts[0].readings)) == ((), "Mar 5")


@pytest.mark.parametrize(
    ("length", "minutes"),
    [
        ("45m", 45),
        ("an hour and a quarter", 75),
        ("an hour and 15", 75),
        ("an hour and 15 minutes", 75),
        ("1,5 hours", 90),
        ("1hr", 60),
        ("20", 20),
        ("10-15 minutes", 15),
        ("half-day", 240),
        ("a full day", 480),
    ],
)
def test_lengths(length, minutes):
    assert resolved(length, length=length).minutes == minutes


@pytest.mark.parametrize(
    "hours",
    [
        "2-3:30pm",
        "2:00 pm CT - 3:30 pm CT",
        "2 pm. - 3:30 pm.",
        "2:00 PM to Thursday 3:30 PM",
        "2:00\u202fPM – 3:30\u202fPM",
    ],
)
def test_a_range_that_is_the_meeting_gives_its_start_and_length(hours):
    timing = resolved(f"Thursday {hours}", at=[["Thursday", hours]])
    assert (outcome(timing), timing.minutes) == ("Mar 4 14:00", 90)


def test_a_series_and_a_preference():
    at = [["Tuesday", "10"], ["Friday", "3"]]
    timing = resolved(
        "Every other week: Tuesday at 10, Friday at 3", at=at, preferred=at[1:], series="Every other week"
    )
    assert timing.repeats == Series(timedelta(weeks=2), "Every other week")
    assert [each.preferred for each in timing.proposals] == [False, True]


def test_what_only_the_calendar_knows_is_left_to_the_planner():
    moving = Intent(Kind.RESCHEDULE)
    assert resolved("Push it by an hour?", intent=moving, shift="by an hour").shift == timedelta(hours=1)
    assert resolved("Same time on Friday?", intent=moving, at=[["Same time", "Friday"]]).keeps_clock
    assert resolved("Move it to 4?", intent=moving, at=[["4"]]).proposals[0].day_assumed


def test_a_meal_without_an_hour_takes_the_meals_window():
    lunch = Intent(Kind.SCHEDULE, occasion=Occasion.LUNCH)
    assert outcome(resolved("Thursday?", intent=lunch, within=[["Thursday"]])) == "Mar 4 11:30-13:30"


def test_an_unsure_mark_turns_the_best_guess_into_one_question():
    marks = Marks(at=((Phrase("Thursday at 2", MONDAY),),))
    assert outcome(timing_at(marks, MONDAY)) == "Mar 4 14:00"
    timing = timing_at(replace(marks, unsure=(Phrase("Friday", MONDAY),)), MONDAY)
    assert [(doubt.kind, short(doubt.readings)) for doubt in timing.doubts] == [(DoubtKind.UNSURE, "Mar 4 14:00")]
    assert not timing.proposals


@pytest.mark.parametrize("role", ["within", "ruled_out"])
def test_not_before_means_the_same_in_either_role(role):
    marks = {"within": [["Friday"]]} | {role: [["Friday", "not before 10"]]}
    assert outcome(resolved("Friday, not before 10", **marks)).startswith("Mar 5 10:00-")


def test_a_move_that_reads_like_a_range_does_not_promise_the_old_time():
    timing = resolved("Friday from 9 to 11?", intent=Intent(Kind.RESCHEDULE), at=[["Friday", "from 9 to 11"]])
    assert (timing.proposals, short(timing.doubts[0].readings)) == ((), "Mar 5 11:00")


def test_a_range_that_is_longer_than_the_meeting_is_room_for_it():
    timing = resolved("Thursday 10-11:30, 30 minutes", at=[["Thursday", "10-11:30"]], length="30 minutes")
    assert (outcome(timing), timing.minutes) == ("Mar 4 10:00-11:30", 30)


def test_the_time_after_another_appointment_is_not_its_start():
    assert outcome(resolved("right after the 10am", within=[["right after the 10am"]])).startswith("asks")


def test_a_return_says_from_when_in_either_role():
    assert resolved("I'm back on the 8th.", within=[["back on the 8th"]]).constraints.not_before == march(8)
    timing = resolved("I get back on the 9th. Thursday at 2?", at=[["Thursday", "2"]], ruled_out=[["back on the 9th"]])
    assert (outcome(timing), timing.constraints.ruled_out) == ("Mar 11 14:00", (Span(march(1), march(9)),))


def test_only_then_leaves_no_other_day_to_offer():
    constraints = resolved("I am in town on Thursday only.", within=[["Thursday"]]).constraints
    assert (constraints.not_before, constraints.deadline) == (march(4), march(5))


def test_same_time_counts_in_a_move_even_if_it_is_not_marked():
    assert resolved("Friday instead? Same time.", intent=Intent(Kind.RESCHEDULE), within=[["Friday"]]).keeps_clock


def test_a_weekdays_mornings_are_ruled_out_in_every_week():
    marks = {"within": [["March 11"]], "ruled_out": [["Thursday", "mornings"]]}
    assert outcome(resolved("March 11? I teach on Thursday mornings.", **marks)) == "Mar 11 12:00-00:00"
    marks["within"] = [["before March 20"]]
    assert "Mar 18 12:00-00:00" in outcome(resolved("Any time before March 20? I teach on Thursday mornings.", **marks))
