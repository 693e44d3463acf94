"""What the owner's own reply agreed to or offered. It is read like any other mail, from the other side."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from automation.domain.mail import Identity, Owner, Thread
from automation.domain.request import Request
from automation.reading.thread import read_thread


def read_own_reply(thread: Thread, zone: ZoneInfo) -> Request:
    swapped = tuple(replace(message, from_owner=not message.from_owner) for message in thread.messages)
    other_side = Owner((Identity(thread.newest_inbound.sender),))
    return read_thread(replace(thread, messages=swapped), other_side, zone)
