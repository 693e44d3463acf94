"""The asker writes again before we have answered, in words that the reader cannot place."""

import pytest


def after(world, remark):
    world.receive("Roof", "Can we talk Tuesday at 10 or 2?")
    world.receive("Roof", remark)
    return world.run()


@pytest.mark.parametrize(
    "remark",
    [
        "The 10 o'clock just went.",
        "I forgot that I'm off on Tuesday.",
        "Those are Pacific times.",
        "All times are Eastern.",
        "I should say I'm in London.",
    ],
)
def test_a_remark_on_their_own_day_hour_or_clock_leaves_the_answer_to_the_owner(world, remark):
    run = after(world, remark)
    assert not run["Roof"]["reply"] and "Roof" in run.section("Yours To Answer")


@pytest.mark.parametrize(
    "remark", ["Attached is the deck for Tuesday.", "Looking forward to Tuesday.", "I'll send the numbers on Friday."]
)
def test_a_remark_that_leaves_the_time_alone_leaves_the_draft(world, remark):
    assert after(world, remark).slots("Roof") == ["2 10:00-10:30"]
