from datetime import datetime, timedelta

from automation.domain.mailbox import Draft
from automation.domain.spans import Span
from automation.sources.google.scopes import PREFIX
from tests.google.stand_in.account import NOW, ZONE

WEEK_AGO = NOW - timedelta(days=7)
THIS_WEEK = Span.lasting(NOW, timedelta(days=5))
INES = "Ines Varga <ines@kestrel.example>"


def at(start, minutes=60):
    return Span.lasting(datetime.fromisoformat(start).replace(tzinfo=ZONE), timedelta(minutes=minutes))


def some_threads(google, count):
    return [google.account.receive(INES, f"Plot {n}", "The stakes are in.").thread_id for n in range(count)]


def drafts_for(thread_ids):
    return [Draft(id, f"Subject: Re: {id}\r\n\r\nNoted.\r\n".encode()) for id in thread_ids]


def untick(google, home, *scopes):
    google.sign_in.granted = [each for each in google.sign_in.granted if each.removeprefix(PREFIX) not in scopes]
    google.log_in(home)
