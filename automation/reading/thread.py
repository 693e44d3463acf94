"""A thread to the request that it holds."""

from datetime import tzinfo

from automation.domain.mail import Owner, Thread
from automation.domain.request import Request
from automation.reading.intent import read_intent
from automation.reading.timing import read_timing


def read_thread(thread: Thread, owner: Owner, zone: tzinfo) -> Request:
    """`zone` is the owner's."""
    intent = read_intent(thread, owner)
    return Request(intent, read_timing(thread, owner, zone, intent))
