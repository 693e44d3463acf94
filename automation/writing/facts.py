"""What was read in a thread, for `read`: each fact with the sender's words that it came from."""

from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo
from itertools import groupby

from automation.domain.mail import Thread
from automation.domain.request import Constraints, Kind, Proposal, Request, Timing
from automation.writing.plain import clipped, one_line
from automation.writing.time_words import joined, length_in_words, zone_name


def facts_as_json(thread: Thread, request: Request, zone: tzinfo) -> dict[str, object]:
    intent, timing = request.intent, request.timing
    proposals = () if intent.kind is Kind.NONE else timing.proposals
    return {
        "message_id": thread.newest_inbound.message_id,
        "subject": thread.subject,
        "request": intent.kind.value,
        "words": intent.words,
        "times": [_time_as_json(proposal, zone) for proposal in proposals],
        "minutes": timing.minutes,
        "unclear": [f'"{doubt.words}": {doubt.reason}' for doubt in timing.doubts],
        "read_by_model": request.read_by_model,
    }


def _time_as_json(proposal: Proposal, zone: tzinfo) -> dict[str, str]:
    start = proposal.start.astimezone(zone).isoformat()
    if not proposal.until:
        return {"at": start, "words": proposal.words}
    return {"from": start, "until": proposal.until.astimezone(zone).isoformat(), "words": proposal.words}


def facts_as_text(thread: Thread, request: Request, zone: tzinfo) -> str:
    message, intent = thread.newest_inbound, request.intent
    notes = [intent.reason, intent.owner_only or "", "read by your model" * request.read_by_model]
    facts = [("request", _sourced(", ".join(filter(None, [intent.kind, *notes])), intent.words))]
    if intent.kind is not Kind.NONE:
        facts += _timing_facts(request.timing, message.sent, zone)
    lines = [
        f"{message.sender.label}: {thread.subject or '(no subject)'}",
        *(f"{name:9}{fact}" for name, fact in facts),
    ]
    return "\n  ".join(f"{line[:9]}{one_line(line[9:])}" if n else clipped(line) for n, line in enumerate(lines)) + "\n"


def _timing_facts(timing: Timing, sent: datetime, zone: tzinfo) -> Iterator[tuple[str, str]]:
    for words, proposals in groupby(timing.proposals, lambda proposal: proposal.words):
        times = [_time(proposal, zone) for proposal in proposals]
        yield "time", _sourced("; ".join(times if len(times) < 7 else [*times[:3], "...", times[-1]]), words)
    if timing.minutes:
        yield "length", _sourced(f"{timing.minutes} minutes", timing.minutes_words)
    if timing.moved_from:
        yield "moves", _sourced(f"from {_time(timing.moved_from, zone)}", timing.moved_from.words)
    if timing.shift:
        yield "moves", f"{length_in_words(abs(timing.shift))} {'later' if timing.shift > timedelta() else 'earlier'}"
    if timing.constraints != Constraints():
        yield "limits", ", ".join(f'"{words}"' for words in timing.constraints.words)
    if timing.zone != zone:
        yield "zone", f"{zone_name(sent.astimezone(timing.zone))}, {timing.zone_evidence}; the times here are yours"
    for doubt in timing.doubts:
        readings = joined([_time(reading, zone) for reading in doubt.readings], "or")
        yield "unclear", _sourced(f"{doubt.reason}: {readings}?" if readings else doubt.reason, doubt.words)


def _time(proposal: Proposal, zone: tzinfo) -> str:
    if proposal.whole_day:
        return f"{proposal.start:%a %Y-%m-%d}"
    start = f"{proposal.start.astimezone(zone):%a %Y-%m-%d %H:%M}"
    return f"{start}-{proposal.until.astimezone(zone):%H:%M}" if proposal.until else start


def _sourced(fact: str, words: str) -> str:
    return f'{fact} ("{clipped(words)}")' if words else fact
