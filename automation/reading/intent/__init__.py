"""Is it a request? Three bands: draft a reply, mention it in the report, or skip it."""

from dataclasses import replace

from automation.domain.mail import Owner, Thread
from automation.domain.request import Intent, Kind, OwnerOnly
from automation.reading.intent import details, envelope, language, owner_only, replies
from automation.reading.intent.features import passage_of
from automation.reading.intent.letter import Letter, letter_at
from automation.reading.intent.model import Verdict, judge

DRAFT_FROM = 0.45
MENTION_FROM = 0.13
UNANSWERED_READ = 4  # how many messages in a row a request survives
NUDGE_SENTENCES = 5


def snippet_score(snippet: str) -> float:
    """From 0 to 1, how much the opening words of a mail look like a request."""
    return judge(passage_of(snippet)).likelihood


def read_intent(thread: Thread, owner: Owner) -> Intent:
    if thread.messages[-1].from_owner:
        return Intent(Kind.NONE, reason="you wrote last")
    if origin := envelope.machine_origin(thread.newest_inbound):
        return Intent(Kind.NONE, reason=origin)
    newest = _read(letter_at(thread, -1), thread, owner)
    if newest.kind.asks_to_meet or newest.accepts or newest.withdraws or newest.owner_only:
        return newest
    return _still_unanswered(thread, owner) or newest


def _still_unanswered(thread: Thread, owner: Owner) -> Intent | None:
    """A request stands until the owner answers it or its sender lets it go."""
    for index in range(len(thread.messages) - 1)[::-1][:UNANSWERED_READ]:
        message = thread.messages[index]
        if message.from_owner or envelope.machine_origin(message):
            return None
        intent = _read(letter_at(thread, index), thread, owner)
        if intent.accepts or intent.withdraws:
            return None
        if intent.kind.asks_to_meet and message.sender.address != thread.newest_inbound.sender.address:
            return replace(intent, kind=Kind.MAYBE, reason="someone else has written since the request")
        if intent.kind.asks_to_meet:
            return intent
    return None


def _read(letter: Letter, thread: Thread, owner: Owner) -> Intent:
    if language.is_foreign(letter.body.new):
        return _foreign(letter)
    verdict = _verdict(letter)
    limit = _owner_only(letter, verdict, thread, owner)
    if verdict.likelihood < DRAFT_FROM and not limit and (closing := _closing(letter)):
        return closing
    kind, reason = _band(letter, verdict, limit, owner)
    if kind is Kind.NONE:
        return Intent(kind, reason=reason)
    asking, new, subject = verdict.sentence.text, letter.body.new, letter.message.subject
    occasion = details.occasion_of([asking, new, subject, letter.earlier])
    return Intent(
        kind,
        words=asking or subject,
        reason=reason,
        owner_only=limit,
        occasion=occasion,
        topic=details.topic_of(letter.sentences),
        elsewhere=details.is_elsewhere(occasion, new),
        time_is_fixed=envelope.goes_to_group(letter.message) or details.is_set_event(asking, f"{subject}\n{new}"),
    )


def _foreign(letter: Letter) -> Intent:
    reason = OwnerOnly.OTHER_LANGUAGE
    if words := next(filter(language.may_ask_to_meet, [*letter.sentences, letter.message.subject]), ""):
        return Intent(Kind.MAYBE, words, reason.value, reason)
    return Intent(Kind.NONE, reason=reason.value)


def _verdict(letter: Letter) -> Verdict:
    verdict = judge(letter.passage)
    is_nudge = len(letter.sentences) <= NUDGE_SENTENCES and any(map(replies.nudges, letter.sentences))
    if verdict.likelihood < DRAFT_FROM and is_nudge and letter.body.quoted:
        quoted = judge(passage_of(letter.body.quoted, letter.message.subject))
        return max(verdict, quoted, key=lambda one: one.likelihood)
    return verdict


def _owner_only(letter: Letter, verdict: Verdict, thread: Thread, owner: Owner) -> OwnerOnly | None:
    if envelope.is_invitation(letter.message):
        return OwnerOnly.INVITATION
    if owner_only.has_booking_link(letter.body.new) and not {"HOUR", "?"} <= verdict.sentence.parts:
        return OwnerOnly.BOOKING_LINK
    if verdict.likelihood < MENTION_FROM:
        return None
    if envelope.quotes_invitation(letter.message):
        return OwnerOnly.INVITATION
    if owner_only.is_pitch(f"{letter.body.new}\n{letter.body.signature}", thread, owner):
        return OwnerOnly.PITCH
    if verdict.likelihood >= DRAFT_FROM and owner_only.is_social(letter.passage, verdict.sentence.parts):
        return OwnerOnly.SOCIAL
    return None


def _closing(letter: Letter) -> Intent | None:
    if "?" in letter.passage.parts:
        return None
    if words := next(filter(replies.withdraws, letter.sentences), ""):
        return Intent(Kind.NONE, words, "the sender calls it off", withdraws=True)
    if words := next(filter(replies.accepts, letter.sentences), ""):
        return Intent(Kind.NONE, words, "the sender only accepts", accepts=True)
    return None


def _band(letter: Letter, verdict: Verdict, limit: OwnerOnly | None, owner: Owner) -> tuple[Kind, str]:
    if verdict.likelihood < MENTION_FROM and not limit:
        return Kind.NONE, "it asks for no meeting"
    sentences = letter.sentences
    asked_at = sentences.index(verdict.sentence.text) if verdict.sentence.text in sentences else 0
    asked = envelope.addressee(sentences[: asked_at + 1], letter.message, owner)
    if asked and not owner.owns(asked.address):
        return Kind.NONE, "the question is for someone else"
    if not asked and envelope.is_only_copied(letter.message, owner):
        return Kind.MAYBE, "you are only copied"
    if verdict.likelihood < DRAFT_FROM:
        return Kind.MAYBE, limit.value if limit else "it may be a request"
    return verdict.kind, ""
