"""Placing the blocks that answer violations: on free time, and never on each other."""

from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.protection import Block, Level, Need, Severity, Terms, Violation
from automation.domain.review import stable_id
from automation.domain.spans import Span, merge
from automation.planning.protection.day import Day
from automation.planning.protection.roles import Role
from automation.planning.protection.violations import HABIT_SHARE, prep_time

SHORTEST_BLOCK = timedelta(minutes=5)
JUST_SHORT = SHORTEST_BLOCK - timedelta(seconds=1)
SHORTEST_FOCUS = timedelta(minutes=30)
FOCUS_DEFENCE = "focus-defence"

# Those that are tied to a spot are placed before those that can go anywhere.
_PLACING_ORDER = (Need.PREP, Need.FOLLOW_UP, Need.BUFFER, Need.HABIT, Need.FOCUS)
_LABELS = {Need.PREP: "Prep", Need.FOLLOW_UP: "Follow-up", Need.BUFFER: "Buffer", Need.FOCUS: "Focus"}


def rank(block: Block) -> tuple[int, int, datetime]:
    severity = max(violation.severity for violation in block.answers)
    return -severity, list(Need).index(block.answers[0].type), block.span.start


class Placer:
    """Answers one day's violations. `settled` holds the ids of blocks that the owner has confirmed or discarded."""

    def __init__(self, day: Day, terms: Terms, settled: Container[str]) -> None:
        self._day, self._terms, self._settled = day, terms, settled
        # A block that took the free time before an external meeting would make a violation of its own.
        before = (prep_time(meeting, day, terms) for meeting in day.meetings)
        self._free_prep_time = [span for span in before if span.length and day.free([span]) == [span]]
        self.blocks: dict[str, Block] = {}
        self.unplaced: list[Violation] = []

    def place(self, violations: Iterable[Violation]) -> None:
        wanted = [violation for violation in violations if self._wants_block(violation)]
        for violation in sorted(wanted, key=lambda found: (_PLACING_ORDER.index(found.type), -found.severity)):
            if violation.type is Need.BUFFER and self._merges_with_prep(violation, wanted):
                continue
            block_id, title = self._identify(violation)
            if block_id in self.blocks:
                self._also_answers(block_id, violation)
            elif block_id not in self._settled and not self._is_on_calendar(violation, title):
                self._add(violation, block_id, title)

    def _wants_block(self, violation: Violation) -> bool:
        if violation.type is Need.FOCUS:
            return self._terms.level is Level.ASSERTIVE and violation.severity >= Severity.MEDIUM
        return self._terms.level is not Level.GENTLE

    def _identify(self, violation: Violation) -> tuple[str, str]:
        """The id follows the cause and not the time, so that a block which has to move stays the same item."""
        if violation.type is Need.HABIT:
            return stable_id("block", violation.id), violation.name
        label, subject = _LABELS[violation.type], violation.meetings[0].title
        if violation.type is Need.BUFFER and not self._free_gap(violation):
            return stable_id("block after", self._after_run(violation).start), label
        if violation.type is Need.FOCUS:
            subject = subject and f"making up for {subject}"
        return stable_id("block", violation.id), f"{label}: {subject}" if subject and label != "Buffer" else label

    def _merges_with_prep(self, buffer: Violation, others: Iterable[Violation]) -> bool:
        """Where both want the gap before the second meeting, one block serves, and is settled once."""
        prep = next((one for one in others if one.type is Need.PREP and one.meetings == buffer.meetings[1:]), None)
        if not prep or self._prep_gap(prep) != buffer.span:
            return False
        block_id, title = self._identify(prep)
        if block_id in self.blocks:
            self.blocks[block_id] = replace(self.blocks[block_id], title=title.replace("Prep", "Prep and buffer", 1))
            self._also_answers(block_id, buffer)
        return block_id in self.blocks or block_id in self._settled

    def _is_on_calendar(self, violation: Violation, title: str) -> bool:
        """A buffer or a focus block leaves its violation standing, so look for the block itself."""
        day = self._day
        if violation.type is not Need.BUFFER:
            return violation.type is Need.FOCUS and any(block.title == title for block in day.blocks(Role.FOCUS))
        in_gap = day.blocks(Role.BUFFER, Role.PREP, Role.FOLLOW_UP) if violation.span.length else []
        after = [] if self._free_gap(violation) else day.blocks(Role.BUFFER)
        return any(violation.span.overlaps(block.span) for block in in_gap) or any(
            self._after_run(violation).overlaps(block.span) for block in after
        )

    def _also_answers(self, block_id: str, violation: Violation) -> None:
        block = self.blocks[block_id]
        self.blocks[block_id] = replace(block, answers=(*block.answers, violation))

    def _add(self, violation: Violation, block_id: str, title: str) -> None:
        if span := self._spot(violation):
            kind = FOCUS_DEFENCE if violation.type is Need.FOCUS else violation.type.value
            self.blocks[block_id] = Block(block_id, kind, title, span, (violation,))
        elif not self._day.unknown and not self._holds_other_block(violation):
            self.unplaced.append(violation)

    def _holds_other_block(self, violation: Violation) -> bool:
        """A follow-up or prep block in a buffer's place is a pause too."""
        if violation.type is not Need.BUFFER:
            return False
        room = violation.span if self._free_gap(violation) else self._after_run(violation)
        return any(room.overlaps(block.span) for block in self.blocks.values())

    def _spot(self, violation: Violation) -> Span | None:
        wanted, whole = violation.span, self._day.whole
        match violation.type:
            case Need.PREP:
                gap, earlier = self._prep_gap(violation), Span(whole.start, wanted.end)
                in_gap = self._nearest(gap, gap, may_use=whole) if gap else None
                return in_gap or self._nearest(wanted, earlier) or self._nearest(wanted, earlier, may_use=whole)
            case Need.FOLLOW_UP:
                later = Span(wanted.start, whole.end)
                return self._nearest(wanted, wanted, may_use=whole) or self._nearest(wanted, later)
            case Need.BUFFER if self._free_gap(violation):
                return self._nearest(wanted, wanted, may_use=whole)
            case Need.BUFFER:
                room = self._after_run(violation)
                return self._nearest(Span.lasting(room.start, self._terms.buffer), room, may_use=whole)
            case Need.HABIT:
                left = [gap for gap in self._free([wanted]) if gap.length >= HABIT_SHARE * wanted.length]
                return left[0] if left else self._nearest(wanted, whole, may_use=wanted)
            case Need.FOCUS:
                lengths = (max(wanted.length, SHORTEST_FOCUS), SHORTEST_FOCUS)
                return next(filter(None, (self._nearest(Span.lasting(wanted.start, n), whole) for n in lengths)), None)

    def _nearest(self, wanted: Span, within: Span, *, may_use: Span | None = None) -> Span | None:
        """A span as long as `wanted` and as near to it as working hours allow. Protected time only inside `may_use`."""
        day = self._day
        protected = [piece for span in day.protected_time() for piece in span.without([may_use] if may_use else [])]
        kept = [*day.windows(day.policy.breaks), *protected]
        hours = (span.intersection(within) for span in day.policy.working_spans(day.date))
        gaps = self._free([piece for span in hours if span for piece in span.without(kept)])
        starts = [
            min(max(wanted.start, gap.start), gap.end - wanted.length) for gap in gaps if gap.length >= wanted.length
        ]
        start = min(starts, key=lambda start: abs(start - wanted.start), default=None)
        return Span.lasting(start, wanted.length) if start else None

    def _free(self, within: list[Span]) -> list[Span]:
        closed = [*(block.span for block in self.blocks.values()), *self._free_prep_time]
        return [piece for gap in self._day.free(within) for piece in gap.without(closed)]

    def _prep_gap(self, prep: Violation) -> Span | None:
        """The free time just before the meeting, if it is most of what is wanted."""
        gaps = self._day.free([prep.span])
        return next((gap for gap in gaps if gap.end == prep.span.end and gap.length * 2 > prep.span.length), None)

    def _free_gap(self, buffer: Violation) -> bool:
        return buffer.span.length >= SHORTEST_BLOCK and self._day.free([buffer.span]) == [buffer.span]

    def _after_run(self, buffer: Violation) -> Span:
        """Where there is no gap, the pause comes when the meetings stop, behind any follow-up."""
        spans = merge(Span(meeting.span.start, meeting.span.end + JUST_SHORT) for meeting in self._day.meetings)
        end = next(run.end for run in spans if run.end > buffer.meetings[1].span.end) - JUST_SHORT
        return Span.lasting(end, self._terms.follow_up + self._terms.buffer)
