"""Reading the opened threads, folding each into a conversation, and noting where it stands."""

from collections.abc import Sequence
from dataclasses import replace

from automation.app.readers import Readings, Unread
from automation.app.run.desk import Desk, Progress
from automation.app.run.opening import vanished_drafts
from automation.app.run.waiting_draft import waiting_draft
from automation.app.turns import Transcript, transcript_of
from automation.domain.conversation import Conversation, Table
from automation.domain.decision import Ask
from automation.domain.mail import CalendarMethod, Thread
from automation.domain.mailbox import Failure
from automation.domain.memory import Gist, Seen, ThreadRecord
from automation.domain.request import Intent, Kind, Request, Timing
from automation.planning.conversation import fold
from automation.planning.reconcile import needs_follow_up
from automation.planning.thread_state import Deleted, Opened, next_state
from automation.reading.manner import sender_manner
from automation.writing.explain import requested
from automation.writing.plain import clipped

PEOPLE_KEPT = 20
QUESTIONS_KEPT = 5


def take_in(desk: Desk, progress: Progress, threads: Sequence[Thread]) -> Progress:
    progress, threads = _with_moved_replies(desk, progress, threads)
    blank = ThreadRecord("", Gist(desk.now), Seen(desk.now))
    before = [progress.records.get(thread.id) or replace(blank, thread_id=thread.id) for thread in threads]
    transcripts = [
        transcript_of(thread, desk.inbox.owner, record) for thread, record in zip(threads, before, strict=True)
    ]
    readings = desk.readers.read([transcript.unread for transcript in transcripts], desk.policy.zone)
    records, asks, failures = dict(progress.records), list(progress.asks), list(progress.failures)
    unanswered = list(progress.unanswered)
    for thread, record, transcript, read in zip(threads, before, transcripts, readings, strict=True):
        if isinstance(read, Failure):
            failures.append(read)
            continue
        event, ask = _opened(desk, thread, record, transcript, read)
        records[thread.id] = next_state(record, replace(event, redo=thread.id in progress.redo), desk.now)
        if event.conversation.open:
            asks.append(replace(ask, manner=sender_manner(ask.thread)))
        elif needs_follow_up(records[thread.id], desk.policy, desk.now):
            unanswered.append(_asked_before(desk, ask, record.seen.asked_in))
    desk.voice_book.learn(threads, desk.inbox.owner)
    return replace(progress, records=records, asks=tuple(asks), unanswered=tuple(unanswered), failures=tuple(failures))


def _asked_before(desk: Desk, ask: Ask, asked_in: str) -> Ask:
    """With the request that the owner's offer answered, for its days, limits and zone."""
    messages = ask.thread.messages
    place = messages.index(next((one for one in messages if one.id == asked_in), ask.thread.newest_inbound))
    (read,) = desk.readers.read([Unread(ask.thread, ask.owner, (place,))], desk.policy.zone)
    request = ask.request if isinstance(read, Failure) else read[place]
    request = replace(request, intent=replace(request.intent, kind=Kind.SCHEDULE))
    return replace(ask, request=request, manner=sender_manner(ask.thread))


def _opened(
    desk: Desk, thread: Thread, record: ThreadRecord, transcript: Transcript, readings: Readings
) -> tuple[Opened, Ask]:
    ours = record.wording
    turns = transcript.turns(readings, ours.slots if ours and ours.outcome.says_yes else ())
    talk, messages = fold(record.table, turns, desk.policy), transcript.thread.messages
    if talk.open:
        messages = messages[: messages.index(talk.open.message) + 1]
    request = talk.open.request if talk.open else Request(Intent(Kind.NONE), Timing(desk.policy.zone))
    ask = Ask(replace(thread, messages=messages), request, desk.inbox.owner, talk.table.offered)
    gist = _gist(desk, ask, talk) if talk.open or talk.last or not record.gist.people else record.gist
    answers = (turn for turn in turns if turn.message.from_owner and turn.message.id not in record.seen.message_ids)
    listed = desk.inbox.message_ids.get(thread.id, frozenset())
    return Opened(
        replace(gist, owner_wrote_last=messages[-1].from_owner, has_later_mail=messages != transcript.thread.messages),
        listed.union(message.id for message in thread.messages),
        talk,
        waiting_draft(desk, record, transcript, talk),
        next(answers, None),
    ), ask


def _gist(desk: Desk, ask: Ask, talk: Conversation) -> Gist:
    intent, message = ask.request.intent, ask.thread.newest_inbound
    people = ask.people if talk.open else sorted(ask.people, key=lambda one: one.address not in talk.table.parties)
    notice, asked_for = (
        message.event.method if message.event else None,
        requested(ask, desk.writer.times) if talk.open else "",
    )
    if (
        notice is CalendarMethod.CANCELS
        and talk.last
        and (freed := talk.last.timing.moved_from)
        and (freed.until or freed.start) > desk.now
    ):
        cancelled = Request(talk.last.intent, Timing(desk.policy.zone, proposals=(freed,)))
        intent, asked_for = cancelled.intent, requested(replace(ask, request=cancelled), desk.writer.times)
    return Gist(
        message.sent,
        clipped(message.message_id, 1000),
        clipped(ask.thread.subject, 120),
        tuple(people[:PEOPLE_KEPT]),
        intent.kind,
        clipped(intent.words),
        asked_for,
        tuple(map(clipped, intent.also_asks[:QUESTIONS_KEPT])),
        notice,
    )


def _with_moved_replies(desk: Desk, progress: Progress, threads: Sequence[Thread]) -> tuple[Progress, list[Thread]]:
    """A reply that went out under another subject began a new thread, in which the conversation goes on."""
    records, by_id = dict(progress.records), {thread.id: thread for thread in threads}
    for record in (one for one in vanished_drafts(desk, progress) if one.thread_id in by_id and one.gist.people):
        for new in [thread for thread in by_id.values() if thread.id in desk.inbox.written_to - set(records)]:
            first = new.messages[0]
            if first.from_owner and any(one.address == record.gist.people[0].address for one in first.people):
                by_id[new.id] = replace(new, messages=(*by_id.pop(record.thread_id).messages, *new.messages))
                records[new.id] = replace(record, thread_id=new.id)
                left = replace(record, table=Table(), tallies=(), gist=replace(record.gist, owner_wrote_last=True))
                records[record.thread_id] = next_state(left, Deleted(), desk.now)
                break
    return replace(progress, records=records), list(by_id.values())
