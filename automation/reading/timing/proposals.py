"""A mention as exact starts or windows on a clock."""

import re
from datetime import UTC, date, datetime, timedelta, tzinfo

from automation.domain.request import Proposal
from automation.domain.spans import DailyWindow, Span
from automation.reading.times import DayForm, Hours, Shape
from automation.reading.timing.clauses import Said

LONGEST_SLOT = timedelta(hours=2)  # a longer range is room for the meeting, unless it is planned already

_GIVES_ROOM = re.compile(
    r"\b(?:free|avail\w*|open\w*|any ?time|some ?time|between|windows?|within|flexible|around|in the office|anywhere)\b",
    re.I,
)


def length_of(hours: Hours) -> timedelta:
    return span_on(date(2001, 1, 1), hours, UTC).length


def proposals_on(
    days: tuple[date, ...], hours: Hours | None, zone: tzinfo, said: Said, *, exact: bool
) -> list[Proposal]:
    mention = said.mention
    if hours and (exact or not hours.end):
        in_full = mention.form is DayForm.DATE and mention.zone is not None and not hours.half_guessed
        return [Proposal(datetime.combine(day, hours.start, zone), None, said.words, in_full=in_full) for day in days]
    spans = [span_on(day, hours, zone) for day in days]
    return [
        Proposal(span.start.astimezone(zone), span.end.astimezone(zone), said.words, whole_day=not hours)
        for span in spans
    ]


def span_on(day: date, hours: Hours | None, zone: tzinfo) -> Span:
    """An exact start counts as an hour."""
    if not hours:
        return Span.days(day, day, zone)
    if not hours.end:
        return Span.lasting(datetime.combine(day, hours.start, zone), timedelta(hours=1))
    span = DailyWindow(hours.start, hours.end).on(day, zone)
    assert span
    return span


def slot_length(proposed: list[Said], minutes: int | None, *, planned: bool) -> timedelta | None:
    """The meeting's length, where the proposed ranges are the meeting itself and not room for it."""
    ranges = [said for said in proposed if said.mention.hours and said.mention.hours.shape is Shape.RANGE]
    lengths = {length_of(said.mention.hours) for said in ranges if said.mention.hours}
    if len(lengths) != 1:
        return None
    length = lengths.pop()
    if minutes:
        return length if length == timedelta(minutes=minutes) else None
    gives_room = any(_GIVES_ROOM.search(said.clause.lead + said.clause.tail) for said in ranges)
    return length if planned or length <= timedelta(minutes=30) or (length <= LONGEST_SLOT and not gives_room) else None
