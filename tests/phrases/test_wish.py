from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.errors import UsageError
from automation.reading.phrases.schedule import read_timetable
from automation.reading.phrases.wish import read_wish
from tests.protect.helper import CHICAGO
from tests.schedule.test_words import table

WEDNESDAY = datetime(2027, 3, 3, 10, tzinfo=CHICAGO)

# The wish | its minutes | the days of March | its hours, on the owner's clock
TIMES = """
quick 15 before lunch tomorrow | 15 | 4 | 08:00-12:00
45m next week not monday, after 2 | 45 | 9 10 11 12 | 14:00-17:00
half hour asap | 30 | 3 4 |
check conflicts friday 2-4 | 120 | 5 | 14:00
call with london team next week, their afternoon | | 8 9 10 11 12 | 06:00-11:00
1hr early next wk | 60 | 8 9 |
1.5 hrs end of month | 90 | 22 23 24 25 26 29 30 31 |
1 hour to review the March 19 launch, next week | 60 | 8 9 10 11 12 |
30 min with Sam (Acme), this/next week | 30 | 3 4 5 8 9 10 11 12 |
20 w/ priya tmrw arvo | 20 | 4 | 12:00-17:00
quick 10 w/ Raj after lunch today | 10 | 3 | 13:00-17:00
45 w Priya Shah thurs or fri pm | 45 | 4 5 | 12:00-17:00
an hour and a half the week after next | 90 | 15 16 17 18 19 |
hour w/ tom late next week, nothing before 10 | 60 | 11 12 | 10:00-00:00
30m M/W/F next week mornings | 30 | 8 10 12 | 08:00-12:00
30 min by EOW | 30 | 3 4 5 |
20 mins before 11 any day next week | 20 | 8 9 10 11 12 | 08:00-11:00
30 min weekdays after 2 | 30 | 4 5 8 9 10 | 14:00-17:00
2h block next week except wed and thu | 120 | 8 9 12 |
2 hrs next week not mon or fri | 120 | 9 10 11 |
1h next week, not mon, tue or wed | 60 | 11 12 |
1h30 next week but mon | 90 | 9 10 11 12 |
30 min next week, mondays don't work | 30 | 9 10 11 12 |
30 min next week, don't want it on monday | 30 | 9 10 11 12 |
45 min next week, I'm out wednesday | 45 | 8 9 11 12 |
30 min march 15-17, not before 10am | 30 | 15 16 17 | 10:00-17:00
45 min mid next week between 10 and 3 | 45 | 9 10 11 | 10:00-15:00
30 min today or tomorrow, EOD | 30 | 3 4 | 15:00-17:00
30 min 3pm ET thursday | 30 | 4 | 14:00
30 min thurs 930 | 30 | 4 | 09:30
30 min friday at 2, 3 or 4 | 30 | 5 | 14:00 15:00 16:00
30 min about the Monday report on thursday | 30 | 4 |
30 min to go over the Friday launch plan tomorrow | 30 | 4 |
30 min next week, ideally tuesday | 30 | 9 |
30 min next week before thursday | 30 | 8 9 10 |
30 min tomorrow, not too early | 30 | 4 | 10:00-00:00
30 min late tomorrow | 30 | 4 | 15:00-17:00
30 min after my 2pm tomorrow | 30 | 4 | 14:00-17:00
30 min in 2 weeks on a thursday | 30 | 18 |
30 minutes between 10 and 3 any day but friday next week | 30 | 8 9 10 11 | 10:00-15:00
30 min anytime but mornings tomorrow | 30 | 4 | 12:00-00:00
30 min after lunch next week but before 4 | 30 | 8 9 10 11 12 | 13:00-16:00
30 min next week but in the morning | 30 | 8 9 10 11 12 | 08:00-12:00
1h after march 15 but before march 20 | 60 | 16 17 18 19 |
hour and a quarter on the 17th | 75 | 17 |
quick five w/ Al today | 5 | 3 |
45' thursday, have to leave at 3 | 45 | 4 | 08:00-15:00
first available half hour | 30 | 3 4 |
30m next week neither monday nor friday | 30 | 9 10 11 |
30 min next week w/o friday | 30 | 8 9 10 11 |
is friday 2-4 free | 120 | 5 | 14:00
any clashes tomorrow 3-4:30? | 90 | 4 | 15:00
am I busy at 3 | | 3 | 15:00
is there anything tuesday 9-11 | 120 | 9 | 09:00
30 min tomorrow, no earlier than 1 and no later than 3 | 30 | 4 | 13:00-15:00
30 min tomorrow before 10 and after 3 | 30 | 4 | 08:00-10:00 15:00-17:00
30 min next week minus friday | 30 | 8 9 10 11 |
30 min next week, wed is packed | 30 | 8 9 11 12 |
30 min next week, monday and tuesday are out | 30 | 10 11 12 |
30 min next week, monday i'm off | 30 | 9 10 11 12 |
30 min next week, tuesday is best | 30 | 9 |
30 min tomorrow outside 12-2 | 30 | 4 | 00:00-12:00 14:00-00:00
1 hour, march 11 or 12 | 60 | 11 12 |
30 min march 9, 10 or 11 at 2 | 30 | 9 10 11 | 14:00
1h towards the end of the week | 60 | 4 5 |
30 min next week, 10-12 or 2-4 | 30 | 8 9 10 11 12 | 10:00-12:00 14:00-16:00
30 min friday, 2pm or 3pm | 30 | 5 | 14:00 15:00
30 min, deadline friday | 30 | 3 4 5 |
"""
# The wish | the people | its title or topic | their zone
OTHERS = """
coffee w jen friday morning | Jen | |
pricing review, 45 min with sam@example.com next week | sam@example.com | pricing review |
call with Hans next week, he's in Berlin | Hans | | Europe/Berlin
call w/ Yuki in tokyo next week | Yuki | | Asia/Tokyo
45 min with Ana next week, she's on PT | Ana | | America/Los_Angeles
30 min with the NY office tomorrow | | | America/New_York
call with Sydney next week | Sydney | |
30 min with May in April | May | |
30 min with Sam and Ann re: Q3 budget next week | Sam, Ann | Q3 budget |
budget sync w/ Lee, 25 min, mon or tue after 3 | Lee | budget sync |
sales call with Bo tomorrow | Bo | sales call |
coffee with dr. patel next week | Dr. Patel | |
coffee jen friday | Jen | |
30 min next week with Jan | Jan | |
sam, 30 min, tomorrow | Sam | |
intro call with jen from acme next week | Jen | intro call |
onboarding with new hire next monday | | onboarding with new hire |
catch up with my sister in Sydney next week | | | Australia/Sydney
2 hours friday for deep work | | deep work |
at least an hour next week, mornings preferred | | |
team meeting next week | | team meeting |
demo for 3 customers tomorrow | | demo for 3 customers |
talk to May about the newsletter on monday | May | the newsletter |
interview with candidate tomorrow | | interview |
review of the 2026 numbers, 45m, friday | | review of the 2026 numbers |
1:1 with Lee in two weeks | Lee | 1:1 |
30 min with Sam from Acme about renewal early next week | Sam | renewal |
"""
UNREAD = """
30 min after the board meeting | after the board meeting
30 min with Ana next week, she's in Tromsø | Tromsø
30 min soon | soon
30 min next week, tuesday is hopeless | tuesday is hopeless
30 min tomorrow ahead of the board call | ahead of the board call
30 min this quarter | this quarter
30 min same time tomorrow | same time
45 min the day before my flight | the day before
30 min in Q2 | Q2
30 min when the kids are at school | when the kids are at school
30 min tommorw | tommorw
30 min next week, their afternoon | their
"""


