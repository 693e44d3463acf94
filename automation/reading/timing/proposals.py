"""A mention as exact starts or windows on a clock."""

from datetime import UTC, date, datetime, timedelta, tzinfo

from automation.domain.request import Proposal
from automation.domain.spans import DailyWindow, Span
from automation.reading.grammar import DayForm, Hours, Shape
from automation.reading.timing import cues, message_cues
from automation.reading.timing.passage import Passage
from automation.reading.timing.said import Said

SHORTEST_ROOM = timedelta(minutes=45)  # a shorter range is the meeting itself
LONGEST_SLOT = timedelta(hours=2)  # a longer one is room for the meeting, unless it is planned already


def proposals_of(said: Said, zone: tzinfo) -> list[Proposal]:
    hours, in_full = said.hours, said.form is DayForm.DATE and said.mention.zone is not None
    if hours and not hours.end:
        starts = [datetime.combine(day, hours.start, zone) for day in said.days]
        return [Proposal(start, None, said.words, in_full=in_full, day_assumed=said.day_assumed) for start in starts]
    spans = [span_on(day, hours, zone) for day in said.days]
    windows = [(span.start.astimezone(zone), span.end.astimezone(zone)) for span in spans]
    return [Proposal(start, end, said.words, not hours, day_assumed=said.day_assumed) for start, end in windows]


def span_on(day: date, hours: Hours | None, zone: tzinfo) -> Span:
    """An exact start counts as an hour."""
    if not hours:
        return Span.days(day, day, zone)
    window = DailyWindow(hours.start, hours.end).on(day, zone) if hours.end else None
    return window or Span.lasting(datetime.combine(day, hours.start, zone), timedelta(hours=1))


def slot_length(proposed: list[Said], passage: Passage) -> timedelta | None:
    """The meeting's length, where the proposed ranges are the meeting itself and not room for it."""
    ranges = [said for said in proposed if said.shape is Shape.RANGE]
    lengths = {span_on(passage.today, said.hours, UTC).length for said in ranges}
    if len(lengths) != 1:
        return None
    length = lengths.pop()
    if passage.minutes:
        return length if length == timedelta(minutes=passage.minutes) else None
    around = {passage.text if said.clause.is_bare else said.clause.text for said in ranges}
    around |= {said.own_words for said in ranges}
    is_one_of_many = len(ranges) > 2 or any(said.hours and not said.has_start for said in proposed)
    is_long = length > LONGEST_SLOT or (length == LONGEST_SLOT and is_one_of_many)
    gives_room = is_long or any(map(cues.GIVES_ROOM, around)) or message_cues.ANYWHERE_IN_IT(passage.text)
    return length if passage.is_settled or length < SHORTEST_ROOM or not gives_room else None


def from_its_start(said: Said) -> Said:
    """A range as the start of the meeting that fills it."""
    hours = said.hours
    is_range = hours and hours.shape is Shape.RANGE
    return said.with_(hours=Hours(Shape.EXACT, hours.start, None, hours.half_guessed)) if hours and is_range else said
