"""One message of a thread, whoever wrote it, to what it does and the times that it names."""

from dataclasses import replace
from datetime import tzinfo

from automation.domain.mail import Identity, Owner, Thread
from automation.domain.request import Act, Intent, Kind, Request
from automation.reading.intent import envelope
from automation.reading.intent.letter import letter_at
from automation.reading.intent.one_mail import read_letter
from automation.reading.timing import read_timing


def read_message(thread: Thread, index: int, owner: Owner, zone: tzinfo) -> Request:
    """Earlier messages only explain its words. What is still open is the conversation's business."""
    thread = Thread(thread.id, thread.messages[: index + 1 or None])
    message = thread.messages[-1]
    if origin := envelope.machine_origin(message, owner):
        intent = Intent(Kind.NONE, reason=origin)
        return Request(intent, read_timing(thread, owner, zone, intent))
    if message.from_owner:
        owner = Owner((Identity(next(iter(message.to), thread.newest_inbound.sender)),))
        thread = Thread(thread.id, tuple(replace(one, from_owner=not one.from_owner) for one in thread.messages))
    letter = letter_at(thread, -1)
    intent = read_letter(letter, thread, owner)
    if letter.is_nudge and intent.act is Act.NOTHING:
        intent = replace(intent, act=Act.NUDGES)
    return Request(intent, read_timing(thread, owner, zone, intent))
