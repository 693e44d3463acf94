from datetime import datetime, time

import pytest

from automation.domain.errors import UsageError
from automation.reading.phrases.schedule import read_timetable
from tests.protect.helper import CHICAGO

WEDNESDAY = datetime(2027, 3, 3, 10, tzinfo=CHICAGO)


def table(text):
    return [tuple(cell.strip() for cell in line.split("|")) for line in text.strip().splitlines()]


def read(words):
    return read_timetable(words, WEDNESDAY, morning=time(6, 45))


def times(words):
    found = read(words)
    return "; ".join([*found.crons, *(f"{moment:%m-%d %H:%M}" for moment in found.moments)])


REPEATING = """
weekdays at 7:30 | 30 7 * * 1-5
Monday to Friday at 7.30 a.m. | 30 7 * * 1-5
every day at 12am | 0 0 * * *
Mondays and Wed at 8:15pm | 15 20 * * 1,3
weekends at noon | 0 12 * * 0,6
every evening at 6 | 0 18 * * *
at 8 and 13 | 0 8,13 * * *
weekday mornings | 45 6 * * 1-5
daily | 45 6 * * *
hourly | 0 * * * *
hourly in working hours | 0 9-17 * * 1-5
every 2 hours from 8:30 to 5 on weekdays | 30 8-16/2 * * 1-5
every half hour between 1 and 6pm, sun-thu | */30 13-17 * * 0-4
every minute | * * * * *
30  7 * * 1-5 | 30 7 * * 1-5
@hourly | 0 * * * *
fridays at 4 | 0 16 * * 5
weekdays at 9 and 5 | 0 9,17 * * 1-5
twice a day at 9 and 4pm | 0 9,16 * * *
every evening | 0 18 * * *
first of every month at 9am | 0 9 1 * *
sunday night at 8 | 0 20 * * 0
M/W/F at 8:30 | 30 8 * * 1,3,5
every day except sunday at 7am | 0 7 * * 1-6
8am and 1:30pm on weekdays | 0 8 * * 1-5; 30 13 * * 1-5
nightly at 11 | 0 23 * * *
nightly at 2 | 0 2 * * *
daily at 02:30 | 30 2 * * *
every morning and evening | 45 6 * * *; 0 18 * * *
at 2 and 4pm | 0 14,16 * * *
tue/thu at 3 | 0 15 * * 2,4
T/Th 10am | 0 10 * * 2,4
MWF 9am | 0 9 * * 1,3,5
weekdays at 9, 12 and 5 | 0 9,12,17 * * 1-5
mondays at 9 and fridays at 4 | 0 9 * * 1; 0 16 * * 5
each friday afternoon | 0 14 * * 5
weekdays except friday at 8 | 0 8 * * 1-4
daily at 7am except weekends | 0 7 * * 1-5
every day but sat and sun at 6am | 0 6 * * 1-5
weekdays at 9 but not wednesdays | 0 9 * * 1,2,4,5
last day of the month at 5pm | 0 17 L * *
1st and 15th of each month at 9 | 0 9 1,15 * *
on the 1st and 15th at 9am | 0 9 1,15 * *
monthly on the 15th at noon | 0 12 15 * *
first monday of the month at 10 | 0 10 * * 1#1
last friday of every month at 4 | 0 16 * * 5L
last business day of the month at 4 | 0 16 LW * *
weekly on monday at 9 | 0 9 * * 1
three times a day at 8, 12 and 4 | 0 8,12,16 * * *
mon-fri 0730 | 30 7 * * 1-5
every 15 min 9-5 weekdays | */15 9-16 * * 1-5
every workday at half past seven | 30 7 * * 1-5
weeknights at 10 | 0 22 * * 1-5
every three hours | 0 */3 * * *
twice a week on monday and thursday at 9 | 0 9 * * 1,4
4 times a day at 8, 11, 2 and 5 | 0 8,11,14,17 * * *
every month on the twentieth at 10 | 0 10 20 * *
every 30 min during business hours | */30 9-16 * * 1-5
hourly at :15 | 15 * * * *
every hour on the half hour | 30 * * * *
8, 12, 4 on weekdays | 0 8,12,16 * * 1-5
weekdays at end of day | 0 17 * * 1-5
friday night at 1 | 0 1 * * 6
every friday at midnight | 0 0 * * 5
weeknights at 1 | 0 1 * * 2-6
mornings at 7 | 0 7 * * *
weekday evenings at 6 | 0 18 * * 1-5
3x a day at 9, 1 and 5 | 0 9,13,17 * * *
every first monday at 9 | 0 9 * * 1#1
"""
ONCE = """
tomorrow at 9am | 03-04 09:00
in 2 hours | 03-03 12:00
in 90 min | 03-03 11:30
in 3 days | 03-06 06:45
in 1 week at 9 | 03-10 09:00
tonight at 1 | 03-04 01:00
tonight at 8 | 03-03 20:00
today at 8 | 03-03 20:00
March 15 at 10 | 03-15 10:00
15th March at 10 | 03-15 10:00
next monday at 9 | 03-08 09:00
once on friday at 2 | 03-05 14:00
2027-03-10 14:00 | 03-10 14:00
"""
REMINDERS = """
remind me to call Sam at 3pm | 03-03 15:00 | call Sam
remind me to call Sam tomorrow at 3pm | 03-04 15:00 | call Sam
remind me tomorrow at 3 to call Sam | 03-04 15:00 | call Sam
tomorrow at 3 remind me to call Sam | 03-04 15:00 | call Sam
remind me in 20 minutes to check the oven | 03-03 10:20 | check the oven
remind me don't forget milk at 5 | 03-03 17:00 | don't forget milk
remind me to turn the oven on at 5 | 03-03 17:00 | turn the oven on
remind me to take 2 pills at 8 | 03-03 20:00 | take 2 pills
remind me to do 20 min of yoga at 7am | 03-04 07:00 | do 20 min of yoga
remind me wednesday at 3 to leave | 03-03 15:00 | leave
remind me wednesday at 9am to leave | 03-10 09:00 | leave
remind me to call Sam tomorrow about the March 19 launch | 03-04 06:45 | call Sam about the March 19 launch
remind me to cancel the 3pm meeting at noon | 03-03 12:00 | cancel the 3pm meeting
remind me to send the weekly report friday at 4 | 03-05 16:00 | send the weekly report
remind me to call the London office at 9am tomorrow | 03-04 09:00 | call the London office
ping me at 2:15 to join the call | 03-03 14:15 | join the call
can you remind me to stand up at 3? | 03-03 15:00 | stand up
remind me at 2 that the meeting is at 3 | 03-03 14:00 | the meeting is at 3
remind me tomorrow at 9 to move Friday's meeting to 3pm | 03-04 09:00 | move Friday's meeting to 3pm
remind me tomorrow to call Sam at 3 | 03-04 15:00 | call Sam
remind me to send the minutes at 3 | 03-03 15:00 | send the minutes
remind me to call Sam at 3 and again at 5 | 03-03 15:00; 03-03 17:00 | call Sam
remind me to call Sam tmrw @ 3 | 03-04 15:00 | call Sam
remind me after lunch to email Bo | 03-03 13:00 | email Bo
remind me every weekday at 4:45 to log hours | 45 16 * * 1-5 | log hours
remind me on mondays at 9 to plan the week | 0 9 * * 1 | plan the week
remind me every friday at 4 to send my timesheet | 0 16 * * 5 | send my timesheet
remind me to pay rent on the first of every month | 45 6 1 * * | pay rent
"""
REFUSED = """
 | no time of day
every second tuesday at 9 | what it skips
every other weekday at 9 | what it skips
every hour except at night | only whole days
daily at 9 except tomorrow | only whole days
every 2 weeks | no day of the week
every 2 days except sunday | count days or name them
remind me to renew my passport in 6 months at 9 | 'in 6 months'
remind me 10 minutes before 3pm to dial in | '10 minutes before'
remind me to ask Sam about Friday tomorrow at 10 | is unclear
every morning at 8pm | not in the morning
weekdays at 25:00 | '25:00'
every 7 minutes | evenly
hourly from 22 to 6 | one day
weekly | no day of the week
twice a day | each of its times
daily at 9 starting monday | no first or last date
weekdays at 9 except holidays | 'holidays'
weekdays before 9 | no single time
today at 9am | has passed
remind me to call Sam | no time of day
remind me to call Sam at 3 his time | 'his time'
remind me to call Sam at 3 until friday | no single day
remind me half an hour before my flight at 6 | 'half an hour before'
remind me at 3 | what to remind you of
remind me to call Sam tommorw at 3 | 'tommorw'
"""


