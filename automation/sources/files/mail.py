"""Mail in .eml files, folders of them, a Maildir or an mbox."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from email.parser import BytesHeaderParser
from functools import cached_property
from itertools import chain
from pathlib import Path

from automation.disk import write_atomically
from automation.domain.errors import BlockedError, UsageError
from automation.domain.mail import Draft, Failure, Identity, Inbox, Listing, Message, Owner, Person, Thread
from automation.domain.scheduling_words import has_scheduling_words
from automation.sources.files.eml import read_headers, read_message
from automation.sources.files.mail_index import Entry, MailIndex
from automation.sources.files.stored_mail import stored_messages
from automation.sources.messages import MAX_THREAD_MESSAGES, UnreadableMessageError, decoded, people_in

MAX_LISTED_THREADS = 2_000
MAX_THREAD_CHARACTERS = 20_000_000
_SNIPPET_CHARACTERS = 200


@dataclass(frozen=True)
class OwnedThread:
    thread: Thread
    owner: Owner


def read_threads(paths: Sequence[Path], addresses: Sequence[str] = ()) -> Iterator[OwnedThread | Failure]:
    """Every thread, one at a time. Without `addresses`, each thread's owner is found from its headers."""
    index = MailIndex(chain.from_iterable(map(stored_messages, paths)))
    yield from index.failures
    usual, share = index.usual_recipient()
    for thread_id in index.thread_ids():
        thread = _read_thread(index, thread_id)
        if isinstance(thread, Failure):
            yield thread
            continue
        known = addresses or [_recipient(thread, usual if share >= 0.5 else "")]
        owner = _owner(known, [person for message in thread.messages for person in message.people])
        yield OwnedThread(_marked(thread, owner), owner)


class FileMailbox:
    """Drafts are .eml files in `drafts`. Without `addresses`, the owner is whom most of the mail went to."""

    def __init__(self, path: Path, drafts: Path, addresses: Sequence[str] = ()) -> None:
        self._path, self._drafts, self._addresses = path, drafts, addresses

    @property
    def write_mode(self) -> str:
        return f".eml files in {self._drafts}"

    def survey(self, since: datetime) -> Inbox:
        listed: list[tuple[float, Listing]] = []
        newest_sent: dict[str, str] = {}
        own_names: set[Person] = set()
        cut_short = False
        for thread_id in self._index.thread_ids_since(since):
            if cut_short := len(listed) == MAX_LISTED_THREADS:
                break
            glance = _Glance(self._index.entries(thread_id, MAX_THREAD_MESSAGES), self._owner)
            own_names |= glance.own_names
            if glance.newest_sent:
                newest_sent[thread_id] = glance.newest_sent.id
            if glance.newest_inbound and glance.received >= since.timestamp():
                listed.append((glance.received, _listing(thread_id, glance.newest_inbound)))
        addresses = [identity.person.address for identity in self._owner.identities]
        return Inbox(
            owner=_owner(addresses, sorted(own_names, key=lambda person: (-len(person.name), person.name))),
            listings=tuple(listing for _, listing in sorted(listed, key=lambda pair: -pair[0])),
            drafted=frozenset(self._draft_files()),
            newest_sent=newest_sent,
            failures=tuple(self._index.failures),
            cut_short=cut_short,
        )

    def open(self, thread_ids: Sequence[str]) -> Mapping[str, Thread | Failure]:
        drafted = self._draft_files()
        threads = {thread_id: _read_thread(self._index, thread_id) for thread_id in thread_ids}
        return {
            id: thread
            if isinstance(thread, Failure)
            else replace(_marked(thread, self._owner), has_draft=id in drafted)
            for id, thread in threads.items()
        }

    def create_drafts(self, drafts: Sequence[Draft]) -> Mapping[str, Failure]:
        failures = {}
        for draft in drafts:
            try:
                if draft.thread_id not in self._draft_files():
                    write_atomically(self._drafts / _file_name(draft), draft.mime)
            except BlockedError as error:
                failures[draft.thread_id] = Failure(_file_name(draft), str(error))
        return failures

    def draft_location(self, thread_id: str) -> str:
        return str(self._draft_files().get(thread_id, self._drafts))

    def _draft_files(self) -> dict[str, Path]:
        return {file.stem.rpartition("-")[2]: file for file in self._drafts.glob("*.eml")}

    @cached_property
    def _index(self) -> MailIndex:
        return MailIndex(stored_messages(self._path, skip=self._drafts))

    @cached_property
    def _owner(self) -> Owner:
        addresses = self._addresses or [self._index.usual_recipient()[0]]
        if not addresses[0]:
            raise UsageError(f"No message in {self._path} shows whose mail this is.", "Pass --me with your address.")
        return _owner(addresses, [])


