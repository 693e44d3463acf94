from tests.timing.mails import short, timing_of


def test_a_time_that_is_hardly_meant_is_not_left_to_be_offered_back():
    timing = timing_of("I doubt I can make Tuesday at 2. What else works?")
    assert [(doubt.words, doubt.readings) for doubt in timing.doubts] == [("Tuesday at 2", ())]
    assert timing.proposals == ()


def test_a_time_that_is_perhaps_meant_stays_for_the_question_to_name():
    timing = timing_of("Could we talk about the launch on Thursday at 2?")
    assert [doubt.reason for doubt in timing.doubts] == ["it may be the time of what the meeting is about"]
    assert short(timing.proposals) == "Mar 4 14:00"


def test_a_month_named_apart_gives_both_dates():
    (doubt,) = timing_of("April is better. The 6th at 2?").doubts
    assert short(doubt.readings) == "Mar 6 14:00, Apr 6 14:00"
