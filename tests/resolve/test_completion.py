"""Words beside the marks that change their sense. Every mail is sent on Monday, March 1, 2027 at 08:00 in Chicago."""

from datetime import datetime, time, timedelta

import pytest

from automation.domain.request import Intent, Kind
from tests.resolve.mails import CHICAGO, outcome, own_mail, resolved, short

UNSURE = "asks: a likely reading that is not sure"
LETTER = "I have thought hard about writing to you, as the matter has troubled our family for some weeks now. " * 2


def test_before_then_only_repeats_the_deadline():
    timing = resolved(
        "I file Thursday at 9. A word before then?", within=[["before then"]], deadline=[["Thursday", "9"]]
    )
    assert (outcome(timing), timing.constraints.deadline) == ("no time", datetime(2027, 3, 4, 9, tzinfo=CHICAGO))


def test_the_hour_after_between_now_and_closes_the_room():
    timing = resolved("Can we talk between now and noon on Friday?", at=[["noon", "Friday"]])
    assert (outcome(timing), timing.constraints.deadline) == ("no time", datetime(2027, 3, 5, 12, tzinfo=CHICAGO))


@pytest.mark.parametrize("text", ["Any day will do, after 3.", f"{LETTER}We could come after 3."])
def test_hours_with_no_day_may_hold_for_every_day(text):
    timing = resolved(text, within=[["after 3"]])
    assert (outcome(timing), [window.start for window in timing.constraints.only]) == ("no time", [time(15)])


def test_hours_with_no_day_are_todays_in_a_quick_note():
    assert outcome(resolved("Got a moment after 3?", within=[["after 3"]])) == "Mar 1 15:00-17:00"


def test_an_hour_is_not_todays_where_the_day_is_left_for_later():
    assert outcome(resolved("Would 4 suit? I'll tell you which day.", at=[["4"]])) == UNSURE


def test_a_clock_that_is_told_by_its_difference_is_asked_about():
    assert outcome(resolved("We're two hours behind. Thursday at 10?", at=[["Thursday", "10"]])) == UNSURE


def test_someone_elses_departure_is_no_start():
    marks = {"within": [["The 24th"]], "at": [["The 24th", "2"]]}
    assert outcome(resolved("The 24th is open until he leaves for the station at 2.", **marks)) == "Mar 24 00:00-14:00"


def test_that_weekend_needs_a_day_to_count_from():
    assert outcome(resolved("Shall we meet that weekend?", within=[["that weekend"]])) == UNSURE
    assert (
        outcome(resolved("I come for Easter. That weekend?", within=[["Easter", "That weekend"]])) == "Mar 27, Mar 28"
    )


def test_a_listed_number_is_a_week_after_a_numbered_week():
    timing = resolved("In calendar week 12 or 14?", within=[["calendar week 12"], ["14"]])
    assert [proposal.start.isocalendar().week for proposal in timing.proposals] == [12] * 5 + [14] * 5


@pytest.mark.parametrize(("start", "first"), [([], "Mar 2 08:15"), (["April"], "Apr 6 08:15")])
def test_a_weekday_of_each_month_starts_in_the_month_that_is_named(start, first):
    text = "The first Tuesday of each month at 8:15, perhaps starting in April?"
    assert outcome(resolved(text, at=[["The first Tuesday of each month", "8:15", *start]])) == first


def test_a_standing_call_has_its_step_from_its_day():
    marks = {"at": [["every other Thursday", "4"]], "series": "standing"}
    assert resolved("A standing call every other Thursday at 4?", **marks).repeats.every == timedelta(weeks=2)


def test_the_words_that_complete_the_marks_give_a_shift_its_direction():
    moving = Intent(Kind.RESCHEDULE)
    assert resolved("Could we push our check-in a day?", intent=moving, shift="a day").shift == timedelta(days=1)


@pytest.mark.parametrize(
    ("text", "keeps_clock"),
    [("That was useful. Same time next week?", True), ("We both left at the same time. Lunch next week?", False)],
)
def test_same_time_counts_beside_the_day(text, keeps_clock):
    assert resolved(text, within=[["next week"]]).keeps_clock is keeps_clock


def test_as_soon_as_possible_proposes_no_day():
    timing = resolved("Can we talk ASAP?", within=[["ASAP"]])
    assert (outcome(timing), timing.constraints.deadline) == ("no time", datetime(2027, 3, 3, tzinfo=CHICAGO))


def test_either_slot_is_never_just_one():
    offer = own_mail("Tuesday at 10, Wednesday at 2 or Thursday at 10?")
    assert outcome(resolved(offer, "Either 10am slot is fine.", at=[["Tuesday", "10am"]])) == UNSURE


def test_every_tuesday_is_a_series_whether_or_not_it_is_marked_as_one():
    assert resolved("Every Tuesday at 2?", at=[["Every Tuesday", "2"]]).repeats.every == timedelta(weeks=1)


def test_a_deadline_may_stand_in_brackets_after_its_event():
    due = "before the board vote (March 12)"
    assert outcome(resolved(f"Tuesday at 9, {due}?", at=[["Tuesday", "9"]], deadline=[[due]])) == "Mar 2 09:00"


@pytest.mark.parametrize(("text", "is_unsure"), [("Could we move it up?", True), ("Could we move it?", False)])
def test_a_wish_to_meet_sooner_leaves_no_time_open(text, is_unsure):
    timing = resolved(text, intent=Intent(Kind.RESCHEDULE))
    assert (bool(timing.doubts), timing.all_named) == (is_unsure, [])


