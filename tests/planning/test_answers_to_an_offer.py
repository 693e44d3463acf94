"""Our offer names Tuesday at 10, Wednesday at 2 and Thursday at 10. The reader reads it too, and may borrow from it."""

import pytest

from tests.run.world import KIM, LEE, OWNER

AGREED = "Agreed But Not On Your Calendar"


def answered(world, words, **headers):
    world.receive("Roof", "Could we set up a call this week? When are you free?")
    assert world.run().slots("Roof") == ["2 10:00-10:30", "3 14:00-14:30", "4 10:00-10:30"]
    world.send("Roof")
    world.receive("Roof", words, **headers)
    return world.run()


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("Not Tuesday. Either of the others is fine.", "2"),
        ("Anything but Wednesday works.", "3"),
        ("Any of them except the first.", "2"),
    ],
)
def test_we_pick_from_what_they_leave(world, words, day):
    run = answered(world, words)
    (slot,) = run.slots("Roof")
    assert slot.split()[0] != day and not run.section(AGREED)


def test_a_day_that_they_rule_out_is_neither_agreed_nor_offered(world):
    run = answered(world, "Afternoons are better for me, and I'm out Wednesday.")
    assert not run.section(AGREED) and not any(slot.startswith("3 ") for slot in run.slots("Roof"))


def test_a_yes_to_a_longer_meeting_is_checked_at_that_length(world):
    assert answered(world, "Wednesday works but I'd need a full hour.").slots("Roof") == ["3 14:00-15:00"]


def test_a_doubt_about_our_own_words_is_none(world):
    run = answered(world, "Hmm, anything on Friday?")
    assert run["Roof"]["outcome"] == "propose-alternatives" and all(one.startswith("5 ") for one in run.slots("Roof"))


def test_their_assistant_is_answered_though_they_write_to_both(world):
    words = "Hi Alex, none of those work for Kim. Could you do Friday at 11?"
    run = answered(world, words, sender="deb@heron.example", To=f"{KIM}, {OWNER}")
    assert run.slots("Roof") == ["5 11:00-11:30"]


@pytest.mark.parametrize("is_sent", [False, True])
def test_our_offer_beats_a_yes_to_someone_else_until_that_is_sent(world, is_sent):
    world.receive("Roof", "Could we set up a call this week? When are you free?")
    world.run()
    world.send("Roof")
    world.receive("Gutter", "Can we meet on Wednesday at 2pm?", sender=LEE)
    assert world.run().slots("Gutter") == ["3 14:00-14:30"]
    if is_sent:
        world.send("Gutter")
    world.receive("Roof", "My week is full. Could we do Wednesday at 2pm, for 45 minutes?")
    run = world.run()
    assert run.slots("Roof") == ([] if is_sent else ["3 14:00-14:45"])
    assert (run["Gutter"]["draft"] == "stale") is not is_sent


@pytest.mark.parametrize(
    ("words", "theirs"),
    [
        ("I'm out all morning but the second one works.", "3 14:00-14:30"),
        ("All of them work but the first is best.", "2 10:00-10:30"),
        ("I'm busy for all of them except the second one.", "3 14:00-14:30"),
    ],
)
def test_the_time_that_they_want_is_not_struck_off_by_a_but(world, words, theirs):
    assert answered(world, words).slots("Roof") in ([], [theirs])
