"""What a message does: it asks to meet, accepts, declines, withdraws, nudges, or does nothing.

A reader gives a `Verdict` on the text; ours is in `builtin`. `rules` holds that against the headers (`envelope`) and
adds the `details`, which makes the `Intent`.
"""

from automation.domain.request import NoDraft
from automation.reading.learned.features import passage_of
from automation.reading.learned.linear import glance_at
from automation.reading.learned.network import likelihood

UNSURE = NoDraft.UNSURE


def snippet_score(snippet: str) -> float:
    return likelihood(glance_at(passage_of(snippet)).asks)
