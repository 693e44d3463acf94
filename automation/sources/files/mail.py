"""Mail in .eml files, folders of them, a Maildir or an mbox."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from email.parser import BytesHeaderParser
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from automation.disk import write_atomically
from automation.domain.errors import BlockedError
from automation.domain.mail import Message, Owner, Thread
from automation.domain.mailbox import CALENDAR_PART, NOTHING_OPEN, Draft, Failure, Inbox, LeftOpen, Listing, StoredDraft
from automation.domain.searches import SEARCHES, searches_that_find
from automation.sources.files.eml import read_message
from automation.sources.files.mail_index import IndexedMail, MailIndex
from automation.sources.files.mail_owner import address_on, likeliest_address, owner_of
from automation.sources.files.stored_mail import StoredMessage, stored_messages
from automation.sources.messages import MAX_THREAD_MESSAGES, UnreadableMessageError, decoded, sender_in

MAX_LISTED_THREADS = 2_000
MAX_THREAD_CHARACTERS = 20_000_000
SNIPPET_CHARACTERS = 200
SEARCHED_CHARACTERS = 10_000


@dataclass(frozen=True)
class OwnedThread:
    thread: Thread
    owner: Owner


def read_threads(paths: Sequence[Path], addresses: Sequence[str] = ()) -> Iterator[OwnedThread | Failure]:
    """Every thread, one at a time. Without `addresses`, each thread's owner is found from its headers."""
    index = MailIndex(chain.from_iterable(map(stored_messages, paths)))
    yield from index.failures
    likeliest, is_clear = likeliest_address(index.newest_headers())
    usual = likeliest if is_clear else None
    for thread_id in index.thread_ids():
        thread = _read_thread(index, thread_id)
        if isinstance(thread, Failure):
            yield thread
            continue
        owner = owner_of(addresses or [address_on(thread, usual)], [one.headers for one in thread.messages])
        yield OwnedThread(thread.seen_by(owner), owner)


class FileMailbox:
    """Drafts are .eml files in `drafts`. Without `addresses`, the owner is whom most of the mail went to."""

    def __init__(self, path: Path, drafts: Path, addresses: Sequence[str] = ()) -> None:
        self._path, self._drafts, self._addresses = path, drafts, addresses

    @property
    def write_mode(self) -> str:
        guess = "" if self._addresses else self._owner.person.address
        return f".eml files in {self._drafts}" + (f", as {guess} (pass --me if that is not you)" if guess else "")

    def survey(self, since: datetime, follow: LeftOpen = NOTHING_OPEN) -> Inbox:
        thread_ids = list(islice(self._index.thread_ids_since(since), MAX_LISTED_THREADS + 1))
        entries = {id: self._index.entries(id, MAX_THREAD_MESSAGES) for id in thread_ids[:MAX_LISTED_THREADS]}
        in_inbox = self._index.unarchived_thread_ids(min(since, follow.oldest_open or since))
        newest = {id: next(filter(self._is_inbound, found), None) for id, found in entries.items() if id in in_inbox}
        inbound = {id: entry for id, entry in newest.items() if entry and entry.sent >= since.timestamp()}
        in_order = sorted(inbound, key=lambda id: -inbound[id].sent)
        filed = (id for id in entries if id not in in_inbox)
        return Inbox(
            owner=self._owner,
            listings=tuple(_listing(id, inbound[id], follow.new_since(since)) for id in in_order),
            failures=tuple(self._index.failures),
            cut_short=len(thread_ids) > MAX_LISTED_THREADS,
            message_ids={id: frozenset(entry.id for entry in found) for id, found in entries.items()},
            drafts={id: _stored(id, file) for id, file in self._draft_files().items()},
            in_inbox=in_inbox,
            answered_and_filed=frozenset(id for id in filed if self._is_answered_request(id, entries[id], since)),
        )

    def open(self, thread_ids: Sequence[str]) -> Mapping[str, Thread | Failure]:
        drafted = self._draft_files()
        return {thread_id: self._opened(thread_id, drafted.get(thread_id)) for thread_id in thread_ids}

    def save_drafts(self, drafts: Sequence[Draft]) -> Mapping[str, StoredDraft | Failure]:
        saved: dict[str, StoredDraft | Failure] = {}
        for draft in drafts:
            try:
                if not (file := self._draft_files().get(draft.thread_id)):
                    write_atomically(file := self._drafts / _file_name(draft), _as_unsent(draft.mime))
                saved[draft.thread_id] = _stored(draft.thread_id, file)
            except BlockedError as error:
                saved[draft.thread_id] = Failure(_file_name(draft), str(error))
        return saved

    def draft_location(self, thread_id: str) -> str:
        return str(self._draft_files().get(thread_id, self._drafts))

    def _opened(self, thread_id: str, draft: Path | None) -> Thread | Failure:
        if isinstance(thread := _read_thread(self._index, thread_id), Failure):
            return thread
        thread = replace(thread.seen_by(self._owner), has_draft=draft is not None)
        if draft:
            with suppress(UnreadableMessageError):
                message = read_message(StoredMessage(str(draft)), draft.name)
                return replace(thread, draft=replace(message, from_owner=True))
        return thread

    def _is_answered_request(self, thread_id: str, entries: list[IndexedMail], since: datetime) -> bool:
        """As far as the search for scheduling words can tell."""
        received = list(filter(self._is_inbound, entries))
        listings = (_listing(thread_id, entry, since) for entry in received)
        return len(received) < len(entries) and any(listing.matches_scheduling_words for listing in listings)

    def _is_inbound(self, entry: IndexedMail) -> bool:
        return not ((sender := sender_in(entry.headers())) and self._owner.owns(sender.address))

    def _draft_files(self) -> dict[str, Path]:
        return {file.stem.rpartition("-")[2]: file for file in self._drafts.glob("*.eml")}

    @cached_property
    def _index(self) -> MailIndex:
        return MailIndex(stored_messages(self._path, skip=self._drafts))

    @cached_property
    def _owner(self) -> Owner:
        sample = self._index.newest_headers()
        return owner_of(self._addresses or [likeliest_address(sample)[0]], sample)


