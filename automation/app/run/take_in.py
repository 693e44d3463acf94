"""Reading the opened threads, folding each into a conversation, and noting where it stands."""

from collections.abc import Sequence
from dataclasses import replace

from automation.app.readers import Readings, Unread
from automation.app.run.desk import Desk, Progress
from automation.app.run.gist import gist_of
from automation.app.run.opening import vanished_drafts
from automation.app.run.waiting_draft import waiting_draft
from automation.app.turns import Transcript, transcript_of
from automation.domain.conversation import Table
from automation.domain.decision import Ask
from automation.domain.mail import Thread
from automation.domain.mailbox import Failure
from automation.domain.memory import Gist, Remarks, Seen, ThreadRecord
from automation.domain.request import Intent, Kind, Request, Timing
from automation.planning.conversation import fold
from automation.planning.memory.reconcile import has_changed, needs_follow_up
from automation.planning.memory.thread_state import Deleted, Opened, next_state
from automation.reading.manner import sender_manner
from automation.writing.no_draft import reason_in_words


def take_in(desk: Desk, progress: Progress, threads: Sequence[Thread]) -> Progress:
    progress, threads = _with_moved_replies(desk, progress, threads)
    new = {thread.id: ThreadRecord(thread.id, Gist(desk.now), Seen(desk.now)) for thread in threads}
    records = {**new, **progress.records}
    transcripts = [transcript_of(thread, desk.inbox.owner, records[thread.id]) for thread in threads]
    readings = desk.readers.read([transcript.unread for transcript in transcripts], desk.policy.zone)
    for thread, transcript, read in zip(threads, transcripts, readings, strict=True):
        if isinstance(read, Failure):
            progress = replace(progress, failures=(*progress.failures, read))
        else:
            progress = _taken_in(desk, progress, thread, records[thread.id], transcript, read)
    desk.voice_book.learn(threads, desk.inbox.owner)
    return progress


def _taken_in(
    desk: Desk, progress: Progress, thread: Thread, before: ThreadRecord, transcript: Transcript, readings: Readings
) -> Progress:
    ours, messages = before.wording, transcript.thread.messages
    turns = transcript.turns(readings, ours.slots if ours and ours.outcome.says_yes else ())
    talk = fold(before.table, turns, desk.policy)
    if talk.open and talk.open.is_small_talk and needs_follow_up(before, desk.policy, desk.now):
        talk = talk if has_changed(before, desk.inbox) else replace(talk, open=None)
    end = messages.index(talk.open.message) + 1 if talk.open else len(messages)
    request = talk.open.request if talk.open else Request(Intent(Kind.NONE), Timing(desk.policy.zone))
    ask = Ask(replace(thread, messages=messages[:end]), request, desk.inbox.owner, talk.table.offered)
    gist = gist_of(desk, ask, talk) if talk.open or talk.last or not before.gist.people else before.gist
    answers = (turn for turn in turns if turn.message.from_owner and turn.message.id not in before.seen.message_ids)
    event = Opened(
        replace(gist, owner_wrote_last=messages[end - 1].from_owner),
        desk.inbox.message_ids.get(thread.id, frozenset()).union(message.id for message in thread.messages),
        talk,
        waiting_draft(desk, before, transcript, talk),
        next(answers, None),
        Remarks(reason_in_words(talk.last.intent.reason) if talk.last and not talk.open else ""),
        redo=thread.id in progress.redo,
    )
    record = next_state(before, event, desk.now)
    progress = replace(progress, records={**progress.records, thread.id: record})
    if talk.open:
        return replace(progress, asks=(*progress.asks, replace(ask, manner=sender_manner(ask.thread))))
    if needs_follow_up(record, desk.policy, desk.now):
        return replace(progress, unanswered=(*progress.unanswered, _asked_before(desk, ask, before)))
    return progress


def _asked_before(desk: Desk, ask: Ask, record: ThreadRecord) -> Ask:
    """With the request that the owner's offer answered, for its days, limits and zone."""
    messages = ask.thread.messages
    asked_in = record.replies[-1].answers if record.gist.is_small_talk and record.replies else record.seen.asked_in
    place = messages.index(next((one for one in messages if one.id == asked_in), ask.thread.newest_inbound))
    (read,) = desk.readers.read([Unread(ask.thread, ask.owner, (place,))], desk.policy.zone)
    request = ask.request if isinstance(read, Failure) else read[place]
    request = replace(request, intent=replace(request.intent, kind=Kind.SCHEDULE))
    return replace(ask, request=request, manner=sender_manner(ask.thread))


def _with_moved_replies(desk: Desk, progress: Progress, threads: Sequence[Thread]) -> tuple[Progress, list[Thread]]:
    """A reply that went out under another subject began a new thread, in which the conversation goes on."""
    records, by_id = dict(progress.records), {thread.id: thread for thread in threads}
    for record in (one for one in vanished_drafts(desk, progress) if one.thread_id in by_id and one.gist.people):
        unknown = (thread for thread in by_id.values() if thread.id in desk.inbox.written_to - set(records))
        if new := next((thread for thread in unknown if _begins_as_reply_to(thread, record)), None):
            by_id[new.id] = replace(new, messages=(*by_id.pop(record.thread_id).messages, *new.messages))
            records[new.id] = replace(record, thread_id=new.id)
            left = replace(record, table=Table(), tallies=(), gist=replace(record.gist, owner_wrote_last=True))
            records[record.thread_id] = next_state(left, Deleted(), desk.now)
    return replace(progress, records=records), list(by_id.values())


def _begins_as_reply_to(thread: Thread, record: ThreadRecord) -> bool:
    first = thread.messages[0]
    return first.from_owner and any(one.address == record.gist.people[0].address for one in first.people)
