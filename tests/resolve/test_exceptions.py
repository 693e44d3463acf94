"""A day after "except" or "but". Every mail is sent on Monday, March 1, 2027."""

import pytest

from tests.resolve.mails import resolved


def days_left(sentence):
    """The reader has taken Thursday for ruled out, as it does after every "but"."""
    timing = resolved(f"Can we meet this week? {sentence}", within=[["this week"]], ruled_out=[["Thursday"]])
    return {f"{proposal.start:%a}" for proposal in timing.proposals}


@pytest.mark.parametrize(("lead", "is_out"), [("Anything but", True), ("I can't do any day except", False)])
def test_an_excepted_day_is_ruled_out_though_no_reader_marked_it(lead, is_out):
    assert bool(resolved(f"{lead} Wednesday.").constraints.ruled_out) is is_out


@pytest.mark.parametrize(
    "sentence",
    [
        "I'm booked every day except Thursday.",
        "I'm travelling all week, except for Thursday.",
        "I have no time any day but Thursday.",
        "I'm out all week but Thursday works.",
    ],
)
def test_the_exception_to_being_busy_is_all_the_room_there_is(sentence):
    assert days_left(sentence) == {"Thu"}


@pytest.mark.parametrize(
    "sentence",
    [
        "Any day works but Thursday.",
        "I think any day but Thursday is fine.",
        "Any day works but Thursday is not good.",
        "I'm happy to come out any day except Thursday.",
        "I have no meetings all week except Thursday.",
        "I'm busy all day today but Thursday's worse.",
        "I'm busy all day today but Thursday, I'm travelling.",
    ],
)
def test_the_exception_to_being_free_stays_out(sentence):
    assert days_left(sentence) == {"Mon", "Tue", "Wed", "Fri"}


@pytest.mark.parametrize(
    "sentence", ["Any day works but Thursday is best.", "Any time is fine but Thursday would be ideal."]
)
def test_a_day_that_is_praised_after_but_is_no_exception(sentence):
    assert days_left(sentence) == {"Mon", "Tue", "Wed", "Thu", "Fri"}


def test_a_day_that_the_reader_took_for_room_stays_so_after_a_busy_day():
    assert not resolved("I'm busy all day but Thursday is fine.", within=[["Thursday"]]).constraints.ruled_out
