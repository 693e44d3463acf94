import re
from datetime import time, timedelta
from pathlib import Path

import pytest

from automation.domain.errors import UsageError
from automation.store.owner_policy import policy_from
from automation.store.sample_settings import sample_settings
from automation.store.settings import Settings, load_settings, parse_settings
from tests.run.world import ZONE


def test_the_sample_changes_nothing_until_a_line_is_used(cli, home):
    assert cli("init", "--defaults").exit_code == 0
    assert load_settings(home / "config.toml").model_dump() == Settings().model_dump()


def test_every_line_of_the_sample_can_be_used():
    settings = parse_settings(re.sub(r"(?m)^# (?=\[|\w+ = )", "", sample_settings({})), "sample")
    assert settings.model_fields_set == set(Settings.model_fields)


def test_init_leaves_existing_settings_alone(cli, home):
    (home / "config.toml").write_text('name = "Alex"')
    assert cli("init").exit_code == 2 and (home / "config.toml").read_text() == 'name = "Alex"'


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, "09:00-17:30") for typed in ("9-5:30", "9 to 5.30", "9am – 5:30 p.m.", "0900-1730", "9h-17h30")],
        *[
            ("1-2pm", "13:00-14:00"),
            ("1-2", "13:00-14:00"),
            ("4-12", "04:00-12:00"),
            ("5-7", "05:00-07:00"),
            ("noon-1", "12:00-13:00"),
            ("6-2", "06:00-14:00"),
            ("7-9", "07:00-09:00"),
        ],
        *[("6-20", "06:00-20:00"), ("01:00-02:00", "01:00-02:00"), ("01:00-05:00pm", "13:00-17:00")],
        *[("7-9pm", "19:00-21:00"), ("8-8", "08:00-20:00"), ("9-12 and 2-6pm", "09:00-12:00 14:00-18:00")],
    ],
)
def test_hours_are_read_as_people_write_them(typed, meant):
    hours = parse_settings(f'[hours]\nweekdays = "{typed}"', "config.toml").hours.weekdays
    assert " ".join(f"{one.start:%H:%M}-{one.end:%H:%M}" for one in hours) == meant


@pytest.mark.parametrize(("typed", "zone"), [("London", "Europe/London"), ("new york", "America/New_York")])
def test_a_city_names_its_zone(typed, zone):
    assert parse_settings(f'timezone = "{typed}"', "config.toml").timezone.key == zone


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[meetings]\nbufer_minutes = 5", "Did you mean 'buffer_minutes'?"),
        ("[limits]\nthreads = 50", "limits.threads: Input should be less than or equal to 20, not 50."),
        ('[hours]\nmonday = "17-9"', 'Write it as "09:00-17:00"'),
        ('[hours]\nholidays = "Narnia"', "Use a code such as US"),
        ('timezone = "EST"', "Name a place"),
        ('[[focus]]\ndays = "mon"', "focus.1.hours is missing."),
        ("name = “Alex”", "straight quotes"),
    ],
)
def test_a_wrong_key_or_value_is_named_with_its_remedy(text, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        parse_settings(text, "config.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_read_the_same_however_they_were_saved(home, encoding):
    (home / "config.toml").write_bytes('name =\xa0"Zoë Müller"\r\n'.encode(encoding))
    assert load_settings(home / "config.toml").name == "Zoë Müller"


def test_settings_of_the_first_format_open_whole():
    settings = load_settings(Path(__file__).parents[1] / "formats" / "config-1.toml")
    policy = policy_from(settings, ZONE)
    assert settings.model_fields_set >= {"limits", "hours", "focus", "habits", "tiers", "trips", "voice", "model"}
    assert [(hours.start, hours.end) for hours in policy.hours if 4 in hours.weekdays] == [(time(9), time(13))]
    assert (policy.daily_cap, policy.tiers[0].prep) == (timedelta(hours=5), timedelta(minutes=15))


def test_the_manuals_example_is_valid():
    manual = (Path(__file__).parents[2] / "docs" / "set-a-policy.md").read_text()
    assert parse_settings(manual.partition("```toml")[2].partition("```")[0], "manual").voice.clock == 24
