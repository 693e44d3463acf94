"""Marks to times. Every mail is sent on Monday, March 1, 2027 at 08:00 in Chicago."""

import pytest

from automation.domain.request import Intent, Kind
from tests.resolve.mails import mail, outcome, own_mail, resolved, short

MOVING = Intent(Kind.RESCHEDULE)


def one(role, phrases, joint=" "):
    phrases = phrases.split("|")
    return outcome(resolved(joint.join(phrases), **{role: [phrases]}))


@pytest.mark.parametrize(
    "phrases",
    [
        "next Tuesday at 9 pm",
        "on next Tuesday|at 9 pm",
        "next|Tuesday|March 9|9 pm",
        "Tuesday|next week|9|evening",
        "March|9th|21:00",
    ],
)
def test_it_does_not_matter_where_a_reader_cuts_the_phrases(phrases):
    assert one("at", phrases) == "Mar 9 21:00"


@pytest.mark.parametrize(
    ("phrases", "expected"),
    [
        ("Wed 10|14:00", "Mar 10 14:00"),
        ("October, 1st|noonish", "Oct 1 12:00"),
        ("Apirl 6|twenty to two", "Apr 6 13:40"),
        ("2 weeks from March 15|ten to three", "Mar 29 14:50"),
        ("two days before|the 12th|3", "Mar 10 15:00"),
        ("tmrw|930", "Mar 2 09:30"),
        ("in 10", "Mar 1 08:10"),
        ("Thursday|breakfast|6", "Mar 4 06:00"),
        ("Thursday|beers|8", "Mar 4 20:00"),
        ("Thursday|4", "Mar 4 16:00"),
        ("Friday|the same week|March 10|11", "Mar 12 11:00"),
        ("Thursday|1pm|ET|noon|CT", "Mar 4 12:00"),
        ("Thursday|11am|PT|1pm|ET", "asks: zone against zone"),
        ("Thursday|March 3|2", "asks: weekday against date"),
        ("February 30|2", "asks: no such date"),
        ("Thursday|7", "asks: morning or evening"),
        ("tonight|1", "asks: a likely reading that is not sure"),
        ("Tuesday|next week|Monday, March 1|2", "asks: which day"),
        ("Monday|3pm", "asks: which day"),
        ("7am", "asks: an hour without a day"),
    ],
)
def test_an_exact_start(phrases, expected):
    assert one("at", phrases, ", ") == expected


@pytest.mark.parametrize(
    ("phrases", "expected"),
    [
        ("Thu 11 March|AM", "Mar 11 08:00-12:00"),
        ("this week|before Thursday", "Mar 1, Mar 2, Mar 3"),
        ("next week|Thursday or later", "Mar 11, Mar 12"),
        ("from Tuesday to Thursday", "Mar 2, Mar 3, Mar 4"),
        ("no later than Tuesday", "Mar 1, Mar 2"),
        ("the first of next week", "Mar 8, Mar 9"),
        ("Friday|from 1", "Mar 5 13:00-17:00"),
        ("Friday|until lunch", "Mar 5 08:00-12:00"),
        ("Friday|9-5|after 2", "Mar 5 14:00-17:00"),
        ("Friday|afternoon|drinks", "Mar 5 12:00-17:00"),
        ("the Tuesday after Easter", "Mar 30"),
        ("April|the 6th", "Apr 6"),
        ("Thursdays|3:30-5|March 25", "Mar 25 15:30-17:00"),
    ],
)
def test_the_phrases_of_a_window_intersect(phrases, expected):
    assert one("within", phrases, ", ") == expected


@pytest.mark.parametrize(
    ("phrases", "expected"),
    [
        ("明天|下午三点", "Mar 2 15:00"),
        ("下周三|上午10点半", "Mar 10 10:30"),
        ("3月5日|晚上八点", "Mar 5 20:00"),
        ("am 4. März|halb drei", "Mar 4 14:30"),
        ("morgen früh", "Mar 2 08:00-12:00"),
        ("mardi prochain|à 14h30", "Mar 9 14:30"),
        ("jeudi|entre 14h et 16h", "Mar 4 14:00-16:00"),
        ("10 de marzo|las cuatro y media", "Mar 10 16:30"),
        ("mañana por la mañana", "Mar 2 08:00-12:00"),
        ("venerdì|dalle 10 alle 12", "Mar 5 10:00-12:00"),
        ("quinta-feira|às 15h", "Mar 4 15:00"),
        ("donderdag|half drie", "Mar 4 14:30"),
    ],
)
def test_marked_phrases_in_other_languages(phrases, expected):
    assert one("within", phrases) == expected


