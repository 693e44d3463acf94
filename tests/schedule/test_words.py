from datetime import time

import pytest

from automation.app.schedule_words import read_when
from automation.domain.errors import UsageError


@pytest.mark.parametrize(
    ("words", "cron"),
    [
        ("weekdays at 7:30", "30 7 * * 1-5"),
        ("Monday to Friday at 7.30 a.m.", "30 7 * * 1-5"),
        ("every day at 12am", "0 0 * * *"),
        ("Mondays and Wed at 8:15pm", "15 20 * * 1,3"),
        ("weekends at noon", "0 12 * * 0,6"),
        ("every evening at 6", "0 18 * * *"),
        ("at 8 and 13", "0 8,13 * * *"),
        ("weekday mornings", "45 6 * * 1-5"),
        ("daily", "45 6 * * *"),
        ("hourly", "0 * * * *"),
        ("hourly in working hours", "0 9-17 * * 1-5"),
        ("every 2 hours from 8:30 to 5 on weekdays", "30 8-16/2 * * 1-5"),
        ("every half hour between 1 and 6pm, sun-thu", "*/30 13-17 * * 0-4"),
        ("every minute", "* * * * *"),
        (" 30  7 * * 1-5", "30 7 * * 1-5"),
        ("@hourly", "0 * * * *"),
    ],
)
def test_words_become_cron(words, cron):
    assert read_when(words, morning=time(6, 45)).cron == cron


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "no time of day"),
        ("every evening", "no time of day"),
        ("every other day at 7", "'other'"),
        ("every 2 days at 7", "days of the week"),
        ("every morning and evening", "'evening'"),
        ("hourly in the morning", "'morning'"),
        ("weekdays at 7:30 ET", "'et'"),
        ("every morning at 8pm", "not in the morning"),
        ("at 2 and 4pm", "am or pm"),
        ("every night at 11", "am or pm"),
        ("at 7:30 and 13:00", "a job for each"),
        ("weekdays at 25:00", "25:00 is not a time"),
        ("every 7 minutes", "evenly"),
        ("hourly from 22 to 6", "one day"),
        ("0 0 30 2 *", "day-of-month"),
        ("* * * * * *", "five fields"),
    ],
)
def test_what_is_not_understood_is_never_guessed(words, cause):
    with pytest.raises(UsageError, match=cause):
        read_when(words, morning=None)
