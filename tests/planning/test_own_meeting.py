from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from automation.domain.decision import Case, Outcome
from automation.domain.mail import EventNotice, Person, Thread
from automation.domain.request import Doubt, DoubtKind, Kind
from automation.planning.decide import decide
from automation.writing.no_draft import reason_in_words
from tests.planning.given import KIM, ask, body, clocks, day, event, exact, situation, span

PACIFIC = ZoneInfo("America/Los_Angeles")


def confirm(*proposals, **more):
    return ask(*proposals, kind=Kind.CONFIRM, **more)


def move(*proposals, **more):
    return ask(*proposals, kind=Kind.RESCHEDULE, **more)


def which_zone(start):
    return Doubt(DoubtKind.WHICH_ZONE, "", "", (exact(start, PACIFIC), exact(start)))


@pytest.mark.parametrize(
    ("sender", "guest", "case"),
    [
        (KIM, KIM, Case.STILL_ON),
        (KIM, "boss@heron.example", Case.STILL_ON),
        (KIM, "lee@finch.example", Case.CONFLICT),
        ("kim@gmail.com", "lee@gmail.com", Case.CONFLICT),
        ("kim@example.com", "lee@example.com", Case.CONFLICT),
    ],
)
def test_the_meeting_is_one_with_the_sender_or_their_company(sender, guest, case):
    assert decide(confirm(exact("2 14:00"), sender=sender), situation(event("2 14:00", guest=guest))).case is case


def test_an_agreed_meeting_that_is_double_booked_is_not_confirmed():
    decision = decide(confirm(exact("2 14:00")), situation(event("2 14:00", guest=KIM), event("2 14:30")))
    assert decision.outcome is Outcome.ALTERNATIVES


def test_an_unanswered_invitation_is_not_exempt_from_working_hours():
    decision = decide(confirm(exact("2 07:00")), situation(event("2 07:00", guest=KIM, unanswered=True)))
    assert decision.outcome is Outcome.ALTERNATIVES


@pytest.mark.parametrize(
    ("request_", "calendar", "why"),
    [
        (confirm(exact("2 14:00")), situation(event("2 14:00"), has_events=False), "free/busy alone"),
        (move(exact("3 14:00")), situation(has_events=False), "free/busy alone"),
        (confirm(exact("2 14:00")), situation(event("2 15:00", guest=KIM)), "another time that day"),
        (confirm(day(2)), situation(event("2 10:00", guest=KIM), event("2 15:00", guest=KIM)), "several meetings"),
    ],
)
def test_where_the_calendar_cannot_tell_the_owner_is_asked(request_, calendar, why):
    decision = decide(request_, calendar)
    assert decision.outcome is None and why in reason_in_words(decision.why_owners)


def test_free_busy_is_enough_to_confirm_a_time_that_is_free():
    assert decide(confirm(exact("2 14:00")), situation(has_events=False)).outcome is Outcome.CONFIRM


def test_the_meeting_settles_the_zone():
    calendar = situation(event("2 13:00", guest=KIM))
    assert clocks(decide(confirm(doubts=(which_zone("2 11:00"),)), calendar).slots) == ["2 13:00"]
    moved = move(doubts=(which_zone("3 09:00"),), moved_from=exact("2 11:00", PACIFIC), zone=PACIFIC)
    assert decide(moved, calendar).slots == (span("3 11:00"),)


@pytest.mark.parametrize(
    ("request_", "start"),
    [
        (move(shift=timedelta(hours=1)), "2 15:00"),
        (ask(day(2), shift=timedelta(hours=1)), "2 15:00"),
        (move(day(4), keeps_clock=True), "4 14:00"),
        (move(doubts=(Doubt(DoubtKind.NO_DAY, "", "", (exact("1 16:00"),)),)), "2 16:00"),
    ],
)
def test_the_meeting_supplies_what_a_move_leaves_out(request_, start):
    assert decide(request_, situation(event("2 14:00", 45, KIM))).slots == (span(start, 45),)
    assert decide(request_, situation()).outcome is Outcome.CLARIFY


def test_an_open_move_is_offered_later_days():
    decision = decide(move(moved_from=exact("3 14:00")), situation(event("3 14:00", guest=KIM)))
    assert clocks(decision.slots) == ["4 10:00", "5 14:00", "8 10:00"]


def test_an_hour_without_a_day_lies_on_the_meetings_day():
    calendar = situation(event("2 14:00", guest=KIM))
    at_two, at_four = (replace(exact(f"1 {hour}:00"), day_assumed=True) for hour in (14, 16))
    assert decide(move(at_four), calendar).slots == (span("2 16:00"),)
    assert decide(move(at_four, moved_from=at_two), calendar).slots == (span("2 16:00"),)
    assert decide(confirm(at_two), calendar).slots == (span("2 14:00"),)


def test_a_new_request_clashes_with_a_meeting_that_its_sender_attends():
    all_hands = replace(event("2 14:00", unanswered=True), attendees=(Person(KIM), Person("lee@finch.example")))
    for taken in (all_hands, event("2 14:00", guest=KIM)):
        assert decide(ask(exact("2 14:00")), situation(taken)).case is Case.CONFLICT
    assert decide(ask(exact("2 14:00")), situation(event("2 14:00", guest=KIM, unanswered=True))).case is Case.FREE


