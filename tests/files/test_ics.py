from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from automation.domain.errors import BlockedError, UsageError
from automation.domain.mail import Person
from automation.domain.spans import Span
from automation.sources.files.ics import IcsCalendar
from tests.files.calendars import CHICAGO, MARCH, OWNER, ics, on_the_clock

TEN = "DTSTART;TZID=America/Chicago:20270303T100000 DTEND;TZID=America/Chicago:20270303T110000"
WEEKLY = f"UID:w {TEN} RRULE:FREQ=WEEKLY;COUNT=3"
SECOND_WEEK = "UID:w RECURRENCE-ID;TZID=America/Chicago:20270310T100000"
CUSTOM_ZONE = """BEGIN:VTIMEZONE TZID:Customized~Time~Zone
    BEGIN:STANDARD DTSTART:16010101T020000 TZOFFSETFROM:-0400 TZOFFSETTO:-0500 RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11
    END:STANDARD
    BEGIN:DAYLIGHT DTSTART:16010101T020000 TZOFFSETFROM:-0500 TZOFFSETTO:-0400 RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3
    END:DAYLIGHT END:VTIMEZONE"""


@pytest.fixture
def calendar(tmp_path):
    def saved(content, **how):
        (tmp_path / "a.ics").write_bytes(content.encode() if isinstance(content, str) else content)
        return IcsCalendar(tmp_path / "a.ics", **how)

    return saved


def march(calendar):
    return calendar.busy([MARCH], CHICAGO, [OWNER])


def taken(calendar):
    return [on_the_clock(busy.span) for busy in march(calendar).entries]


