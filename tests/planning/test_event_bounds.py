from dataclasses import replace

import pytest

from automation.domain.no_draft import NoDraft
from automation.domain.request import Doubt, DoubtKind
from automation.planning.decide import decide
from automation.reading.intent.details import bound_of
from tests.planning.given import ask, day, event, situation, window
from tests.run.world import moment

AUDIT = situation(event("4 11:00", title="Audit prep"), event("4 13:00", title="Safety audit meeting"))


def asking(words, *days, **timing):
    return ask(*days, intent={"words": words, "bound": bound_of([words])}, **timing)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Can we talk ahead of Thursday's audit?", "audit"),
        ("Ten minutes before the audit meeting on the 4th?", "audit meeting"),
        ("Free after rehearsal today?", "rehearsal"),
        ("Can we talk before Friday?", None),
        ("Can we talk before the end of the week?", None),
        ("Can we talk before I leave, or after 3?", None),
        ("Tuesday after lunch?", None),
    ],
)
def test_the_events_name(words, name):
    bound = bound_of([words])
    assert (bound and bound.event) == name


def test_offers_keep_to_their_side_of_the_event():
    before = decide(asking("Thursday, before the audit meeting?", day(4)), AUDIT).slots
    after = decide(asking("Thursday, after the audit meeting?", day(4)), AUDIT).slots
    assert max(slot.end for slot in before) <= moment("4 13:00")
    assert min(slot.start for slot in after) >= moment("4 14:00")


def test_the_events_own_date_is_no_proposal():
    doubt = Doubt(DoubtKind.UNSURE, "the 4th", "", (replace(day(4), words="the 4th"),))
    decision = decide(asking("Talk before the audit meeting on the 4th?", doubts=(doubt,)), AUDIT)
    assert not decision.doubt and decision.slots[0].start < moment("3 00:00")
    assert decision.slots[-1].end <= moment("4 13:00")


def test_an_event_at_an_unknown_hour_leaves_the_day_to_the_owner():
    assert decide(asking("Thursday, before the tasting?", day(4)), AUDIT).why_owners is NoDraft.UNKNOWN_EVENT


def test_a_whole_day_comes_before_what_a_departure_leaves_of_the_next():
    days = (replace(one, words="the 3rd and 4th") for one in (day(3), window("4 00:00", "14:00")))
    assert {slot.start.day for slot in decide(ask(*days), situation()).slots} == {3}


def test_on_the_day_that_is_named_a_part_of_the_events_name_is_enough():
    slots = decide(asking("Thursday, after the usual safety round?", day(4)), AUDIT).slots
    assert min(slot.start for slot in slots) >= moment("4 14:00")
