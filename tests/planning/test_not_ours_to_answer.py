from dataclasses import replace
from datetime import time

import pytest

from automation.domain.calendar import AGREED
from automation.domain.decision import Case, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.policy import Tier
from automation.domain.request import Kind, Occasion
from automation.domain.spans import DailyWindow
from automation.planning.decide import decide
from automation.reading.intent.details import is_set_event
from automation.reading.intent.owner_only import invites_to_an_event
from tests.planning.given import KIM, ask, body, day, event, exact, situation, span, window
from tests.run.world import moment


@pytest.mark.parametrize(
    ("name", "title", "is_theirs"),
    [
        ("World Chem Forum", "CHEM 101 tutorial", False),
        ("Kim Wood", "Wood delivery", False),
        ("Kim Wood", "Call with Wood re gutters", True),
        ("Kim Wood", "Kim gutters", True),
    ],
)
def test_one_shared_word_makes_no_entry_theirs(name, title, is_theirs):
    decision = decide(ask(day(2), kind=Kind.CONFIRM, name=name), situation(event("2 14:00", title=title)))
    assert (decision.case is Case.STILL_ON) is is_theirs


def test_only_a_time_that_was_agreed_no_longer_works():
    request, dentist = ask(exact("2 14:00"), kind=Kind.CONFIRM), event("2 14:30", title="Dentist")
    assert "no longer" not in body(request, situation(dentist))
    assert "no longer" in body(request, situation(dentist, event("2 14:00", guest=KIM)))


def test_a_vip_is_not_turned_down_for_notice_alone():
    rules = {"now": moment("1 09:00"), "tiers": (Tier("vip", (KIM,)),)}
    decision = decide(ask(exact("1 09:30")), situation(**rules))
    assert decision.why_owners is NoDraft.SHORT_NOTICE and decision.possible
    assert decide(ask(exact("1 09:30")), situation(event("1 09:30"), **rules)).outcome is Outcome.ALTERNATIVES


def test_an_entry_that_they_ask_to_come_to_is_no_reason_to_refuse():
    request = ask(exact("2 14:30"), intent={"words": "May I come to your open clinic at 2:30?"})
    assert decide(request, situation(event("2 14:00", title="Open clinic"))).why_owners is NoDraft.PLACEHOLDER
    assert decide(request, situation(event("2 14:00", title="Eye clinic"))).outcome is Outcome.ALTERNATIVES


@pytest.mark.parametrize(
    ("text", "is_event"),
    [
        ("We are throwing a small reception on the 9th. Can you join us?", True),
        ("Would you be willing to give a guest lecture in May?", True),
        ("We would like to invite you as our opening speaker.", True),
        ("I'm organising a conference and need advice. Have you got ten minutes?", False),
        ("Could you speak at our spring conference?", True),
        ("Could you speak at the same time tomorrow?", False),
    ],
)
def test_an_invitation_to_an_event(text, is_event):
    assert invites_to_an_event(text) is is_event


def test_a_summons_is_not_the_owners_to_move():
    assert is_set_event("", "Your assessment has been set for 9 March at 10. Kindly confirm that you will attend.")
    assert not is_set_event("", "Can you confirm that Tuesday at 10 works?")


def test_notice_is_no_excuse_where_they_asked_in_good_time_or_were_expected_anyway():
    for wish in (exact("1 15:00"), window("1 15:00", "16:00")):
        decision = decide(ask(wish), situation(now=moment("1 14:00")))
        assert decision.why_owners is NoDraft.SHORT_NOTICE and decision.possible[0].start == moment("1 15:00")
    early = {"hours": (DailyWindow(time(7), time(17)),)}
    assert decide(ask(exact("1 08:30")), situation(**early)).outcome is Outcome.ALTERNATIVES
    move = ask(exact("1 08:30"), kind=Kind.RESCHEDULE)
    assert decide(move, situation(event("1 08:00", guest=KIM), **early)).why_owners is NoDraft.SHORT_NOTICE


@pytest.mark.parametrize(("title", "why"), [("Roof fair Leipzig", NoDraft.PLACEHOLDER), ("Jury duty", None)])
def test_a_whole_day_that_the_mail_names_is_no_reason_to_refuse(title, why):
    calendar = situation(event("2 00:00", 24 * 60, title=title, all_day=True))
    assert decide(ask(exact("2 14:00")), calendar).why_owners is why


def test_a_visit_or_a_meal_that_has_no_room_gets_no_form_letter():
    request = ask(day(9), intent={"visiting": True})
    assert decide(request, situation(event("9 09:00", 480))).why_owners is NoDraft.NO_ROOM
    assert decide(ask(day(9), intent={"occasion": Occasion.BREAKFAST}), situation()).why_owners is NoDraft.NO_ROOM


def test_an_evening_somewhere_is_not_swapped_for_office_hours():
    request = ask(exact("4 18:00"), intent={"in_person": True})
    assert decide(request, situation()).why_owners is NoDraft.AFTER_HOURS
    assert decide(request, situation(hours=(DailyWindow(time(12), time(20)),))).outcome.says_yes


def test_our_own_offer_is_not_refused_for_a_promise_that_can_be_taken_back():
    request = replace(ask(exact("4 14:00")), offered=(span("4 14:00", 30),))
    assert decide(request, situation(event("4 14:00", source=AGREED))).why_owners is NoDraft.OFFER_GIVEN_AWAY
    assert body(request, situation(event("4 14:00"))).startswith("I'm sorry, that time has gone since I wrote.")


def test_a_move_to_the_day_that_it_leaves_names_no_new_time():
    request = ask(day(2), kind=Kind.RESCHEDULE, moved_from=day(2), minutes=90)
    assert decide(request, situation(event("2 14:00", guest=KIM))).why_owners is NoDraft.NOT_UNDERSTOOD