CASES = {
    "utc": (["DTSTART:20270303T160000Z DTEND:20270303T170000Z"], ["03 10:00-11:00"]),
    "floating": (["DTSTART:20270303T100000 DURATION:PT45M"], ["03 10:00-10:45"]),
    "outlook zone": (['DTSTART;TZID="W.~Europe~Standard~Time":20270303T170000 DURATION:PT1H'], ["03 10:00-11:00"]),
    "vendor zone": (["DTSTART;TZID=/x.org/1/Europe/London:20270303T160000 DURATION:PT1H"], ["03 10:00-11:00"]),
    "all day": (["DTSTART;VALUE=DATE:20270303"], ["03 00:00-04 00:00"]),
    "all day over a clock change": (["DTSTART;VALUE=DATE:20270313 DTEND;VALUE=DATE:20270315"], ["13 00:00-15 00:00"]),
    "long duration from before": (["DTSTART:20270201T100000 DURATION:P29D"], ["01 10:00-02 10:00"]),
    "free": ([f"{TEN} TRANSP:TRANSPARENT"], []),
    "cancelled": ([f"{TEN} STATUS:CANCELLED"], []),
    "declined": ([f"{TEN} ATTENDEE;PARTSTAT=DECLINED:MAILTO:Alex@example.com"], []),
    "declined by another": ([f"{TEN} ATTENDEE;PARTSTAT=DECLINED:mailto:kim@example.com"], ["03 10:00-11:00"]),
    "outlook free": ([f"{TEN} TRANSP:OPAQUE X-MICROSOFT-CDO-BUSYSTATUS:FREE"], []),
    "outlook away": ([f"{TEN} TRANSP:TRANSPARENT X-MICROSOFT-CDO-BUSYSTATUS:OOF"], ["03 10:00-11:00"]),
    "repeats keep the clock": ([WEEKLY], ["03 10:00-11:00", "10 10:00-11:00", "17 10:00-11:00"]),
    "utc repeats do not": (
        ["DTSTART:20270310T160000Z DURATION:PT1H RRULE:FREQ=WEEKLY;COUNT=2"],
        ["10 10:00-11:00", "17 11:00-12:00"],
    ),
    "until a date includes it": ([f"{TEN} RRULE:FREQ=DAILY;UNTIL=20270304"], ["03 10:00-11:00", "04 10:00-11:00"]),
    "until a moment": ([f"{TEN} RRULE:FREQ=DAILY;UNTIL=20270304T155959Z"], ["03 10:00-11:00"]),
    "exdate in utc": ([f"{WEEKLY} EXDATE:20270310T160000Z,20270317T150000Z"], ["03 10:00-11:00"]),
    "exdate of another hour": (
        [f"{TEN} RRULE:FREQ=DAILY;COUNT=2 EXDATE:20270304T100000Z"],
        ["03 10:00-11:00", "04 10:00-11:00"],
    ),
    "exdate as a day": ([f"{WEEKLY} EXDATE;VALUE=DATE:20270303 EXDATE;VALUE=DATE:20270317"], ["10 10:00-11:00"]),
    "rdate": (
        [f"{TEN} RDATE:20270305T200000Z RDATE;VALUE=PERIOD:20270306T200000Z/PT2H"],
        ["03 10:00-11:00", "05 14:00-15:00", "06 14:00-16:00"],
    ),
    "moved": (
        [WEEKLY, f"{SECOND_WEEK} DTSTART:20270311T140000 DURATION:PT30M"],
        ["03 10:00-11:00", "11 14:00-14:30", "17 10:00-11:00"],
    ),
    "moved far away": (
        [WEEKLY, f"{SECOND_WEEK} DTSTART:20270611T140000 DURATION:PT30M"],
        ["03 10:00-11:00", "17 10:00-11:00"],
    ),
    "one cancelled": (
        [WEEKLY, f"{SECOND_WEEK} DTSTART:20270310T100000 STATUS:CANCELLED"],
        ["03 10:00-11:00", "17 10:00-11:00"],
    ),
    "one of a free series is busy": (
        [f"{WEEKLY} TRANSP:TRANSPARENT", f"{SECOND_WEEK} DTSTART:20270310T100000 DURATION:PT1H"],
        ["10 10:00-11:00"],
    ),
    "moved from here on": (
        [WEEKLY, "UID:w RECURRENCE-ID;RANGE=THISANDFUTURE:20270310T100000 DTSTART:20270310T130000 DURATION:PT1H"],
        ["03 10:00-11:00", "10 13:00-14:00", "17 13:00-14:00"],
    ),
    "a newer version wins": (
        [f"UID:a {TEN}", "UID:a SEQUENCE:1 DTSTART:20270304T100000 DURATION:PT1H"],
        ["04 10:00-11:00"],
    ),
    "a reused uid loses nothing": (
        [f"UID:a {TEN}", "UID:a DTSTART:20270304T100000 DURATION:PT1H"],
        ["03 10:00-11:00", "04 10:00-11:00"],
    ),
    "last friday": (["DTSTART:20170127T090000 DURATION:PT1H RRULE:FREQ=MONTHLY;BYDAY=-1FR"], ["26 09:00-10:00"]),
    "a rule that never matches": (
        ["DTSTART:20260101T090000 DURATION:PT1H RRULE:FREQ=MONTHLY;BYMONTH=2;BYMONTHDAY=30"],
        [],
    ),
    "an alarm is no length": ([f"{TEN} BEGIN:VALARM TRIGGER:-PT5M DURATION:P3D END:VALARM"], ["03 10:00-11:00"]),
    "a space in a rule": ([f"{TEN} RRULE:FREQ=WEEKLY;~BYDAY=WE,~TH;COUNT=2;"], ["03 10:00-11:00", "04 10:00-11:00"]),
    "empty and private parts": ([f"{TEN} SEQUENCE: RRULE:FREQ=DAILY;WKST=;X-ID=1;COUNT=1"], ["03 10:00-11:00"]),
    "empty lists": ([f"{TEN} EXDATE: EXDATE;TZID=America/Chicago: RDATE:~ RRULE:"], ["03 10:00-11:00"]),
    "a loose list": ([f"{WEEKLY} EXDATE:20270310T160000Z,~20270317T150000Z,"], ["03 10:00-11:00"]),
    "cancelled with no start": ([WEEKLY, f"{SECOND_WEEK} STATUS:CANCELLED"], ["03 10:00-11:00", "17 10:00-11:00"]),
    "a leap day from long ago": (["DTSTART:16040229T090000 DURATION:PT1H RRULE:FREQ=MONTHLY"], ["29 09:00-10:00"]),
    "a broken free event": (["DTSTART:soon TRANSP:TRANSPARENT"], []),
    "a free rule is not followed": ([f"{TEN} TRANSP:TRANSPARENT RRULE:FREQ=SECONDLY"], []),
}


