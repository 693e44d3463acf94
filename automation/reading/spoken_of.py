"""What a mail touches on, whatever it says of it. This catches the remarks that no reader could place."""

import re

from automation.domain.conversation import SpokenOf
from automation.reading.surroundings.sender_clock import zones_lived_in
from automation.reading.text.page import Section

# "The deck for Tuesday" says nothing of Tuesday.
_OCCASION = re.compile(r"\b(?:for|to|by|before|ahead of|until|(?:see|talk|speak)(?: to)?(?: you)?(?: on| at)?) $", re.I)
_ON_A_CLOCK = re.compile(r"\b(?:Eastern|Central|Mountain|Pacific)(?= times?\b|\s*[^\w\s]|$)|(?i:\btime ?zone)")


def spoken_of(new: Section) -> SpokenOf:
    times = [each for each in new.times.mentions if not _OCCASION.search(new.text, max(each.start - 20, 0), each.start)]
    return SpokenOf(
        days=frozenset(day for each in times for day in each.days),
        hours=frozenset(each.hours.start.hour for each in times if each.hours),
        a_zone=bool(new.times.zones or _ON_A_CLOCK.search(new.text) or zones_lived_in(new)),
    )
