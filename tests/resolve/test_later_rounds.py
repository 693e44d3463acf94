"""A reply is read against what the thread has been discussing."""

import pytest

from automation.domain.request import Intent, Kind, Occasion
from tests.resolve.mails import mail, outcome, own_mail, resolved, short

FROM_THE_EAST = "2027-03-01T09:30-05:00"


@pytest.mark.parametrize(
    ("offer", "day", "right"),
    [
        ("Tuesday, March 16 at 10am or Friday, March 19 at 3pm?", "Friday", "Mar 19 14:00"),
        ("How about Tuesday, March 16 at 10am?", "Friday", "asks: which day"),
        ("I'm away March 8-12.", "Friday", "asks: which day"),
        ("How about tomorrow at 10am?", "Friday", "Mar 5 14:00"),
        ("How about Tuesday, March 16 at 10am?", "this Friday", "Mar 5 14:00"),
        ("I have May 12 at 9am open.", "the 12th", "May 12 14:00"),
        ("I have May 12 at 9am open.", "the 13th", "asks: which day"),
    ],
)
def test_a_bare_day_lies_where_the_offer_did_or_is_asked_about(offer, day, right):
    assert outcome(resolved(own_mail(offer), f"Make it {day} at 2?", at=[[day, "2"]])) == right


def test_a_visit_keeps_its_week_and_our_clock():
    timing = resolved(
        mail("I'll be in Chicago March 15-18. Coffee?", "2027-03-01T08:00-05:00"),
        own_mail("Monday, March 15 at 9am?"),
        mail("Wednesday at 11 would be easier.", FROM_THE_EAST),
        at=[["Wednesday", "11"]],
    )
    assert short(timing.proposals) == "Mar 17 11:00"


@pytest.mark.parametrize(
    ("words", "occasion", "right"),
    [
        ("I'd like to drop by.", Occasion.MEETING, "Mar 4 11:00"),
        ("I hope you can drop by.", Occasion.MEETING, "asks: which zone"),
        ("I'll be in town again.", Occasion.CALL, "asks: which zone"),
    ],
)
def test_only_someone_who_comes_to_us_is_on_our_clock(words, occasion, right):
    message, intent = mail(f"{words} Thursday at 11?", FROM_THE_EAST), Intent(Kind.SCHEDULE, occasion=occasion)
    assert outcome(resolved(message, intent=intent, at=[["Thursday", "11"]])) == right


@pytest.mark.parametrize("words", ["The exam is on March 19 at 9. >> Friday", "I arrive on March 11. Friday"])
def test_a_later_date_that_is_no_offer_only_raises_a_question(words):
    *earlier, newest = words.split(" >> ")
    assert outcome(resolved(*map(own_mail, earlier), f"{newest} at 2?", at=[["Friday", "2"]])) == "asks: which day"


def test_an_offer_that_is_turned_down_rules_out_nothing_in_the_week_that_is_asked_for():
    thread = own_mail("Does Wednesday at 2 work?"), "No. Anything next week?"
    timing = resolved(*thread, within=[["next week"]], ruled_out=[["Wednesday", "2"]])
    assert outcome(timing) == "Mar 8, Mar 9, Mar 10, Mar 11, Mar 12"


def test_a_day_that_has_filled_up_takes_the_hour_that_was_asked_for_earlier_with_it():
    thread = "Could we talk Tuesday at 10 or Friday at 1:30?", "Any thoughts? Tomorrow has filled up since."
    timing = resolved(*thread, at=[["Tuesday", "10"], ["Friday", "1:30"]], ruled_out=[["Tomorrow"]])
    assert outcome(timing) == "Mar 5 13:30"
