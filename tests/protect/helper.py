"""A Monday in Chicago, and short ways to fill it."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from automation.domain.calendar import Busy, BusyTime
from automation.domain.mail import Person
from automation.domain.policy import Policy, Tier
from automation.domain.protection import ScanTerms
from automation.domain.spans import Span
from automation.planning.protection.day import lay_out
from automation.planning.protection.scan import scan

CHICAGO = ZoneInfo("America/Chicago")
MONDAY = date(2027, 3, 1)
NOW = datetime(2027, 3, 1, 7, tzinfo=CHICAGO)
AT_SEVEN = ("--timezone", "America/Chicago", "--now", "2027-03-01T07:00")
ME, PEER, OUTSIDER, VIP, VENDOR = (
    "alex@own.example",
    "sam@own.example",
    "dana@x.example",
    "kim@vip.example",
    "v@shop.example",
)
TIERS = (Tier("vip", ("vip.example", "boss@own.example"), rank=3), Tier("vendor", ("shop.example",), rank=1))
POLICY = Policy(CHICAGO, tiers=TIERS)


def span(hours, day=MONDAY):
    return Span(*(datetime.combine(day, time.fromisoformat(clock), CHICAGO) for clock in hours.split("-")))


def hours(span):
    return f"{span.start.astimezone(CHICAGO):%H:%M}-{span.end.astimezone(CHICAGO):%H:%M}"


def event(when, title="Sync", *guests, **more):
    return Busy(span(when), title=title, attendees=tuple(map(Person, guests)), **more)


def busy_time(*events, **more):
    return BusyTime(events, **{"read": (Span.days(MONDAY, MONDAY, CHICAGO),), **more})


def scanned(*events, policy=POLICY, now=NOW, settled=(), addresses=(ME,), busy=None, **terms):
    return scan([lay_out(MONDAY, busy or busy_time(*events), policy, now, addresses)], ScanTerms(**terms), settled)


def violations(*events, **how):
    return [(one.type.value, one.severity.name.lower()) for one in scanned(*events, **how).violations]


def blocks(*events, **how):
    return [(block.title, hours(block.span)) for block in scanned(*events, **how).blocks]