class _Glance:
    """What the headers of a thread tell."""

    def __init__(self, entries: Sequence[Entry], owner: Owner) -> None:
        self.newest_inbound: Entry | None = None
        self.newest_sent: Entry | None = None
        self.received = 0.0
        self.own_names: set[Person] = set()
        for entry in entries:
            fields = read_headers(entry.stored)
            senders = people_in(fields.get("from", ""))
            named = (*senders, *people_in(fields.get("to", "")))
            self.own_names.update(person for person in named if owner.owns(person.address))
            if senders and owner.owns(senders[0].address):
                self.newest_sent = entry
            else:
                self.newest_inbound, self.received = entry, entry.sent


def _listing(thread_id: str, newest: Entry) -> Listing:
    try:
        message = read_message(newest.stored, newest.id)
    except UnreadableMessageError:
        # It may be a request, so it goes first in line: opening it names the fault.
        return Listing(thread_id, newest.id, matches_scheduling_words=True)
    snippet = " ".join(message.text[: _SNIPPET_CHARACTERS * 10].split())[:_SNIPPET_CHARACTERS]
    return Listing(thread_id, newest.id, snippet, has_scheduling_words(f"{message.subject}\n{message.text}"))


def _read_thread(index: MailIndex, thread_id: str) -> Thread | Failure:
    """A thread with a gap could be misread, so one unreadable message fails all of it."""
    entries = index.entries(thread_id, MAX_THREAD_MESSAGES + 1)
    if len(entries) > MAX_THREAD_MESSAGES:
        return Failure(entries[-1].stored.name, f"its thread is over the limit of {MAX_THREAD_MESSAGES:,} messages")
    messages: list[Message] = []
    room = MAX_THREAD_CHARACTERS
    for entry in entries:
        try:
            messages.append(read_message(entry.stored, entry.id))
        except UnreadableMessageError as error:
            return Failure(entry.stored.name, str(error))
        if (room := room - len(messages[-1].text)) < 0:
            return Failure(entry.stored.name, f"its thread is over the limit of {MAX_THREAD_CHARACTERS:,} characters")
    return Thread(thread_id, tuple(messages))


def _marked(thread: Thread, owner: Owner) -> Thread:
    marked = (replace(message, from_owner=owner.owns(message.sender.address)) for message in thread.messages)
    return replace(thread, messages=tuple(marked))


def _recipient(thread: Thread, usual: str) -> str:
    """Whose thread this is, in a folder that may hold several people's mail."""
    newest = thread.messages[-1]
    delivered = [person for one in thread.messages for person in people_in(one.headers.get("delivered-to", ""))]
    on_thread = [person for one in thread.messages for person in one.people if person.address == usual]
    recipients = [person for person in (*newest.to, *newest.cc) if person.address != newest.sender.address]
    return next((person.address for person in (*delivered, *on_thread, *recipients)), usual)


def _owner(addresses: Sequence[str], people: Sequence[Person]) -> Owner:
    names = {person.address: person.name for person in reversed(people) if person.name}
    return Owner(tuple(Identity(Person(address, names.get(address, ""))) for address in dict.fromkeys(addresses)))


def _file_name(draft: Draft) -> str:
    subject = decoded(str(BytesHeaderParser().parsebytes(draft.mime).get("subject", "")))
    words = re.findall(r"[a-z0-9]+", subject.lower().removeprefix("re:")[:40])
    return f"{'-'.join([*words, draft.thread_id])}.eml"
