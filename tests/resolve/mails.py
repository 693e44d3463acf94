"""Small threads with their marks, and timings in a form that is short enough to compare."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.domain.request import Intent, Kind
from automation.reading.marks.locate import locate
from automation.reading.message import request_with
from automation.reading.text.page import page_of

CHICAGO = ZoneInfo("America/Chicago")
MONDAY = datetime(2027, 3, 1, 8, tzinfo=CHICAGO)
ALEX, KIM = Person("alex@example.com", "Alex Morgan"), Person("kim@example.org", "Kim Roe")
OWNER = Owner((Identity(ALEX),))


def mail(text, sent=MONDAY, sender=KIM, subject="Plans"):
    sent = datetime.fromisoformat(sent) if isinstance(sent, str) else sent
    return Message("", "", sent, sender, subject, text, from_owner=sender == ALEX)


def own_mail(text, sent=MONDAY - timedelta(minutes=20)):
    return mail(text, sent, ALEX)


def resolved(*messages, intent=None, **marks):
    """The timing of the last message, whose marks are given as they are written down."""
    messages = tuple(mail(message) if isinstance(message, str) else message for message in messages)
    page = page_of(Thread("thread", messages), -1, OWNER, CHICAGO)
    return request_with(locate(marks, page.sections), page, intent or Intent(Kind.SCHEDULE), CHICAGO).timing


def short(proposals):
    """ "Mar 4 14:00, Mar 5 09:00-11:00, Mar 8", on the owner's clock."""
    return ", ".join(map(_short, proposals))


def _short(proposal):
    if proposal.whole_day:
        return f"{proposal.start:%b} {proposal.start.day}"
    start = proposal.start.astimezone(CHICAGO)
    until = f"-{proposal.until.astimezone(CHICAGO):%H:%M}" if proposal.until else ""
    return f"{start:%b} {start.day} {start:%H:%M}{until}"


def outcome(timing):
    return f"asks: {timing.doubts[0].kind}" if timing.doubts else short(timing.proposals) or "no time"
