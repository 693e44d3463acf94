"""A reader's verdict to an intent: who is asked, whether only the owner can answer, and what sort of meeting it is."""

from dataclasses import replace

from automation.domain.mail import Owner, Person, Thread
from automation.domain.no_draft import NoDraft
from automation.domain.request import Act, Intent, Kind, Occasion, OwnerOnly
from automation.reading.intent import details, envelope, owner_only
from automation.reading.intent.verdict import Trait, Verdict
from automation.reading.text.page import Page
from automation.reading.text.sentences import split_sentences

_NO_DRAFT_FOR = {Act.ACCEPTS: NoDraft.ACCEPTS, Act.DECLINES: NoDraft.DECLINES, Act.WITHDRAWS: NoDraft.WITHDRAWS}


def intent_of(verdict: Verdict, page: Page, thread: Thread, owner: Owner) -> Intent:
    message, kind, sentences = page.message, verdict.kind, split_sentences(page.new.text)
    intent = _described(verdict, page, sentences)
    if message.from_owner:
        return intent
    limit = _owner_only(verdict, intent.occasion, page, thread, owner)
    has_footer = envelope.has_list_footer(f"{page.new.text}\n{page.new.signature}")
    if limit is OwnerOnly.INVITATION:
        return replace(intent, kind=Kind.MAYBE, act=Act.NOTHING, owner_only=limit)
    if has_footer and (envelope.is_from_desk(message) or not kind.asks_to_meet):
        return Intent(Kind.NONE, reason=NoDraft.BULK)
    if kind is Kind.NONE and not limit:
        return replace(intent, reason=_NO_DRAFT_FOR.get(verdict.act, NoDraft.NO_REQUEST))
    asked = _addressee(verdict, sentences, page, owner)
    if asked and not owner.owns(asked.address):
        return Intent(Kind.NONE, reason=NoDraft.FOR_SOMEONE_ELSE)
    intent = replace(intent, owner_only=limit, act=Act.NUDGES if verdict.act is Act.NUDGES else Act.NOTHING)
    if not kind.asks_to_meet or has_footer:
        return replace(intent, kind=Kind.MAYBE, reason=None if limit else NoDraft.UNSURE)
    if envelope.is_only_copied(message, owner) and not asked:
        return replace(intent, kind=Kind.MAYBE, reason=NoDraft.ONLY_COPIED)
    return intent


def _owner_only(verdict: Verdict, occasion: Occasion, page: Page, thread: Thread, owner: Owner) -> OwnerOnly | None:
    new = page.new.text
    if envelope.is_invitation(page.message):
        return OwnerOnly.INVITATION
    if owner_only.leaves_it_to_a_link(verdict, new):
        return OwnerOnly.BOOKING_LINK
    if verdict.kind is Kind.NONE:
        return None
    own_words = envelope.above_group_footer(f"{new}\n{page.new.signature}")
    is_selling = Trait.PITCH in verdict.traits or owner_only.has_opt_out(own_words)
    if is_selling and owner_only.is_unsolicited(page.message, thread, owner):
        return OwnerOnly.PITCH
    if Trait.BAD_NEWS in verdict.traits:
        return OwnerOnly.BAD_NEWS
    if owner_only.invites_to_an_event(new):
        return OwnerOnly.EVENT
    is_social = verdict.kind.asks_to_meet and owner_only.is_social(occasion, verdict.asking, new)
    return OwnerOnly.SOCIAL if is_social else None


def _addressee(verdict: Verdict, sentences: list[str], page: Page, owner: Owner) -> Person | None:
    end = sentences.index(verdict.asking) + 1 if verdict.asking in sentences else None
    return envelope.addressee(sentences[:end], page.message, owner)


def _described(verdict: Verdict, page: Page, sentences: list[str]) -> Intent:
    if verdict.kind is Kind.NONE and verdict.act is Act.NOTHING:
        return Intent(Kind.NONE, may_decline=verdict.may_decline, also_asks=verdict.also_asks, made_by=verdict.made_by)
    asking, new, subject, traits = verdict.asking, page.new.text, page.subject.text, verdict.traits
    occasion = details.occasion_of([asking, subject, new, *(section.text for section in page.earlier[:3])])
    asked_earlier = [one for part in page.earlier[:3] for one in split_sentences(part.text) if one.endswith("?")]
    return Intent(
        verdict.kind,
        words=asking,
        occasion=occasion,
        topic=details.topic_of(sentences),
        elsewhere=details.is_elsewhere(occasion, new),
        time_is_fixed=envelope.goes_to_group(page.message) or details.is_set_event(asking, f"{subject}\n{new}"),
        act=verdict.act,
        also_asks=verdict.also_asks,
        in_person=Trait.IN_PERSON in traits,
        sends_link=Trait.SENDS_LINK in traits or details.makes_the_call(new),
        new_venue=Trait.NEW_VENUE in traits and verdict.kind is Kind.CONFIRM,
        visiting=Trait.VISITING in traits,
        bound=details.bound_of([asking, *asked_earlier]),
        made_by=verdict.made_by,
    )
