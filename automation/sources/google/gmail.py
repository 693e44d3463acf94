"""Gmail as a Mailbox."""

from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property
from http import HTTPStatus
from itertools import count
from typing import Any
from urllib.parse import quote

from automation.domain.errors import BlockedError
from automation.domain.mail import Owner, Thread
from automation.domain.mailbox import NOTHING_OPEN, Draft, Failure, Follow, Inbox, StoredDraft
from automation.sources.google.answers import GmailThread, ListedItem, PartBody
from automation.sources.google.client import Call, Client
from automation.sources.google.faults import Fault
from automation.sources.google.saved_login import TICK_EVERY_BOX
from automation.sources.google.scopes import CREATE_DRAFTS, READ_MAIL
from automation.sources.google.survey import survey_inbox
from automation.sources.google.threads import DetachedBodies, detached_bodies, drafts_in, thread_from
from automation.writing.plain import clipped

GMAIL = "Gmail"


class GoogleMailbox:
    def __init__(self, client: Client, granted: Sequence[str]) -> None:
        self._client = client
        self._granted = granted
        # Known after the survey:
        self._owner: Owner | None = None
        self._snippets: dict[str, str] = {}
        self._draft_places: dict[str, str] = {}  # an edit of its subject moves a draft to a new thread

    @cached_property
    def _users(self) -> Any:
        return self._client.gmail().users()

    @property
    def write_mode(self) -> str | None:
        return "Gmail drafts" if CREATE_DRAFTS.is_in(self._granted) else None

    def survey(self, since: datetime, follow: Follow = NOTHING_OPEN) -> Inbox:
        if not READ_MAIL.is_in(self._granted):
            raise BlockedError("This login may not read mail.", TICK_EVERY_BOX)
        try:
            inbox, self._draft_places = survey_inbox(self._client, self._users, since, follow)
        except Fault as fault:
            raise fault.blocker(GMAIL) from fault
        self._owner = inbox.owner
        self._snippets = {listing.thread_id: listing.snippet for listing in inbox.listings}
        return inbox

    def open(self, thread_ids: Sequence[str]) -> Mapping[str, Thread | Failure]:
        moved = {id: place for id in thread_ids if (place := self._draft_places.get(id, id)) != id}
        threads = self._get_threads([*thread_ids, *moved.values()], "full")
        threads |= {id: _with_drafts_of(threads[place], threads[id]) for id, place in moved.items()}
        bodies = self._get_bodies([thread for thread in threads.values() if isinstance(thread, GmailThread)])
        for answer in (*threads.values(), *bodies.values()):
            if isinstance(answer, Fault) and answer.is_account_wide:
                raise answer.blocker(GMAIL) from answer
        return {id: self._opened(id, threads[id], bodies) for id in thread_ids}

    def save_drafts(self, drafts: Sequence[Draft]) -> Mapping[str, StoredDraft | Failure]:
        """Creating is not idempotent, so a failed create is repeated only once its thread is seen to hold no draft."""
        resource = self._users.drafts()
        calls = {
            draft.thread_id: Call(resource.create(userId="me", body=_as_body(draft)), ListedItem) for draft in drafts
        }
        saved = dict.fromkeys(calls, StoredDraft("", ""))
        failures: dict[str, Failure] = {}
        for attempt in count(1):
            answers = self._client.send_once(calls)
            faults = {id: fault for id, fault in answers.items() if isinstance(fault, Fault)}
            saved |= {id: _stored(answer) for id, answer in answers.items() if isinstance(answer, ListedItem)}
            passing = [fault for fault in faults.values() if fault.is_passing]
            may_retry = self._client.patience.pause_after(attempt, passing)
            has_draft = self._look_for_drafts([id for id, fault in faults.items() if not fault.is_refusal])
            faults = {id: fault for id, fault in faults.items() if not has_draft.get(id)}
            for id, fault in faults.items():
                if fault.may_still_land or not (fault.is_refusal or id in has_draft):
                    failures[id] = _failure(id, "Gmail did not confirm the draft", fault)
                elif not (fault.is_passing and may_retry):
                    failures[id] = _failure(id, "the draft was not created", fault)
            calls = {id: calls[id] for id in faults if id not in failures}
            if not calls:
                break
        return saved | failures

    def draft_location(self, thread_id: str) -> str:
        """Gmail has no link to a draft, so this leads to its conversation."""
        account = f"?authuser={quote(self._owner.person.address, safe='@')}" if self._owner else ""
        return (
            f"https://mail.google.com/mail/{account}#all/{quote(self._draft_places.get(thread_id, thread_id), safe='')}"
        )

    def _opened(self, thread_id: str, answer: GmailThread | Fault, bodies: DetachedBodies) -> Thread | Failure:
        if isinstance(answer, GmailThread):
            return thread_from(thread_id, answer, bodies)
        snippet = self._snippets.get(thread_id)
        item = f'The mail "{clipped(snippet, 60)}"' if snippet else f"thread {thread_id}"
        return Failure(item, str(answer), is_gone=answer.status == HTTPStatus.NOT_FOUND)

    def _look_for_drafts(self, thread_ids: Sequence[str]) -> dict[str, bool]:
        """Whether each thread holds one. A thread that cannot be seen is left out."""
        threads = self._get_threads(thread_ids, "minimal")
        return {id: bool(drafts_in(thread)) for id, thread in threads.items() if isinstance(thread, GmailThread)}

    def _get_threads(self, thread_ids: Sequence[str], format: str) -> dict[str, GmailThread | Fault]:
        get = self._users.threads().get
        calls = {id: Call(get(userId="me", id=id, format=format), GmailThread) for id in sorted(thread_ids)}
        return self._client.read_all(calls)

    def _get_bodies(self, threads: list[GmailThread]) -> DetachedBodies:
        wanted = [key for thread in threads for key in detached_bodies(thread)]
        if not wanted:
            return {}
        get = self._users.messages().attachments().get
        return self._client.read_all(
            {key: Call(get(userId="me", messageId=key[0], id=key[1]), PartBody) for key in wanted}
        )


def _with_drafts_of(other: GmailThread | Fault, thread: GmailThread | Fault) -> GmailThread | Fault:
    if isinstance(thread, GmailThread) and isinstance(other, GmailThread):
        return GmailThread(messages=[*drafts_in(other), *thread.messages])
    # A draft that cannot be read must not pass for discarded, nor its thread for gone.
    return thread if isinstance(thread, Fault) else Fault(500, f"its draft cannot be read: {other}")


def _stored(draft: ListedItem) -> StoredDraft:
    return StoredDraft(draft.id, draft.message.id if draft.message else "")


def _as_body(draft: Draft) -> dict[str, dict[str, str]]:
    return {"message": {"threadId": draft.thread_id, "raw": urlsafe_b64encode(draft.mime).decode()}}


def _failure(thread_id: str, what: str, fault: Fault) -> Failure:
    return Failure(f"thread {thread_id}", f"{what}: {fault}. {fault.draft_remedy()}")
