"""An opened thread to its entry: what it asks, and what mail has already settled."""

from dataclasses import dataclass, replace
from datetime import timedelta

from automation.domain.decision import Ask
from automation.domain.mail import Thread
from automation.domain.memory import Entry, State
from automation.domain.request import Kind, Request
from automation.domain.spans import Span
from automation.planning.offers import usual_length
from automation.planning.reconcile import sent, state_on_opening, wording_sent
from automation.reading.own_reply import read_own_reply
from automation.writing.explain import requested
from automation.writing.plain import clipped
from automation.writing.when import When

PEOPLE_KEPT = 20


@dataclass(frozen=True)
class TakenIn:
    entry: Entry
    to_answer: Ask | None = None


def take_in(ask: Ask, before: Entry | None, ids: tuple[str, str], when: When, *, redo: bool) -> TakenIn:
    """`ids` are those of the thread's newest inbound and newest sent message, as the mailbox lists them."""
    intent, (answered_id, sent_marker) = ask.request.intent, ids
    state, stale = state_on_opening(before, ask.thread, answered_id, redo=redo)
    fresh = Entry(
        ask.thread.id,
        answered_id,
        first_seen=when.now,
        state=State.SKIPPED,
        since=when.now,
        kind=intent.kind,
        message_id=clipped(ask.thread.newest_inbound.message_id, 1000),
        subject=clipped(ask.thread.subject, 120),
        people=ask.people[:PEOPLE_KEPT],
        words=clipped(intent.words) if intent.kind is not Kind.NONE else "",
        requested=requested(ask, when) if intent.kind is not Kind.NONE else "",
        note=intent.reason,
    )
    same_message = before is not None and before.answered_id == answered_id
    earlier = before or fresh
    if state is State.SENT or not same_message:
        earlier = _with_own_reply(earlier, ask.thread, when)
    if state is State.SENT:
        entry = earlier if same_message else replace(fresh, agreed=earlier.agreed, offered=earlier.offered)
        return TakenIn(replace(entry, state=state, since=earlier.since, stale=stale, sent_marker=sent_marker))
    entry = before if before and same_message else fresh
    entry = replace(entry, agreed=_agreed(ask.request, earlier, when), stale=stale, sent_marker=sent_marker)
    if state is State.DISCARDED:
        return TakenIn(replace(entry, state=state, reply=None, rewording=None, note="you discarded its draft"))
    if intent.kind is Kind.NONE:
        return TakenIn(replace(entry, state=state if state and stale else State.SKIPPED, note=intent.reason))
    if state is State.WAITING and not stale:
        return TakenIn(replace(entry, state=state, note="" if entry.reply else "the thread already holds a draft"))
    return TakenIn(replace(entry, state=state or State.DEFERRED, kind=intent.kind, rewording=None, note=""), ask)


def _with_own_reply(entry: Entry, thread: Thread, when: When) -> Entry:
    """The entry after the owner's newest message, unless the thread has long moved past it."""
    place = next((n for n in (-1, -2) if len(thread.messages) >= -n and thread.messages[n].from_owner), None)
    if place is None or (entry.state is State.SENT and entry.since >= thread.messages[place].sent):
        return entry
    own = thread.messages[place]
    if reply := wording_sent(entry, own.text):
        return sent(entry, reply, own.sent)
    request = read_own_reply(replace(thread, messages=thread.messages[: place + 1 or None]), when.policy.zone)
    offered = _exact_times(request, entry, when) if request.intent.kind.asks_to_meet else []
    return replace(sent(entry, None, own.sent), agreed=_agreed(request, entry, when), offered=tuple(offered))


def _agreed(request: Request, earlier: Entry, when: When) -> Span | None:
    if request.intent.withdraws:
        return None
    accepted = _exact_times(request, earlier, when) if request.intent.accepts else []
    return accepted[0] if len(accepted) == 1 else earlier.agreed


def _exact_times(request: Request, earlier: Entry, when: When) -> list[Span]:
    """A time that we named keeps the length that we gave it."""
    timing, ours = request.timing, [*earlier.offered, *(earlier.reply.slots if earlier.reply else ())]
    length = timedelta(minutes=timing.minutes) if timing.minutes else usual_length(request.intent.occasion, when.policy)
    starts = [proposal.start for proposal in timing.proposals if not proposal.until and not timing.doubts]
    known = {slot.start: slot for slot in (*ours, earlier.agreed) if slot}
    return [known.get(start) or Span.lasting(start, length) for start in starts if start > when.now]
