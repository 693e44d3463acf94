"""What the ledger remembers of one account's threads."""

import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from pydantic import TypeAdapter, ValidationError

from automation.domain.conversation import ConversationTable
from automation.domain.memory import ThreadRecord
from automation.domain.request import Kind

KEPT_FOR = timedelta(days=90)
WITHOUT_A_MEETING = timedelta(days=8)  # by then it is too old to be listed

_JSON = TypeAdapter(ThreadRecord)


class ThreadMemory:
    def __init__(self, ledger: sqlite3.Connection, account: str) -> None:
        self._ledger, self._account = ledger, account
        self._stored: dict[str, ThreadRecord] = {}

    def records(self) -> dict[str, ThreadRecord]:
        rows = self._ledger.execute("SELECT entry FROM threads WHERE account = ?", (self._account,))
        self._stored = {record.thread_id: record for record in _parsed(rows)}
        return dict(self._stored)

    def save(self, records: Iterable[ThreadRecord]) -> None:
        """All or nothing."""
        changed = {one.thread_id: one for one in records if one != self._stored.get(one.thread_id)}
        with self._ledger:
            for record in changed.values():
                row = (self._account, record.thread_id, _kept_until(record), _JSON.dump_json(record).decode())
                self._ledger.execute("INSERT OR REPLACE INTO threads VALUES (?, ?, ?, ?)", row)
        self._stored |= changed


def forget_old_threads(ledger: sqlite3.Connection, now: datetime) -> None:
    with ledger:
        ledger.execute("DELETE FROM threads WHERE kept_until < ?", (_stamp(now),))


def records_of_all_accounts(ledger: sqlite3.Connection, source: str = "") -> list[ThreadRecord]:
    return _parsed(ledger.execute("SELECT entry FROM threads WHERE account LIKE ?", (f"{source}%",)))


def _parsed(rows: Iterable[tuple[str]]) -> list[ThreadRecord]:
    try:
        return [_JSON.validate_json(entry) for (entry,) in rows]
    except ValidationError as error:
        raise sqlite3.DatabaseError("an entry for a thread cannot be read") from error


def _kept_until(record: ThreadRecord) -> str:
    table = record.table
    is_idle = record.gist.kind is Kind.NONE and table == ConversationTable(parties=table.parties) and not record.replies
    promised = (time.end for time in (table.agreed, *table.later_dates) if time)
    return _stamp(max([record.seen.surfaced + (WITHOUT_A_MEETING if is_idle else KEPT_FOR), *promised]))


def _stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat()
