"""What was read in a thread, for `read`: each fact with the sender's words that it came from."""

from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo
from itertools import groupby

from automation.domain.mail import Thread
from automation.domain.marks import ADDED_ROLES, OPTION_ROLES, PHRASE_ROLES, Marks, OptionWorking
from automation.domain.request import Constraints, Kind, Proposal, Request, Timing
from automation.writing.no_draft import reason_in_words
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


def facts_as_text(thread: Thread, request: Request, zone: tzinfo, *, explain: bool = False) -> str:
    message, intent = thread.newest_inbound, request.intent
    notes = [reason_in_words(intent.reason), intent.owner_only or "", "read by your model" * request.read_by_model]
    facts = [("request", _sourced(", ".join(filter(None, [intent.kind, *notes])), intent.words))]
    if intent.kind is not Kind.NONE or explain:
        facts += _timing_facts(request.timing, message.sent, zone)
    if explain:
        facts += [("scores", intent.made_by)] if intent.made_by else []
        facts += (*_marks(request.marks), *_ways(request.timing, zone))
    lines = [
        f"{message.sender.label}: {thread.subject or '(no subject)'}",
        *(f"{name:9}{fact}" for name, fact in facts),
    ]
    return "\n  ".join(f"{line[:9]}{one_line(line[9:])}" if n else clipped(line) for n, line in enumerate(lines)) + "\n"


def _timing_facts(timing: Timing, sent: datetime, zone: tzinfo) -> Iterator[tuple[str, str]]:
    for words, proposals in groupby(timing.proposals, lambda proposal: proposal.words):
        yield "time", _sourced(_few([_time(proposal, zone) for proposal in proposals]), words)
    if timing.minutes:
        yield "length", _sourced(f"{timing.minutes} minutes", timing.minutes_words)
    if timing.repeats:
        every = timing.repeats.every
        yield "repeats", _sourced(f"every {every.days} days" if every else "with no fixed step", timing.repeats.words)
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


def _marks(marks: Marks) -> Iterator[tuple[str, str]]:
    """Each phrase with its role, where it stands, and what made the mark."""
    found = [(role, phrase) for role in OPTION_ROLES for option in getattr(marks, role) for phrase in option]
    found += [(role, getattr(marks, role)) for role in (*PHRASE_ROLES, *ADDED_ROLES) if getattr(marks, role)]
    found += [("unsure", phrase) for phrase in marks.unsure]
    for role, phrase in dict.fromkeys(found):
        place = {0: "the subject", 1: "the new text"}.get(phrase.section, f"earlier message {phrase.section - 1}")
        maker = f", by {phrase.made_by}" if phrase.made_by else ""
        yield "mark", f'{role}: "{clipped(phrase.text)}" in {place} of {phrase.said_at:%a %Y-%m-%d}{maker}'
    if not found:
        yield "mark", "no phrase was marked"


def _ways(timing: Timing, zone: tzinfo) -> Iterator[tuple[str, str]]:
    """From the phrases of each option, over what they mean together, to what came of it."""
    for working in timing.workings:
        steps = [" + ".join(f'"{clipped(phrase.text)}"' for phrase in working.option), _meaning(working)]
        if working.role in ("at", "within"):
            times = [_time(each, zone) for each in timing.proposals if each.words == working.words]
            doubts = [
                doubt for doubt in timing.doubts if working.words in (doubt.words, *(r.words for r in doubt.readings))
            ]
            steps.append(f"a question: {doubts[0].reason}" if doubts else _few(times) or "no time of its own")
        yield "option", f"{working.role}: {' -> '.join(steps)}"


def _meaning(working: OptionWorking) -> str:
    days = "from " * working.opens + "through " * working.closes + _few([f"{day:%a %Y-%m-%d}" for day in working.days])
    hours = "-".join(f"{edge:%H:%M}" for edge in (working.start, working.end) if edge is not None)
    notes = ["no day was named" * working.day_assumed, "morning or evening was guessed" * working.half_guessed]
    return ", ".join(filter(None, [days or "no day", hours and f"{hours} in {working.zone}", *notes]))


def _few(items: list[str]) -> str:
    return "; ".join(items if len(items) < 7 else [*items[:3], "...", items[-1]])


def _time(proposal: Proposal, zone: tzinfo) -> str:
    if proposal.whole_day:
        return f"{proposal.start:%a %Y-%m-%d}"
    start = f"{proposal.start.astimezone(zone):%a %Y-%m-%d %H:%M}"
    return f"{start}-{proposal.until.astimezone(zone):%H:%M}" if proposal.until else start


def _sourced(fact: str, words: str) -> str:
    return f'{fact} ("{clipped(words)}")' if words else fact
