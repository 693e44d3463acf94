"""All that takes the owner's time: the calendar, further files, confirmed events and holds."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from automation.domain.calendar import Busy, BusyTime, Calendar
from automation.domain.errors import ProductError
from automation.domain.policy import Policy
from automation.domain.spans import Span, merge
from automation.planning.holds import holds
from automation.store.home import Home
from automation.store.review_queue import ReviewQueue
from automation.store.settings import Settings
from automation.store.threads import entries_of_all_accounts


@dataclass(frozen=True)
class BusyReader:
    calendar: Calendar
    home: Home
    settings: Settings
    ledger: sqlite3.Connection
    policy: Policy
    now: datetime
    addresses: Sequence[str] = ()  # the owner's, beside those in the settings

    def read(self, spans: Sequence[Span]) -> BusyTime:
        """Without holds. Time counts as known only where every calendar knows it."""
        wanted, addresses = merge(spans), [*self.addresses, *self.settings.addresses]
        busy = self.calendar.busy(wanted, self.policy.zone, addresses)
        for name in self.settings.busy_files:
            further = self._further(self.home.root / Path(name).expanduser(), wanted, addresses)
            known = [both for own in merge(busy.read) for other in further.read if (both := own.intersection(other))]
            busy = replace(busy.plus(further.entries), read=tuple(known), gaps=(*busy.gaps, *further.gaps))
            busy = replace(busy, day_notes=(*busy.day_notes, *further.day_notes))
        return busy.plus(ReviewQueue(self.ledger).confirmed_busy(self.now))

    def held(self) -> list[Busy]:
        """What drafts and sent replies have agreed or offered, as of the last `run`."""
        return holds(entries_of_all_accounts(self.ledger), self.policy, self.now)

    def _further(self, path: Path, spans: Sequence[Span], addresses: Sequence[str]) -> BusyTime:
        from automation.sources.files.ics import IcsCalendar  # slow to import, and most owners name no file

        try:
            return IcsCalendar(path, source=f"file {path.name}").busy(spans, self.policy.zone, addresses)
        except ProductError as error:
            return BusyTime(gaps=(f"{error} No time counts as free until then, or until it leaves busy_files.",))
