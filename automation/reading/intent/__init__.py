"""Is it a request? Three bands: draft a reply, mention it in the report, or skip it."""

from dataclasses import replace
from datetime import timedelta

from automation.domain.mail import Owner, Thread
from automation.domain.request import Intent, Kind
from automation.reading.intent import envelope, replies
from automation.reading.intent.features import passage_of
from automation.reading.intent.letter import Letter, letter_at
from automation.reading.intent.model import glance
from automation.reading.intent.one_mail import UNSURE, read_letter

__all__ = ["UNSURE", "read_intent", "snippet_score"]

LOOK_BACK = 4  # messages
AFTERTHOUGHT = timedelta(days=1)


def snippet_score(snippet: str) -> float:
    """From 0 to 1, how much the opening words of a mail look like a request."""
    return glance(passage_of(snippet))


def read_intent(thread: Thread, owner: Owner) -> Intent:
    if thread.messages[-1].from_owner:
        return Intent(Kind.NONE, reason="you wrote last")
    if origin := envelope.machine_origin(thread.newest_inbound, owner):
        return Intent(Kind.NONE, reason=origin)
    newest = letter_at(thread, -1)
    intent = read_letter(newest, thread, owner)
    if intent.kind.asks_to_meet or intent.owner_only or _ends_the_matter(intent, newest, thread):
        return intent
    earlier = _earlier_request(newest, thread, owner)
    return _only_mentioned(earlier) if earlier and intent.accepts else earlier or intent


def _ends_the_matter(intent: Intent, letter: Letter, thread: Thread) -> bool:
    """A yes settles nothing in a thread where the owner has yet to speak."""
    is_agreed = intent.accepts and any(message.from_owner for message in thread.messages)
    return is_agreed or intent.withdraws or any(map(replies.thanks_for_meeting, letter.sentences))


def _earlier_request(newest: Letter, thread: Thread, owner: Owner) -> Intent | None:
    """A request stands until the owner answers it or its sender lets it go."""
    answered = False
    for index in reversed(range(len(thread.messages) - 1)[-LOOK_BACK:]):
        message = thread.messages[index]
        answered = answered or message.from_owner
        if answered and not newest.is_nudge:
            return None
        if envelope.machine_origin(message, owner):
            continue
        letter = letter_at(thread, index)
        intent = read_letter(letter, thread, owner)
        if _ends_the_matter(intent, letter, thread):
            return None
        if intent.kind.asks_to_meet and not message.from_owner:
            is_fresh = newest.is_nudge or newest.message.sent - message.sent < AFTERTHOUGHT
            if is_fresh and not answered and message.sender.address == newest.message.sender.address:
                return intent
            return _only_mentioned(intent)
    return None


def _only_mentioned(request: Intent) -> Intent:
    return replace(request, kind=Kind.MAYBE, reason="an earlier request may still be open")
