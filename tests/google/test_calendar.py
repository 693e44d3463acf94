from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from automation.domain.calendar import Busy, BusyTime, CalendarProfile
from automation.domain.errors import BlockedError
from automation.domain.mail import Person
from automation.domain.spans import DailyWindow, Span
from tests.google.helpers import THIS_WEEK, at, untick
from tests.google.stand_in.account import ADDRESS, NOW, ZONE

EVENTS_SCOPE = "calendar.events.owned.readonly"


@pytest.fixture
def busy(connected):
    return lambda *spans, zone=ZONE: connected().calendar.busy(spans or [THIS_WEEK], zone, [ADDRESS])


def test_the_profile_has_the_zone_and_the_owner(connected):
    assert connected().calendar.profile() == CalendarProfile(ZONE, None, ADDRESS)


@pytest.mark.parametrize("enabled", [True, False])
def test_working_hours_count_where_they_are_switched_on(google, connected, enabled):
    times = [
        {"dayOfWeek": "monday", "periodStart": 510, "periodEnd": 720},
        {"dayOfWeek": "sunday", "periodStart": 960, "periodEnd": 1440},
    ]
    google.account.calendar["workingHours"] = {"workingHoursEnabled": enabled, "availableTimes": times}
    hours = (DailyWindow(time(8, 30), time(12), frozenset({0})), DailyWindow(time(16), time(0), frozenset({6})))

    assert connected().calendar.profile().working_hours == (hours if enabled else None)


def test_the_zone_comes_from_the_events_where_the_profile_was_unticked(google, connected, home):
    untick(google, home, "calendar.calendars.readonly")
    assert connected().calendar.profile().zone == ZONE
    untick(google, home, EVENTS_SCOPE)
    assert connected().calendar.profile().zone is None


def test_an_unknown_zone_is_not_guessed(google, connected):
    google.account.calendar["timeZone"] = "Mars/Olympus"

    assert connected().calendar.profile().zone is None


def test_an_event_comes_with_its_people_and_without_rooms(google, busy):
    event = google.account.add_event(
        "Levels", "2027-03-02T10:00", guests=["Ines@kestrel.example"], answer="needsAction", location="Yard"
    )
    event["attendees"].append({"email": "room@resource.calendar.google.com", "resource": True})
    people = (Person("ines@kestrel.example"), Person(ADDRESS))

    levels = Busy(
        at("2027-03-02T10:00"), uid=event["iCalUID"], title="Levels", attendees=people, location="Yard", unanswered=True
    )
    assert busy() == BusyTime((levels,), read=(THIS_WEEK,))


def test_neighbours_stay_apart_and_unexplained_busy_time_stays_busy(google, busy):
    google.account.add_event("First", "2027-03-02T10:00")
    google.account.add_event("Second", "2027-03-02T11:00")
    hidden = at("2027-03-02T11:30")
    google.account.bare_busy.append((hidden.start, hidden.end))

    assert [(each.title, each.span) for each in busy().entries] == [
        ("First", at("2027-03-02T10:00")),
        ("Second", at("2027-03-02T11:00")),
        ("", at("2027-03-02T12:00", 30)),
    ]


@pytest.mark.parametrize(
    "how",
    [
        {"transparency": "transparent"},
        {"status": "cancelled"},
        {"eventType": "workingLocation"},
        {"guests": ["ines@kestrel.example"], "answer": "declined"},
    ],
)
def test_free_cancelled_and_declined_events_take_no_time(google, busy, how):
    google.account.add_event("Levels", "2027-03-02T10:00", **how)

    assert busy().entries == ()


def test_an_all_day_event_lies_in_the_owners_zone(google, busy):
    google.account.add_all_day_event("Field day", "2027-03-03", "2027-03-04")
    lisbon = ZoneInfo("Europe/Lisbon")

    day = busy(zone=lisbon).entries[0]

    assert (day.span, day.all_day) == (Span.days(date(2027, 3, 3), date(2027, 3, 3), lisbon), True)


