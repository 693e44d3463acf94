"""Reading the opened threads, folding each into a conversation, and noting where it stands."""

from collections.abc import Sequence
from dataclasses import replace

from automation.app.readers import Readers
from automation.app.run.due import vanished_drafts
from automation.app.run.gist import gist_of
from automation.app.run.state import Progress, Run
from automation.app.run.waiting_draft import waiting_draft
from automation.app.turns import Readings, Transcript, transcript_of
from automation.domain.conversation import Conversation, ConversationTable
from automation.domain.decision import MeetingAsk
from automation.domain.mail import Thread
from automation.domain.mailbox import Failure
from automation.domain.memory import LastSeen, Remarks, ThreadGist, ThreadRecord
from automation.domain.request import Intent, Kind, Request, Timing
from automation.planning.conversation import fold
from automation.planning.memory.reconcile import has_changed, needs_follow_up
from automation.planning.memory.thread_state import Deleted, Opened, next_state
from automation.reading.manner import sender_manner
from automation.writing.no_draft import reason_in_words


def read_conversations(run: Run, progress: Progress, threads: Sequence[Thread]) -> Progress:
    progress, threads = _with_moved_replies(run, progress, threads)
    new = {thread.id: ThreadRecord(thread.id, ThreadGist(run.now), LastSeen(run.now)) for thread in threads}
    records = {**new, **progress.records}
    transcripts = [transcript_of(thread, run.owner, records[thread.id]) for thread in threads]
    readings = _read(run, transcripts)
    for thread, transcript, read in zip(threads, transcripts, readings, strict=True):
        if isinstance(read, Failure):
            progress = replace(progress, failures=(*progress.failures, read))
        else:
            progress = _with_thread(run, progress, thread, records[thread.id], transcript, read)
    run.voice_book.learn(threads, run.owner)
    return progress


def _read(run: Run, transcripts: Sequence[Transcript]) -> list[Readings | Failure]:
    return Readers(run.options.setup.home, run.model).read(transcripts, run.policy.zone)


def _with_thread(
    run: Run, progress: Progress, thread: Thread, before: ThreadRecord, transcript: Transcript, readings: Readings
) -> Progress:
    ours = before.wording
    turns = transcript.turns(readings, drafted=ours.slots if ours and ours.outcome.says_yes else ())
    talk = fold(before.table, turns, run.policy)
    is_due_a_follow_up = needs_follow_up(before, run.policy, run.now) and not has_changed(before, run.inbox)
    if talk.open and talk.open.is_small_talk and is_due_a_follow_up:
        talk = replace(talk, open=None)  # their "Thanks, I'll check" has proved to be no answer
    ask = _ask_in(run, transcript.thread, talk)
    gist = gist_of(run, ask, talk) if talk.open or talk.last or not before.gist.people else before.gist
    answers = (turn for turn in turns if turn.message.from_owner and turn.message.id not in before.seen.message_ids)
    event = Opened(
        gist=replace(gist, owner_wrote_last=ask.thread.messages[-1].from_owner),
        message_ids=run.inbox.message_ids.get(thread.id, frozenset()).union(one.id for one in thread.messages),
        conversation=talk,
        draft=waiting_draft(run, before, transcript, talk),
        answer=next(answers, None),
        remarks=Remarks(reason_in_words(talk.last.intent.reason) if talk.last and not talk.open else ""),
        redo=thread.id in progress.redo,
    )
    record = next_state(before, event, run.now)
    progress = replace(progress, records={**progress.records, thread.id: record})
    if talk.open:
        return replace(progress, asks=(*progress.asks, replace(ask, manner=sender_manner(ask.thread))))
    if needs_follow_up(record, run.policy, run.now):
        return replace(progress, unanswered=(*progress.unanswered, _asked_before(run, ask, before)))
    return progress


def _ask_in(run: Run, thread: Thread, talk: Conversation) -> MeetingAsk:
    """The open request, with the thread up to the message that a reply would answer."""
    if not talk.open:
        return MeetingAsk(thread, Request(Intent(Kind.NONE), Timing(run.policy.zone)), run.owner, talk.table.offered)
    messages = thread.messages[: thread.messages.index(talk.open.message) + 1]
    return MeetingAsk(replace(thread, messages=messages), talk.open.request, run.owner, talk.table.offered)


def _asked_before(run: Run, ask: MeetingAsk, record: ThreadRecord) -> MeetingAsk:
    """With the request that the owner's offer answered, for its days, limits and zone."""
    messages = ask.thread.messages
    asked_in = record.replies[-1].answers if record.gist.is_small_talk and record.replies else record.seen.asked_in
    place = messages.index(next((one for one in messages if one.id == asked_in), ask.thread.newest_inbound))
    (read,) = _read(run, [Transcript(ask.thread, ask.owner, (place,))])
    request = ask.request if isinstance(read, Failure) else read[place]
    request = replace(request, intent=replace(request.intent, kind=Kind.SCHEDULE))
    return replace(ask, request=request, manner=sender_manner(ask.thread))


def _with_moved_replies(run: Run, progress: Progress, threads: Sequence[Thread]) -> tuple[Progress, list[Thread]]:
    """A reply that went out under another subject began a new thread, in which the conversation goes on."""
    records, by_id = dict(progress.records), {thread.id: thread for thread in threads}
    for record in (one for one in vanished_drafts(run, progress) if one.thread_id in by_id and one.gist.people):
        unknown = (thread for thread in by_id.values() if thread.id in run.inbox.written_to - set(records))
        if new := next((thread for thread in unknown if _begins_as_reply_to(thread, record)), None):
            by_id[new.id] = replace(new, messages=(*by_id.pop(record.thread_id).messages, *new.messages))
            records[new.id] = replace(record, thread_id=new.id)
            left = replace(
                record, table=ConversationTable(), tallies=(), gist=replace(record.gist, owner_wrote_last=True)
            )
            records[record.thread_id] = next_state(left, Deleted(), run.now)
    return replace(progress, records=records), list(by_id.values())


def _begins_as_reply_to(thread: Thread, record: ThreadRecord) -> bool:
    first = thread.messages[0]
    return first.from_owner and any(one.address == record.gist.people[0].address for one in first.people)
