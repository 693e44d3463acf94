"""What one message asks for, taken by itself."""

from dataclasses import replace

from automation.domain.mail import Owner, Person, Thread
from automation.domain.request import Act, Intent, Kind, Occasion, OwnerOnly
from automation.reading.intent import details, envelope, language, owner_only, replies
from automation.reading.intent.features import passage_of
from automation.reading.intent.letter import Letter
from automation.reading.intent.model import Verdict, judge

DESK_DOUBT = 2.0  # log-odds
UNSURE = "it may be a request"


def read_letter(letter: Letter, thread: Thread, owner: Owner) -> Intent:
    if language.is_foreign(letter.new) and not envelope.is_invitation(letter.message):
        return _foreign(letter)
    verdict = _verdict(letter, stands_alone=len(thread.messages) == 1)
    limit = _owner_only(letter, verdict, thread, owner)
    if skipped := _skipped(letter, verdict, limit, owner):
        return skipped
    intent = replace(_described(letter, verdict), owner_only=limit)
    if limit is OwnerOnly.INVITATION or not _surely_asks(letter, verdict):
        return replace(intent, kind=Kind.MAYBE, reason="" if limit else UNSURE)
    if envelope.is_only_copied(letter.message, owner) and not _addressee(letter, verdict, owner):
        return replace(intent, kind=Kind.MAYBE, reason="you are only copied")
    return intent


def _surely_asks(letter: Letter, verdict: Verdict) -> bool:
    """A wish to meet "sometime", with no day and no question, waits for no answer."""
    is_idle = verdict.sentence.parts & {"SOMETIME", "VAGUE"} and not letter.passage.parts & {"WHEN", "?", "TELL"}
    return verdict.asks and not is_idle and not envelope.has_list_footer(letter.own_text)


def _foreign(letter: Letter) -> Intent:
    if words := next(filter(language.may_ask_to_meet, [*letter.sentences, letter.subject]), ""):
        return Intent(Kind.MAYBE, words, owner_only=OwnerOnly.OTHER_LANGUAGE)
    return Intent(Kind.NONE, reason=OwnerOnly.OTHER_LANGUAGE.value)


def _verdict(letter: Letter, stands_alone: bool) -> Verdict:
    doubt = DESK_DOUBT if envelope.is_from_desk(letter.message) else 0.0
    verdict = judge(letter.passage, doubt)
    if verdict.asks:
        return verdict
    if letter.names_the_hour_asked_for:
        return replace(verdict, asks=True, kind=Kind.SCHEDULE)
    if stands_alone and letter.is_nudge and letter.quotes_its_sender:
        quoted = judge(passage_of(letter.earlier, letter.subject), doubt)
        return max(verdict, quoted, key=lambda one: one.likelihood)
    return verdict


def _owner_only(letter: Letter, verdict: Verdict, thread: Thread, owner: Owner) -> OwnerOnly | None:
    if envelope.is_invitation(letter.message):
        return OwnerOnly.INVITATION
    names_an_hour = verdict.asks and "HOUR" in verdict.sentence.parts
    if owner_only.has_booking_link(letter.new) and not names_an_hour:
        return OwnerOnly.BOOKING_LINK
    if not verdict.may_ask:
        return None
    if owner_only.is_pitch(letter.own_text, thread, owner):
        return OwnerOnly.PITCH
    is_social = owner_only.is_social(_occasion(letter, verdict), verdict.sentence, letter.new)
    return OwnerOnly.SOCIAL if is_social and verdict.asks else None


def _skipped(letter: Letter, verdict: Verdict, limit: OwnerOnly | None, owner: Owner) -> Intent | None:
    if limit is OwnerOnly.INVITATION:
        return None
    if envelope.has_list_footer(letter.own_text) and (envelope.is_from_desk(letter.message) or not verdict.asks):
        return Intent(Kind.NONE, reason="bulk mail")
    if not verdict.asks and not limit and (closing := _closing(letter, verdict)):
        return closing
    if not verdict.may_ask and not limit:
        return Intent(Kind.NONE, reason="it asks for no meeting")
    asked = _addressee(letter, verdict, owner)
    if asked and not owner.owns(asked.address):
        return Intent(Kind.NONE, reason="the question is for someone else")
    return None


def _addressee(letter: Letter, verdict: Verdict, owner: Owner) -> Person | None:
    sentences, asking = letter.sentences, verdict.sentence.text
    end = sentences.index(asking) + 1 if asking in sentences else None
    return envelope.addressee(sentences[:end], letter.message, owner)


def _closing(letter: Letter, verdict: Verdict) -> Intent | None:
    """A yes or a never-mind, unless a question beside it may be about the time."""
    if verdict.may_ask and letter.passage.parts & {"?", "TELL"}:
        return None
    if not letter.passage.concerns_a_meeting:
        return None
    if words := next(filter(replies.withdraws, letter.sentences), ""):
        return Intent(Kind.NONE, words, "the sender calls it off", act=Act.WITHDRAWS)
    if words := next(filter(replies.accepts, letter.sentences), ""):
        return Intent(Kind.NONE, words, "the sender only accepts", occasion=_occasion(letter, verdict), act=Act.ACCEPTS)
    return None


def _occasion(letter: Letter, verdict: Verdict) -> Occasion:
    return details.occasion_of([verdict.sentence.text, letter.subject, letter.new, letter.earlier])


def _described(letter: Letter, verdict: Verdict) -> Intent:
    asking, new, subject = verdict.sentence.text, letter.new, letter.subject
    occasion = _occasion(letter, verdict)
    return Intent(
        verdict.kind,
        words=asking,
        occasion=occasion,
        topic=details.topic_of(letter.sentences),
        elsewhere=details.is_elsewhere(occasion, new),
        time_is_fixed=envelope.goes_to_group(letter.message) or details.is_set_event(asking, f"{subject}\n{new}"),
    )
