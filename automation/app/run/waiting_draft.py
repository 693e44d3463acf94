"""What the draft in a thread says now, which need not be what we wrote."""

from dataclasses import replace

from automation.app.run.state import Run
from automation.app.turns import Transcript
from automation.domain.conversation import Conversation, Reply, Turn
from automation.domain.decision import Outcome
from automation.domain.mail import Message, Thread
from automation.domain.mailbox import StoredDraft
from automation.domain.memory import StaleReason, ThreadRecord, WaitingDraft
from automation.planning.conversation import after_turn
from automation.reading.message import read_message
from automation.reading.text.quotes import split_body
from automation.writing.plain import printable

CHARACTERS_KEPT = 1_000


def waiting_draft(run: Run, record: ThreadRecord, transcript: Transcript, talk: Conversation) -> WaitingDraft | None:
    """None too for the owner's own draft in a thread that asks for nothing."""
    thread, known = transcript.thread, record.draft
    if not thread.has_draft:
        return None
    stored = run.inbox.drafts.get(thread.id, StoredDraft("", ""))
    if known and (not thread.draft or (known.stored == stored and stored.version)):
        draft = replace(known, stored=stored)
    elif thread.draft and (ours := transcript.wording_in(thread.draft)):
        draft = WaitingDraft(stored, known.since if known else run.now, ours.answers, ours)
    elif talk.open:
        reply = _as_it_reads(run, transcript, thread.draft, talk) if thread.draft else None
        answers = _answered_by(thread) if not known else record.seen.asked_in or known.answers
        draft = WaitingDraft(stored, known.since if known else run.now, answers, reply)
    else:
        return None
    ids = [message.id for message in thread.messages]
    if not talk.open or draft.answers not in ids[ids.index(talk.open.asked_in) :]:
        return replace(draft, stale=StaleReason.OVERTAKEN)
    return replace(draft, stale=None) if draft.stale in (StaleReason.OVERTAKEN, StaleReason.ANSWERED) else draft


def _as_it_reads(run: Run, transcript: Transcript, draft: Message, talk: Conversation) -> Reply | None:
    """It names the times that would be on the table if it were sent."""
    as_sent = Thread(transcript.thread.id, (*transcript.thread.messages, draft))
    request = read_message(as_sent, len(as_sent.messages) - 1, transcript.owner, run.policy.zone)
    table = after_turn(talk, Turn(draft, request), run.policy).table
    text = printable(split_body(draft.text).new[:CHARACTERS_KEPT]).strip()
    offered = table.offered if table.offered != talk.table.offered else ()
    if table.agreed and table.agreed != talk.table.agreed:
        return Reply(Outcome.NORMALIZE, text, (table.agreed, *offered), by_hand=True)
    return Reply(Outcome.ALTERNATIVES, text, offered, by_hand=True) if offered else None


def _answered_by(thread: Thread) -> str:
    parent = thread.draft.references[-1:] if thread.draft else ()
    return next((one.id for one in thread.messages if one.message_id in parent), thread.messages[-1].id)
