"""From what is remembered and what the mailbox shows, to each thread's state.

This is the only place that knows what waiting, sent, discarded and stale mean.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from automation.domain.mail import Inbox, Thread
from automation.domain.memory import Entry, Reply, State
from automation.domain.spans import Span
from automation.planning.holds import holds
from automation.planning.on_calendar import fault_of, is_done_with, is_gone, is_on_calendar
from automation.planning.rules import Situation

OVERTAKEN = "a newer message has arrived"
ANSWERED = "you have answered since"
MEETING_GONE = "the meeting is no longer on your calendar at that time"

_OWES_A_REPLY = (State.MENTIONED, State.DEFERRED, State.FAILED, State.MARKDOWN_ONLY, State.DISCARDED)


def reconcile(entries: Mapping[str, Entry], inbox: Inbox, situation: Situation) -> dict[str, Entry]:
    """Each entry as it stands now, as far as that can be told without opening its thread."""
    newest = {listing.thread_id: listing.newest_inbound_id for listing in inbox.listings}
    followed = [_follow_mail(entry, inbox, newest.get(entry.thread_id), situation.now) for entry in entries.values()]
    held = replace(situation, busy=situation.busy.plus(holds(followed, situation.policy, situation.now)))
    return {entry.thread_id: _follow_calendar(entry, inbox, held) for entry in followed}


def needs_opening(entry: Entry, newest_inbound_id: str, inbox: Inbox, *, can_draft: bool) -> bool:
    """For a thread in the slice, after `reconcile`."""
    if entry.answered_id != newest_inbound_id or entry.state in (State.DEFERRED, State.FAILED):
        return True
    if inbox.newest_sent.get(entry.thread_id, entry.sent_marker) != entry.sent_marker:
        return entry.state is not State.SKIPPED or bool(entry.agreed)
    if entry.state is State.DISCARDED and entry.thread_id in inbox.drafted:
        return True  # the discard was undone
    is_edited = inbox.draft_versions.get(entry.thread_id, entry.draft_version) != entry.draft_version
    if entry.state in (State.WAITING, State.OVERTAKEN) and (is_edited or entry.thread_id not in inbox.drafted):
        return True  # only the thread tells a sent draft from a discarded one, or what an edit says
    if entry.state is State.MARKDOWN_ONLY and can_draft and entry.reply and not entry.reply.by_model:
        return True
    return entry.awaits_rewording


def state_on_opening(before: Entry | None, thread: Thread, answered_id: str, *, redo: bool) -> tuple[State | None, str]:
    """What the thread's draft and last message settle, and why that draft is stale. No state: a draft may be made."""
    ours = before is not None and thread.has_draft and before.state in (State.WAITING, State.OVERTAKEN)
    same_message = before is not None and before.answered_id == answered_id
    if thread.messages[-1].from_owner:
        return State.SENT, ANSWERED if ours else ""
    if before and ours:
        return (before.state, before.stale) if same_message else (State.OVERTAKEN, OVERTAKEN)
    if thread.has_draft:
        return (State.OVERTAKEN, OVERTAKEN) if _answers_an_older_message(thread) else (State.WAITING, "")
    if before and same_message and before.state in (State.WAITING, State.DISCARDED) and not redo:
        return State.DISCARDED, ""
    return None, ""


def sent(entry: Entry, reply: Reply | None, when: datetime) -> Entry:
    """The entry once the owner has answered: with `reply`, where it is known that those were the words."""
    entry = replace(entry, state=State.SENT, since=when, reply=None, rewording=None, free=(), note="you wrote last")
    if reply and reply.outcome.says_yes:
        return replace(entry, agreed=entry.agreed if reply.slots[0] == entry.meeting else reply.slots[0], offered=())
    return replace(entry, offered=reply.slots, asked=True) if reply else entry


def wording_in(text: str, entry: Entry) -> Reply | None:
    """The one of our wordings that opens the text unchanged, however a mail program wrapped it."""

    def letters(words: str) -> str:
        return "".join(filter(str.isalnum, words))

    replies = (entry.rewording, entry.reply)
    return next((reply for reply in replies if reply and letters(text).startswith(letters(reply.text))), None)


