from dataclasses import replace
from zoneinfo import ZoneInfo

from automation.domain.mail import Person
from automation.domain.request import Doubt, DoubtKind, Kind, Occasion
from automation.domain.voice import Manner
from automation.reading.intent.details import makes_the_call
from automation.writing.names import name_that_signs
from tests.planning.given import ask, body, day, event, exact, situation, span, window


def test_a_question_about_the_day_says_that_the_hour_is_out_and_keeps_to_both_days():
    doubt = Doubt(DoubtKind.WEEKDAY_AGAINST_DATE, "", "", (exact("3 14:00"), exact("4 14:00")))
    text = body(ask(doubts=(doubt,)), situation(event("3 14:00"), event("4 14:00")))
    assert "? I'm afraid that hour doesn't work for me on either day. I can do" in text
    assert "Tuesday" not in text and "Friday" not in text


def test_who_asks_for_today_gets_the_earliest_time_and_no_cheer():
    assert body(ask(window("1 12:00", "17:00"))).startswith("Monday, March 1 at noon")


def test_a_lunch_that_was_never_fixed_is_not_spoken_of_as_moved():
    assert "No problem" not in body(ask(day(3), kind=Kind.RESCHEDULE, intent={"occasion": Occasion.LUNCH}))


def test_a_coffee_at_an_offered_time_is_on_one_clock():
    request = ask(exact("2 10:00"), zone=ZoneInfo("America/New_York"), intent={"occasion": Occasion.COFFEE})
    assert "Eastern" not in body(replace(request, offered=(span("2 10:00", 30),)))


def test_a_phone_call_needs_no_link():
    assert makes_the_call("I will ring you at your desk.") and not makes_the_call("Shall we have a call?")


def test_a_given_name_of_two_words_stays_whole():
    assert name_that_signs(Person("meilin@koh.example", "Mei Lin Koh"), Manner(signed="Mei Lin"), "Alex") == "Mei Lin"
    assert name_that_signs(Person("kimroe@heron.example", "Kim Roe"), Manner(signed="Kim Roe"), "Alex") == "Kim"
