from dataclasses import replace
from datetime import time, timedelta

import pytest

from automation.domain.calendar import OFFERED, Busy
from automation.domain.policy import Tier
from automation.domain.spans import DailyWindow, Span
from automation.planning.protection.back_to_back import has_back_to_backs
from automation.planning.protection.roles import EntryRole, role_of
from tests.protect.helper import CHICAGO, ME, MONDAY, NOW, OUTSIDER, PEER, POLICY, VIP, busy_time, event, violations

WITH_GYM = replace(POLICY, habits=(DailyWindow(time(16), time(17), frozenset({0}), "Gym"),))


@pytest.mark.parametrize(
    ("second", "found"),
    [("11:30-12:00", [("buffer", "medium")]), ("11:44-12:00", [("buffer", "low")]), ("11:45-12:00", [])],
)
def test_meetings_closer_than_the_buffer_are_found(second, found):
    assert violations(event("11:00-11:30"), event(second)) == found


def test_a_meeting_beside_the_owners_own_block_needs_no_buffer():
    assert violations(event("11:30-12:00"), event("12:00-13:00", "Lunch"), event("13:00-13:30")) == []


@pytest.mark.parametrize(
    ("guest", "found"),
    [
        (PEER, []),
        ("jo@labs.own.example", []),
        (OUTSIDER, [("prep", "medium")]),
        ("jo@notown.example", [("prep", "medium")]),
        (VIP, [("prep", "high")]),
        ("boss@own.example", [("prep", "high")]),
    ],
)
def test_only_external_and_vip_meetings_need_prep(guest, found):
    assert violations(event("12:00-13:00", "Lunch"), event("13:00-13:30", "Talk", ME, guest)) == found


def test_sharing_a_public_mail_service_makes_nobody_a_colleague():
    day = event("12:00-13:00", "Lunch"), event("13:00-13:30", "Talk", "sam@gmail.com")
    assert violations(*day, addresses=["alex@gmail.com"]) == [("prep", "medium")]


@pytest.mark.parametrize(
    ("guests", "found"), [([ME, PEER], []), ([ME, OUTSIDER], [("prep", "medium")]), ([OUTSIDER], [("prep", "medium")])]
)
def test_without_the_owners_address_people_of_one_company_are_colleagues(guests, found):
    assert violations(event("12:00-13:00", "Lunch"), event("13:00-13:30", "Talk", *guests), addresses=()) == found


@pytest.mark.parametrize(
    ("before", "found"),
    [
        ([event("12:00-12:45", "Lunch")], []),
        ([event("12:45-13:00", "Prep")], []),
        ([event("11:00-11:15", "Prep for Acme"), event("12:00-13:00", "Lunch")], []),
        ([event("11:00-11:15", "Prep: Budget renewal"), event("12:00-13:00", "Lunch")], [("prep", "medium")]),
    ],
)
def test_free_time_or_its_own_prep_block_prepares_a_meeting(before, found):
    assert violations(*before, event("13:00-13:30", "Acme renewal", OUTSIDER)) == found


def test_a_tier_can_ask_for_more_prep():
    policy = replace(POLICY, tiers=(Tier("vip", (VIP,), prep=timedelta(minutes=30)),))
    day = event("12:00-12:45", "Lunch"), event("13:00-13:30", "Board", VIP)
    assert violations(*day, policy=policy) == [("prep", "high")]


@pytest.mark.parametrize(
    ("day", "found"),
    [
        ([event("13:00-13:44")], []),
        ([event("13:00-13:45")], [("follow-up", "low")]),
        ([event("13:00-13:15", "Go/no-go")], [("follow-up", "medium")]),
        ([event("13:00-14:00"), event("14:00-14:15", "Follow-up")], []),
        ([event("13:00-14:00", "Roadmap"), event("16:00-16:15", "Follow-up: Roadmap")], []),
        ([event("13:00-14:00", "Roadmap"), event("16:00-16:15", "Follow-up: Hiring")], [("follow-up", "low")]),
        ([event("13:00-15:00", "Deep work")], []),
    ],
)
def test_a_long_or_deciding_meeting_needs_a_block_after_it(day, found):
    assert violations(*day) == found