def _stored(thread_id: str, file: Path) -> StoredDraft:
    return StoredDraft(thread_id, str(file.stat().st_mtime_ns))


def _listing(thread_id: str, newest: IndexedMail, new_since: datetime) -> Listing:
    is_new = newest.sent > new_since.timestamp()
    try:
        message = read_message(newest.stored, newest.id)
    except UnreadableMessageError:
        # It may be a request, so it goes first in line: opening it names the fault.
        return Listing(thread_id, found_by=frozenset(SEARCHES), is_new=is_new)
    opening = " ".join(message.text[:SEARCHED_CHARACTERS].split())
    found_by = searches_that_find(f"{message.subject}\n{opening}") | ({CALENDAR_PART} if message.event else set())
    return Listing(thread_id, opening[:SNIPPET_CHARACTERS], found_by, is_new)


def _read_thread(index: MailIndex, thread_id: str) -> Thread | Failure:
    """A thread with a gap could be misread, so one unreadable message fails all of it."""
    entries = index.entries(thread_id, MAX_THREAD_MESSAGES + 1)
    if not entries:
        return Failure(f"thread {thread_id}", "its files are gone", is_gone=True)
    if len(entries) > MAX_THREAD_MESSAGES:
        return Failure(entries[0].stored.name, f"its thread is over the limit of {MAX_THREAD_MESSAGES:,} messages")
    messages: list[Message] = []
    room = MAX_THREAD_CHARACTERS
    for entry in reversed(entries):
        try:
            messages.append(read_message(entry.stored, entry.id))
        except UnreadableMessageError as error:
            return Failure(entry.stored.name, str(error))
        if (room := room - len(messages[-1].text)) < 0:
            return Failure(entry.stored.name, f"its thread is over the limit of {MAX_THREAD_CHARACTERS:,} characters")
    return Thread(thread_id, tuple(messages))


def _as_unsent(mime: bytes) -> bytes:
    """Mail programs that know this header open the file ready to send, and not as mail received."""
    return b"X-Unsent: 1" + (b"\r\n" if b"\r\n" in mime else b"\n") + mime


def _file_name(draft: Draft) -> str:
    subject = decoded(str(BytesHeaderParser().parsebytes(draft.mime).get("subject", "")))
    unaccented = unicodedata.normalize("NFKD", subject).encode("ascii", errors="ignore").decode()
    words = re.findall(r"[a-z0-9]+", unaccented.lower().removeprefix("re:")[:40])
    return f"{'-'.join([*words, draft.thread_id])}.eml"