def times_to_watch(entries: Iterable[Entry], now: datetime) -> list[Span]:
    """Where `reconcile` needs to know the calendar."""
    spans: list[Span | None] = []
    for entry in entries:
        replies = (entry.reply, entry.rewording) if entry.state is State.WAITING else (entry.wording,)
        spans += [
            entry.agreed,
            *entry.offered,
            *entry.free,
            *(slot for reply in replies if reply for slot in reply.slots),
        ]
    return [span for span in spans if span and span.end > now]


def _answers_an_older_message(thread: Thread) -> bool:
    older = {message.message_id for message in thread.messages[:-1]}
    return bool(thread.draft and thread.draft.references and thread.draft.references[-1] in older)


def _follow_mail(entry: Entry, inbox: Inbox, newest_inbound_id: str | None, now: datetime) -> Entry:
    drafted = entry.thread_id in inbox.drafted
    if entry.state is State.FAILED and drafted and entry.reply:
        entry = replace(entry, state=State.WAITING, note="")  # the create went through after all
    if entry.state in (State.WAITING, State.OVERTAKEN) and not entry.draft_version:
        entry = replace(entry, draft_version=inbox.draft_versions.get(entry.thread_id, ""))
    if entry.stale and not drafted and entry.state is not State.MARKDOWN_ONLY:
        entry = replace(entry, stale="")
    if newest_inbound_id not in (None, entry.answered_id):
        overtaken = drafted and entry.state in (State.WAITING, State.OVERTAKEN)
        return replace(entry, stale=OVERTAKEN, rewording=None) if overtaken else entry
    return entry if newest_inbound_id else _follow_unseen(entry, inbox, now)


def _follow_unseen(entry: Entry, inbox: Inbox, now: datetime) -> Entry:
    """The thread has left the slice and is never opened, so the lists of drafts and sent mail have to tell."""
    drafted = entry.thread_id in inbox.drafted
    marker = inbox.newest_sent.get(entry.thread_id, entry.sent_marker)
    if marker != entry.sent_marker and entry.state not in (State.SKIPPED, State.SENT):
        likely = None if drafted else entry.rewording or entry.reply
        return replace(sent(entry, likely, now), sent_marker=marker, stale=ANSWERED * drafted, sent_seen=False)
    if entry.state in (State.WAITING, State.OVERTAKEN) and not drafted:
        return replace(entry, state=State.DISCARDED)
    if entry.stale and not (entry.rewording or entry.note) and drafted:
        return replace(entry, note="the thread has left the inbox")
    if entry.state in _OWES_A_REPLY:
        return replace(entry, state=State.SKIPPED, note="it has left the inbox", reply=None, free=(), stale="")
    return entry


def _follow_calendar(entry: Entry, inbox: Inbox, situation: Situation) -> Entry:
    owner = inbox.owner
    if entry.agreed and (entry.agreed.start <= situation.now or is_on_calendar(entry.agreed, entry, owner, situation)):
        entry = replace(entry, agreed=None)
    if entry.offered and is_done_with(entry, owner, situation):
        entry = replace(entry, offered=())
    entry = replace(entry, free=tuple(span for span in entry.free if not fault_of([span], entry, owner, situation)))
    if entry.state is not State.MARKDOWN_ONLY and entry.thread_id not in inbox.drafted:
        return entry
    if entry.rewording and fault_of(entry.rewording.slots, entry, owner, situation):
        entry = replace(entry, rewording=None)
    if entry.state in (State.WAITING, State.MARKDOWN_ONLY) and entry.reply and entry.stale != OVERTAKEN:
        fault = fault_of(entry.reply.slots, entry, owner, situation)
        if not fault and entry.meeting in entry.reply.slots and is_gone(entry.reply.slots[0], entry, owner, situation):
            return replace(entry, stale=MEETING_GONE, rewording=None, note="only you know what became of it")
        return replace(entry, stale=fault) if fault else replace(entry, stale="", rewording=None, note="")
    return entry
