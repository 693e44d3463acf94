"""A small inbox and calendar of invented people, dated from today."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from automation.disk import write_atomically
from automation.domain.spans import WORKING_WEEK, dates_between

OWNER = "alex@example.com"

_CITIES = """America/New_York America/Los_Angeles America/Chicago America/Sao_Paulo Europe/London Europe/Berlin
    Asia/Dubai Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland""".split()


@dataclass(frozen=True)
class Demo:
    mail: Path
    calendar: Path
    owner: str


@dataclass(frozen=True)
class _Mail:
    sender: str
    subject: str
    body: str
    zone: ZoneInfo | None = None  # the sender's, where it is not the owner's
    is_bulk: bool = False


def write_demo(folder: Path, now: datetime) -> Demo:
    """`now` is in the owner's zone."""
    coming = dates_between(now.date() + timedelta(days=1), now.date() + timedelta(days=7))
    days = [day for day in coming if day.weekday() in WORKING_WEEK]
    demo = Demo(folder / "mail", folder / "calendar.ics", OWNER)
    for number, mail in enumerate(_inbox(days, now), start=1):
        sent = (now.astimezone(UTC) - timedelta(minutes=23 * number)).astimezone(mail.zone or now.tzinfo)
        write_atomically(demo.mail / f"{number}.eml", _as_eml(mail, number, sent))
    write_atomically(demo.calendar, _calendar(days, now))
    return demo


def _inbox(days: list[date], now: datetime) -> list[_Mail]:
    zone = _neighbouring_zone(now)
    city = zone.key.rpartition("/")[2].replace("_", " ")
    call = datetime.combine(days[2], time(13), now.tzinfo).astimezone(zone)
    clock = f"{call.hour % 12 or 12}:{call:%M}{'am' if call.hour < 12 else 'pm'}"
    slip = days[3] - timedelta(days=1)  # the date of the day before, beside the weekday
    return [
        _Mail(
            "Priya Raman <priya@example.org>",
            "Launch budget",
            f"Hi Alex,\n\nThe revised numbers are in. Could we meet {days[1]:%A} at 2pm to go over them?\n\nPriya",
        ),
        _Mail(
            "Jonas Weber <jonas@studio.example>",
            "Design review",
            f"Hi Alex,\n\nAre we still on for {days[1]:%A, %B} {days[1].day} at 10am?\n\nJonas",
        ),
        _Mail(
            "Elena Marquez <elena@partners.example>",
            "Pilot results",
            f"Hi Alex,\n\nAre you free for a 45-minute call {call:%A} at {clock} {city} time?\n\nBest,\nElena",
            zone,
        ),
        _Mail(
            "Theo Lindqvist <theo@example.net>",
            "Lease renewal",
            f"Hi Alex,\n\nCan we talk on {days[3]:%A}, {slip:%B} {slip.day} at 11am?\n\nThanks,\nTheo",
        ),
        _Mail(
            "June Adeyemi <june@family.example>",
            "Dinner?",
            "We're back in town! Want to get dinner on Saturday at 7pm?\n\nJune",
        ),
        _Mail(
            "Marcus Oyelaran <marcus@example.com>",
            "Slides",
            "The slides are in the team folder now. Nothing needed from you.\n\nMarcus",
        ),
        _Mail(
            "Product Weekly <news@weekly.example>",
            "Meet the new dashboard",
            f"Join our live tour on {days[2]:%A} at 3pm. Seats are limited!",
            is_bulk=True,
        ),
    ]


def _neighbouring_zone(now: datetime) -> ZoneInfo:
    """Another clock, near enough to share the working day."""
    here = now.replace(tzinfo=None)
    gaps = {zone: abs(now.astimezone(zone).replace(tzinfo=None) - here) for zone in map(ZoneInfo, _CITIES)}
    return min((zone for zone, gap in gaps.items() if gap), key=gaps.__getitem__)


def _as_eml(mail: _Mail, number: int, sent: datetime) -> bytes:
    message = EmailMessage()
    message["Message-ID"] = f"<demo-{number}@example.com>"
    message["Date"] = format_datetime(sent)
    message["From"] = mail.sender
    message["To"] = f"Alex Morgan <{OWNER}>"
    message["Subject"] = mail.subject
    if mail.is_bulk:
        message["List-Unsubscribe"] = "<mailto:leave@weekly.example>"
    message.set_content(mail.body)
    return bytes(message)


def _calendar(days: list[date], now: datetime) -> bytes:
    meetings = [
        *(("Standup", day, time(9), 15, "marcus@example.com") for day in days),
        ("Hiring panel", days[0], time(13), 120, "marcus@example.com"),
        ("Design review", days[1], time(10), 60, "jonas@studio.example"),
        ("Roadmap planning", days[1], time(13, 30), 90, "marcus@example.com"),
        ("Support rota", days[2], time(15), 60, "marcus@example.com"),
    ]
    calendar = Calendar(version="2.0", prodid="-//meeting-drafts//demo//EN")
    calendar.add("X-WR-TIMEZONE", str(now.tzinfo))
    for number, (title, day, clock, minutes, guest) in enumerate(meetings):
        event = Event(uid=f"demo-{number}", summary=title, attendee=f"mailto:{guest}")
        event.add("DTSTART", datetime.combine(day, clock, now.tzinfo).astimezone(UTC))
        event.add("DURATION", timedelta(minutes=minutes))
        calendar.add_component(event)
    return bytes(calendar.to_ical())
