"""What one run did, for the report and for JSON."""

from dataclasses import dataclass, field
from enum import StrEnum

from automation.domain.calendar import BusyTime
from automation.domain.mail import Failure
from automation.domain.memory import Entry, State

DAYS_OF_MAIL = 7


class Status(StrEnum):
    READY = "ready"
    PARTIAL = "partial"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Row:
    entry: Entry
    opened: bool = False  # in this run
    created: bool = False  # its draft, in this run
    location: str = ""  # of its draft

    @property
    def draft(self) -> str | None:
        state = self.entry.state
        if self.entry.stale:
            return "stale"
        if state in (State.SKIPPED, State.MENTIONED, State.SENT):
            return None
        return "created" if self.created else "waiting" if state is State.OVERTAKEN else state.value


@dataclass(frozen=True)
class Coverage:
    """How much of the inbox slice has been read."""

    listed: int = 0
    opened: int = 0
    known: int = 0  # unchanged since an earlier run read them
    likely_unopened: int = 0  # they match the scheduling words
    cut_short: bool = False

    @property
    def unopened(self) -> int:
        return self.listed - self.opened - self.known


@dataclass(frozen=True)
class RunResult:
    rows: tuple[Row, ...] = ()
    coverage: Coverage = field(default_factory=Coverage)
    busy: BusyTime = field(default_factory=BusyTime)
    write_mode: str = "nothing was drafted"
    blocker: str = ""
    failures: tuple[Failure, ...] = ()
    gaps: tuple[str, ...] = ()  # in the set-up, each with its remedy
    notes: tuple[str, ...] = ()
    pending_reviews: int = 0
    back_to_backs_today: bool = False

    def is_double_booked(self, entry: Entry) -> bool:
        return entry.agreed is not None and bool(self.busy.during(entry.agreed))

    @property
    def has_failures(self) -> bool:
        return bool(self.failures) or any(row.entry.state is State.FAILED for row in self.rows)

    @property
    def status(self) -> Status:
        if self.blocker:
            return Status.BLOCKED
        deferred = any(row.entry.state is State.DEFERRED or row.entry.awaits_rewording for row in self.rows)
        unread = self.coverage.likely_unopened or self.coverage.cut_short
        return Status.PARTIAL if self.has_failures or deferred or unread else Status.READY
