"""Placing the blocks that answer violations: on free time, and never on each other."""

from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.protection import Block, Level, Need, Severity, Terms, Violation
from automation.domain.review import stable_id
from automation.domain.spans import Span, merge
from automation.planning.protection.day import Day
from automation.planning.protection.roles import Role
from automation.planning.protection.violations import HABIT_SHARE, has_prep

SHORTEST_BLOCK = timedelta(minutes=5)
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
        self.blocks: dict[str, Block] = {}
        self.unplaced: list[Violation] = []

    def place(self, violations: Iterable[Violation]) -> None:
        wanted = [violation for violation in violations if self._wants_block(violation)]
        for violation in sorted(wanted, key=lambda found: (_PLACING_ORDER.index(found.type), -found.severity)):
            if violation.type is Need.BUFFER and self._shares_with_prep(violation, wanted):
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
            return stable_id("block after", self._run_around(violation).end), label
        if violation.type is Need.FOCUS:
            subject = subject and f"making up for {subject}"
        return stable_id("block", violation.id), f"{label}: {subject}" if subject and label != "Buffer" else label

    def _shares_with_prep(self, buffer: Violation, others: Iterable[Violation]) -> bool:
        """Both want the time before the second meeting, and one block serves."""
        second = buffer.meetings[1]
        prep = next((other for other in others if other.type is Need.PREP and other.meetings == (second,)), None)
        block_id = self._identify(prep)[0] if prep else ""
        if block := self.blocks.get(block_id):
            self.blocks[block_id] = replace(block, title=block.title.replace("Prep", "Prep and buffer", 1))
            self._also_answers(block_id, buffer)
        return block_id in self.blocks or block_id in self._settled or has_prep(second, self._day)

    def _is_on_calendar(self, violation: Violation, title: str) -> bool:
        """A buffer or a focus block leaves its violation standing, so look for the block itself."""
        if violation.type is Need.BUFFER:
            near = self._run_around(violation).widened(self._terms.follow_up + self._terms.buffer)
            return any(near.overlaps(block.span) for block in self._day.blocks(Role.BUFFER))
        return violation.type is Need.FOCUS and any(block.title == title for block in self._day.blocks(Role.FOCUS))

    def _also_answers(self, block_id: str, violation: Violation) -> None:
        block = self.blocks[block_id]
        self.blocks[block_id] = replace(block, answers=(*block.answers, violation))

    def _add(self, violation: Violation, block_id: str, title: str) -> None:
        if span := self._spot(violation):
            kind = FOCUS_DEFENCE if violation.type is Need.FOCUS else violation.type.value
            self.blocks[block_id] = Block(block_id, kind, title, span, (violation,))
        else:
            self.unplaced.append(violation)

    def _spot(self, violation: Violation) -> Span | None:
        wanted, whole = violation.span, self._day.whole
        match violation.type:
            case Need.PREP:
                rest = Span(whole.start, wanted.end)
                left = [gap for gap in self._free([wanted]) if gap.end == wanted.end and gap.length * 2 > wanted.length]
                return left[0] if left else self._nearest(wanted, rest) or self._nearest(wanted, rest, protected=True)
            case Need.FOLLOW_UP:
                rest = Span(wanted.start, whole.end)
                return self._nearest(wanted, wanted, protected=True) or self._nearest(wanted, rest)
            case Need.BUFFER:
                after = Span.lasting(self._run_around(violation).end, self._terms.buffer)
                near = Span(after.start, after.end + self._terms.follow_up)
                return self._free_gap(violation) or self._nearest(after, near, protected=True)
            case Need.HABIT:
                left = [gap for gap in self._free([wanted]) if gap.length >= HABIT_SHARE * wanted.length]
                return left[0] if left else self._nearest(wanted, whole)
            case Need.FOCUS:
                return self._nearest(Span.lasting(wanted.start, max(wanted.length, SHORTEST_FOCUS)), whole)

    def _nearest(self, wanted: Span, within: Span, *, protected: bool = False) -> Span | None:
        """A span as long as `wanted` and as near to it as working hours allow. Protected time only on request."""
        day = self._day
        kept = day.windows(day.policy.breaks) + ([] if protected else day.protected_time())
        hours = (span.intersection(within) for span in day.policy.working_spans(day.date))
        gaps = self._free([piece for span in hours if span for piece in span.without(kept)])
        starts = [
            min(max(wanted.start, gap.start), gap.end - wanted.length) for gap in gaps if gap.length >= wanted.length
        ]
        start = min(starts, key=lambda start: abs(start - wanted.start), default=None)
        return Span.lasting(start, wanted.length) if start else None

    def _free(self, within: list[Span]) -> list[Span]:
        placed = [block.span for block in self.blocks.values()]
        return [piece for gap in self._day.free(within) for piece in gap.without(placed)]

    def _free_gap(self, buffer: Violation) -> Span | None:
        gap = buffer.span
        return gap if gap.length >= SHORTEST_BLOCK and self._free([gap]) == [gap] else None

    def _run_around(self, buffer: Violation) -> Span:
        """The stretch of meetings, each too close to the next, that holds these two."""
        reach = self._terms.buffer - timedelta(seconds=1)
        runs = merge(Span(meeting.span.start, meeting.span.end + reach) for meeting in self._day.meetings)
        run = next(run for run in runs if run.covers(buffer.span))
        return Span(run.start, run.end - reach)
