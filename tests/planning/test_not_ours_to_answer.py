import pytest

from automation.domain.decision import Case, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.policy import Tier
from automation.domain.request import Kind
from automation.planning.decide import decide
from automation.reading.intent.details import is_set_event
from automation.reading.intent.owner_only import invites_to_an_event
from tests.planning.given import KIM, ask, body, day, event, exact, situation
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
