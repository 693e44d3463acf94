"""The words that put a thread first in line to be opened. Gmail's query and mail files use the same ones."""

import re

# Gmail matches whole words and does not stem, so each form stands here.
SCHEDULING_WORDS = (
    *"""appointment availability available breakfast calendar call chat coffee dinner interview lunch meet meeting
    postpone reschedule schedule scheduling slot slots sync talk zoom""".split(),
    *("you free", "catch up", "get together", "still on", "work for you", "works for you"),
    *("find a time", "find time", "have time", "some time", "suit you", "touch base", "how about", "what about"),
    *("can we move", "could we move", "can we push", "could we push", "can we do", "could we do", "can you do"),
)

_ANY_WORD = re.compile(r"\b(?:{})\b".format("|".join(SCHEDULING_WORDS).replace(" ", r"\s+")), re.IGNORECASE)


def has_scheduling_words(text: str) -> bool:
    return _ANY_WORD.search(text) is not None
