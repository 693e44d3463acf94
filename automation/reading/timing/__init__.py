"""When does the sender want to meet? Mail to `Timing`, on top of the time reader.

`turns` lays out who wrote what when. `passage` reads one message: `clauses` gives each mention a role from the `cues`
around it, `weighing` and `choosing` decide which are proposed, and `placing` and `carrying` complete them from each
other. `context` and `referring` add what the thread knows, `sender_clock` the zone, and `assembly` builds the
proposals, `constraints` and `doubts`. Last, `misgivings` looks for signs that the reading as a whole is unsafe.
"""

from datetime import datetime, tzinfo

from automation.domain.mail import Owner, Thread
from automation.domain.request import Intent, Kind, OwnerOnly, Timing
from automation.reading.timing.assembly import assemble
from automation.reading.timing.context import in_context
from automation.reading.timing.passage import read_passage
from automation.reading.timing.sender_clock import SenderClock, find_sender_clock
from automation.reading.timing.turns import Turn, turns_of


def read_timing(thread: Thread, owner: Owner, zone: tzinfo, intent: Intent) -> Timing:
    """`zone` is the owner's. A mail that neither asks nor accepts, or is not in English, has no timing."""
    if (intent.kind is Kind.NONE and not intent.accepts) or intent.owner_only is OwnerOnly.OTHER_LANGUAGE:
        return Timing(zone)
    *earlier, newest = turns_of(thread, owner, zone)
    passage = read_passage(newest, intent)
    before = [read_passage(turn, Intent(Kind.SCHEDULE, occasion=intent.occasion)) for turn in earlier]
    clock = find_sender_clock(passage, before, thread.newest_inbound, zone)
    return assemble(in_context(passage, before, thread.subject), clock)


def read_phrase(text: str, now: datetime) -> Timing:
    """The owner's own words, such as "45 minutes next week, afternoons". `now` carries their zone."""
    assert now.tzinfo
    passage = read_passage(Turn(text, now, from_owner=True, is_phrase=True), Intent(Kind.SCHEDULE))
    return assemble(in_context(passage, [], ""), SenderClock.of_owner(now.tzinfo, passage))