@pytest.mark.parametrize("kind", [Kind.CONFIRM, Kind.SCHEDULE])
@pytest.mark.parametrize(
    ("entry", "is_theirs"),
    [
        ({"title": "Call with Kim Roe"}, True),
        ({"title": "Kim"}, True),
        ({"title": "Kim / Alex"}, True),
        ({"title": "Meet Kim At Heron"}, True),
        ({"title": "call kim"}, True),
        ({"title": "Heron"}, True),
        ({"title": "Roof quote"}, True),
        ({"title": "Site", "description": f"Agreed in mail with {KIM}."}, True),
        ({"title": "Dentist"}, False),
        ({"title": "Roof with Zofia"}, False),
        ({"title": "Lee: Roof"}, False),
        ({"title": "Z. Nowak: Roof", "description": "Agreed in mail with z@finch.example."}, False),
        ({"title": "Call with Kim Lee"}, False),
        ({"title": "Kimono fitting"}, False),
        ({"title": "Kim's birthday lunch"}, False),
        ({"title": "Prep for Kim Roe"}, False),
    ],
)
def test_a_pencilled_in_meeting_is_no_conflict_with_itself(kind, entry, is_theirs):
    request = ask(exact("2 14:00"), kind=kind, name="Kim Roe")
    assert decide(request, situation(event("2 14:00", **entry))).outcome.says_yes is is_theirs


def test_an_entry_that_may_be_anyones_is_not_declined():
    assert decide(confirm(exact("2 14:00")), situation(event("2 14:00", title="Call"))).outcome is None


def test_a_one_to_one_is_moved_before_a_group_and_the_subject_before_both():
    group = replace(event("2 13:00", 120), attendees=(Person(KIM), Person("lee@finch.example")))
    request, alone = move(moved_from=day(2), shift=timedelta(minutes=30)), event("2 11:00", 30, KIM)
    assert decide(request, situation(alone, group)).slots == (span("2 11:30", 30),)
    assert decide(request, situation(alone, replace(group, title="Roof"))).slots == (span("2 13:30", 120),)
    assert decide(request, situation(alone, event("2 16:00", 30, KIM))).outcome is None


def test_calendar_mail_moves_the_event_that_it_names():
    request = move(exact("2 14:30"))
    message = replace(request.thread.messages[0], event=EventNotice(uid="2 14:00"))
    calendar = situation(event("2 14:00", guest=KIM), event("4 10:00", guest=KIM))
    assert decide(replace(request, thread=Thread("t", (message,))), calendar).slots == (span("2 14:30"),)


NEXT_WEEK = tuple(map(day, range(8, 13)))


def test_the_same_time_next_week_is_on_the_meetings_own_weekday():
    calendar = situation(event("4 14:00", 45, KIM))
    assert decide(move(*NEXT_WEEK, keeps_clock=True), calendar).slots == (span("11 14:00", 45),)


def test_the_same_time_after_a_past_meeting_asks_for_another_like_it(world):
    world.busy("3 11:00", 45, KIM)
    world.at("4 07:00").receive("Roof", "Thanks for the call. Shall we do the same time next week?")
    run = world.run()
    assert run.slots("Roof") == ["10 11:00-11:45"] and "No problem" not in run["Roof"]["reply"]


def test_the_same_time_as_a_meeting_that_is_on_no_calendar_is_left_to_the_owner():
    assert decide(move(*NEXT_WEEK, keeps_clock=True), situation()).outcome is None


def test_a_refusal_speaks_of_the_time_that_the_calendar_gave():
    calendar = situation(event("2 11:00", 30, KIM), event("2 11:30"))
    assert body(move(shift=timedelta(minutes=30)), calendar).startswith("That time doesn't work")


@pytest.mark.parametrize(("title", "is_theirs"), [("Heron roof walk", True), ("Heron watching", False)])
def test_a_word_of_their_company_counts_beside_one_of_the_subject(title, is_theirs):
    request = confirm(exact("2 14:00"), sender="kim@heron-slate.example")
    request = replace(request, thread=Thread("t", (replace(request.thread.messages[0], subject="Roof on the 2nd"),)))
    assert (decide(request, situation(event("2 14:00", title=title))).case is Case.STILL_ON) is is_theirs


@pytest.mark.parametrize(
    ("now", "words"),
    [("2 09:00", "Can we move it to the same time next week?"), ("4 16:00", "Great talking. Same time next week?")],
)
def test_the_same_time_in_the_thread_that_agreed_it_keeps_the_weekday(world, now, words):
    world.receive("Roof", "Can we meet on Thursday, March 4 at 2pm CT?")
    world.run()
    world.send("Roof")
    world.busy("4 14:00", 30, KIM)
    world.at(now).receive("Roof", words)
    run = world.run()
    assert (run["Roof"]["outcome"], run.slots("Roof")) == ("accept-with-normalization", ["11 14:00-14:30"])
