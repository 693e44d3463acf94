"""The owner's own bare hours. It is Wednesday, March 3, 2027, 10:00 in Chicago."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from automation.domain.marks import Marks, Phrase
from automation.reading.resolve import timing_at

NOW = datetime(2027, 3, 3, 10, tzinfo=ZoneInfo("America/Chicago"))


def read(words, event="call", old="", after=None):
    marks = Marks(at=((Phrase(words, NOW),),), old=((Phrase(old, NOW, section=2),),) if old else ())
    timing = timing_at(marks, NOW, event=event, after=after)
    return [f"{one.start:%d %H:%M}" for one in timing.proposals] or [doubt.kind for doubt in timing.doubts]


@pytest.mark.parametrize(
    ("words", "context", "expected"),
    [
        ("Friday at 6", {"event": "breakfast"}, "05 06:00"),
        ("Friday at 8", {"event": "beers with Al"}, "05 20:00"),
        ("Friday at 8", {"event": "dentist"}, "05 08:00"),
        ("Friday at 9", {"event": "party planning meeting"}, "05 09:00"),
        ("Friday at 8", {}, "morning or evening"),
        ("Friday at 10", {"event": "flight"}, "morning or evening"),
        ("Friday at 8", {"old": "7pm"}, "05 20:00"),
        ("Friday at 8", {"old": "2pm"}, "morning or evening"),
        ("today at 8", {"after": NOW}, "03 20:00"),
        ("tonight at 1", {}, "04 01:00"),
        ("Friday at midnight", {}, "06 00:00"),
        ("March 14 at 2:30am", {}, "no such date"),
    ],
)
def test_a_bare_hour_follows_what_is_known_or_is_asked_about(words, context, expected):
    assert read(words, **context) == [expected]