@pytest.mark.parametrize(("events", "expected"), CASES.values(), ids=CASES)
def test_events_take_exactly_their_time(calendar, events, expected):
    time = march(calendar(ics(*events)))
    assert ([on_the_clock(busy.span) for busy in time.entries], time.read, time.gaps) == (expected, (MARCH,), ())


def test_a_zone_that_the_file_defines_follows_its_own_clock_change(calendar):
    event = "DTSTART;TZID=Customized~Time~Zone:20270310T110000 DURATION:PT1H RRULE:FREQ=WEEKLY;COUNT=2"
    assert taken(calendar(ics(event, head=CUSTOM_ZONE))) == ["10 10:00-11:00", "17 10:00-11:00"]


def test_an_event_tells_its_people_but_no_rooms(calendar):
    event = f"""UID:u {TEN} SUMMARY:Plan\\,~again LOCATION:Annex ORGANIZER;CN="Roe,~Kim":mailto:kim@example.org
        ATTENDEE;PARTSTAT=NEEDS-ACTION:mailto:{OWNER} ATTENDEE;CUTYPE=ROOM:mailto:annex@example.org"""
    (busy,) = march(calendar(ics(event))).entries
    assert (busy.uid, busy.title, busy.location, busy.unanswered) == ("u", "Plan, again", "Annex", True)
    assert busy.attendees == (Person("kim@example.org", "Roe, Kim"), Person(OWNER))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \r\n"])
def test_reads_the_same_however_it_was_saved(calendar, encoding, line_end):
    text = ics(f"{TEN} SUMMARY:Café~au~lait").replace("au ", "au\r\n  ").replace("\r\nD", f"{line_end}D")
    (busy,) = march(calendar(text.encode(encoding))).entries
    assert (on_the_clock(busy.span), busy.title) == ("03 10:00-11:00", "Café au lait")


def test_a_fold_may_cut_a_character(calendar):
    content = ics(f"{TEN} SUMMARY:会議").encode().replace(b"\xe4", b"\xe4\r\n ")
    assert march(calendar(content)).entries[0].title == "会議"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("Subject,Start Date\n", "no BEGIN:VCALENDAR"),
        (b"PK\x03\x04", "zip archive"),
        (ics(TEN)[:-20], "cut short"),
        (ics(TEN, TEN).replace("END:VEVENT\r\n", "", 1), "a part is missing"),
        (ics("SUMMARY:Dentist DTSTART:soon"), "'Dentist': its DTSTART is malformed"),
        (ics("DTSTART:20271345T100000"), "its DTSTART is malformed"),
        (ics("SUMMARY:Dentist"), "it has no start"),
        (ics(f"{TEN} RRULE:FREQ=SECONDLY"), "limit of"),
    ],
)
def test_what_cannot_be_read_is_never_free(calendar, content, cause):
    with pytest.raises(BlockedError, match=cause):
        march(calendar(content))


def test_a_missing_file_is_wrong_usage(tmp_path):
    with pytest.raises(UsageError, match="no calendar file"):
        IcsCalendar(tmp_path / "none.ics").profile()


