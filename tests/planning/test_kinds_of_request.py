"""Requests that are not one half hour."""

from dataclasses import replace
from datetime import time, timedelta
from zoneinfo import ZoneInfo

import pytest

from automation.domain.calendar import ColleagueTime
from automation.domain.decision import Outcome
from automation.domain.mail import Person
from automation.domain.no_draft import NoDraft
from automation.domain.request import Constraints, Kind, Occasion, OwnerOnly, Proposal, Series, ZoneEvidence
from automation.domain.spans import DailyWindow
from automation.planning.decide import decide, decide_follow_up
from automation.planning.decide.batch import decide_all
from automation.planning.decide.brief import days_to_read
from tests.planning.given import KIM, ask, body, clocks, day, event, exact, situation, span, window, writer
from tests.run.world import moment

WEEKLY, FORTNIGHTLY = (Series(timedelta(weeks=weeks)) for weeks in (1, 2))
EASTERN, TOKYO, INDIA = map(ZoneInfo, ("America/New_York", "Asia/Tokyo", "Asia/Kolkata"))


def test_a_series_is_accepted_on_its_next_dates_across_a_clock_change():
    request = ask(exact("4 16:30"), repeats=FORTNIGHTLY)
    assert body(request) == "Every other Thursday at 4:30 PM Central Time works for me, starting March 4."
    later = decide(request, situation()).later_dates
    assert clocks(later)[:2] == ["18 16:30", "1 16:30"]
    assert not any(date.without(days_to_read(request, situation())) for date in later)


def test_a_series_says_which_dates_do_not_fit():
    assert body(ask(exact("4 16:30"), repeats=WEEKLY), situation(event("18 16:00"))) == (
        "Thursdays at 4:30 PM Central Time work for me, starting March 4. I can't make March 18, though."
    )


@pytest.mark.parametrize(
    ("series", "calendar"),
    [(Series(None), situation()), (WEEKLY, situation(event("11 16:00"), event("18 16:00"), event("25 16:00")))],
)
def test_a_series_that_cannot_be_vouched_for_gets_a_yes_to_the_first_alone(series, calendar):
    assert "works for me for the first one" in body(ask(exact("4 16:30"), repeats=series), calendar)


def test_a_time_for_a_series_is_free_on_its_later_dates_too():
    calendar = situation(event("18 13:00", 150))
    assert clocks(decide(ask(window("4 13:00", "17:00"), repeats=WEEKLY), calendar).slots) == ["4 15:30"]


def test_a_later_date_of_a_series_goes_to_nobody_else():
    asks = [ask(exact("4 16:30"), repeats=WEEKLY), ask(window("11 16:30", "17:00"), sender="lee@finch.example")]
    assert [decision.outcome.says_yes for _, decision in decide_all(asks, situation(), 5)] == [True, False]


def test_a_full_day_is_offered_the_wholly_free_days_of_its_window():
    busy = [event(f"{number} 15:00") for number in (22, 23, 25)]
    calendar = situation(*busy, hours=(DailyWindow(time(9, 30), time(17)),), breaks=(DailyWindow(time(12), time(13)),))
    assert body(ask(*map(day, range(22, 27)), minutes=480), calendar) == (
        "I could do Wednesday, March 24 or Friday, March 26. Would either suit you?"
    )


def test_a_half_day_is_a_morning_or_an_afternoon():
    slots = decide(ask(*map(day, range(22, 27)), minutes=240), situation()).slots
    assert {one.split()[1] for one in clocks(slots)} == {"09:00", "13:00"}


def test_more_than_a_day_is_the_owners_to_answer():
    assert decide(ask(minutes=2 * 24 * 60), situation()).why_owners == NoDraft.NO_WHOLE_DAY


def visit(*numbers, **intent):
    days = (
        Proposal(*(moment(f"{n + k} 00:00").replace(tzinfo=TOKYO) for k in (0, 1)), whole_day=True) for n in numbers
    )
    return ask(*days, zone=TOKYO, zone_evidence=ZoneEvidence.OFFSET, intent={"visiting": True, **intent})


def test_a_visitor_is_offered_the_days_of_the_visit_on_the_owners_clock():
    assert body(visit(9, 10, occasion=Occasion.LUNCH), situation(event("9 11:00", 180), slots_in_reply=1)) == (
        "Yes, let's. Would Wednesday, March 10 at noon Central Time suit you?"
    )
    assert decide(visit(9), situation(event("9 09:00", 480))).slots == ()


def test_a_deadline_today_is_met_today():
    slots = decide(ask(constraints=Constraints(deadline=moment("1 15:00"))), situation()).slots
    assert slots and all(slot.end <= moment("1 15:00") for slot in slots)


