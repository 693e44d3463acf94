"""A model's answer about one message, made into a request. Our own reading of it fills gaps and stands guard."""

from dataclasses import dataclass, replace
from datetime import tzinfo
from functools import cached_property
from itertools import chain

from automation.domain.mail import Owner, Thread
from automation.domain.marks import OPTION_ROLES, Marks, Option, Phrase
from automation.domain.no_draft import NoDraft
from automation.domain.request import Act, DoubtKind, Intent, Kind, OwnerOnly, Request
from automation.reading.intent import envelope
from automation.reading.intent.verdict import Trait, Verdict
from automation.reading.marks.model_answer import MailAnswer, RejectedError, marks_in
from automation.reading.marks.model_question import (
    new_text_alone,
    new_text_of,
    question_about,
    whole,
    without_addresses,
)
from automation.reading.message import request_from
from automation.reading.text.page import Page, page_of
from automation.reading.text.sentences import split_sentences

OTHER_LANGUAGE = "not_english"  # a trait that only a model gives


@dataclass(frozen=True)
class MailForModel:
    thread: Thread
    place: int
    owner: Owner
    zone: tzinfo  # the owner's
    reads_all: bool

    @cached_property
    def _page(self) -> Page:
        return page_of(self.thread, self.place, self.owner, self.zone)

    @cached_property
    def question(self) -> str:
        """Empty where the headers alone settle what the mail is."""
        message = self.thread.messages[self.place]
        if message.from_owner or envelope.is_invitation(message) or envelope.machine_origin(message, self.owner):
            return ""
        return question_about(whole(self._page)) if self.reads_all else new_text_of(self._page)

    def is_wanted(self, ours: Request) -> bool:
        """Short of reading all, a model gets only what is unclear, may be a request, or is not in English."""
        intent = ours.intent
        is_unclear = intent.reason is NoDraft.UNSURE or (intent.kind.asks_to_meet and bool(ours.timing.doubts))
        return self.reads_all or _is_foreign(intent) or (is_unclear and not intent.owner_only)

    def reading(self, answer: MailAnswer, ours: Request) -> Request:
        return self._first_reading(answer, ours) if self.reads_all else self._second_opinion(answer, ours)

    def _first_reading(self, answer: MailAnswer, ours: Request) -> Request:
        request = self._request(answer, whole(self._page), ours)
        if answer.request is not Kind.NONE:
            return request
        if ours.intent.kind is Kind.NONE and answer.act is None:
            return ours
        settles = request.intent.act is not Act.NOTHING and any(one.from_owner for one in self.thread.messages)
        if ours.intent.kind.asks_to_meet and not settles:
            return replace(ours, intent=replace(ours.intent, kind=Kind.MAYBE, reason=NoDraft.MODEL_SAYS_NONE))
        return request

    def _second_opinion(self, answer: MailAnswer, ours: Request) -> Request:
        """The model saw neither the subject nor the history. It may clear up words, and overrule nothing."""
        request = self._request(answer, new_text_alone(self._page), ours, ours.marks.ruled_out)
        if any(one.day_assumed for one in request.timing.proposals):
            raise RejectedError("it gave a time without a day")
        is_ambiguous = any(one.kind not in (DoubtKind.UNSURE, DoubtKind.NOT_UNDERSTOOD) for one in ours.timing.doubts)
        clears_up = request.timing.proposals and not request.timing.doubts and not is_ambiguous
        return (
            request if request.intent.kind.asks_to_meet and (clears_up or not ours.intent.kind.asks_to_meet) else ours
        )

    def _request(self, answer: MailAnswer, shown: Page, ours: Request, ruled_out: tuple[Option, ...] = ()) -> Request:
        marks = marks_in(answer, shown.sections)
        verdict = _verdict(answer, marks, shown, ours.intent)
        # A sender who named an hour must not get three other times because the model overlooked it.
        is_blank = not any(getattr(marks, role) for role in (*OPTION_ROLES, "shift"))
        is_overlooked = is_blank and answer.request.asks_to_meet and ours.marks.at and not ours.timing.doubts
        marks = ours.marks if is_overlooked else replace(marks, ruled_out=(*marks.ruled_out, *ruled_out))
        request = request_from(verdict, marks, self._page, self.thread, self.owner, self.zone)
        if (answer.unclear or is_overlooked) and not request.timing.doubts:
            marks = replace(marks, unsure=_wanted(marks))
            request = request_from(verdict, marks, self._page, self.thread, self.owner, self.zone)
        is_foreign = _is_foreign(ours.intent) or OTHER_LANGUAGE in (answer.traits or ())
        if is_foreign and request.intent.kind is not Kind.NONE:
            request = replace(request, intent=replace(request.intent, owner_only=OwnerOnly.OTHER_LANGUAGE))
        return replace(request, read_by_model=True)


def _wanted(marks: Marks) -> tuple[Phrase, ...]:
    return tuple(dict.fromkeys(chain(*marks.at, *marks.within, filter(None, [marks.shift]))))


def _verdict(answer: MailAnswer, marks: Marks, page: Page, ours: Intent) -> Verdict:
    sentences = split_sentences(page.new.text)
    clues = [answer.asking or "", ours.words, *(one.text for one in _wanted(marks) if one.is_new), "?"]
    asking = next(filter(None, (_sentence_with(clue, sentences) for clue in clues)), ours.words)
    said = {*_traits_of(ours)} if answer.traits is None else {trait for trait in Trait if trait in answer.traits}
    others = (_sentence_with(words, sentences) for words in answer.also_asks or ())
    also_asks = ours.also_asks if answer.also_asks is None else tuple(dict.fromkeys(filter(None, others)))
    act = next((act for act in Act if act == answer.act), Act.NOTHING)
    act = ours.act if answer.act is None and ours.act is Act.NUDGES else act
    return Verdict(answer.request, asking, act, frozenset(said), also_asks, "your model")


def _sentence_with(words: str, sentences: list[str]) -> str:
    """The report shows the sender's own sentence, and never the model's words."""
    first = next(iter(split_sentences(words)), "").casefold().replace("’", "'")
    holding = (one for one in sentences if first in without_addresses(one).casefold().replace("’", "'"))
    return next(holding, "") if first else ""


def _traits_of(intent: Intent) -> list[Trait]:
    holds = {
        Trait.PITCH: intent.owner_only is OwnerOnly.PITCH,
        Trait.BAD_NEWS: intent.owner_only is OwnerOnly.BAD_NEWS,
        Trait.IN_PERSON: intent.in_person,
        Trait.SENDS_LINK: intent.sends_link,
        Trait.NEW_VENUE: intent.new_venue,
        Trait.VISITING: intent.visiting,
    }
    return [trait for trait in Trait if holds[trait]]


def _is_foreign(intent: Intent) -> bool:
    return intent.owner_only is OwnerOnly.OTHER_LANGUAGE or intent.reason is NoDraft.OTHER_LANGUAGE
