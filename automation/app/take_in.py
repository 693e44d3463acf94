"""An opened thread to its entry: what it asks, and what mail has already settled."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from automation.app.own_words import after_own_reply, agreed_after, with_draft_as_it_reads
from automation.domain.decision import Ask
from automation.domain.mail import Inbox, Listing, Thread
from automation.domain.memory import Entry, State
from automation.domain.policy import Policy
from automation.domain.request import Kind, Request
from automation.planning.reconcile import OVERTAKEN, state_on_opening
from automation.reading.follow_ups import as_answer, without_asides
from automation.writing.explain import requested
from automation.writing.plain import clipped
from automation.writing.time_words import TimeWords

PEOPLE_KEPT = 20


@dataclass(frozen=True)
class TakenIn:
    entry: Entry
    to_answer: Ask | None = None


@dataclass(frozen=True)
class Intake:
    inbox: Inbox
    policy: Policy
    now: datetime
    times: TimeWords
    read: Callable[[Thread], Request]

    def take_in(self, thread: Thread, listing: Listing, before: Entry | None, *, redo: bool) -> TakenIn:
        answered_id = listing.newest_inbound_id
        if before and (bare := without_asides(thread)) != thread and _is_answered_by(before, bare):
            stale = "" if before.stale == OVERTAKEN and before.state is State.WAITING else before.stale
            thread, before = bare, replace(before, answered_id=answered_id, stale=stale)
        ask = Ask(thread, self.read(thread), self.inbox.owner)
        state, stale = state_on_opening(before, thread, answered_id, redo=redo)
        if before and before.answered_id == answered_id:
            entry = after_own_reply(before, thread, self.policy) if state is State.SENT else before
        else:
            ask, entry = self._new_message(ask, answered_id, before)
        taken = self._in_state(replace(entry, stale=stale), ask, state)
        sent_marker, version = self.inbox.newest_sent.get(thread.id, ""), self.inbox.draft_versions.get(thread.id, "")
        return replace(taken, entry=replace(taken.entry, sent_marker=sent_marker, draft_version=version))

    def _new_message(self, ask: Ask, answered_id: str, before: Entry | None) -> tuple[Ask, Entry]:
        """A fresh entry, with what the thread had agreed or offered before."""
        earlier = after_own_reply(before or self._entry(ask, answered_id), ask.thread, self.policy)
        if ask.thread.messages[-1].from_owner:
            entry = self._entry(ask, answered_id)
            return ask, replace(entry, agreed=earlier.agreed, offered=earlier.offered, since=earlier.since)
        if earlier.awaits_answer:
            ask = replace(ask, request=as_answer(ask, earlier.offered, self.policy.zone))
        # Nobody can accept what the owner never said.
        was_answered = any(message.from_owner for message in ask.thread.messages)
        agreed = agreed_after(ask.request, earlier, self.policy) if was_answered else None
        return ask, replace(self._entry(ask, answered_id), agreed=agreed)

    def _in_state(self, entry: Entry, ask: Ask, state: State | None) -> TakenIn:
        intent = ask.request.intent
        if state is State.SENT:
            return TakenIn(replace(entry, state=state))
        if state is State.DISCARDED:
            return TakenIn(replace(entry, state=state, reply=None, rewording=None, note="you discarded its draft"))
        if intent.kind is Kind.NONE and not entry.stale:
            return TakenIn(replace(entry, state=State.SKIPPED, note=intent.reason))
        entry = replace(entry, state=state or State.DEFERRED)
        if state and self._draft_is_unread(entry):
            entry = with_draft_as_it_reads(entry, ask.thread, self.policy)
        if entry.state is State.WAITING and not entry.stale:
            return TakenIn(replace(entry, note="" if entry.reply else "the thread already holds a draft"))
        if intent.kind is Kind.NONE or (entry.stale and entry.note and state is State.WAITING):
            return TakenIn(entry)
        return TakenIn(replace(entry, kind=intent.kind, rewording=None, note=""), ask)

    def _draft_is_unread(self, entry: Entry) -> bool:
        if not entry.draft_version:
            return entry.state is State.WAITING and entry.reply is None
        return entry.draft_version != self.inbox.draft_versions.get(entry.thread_id)

    def _entry(self, ask: Ask, answered_id: str) -> Entry:
        intent = ask.request.intent
        return Entry(
            ask.thread.id,
            answered_id,
            first_seen=self.now,
            state=State.SKIPPED,
            since=self.now,
            kind=intent.kind,
            message_id=_message_id(ask.thread),
            subject=clipped(ask.thread.subject, 120),
            people=ask.people[:PEOPLE_KEPT],
            words=clipped(intent.words) if intent.kind is not Kind.NONE else "",
            requested=requested(ask, self.times) if intent.kind is not Kind.NONE else "",
            note=intent.reason,
        )


def _is_answered_by(entry: Entry, thread: Thread) -> bool:
    return bool(entry.message_id) and entry.message_id == _message_id(thread)


def _message_id(thread: Thread) -> str:
    return clipped(thread.newest_inbound.message_id, 1000)
