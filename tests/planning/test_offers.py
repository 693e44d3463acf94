from datetime import time, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from automation.domain.calendar import Busy
from automation.domain.decision import Case, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.request import Constraints, Occasion
from automation.domain.spans import DailyWindow, Span
from automation.planning.decide import decide
from automation.planning.decide.batch import decide_all
from automation.planning.offers import days_needed
from automation.writing.objections import objection_in_words
from tests.planning.given import NOW, ask, clocks, day, event, exact, situation, span, window
from tests.run.world import ZONE, moment


def test_alternatives_lie_near_the_asked_time_and_spread_over_days():
    assert clocks(decide(ask(exact("10 14:00")), situation(event("10 13:00", 120))).slots) == [
        "9 14:00",
        "10 15:30",
        "11 14:00",
    ]


def test_avoids_back_to_back_where_there_is_a_choice():
    busy = situation(event("2 09:00", 60), event("2 11:30", 330))
    assert clocks(decide(ask(window("2 09:00", "17:00")), busy).slots) == ["2 10:30"]


def test_starts_on_a_quarter_hour_only_where_nothing_else_fits():
    busy = situation(event("2 09:00", 75), event("2 10:45", 375))
    assert clocks(decide(ask(window("2 09:00", "17:00")), busy).slots) == ["2 10:15"]


def test_volunteers_nothing_before_the_next_working_day():
    assert clocks(decide(ask(), situation(now=moment("5 07:00"))).slots)[0] == "8 10:00"


def test_this_week_is_no_wish_for_today():
    assert not any(slot.startswith("1 ") for slot in clocks(decide(ask(*map(day, range(1, 6))), situation()).slots))


def test_today_is_offered_to_who_asked_for_it():
    assert clocks(decide(ask(exact("1 08:30")), situation()).slots)[0] == "1 09:00"


def test_constraints_bind_the_alternatives():
    afternoons = DailyWindow(time(15), time(17))
    constraints = Constraints(ruled_out=(span("3 00:00", 24 * 60),), only=(afternoons,), deadline=moment("5 00:00"))
    decision = decide(ask(exact("2 15:00"), constraints=constraints), situation(event("2 12:00", 300)))
    assert clocks(decision.slots) == ["4 15:00", "4 15:30", "4 16:30"]


def test_no_shared_daytime_asks_and_shows_the_near_misses():
    decision = decide(ask(zone=ZoneInfo("Asia/Kolkata"), minutes=60), situation())
    assert (decision.outcome, decision.case, decision.slots) == (Outcome.CLARIFY, Case.NOTHING_FITS, ())
    assert clocks(decision.near_misses) == ["2 08:30", "3 08:30", "4 08:30"]


def test_a_meeting_elsewhere_prefers_room_to_travel_and_says_when_there_is_none():
    away = {"elsewhere": True, "occasion": Occasion.COFFEE}
    busy = situation(event("2 09:00", 45))
    assert clocks(decide(ask(window("2 09:00", "11:00"), intent=away), busy).slots) == ["2 10:30"]
    (caution,) = decide(ask(exact("2 10:00"), intent=away), busy).cautions
    assert objection_in_words(caution) == "it leaves under 30 minutes to get there or back"


def test_time_that_was_not_read_is_never_offered():
    decision = decide(ask(), situation(known=span("3 09:00", 30)))
    assert clocks(decision.slots) == ["3 09:00"]


def test_a_clash_with_a_fixed_time_is_left_to_the_owner():
    decision = decide(ask(exact("2 14:00"), intent={"time_is_fixed": True}), situation(event("2 14:00")))
    assert (decision.outcome, decision.why_owners) == (None, NoDraft.FIXED_TIME)


def test_who_has_no_other_option_gets_a_time_that_two_ask_for():
    asks = [ask(exact("2 14:00"), exact("3 09:00")), ask(exact("2 14:00"), sender="lee@finch.example")]
    assert [clocks(decision.slots) for _, decision in decide_all(asks, situation(), 5)] == [["3 09:00"], ["2 14:00"]]


def test_an_offer_leaves_a_deferred_request_its_time():
    asks = [ask(day(2)), ask(exact("2 10:00"), sender="lee@finch.example")]
    (_, first), (_, deferred) = decide_all(asks, situation(), 1)
    assert deferred is None and "2 10:00" not in clocks(first.slots)


QUARTERS = st.integers(0, 15 * 96).map(lambda quarters: NOW + timedelta(minutes=15 * quarters))
LENGTHS = st.sampled_from([15, 30, 60, 240])
WISHES = st.one_of(
    st.just(()),
    st.integers(1, 16).map(lambda number: (day(number),)),
    st.tuples(st.integers(1, 16), st.integers(7, 18)).map(lambda at: (exact(f"{at[0]} {at[1]:02}:00"),)),
)


@given(st.lists(st.tuples(QUARTERS, LENGTHS), max_size=40), st.lists(st.tuples(WISHES, LENGTHS), max_size=4))
def test_every_named_time_is_free_in_hours_read_and_named_once(taken, wishes):
    busy = [Busy(Span.lasting(start, timedelta(minutes=minutes))) for start, minutes in taken]
    asks = [ask(*wish, minutes=minutes, sender=f"p@site{n}.example") for n, (wish, minutes) in enumerate(wishes)]
    named = []
    for one, decision in decide_all(asks, situation(*busy), 5):
        needed = days_needed(one.request.timing, situation())
        for slot in decision.slots:
            start, end = slot.start.astimezone(ZONE), slot.end.astimezone(ZONE)
            assert start >= NOW + timedelta(hours=2) and start.weekday() < 5
            assert time(9) <= start.time() < end.time() <= time(17)
            assert not any(slot.overlaps(entry.span) for entry in busy) and not slot.without(needed)
            named.append(slot)
    assert not any(one.overlaps(other) for one, other in combinations(named, 2))


def test_a_meal_far_from_its_hours_is_a_meeting_about_one():
    assert decide(ask(exact("2 10:00"), intent={"occasion": Occasion.DINNER}), situation()).slots == (
        span("2 10:00", 30),
    )


def test_a_time_that_was_not_read_is_neither_accepted_nor_turned_down():
    assert decide(ask(exact("9 14:00")), situation(known=span("3 09:00", 480))).outcome is None


def test_days_that_lie_weeks_apart_each_get_a_time():
    assert [one.split()[0] for one in clocks(decide(ask(day(4), day(18), day(25)), situation()).slots)] == [
        "4",
        "18",
        "25",
    ]