@pytest.mark.parametrize(
    ("text", "within", "expected"),
    [
        ("Tuesday or Wednesday, March 9 or 10", [["Tuesday", "March 9"], ["Wednesday", "10"]], "Mar 9, Mar 10"),
        ("the 14th or 15th of June", [["the 14th"], ["15th of June"]], "Jun 14, Jun 15"),
        ("March 31 or the 1st", [["March 31"], ["the 1st"]], "Mar 31, Apr 1"),
        ("next Thursday or Friday", [["next Thursday"], ["Friday"]], "Mar 11, Mar 12"),
        ("this Thursday or next", [["this Thursday"], ["next"]], "Mar 4, Mar 11"),
        ("March 12 or early the week after", [["March 12"], ["early the week after"]], "Mar 12, Mar 15, Mar 16"),
    ],
)
def test_an_option_takes_its_week_and_month_from_its_list(text, within, expected):
    assert outcome(resolved(text, within=within)) == expected


@pytest.mark.parametrize(
    ("text", "marks", "expected"),
    [
        ("Could we do 4?", {"at": [["4"]]}, "Mar 11 16:00"),
        ("Wednesday at 3?", {"at": [["Wednesday", "3"]]}, "Mar 10 15:00"),
        ("Same time Friday?", {"at": [["Same time", "Friday"]]}, "Mar 12 14:00"),
        ("Make it quarter past?", {"at": [["quarter past"]]}, "Mar 11 14:15"),
        ("Can we push our call by 30?", {"shift": "by 30"}, "Mar 11 14:30"),
        ("Can we bring our call forward by an hour?", {"shift": "forward by an hour"}, "Mar 11 13:00"),
        ("Can we move it back a week?", {"shift": "back a week"}, "Mar 18 14:00"),
        ("Can we move it forward an hour?", {"shift": "forward an hour"}, "asks: a likely reading that is not sure"),
    ],
)
def test_a_move_counts_from_the_old_time(text, marks, expected):
    timing = resolved(own_mail("See you March 11 at 2pm."), text, intent=MOVING, old=[["March 11", "2pm"]], **marks)
    assert (outcome(timing), short([timing.moved_from])) == (expected, "Mar 11 14:00")


def test_one_date_shows_the_order_of_the_others():
    assert outcome(resolved("25/3 or 1/4", within=[["25/3"], ["1/4"]])) == "Mar 25, Apr 1"


def test_a_phrase_counts_from_its_own_message():
    earlier = mail("Could we talk tomorrow?", "2027-02-25T09:00-06:00")
    assert outcome(resolved(earlier, "At 10?", at=[["tomorrow", "10"]])) == "Feb 26 10:00"


def test_a_phrase_that_cannot_be_read_is_a_doubt_with_the_rest_as_its_reading():
    timing = resolved("Friday, after the board meeting?", within=[["Friday", "after the board meeting"]])
    assert (timing.proposals, short(timing.doubts[0].readings)) == ((), "Mar 5")


def test_a_usual_hour_goes_to_the_dates_that_are_open():
    text = "We meet Thursdays 3:30-5, and have March 25 and April 8 open."
    timing = resolved(text, at=[["Thursdays", "3:30-5"]], within=[["March 25"], ["April 8"]])
    assert outcome(timing) == "Mar 25 15:30, Apr 8 15:30"


def test_a_month_that_is_named_apart_and_not_marked_gives_both_dates():
    [doubt] = resolved("The conference starts April 5. The 6th at 2?", at=[["The 6th", "2"]]).doubts
    assert short(doubt.readings) == "Mar 6 14:00, Apr 6 14:00"


@pytest.mark.parametrize(
    ("words", "in_full"), [("March 4 at 2pm CT", True), ("March 4 at 2pm", False), ("Thursday at 2pm CT", False)]
)
def test_a_time_keeps_the_senders_words_and_is_in_full_with_date_clock_and_zone(words, in_full):
    [proposal] = resolved(f"Is {words} good?", at=[words.split(" at ")]).proposals
    assert (proposal.words, proposal.in_full) == (words, in_full)


def test_forward_an_hour_could_be_either_way():
    timing = resolved("Move Thursday's 2pm forward an hour?", old=[["Thursday", "2pm"]], shift="forward an hour")
    assert short(timing.all_named) == "Mar 4 13:00, Mar 4 15:00"


def test_todays_weekday_is_next_weeks_where_it_follows_a_later_day():
    timing = resolved("Friday at 3, or else Monday at 11?", at=[["Friday", "3"], ["Monday", "11"]])
    assert outcome(timing) == "Mar 5 15:00, Mar 8 11:00"


@pytest.mark.parametrize(
    ("place", "right"), [("in UTC 2.102", "Mar 4 10:00"), ("in ET 204", "Mar 4 10:00"), ("in UTC", "Mar 4 04:00")]
)
def test_a_building_with_a_room_number_is_no_zone(place, right):
    assert outcome(resolved(f"Thursday at 10 {place}?", at=[["Thursday", "10"]])) == right
