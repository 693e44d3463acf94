from datetime import date

import pytest

from automation.domain.calendar import BusyTime, DayNote
from automation.domain.mail import Person
from automation.domain.no_draft import NoDraft
from automation.domain.policy import Policy, Trip
from automation.domain.request import Kind
from automation.planning.away import days_away
from automation.planning.decide import decide
from tests.planning.given import KIM, ask, event, exact, situation, span
from tests.run.world import ZONE

OWN = """Vacation | vacation | VACATION | Holiday | PTO | OOO | Out of office | Out of Office - back Monday |
    Annual leave | Annual Leave | On leave | On Holiday | Day off | Off | Sick leave | Parental Leave | Alex OOO |
    Alex - vacation | OOO: Alex | Alex's holiday | Trip to Berlin | Berlin trip | Hawaii vacation |
    Vacation - Hawaii | Vacation in Spain | Family holiday | Business trip | Travel to NYC | Bank holiday |
    Presidents' Day holiday | Team offsite | Away | Trip with Dana | Holiday with the kids | 🏖 Vacation |
    OOO (Lisbon) | PTO - Hawaii | Flight to Paris | Out | Ski Trip - Aspen | Birthday trip to Rome | Off Work |
    Travel Day | Alex and Dana on vacation | Client trip: Boston | Hawaii - vacation | Conference - OOO |
    OOO (Priya covers) | Vacation (Dana covering) | Day off for wedding | Out for the day | Research leave |
    Bereavement leave | PTO - Anna's wedding | Dad's surgery (OOO) | Office closed"""
NOT_OWN = """Mum's birthday | Priya OOO | Priya PTO | Priya Shah OOO | Priya on leave | Priya - vacation |
    Priya: holiday | Priya's vacation | Priya is out of office | OOO: Priya | Dana vacation | Vacation (Dana) |
    Priya out | Priya off | Priya maternity leave | Priya annual leave | [Priya] OOO | Priya away | priya ooo |
    Priya (PTO) | Zofia OOO | Zofia is on vacation | Zofia's trip | PTO - Priya | Priya vacation | Vacation: Priya |
    Book vacation | Holiday party | Submit leave request | School holidays | Project kick-off | Bins out | Home |
    Rent due | Away game | Launch day | Parental leave (Lena) | Priya's ski trip"""


def away(title, policy=None, **note):
    busy = BusyTime(
        (event("2 10:00", guest="dana@example.com"),), day_notes=(DayNote(span("4 00:00", 1440), title, **note),)
    )
    return days_away(busy, ["alex@example.com", "Alex Morgan"], policy or Policy(ZONE))


@pytest.mark.parametrize("title", [title.strip() for title in OWN.split("|")])
def test_the_owners_leave_and_trips_take_their_days(title):
    assert away(title)


@pytest.mark.parametrize("title", [title.strip() for title in NOT_OWN.split("|")])
def test_birthdays_chores_and_other_peoples_leave_change_nothing(title):
    assert not away(title)


def test_leave_that_a_colleague_announces_is_theirs():
    lee = Person("lee@example.com")
    assert not away("OOO", organizer=lee) and away("Offsite", organizer=lee) and away("Dentist", out_of_office=True)


def test_a_trip_that_the_settings_know_is_worked_on():
    assert not away("Trip to Berlin", Policy(ZONE, trips=(Trip(date(2027, 3, 3), date(2027, 3, 5), ZONE),)))


def test_a_meeting_agreed_for_a_day_away_is_the_owners_to_confirm():
    calendar = situation(*away("Trip to Berlin"), event("4 10:00", guest=KIM))
    assert decide(ask(exact("4 10:00"), kind=Kind.CONFIRM), calendar).why_owners == NoDraft.AWAY


def test_a_vacation_shown_as_free_gets_no_yes_and_is_not_given_as_the_reason(world):
    world.events.append("DTSTART;VALUE=DATE:20270304 DTEND;VALUE=DATE:20270306 TRANSP:TRANSPARENT SUMMARY:Vacation")
    world.receive("Roof", "Can we meet on Thursday, March 4 at 2pm CT?")
    run = world.run()
    assert not {slot.split()[0] for slot in run.slots("Roof")} & {"4", "5"}
    assert "Vacation" not in run["Roof"]["reply"] and 'Your calendar says "Vacation"' in run.report
