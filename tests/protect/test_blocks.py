from dataclasses import replace
from datetime import time, timedelta
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from automation.domain.calendar import AGREED, Busy
from automation.domain.mail import Person
from automation.domain.protection import Level
from automation.domain.review import SOURCE
from automation.domain.spans import DailyWindow, Span
from tests.protect.helper import NOW, OUTSIDER, PEER, POLICY, VENDOR, VIP, blocks, busy_time, event, scanned, span

WITH_GYM = replace(POLICY, habits=(DailyWindow(time(16), time(17), name="Gym"),))


def test_a_buffer_fills_the_gap():
    assert blocks(event("11:00-11:30"), event("11:40-12:00")) == [("Buffer", "11:30-11:40")]


def test_a_run_without_gaps_gets_one_buffer_at_its_end():
    assert blocks(event("11:00-11:30"), event("11:30-12:00"), event("12:00-12:30")) == [("Buffer", "12:30-12:45")]


def test_prep_and_buffer_on_one_spot_merge():
    day = event("11:00-11:30"), event("11:40-12:00", "Pitch", OUTSIDER)
    assert blocks(*day) == [("Prep and buffer: Pitch", "11:30-11:40")]


def test_prep_goes_to_the_last_free_time_before_and_ranks_first():
    day = event("11:00-11:30"), event("11:30-12:00", "Pitch", OUTSIDER)
    assert blocks(*day) == [("Prep: Pitch", "10:45-11:00"), ("Buffer", "12:00-12:15")]


def test_a_block_leaves_the_free_time_before_an_external_meeting_alone():
    day = event("11:00-12:00", "Roadmap"), event("12:15-12:45", "Pitch", OUTSIDER)
    assert blocks(*day) == [("Follow-up: Roadmap", "12:45-13:00")]


def test_a_habit_takes_its_window_or_the_nearest_free_time():
    assert blocks(policy=WITH_GYM) == [("Gym", "16:00-17:00")]
    assert blocks(event("16:30-17:00"), policy=WITH_GYM) == [("Gym", "15:30-16:30")]


def test_gentle_proposes_nothing():
    assert blocks(event("11:00-12:00"), event("12:00-13:00"), level=Level.GENTLE) == []


def test_only_assertive_defends_focus_and_only_against_medium_and_high():
    standup = event("09:30-10:00", "Standup")
    assert blocks(standup) == []
    assert blocks(standup, level=Level.ASSERTIVE) == [("Focus: making up for Standup", "10:00-10:30")]
    assert blocks(event("09:55-10:15"), level=Level.ASSERTIVE) == []


def test_where_working_hours_have_no_room_the_scan_says_so():
    found = scanned(event("16:00-17:00"))
    assert (found.blocks, [violation.type for violation in found.unplaced]) == ((), ["follow-up"])


def test_no_block_lies_on_a_time_promised_in_mail():
    day = event("11:00-12:00", "Roadmap"), event("12:00-12:30", "Dana", source=AGREED)
    assert blocks(*day) == [("Follow-up: Roadmap", "12:30-12:45")]


def test_no_block_lies_on_unknown_time():
    busy = busy_time(event("11:00-12:00", "Roadmap"), read=(span("09:00-12:00"), span("14:00-17:00")))
    assert blocks(busy=busy) == [("Follow-up: Roadmap", "14:00-14:15")]


meetings = st.builds(
    lambda start, minutes, title, guests: Busy(
        Span.lasting(NOW + timedelta(minutes=5 * start), timedelta(minutes=minutes)),
        title=f"{title} {start}",
        attendees=tuple(map(Person, guests)),
    ),
    st.integers(12, 120),
    st.sampled_from([10, 25, 30, 45, 50, 60, 120]),
    st.sampled_from(["Sync", "Decision", "Lunch", "Deep work"]),
    st.lists(st.sampled_from([PEER, OUTSIDER, VIP, VENDOR]), max_size=2, unique=True),
)
days = st.lists(meetings, max_size=9)
HARDEST = {"policy": WITH_GYM, "level": Level.ASSERTIVE}


@given(days, st.integers(0, 600), st.integers(0, 600))
def test_proposals_lie_on_free_known_future_time_and_never_on_each_other(day, elapsed, unknown_from):
    now, unknown = (
        NOW + timedelta(minutes=elapsed),
        Span.lasting(NOW + timedelta(minutes=unknown_from), timedelta(hours=1)),
    )
    busy = busy_time(*day, read=tuple(span("00:00-23:59").without([unknown])))
    proposed = [block.span for block in scanned(busy=busy, now=now, **HARDEST).blocks]
    assert all(one.start >= now and one.length > timedelta() and span("09:00-17:00").covers(one) for one in proposed)
    assert not any(one.overlaps(taken) for one in proposed for taken in (unknown, *(entry.span for entry in day)))
    assert not any(one.overlaps(other) for one, other in combinations(proposed, 2))


@given(days)
def test_the_order_of_the_events_changes_nothing(day):
    distinct = list({entry.title: entry for entry in day}.values())
    assert scanned(*distinct, **HARDEST) == scanned(*reversed(distinct), **HARDEST)


@given(days)
def test_once_every_block_is_confirmed_a_rescan_proposes_no_more(day):
    first = scanned(*day, **HARDEST).blocks
    confirmed = [Busy(block.span, SOURCE, block.id, block.title) for block in first]
    assert blocks(*day, *confirmed, settled={block.id for block in first}, **HARDEST) == []


@given(days, st.integers(0, 600))
def test_what_was_discarded_does_not_come_back_under_another_id_as_the_day_goes_on(day, elapsed):
    first = scanned(*day, **HARDEST).blocks
    later = scanned(*day, now=NOW + timedelta(minutes=elapsed), settled={block.id for block in first}, **HARDEST)
    answered = {violation.id for block in first for violation in block.answers}
    assert not answered & {violation.id for block in later.blocks for violation in block.answers}


def test_the_time_after_a_run_of_meetings_goes_to_the_last_ones_follow_up_first():
    found = scanned(event("11:00-12:00", "First"), event("12:00-13:00", "Last"))
    starts = {block.title: block.span for block in found.blocks}
    assert (starts["Follow-up: Last"], starts["Follow-up: First"]) == (span("13:00-13:15"), span("13:15-13:30"))
