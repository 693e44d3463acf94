"""The SQLite file behind every memory: its schema, its version and its errors."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from automation.domain.errors import BlockedError
from automation.store.ledger_format_1 import from_format_1

# Script n takes a ledger from version n to n + 1. A released script never changes: add another.
MIGRATIONS = (
    """
    CREATE TABLE threads (
        account TEXT NOT NULL, thread_id TEXT NOT NULL, answered_id TEXT NOT NULL,
        first_seen TEXT NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (account, thread_id, answered_id)
    );
    CREATE TABLE review (id TEXT PRIMARY KEY, last_seen TEXT NOT NULL, item TEXT NOT NULL);
    """,
    """
    ALTER TABLE threads RENAME TO threads_1;
    CREATE TABLE threads (
        account TEXT NOT NULL, thread_id TEXT NOT NULL, kept_until TEXT NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (account, thread_id)
    );
    INSERT OR REPLACE INTO threads
    SELECT account, thread_id, strftime('%Y-%m-%dT%H:%M:%S+00:00', first_seen, '+90 days'), from_format_1(entry)
    FROM threads_1;
    DROP TABLE threads_1;
    """,
)


@contextmanager
def open_ledger(path: Path, *, remember: bool = True) -> Iterator[sqlite3.Connection]:
    """A connection on the current schema; write inside `with connection:`. Without `remember` it is a scratch copy."""
    try:
        with closing(_connect(path, remember)) as connection:
            _migrate(connection, path)
            yield connection
    except sqlite3.OperationalError as error:
        remedy = "Free some space or fix the file's permissions, then run again."
        raise BlockedError(f"Cannot use the ledger {path}: {error}.", remedy) from error
    except sqlite3.DatabaseError as error:
        remedy = "Restore it from a backup, or move it aside to start a new one; no waiting draft will be doubled."
        raise BlockedError(f"The ledger {path} is damaged: {error}.", remedy) from error


def _connect(path: Path, remember: bool) -> sqlite3.Connection:
    if remember:
        if not path.exists():
            path.touch(mode=0o600)
        return sqlite3.connect(path)
    copy = sqlite3.connect(":memory:")
    if path.exists():
        with closing(sqlite3.connect(path)) as original:
            original.backup(copy)
    return copy


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise BlockedError(f"The ledger {path} was written by a newer release.", "Upgrade meeting-drafts.")
    connection.execute("PRAGMA secure_delete = ON")
    connection.create_function("from_format_1", 1, from_format_1)
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
