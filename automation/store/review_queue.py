"""The review queue, in the ledger."""

import sqlite3
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from pydantic import TypeAdapter, ValidationError

from automation.domain.calendar import Busy
from automation.domain.errors import UsageError
from automation.domain.review import EVENT, SOURCE, ReviewItem, ReviewStatus
from automation.domain.spans import Span

SAME_EVENT_FOR = timedelta(days=30)
KEPT_FOR = timedelta(days=90)
REPEATS_BUSY_FOR = timedelta(days=2 * 366)

_JSON = TypeAdapter(ReviewItem)


@dataclass(frozen=True)
class _StoredItem:
    item: ReviewItem
    last_seen: datetime

    def has_expired(self, now: datetime) -> bool:
        return self.item.is_over(now) if self.item.day else now - self.last_seen > SAME_EVENT_FOR


class ReviewQueue:
    """Reading needs the connection alone. Write through `app.review.open_review`, which also keeps the cards."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def current(self, now: datetime) -> list[ReviewItem]:
        """What has not expired, of any status: by time, and those without one last."""
        items = [row.item for row in self._rows() if not row.has_expired(now)]
        return sorted(items, key=lambda item: (item.span is None, item.span, item.id))

    def pending(self, now: datetime) -> list[ReviewItem]:
        return [item for item in self.current(now) if item.status is ReviewStatus.PENDING]

    def confirmed_busy(self, now: datetime) -> list[Busy]:
        ahead = Span(now - timedelta(days=1), now + REPEATS_BUSY_FOR)
        return [
            Busy(span, source=SOURCE, uid=item.id, title=item.title, location=item.location, all_day=item.all_day)
            for item in self.current(now)
            if item.status is ReviewStatus.CONFIRMED and item.span and item.takes_time
            for span in (item.occurrences(ahead) if item.recurrence else [item.span])
        ]

    def get(self, item_id: str, now: datetime) -> ReviewItem:
        row = next((row for row in self._rows() if row.item.id == item_id.strip().lower()), None)
        if row is None or row.has_expired(now):
            problem = f"Item {row.item.id} has expired." if row else f"No item has the id {item_id!r}."
            raise UsageError(problem, "`meeting-drafts review` lists what is pending.")
        return row.item

    def offer(self, items: Iterable[ReviewItem], now: datetime) -> list[ReviewItem]:
        """Queue what a scan found, and return each as it now stands: what the owner has settled stays settled."""
        settled = {row.item.id: row.item for row in self._rows() if _stays_settled(row, now)}
        return [self.put(settled.get(item.id, item), now) for item in items]

    def put(self, item: ReviewItem, now: datetime) -> ReviewItem:
        row = (item.id, now.astimezone(UTC).isoformat(), _JSON.dump_json(item).decode())
        self._connection.execute("INSERT OR REPLACE INTO review (id, last_seen, item) VALUES (?, ?, ?)", row)
        return item

    def withdraw_proposals(self, days: Container[date], but: Container[str], now: datetime) -> None:
        """Drop the pending blocks on these days, but for the ids that the rescan proposes again."""
        self._delete(
            item for item in self.pending(now) if item.type != EVENT and item.day in days and item.id not in but
        )

    def forget_old(self, now: datetime) -> None:
        self._delete(row.item for row in self._rows() if now - row.last_seen > KEPT_FOR and row.has_expired(now))

    def _delete(self, items: Iterable[ReviewItem]) -> None:
        self._connection.executemany("DELETE FROM review WHERE id = ?", [(item.id,) for item in items])

    def _rows(self) -> list[_StoredItem]:
        rows = self._connection.execute("SELECT item, last_seen FROM review")
        try:
            return [_StoredItem(_JSON.validate_json(item), datetime.fromisoformat(seen)) for item, seen in rows]
        except ValidationError as error:
            raise sqlite3.DatabaseError("an item of the review queue cannot be read") from error


def _stays_settled(row: _StoredItem, now: datetime) -> bool:
    if row.item.status is ReviewStatus.DISCARDED and row.item.type == EVENT:
        return now - row.last_seen <= SAME_EVENT_FOR
    return row.item.status is not ReviewStatus.PENDING
