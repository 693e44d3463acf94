from datetime import datetime
from zoneinfo import ZoneInfo

from automation.app.turns import read_thread
from automation.domain.mail import Identity, Message, Owner, Person, Thread

ZONE = ZoneInfo("America/Chicago")
MONDAY = datetime(2027, 3, 1, 6, tzinfo=ZONE)
ALEX = Person("alex@example.com", "Alex Morgan")
OWNER = Owner((Identity(ALEX),))

UNCLEAR = "Can we meet Thursday at 2 to go over the Easter campaign?"
GERMAN = "Hallo Alex, Montag geht nicht. Hätten Sie am Donnerstag um 14 Uhr Zeit für ein Gespräch? 45 Minuten genügen."


def mail(text):
    """The arguments of `reconsider`: a thread, its owner, their zone and our own reading."""
    message = Message("1", "<1@example.org>", MONDAY, Person("nadia@example.org", "Nadia"), "Plans", text, to=(ALEX,))
    thread = Thread("1", (message,))
    return thread, OWNER, ZONE, read_thread(thread, OWNER, ZONE)


def answer(*times, request="schedule"):
    return {
        "request": request,
        "times": [dict(zip(("quote", "role", "restatement"), time, strict=True)) for time in times],
    }


def starts(request):
    return [f"{proposal.start.astimezone(ZONE):%m-%d %H:%M}" for proposal in request.timing.proposals]