@pytest.mark.parametrize(
    ("content", "zone"),
    [
        (ics(TEN, head="X-WR-TIMEZONE:Asia/Tokyo"), ZoneInfo("Asia/Tokyo")),
        (ics("DTSTART;TZID=Central~Standard~Time:20270303T100000"), CHICAGO),
        (ics(TEN, "DTSTART;TZID=Asia/Tokyo:20270303T100000"), None),
        (ics("DTSTART:20270303T100000Z"), None),
    ],
)
def test_the_zone_is_the_stated_or_the_only_one(calendar, content, zone):
    assert calendar(content).profile().zone == zone


def test_a_free_busy_file_is_busy_time_within_its_range(calendar):
    head = """BEGIN:VFREEBUSY DTSTART:20270301T060000Z DTEND:20270306T060000Z
        FREEBUSY:20270303T160000Z/PT1H,20270304T160000Z/20270304T163000Z END:VFREEBUSY"""
    time = march(calendar(ics(head=head)))
    assert [on_the_clock(busy.span) for busy in time.entries] == ["03 10:00-11:00", "04 10:00-10:30"]
    assert (time.has_events, [on_the_clock(span) for span in time.read]) == (False, ["01 00:00-06 00:00"])


@pytest.mark.parametrize(
    ("events", "last_known"),
    [
        ([TEN], date(2027, 3, 7)),
        ([f"{TEN} DTSTAMP:20270301T000000Z"], date(2027, 3, 15)),
        ([TEN, "DTSTART;VALUE=DATE:20000601 RRULE:FREQ=YEARLY"], date(2027, 3, 7)),
        ([WEEKLY], date(2027, 3, 21)),
        (["DTSTART;VALUE=DATE:20270303 RRULE:UNTIL=20270317;FREQ=WEEKLY"], date(2027, 3, 21)),
        ([f"{TEN} RRULE:FREQ=WEEKLY"], date(2027, 3, 31)),
    ],
)
def test_a_further_file_vouches_only_for_the_days_it_covers(calendar, events, last_known):
    time = march(calendar(ics(*events), source="family.ics"))
    assert time.read == (Span.days(date(2027, 3, 1), last_known, CHICAGO),)
    assert {busy.source for busy in time.entries} == {"family.ics"}


def test_a_stale_export_is_a_question(calendar):
    time = march(calendar(ics("DTSTAMP:20261101T000000Z DTSTART:20261201T100000"), source="family.ics"))
    assert not time.knows(Span.lasting(datetime(2027, 3, 3, 10, tzinfo=CHICAGO), timedelta(hours=1)))
    assert "covers nothing after 2026-12-06" in time.gaps[0]


def test_a_free_all_day_event_is_a_note_and_takes_no_time(calendar):
    day = "DTSTART;VALUE=DATE:20270303 TRANSP:TRANSPARENT"
    time = march(
        calendar(
            ics(
                f"{day} SUMMARY:Vacation ORGANIZER:mailto:{OWNER}",
                f"{day} SUMMARY:Leave ORGANIZER:mailto:kim@example.com",
                f"{day} SUMMARY:Trip STATUS:CANCELLED",
                f"{TEN} SUMMARY:Reminder TRANSP:TRANSPARENT",
            )
        )
    )
    assert time.entries == ()
    assert {(note.title, note.organizer, on_the_clock(note.span)) for note in time.day_notes} == {
        ("Vacation", None, "03 00:00-04 00:00"),
        ("Leave", Person("kim@example.com"), "03 00:00-04 00:00"),
    }


