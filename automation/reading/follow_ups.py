"""Messages that make sense only beside what the ledger remembers of their thread."""

import re
from collections.abc import Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from automation.domain.decision import Ask
from automation.domain.mail import Message, Thread
from automation.domain.request import Act, Intent, Kind, Proposal, Request, Timing
from automation.domain.spans import Span
from automation.reading.intent.envelope import machine_origin
from automation.reading.text.quotes import split_body
from automation.reading.text.sentences import split_sentences
from automation.reading.timing import read_phrase, read_timing

SHORT_ANSWER = 400  # characters

_FORWARD = re.compile(r"fwd?:", re.IGNORECASE)
_YES = re.compile(r"^\W*(?:yes|yep|yeah|correct|exactly|that'?s (?:right|correct))\b", re.IGNORECASE | re.MULTILINE)
_RESERVED = re.compile(
    r"\?|n['’]t\b|\b(?:no|not|cannot|but|however|unless|if|maybe|might|unfortunately|check|instead)\b", re.IGNORECASE
)


def without_asides(thread: Thread) -> Thread:
    """Without the automatic replies, and the owner's forwards to others, at its end. They answer nothing."""
    messages = list(thread.messages)
    while len(messages) > 1 and _is_aside(messages[-1], messages[0:-1]):
        messages.pop()
    return replace(thread, messages=tuple(messages))


def as_answer(ask: Ask, offered: Sequence[Span], zone: ZoneInfo) -> Request:
    """The newest message, read as the answer to the times or the question that the owner sent."""
    intent, text = ask.request.intent, split_body(ask.thread.newest_inbound.text).new
    if intent.withdraws or intent.owner_only or machine_origin(ask.thread.newest_inbound):
        return ask.request
    words = intent.words or max(split_sentences(text[:SHORT_ANSWER]), key=len, default="")
    asking = replace(intent, kind=Kind.SCHEDULE, words=words, reason="", act=Act.NOTHING)
    timing = ask.request.timing if intent.kind.asks_to_meet else read_timing(ask.thread, ask.owner, zone, asking)
    is_plain = len(text) <= SHORT_ANSWER and not _RESERVED.search(text)
    if is_plain and (slot := _picked(text, timing, offered, says_yes=intent.accepts or bool(_YES.search(text)))):
        accepted = Intent(Kind.NONE, words, "the sender only accepts", act=Act.ACCEPTS)
        return Request(accepted, Timing(timing.zone, proposals=(Proposal(slot.start),)))
    if intent.kind is not Kind.NONE or (intent.accepts and ask.request.timing.proposals):
        return ask.request
    return Request(replace(asking, kind=Kind.MAYBE, reason="it answers your reply about the time"), timing)


def _picked(text: str, timing: Timing, offered: Sequence[Span], *, says_yes: bool) -> Span | None:
    """The one offered time that the answer singles out."""

    def is_named(slot: Span) -> bool:
        # An hour without a day is tried on the slot's own day.
        that_day = slot.start.astimezone(timing.zone).replace(hour=0, minute=0)
        return any(_names(one, slot) for one in timing.all_named or read_phrase(text, that_day).all_named)

    if not (timing.all_named or timing.doubts):
        return offered[0] if says_yes and len(offered) == 1 else None
    named = list(filter(is_named, offered))
    return named[0] if len(named) == 1 and len(timing.proposals) <= 1 else None


def _names(proposal: Proposal, slot: Span) -> bool:
    return proposal.start <= slot.start < proposal.until if proposal.until else proposal.start == slot.start


def _is_aside(message: Message, earlier: Sequence[Message]) -> bool:
    if not message.from_owner:
        return bool(machine_origin(message))
    senders = {one.sender.address for one in earlier if not one.from_owner}
    return bool(_FORWARD.match(message.subject)) and senders.isdisjoint(person.address for person in message.people)
