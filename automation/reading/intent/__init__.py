"""Is it a request?"""

import re

from automation.domain.mail import Owner, Thread
from automation.domain.request import Intent, Kind
from automation.reading.quotes import split_body
from automation.reading.sentences import split_sentences

_MEETS = re.compile(
    r"\b(meet|call|chat|talk|lunch|coffee|dinner|free|available|works?|get together|catch up|still on|move|push|reschedule|how about|do)\b",
    re.I,
)
_ASKS = re.compile(r"\?|let me know|let's|would like to|please confirm", re.I)


def snippet_score(snippet: str) -> float:
    """From 0 to 1, how much the opening words of a mail look like a request."""
    return (bool(_MEETS.search(snippet)) + bool(_ASKS.search(snippet))) / 2


def read_intent(thread: Thread, owner: Owner) -> Intent:
    if thread.messages[-1].from_owner:
        return Intent(Kind.NONE, reason="you wrote last")
    new = split_body(thread.newest_inbound.text).new
    words = next((sentence for sentence in split_sentences(new) if snippet_score(sentence) == 1), "")
    if not words:
        return Intent(Kind.NONE, reason="it asks for no meeting")
    if re.search(r"\b(move|push|reschedule|postpone)\b", new, re.I):
        return Intent(Kind.RESCHEDULE, words)
    return Intent(Kind.CONFIRM if re.search(r"still (on|good)|confirm", new, re.I) else Kind.SCHEDULE, words)
