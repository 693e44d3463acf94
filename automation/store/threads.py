"""What the ledger remembers of one account's threads."""

import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from pydantic import TypeAdapter, ValidationError

from automation.domain.memory import Entry

KEPT_FOR = timedelta(days=90)

_JSON = TypeAdapter(Entry)


class ThreadMemory:
    def __init__(self, ledger: sqlite3.Connection, account: str) -> None:
        self._ledger, self._account = ledger, account

    def entries(self) -> dict[str, Entry]:
        rows = self._ledger.execute("SELECT entry FROM threads WHERE account = ?", (self._account,))
        return {entry.thread_id: entry for entry in _parsed(rows)}

    def save(self, entries: Iterable[Entry]) -> None:
        """All or nothing. The entry for a thread's newest message takes the place of the one before."""
        with self._ledger:
            for entry in entries:
                thread = (self._account, entry.thread_id)
                row = (*thread, entry.answered_id, _stamp(entry.first_seen), _JSON.dump_json(entry).decode())
                self._ledger.execute("DELETE FROM threads WHERE account = ? AND thread_id = ?", thread)
                self._ledger.execute("INSERT INTO threads VALUES (?, ?, ?, ?, ?)", row)


def forget_old_threads(ledger: sqlite3.Connection, now: datetime) -> None:
    ledger.execute("PRAGMA secure_delete = ON")
    with ledger:
        ledger.execute("DELETE FROM threads WHERE first_seen < ?", (_stamp(now - KEPT_FOR),))


def entries_of_all_accounts(ledger: sqlite3.Connection) -> list[Entry]:
    return _parsed(ledger.execute("SELECT entry FROM threads"))


def _parsed(rows: Iterable[tuple[str]]) -> list[Entry]:
    try:
        return [_JSON.validate_json(entry) for (entry,) in rows]
    except ValidationError as error:
        raise sqlite3.DatabaseError("an entry for a thread cannot be read") from error


def _stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat()
