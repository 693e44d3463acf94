"""When does the sender want to meet? Mail to `Timing`, on top of the time reader.

`turns` lays out who wrote what when, `roles` says what each mention is there for, `passage` completes the mentions of
one text from each other, `context` from the thread, and `assembly` builds the proposals, constraints and doubts.
"""

from datetime import datetime, tzinfo

from automation.domain.mail import Owner, Thread
from automation.domain.request import Intent, Kind, Timing
from automation.reading.timing.assembly import assemble
from automation.reading.timing.context import in_context
from automation.reading.timing.passage import read_passage
from automation.reading.timing.sender_clock import SenderClock, find_sender_clock
from automation.reading.timing.turns import Turn, turns_of


def read_timing(thread: Thread, owner: Owner, zone: tzinfo, intent: Intent) -> Timing:
    """`zone` is the owner's."""
    if intent.kind is Kind.NONE and not intent.accepts:
        return Timing(zone)
    *earlier, newest = turns_of(thread, owner, zone)
    passage = read_passage(newest, intent)
    before = [read_passage(turn, Intent(Kind.SCHEDULE, occasion=intent.occasion)) for turn in earlier]
    clock = find_sender_clock(passage, before, thread.newest_inbound, zone)
    return assemble(in_context(passage, before, thread.subject, intent), clock, intent)


def read_phrase(text: str, now: datetime) -> Timing:
    """The owner's own words, such as "45 minutes next week, afternoons", where every time is meant for the meeting."""
    assert now.tzinfo
    intent = Intent(Kind.SCHEDULE, words=text)
    passage = read_passage(Turn(text, now), intent, all_meant=True)
    return assemble(in_context(passage, [], "", intent), SenderClock.of_owner(now.tzinfo, passage), intent)
