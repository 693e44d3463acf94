"""Marks to times, limits and doubts. It is given the marked phrases and their `Surroundings`, and no other word.

`pieces` has the grammar read each phrase, `days` and `hours` work out one option, and `options` sets each among the
others. `timing` puts them together: the `length`, the `limits` that bind every offer, the `doubts` that must be asked,
and the `proposals`.
"""

from datetime import datetime

from automation.domain.marks import Marks
from automation.domain.request import Intent, Kind, Timing
from automation.reading.resolve.surroundings import SenderClock, Surroundings
from automation.reading.resolve.timing import resolve

__all__ = ["resolve", "timing_at"]

_ASKING = Intent(Kind.SCHEDULE)


def timing_at(
    marks: Marks, now: datetime, intent: Intent = _ASKING, *, event: str = "meeting", after: datetime | None = None
) -> Timing:
    """For the owner's own words, which come with no mail. `now` carries their zone; see `Surroundings` for the rest."""
    clock = SenderClock.of_owner(now)
    return resolve(
        marks, Surroundings(now, clock, intent.kind, intent.occasion, is_mail=False, event=event, after=after)
    )