@pytest.mark.parametrize(
    ("words", "opening"),
    [("Same time, but by video?", "Video"), ("Zoom instead of the phone?", "Zoom"), ("At ours, not on Zoom?", "That")],
)
def test_a_new_venue_is_no_move(words, opening):
    request = ask(day(2), kind=Kind.CONFIRM, keeps_clock=True, intent={"new_venue": True, "words": words})
    assert body(request, situation(event("2 15:30", guest=KIM))) == (
        f"{opening} is fine. See you Tuesday, March 2 at 3:30 PM Central Time."
    )
    assert decide(request, situation()).why_owners == NoDraft.NO_SUCH_MEETING


def test_a_distant_sender_is_not_offered_their_weekend():
    assert clocks(decide(ask(day(4), day(5), zone=TOKYO), situation()).slots) == ["4 16:00", "4 16:30"]


def test_early_hours_go_only_to_people_far_away():
    calendar = situation(far_hours=(DailyWindow(time(7), time(9)),))
    assert clocks(decide(ask(zone=ZoneInfo("Asia/Dhaka")), calendar).slots) == ["2 08:30", "3 08:30", "4 08:30"]
    assert decide(ask(exact("2 08:00"), zone=INDIA), calendar).outcome.says_yes
    assert not decide(ask(exact("2 08:00"), zone=EASTERN), calendar).outcome.says_yes
    assert not decide(ask(exact("6 08:00"), zone=INDIA), calendar).outcome.says_yes


def test_the_preferred_option_is_taken_where_it_is_free():
    request = ask(exact("2 10:00"), replace(window("4 14:00", "15:00"), preferred=True))
    assert clocks(decide(request, situation()).slots) == ["4 14:00"]
    assert clocks(decide(request, situation(event("4 14:00"))).slots) == ["2 10:00"]


def test_a_pick_from_our_offer_keeps_its_length_and_is_settled_in_a_word():
    offered = (span("4 18:00", 30), span("5 14:00", 30))
    any_of_those = replace(ask(exact("4 18:00"), exact("5 14:00")), offered=offered)
    assert body(any_of_those) == "Let's take Thursday, March 4 at 6:00 PM Central Time, then."
    assert body(replace(ask(exact("5 14:15")), offered=offered)) == "Friday, March 5 at 2:15 PM Central Time it is."
    assert decide(replace(ask(exact("5 14:15")), offered=(span("5 14:00"),)), situation()).slots == (span("5 14:15"),)


@pytest.mark.parametrize("why", [OwnerOnly.BAD_NEWS, OwnerOnly.PITCH])
def test_bad_news_and_pitches_get_no_reply_and_take_nobodys_place(why):
    asks = [ask(exact("2 10:00"), intent={"owner_only": why}), ask(exact("9 10:00"), sender="lee@finch.example")]
    assert [decision.outcome for _, decision in decide_all(asks, situation(), 1)] == [None, Outcome.NORMALIZE]


def test_a_follow_up_has_fresh_times_within_the_senders_limits():
    mornings = Constraints(only=(DailyWindow(time(9), time(11)),))
    request = replace(ask(constraints=mornings), offered=(span("2 10:00", 30), span("3 10:00", 30)))
    decision = decide_follow_up(request, situation())
    assert len(decision.slots) == 3 and not set(decision.slots) & set(request.offered)
    assert all(one.split()[1] < "11:00" for one in clocks(decision.slots))
    assert (
        writer().follow_up(request, decision).startswith("Hi,\n\nJust following up, in case those times didn't suit.")
    )


def test_only_the_threads_colleagues_bind_and_are_not_named():
    lee = Person("lee@example.com", "Lee Tan")
    calendar = situation()
    calendar = replace(calendar, busy=replace(calendar.busy, colleagues=(ColleagueTime(lee, (span("2 14:00"),)),)))
    assert decide(ask(exact("2 14:00")), calendar).outcome.says_yes
    assert body(ask(exact("2 14:00"), cc=(lee,)), calendar).startswith("That time doesn't work for me, sorry.")


def test_a_distant_senders_time_is_answered_before_they_are_asked_for_others():
    assert body(ask(exact("2 20:00", INDIA), zone=INDIA, minutes=60)).startswith(
        "That time doesn't work for me, sorry. I'm on Central Time and"
    )


def test_a_series_whose_first_date_clashes_starts_on_the_next_that_fits():
    assert body(ask(exact("2 14:00"), repeats=WEEKLY), situation(event("2 14:00"), event("16 14:00"))) == (
        "Tuesdays at 2:00 PM Central Time work for me, starting March 9. I can't make March 2 or March 16, though."
    )
    standing = situation(*(event(f"{number} 14:00") for number in (2, 9, 16, 23)))
    assert decide(ask(exact("2 14:00"), repeats=WEEKLY), standing).outcome is Outcome.ALTERNATIVES


def test_a_follow_up_stays_near_the_time_that_was_asked_for():
    request = replace(ask(exact("23 10:00")), offered=(span("23 14:00", 30),))
    slots = decide_follow_up(request, situation()).slots
    assert slots and all(moment("20 00:00") < slot.start < moment("27 00:00") for slot in slots)
