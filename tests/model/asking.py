"""It is Monday, March 1, 2027 in Chicago."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from automation.app.readers import Readers
from automation.app.turns import Transcript
from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.sources.model import ModelClient
from automation.store.home import Home
from automation.store.model_answers import AnswerCache
from automation.store.model_settings import ModelSettings

ZONE = ZoneInfo("America/Chicago")
MONDAY = datetime(2027, 3, 1, 6, tzinfo=ZONE)
CLOCK = ("--timezone", "America/Chicago", "--now", "2027-03-01T07:00")
ALEX, NADIA = Person("alex@example.com", "Alex Morgan"), Person("nadia@example.org", "Nadia")
OWNER = Owner((Identity(ALEX),))

PLAIN = "Can we meet on Thursday at 2pm?"
GERMAN = "Hallo Alex, Montag geht nicht. Hätten Sie am Donnerstag um 14 Uhr Zeit für ein Gespräch? 45 Minuten genügen."


def thread(*texts, subject="Plans", **more):
    """A text that opens with "Alex: " is the owner's."""
    messages = []
    for n, text in enumerate(texts):
        sender, to = (ALEX, NADIA) if text.startswith("Alex: ") else (NADIA, ALEX)
        sent, text = MONDAY + timedelta(minutes=n), text.removeprefix("Alex: ")
        how = {"to": (to,), "from_owner": sender is ALEX} | more
        messages.append(Message(str(n), f"<{n}@example.org>", sent, sender, subject, text, **how))
    return Thread("1", tuple(messages))


def readers(home, url, **settings):
    model = ModelSettings(base_url=url, name="stub", **{"reads": "all"} | settings)
    return Readers(Home(home), ModelClient(model, AnswerCache(Home(home))))


def read(readers, thread):
    (readings,) = readers.read([Transcript(thread, OWNER, tuple(range(len(thread.messages))))], ZONE)
    return list(readings.values())


def answer(request="schedule", more=None, **marks):
    return {"request": request, "marks": marks, **(more or {})}


def starts(request):
    return [f"{proposal.start.astimezone(ZONE):%m-%d %H:%M}" for proposal in request.timing.proposals]
