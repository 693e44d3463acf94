"""Requests and calendars built by hand, so that these tests do not lean on the reader."""

from datetime import timedelta

from automation.domain.calendar import Busy, BusyTime
from automation.domain.decision import Ask
from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.domain.policy import Policy
from automation.domain.request import Intent, Kind, Proposal, Request, Timing
from automation.domain.spans import Span
from automation.planning.rules import Situation
from tests.run.world import ZONE, moment

NOW = moment("1 07:00")
OWNER = Owner((Identity(Person("alex@example.com", "Alex Morgan")),))
KIM = "kim@heron.example"


def span(start, minutes=60):
    return Span.lasting(moment(start), timedelta(minutes=minutes))


def event(start, minutes=60, guest=None, **more):
    return Busy(span(start, minutes), uid=start, attendees=(Person(guest),) if guest else (), **more)


def exact(start, zone=ZONE):
    return Proposal(moment(start).replace(tzinfo=zone))


def window(start, until):
    return Proposal(moment(start), moment(f"{start.split()[0]} {until}"))


def day(number):
    return Proposal(moment(f"{number} 00:00"), moment(f"{number + 1} 00:00"), whole_day=True)


def ask(*proposals, kind=Kind.SCHEDULE, sender=KIM, intent=(), zone=ZONE, **timing):
    message = Message("m", "<m@example.org>", NOW, Person(sender), "Roof", "", to=(OWNER.person,))
    request = Request(Intent(kind, **dict(intent)), Timing(zone, proposals=proposals, **timing))
    return Ask(Thread(sender, (message,)), request, OWNER)


def situation(*entries, now=NOW, has_events=True, known=None, **policy):
    read = (known or Span.lasting(NOW - timedelta(days=1), timedelta(days=60)),)
    return Situation(Policy(ZONE, **policy), BusyTime(entries, read, has_events), now)


def clocks(slots):
    return [f"{(start := slot.start.astimezone(ZONE)).day} {start:%H:%M}" for slot in slots]
