"""What one run did, for the report and for JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from automation.domain.calendar import BusyTime
from automation.domain.errors import BlockedError
from automation.domain.mailbox import Failure, Listing
from automation.domain.memory import State, ThreadRecord
from automation.domain.policy import Policy
from automation.domain.spans import Span

DAYS_OF_MAIL = 7


class RunStatus(StrEnum):
    READY = "ready"
    PARTIAL = "partial"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class InboxCoverage:
    """How much of the recent inbox has been read."""

    listed: int = 0
    opened: int = 0
    followed: int = 0  # opened too, though older or filed elsewhere
    unopened: int = 0  # though new or changed
    likely_unopened: int = 0  # they match the scheduling words, or are known to be about a meeting
    cut_short: bool = False
    likeliest: tuple[Listing, ...] = ()  # of the unopened
    gap: Span | None = None  # mail of this time came after the last run, and is too old for this one


@dataclass(frozen=True)
class RunResult:
    policy: Policy
    now: datetime  # on the owner's clock
    calendar_name: str
    blocker: BlockedError | None = None
    write_mode: str = "nothing was drafted"
    records: tuple[ThreadRecord, ...] = ()
    opened: frozenset[str] = frozenset()  # the ids of the threads that this run opened
    created: frozenset[str] = frozenset()  # and of those for which it made a draft
    taken: frozenset[str] = frozenset()  # and of those whose agreed time another event has taken
    locations: Mapping[str, str] = field(default_factory=dict)  # by thread id, a link or the path of its draft
    coverage: InboxCoverage = field(default_factory=InboxCoverage)
    busy: BusyTime = field(default_factory=BusyTime)
    failures: tuple[Failure, ...] = ()
    gaps: tuple[str, ...] = ()  # in the set-up, each with its remedy
    notes: tuple[str, ...] = ()
    pending_reviews: int = 0
    back_to_backs_today: bool = False

    @property
    def status(self) -> RunStatus:
        if self.blocker:
            return RunStatus.BLOCKED
        unread = self.coverage.likely_unopened or self.coverage.cut_short or self.coverage.gap
        return RunStatus.PARTIAL if self.has_failures or self.in_state(State.DEFERRED) or unread else RunStatus.READY

    @property
    def has_failures(self) -> bool:
        return bool(self.failures or self.in_state(State.FAILED))

    @property
    def needs_owner(self) -> bool:
        """Whether it cannot wait until the owner next reads a report."""
        news, today = list(filter(self.is_news, self.records)), self.policy.whole_day(self.now.date())
        names_today = any(today.covers(slot) for record in news if record.wording for slot in record.wording.slots)
        names_today = names_today or any(map(self.is_to_answer_today, news))
        gone_wrong = any(record.stale or self.is_double_booked(record) for record in news)
        is_lasting = bool(self.blocker or self.coverage.gap or self.agreed_twice)
        return is_lasting or self.has_failures or names_today or gone_wrong

    @cached_property
    def agreed_twice(self) -> list[tuple[ThreadRecord, ThreadRecord]]:
        """Pairs of threads in which different people have been promised one time."""
        agreed = [(record.table.agreed, record) for record in self.records if record.table.agreed]
        return [
            (one, other)
            for (time, one), (other_time, other) in combinations(agreed, 2)
            if time.overlaps(other_time)
            and (one.table.unbooked or other.table.unbooked)
            and set(one.table.parties).isdisjoint(other.table.parties)
        ]

    def is_double_booked(self, record: ThreadRecord) -> bool:
        return record.thread_id in self.taken or any(record in pair for pair in self.agreed_twice)

    def is_to_answer_today(self, record: ThreadRecord) -> bool:
        """Only the owner can answer it, and it asks for a time later today."""
        asked, is_owners = record.gist.earliest, record.state is State.MENTIONED and not record.gist.is_pitch
        return is_owners and asked is not None and self.now < asked < self.policy.whole_day(self.now.date()).end

    def in_state(self, state: State) -> list[ThreadRecord]:
        return [record for record in self.records if record.state is state]

    def draft_status(self, record: ThreadRecord) -> str | None:
        if record.stale:
            return "stale"
        if record.state in (State.CLOSED, State.MENTIONED):
            return None
        return "created" if record.thread_id in self.created else record.state.value

    def fingerprint(self, record: ThreadRecord) -> str:
        """Changes with the day, and with anything that the owner should look at again."""
        gist = record.gist
        facts = (record.state, record.stale, gist.words, gist.also_asks, gist.later_mail, record.table.agreed)
        texts = [reply.text for reply in (record.wording, record.follow_up) if reply]
        digest = sha256(repr((facts, texts, self.is_double_booked(record))).encode())
        return f"{self.now.date()} {digest.hexdigest()[:8]}"

    def is_news(self, record: ThreadRecord) -> bool:
        """News is shown in full. All else has been, in an earlier report of the day."""
        return record.shown.fingerprint != self.fingerprint(record)


class SavedReport(NamedTuple):
    result: RunResult
    markdown: str
    path: Path
