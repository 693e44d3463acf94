from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from automation.domain.request import DoubtKind
from automation.reading.grammar import ClockSide, DayForm, read_times

WEDNESDAY = datetime(2027, 3, 3, 9, tzinfo=ZoneInfo("America/Chicago"))


def read(text, now=WEDNESDAY, **hints):
    return [_short(mention) for mention in read_times(text, now, **hints).mentions]


def _short(mention):
    days, hours = [f"{day:%m-%d}" for day in mention.days], mention.hours
    clocks = [f"{clock:%H:%M}" for clock in (hours.start, hours.end) if clock is not None] if hours else []
    return " ".join(filter(None, ["..".join(days[:1] + days[1:][-1:]), "-".join(clocks)]))


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Thurs", "03-04"),
        ("thrusday", "03-04"),
        ("Wednesday", "03-10"),
        ("this Wednesday", "03-03"),
        ("next Thursday", "03-11"),
        ("last Tuesday", "03-02"),
        ("a week from Friday", "03-12"),
        ("Friday week", "03-12"),
        ("in two weeks on Tuesday", "03-16"),
        ("the day after tomorrow", "03-05"),
        ("in 3 days", "03-06"),
        ("the 2nd", "04-02"),
        ("on the twenty-first", "03-21"),
        ("Mar. 9th, 2027", "03-09"),
        ("9 March", "03-09"),
        ("2027-03-09", "03-09"),
        ("09.03.2027", "03-09"),
        ("Di, 25/3", "03-25"),
        ("the last Friday of the month", "03-26"),
        ("the first Monday in April", "04-05"),
        ("this week", "03-03..03-05"),
        ("early next week", "03-08..03-09"),
        ("mid next week", "03-09..03-11"),
        ("the week after next", "03-15..03-19"),
        ("w/c 8 March", "03-08..03-12"),
        ("week of 3/15", "03-15..03-19"),
        ("KW 11", "03-15..03-19"),
        ("the first week of April", "04-05..04-09"),
        ("the last week of March", "03-29..04-02"),
        ("mid-April", "04-12..04-20"),
        ("this weekend", "03-06..03-07"),
        ("Tue-Thu next week", "03-09..03-11"),
        ("March 8-10", "03-08..03-10"),
        ("from 8 to 10 March", "03-08..03-10"),
        ("March 30 - April 2", "03-30..04-02"),
        ("between now and Friday", "03-03..03-05"),
    ],
)
def test_reads_days(text, days):
    assert read(text) == [days]


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("at 3", "15:00"),
        ("at 9", "09:00"),
        ("3.30 p.m.", "15:30"),
        ("14h30", "14:30"),
        ("at 1430", "14:30"),
        ("930am", "09:30"),
        ("noon-ish", "12:00"),
        ("12:15am", "00:15"),
        ("half past two", "14:30"),
        ("quarter to one", "12:45"),
        ("at ten to three", "14:50"),
        ("three thirty", "15:30"),
        ("nine oh five", "09:05"),
        ("eleven forty-five", "11:45"),
        ("fourteen hundred hours", "14:00"),
        ("at 8 in the evening", "20:00"),
        ("2-3:30pm", "14:00-15:30"),
        ("11-1pm", "11:00-13:00"),
        ("10am to 2", "10:00-14:00"),
        ("9:15–10:00", "09:15-10:00"),
        ("10pm-2am", "22:00-02:00"),
        ("between 2 and 5", "14:00-17:00"),
        ("after 2", "14:00-17:00"),
        ("no later than 11", "08:00-11:00"),
        ("after 10, before 2", "10:00-14:00"),
        ("late morning", "10:00-12:00"),
        ("first thing", "08:00-10:00"),
        ("after lunch", "13:00-17:00"),
    ],
)
def test_reads_hours(text, hours):
    assert read(text) == [hours]


@pytest.mark.parametrize(
    ("text", "alternatives"),
    [
        ("Thursday or Friday afternoon", ["03-04 12:00-17:00", "03-05 12:00-17:00"]),
        ("Thu at 10:15 or 3, or Fri at 1", ["03-04 10:15", "03-04 15:00", "03-05 13:00"]),
        ("9 or 9:30 on Friday", ["03-05 09:00", "03-05 09:30"]),
        ("Thursday at 2 or Friday", ["03-04 14:00", "03-05"]),
        ("today or tomorrow morning", ["03-03", "03-04 08:00-12:00"]),
        ("next Thursday or Friday", ["03-11", "03-12"]),
        ("the 6th or 7th of April", ["04-06", "04-07"]),
        ("Thu 10am 2pm Fri 3pm", ["03-04 10:00", "03-04 14:00", "03-05 15:00"]),
        ("Thu 3/4\n- 10-11am\n- 3-5pm\nFri 3/5\n- 1pm", ["03-04 10:00-11:00", "03-04 15:00-17:00", "03-05 13:00"]),
        ("thursday no wait friday at three thirty", ["03-04", "03-05 15:30"]),
        ("in two hours", ["03-03 11:00"]),
        ("tonight at 8", ["03-03 20:00"]),
    ],
)
def test_a_list_shares_what_it_names_once(text, alternatives):
    assert read(text) == alternatives


