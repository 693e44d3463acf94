"""Each setting, seen in the reply that it changes."""

import pytest

from tests.files.calendars import ics
from tests.run.world import LEE

OPEN = "Could we set up a call? When are you free?"
VIP = '[tiers.vip]\nmembers = ["heron.example"]\n'
VENDOR = '[tiers.vendor]\nmembers = ["kim@heron.example"]\n'
FOCUS = '[[focus]]\nhours = "14:00-16:00"\n'


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ('[hours]\ntuesday = "09:00-13:00"', "it is outside your working hours"),
        ('[hours]\nbreaks = "2pm-3pm"', "it falls in your break"),
        ('[hours]\nholidays = "US-TX"', "it is a public holiday"),
        ("[meetings]\nnotice_hours = 48", "it leaves you too little notice"),
        ("[meetings]\nbuffer_minutes = 15", "it leaves no buffer beside another meeting"),
        ("[meetings]\nmax_hours_a_day = 1", "it would pass your cap on meeting hours"),
        (FOCUS, "it is protected for Focus"),
        ('[[habits]]\nname = "Swim"\ndays = "tue"\nhours = "14:00-15:00"', "it is protected for Swim"),
        (VIP, "it leaves no room to prepare"),
    ],
)
def test_a_rule_binds_only_once_it_is_set(world, settings, why):
    world.busy("2 13:00")
    world.receive("Roof", "Can we meet Tuesday at 2pm?")
    assert world.run("--dry-run").slots("Roof") == ["2 14:00-14:30"]
    world.settings(settings)
    run = world.run()
    assert run["Roof"]["outcome"] == "propose-alternatives" and f" I{why[1:]}. Assumed" in run.report


def test_lunch_may_lie_in_the_break(world):
    world.settings('[hours]\nbreaks = "12:00-13:00"')
    world.receive("Roof", "Shall we get lunch on Thursday at noon?")
    assert world.run().slots("Roof") == ["4 12:00-13:00"]


def test_short_meetings_leave_a_stated_length_alone(world):
    world.settings("[meetings]\nshort = true")
    world.receive("Roof", "Can we meet Tuesday at 2pm?")
    world.receive("Fence", "Can we meet Wednesday at 2pm for 30 minutes?", LEE)
    run = world.run()
    assert (run.slots("Roof"), run.slots("Fence")) == (["2 14:00-14:25"], ["3 14:00-14:30"])


def test_a_vip_gets_protected_time_and_a_formal_reply(world):
    world.settings(VIP + FOCUS)
    world.receive("Roof", "Can we meet Tuesday at 2pm?")
    reply = "Dear Kim,\n\nThank you. Tuesday, March 2 at 2:00 PM Central Time would suit me well.\n\nAlex"
    assert world.run()["Roof"]["reply"] == reply


def test_a_vip_wins_a_time_that_two_ask_for(world):
    world.settings(VIP)
    world.receive("Fence", "Can we meet Tuesday at 2pm?", LEE)
    world.receive("Roof", "Can we meet Tuesday at 2pm?")
    assert world.run().slots("Roof") == ["2 14:00-14:30"]


@pytest.mark.parametrize(
    ("settings", "mail", "days"),
    [
        (VIP, OPEN, {2, 3}),
        (VENDOR, OPEN, {5, 8, 9}),
        (VENDOR, f"{OPEN} It needs to be before Thursday.", {2, 3}),
    ],
)
def test_a_tier_sets_how_soon_and_a_deadline_moves_that_earlier(world, settings, mail, days):
    world.settings(settings)
    world.receive("Roof", mail)
    assert {int(slot.split()[0]) for slot in world.run().slots("Roof")} == days


def test_a_vendor_gets_no_meeting_today(world):
    world.settings(VENDOR)
    world.receive("Roof", "Can we meet today at 3pm?")
    assert world.run()["Roof"]["rationale"] == "too little notice"


def test_a_trip_moves_the_hours_and_the_zone(world):
    world.settings('[[trips]]\nfirst = 2027-03-03\nlast = 2027-03-05\ntimezone = "Europe/London"')
    world.receive("Roof", "Can we have a call Thursday at 8am CT?")
    world.receive("Fence", "Can we have a call Thursday at 2pm CT?", LEE)
    run = world.run()
    assert "Thursday, March 4 at 8:00 AM Central Time (2:00 PM UK time)" in run.body("Roof")
    assert run["Fence"]["rationale"] == "outside working hours"


def test_the_voice_shapes_the_reply(world):
    world.settings(
        'name = "Alex M."\n[voice]\ngreeting = "Hello"\nsign_off = "Best,"\nclock = 24\ndate_order = "day-first"\n'
        'meeting_link = "https://meet.example.com/a"\nask_for_purpose = true'
    )
    world.receive("", "Can we have a call Tuesday at 2pm?")
    assert world.run()[""]["reply"] == (
        "Hello Kim,\n\nTuesday 2 March at 14:00 Central Time works for me.\n\n"
        "We can use my link: https://meet.example.com/a\n\n"
        "So that I can prepare, what would you like to get out of it?\n\nBest,\nAlex M."
    )


def test_offers_name_the_booking_page_and_keep_to_the_limit(world):
    world.settings('[limits]\nslots = 1\n[voice]\nbooking_page = "https://cal.example.com/a"')
    world.receive("Roof", OPEN)
    assert world.run().body("Roof") == (
        "Happy to talk. Would Tuesday, March 2 at 10:00 AM Central Time suit you?\n\n"
        "If not, you can pick another time here: https://cal.example.com/a"
    )


def test_a_further_file_adds_busy_time(world):
    events = ["DTSTART:20270101T200000Z DURATION:PT1H RRULE:FREQ=DAILY;UNTIL=20270601T000000Z"]
    (world.home / "family.ics").write_text(ics(*events))
    world.settings('busy_files = ["family.ics"]')
    world.receive("Roof", "Can we meet Tuesday at 2pm?")
    assert world.run()["Roof"]["rationale"] == "conflict detected"


@pytest.mark.parametrize("content", [None, "not a calendar", ics("DTSTART:20260101T200000Z DURATION:PT1H")])
def test_a_further_file_that_cannot_vouch_for_the_day_is_never_free_time(world, content):
    if content:
        (world.home / "family.ics").write_text(content)
    world.settings('busy_files = ["family.ics"]')
    world.receive("Roof", "Can we meet Tuesday at 2pm?")
    world.receive("Fence", OPEN, LEE)
    run = world.run()
    assert run.status == "partial" and not world.drafts()
    assert "family.ics" in run.section("Blockers Or Setup Gaps")
    world.settings("")
    world.run()
    assert len(world.drafts()) == 2
