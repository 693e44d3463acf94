"""What the planner relies on, beside the proposals."""

from datetime import UTC, datetime, time, timedelta

import pytest

from automation.domain.mail import Person
from automation.domain.request import Act, DoubtKind, Kind, Occasion, OwnerOnly, ZoneEvidence
from automation.domain.spans import EVERY_DAY, DailyWindow, Span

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


def test_a_length_from_an_earlier_message_counts():
    timing = timing_of("Could we find an hour?", own_mail("Sure, when?"), "Thursday at 2?")
    assert (timing.minutes, timing.minutes_words) == (60, "an hour")


def test_a_meal_without_an_hour_takes_the_meals_window():
    assert outcome(timing_of("Are you free on Thursday?", occasion=Occasion.LUNCH)) == "Mar 4 11:30-13:30"


@pytest.mark.parametrize(
    ("words", "in_full"), [("March 4 at 2pm CT", True), ("March 4 at 2pm", False), ("Thursday at 2pm CT", False)]
)
def test_a_time_is_in_full_with_date_clock_and_zone(words, in_full):
    assert [(each.words, each.in_full) for each in timing_of(f"Is {words} good?").proposals] == [(words, in_full)]


def test_exclusions_stay_as_constraints_on_our_own_offers():
    constraints = timing_of("Could we meet after 3 next week, except Friday?").constraints
    assert constraints.only == (DailyWindow(time(15), MIDNIGHT),)
    assert constraints.ruled_out == (Span(march(12), march(13)),)


@pytest.mark.parametrize(
    ("sentence", "only"),
    [
        ("I only work mornings.", [DailyWindow(time(8), time(12))]),
        ("Afternoons only please.", [DailyWindow(time(12), time(17))]),
        ("I never do Fridays.", [DailyWindow(MIDNIGHT, MIDNIGHT, EVERY_DAY - {4})]),
        ("No mornings please.", [DailyWindow(MIDNIGHT, time(8)), DailyWindow(time(12), MIDNIGHT)]),
    ],
)
def test_habits_bind_every_day(sentence, only):
    assert list(timing_of(f"When are you free? {sentence}").constraints.only) == only


@pytest.mark.parametrize(
    ("sentence", "not_before", "deadline"),
    [
        ("It needs to be before Thursday.", None, march(4)),
        ("It has to be by Friday.", None, march(6)),
        ("Ideally before the 12th.", None, march(12)),
        ("I'm back on the 8th.", march(8), None),
        ("Any time after the 8th is good.", march(9), None),
        ("Sometime in April would suit me.", datetime(2027, 4, 1, tzinfo=CHICAGO), None),
        ("I am in town on Thursday only.", march(4), march(5)),
        ("Please send the deck by Friday.", None, None),
    ],
)
def test_bounds_bind_where_they_are_about_the_meeting(sentence, not_before, deadline):
    constraints = timing_of(f"When are you free? {sentence}").constraints
    assert (constraints.not_before, constraints.deadline) == (not_before, deadline)


def test_habits_are_put_on_the_senders_clock():
    timing = timing_of(mail("When are you free? Mornings your time only.", "2027-03-01T15:00+01:00"))
    assert timing.constraints.only == (DailyWindow(time(15), time(19)),)


def test_the_senders_earlier_limits_still_bind_in_a_second_round():
    first = "I'm away this week and can only do mornings. Could we meet next week?"
    constraints = timing_of(first, own_mail("March 9 at 10?"), "I can't make that. Other times?").constraints
    assert (constraints.not_before, constraints.only) == (march(8), (DailyWindow(time(8), time(12)),))
    assert constraints.ruled_out == (Span(march(1), march(6)), Span(march(9, 10), march(9, 11)))


def test_a_new_proposal_overrides_an_earlier_absence():
    timing = timing_of("I'm out Thursday. When could we meet?", own_mail("Friday?"), "New plan. Thursday?")
    assert (outcome(timing), timing.constraints.ruled_out) == ("Mar 4", ())


def test_a_move_names_the_time_that_it_leaves():
    timing = timing_of("Can we move Thursday's 2pm to Friday?", kind=Kind.RESCHEDULE)
    assert (short([timing.moved_from]), outcome(timing)) == ("Mar 4 14:00", "Mar 5")


def test_what_only_the_calendar_knows_is_left_to_the_planner():
    assert timing_of("Can we push it by an hour?", kind=Kind.RESCHEDULE).shift == timedelta(hours=1)
    assert timing_of("Same time on Friday?", kind=Kind.RESCHEDULE).keeps_clock
    assert [each.day_assumed for each in timing_of("Can we move our call to 4?", kind=Kind.RESCHEDULE).proposals] == [
        True
    ]
    assert [each.day_assumed for each in timing_of(own_mail("Today at 2?"), "Could we do 4?").proposals] == [False]


def test_forward_an_hour_could_be_either_way():
    [doubt] = timing_of("Can we move Thursday's 2pm forward an hour?", kind=Kind.RESCHEDULE).doubts
    assert short(doubt.readings) == "Mar 4 13:00, Mar 4 15:00"


