import pytest
from click.testing import _NamedTextIOWrapper

from automation.sources.google.scopes import LIST_CALENDARS, PREFIX
from automation.store.settings import load_settings
from tests.google.stand_in.calendar_api import add_calendar


@pytest.fixture
def interview(cli, home, monkeypatch):
    """Questions past the last answer get Enter."""
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda stream: stream.name == "<stdin>")

    def answer(*answers):
        result = cli("init", input="\n".join(answers) + "\n" * 20)
        return load_settings(home / "config.toml"), result.stderr

    return answer


def test_answers_are_taken_as_people_type_them(interview):
    feed = "webcal://p01.icloud.example/published/2/abc"
    settings, said = interview(
        *("London", 'Alex "A" M', "Mon-Fri 9-5:30", "none", "Germany", "10 min", "a@b.example; c.example", "24h"),
        *(f'Family, "Smith, kids", {feed}', "zoom.example/j/1"),
    )

    assert (settings.timezone.key, settings.name, settings.voice.clock) == ("Europe/London", 'Alex "A" M', 24)
    assert (settings.hours.holidays, settings.meetings.buffer_minutes) == ("DE", 10)
    assert settings.tiers["vip"].members == ("a@b.example", "c.example")
    assert (settings.busy_calendars, settings.busy_files) == (("Family", "Smith, kids"), (feed,))
    assert settings.voice.meeting_link == "https://zoom.example/j/1"
    assert "login --list-calendars" in said
    assert "Taken as 09:00-17:30." in said and said.endswith("meeting-drafts login\n")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("UK", "Europe/London"), ("EST", "America/New_York"), ("Pacific Time", "America/Los_Angeles")],
)
def test_a_zone_is_taken_by_its_everyday_name(interview, typed, zone):
    assert interview(typed)[0].timezone.key == zone


def test_a_wrong_answer_is_asked_again(interview):
    settings, said = interview("Berlinn", "Europe/Berlin", "", "late", "8am-4pm", "", "", "1 hour", "60")

    assert "such as Europe/Berlin" in said
    assert (settings.timezone.key, settings.hours.weekdays[0].end.hour) == ("Europe/Berlin", 16)
    assert settings.meetings.buffer_minutes == 60


def test_with_a_login_the_calendars_are_listed_and_picked(interview, google, home):
    google.sign_in.granted.append(PREFIX + LIST_CALENDARS.scope)
    google.log_in(home)
    add_calendar(google.account, "a@group.calendar.google.com", "Family")
    add_calendar(google.account, "b@group.calendar.google.com", "Choir")
    add_calendar(google.account, "en.usa#holiday@group.v.calendar.google.com", "Holidays")

    settings, said = interview(*[""] * 8, "Famly", "2, family")

    assert "Yours are: 1 Family, 2 Choir." in said and "no calendar 'Famly'" in said
    assert settings.busy_calendars == ("Choir", "Family")


@pytest.mark.parametrize("typed", ["9-12, 1-5", "9-12; 1-5", "9 to 12 and 1 to 5"])
def test_hours_without_am_or_pm_are_taken_as_daytime_and_said_back(interview, typed):
    assert "Taken as 09:00-12:00, 13:00-17:00." in interview("", "", typed)[1]
