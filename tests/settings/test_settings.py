import re
from datetime import time, timedelta
from pathlib import Path

import pytest
from click.testing import _NamedTextIOWrapper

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


def test_the_interview_asks_again_after_a_wrong_answer(cli, home, monkeypatch):
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda stream: stream.name == "<stdin>")
    result = cli("init", input='Berlin\nEurope/Berlin\nAlex "A" M\n8am-4pm\n\nDE-BY\n10\na@b.example, c.example\n24\n')
    settings = load_settings(home / "config.toml")
    assert "such as Europe/Berlin" in result.stderr
    assert (settings.timezone.key, settings.name, settings.voice.clock) == ("Europe/Berlin", 'Alex "A" M', 24)
    assert settings.tiers["vip"].members == ("a@b.example", "c.example")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[meetings]\nbufer_minutes = 5", "Did you mean 'buffer_minutes'?"),
        ("[limits]\nthreads = 50", "limits.threads: Input should be less than or equal to 20, not 50."),
        ('[hours]\nmonday = "9-5"', 'Write it as "09:00-17:00"'),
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
