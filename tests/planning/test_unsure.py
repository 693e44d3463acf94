from dataclasses import replace
from datetime import time, timedelta

import pytest

from automation.domain.decision import Case, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.request import Constraints, Doubt, DoubtKind, Kind, Occasion
from automation.domain.spans import DailyWindow
from automation.planning.decide import decide, free_times
from tests.planning.given import KIM, ask, body, clocks, day, event, exact, situation, span, window


def unsure(*readings, doubt=DoubtKind.UNSURE, **more):
    return ask(doubts=(Doubt(doubt, "some words", "not sure", readings),), **more)


@pytest.mark.parametrize("doubt", [DoubtKind.UNSURE, DoubtKind.NOT_UNDERSTOOD])
def test_a_free_reading_is_put_as_a_question(doubt):
    request = unsure(exact("10 14:00"), minutes=45, doubt=doubt)
    assert decide(request, situation()).outcome is Outcome.CLARIFY
    assert body(request) == "Just to check: Wednesday, March 10, 2:00-2:45 PM Central Time? That works for me."


def test_nothing_is_turned_down_on_a_guess():
    decision = decide(unsure(exact("10 14:00")), situation(event("10 14:00")))
    assert (decision.outcome, decision.why_owners) == (None, NoDraft.NOT_UNDERSTOOD)
    assert clocks(decision.slots) == ["10 09:00", "10 15:00"]


def test_a_day_that_is_in_doubt_is_not_offered_where_another_is_not():
    days = (replace(day(2), words="Tuesday"), replace(day(4), words="Thursday"))
    decision = decide(ask(doubts=(Doubt(DoubtKind.UNSURE, "Tuesday", "", days),)), situation())
    assert {slot.split()[0] for slot in clocks(decision.slots)} == {"4"}


@pytest.mark.parametrize(
    ("readings", "opening"),
    [
        ([window("4 13:00", "17:00")], "Just to check: would Thursday, March 4 at 2:00 PM Central Time suit you?"),
        ([day(4)], "Just to check: were you thinking of Thursday, March 4? If so, would one of these suit you?"),
        ([*map(day, range(8, 13))], "Just to check that I have the days right: would one of these suit you?"),
    ],
)
def test_a_window_is_asked_about_with_times_inside_it(readings, opening):
    assert body(unsure(*readings)).startswith(opening)


@pytest.mark.parametrize(
    ("request_", "calendar"),
    [
        (unsure(), situation()),
        (ask(doubts=(Doubt(DoubtKind.UNSURE, "3:30-5", "", (day(4),)),)), situation()),
        (unsure(kind=Kind.CONFIRM), situation()),
        (unsure(exact("1 06:00")), situation()),
        (unsure(day(4)), situation(event("4 09:00", 480))),
    ],
)
def test_without_a_useful_question_the_owner_answers(request_, calendar):
    decision = decide(request_, calendar)
    assert (decision.outcome, decision.why_owners) == (None, NoDraft.NOT_UNDERSTOOD)


def test_the_calendar_settles_an_unsure_confirmation():
    request = unsure(exact("2 14:00"), kind=Kind.CONFIRM)
    assert decide(request, situation(event("2 14:00", guest=KIM))).case is Case.STILL_ON


NOT_MONDAY = Constraints(ruled_out=(span("8 00:00", 24 * 60),), only=(DailyWindow(time(14), time(18)),))
WEEK = tuple(map(day, range(8, 13)))


@pytest.mark.parametrize(
    "request_",
    [
        ask(*WEEK, constraints=NOT_MONDAY),
        ask(exact("8 15:00"), constraints=NOT_MONDAY),
        ask(*WEEK, constraints=NOT_MONDAY, kind=Kind.MAYBE),
        unsure(*WEEK, constraints=NOT_MONDAY),
        unsure(exact("8 15:00"), exact("9 15:00"), constraints=NOT_MONDAY),
        unsure(exact("8 15:00"), exact("9 15:00"), constraints=NOT_MONDAY, doubt=DoubtKind.WHICH_DAY),
    ],
)
def test_what_is_ruled_out_binds_every_slot_of_every_outcome(request_):
    decision = decide(request_, situation())
    starts = [one.split() for one in clocks((*decision.slots, *decision.possible))]
    assert starts and all(date != "8" and hour >= "14:00" for date, hour in starts)


def test_free_time_for_the_owner_keeps_to_the_senders_days_and_the_owners_hours():
    calendar = situation(event("4 09:00", 120), event("5 09:00", 480))
    assert free_times(ask(window("4 06:00", "12:00")), calendar) == (span("4 11:00"),)
    assert free_times(ask(exact("4 10:00")), calendar) == (span("4 11:00", 360),)
    assert free_times(ask(day(5)), calendar) == ()
    dinner = ask(window("4 18:00", "21:00"), intent={"occasion": Occasion.DINNER})
    assert free_times(dinner, calendar) == (span("4 18:00", 180),)


def test_a_shift_of_a_meeting_that_nobody_knows_asks_for_the_time():
    request = ask(kind=Kind.RESCHEDULE, shift=timedelta(hours=1))
    assert body(request) == "Happy to move it. Just to be sure, what time would that make it?"


def test_rival_readings_and_what_may_be_urgent_are_left_to_the_owner():
    rivals = tuple(Doubt(DoubtKind.UNSURE, "by an hour", "", (exact(at),)) for at in ("4 13:00", "4 15:00"))
    for request in (ask(doubts=rivals), unsure(day(1), day(2))):
        assert decide(request, situation()).why_owners is NoDraft.NOT_UNDERSTOOD
