"""Gmail as a Mailbox."""

from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from http import HTTPStatus
from itertools import count
from urllib.parse import quote

from automation.domain.errors import BlockedError
from automation.domain.mail import Thread
from automation.domain.mailbox import NOTHING_OPEN, Draft, Failure, Inbox, LeftOpen, StoredDraft
from automation.sources.google.answers import ApiCall
from automation.sources.google.client import ApiClient
from automation.sources.google.faults import Fault, blocking
from automation.sources.google.saved_login import TICK_EVERY_BOX
from automation.sources.google.scopes import CREATE_DRAFTS, READ_MAIL
from automation.sources.google.survey import GmailDraft, survey_inbox
from automation.sources.google.threads import GmailThread, PartBody
from automation.sources.google.transport import Transport
from automation.writing.plain import clipped

BATCH_PARTS = 10  # Gmail refuses parts of larger batches as too many at once


class GoogleMailbox:
    def __init__(self, transport: Transport, granted: Sequence[str]) -> None:
        self._client = ApiClient("gmail", "v1", transport.endpoints.gmail, transport, BATCH_PARTS)
        self._users = self._client.service.users()
        self._granted = granted
        # Known after the survey:
        self._address = ""
        self._snippets: dict[str, str] = {}
        self._draft_places: dict[str, str] = {}  # an edit of its subject moves a draft to a new thread

    @property
    def write_mode(self) -> str | None:
        return "Gmail drafts" if CREATE_DRAFTS.is_in(self._granted) else None

    @blocking("Gmail")
    def survey(self, since: datetime, follow: LeftOpen = NOTHING_OPEN) -> Inbox:
        if not READ_MAIL.is_in(self._granted):
            raise BlockedError("This login may not read mail.", TICK_EVERY_BOX)
        inbox, self._draft_places = survey_inbox(self._client, self._users, since, follow)
        self._address = inbox.owner.person.address
        self._snippets = {listing.thread_id: listing.snippet for listing in inbox.listings}
        return inbox

    @blocking("Gmail")
    def open(self, thread_ids: Sequence[str]) -> Mapping[str, Thread | Failure]:
        moved = {id: place for id in thread_ids if (place := self._draft_places.get(id, id)) != id}
        threads = self._get_threads([*thread_ids, *moved.values()], "full")
        threads |= {id: _with_drafts_of(threads[place], threads[id]) for id, place in moved.items()}
        wanted = [key for one in threads.values() if isinstance(one, GmailThread) for key in one.detached_bodies()]
        get = partial(self._users.messages().attachments().get, userId="me")
        bodies = self._client.read_each(
            {key: ApiCall(partial(get, messageId=key[0], id=key[1]), PartBody) for key in wanted}
        )
        for answer in (*threads.values(), *bodies.values()):
            if isinstance(answer, Fault) and answer.is_account_wide:
                raise answer
        return {
            id: one.opened(id, bodies) if isinstance(one := threads[id], GmailThread) else self._unopened(id, one)
            for id in thread_ids
        }

    def save_drafts(self, drafts: Sequence[Draft]) -> Mapping[str, StoredDraft | Failure]:
        """Creating is not idempotent, so a failed create is repeated only once its thread is seen to hold no draft."""
        create = partial(self._users.drafts().create, userId="me")
        calls = {draft.thread_id: ApiCall(partial(create, body=_as_body(draft)), GmailDraft) for draft in drafts}
        saved = dict.fromkeys(calls, StoredDraft("", ""))
        failures: dict[str, Failure] = {}
        for attempt in count(1):
            answers = self._client.send_once(calls)
            faults = {id: fault for id, fault in answers.items() if isinstance(fault, Fault)}
            saved |= {id: answer.stored for id, answer in answers.items() if isinstance(answer, GmailDraft)}
            passing = [fault for fault in faults.values() if fault.is_passing]
            may_retry = self._client.backoff.pause_after(attempt, passing)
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
        place = quote(self._draft_places.get(thread_id, thread_id), safe="")
        return f"https://mail.google.com/mail/?authuser={quote(self._address, safe='@')}#all/{place}"

    def _unopened(self, thread_id: str, fault: Fault) -> Failure:
        snippet = self._snippets.get(thread_id)
        item = f'The mail "{clipped(snippet, 60)}"' if snippet else f"thread {thread_id}"
        return Failure(item, str(fault), is_gone=fault.status == HTTPStatus.NOT_FOUND)

    def _look_for_drafts(self, thread_ids: Sequence[str]) -> dict[str, bool]:
        """Whether each thread holds one. A thread that cannot be seen is left out."""
        threads = self._get_threads(thread_ids, "minimal")
        return {id: bool(thread.drafts) for id, thread in threads.items() if isinstance(thread, GmailThread)}

    def _get_threads(self, thread_ids: Sequence[str], format: str) -> dict[str, GmailThread | Fault]:
        get = partial(self._users.threads().get, userId="me", format=format)
        return self._client.read_each({id: ApiCall(partial(get, id=id), GmailThread) for id in sorted(thread_ids)})


def _with_drafts_of(other: GmailThread | Fault, thread: GmailThread | Fault) -> GmailThread | Fault:
    if isinstance(thread, GmailThread) and isinstance(other, GmailThread):
        return GmailThread(messages=[*other.drafts, *thread.messages])
    # A draft that cannot be read must not pass for discarded, nor its thread for gone.
    return thread if isinstance(thread, Fault) else Fault(500, f"its draft cannot be read: {other}")


def _as_body(draft: Draft) -> dict[str, dict[str, str]]:
    return {"message": {"threadId": draft.thread_id, "raw": urlsafe_b64encode(draft.mime).decode()}}


def _failure(thread_id: str, what: str, fault: Fault) -> Failure:
    return Failure(f"thread {thread_id}", f"{what}: {fault}. {fault.draft_remedy()}")
