"""A thread to the request that it holds."""

from datetime import UTC, datetime, tzinfo

from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.domain.request import Request
from automation.reading.intent import read_intent
from automation.reading.timing import read_timing

_USUAL_REQUEST = "Hi,\n\nThe talk is on March 9. I'm out on Monday. Could we move our call to Tuesday at 2?\n\nThanks"


def read_thread(thread: Thread, owner: Owner, zone: tzinfo) -> Request:
    """`zone` is the owner's."""
    intent = read_intent(thread, owner)
    return Request(intent, read_timing(thread, owner, zone, intent))


def warm_up() -> None:
    """The first reading compiles hundreds of patterns, which can be done while the mail is on its way."""
    sender, owner = Person("a@example.com"), Person("b@example.com")
    message = Message("", "", datetime(2027, 3, 1, tzinfo=UTC), sender, "", _USUAL_REQUEST, to=(owner,))
    read_thread(Thread("", (message,)), Owner((Identity(owner),)), UTC)
