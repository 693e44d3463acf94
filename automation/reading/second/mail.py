"""A model's answer about a mail, made into a request by our own time reader."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta, tzinfo
from functools import cached_property

from automation.domain.mail import Owner, Thread
from automation.domain.request import Doubt, DoubtKind, Intent, Kind, OwnerOnly, Proposal, Request, Timing, ZoneEvidence
from automation.domain.spans import Span
from automation.reading.intent import UNSURE
from automation.reading.second.agreement import Source
from automation.reading.second.answers import MailAnswer, QuotedTime, RejectedError
from automation.reading.text.quotes import Body, split_body
from automation.reading.timing import read_timing

CHARACTERS_SENT = 6000


def wants_second_reading(request: Request) -> bool:
    """Not where it is unsure who is asked, or only the owner can answer: no reading would change that."""
    intent = request.intent
    if intent.owner_only or _is_foreign(intent):
        return _is_foreign(intent)
    return intent.reason == UNSURE or (intent.kind.asks_to_meet and bool(request.timing.doubts))


def _is_foreign(intent: Intent) -> bool:
    return OwnerOnly.OTHER_LANGUAGE in (intent.owner_only, intent.reason)


@dataclass(frozen=True)
class MailInDoubt:
    thread: Thread
    owner: Owner
    zone: tzinfo
    ours: Request

    @cached_property
    def _body(self) -> Body:
        return split_body(self.thread.newest_inbound.text)

    @property
    def text(self) -> str:
        """All that the model sees: no header, signature or history."""
        return self._body.new[:CHARACTERS_SENT]

    def request_from(self, answer: MailAnswer) -> Request:
        """A model can make a request of a mail, never make one vanish."""
        if answer.request == "none":
            return self.ours
        foreign, kind = _is_foreign(self.ours.intent), Kind(answer.request)
        intent = replace(
            self.ours.intent, kind=kind, reason="", owner_only=OwnerOnly.OTHER_LANGUAGE if foreign else None
        )
        source = Source(self.text, self.thread.newest_inbound.sent, foreign)
        for time in answer.times:
            source.places_of(time.quote)
        timing = self._timing(answer.times, source, intent)
        if timing == self.ours.timing and self.ours.intent.kind.asks_to_meet:
            return self.ours
        return Request(intent, timing, read_by_model=True)

    def _timing(self, times: Sequence[QuotedTime], source: Source, intent: Intent) -> Timing:
        ours = self.ours.timing
        meant = [time for time in times if time.role not in ("other", "length")]
        restated = [mention for time in meant for mention in source.check(time.quote, time.restatement).mentions]
        if not meant and source.foreign:
            return Timing(ours.zone, ours.zone_evidence)
        if not meant or (not source.foreign and any(map(_is_ambiguity, ours.doubts))):
            return ours
        if not all(mention.days or mention.problem for mention in restated):
            raise RejectedError("it gave a time without a day")
        quotes = " ".join(time.quote for time in times).lower()
        if not source.foreign and any(doubt.words.lower() not in quotes for doubt in ours.doubts):
            raise RejectedError("it passed over the words that were unclear")
        timing = self._resolved(meant, intent)
        if not source.foreign:
            timing = _within(ours, timing)
        return _with_length(timing, ours, [time for time in times if time.role == "length"], source)

    def _resolved(self, times: Sequence[QuotedTime], intent: Intent) -> Timing:
        frames = {"ruled_out": "I cannot do {}.", "moved_from": "I need to move our meeting on {}."}
        context = [frames[time.role].format(time.restatement) for time in times if time.role in frames]
        proposals: list[Proposal] = []
        doubts: list[Doubt] = []
        timing = self._read("When are you free?", context, intent)
        for time in (time for time in times if time.role == "proposed"):
            timing = self._read(f"Can we meet {time.restatement}?", context, intent)
            if not (timing.proposals or timing.doubts):
                raise RejectedError("its restatement could not be read")
            proposals += [replace(each, words=time.quote, in_full=False) for each in timing.proposals]
            doubts += [replace(each, words=time.quote) for each in timing.doubts]
        words = tuple(time.quote for time in times if time.role == "ruled_out")
        constraints = replace(timing.constraints, words=words)
        return replace(timing, proposals=tuple(dict.fromkeys(proposals)), doubts=tuple(doubts), constraints=constraints)

    def _read(self, question: str, context: Sequence[str], intent: Intent) -> Timing:
        """As if the sender had written this, so that their date, zone and thread count as they always do."""
        ours, newest = self.ours.timing, self.thread.newest_inbound
        named_zone = [f"All times are {ours.zone}."] if ours.zone_evidence is ZoneEvidence.NAMED else []
        history = "\n".join(f"> {line}" for line in self._body.quoted.splitlines())
        text = "\n\n".join([*context, question, *named_zone, f"-- \n{self._body.signature}", history])
        messages = tuple(replace(each, text=text) if each is newest else each for each in self.thread.messages)
        return read_timing(
            replace(self.thread, messages=messages),
            self.owner,
            self.zone,
            replace(intent, words=question, owner_only=None),
        )


def _is_ambiguity(doubt: Doubt) -> bool:
    """Only the sender can settle it."""
    return doubt.kind is not DoubtKind.NOT_UNDERSTOOD or bool(doubt.readings)


def _within(ours: Timing, timing: Timing) -> Timing:
    """What our own reader found ruled out stays ruled out."""
    old = ours.moved_from
    for proposal in timing.proposals:
        span = Span(proposal.start, proposal.until or proposal.start + timedelta(minutes=1))
        is_old = old is not None and (old.start, old.until) == (proposal.start, proposal.until)
        if is_old or any(map(span.overlaps, ours.constraints.ruled_out)):
            raise RejectedError("it proposed a time that the sender rules out")
    ruled_out = tuple(dict.fromkeys(ours.constraints.ruled_out + timing.constraints.ruled_out))
    words = tuple(dict.fromkeys(ours.constraints.words + timing.constraints.words))
    constraints = replace(ours.constraints, ruled_out=ruled_out, words=words)
    return replace(timing, constraints=constraints, moved_from=old or timing.moved_from)


def _with_length(timing: Timing, ours: Timing, lengths: Sequence[QuotedTime], source: Source) -> Timing:
    """A length that cannot be checked, such as "eine Stunde", is left out and does not spoil the times."""
    if ours.minutes:
        return replace(timing, minutes=ours.minutes, minutes_words=ours.minutes_words)
    for time in lengths:
        try:
            found = source.check(time.quote, time.restatement).lengths
        except RejectedError:
            continue
        if found and found[0].duration < timedelta(days=1):
            return replace(timing, minutes=found[0].duration // timedelta(minutes=1), minutes_words=time.quote)
    return timing
