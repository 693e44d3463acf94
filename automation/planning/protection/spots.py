"""Where a block can go: on free time, near what it is for, and never on another."""

from datetime import timedelta

from automation.domain.protection import Need, ScanTerms, Violation
from automation.domain.spans import Span, merge
from automation.planning.protection.day import ScannedDay
from automation.planning.protection.violations import HABIT_SHARE, prep_time

SHORTEST_BLOCK = timedelta(minutes=5)
_NO_GAP = SHORTEST_BLOCK - timedelta(seconds=1)
LATEST_FOLLOW_UP = timedelta(hours=2)
SHORTEST_FOCUS = timedelta(minutes=30)


def has_gap(buffer: Violation) -> bool:
    return buffer.span.length >= SHORTEST_BLOCK


def is_enough(gap: Span, prep: Violation) -> bool:
    """Most of the prep time just before a meeting beats all of it earlier."""
    return gap.end == prep.span.end and gap.length * 2 > prep.span.length


class Spots:
    """A day's free time, which shrinks as blocks take it."""

    def __init__(self, day: ScannedDay, terms: ScanTerms) -> None:
        self.day, self.terms = day, terms
        self.habits, self._protected = day.windows(day.policy.habits), day.protected_time()
        # A block that took the free time before an external meeting would make a violation of its own.
        before = (prep_time(meeting, day, terms) for meeting in day.meetings)
        kept = merge(span for span in before if span.length and day.is_free(span))
        self._open = [piece for gap in day.gaps for piece in gap.without(kept)]
        self._runs = merge(Span(meeting.span.start, meeting.span.end + _NO_GAP) for meeting in day.meetings)

    def take(self, span: Span) -> None:
        self._open = [piece for gap in self._open for piece in gap.without([span])]

    def room_for(self, buffer: Violation) -> Span:
        """Where two meetings have no gap, the pause comes when the meetings stop, behind any follow-up."""
        if has_gap(buffer):
            return buffer.span
        end = next(run.end for run in self._runs if run.end > buffer.meetings[1].span.end) - _NO_GAP
        return Span.lasting(end, self.terms.follow_up + self.terms.buffer)

    def best_for(self, violation: Violation) -> Span | None:
        wanted, whole = violation.span, self.day.whole
        match violation.type:
            case Need.PREP:
                gap = next((gap for gap in self._free([wanted]) if is_enough(gap, violation)), wanted)
                earlier = Span(whole.start, wanted.end)
                return self._exactly(gap) or self._nearest(wanted, earlier) or self._nearest(wanted, earlier, whole)
            case Need.FOLLOW_UP:
                return self._exactly(wanted) or self._nearest(wanted, Span(wanted.start, wanted.end + LATEST_FOLLOW_UP))
            case Need.BUFFER:
                room = self.room_for(violation)
                pause = room if has_gap(violation) else Span.lasting(room.start, self.terms.buffer)
                return next(
                    filter(None, (self._nearest(pause, part, whole) for part in room.without(self.habits))), None
                )
            case Need.HABIT:
                left = [gap for gap in self._free([wanted]) if gap.length >= HABIT_SHARE * wanted.length]
                return left[0] if left else self._nearest(wanted, whole, wanted)
            case Need.FOCUS:
                least = Span.lasting(wanted.start, SHORTEST_FOCUS)
                return self._nearest(max(wanted, least), whole) or self._nearest(least, whole)

    def _exactly(self, wanted: Span) -> Span | None:
        return self._nearest(wanted, wanted, wanted)

    def _nearest(self, wanted: Span, within: Span, may_use: Span | None = None) -> Span | None:
        """A span as long as `wanted` and as near to it as working hours allow. Protected time only inside `may_use`."""
        day, length = self.day, wanted.length
        if not self._free([within]):
            return None
        protected = [piece for span in self._protected for piece in span.without([may_use] if may_use else [])]
        kept = [*day.windows(day.policy.breaks), *protected]
        hours = (span.intersection(within) for span in day.policy.working_spans(day.date))
        gaps = self._free([piece for span in hours if span for piece in span.without(kept)])
        starts = [min(max(wanted.start, gap.start), gap.end - length) for gap in gaps if gap.length >= length]
        start = min(starts, key=lambda start: abs(start - wanted.start), default=None)
        return Span.lasting(start, length) if start else None

    def _free(self, within: list[Span]) -> list[Span]:
        return [part for span in within for gap in self._open if (part := gap.intersection(span))]
