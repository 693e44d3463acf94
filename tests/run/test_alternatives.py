"""What is offered in place of a time that is taken keeps to what the sender has said around it."""

import pytest

from tests.run.world import moment


def offers(world, words):
    world.busy("3 14:00")
    world.receive("Roof", f"Could we meet Wednesday at 2? {words}")
    run = world.run()
    assert run["Roof"]["outcome"] == "propose-alternatives"
    return [moment(slot.partition("-")[0]) for slot in run.slots("Roof")]


@pytest.mark.parametrize("words", ["It's the only day I have.", "No other day works for me."])
def test_no_other_day_is_offered_for_the_only_one(world, words):
    assert {start.day for start in offers(world, words)} == {3}


@pytest.mark.parametrize(
    "words",
    ["That's the earliest I can do.", "The data won't be ready any earlier.", "I don't get back until that morning."],
)
def test_nothing_is_offered_before_the_earliest_time(world, words):
    assert min(offers(world, words)) > moment("3 14:00")


@pytest.mark.parametrize(
    "words",
    [
        "That's the latest we can leave it.",
        "I leave for Tokyo that evening.",
        "It needs to happen before Thursday's board meeting.",
    ],
)
def test_no_later_day_is_offered_past_a_limit(world, words):
    assert max(offers(world, words)) < moment("4 00:00")


@pytest.mark.parametrize("words", ["I only need 20 minutes.", "Here is the latest draft.", "Please reply by Tuesday."])
def test_like_words_about_other_things_limit_nothing(world, words):
    assert {start.day for start in offers(world, words)} == {2, 3, 4}


def test_a_time_that_clashes_only_with_the_senders_own_meeting_is_not_refused(world):
    world.busy("3 14:00", guest="kim@heron.example")
    world.receive("Roof", "Could we shorten Wednesday to 30 minutes and start at 2:30?")
    assert world.run()["Roof"]["outcome"] in (None, "accept-with-normalization")


def test_days_that_we_offer_times_on_are_not_called_refused(world):
    world.busy("3 14:00")
    world.receive("Roof", "Could we meet Wednesday at 2? If not, any day next week.")
    run = world.run()
    assert "That time doesn't" in run["Roof"]["reply"]
    assert len({slot.split()[0] for slot in run.slots("Roof")}) == 3


def test_a_mention_says_why_it_shows_two_days(world):
    world.receive("Dinner", "Dinner on Monday at 7?")
    assert "is unclear, as it was written on that weekday" in world.run().section("Yours To Answer")