@pytest.mark.parametrize(("words", "minutes", "days", "hours"), table(TIMES))
def test_a_wish_gives_its_length_days_and_hours(words, minutes, days, hours):
    wish = read_wish(words, WEDNESDAY)
    edges = [[edge.astimezone(CHICAGO) for edge in (one.start, one.until) if edge] for one in wish.timing.proposals]
    clocks = {"-".join(f"{edge:%H:%M}" for edge in pair) for pair in edges} - {"00:00-00:00"}
    assert (str(wish.timing.minutes or ""), " ".join(sorted(clocks)), wish.unread) == (minutes, hours, ())
    assert sorted({pair[0].day for pair in edges}) == list(map(int, days.split()))


@pytest.mark.parametrize(("words", "people", "topic", "zone"), table(OTHERS))
def test_a_wish_gives_its_people_topic_and_their_zone(words, people, topic, zone):
    wish = read_wish(words, WEDNESDAY)
    found = (", ".join(one.label for one in wish.people), wish.title or wish.topic, str(wish.their_zone or ""))
    assert (found, wish.unread) == ((people, topic, zone), ())


@pytest.mark.parametrize(("words", "unread"), table(UNREAD))
def test_a_word_of_time_that_was_not_understood_is_named(words, unread):
    assert read_wish(words, WEDNESDAY).unread == (unread,)


@pytest.mark.parametrize(
    ("words", "is_guessed"),
    [
        ("30 min next week, post-launch", True),
        ("30 min spring break", True),
        ("budget, 30 min friday", False),
        ("30 min friday for the budget", False),
        ("30 min friday, budget review", False),
    ],
)
def test_a_title_that_was_only_left_over_is_marked_as_a_guess(words, is_guessed):
    wish = read_wish(words, WEDNESDAY)
    assert (bool(wish.title), wish.title_is_guessed) == (True, is_guessed)


WORDS = """remind me to every month last first at not except next week mon fridays 0 9 15 31st 2-4 9:30 min hour ,
or and with sam London their afternoon tomorrow night before in 3 days ET UTC+5 weekdays
twice a day options about May""".split()


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=8).map(" ".join))
def test_whatever_is_typed_is_read_or_refused_with_a_message(words):
    with suppress(UsageError):
        assert all(not one.until or one.start < one.until for one in read_wish(words, WEDNESDAY).timing.proposals)
    with suppress(UsageError):
        found = read_timetable(words, WEDNESDAY)
        assert bool(found.crons) != bool(found.moments)
        assert all(moment > WEDNESDAY for moment in found.moments)