@pytest.mark.parametrize(("words", "expected"), [*table(REPEATING), *table(ONCE)])
def test_words_become_cron_lines_or_moments(words, expected):
    assert times(words) == expected


@pytest.mark.parametrize(("words", "expected", "text"), table(REMINDERS))
def test_a_reminder_keeps_its_text_apart_from_its_time(words, expected, text):
    assert (times(words), read(words).reminder) == (expected, text)


@pytest.mark.parametrize(
    ("words", "cron", "zone"),
    [
        ("daily at 8am Pacific", "0 8 * * *", "America/Los_Angeles"),
        ("weekdays at 7:30 ET", "30 7 * * 1-5", "America/New_York"),
        ("9am London time on weekdays", "0 9 * * 1-5", "Europe/London"),
        ("weekdays 8am Europe/Berlin", "0 8 * * 1-5", "Europe/Berlin"),
    ],
)
def test_a_named_zone_is_the_jobs(words, cron, zone):
    assert (times(words), str(read(words).zone)) == (cron, zone)


@pytest.mark.parametrize(("words", "cause"), table(REFUSED))
def test_what_is_not_understood_is_never_guessed(words, cause):
    with pytest.raises(UsageError) as refusal:
        read(words)
    assert cause in refusal.value.problem.partition("': ")[2]


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("remind me to call Sam tomorrow after the meeting", "after the meeting"),
        ("remind me to take the 5:15 train at 4:45", "5:15"),
    ],
)
def test_words_of_time_that_stay_in_a_reminders_text_are_named(cli, words, named):
    added = cli("schedule", "add", words, "--timezone", "America/Chicago", "--now", "2027-03-03T10:00")
    assert f'"{named}" was taken for part of the text' in added.stdout