@pytest.mark.parametrize("known_beforehand", [True, False])
def test_free_busy_serves_alone_without_the_events_scope(google, busy, home, known_beforehand):
    google.account.add_event("Levels", "2027-03-02T10:00")
    if known_beforehand:
        untick(google, home, EVENTS_SCOPE)
    else:
        google.fail("events.list", "no scope")

    assert busy() == BusyTime((Busy(at("2027-03-02T10:00")),), read=(THIS_WEEK,), has_events=False)


def test_events_serve_alone_without_the_free_busy_scope(google, busy, home):
    google.account.add_event("Levels", "2027-03-02T10:00")
    untick(google, home, "calendar.freebusy")
    assert [each.title for each in busy().entries] == ["Levels"]

    untick(google, home, EVENTS_SCOPE)
    with pytest.raises(BlockedError, match="may not read your calendar"):
        busy()


@pytest.mark.parametrize("name", ["freebusy.query", "events.list"])
@pytest.mark.parametrize("fault", ["error in a 200", "not json", "503", "404", "api off"])
def test_a_calendar_that_cannot_be_read_is_never_free(google, busy, name, fault):
    google.fail(name, fault)

    with pytest.raises(BlockedError, match="Google Calendar cannot be read"):
        busy()


@pytest.mark.parametrize(
    "calendars", [{}, {"other@fernhill.example": {"busy": []}}, {"primary": {"busy": [{"start": "soon"}]}}]
)
def test_an_answer_without_our_calendars_periods_is_never_free(busy, monkeypatch, calendars):
    monkeypatch.setattr("tests.google.stand_in.api.Api.freebusy_query", lambda *_: {"calendars": calendars})

    with pytest.raises(BlockedError, match="Google Calendar cannot be read"):
        busy()


def test_events_are_read_past_short_and_empty_pages(google, busy):
    for day in (2, 3, 4):
        google.account.add_event(f"Day {day}", f"2027-03-0{day}T10:00")
    google.fail("events.list", "short page")

    assert [each.title for each in busy().entries] == ["Day 2", "Day 3", "Day 4"]


def test_events_that_are_not_read_to_their_end_are_never_free(google, busy, monkeypatch):
    monkeypatch.setattr("automation.sources.google.client.MAX_PAGES", 2)
    for day in (2, 3, 4, 5):
        google.account.add_event(f"Day {day}", f"2027-03-0{day}T10:00")
    google.fail("events.list", "short page")

    with pytest.raises(BlockedError, match="its list has no end"):
        busy()


def test_a_fault_on_a_later_page_of_events_is_never_free(google, busy):
    google.account.add_event("Levels", "2027-03-02T10:00")
    google.fail("events.list", "short page", times=1)
    google.fail("events.list", "503", after=1)

    with pytest.raises(BlockedError, match="Google answered 503"):
        busy()


def test_reads_near_days_together_and_far_ones_apart(google, busy):
    monday, wednesday, june = at("2027-03-01T09:00"), at("2027-03-03T09:00"), at("2027-06-01T09:00")

    assert busy(june, monday, wednesday).read == (Span(monday.start, wednesday.end), june)
    assert len(google.named("freebusy.query")) == 2


def test_a_long_range_is_split_and_an_event_across_the_cut_comes_once(google, busy):
    google.account.add_all_day_event("Abroad", "2027-04-20", "2027-05-01")
    half_year = Span.lasting(NOW, timedelta(days=180))

    found = busy(half_year)

    assert ([each.title for each in found.entries], found.read) == (["Abroad"], (half_year,))


def test_a_free_all_day_event_is_a_note_and_takes_no_time(google, busy):
    def add(title, **fields):
        google.account.add_all_day_event(title, "2027-03-03", "2027-03-04", transparency="transparent", **fields)

    add("Vacation", organizer={"email": ADDRESS, "self": True})
    add("Leave", guests=["ines@kestrel.example"])
    add("Away", eventType="outOfOffice")
    add("Ines", eventType="birthday")
    add("Home", eventType="workingLocation")

    found = busy()

    assert found.entries == ()
    assert [(note.title, note.organizer, note.out_of_office) for note in found.day_notes] == [
        ("Vacation", None, False),
        ("Leave", Person("ines@kestrel.example"), False),
        ("Away", None, True),
    ]