@pytest.mark.parametrize(
    ("answer", "accepted"),
    [("The second one works.", "Mar 5 10:00"), ("Thursday is great.", "Mar 4 14:00"), ("Either is fine.", "no time")],
)
def test_an_acceptance_names_the_offered_time_that_it_takes(answer, accepted):
    offer = own_mail("Would one of these suit you?\n\n- Thursday, March 4 at 2:00 PM\n- Friday, March 5 at 10:00 AM")
    assert outcome(timing_of(offer, answer, kind=Kind.NONE, act=Act.ACCEPTS)) == accepted


def test_a_nudge_counts_from_when_the_request_was_sent():
    request = mail("Could we talk tomorrow at 10?", MONDAY - timedelta(days=4))
    assert outcome(timing_of(request, "Any thoughts on this?")) == "Feb 26 10:00"


@pytest.mark.parametrize(
    ("nudge", "left"),
    [
        ("Any thoughts? Tomorrow has filled up since.", "asks: not understood"),
        ("Checking in again. The 10:00 has gone, but I am holding the later one.", "Mar 5 13:30"),
    ],
)
def test_a_nudge_does_not_bring_back_a_time_that_has_gone(nudge, left):
    request = mail("Could we talk Tuesday at 10 or Friday at 1:30?", MONDAY - timedelta(days=3))
    assert outcome(timing_of(request, nudge)) == left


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


def test_mail_in_another_language_has_no_times():
    timing = timing_of("Passt Donnerstag um 10 Uhr?", kind=Kind.MAYBE, owner_only=OwnerOnly.OTHER_LANGUAGE)
    assert outcome(timing) == "no time"


@pytest.mark.parametrize(
    ("offset", "ending", "reading", "zone", "evidence"),
    [
        ("-06:00", "", "Mar 4 11:00", "America/Chicago", ZoneEvidence.OWNER),
        ("+00:00", "", "Mar 4 11:00", "America/Chicago", ZoneEvidence.OWNER),
        ("-08:00", "", "asks: which zone", "America/Los_Angeles", ZoneEvidence.OFFSET),
        ("-08:00", "\n\nThanks,\nKim\nRoe Labs, Seattle", "Mar 4 13:00", "America/Los_Angeles", ZoneEvidence.SIGNATURE),
        ("+00:00", "\n\nThanks,\nKim\n+44 20 7946 0001", "Mar 4 05:00", "Europe/London", ZoneEvidence.SIGNATURE),
        ("+00:00", "\n\nThanks,\nKim\nRoe AG, Zurich", "asks: which zone", "Europe/Zurich", ZoneEvidence.SIGNATURE),
        ("-06:00", "\n\nThanks,\nKim\n+44 20 7946 0001", "asks: which zone", "Europe/London", ZoneEvidence.SIGNATURE),
        ("+01:00", " That's your time.", "Mar 4 11:00", "CET", ZoneEvidence.OFFSET),
        ("+01:00", " All times Central.", "Mar 4 11:00", "CET", ZoneEvidence.OFFSET),
        ("-06:00", " All times Eastern.", "Mar 4 10:00", "America/New_York", ZoneEvidence.NAMED),
    ],
)
def test_the_best_evidence_gives_the_senders_clock(offset, ending, reading, zone, evidence):
    timing = timing_of(mail(f"Is Thursday at 11 good?{ending}", f"2027-03-01T09:00{offset}"))
    assert (outcome(timing), str(timing.zone), timing.zone_evidence) == (reading, zone, evidence)


def test_a_zone_in_doubt_is_read_on_the_senders_clock_first():
    [doubt] = timing_of(mail("Is Thursday at 11 good?", "2027-03-01T09:00-08:00")).doubts
    assert (doubt.kind, short(doubt.readings)) == (DoubtKind.WHICH_ZONE, "Mar 4 13:00, Mar 4 11:00")


def test_a_zone_named_earlier_in_the_thread_holds():
    timing = timing_of("Tuesday at 10 Eastern?", own_mail("I can't, sorry."), "Then Thursday at 11?")
    assert (outcome(timing), timing.zone_evidence) == ("Mar 4 10:00", ZoneEvidence.THREAD)


def test_a_domain_abroad_speaks_against_a_utc_header():
    message = mail("Is Thursday at 11 good?", MONDAY.astimezone(UTC), Person("kim@example.de"))
    assert outcome(timing_of(message)) == "asks: which zone"


def test_ist_from_ireland_is_asked_about():
    [doubt] = timing_of(mail("Is June 3 at 3pm IST good?", "2027-06-01T09:00+01:00")).doubts
    assert short(doubt.readings) == "Jun 3 09:00, Jun 3 04:30"


def test_relative_days_count_on_the_senders_clock():
    assert outcome(timing_of(mail("Tomorrow at 8am Tokyo time?", "2027-03-02T09:00+09:00"))) == "Mar 2 17:00"


def test_tomorrow_just_after_midnight_is_asked_about():
    [doubt] = timing_of(mail("Can we talk tomorrow at 11?", "2027-03-02T00:20-06:00")).doubts
    assert short(doubt.readings) == "Mar 2 11:00, Mar 3 11:00"


def test_a_phrase_needs_no_cue():
    timing = read_phrase("45 minutes with sam@example.com next week, afternoons, except Tuesday", MONDAY)
    days = ", ".join(f"Mar {day} 12:00-17:00" for day in (8, 10, 11, 12))
    assert (timing.minutes, outcome(timing)) == (45, days)
