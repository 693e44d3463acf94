"""What one run did, for the report and for JSON."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import combinations

from automation.domain.calendar import BusyTime
from automation.domain.mailbox import Failure
from automation.domain.memory import State, ThreadRecord
from automation.domain.spans import Span

DAYS_OF_MAIL = 7


class RunStatus(StrEnum):
    READY = "ready"
    PARTIAL = "partial"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class ThreadRow:
    record: ThreadRecord
    opened: bool = False  # in this run
    created: bool = False  # its draft, in this run
    location: str = ""  # of its draft

    @property
    def draft(self) -> str | None:
        if self.record.stale:
            return "stale"
        if self.record.state in (State.CLOSED, State.MENTIONED):
            return None
        return "created" if self.created else self.record.state.value


@dataclass(frozen=True)
class InboxCoverage:
    """How much of the recent inbox has been read."""

    listed: int = 0
    opened: int = 0
    followed: int = 0  # opened too, though older or filed elsewhere
    unopened: int = 0  # though new or changed
    likely_unopened: int = 0  # they match the scheduling words, or are known to be about a meeting
    cut_short: bool = False
    likeliest: tuple[tuple[str, str], ...] = ()  # of the unopened: the opening words, and where the thread is
    gap: Span | None = None  # mail of this time came after the last run, and is too old for this one


@dataclass(frozen=True)
class RunResult:
    rows: tuple[ThreadRow, ...] = ()
    coverage: InboxCoverage = field(default_factory=InboxCoverage)
    busy: BusyTime = field(default_factory=BusyTime)
    write_mode: str = "nothing was drafted"
    blocker: str = ""
    failures: tuple[Failure, ...] = ()
    gaps: tuple[str, ...] = ()  # in the set-up, each with its remedy
    notes: tuple[str, ...] = ()
    pending_reviews: int = 0
    back_to_backs_today: bool = False

    @cached_property
    def agreed_twice(self) -> list[tuple[ThreadRecord, ThreadRecord]]:
        """Pairs of threads in which different people have been promised one time."""
        agreed = [(row.record.table.agreed, row.record) for row in self.rows if row.record.table.agreed]
        return [
            (one, other)
            for (time, one), (other_time, other) in combinations(agreed, 2)
            if time.overlaps(other_time)
            and (one.table.unbooked or other.table.unbooked)
            and set(one.table.parties).isdisjoint(other.table.parties)
        ]

    def is_double_booked(self, record: ThreadRecord) -> bool:
        agreed = record.table.to_book
        return bool(agreed and self.busy.during(agreed)) or any(record in pair for pair in self.agreed_twice)

    def rows_in(self, state: State) -> list[ThreadRow]:
        return [row for row in self.rows if row.record.state is state]

    @property
    def has_failures(self) -> bool:
        return bool(self.failures or self.rows_in(State.FAILED))

    @property
    def status(self) -> RunStatus:
        if self.blocker:
            return RunStatus.BLOCKED
        unread = self.coverage.likely_unopened or self.coverage.cut_short or self.coverage.gap
        return RunStatus.PARTIAL if self.has_failures or self.rows_in(State.DEFERRED) or unread else RunStatus.READY
