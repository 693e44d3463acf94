"""What the built-in marker finds beside the proposals. What the resolver makes of marks is in tests/resolve."""

from datetime import UTC, datetime, time, timedelta

import pytest

from automation.domain.mail import Person
from automation.domain.request import Act, Constraints, DoubtKind, Kind
from automation.domain.spans import DailyWindow, Span
from tests.timing.mails import CHICAGO, MONDAY, mail, outcome, own_mail, short, timing_of

MIDNIGHT = time()


def march(day, hour=0):
    return datetime(2027, 3, day, hour, tzinfo=CHICAGO)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Do you have 45 minutes on Thursday?", 45),
        ("Can we meet Thursday 2-3:30pm?", 90),
        ("Can we meet Thursday? Half an hour tops.", 30),
        ("Can we meet for 10 hours on Thursday?", 600),
        ("Could we hold a half-day workshop on Thursday?", 240),
        ("I'm free Thursday 2-4. Can we meet?", None),
        ("Can we meet Thursday? I'm 20 minutes away.", None),
        ("Can we meet Thursday? The build took 3 hours.", None),
    ],
)
def test_a_length_counts_only_where_it_is_the_meetings(text, minutes):
    assert timing_of(text).minutes == minutes


def test_exclusions_stay_as_constraints_on_our_own_offers():
    constraints = timing_of("Could we meet after 3 next week, except Friday?").constraints
    assert constraints.only == (DailyWindow(time(15), MIDNIGHT),)
    assert constraints.ruled_out == (Span(march(12), march(13)),)


def test_habits_are_put_on_the_senders_clock():
    timing = timing_of(mail("When are you free? Mornings your time only.", "2027-03-01T15:00+01:00"))
    assert timing.constraints.only == (DailyWindow(time(15), time(19)),)


def test_a_move_names_the_time_that_it_leaves():
    timing = timing_of("Can we move Thursday's 2pm to Friday?", kind=Kind.RESCHEDULE)
    assert (short([timing.moved_from]), outcome(timing)) == ("Mar 4 14:00", "Mar 5")


@pytest.mark.parametrize(
    ("answer", "accepted"),
    [("The second one works.", "Mar 5 10:00"), ("Thursday is great.", "Mar 4 14:00")],
)
def test_an_acceptance_names_the_offered_time_that_it_takes(answer, accepted):
    offer = own_mail("Would one of these suit you?\n\n- Thursday, March 4 at 2:00 PM\n- Friday, March 5 at 10:00 AM")
    assert outcome(timing_of(offer, answer, kind=Kind.NONE, act=Act.ACCEPTS)) == accepted


def test_a_nudge_counts_from_when_the_request_was_sent():
    request = mail("Could we talk tomorrow at 10?", MONDAY - timedelta(days=4))
    assert outcome(timing_of(request, "Any thoughts on this?")) == "Feb 26 10:00"


@pytest.mark.parametrize(
    "nudge",
    [
        "Any thoughts? Tomorrow has filled up since.",
        "Checking in again. The 10:00 has gone, but I am holding the later one.",
    ],
)
def test_a_nudge_does_not_bring_back_a_time_that_has_gone(nudge):
    request = mail("Could we talk Tuesday at 10 or Friday at 1:30?", MONDAY - timedelta(days=3))
    timing = timing_of(request, nudge)
    assert timing.doubts or short(timing.proposals) == "Mar 5 13:30"


@pytest.mark.parametrize(
    "header",
    [
        "On Wed, Feb 24, 2027 at 9:00 AM Alex Morgan <alex@example.com> wrote:\n> ",
        "From: Alex Morgan\nSent: 24 February 2027 09:00\nTo: Kim Roe\nSubject: Plans\n\n",
    ],
)
def test_quoted_history_counts_from_its_own_date(header):
    text = f"Could we do 30 minutes later?\n\n{header}See you next Tuesday at 2pm."
    assert outcome(timing_of(text, kind=Kind.RESCHEDULE)) == "Mar 2 14:30"


def test_the_subject_supplies_a_day():
    assert outcome(timing_of(mail("Are we still on for 3?", subject="Thursday"), kind=Kind.CONFIRM)) == "Mar 4 15:00"


def test_a_zone_in_doubt_is_read_on_the_senders_clock_first():
    [doubt] = timing_of(mail("Is Thursday at 11 good?", "2027-03-01T09:00-08:00")).doubts
    assert (doubt.kind, short(doubt.readings)) == (DoubtKind.WHICH_ZONE, "Mar 4 13:00, Mar 4 11:00")


def test_a_domain_abroad_speaks_against_a_utc_header():
    message = mail("Is Thursday at 11 good?", MONDAY.astimezone(UTC), Person("kim@example.de"))
    assert outcome(timing_of(message)) == "asks: which zone"


def test_relative_days_count_on_the_senders_clock():
    assert outcome(timing_of(mail("Tomorrow at 8am Tokyo time?", "2027-03-02T09:00+09:00"))) == "Mar 2 17:00"


def test_tomorrow_just_after_midnight_is_asked_about():
    [doubt] = timing_of(mail("Can we talk tomorrow at 11?", "2027-03-02T00:20-06:00")).doubts
    assert short(doubt.readings) == "Mar 2 11:00, Mar 3 11:00"


@pytest.mark.parametrize(
    "sentence",
    [
        "I only work mornings.",
        "Afternoons only please.",
        "I never do Fridays.",
        "No mornings please.",
        "It has to be by Friday.",
        "It needs to be before Thursday.",
        "I'm back on the 8th.",
        "Sometime in April would suit me.",
        "I am in town on Thursday only.",
    ],
)
def test_a_limit_is_never_lost(sentence):
    timing = timing_of(f"When are you free? {sentence}")
    assert timing.doubts or timing.constraints != Constraints()


def test_the_deadline_of_something_else_is_no_limit():
    assert timing_of("When are you free? Please send the deck by Friday.").constraints == Constraints()


def test_a_time_that_is_hardly_meant_is_not_proposed():
    assert timing_of("I doubt I can make Tuesday at 2. What else works?").proposals == ()


def test_the_time_of_what_the_meeting_is_about_is_not_promised():
    assert timing_of("Could we talk about the launch on Thursday at 2?").proposals == ()
