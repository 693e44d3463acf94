"""What the owner has really sent, or has waiting in Drafts, which need not be what we wrote."""

from dataclasses import replace
from datetime import timedelta

from automation.domain.decision import Outcome
from automation.domain.mail import Thread
from automation.domain.memory import Entry, Reply, State
from automation.domain.policy import Policy
from automation.domain.request import Request
from automation.domain.spans import Span
from automation.planning.offers import usual_length
from automation.planning.reconcile import sent, wording_in
from automation.reading.own_reply import read_own_reply
from automation.reading.text.quotes import split_body
from automation.writing.plain import printable

DRAFT_CHARACTERS_KEPT = 1_000


def after_own_reply(entry: Entry, thread: Thread, policy: Policy) -> Entry:
    """The entry after the owner's newest message, unless the thread has long moved past it."""
    place = next((n for n in (-1, -2) if len(thread.messages) >= -n and thread.messages[n].from_owner), None)
    if place is None or (entry.state is State.SENT and entry.since >= thread.messages[place].sent):
        return entry
    own = thread.messages[place]
    if reply := wording_in(own.text, entry):
        return sent(entry, reply, own.sent)
    request = read_own_reply(thread.messages[: place + 1 or None], policy.zone)
    offered = _exact_times(request, entry, policy) if request.intent.kind.asks_to_meet else []
    return replace(sent(entry, None, own.sent), agreed=agreed_after(request, entry, policy), offered=tuple(offered))


def with_draft_as_it_reads(entry: Entry, thread: Thread, policy: Policy) -> Entry:
    """For a draft that was edited, or that the ledger does not know."""
    if thread.draft is None:
        return entry
    reply = wording_in(thread.draft.text, entry)
    if reply and reply is entry.reply:
        return entry
    if reply is None:
        request = read_own_reply([*thread.messages, thread.draft], policy.zone)
        slots = _exact_times(request, entry, policy)
        text = printable(split_body(thread.draft.text).new[:DRAFT_CHARACTERS_KEPT]).strip()
        outcome = Outcome.NORMALIZE if request.intent.accepts and len(slots) == 1 else Outcome.ALTERNATIVES
        reply = Reply(outcome, text, tuple(slots), "as the draft reads now") if slots and text else None
    return replace(entry, state=State.WAITING, reply=reply, rewording=None, stale="")


def agreed_after(request: Request, earlier: Entry, policy: Policy) -> Span | None:
    if request.intent.withdraws:
        return None
    accepted = _exact_times(request, earlier, policy) if request.intent.accepts else []
    return accepted[0] if len(accepted) == 1 else earlier.agreed


def _exact_times(request: Request, earlier: Entry, policy: Policy) -> list[Span]:
    """A time that we named keeps the length that we gave it."""
    timing, ours = request.timing, [*earlier.offered, *(earlier.reply.slots if earlier.reply else ())]
    length = timedelta(minutes=timing.minutes) if timing.minutes else usual_length(request.intent.occasion, policy)
    starts = [proposal.start for proposal in timing.proposals if not proposal.until and not timing.doubts]
    known = {slot.start: slot for slot in (*ours, earlier.agreed) if slot}
    return [known.get(start) or Span.lasting(start, length) for start in starts]