@pytest.mark.parametrize(
    "text",
    [
        "the 4 of us",
        "dinner for two",
        "at 5 Main Street",
        "room EB3907 on the 4th floor",
        "call 312-555-0130 or 555-0145",
        "it rose by 3% to $10.30 in Q2",
        "we sat in the sun, as you may know",
        "Good morning, May",
        "our PM has 2 or 3 questions",
        "open 24/7 since 2015",
        "https://example.com/2027/03/04?at=10:30",
        "a 1:1 about the second one",
    ],
)
def test_numbers_and_names_are_no_times(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("45 min", 45),
        ("a 20-minute chat", 20),
        ("half an hour", 30),
        ("an hour and a half", 90),
        ("1.5h", 90),
        ("1h", 60),
        ("1h30", 90),
        ("1 hr 15 mins", 75),
        ("30-45 minutes", 45),
        ("got 15?", 15),
    ],
)
def test_reads_lengths(text, minutes):
    found = read_times(text, WEDNESDAY)
    assert ([length.duration for length in found.lengths], found.mentions) == ([timedelta(minutes=minutes)], ())


@pytest.mark.parametrize(
    ("words", "zone"),
    [
        ("EST", "America/New_York"),
        ("pt", "America/Los_Angeles"),
        ("(Central)", "America/Chicago"),
        ("Central European Time", "CET"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("UK time", "Europe/London"),
        ("Montréal time", "America/Toronto"),
        ("Port-au-Prince time", "America/Port-au-Prince"),
        ("AEST (Brisbane)", "Australia/Brisbane"),
        ("America/Los_Angeles", "America/Los_Angeles"),
        ("UTC+5:30", "UTC+05:30"),
        ("in London", "None"),
    ],
)
def test_reads_the_zone_beside_an_hour(words, zone):
    assert [str(mention.zone) for mention in read_times(f"at 3pm {words}", WEDNESDAY).mentions] == [zone]


def test_the_same_time_on_a_second_clock_is_an_echo():
    [mention] = read_times("Friday 4pm Berlin time, which is 9 for you", WEDNESDAY).mentions
    assert (mention.hours.start, mention.echo.hours.start, mention.echo.side) == (time(16), time(9), ClockSide.READER)


@pytest.mark.parametrize(
    ("text", "kind", "days"),
    [
        ("Thursday the 5th", DoubtKind.WEEKDAY_AGAINST_DATE, [date(2027, 3, 4), date(2027, 3, 5)]),
        ("tomorrow, March 5", DoubtKind.WHICH_DAY, [date(2027, 3, 4), date(2027, 3, 5)]),
        ("5/4", DoubtKind.WHICH_DAY, [date(2027, 4, 5), date(2027, 5, 4)]),
        ("February 30", DoubtKind.NO_SUCH_DATE, []),
    ],
)
def test_a_day_in_doubt_has_its_readings_and_no_days(text, kind, days):
    [mention] = read_times(text, WEDNESDAY).mentions
    assert (mention.days, mention.problem.kind, list(mention.problem.days)) == ((), kind, days)


def test_day_and_month_are_settled_by_weekday_or_nearness():
    assert read("Monday 5/4") == ["04-05"]
    assert read("3/9") == read("9/3") == ["03-09"]


def test_a_date_near_new_year_falls_in_the_right_year():
    december = WEDNESDAY.replace(month=12, day=29)
    assert [m.days for m in read_times("Dec 20 and Jan 5", december).mentions] == [
        (date(2027, 12, 20),),
        (date(2028, 1, 5),),
    ]


def test_says_when_it_guessed_morning_or_evening():
    mentions = read_times("at 7. At 7pm. At 7 in the morning.", WEDNESDAY, usual=time(19)).mentions
    assert [(m.hours.start.hour, m.hours.half_guessed) for m in mentions] == [(19, True), (19, False), (7, False)]


def test_mentions_and_unread_words_carry_their_offsets():
    text = "Um, Fridays at three thirty, Tromsø time, or after Christmas"
    found = read_times(text, WEDNESDAY)
    assert [(text[m.start : m.end], m.form) for m in found.mentions] == [("Fridays at three thirty", DayForm.RECURRING)]
    assert [text[start:end] for start, end in found.unread] == ["Tromsø time", "Christmas"]
