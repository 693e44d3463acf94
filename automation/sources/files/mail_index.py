"""Which stored messages make a thread. It lies in a scratch database, so that memory does not grow with the mail."""

import hashlib
import os
import re
import sqlite3
import weakref
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import PurePath
from typing import NamedTuple

from automation.domain.mailbox import Failure
from automation.sources.files.eml import read_headers, sent_at
from automation.sources.files.stored_mail import StoredMessage
from automation.sources.messages import UnreadableMessageError, message_id_of, references_of

_NAMED_FAILURES = 100
_JUMPS = 20  # each doubles the length of the chain of replies that is followed
_DISCARDED_LABELS = re.compile(r"(?:^|,) ?(?:Spam|Trash|Drafts?)(?:,|$)")
_ARCHIVED_LABELS = re.compile(r"(?:^|,) ?(?:Archived|Snoozed)(?:,|$)")
_ARCHIVED_FOLDER = re.compile(r"\.(?:archive|snoozed|sent)[^/\\]*.(?:cur|new).[^/\\]+$", re.IGNORECASE)
_SAMPLE = 200


class IndexedMail(NamedTuple):
    id: str
    sent: float
    stored: StoredMessage

    def headers(self) -> dict[str, str]:
        """Empty where the file has gone since it was indexed. Opening its thread names that fault."""
        try:
            return read_headers(self.stored)
        except UnreadableMessageError:
            return {}


class MailIndex:
    def __init__(self, messages: Iterable[StoredMessage]) -> None:
        self._failures: list[Failure] = []
        self._unreadable = 0
        self._table = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._table.close)
        self._table.execute(
            """CREATE TABLE mail (id TEXT PRIMARY KEY, parent TEXT, thread TEXT, sent REAL, archived INTEGER,
               path BLOB, start INTEGER, length INTEGER, number INTEGER)"""
        )
        self._table.executemany("INSERT OR IGNORE INTO mail VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", self._rows(messages))
        self._join_threads()

    @property
    def failures(self) -> list[Failure]:
        more = self._unreadable - len(self._failures)
        rest = [Failure(f"{more:,} more messages", "they cannot be read either")] if more else []
        return self._failures + rest

    def thread_ids(self) -> Iterator[str]:
        """In the order of the files."""
        return (id for (id,) in self._table.execute("SELECT thread FROM mail GROUP BY thread ORDER BY min(rowid)"))

    def thread_ids_since(self, since: datetime) -> Iterator[str]:
        """Newest first."""
        query = "SELECT thread FROM mail WHERE sent >= ? GROUP BY thread ORDER BY max(sent) DESC, thread"
        return (id for (id,) in self._table.execute(query, [since.timestamp()]))

    def unarchived_thread_ids(self, since: datetime) -> frozenset[str]:
        query = "SELECT thread FROM mail WHERE sent >= ? AND NOT archived"
        return frozenset(id for (id,) in self._table.execute(query, [since.timestamp()]))

    def entries(self, thread_id: str, at_most: int) -> list[IndexedMail]:
        """A thread's messages, newest first."""
        return self._entries("WHERE thread = ?", [thread_id, at_most])

    def newest_headers(self) -> list[dict[str, str]]:
        """A sample of the mail."""
        return [entry.headers() for entry in self._entries("", [_SAMPLE])]

    def _entries(self, condition: str, values: list[object]) -> list[IndexedMail]:
        query = (
            f"SELECT id, sent, path, start, length, number FROM mail {condition} ORDER BY 2 DESC, rowid DESC LIMIT ?"
        )
        rows = self._table.execute(query, values)
        return [IndexedMail(id, sent, StoredMessage(os.fsdecode(path), *place)) for id, sent, path, *place in rows]

    def _rows(self, messages: Iterable[StoredMessage]) -> Iterator[tuple[object, ...]]:
        for stored in messages:
            try:
                fields = read_headers(stored)
                if not _is_discarded(stored, fields):
                    yield (*_row(fields), _is_archived(stored, fields), os.fsencode(stored.path), *stored[1:])
            except UnreadableMessageError as error:
                self._unreadable += 1
                if self._unreadable <= _NAMED_FAILURES:
                    self._failures.append(Failure(stored.name, str(error)))

    def _join_threads(self) -> None:
        """A thread is named after its first message, present or not, so the name lasts as the thread grows."""
        self._table.execute("UPDATE mail SET thread = parent WHERE parent IN (SELECT id FROM mail)")
        jump = """UPDATE mail SET thread = above.thread FROM mail AS above
                  WHERE above.id = mail.thread AND above.thread != mail.thread"""
        for _ in range(_JUMPS):
            if not self._table.execute(jump).rowcount:
                break
        self._table.execute("CREATE INDEX by_thread ON mail (thread, sent)")


def _row(fields: dict[str, str]) -> tuple[str, str | None, str, float]:
    sent = sent_at(fields)
    if sent is None:
        raise UnreadableMessageError("it has no readable Date" if "from" in fields else "it is not a mail message")
    id = _short(message_id_of(fields) or "\n".join(fields.get(name, "") for name in ("date", "from", "to", "subject")))
    references = references_of(fields)
    parent, first = (_short(references[-1]), _short(references[0])) if references else (None, id)
    return id, parent, first, sent.timestamp()


def _is_discarded(stored: StoredMessage, fields: dict[str, str]) -> bool:
    """Spam, trash and unsent drafts, as Gmail's export, a Maildir and Thunderbird mark them."""
    maildir_flags = "" if stored.number else PurePath(stored.path).name.partition(":2,")[2]
    expunged = fields.get("x-mozilla-status", "0")[-1:] in tuple("89abcdef")
    return expunged or bool({"D", "T"} & {*maildir_flags} or _DISCARDED_LABELS.search(fields.get("x-gmail-labels", "")))


def _is_archived(stored: StoredMessage, fields: dict[str, str]) -> bool:
    """Out of the inbox, in a Maildir's folder or by the labels of Gmail's export."""
    return bool(_ARCHIVED_FOLDER.search(stored.path) or _ARCHIVED_LABELS.search(fields.get("x-gmail-labels", "")))


def _short(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
