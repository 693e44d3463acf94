"""Requests and calendars built by hand, so that these tests do not lean on the reader."""

from datetime import timedelta

from jinja2 import FileSystemLoader

from automation.disk import bundled
from automation.domain.calendar import Busy, BusyTime
from automation.domain.decision import MeetingAsk
from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.domain.policy import Policy
from automation.domain.request import Intent, Kind, Proposal, Request, Timing
from automation.domain.spans import Span
from automation.domain.voice import Voice
from automation.planning.decide import decide
from automation.planning.rules import Situation
from automation.writing.reply import ReplyWriter
from automation.writing.templates import Templates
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


def ask(*proposals, kind=Kind.SCHEDULE, sender=KIM, name="", cc=(), intent=(), zone=ZONE, **timing):
    message = Message("m", "<m@example.org>", NOW, Person(sender, name), "Roof", "", to=(OWNER.person,), cc=cc)
    request = Request(Intent(kind, **dict(intent)), Timing(zone, proposals=proposals, **timing))
    return MeetingAsk(Thread(sender, (message,)), request, OWNER)


def situation(*entries, now=NOW, has_events=True, known=None, **policy):
    read = (known or Span.lasting(NOW - timedelta(days=1), timedelta(days=60)),)
    return Situation(Policy(ZONE, **policy), BusyTime(entries, read, has_events), now)


def writer(policy=None, **voice):
    return ReplyWriter(Templates(FileSystemLoader(bundled("templates"))), policy or Policy(ZONE), Voice(**voice), NOW)


def letter(request, calendar=None, **voice):
    calendar = calendar or situation()
    decision = decide(request, calendar)
    return writer(calendar.policy, **voice).text(request, decision, decision.outcome)


def body(request, calendar=None):
    """The reply between greeting and signature."""
    return "\n\n".join(letter(request, calendar).split("\n\n")[1:-1])


def clocks(slots):
    return [f"{(start := slot.start.astimezone(ZONE)).day} {start:%H:%M}" for slot in slots]
