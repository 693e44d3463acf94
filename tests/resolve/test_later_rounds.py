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
