"""Which blocks answer a day's violations."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import chain

from automation.domain.protection import Level, Need, ProposedBlock, ScannedMeeting, ScanTerms, Severity, Violation
from automation.domain.review import stable_id
from automation.planning.protection.day import ScannedDay
from automation.planning.protection.roles import EntryRole
from automation.planning.protection.spots import Spots, has_gap, is_enough

FOCUS_DEFENCE = "focus-defence"

# Those that are tied to a spot are placed before those that can go anywhere.
_PLACING_ORDER = (Need.PREP, Need.FOLLOW_UP, Need.BUFFER, Need.HABIT, Need.FOCUS)
_LABELS = {Need.PREP: "Prep: ", Need.FOLLOW_UP: "Follow-up: ", Need.FOCUS: "Focus: making up for "}


def rank(block: ProposedBlock) -> tuple[int, int, datetime]:
    return -block.severity, list(Need).index(block.answers[0].type), block.span.start


class Placer:
    """Answers one day's violations. `settled` holds the ids of blocks that the owner has confirmed or discarded."""

    def __init__(self, day: ScannedDay, terms: ScanTerms, settled: Container[str]) -> None:
        self._day, self._terms, self._settled = day, terms, settled
        self._spots = Spots(day, terms)
        self.blocks: dict[str, ProposedBlock] = {}
        self.unplaced: list[Violation] = []

    def place(self, violations: Iterable[Violation]) -> None:
        wanted = [violation for violation in violations if self._wants_block(violation)]
        preps = {one.meetings[0]: one for one in wanted if one.type is Need.PREP}
        for violation in sorted(wanted, key=self._turn):
            if violation.type is Need.BUFFER and self._merges_with_prep(violation, preps):
                continue
            block_id, title = self._identify(violation)
            if block_id in self.blocks:
                self._also_answers(block_id, violation)
            elif block_id not in self._settled and not self._is_on_calendar(violation, title):
                self._add(violation, block_id, title)

    def _turn(self, violation: Violation) -> tuple[int, int, bool]:
        """Of equals, one whose own spot is free has it before another is moved there."""
        is_displaced = not self._day.is_free(violation.span)
        return _PLACING_ORDER.index(violation.type), -violation.severity, is_displaced

    def _wants_block(self, violation: Violation) -> bool:
        if violation.type is Need.FOCUS:
            return self._terms.level is Level.ASSERTIVE and violation.severity >= Severity.MEDIUM
        return self._terms.level is not Level.GENTLE

    def _identify(self, violation: Violation) -> tuple[str, str]:
        """Id and title. The id follows the cause and not the time, so that a block which moves stays the same item."""
        own_id = stable_id("block", violation.id)
        if violation.type is Need.HABIT:
            return own_id, violation.name
        if violation.type is Need.BUFFER:
            # The gapless meetings of one run share a buffer.
            shared_id = stable_id("block after", self._spots.room_for(violation).start)
            return own_id if has_gap(violation) else shared_id, "Buffer"
        label, subject = _LABELS[violation.type], violation.meetings[0].title
        return own_id, f"{label}{subject}" if subject else label.partition(":")[0]

    def _merges_with_prep(self, buffer: Violation, preps: Mapping[ScannedMeeting, Violation]) -> bool:
        """Where both want the gap before the second meeting, one block serves, and is settled once."""
        prep = preps.get(buffer.meetings[1])
        if not prep or not is_enough(buffer.span, prep):
            return False
        block_id, title = self._identify(prep)
        if (block := self.blocks.get(block_id)) and block.span == buffer.span:
            self.blocks[block_id] = replace(block, title=title.replace("Prep", "Prep and buffer", 1))
            self._also_answers(block_id, buffer)
            return True
        return block_id in self._settled

    def _is_on_calendar(self, violation: Violation, title: str) -> bool:
        """A buffer or a focus block leaves its violation standing, so look for the block itself."""
        if violation.type is Need.BUFFER:
            pauses = (
                (EntryRole.BUFFER, EntryRole.PREP, EntryRole.FOLLOW_UP) if has_gap(violation) else (EntryRole.BUFFER,)
            )
            return any(self._spots.room_for(violation).overlaps(block.span) for block in self._day.blocks(*pauses))
        return violation.type is Need.FOCUS and any(block.title == title for block in self._day.blocks(EntryRole.FOCUS))

    def _also_answers(self, block_id: str, violation: Violation) -> None:
        block = self.blocks[block_id]
        self.blocks[block_id] = replace(block, answers=(*block.answers, violation))

    def _add(self, violation: Violation, block_id: str, title: str) -> None:
        if span := self._spots.best_for(violation):
            self._spots.take(span)
            kind = FOCUS_DEFENCE if violation.type is Need.FOCUS else violation.type.value
            self.blocks[block_id] = ProposedBlock(block_id, kind, title, span, (violation,))
            return
        # Another block or a habit is a pause too, and on a day that is partly unknown there may be room.
        placed = chain((block.span for block in self.blocks.values()), self._spots.habits)
        has_pause = violation.type is Need.BUFFER and any(map(self._spots.room_for(violation).overlaps, placed))
        if not has_pause and not self._day.unknown:
            self.unplaced.append(violation)
