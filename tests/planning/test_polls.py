"""A choice of times that is put to a group."""

import pytest

from tests.run.world import KIM, LEE, OWNER

GROUP = f"{OWNER}, jo@heron.example, {LEE}"
POLL = "Hi all,\n\nCan we meet at one of these?\n\nTuesday at 10am\nWednesday at 2pm\nFriday at 11am"


def test_every_option_that_fits_is_named(world):
    world.busy("3 14:00")
    world.settings('name = "Alex"')
    world.receive("Review", POLL, To=GROUP)
    run = world.run()
    assert run.slots("Review") == ["2 10:00-10:30", "5 11:00-11:30"]
    assert run.body("Review").startswith("I can do either of these.")


def answered_with_the_one_that_fits(world):
    world.busy("2 10:00")
    world.busy("3 14:00")
    world.settings('name = "Alex"')
    world.receive("Review", POLL, To=GROUP)
    assert world.run().body("Review") == "I can do Friday, March 5 at 11:00 AM Central Time."
    world.send("Review")


@pytest.mark.parametrize("vote", [None, "Friday at 11am works for me.", "I could only do Thursday at 3pm."])
def test_no_vote_settles_it_or_gets_a_reply(world, vote):
    answered_with_the_one_that_fits(world)
    if vote:
        world.receive("Review", vote, sender="jo@heron.example", To=f"{KIM}, {OWNER}, {LEE}")
    assert not world.run().section("Agreed But Not On Your Calendar") and not world.drafts()


def test_its_sender_settles_it(world):
    answered_with_the_one_that_fits(world)
    world.receive("Review", "Thanks, all. Friday at 11am it is.", To=GROUP)
    assert "Fri Mar 5, 11:00" in world.run().section("Agreed But Not On Your Calendar")


def test_a_second_poll_is_a_poll_too(world):
    answered_with_the_one_that_fits(world)
    world.receive("Review", "That did not suit all. Could everyone do Thursday at 9am or at 3pm?", To=GROUP)
    assert world.run().slots("Review") == ["4 09:00-09:30", "4 15:00-15:30"]