@pytest.mark.parametrize(
    ("zone", "hour"),
    [
        ("Eastern~Standard~Time~1", 11),
        ("Pacific~Daylight~Time", 8),
        ('"(UTC-05:00)~Eastern~Time~(US~&~Canada)"', 11),
        ("(UTC-05:00)~Eastern~Time~(US~&~Canada)", 11),
        ('"(GMT+01.00)~Amsterdam~/~Berlin~/~Bern"', 17),
        ('"(UTC)~Dublin,~Edinburgh,~Lisbon,~London"', 16),
        ("tzone://Microsoft/Utc", 16),
        ('"(UTC)~Coordinated~Universal~Time"', 16),
        ('"(GMT-08:00)~Pacific~Time~(US~&~Canada);~Tijuana"', 8),
        ("eastern~standard~time", 11),
        ("europe/berlin", 17),
    ],
)
def test_outlooks_names_for_a_zone_need_no_definition(calendar, zone, hour):
    assert taken(calendar(ics(f"DTSTART;TZID={zone}:20270303T{hour:02}0000 DURATION:PT1H"))) == ["03 10:00-11:00"]


@pytest.mark.parametrize(
    ("event", "cause", "unknown"),
    [
        ("DTSTART:20270310T100000 DTEND:20270310T090000", "ends before it starts", [10]),
        ("DTSTART:20270310T100000 DTEND:20270310T090000 RRULE:FREQ=WEEKLY", "ends before", [10, 17, 24, 31]),
        ("DTSTART:20270310T100000 DTEND:later", "its DTEND is malformed", [10]),
        ("DTSTART;TZID=Customized~Time~Zone:20270310T100000 DURATION:PT1H", "Time Zone' is unknown", [9, 10]),
        ("DTSTART;TZID=tzone://Microsoft/Custom:20270310T100000 DURATION:PT1H", "Custom' is unknown", [9, 10]),
        ('DTSTART;TZID="(UTC+09:00)~Berlin":20270310T100000 DURATION:PT1H', "is unknown", [9, 10]),
        ("DTSTART:20270329T100000 RRULE:FREQ=SOMETIMES", "its RRULE is malformed", [29, 30, 31]),
        ("DTSTART:20270330T100000 RRULE:FREQ=DAILY;INTERVAL=0", "not supported", [30, 31]),
        ("DTSTART:20270330T100000 RRULE:FREQ=SECONDLY;BYSETPOS=2", "not supported", [30, 31]),
    ],
)
def test_an_event_that_cannot_be_read_makes_only_its_own_days_unknown(calendar, event, cause, unknown):
    time = march(calendar(ics(TEN, f"SUMMARY:Dentist {event}")))

    days = {day: Span.days(date(2027, 3, day), date(2027, 3, day), CHICAGO) for day in range(1, 32)}
    assert [day for day, span in days.items() if not time.knows(span)] == unknown
    assert [on_the_clock(busy.span) for busy in time.entries] == ["03 10:00-11:00"]
    assert len(time.gaps) == 1 and "'Dentist'" in time.gaps[0] and cause in time.gaps[0]


def test_the_limit_on_repeats_is_for_all_rules_together(calendar):
    old = "DTSTART:20200101T000000 DURATION:PT1M RRULE:FREQ=MINUTELY"
    assert len(march(calendar(ics(f"{old};BYHOUR=9;BYMINUTE=0"))).entries) == 31
    with pytest.raises(BlockedError, match="limit of 100,000"):
        march(calendar(ics(*[f"{old};COUNT=60000"] * 2)))


@pytest.mark.parametrize(
    ("events", "known"),
    [
        (["DTSTAMP:20270101T000000Z DTSTART:20270120T100000"], False),
        (["DTSTAMP:20270101T000000Z DTSTART:20270120T100000", "DTSTART;VALUE=DATE:20000601 RRULE:FREQ=YEARLY"], False),
        (["DTSTAMP:20270220T000000Z DTSTART:20270120T100000"], True),
        (["DTSTAMP:20270101T000000Z DTSTART:20270210T100000"], True),
        (["DTSTAMP:20270101T000000Z DTSTART:20270104T100000 RRULE:FREQ=WEEKLY"], True),
        ([], True),
    ],
)
def test_a_main_file_that_is_over_30_days_old_is_unknown(calendar, events, known):
    time = march(calendar(ics(*events), now=MARCH.start))
    assert (time.read, bool(time.gaps)) == (((MARCH,), False) if known else ((), True))
