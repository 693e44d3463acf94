"""The one question to ask about a doubt, and the times that are safe to name beside it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from automation.domain.request import Doubt, DoubtKind, Proposal, Timing
from automation.domain.spans import Span
from automation.planning.offers import Offers
from automation.planning.rules import is_viable

DAYS_TRIED_FOR_AN_HOUR = 5


def the_question(timing: Timing) -> Doubt:
    """A doubt of the mail's own making comes before one about its zone, which the reply's full times settle too."""
    doubt = min(timing.doubts, key=lambda doubt: doubt.kind is DoubtKind.WHICH_ZONE)
    if doubt.kind is DoubtKind.WHICH_ZONE:
        readings = [reading for other in timing.doubts if other.kind is doubt.kind for reading in other.readings]
        return replace(doubt, readings=tuple(sorted(readings, key=lambda one: one.start.tzinfo != timing.zone)))
    return doubt


def possible_readings(doubt: Doubt, offers: Offers) -> list[Span]:
    """The exact times that may be meant, and that the owner could do."""
    possible = _viable((reading.start for reading in doubt.readings if not reading.until), offers)
    return possible[:1] if doubt.kind is DoubtKind.WHICH_ZONE else possible


def openings(doubt: Doubt, offers: Offers) -> list[Span]:
    if not doubt.readings:
        return []
    first = doubt.readings[0]
    if doubt.kind is DoubtKind.NO_DAY:
        return [] if first.until else _viable(_on_coming_days(first, offers), offers)
    readings = doubt.readings
    if doubt.kind is DoubtKind.WHICH_ZONE:
        readings = tuple(reading for reading in readings if reading.start.tzinfo == first.start.tzinfo)
    offers = replace(offers, timing=replace(offers.timing, proposals=readings))
    on_those_days = offers.on_their_days() if doubt.kind is not DoubtKind.WHICH_ZONE else []
    return offers.in_windows(several=True) or offers.on_days() or on_those_days or offers.nearby()


def _on_coming_days(hour: Proposal, offers: Offers) -> list[datetime]:
    situation = offers.situation
    days = (situation.policy.working_day_after(situation.today, n + 1) for n in range(DAYS_TRIED_FOR_AN_HOUR))
    return [datetime.combine(day, hour.start.timetz()) for day in days]


def _viable(starts: Iterable[datetime], offers: Offers) -> list[Span]:
    slots = dict.fromkeys(Span.lasting(start, offers.length) for start in starts)
    viable = [slot for slot in slots if offers.allows(slot) and is_viable(slot, offers.situation)]
    return viable[: offers.situation.policy.slots_in_reply]
