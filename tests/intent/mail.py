"""Threads for the tests, made of as few words as each test needs."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from automation.app.turns import read_thread
from automation.domain.mail import Identity, Message, Owner, Person, Thread

ALEX = Person("alex@acme.example", "Alex Morgan")
SAM = Person("sam@partner.example", "Sam Ortiz")
KIM = Person("kim@partner.example", "Kim Doyle")
LEE = Person("lee@other.example", "Lee Park")
OWNER = Owner((Identity(ALEX),))
MONDAY = datetime(2027, 3, 1, 9, tzinfo=UTC)


def mail(text, sender=SAM, subject="Hello", days_later=0, **fields):
    fields.setdefault("to", (SAM,) if sender == ALEX else (ALEX,))
    sent = MONDAY + timedelta(days=days_later)
    return Message("1", "<1@x>", sent, sender, subject, text, from_owner=sender == ALEX, **fields)


def intent_of(*messages):
    """Each message is a text from Sam, or a `mail`."""
    mails = (mail(one) if isinstance(one, str) else one for one in messages)
    thread = Thread("t", tuple(replace(one, id=str(n)) for n, one in enumerate(mails)))
    return read_thread(thread, OWNER, ZoneInfo("UTC")).intent