@pytest.mark.parametrize(
    ("day", "found"),
    [
        ([], [("habit", "low")]),
        ([event("16:00-16:48", "gym")], []),
        ([event("16:00-16:47", "Gym")], [("habit", "low")]),
        ([event("16:00-17:00", "Workout")], []),
        ([event("12:00-13:00", "Gym")], []),
        ([event("16:20-17:00")], [("habit", "medium")]),
        ([Busy(Span.days(MONDAY, MONDAY, CHICAGO), title="Away", all_day=True)], []),
    ],
)
def test_a_habit_needs_four_fifths_of_its_window(day, found):
    assert violations(*day, policy=WITH_GYM) == found


def test_a_habit_is_missed_only_on_its_own_days():
    assert violations(policy=replace(POLICY, habits=(DailyWindow(time(16), time(17), frozenset({1}), "Gym"),))) == []


@pytest.mark.parametrize(
    ("day", "severities"),
    [
        ([event("10:00-10:30")], []),
        ([event("09:46-10:15")], ["low"]),
        ([event("08:45-09:10")], ["low"]),
        ([event("09:45-10:15")], ["medium"]),
        ([event("09:30-10:00")], ["medium"]),
        ([event("09:20-09:30")], ["medium"]),
        ([event("09:29-10:00")], ["high"]),
        ([event("09:00-09:05"), event("09:55-10:15")], ["high", "high"]),
        ([event("09:55-10:15", "Board", VIP)], ["high"]),
        ([event("09:55-10:15", "Boss", "boss@own.example")], ["low"]),
    ],
)
def test_an_intrusion_weighs_by_length_place_number_and_guest(day, severities):
    assert violations(*day) == [("focus-intrusion", severity) for severity in severities]


def test_the_owners_focus_window_replaces_the_default():
    policy = replace(POLICY, focus=(DailyWindow(time(14), time(16)),))
    assert violations(event("09:00-09:30"), event("15:50-16:20"), policy=policy) == [("focus-intrusion", "low")]


def test_a_focus_block_on_the_calendar_is_protected_too():
    assert violations(event("14:00-16:00", "Focus time"), event("15:00-15:10")) == [("focus-intrusion", "medium")]


def test_what_is_over_is_not_reported():
    assert violations(event("09:00-10:00"), event("10:00-11:00"), now=NOW.replace(hour=11)) == []


def test_free_busy_shows_only_gaps_and_intrusions():
    busy = busy_time(event("09:00-11:00", ""), event("11:10-12:00", ""), has_events=False)
    assert violations(busy=busy, policy=WITH_GYM) == [("focus-intrusion", "high"), ("buffer", "low")]


@pytest.mark.parametrize(
    ("title", "role"),
    [
        ("Standup", EntryRole.MEETING),
        ("Focus group", EntryRole.MEETING),
        ("Travel policy", EntryRole.MEETING),
        ("Follow-up call", EntryRole.MEETING),
        ("Lunch with Dana", EntryRole.MEETING),
        ("Prep: Call with Dana", EntryRole.PREP),
        ("Prep and buffer: Team review", EntryRole.PREP),
        ("Follow-up: Client demo", EntryRole.FOLLOW_UP),
        ("Travel to the site", EntryRole.BUFFER),
        ("No meetings", EntryRole.FOCUS),
        ("Dentist", EntryRole.PERSONAL),
    ],
)
def test_a_title_tells_a_block_from_a_meeting(title, role):
    assert role_of(event("11:00-12:00", title), POLICY) is role


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (event("11:30-12:00"), True),
        (event("11:35-12:00"), True),
        (event("11:45-12:00"), False),
        (event("11:30-12:00", "Lunch"), False),
        (event("11:30-12:00", source=OFFERED), False),
    ],
)
def test_back_to_backs_are_meetings_without_a_pause(second, expected):
    assert has_back_to_backs(busy_time(event("11:00-11:30"), second), POLICY, MONDAY) is expected