def test_two_hours_in_one_option_are_asked_about_unless_they_stand_as_a_range():
    marks = {"at": [["Friday", "10am", "2pm"]]}
    assert outcome(resolved("I missed our 10am, I am afraid. Friday at 2pm?", **marks)) == UNSURE
    assert outcome(resolved("Friday 10am to 2pm?", **marks)) == "Mar 5 10:00-14:00"


def test_an_hour_after_which_the_sender_is_free_is_no_deadline():
    timing = resolved("Friday? I finish at 3, so after that.", within=[["Friday"]], deadline=[["Friday", "3"]])
    assert (outcome(timing), timing.constraints.deadline) == (UNSURE, None)


def test_the_same_time_next_week_keeps_the_weekday_of_the_earlier_hour():
    agreed = own_mail("Thursday, March 4 at 2:00 PM works for me.")
    assert outcome(resolved(agreed, "Same time next week?", at=[["next week", "2:00 PM"]])) == "Mar 11 14:00"


@pytest.mark.parametrize("role", ["ruled_out", "deadline"])
def test_an_hour_of_today_limits_no_other_day(role):
    text = "Thursday? It came up today in my 7am staff meeting."
    assert outcome(resolved(text, within=[["Thursday"]], **{role: [["7am"]]})) == "Mar 4"


def test_a_day_that_is_free_all_day_takes_no_hours_unasked():
    marks = {"within": [["Tuesday", "afternoon"], ["Friday", "afternoon"]]}
    assert outcome(resolved("All day Tuesday and Friday afternoon.", **marks)) == UNSURE


def test_an_offered_hour_must_lie_in_the_part_of_the_day_that_the_answer_names():
    offer = own_mail("Would Tuesday at 10am do?")
    assert outcome(resolved(offer, "Afternoons are better.", at=[["Afternoons", "Tuesday", "10am"]])) == UNSURE


@pytest.mark.parametrize(
    ("text", "marks", "left"),
    [
        ("The demo is Friday at 1. Could we talk right after?", {"within": [["Friday", "1", "right after"]]}, "14:00"),
        ("The class runs 9 to 12 on Friday; coffee afterwards?", {"within": [["Friday"]]}, "12:00"),
        (
            "The vote is Friday at 9. A word once it's over?",
            {"within": [["Friday"]], "deadline": [["Friday", "9"]]},
            "10:00",
        ),
    ],
)
def test_the_guess_at_a_time_after_an_event_lies_after_it(text, marks, left):
    (doubt,) = resolved(text, **marks).doubts
    assert short(doubt.readings) == f"Mar 5 {left}-00:00"


def test_what_is_done_after_the_meeting_moves_nothing():
    timing = resolved("Friday 2-4? I'll write it up afterwards.", within=[["Friday", "2-4"]])
    assert outcome(timing) == "Mar 5 14:00-16:00"


def test_a_move_to_that_day_is_not_left_open():
    assert resolved("I'm double-booked. What else do you have that day?", intent=Intent(Kind.RESCHEDULE)).doubts


def test_hours_in_answer_to_an_offer_of_several_days_are_not_todays():
    timing = resolved(own_mail("Tuesday at 10 or Wednesday at 2?"), "Anything after 4?", within=[["after 4"]])
    assert not timing.proposals and timing.constraints.only


@pytest.mark.parametrize(
    ("afterthought", "right"),
    [
        ("On second thoughts, only Thursday works.", "Mar 4"),
        ("Make that Thursday only.", "Mar 4"),
        ("Hmm, I can only do Thursday or Friday.", "Mar 4, Mar 5"),
        ("Thursday only works by phone.", "Mar 2, Mar 4, Mar 5"),
    ],
)
def test_only_takes_back_the_other_days(afterthought, right):
    days = [["Tuesday"], ["Thursday"], ["Friday"]]
    assert outcome(resolved(f"Tuesday, Thursday or Friday? {afterthought}", within=days)) == right


def test_only_takes_back_the_other_days_of_an_earlier_message():
    thread = "I can do Thursday 12-2 or Friday before 11.", "I'm only free for the Friday one."
    assert outcome(resolved(*thread, within=[["Thursday", "12-2"], ["Friday", "before 11"]])) == "Mar 5 08:00-11:00"


def test_a_day_that_only_one_of_two_people_has_is_no_guess():
    text = "Could we all meet? Dan can do Tuesday or Wednesday, and I can do Wednesday or Friday."
    (doubt,) = resolved(text, within=[["Tuesday"], ["Wednesday"], ["Friday"]]).doubts
    assert short(doubt.readings) == "Mar 3"


def test_one_persons_times_are_all_alternatives():
    text = "I can do Tuesday or Wednesday. I have Friday too."
    assert outcome(resolved(text, within=[["Tuesday"], ["Wednesday"], ["Friday"]])) == "Mar 2, Mar 3, Mar 5"


def test_an_earlier_time_is_not_mistaken_for_new_words_at_the_same_place():
    offer = own_mail("I am free as follows: Thursday at 2:00 PM.")
    timing = resolved(offer, "Ok, between now and noon on Friday is fine.", at=[["Thursday", "2:00 PM"]])
    assert outcome(timing) == "Mar 4 14:00"
