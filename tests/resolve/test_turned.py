"""Limits hold whatever role a reader gave their words."""

import pytest

from tests.resolve.mails import CHICAGO, outcome, resolved

ROLES = ["within", "at", "ruled_out", "deadline", None]


def marked(days, role, *words):
    marks = {"within": [[days]]}
    return {**marks, role: [*marks.get(role, []), list(words)]} if role else marks


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("lead", ["Nothing", "I can't do anything", "No calls"])
def test_denied_hours_are_never_proposed(role, lead):
    timing = resolved(f"Friday? {lead} before 10, please.", **marked("Friday", role, "before 10"))
    assert outcome(timing) == "Mar 5 10:00-00:00"


def test_denied_hours_on_another_clock_still_leave_the_morning_out():
    timing = resolved("Friday, nothing before 11 Eastern", within=[["Friday"]], ruled_out=[["before 11", "Eastern"]])
    assert outcome(timing) == "Mar 5 10:00-23:00"


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("lead", ["I'm heading out", "My train leaves", "I have a hard stop"])
def test_leaving_ends_the_day_under_discussion(role, lead):
    timing = resolved(f"Friday? {lead} at 1:30.", **marked("Friday", role, "1:30"))
    assert outcome(timing) == "Mar 5 00:00-13:30"


@pytest.mark.parametrize("role", ["ruled_out", "deadline", None])
def test_a_flight_ends_its_own_day_only(role):
    timing = resolved("March 17-18? I fly home at 4 on the 18th.", **marked("March 17-18", role, "the 18th", "4"))
    assert outcome(timing) == "Mar 17, Mar 18 00:00-16:00"


def test_leaving_today_does_not_cost_a_start_on_another_day():
    assert outcome(resolved("I leave at 2, so Friday at 4?", at=[["Friday", "4"]])) == "Mar 5 16:00"


@pytest.mark.parametrize("due", [["Wednesday"], ["by noon", "Wednesday"]])
def test_an_hour_and_its_day_are_one_deadline(due):
    timing = resolved("Can we talk by noon Wednesday?", within=[["by noon"]], deadline=[due])
    assert outcome(timing) == "Mar 3 08:00-12:00"


def test_a_start_stays_sure_beside_a_deadline_that_names_an_event():
    due = "before the auditors arrive on Friday"
    assert outcome(resolved(f"Tuesday at 9, {due}?", at=[["Tuesday", "9"]], deadline=[[due]])) == "Mar 2 09:00"


def test_the_day_of_an_event_is_too_late_for_what_comes_before_it():
    timing = resolved("A word ahead of the vote on the 4th?", within=[["the 4th"]], deadline=[["the 4th"]])
    assert outcome(timing) == "Mar 1, Mar 2, Mar 3"


def test_a_limit_is_quoted_once_and_as_a_clause():
    timing = resolved(
        "I teach, so before 9 or after 4 is best next week.",
        within=[["next week", "before 9"], ["next week", "after 4"]],
    )
    assert timing.constraints.words == ("before 9 or after 4 is best next week",)


def test_the_earliest_hour_opens_the_day():
    assert outcome(resolved("Friday, as early as 10?", at=[["Friday", "10"]])) == "Mar 5 10:00-17:00"


def test_a_time_on_two_clocks_keeps_each_hour_with_its_own_day():
    there, here = ["Friday, March 5", "8am", "Tokyo time"], ["Thursday, March 4", "5pm", "Central"]
    text = "Friday, March 5 at 8am Tokyo time (Thursday, March 4 at 5pm Central)?"
    assert outcome(resolved(text, at=[there, [there[0], *here[1:]], here])) == "Mar 4 17:00"


@pytest.mark.parametrize("words", ["On Friday I leave the office at 1", "I'm flying to Denver Friday at 1"])
def test_a_departure_keeps_the_day_that_a_reader_left_out(words):
    timing = resolved(f"March 4-5? {words}.", within=[["March 4-5"]], deadline=[["1"]])
    assert outcome(timing) == "Mar 4, Mar 5 00:00-13:00"


def test_the_way_to_a_flight_is_kept_free():
    timing = resolved("Friday? My plane leaves at 3 on Friday.", within=[["Friday"]])
    assert [span.start.astimezone(CHICAGO).hour for span in timing.constraints.ruled_out] == [13]


def test_afterwards_leaves_out_the_hours_before():
    timing = resolved("Friday I teach 10-1. A chat afterwards?", within=[["Friday"]], ruled_out=[["Friday", "10-1"]])
    assert outcome(timing) == "Mar 5 13:00-00:00"


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("lead", ["ending by", "finishing at", "that ends at", "but have to leave by"])
def test_the_hour_at_which_a_meeting_ends_is_never_its_start(role, lead):
    timing = resolved(f"An hour on Friday, {lead} 1:30?", **marked("Friday", role, "1:30"))
    assert outcome(timing) == "Mar 5 00:00-13:30"


def test_a_start_stands_beside_its_end():
    assert outcome(resolved("Friday, starting at 2 and finishing by 3?", at=[["Friday", "2"]])) == "Mar 5 14:00"


def test_the_end_of_something_else_does_not_end_the_day():
    assert outcome(resolved("My class is ending at 1. Friday at 2?", at=[["Friday", "2"]])) == "Mar 5 14:00"
