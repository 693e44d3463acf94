"""A decision in the words of a reply."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo

from automation.domain.decision import Ask, Case, Decision, Outcome
from automation.domain.mail import Identity
from automation.domain.policy import Policy, Voice
from automation.domain.request import DoubtKind, Kind, Occasion
from automation.domain.spans import Span
from automation.writing.addressing import addressees, identity_for, name_in_address
from automation.writing.names import name_to_greet
from automation.writing.plain import one_line
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords, zone_name

PLAIN_LENGTH = timedelta(minutes=30)  # what a reader assumes where a reply names a start alone

_TEMPLATES = {
    Outcome.CONFIRM: "confirm",
    Outcome.NORMALIZE: "normalize",
    Outcome.ALTERNATIVES: "alternatives",
    Outcome.CLARIFY: "clarify",
}
_DAY_DOUBTS = (DoubtKind.WEEKDAY_AGAINST_DATE, DoubtKind.WHICH_DAY)
_SAFE_TO_QUOTE = re.compile(r"[\w ,/'-]{1,40}")


@dataclass(frozen=True)
class ReplyWriter:
    templates: Templates
    policy: Policy
    voice: Voice
    now: datetime
    own_name: str = ""  # from the settings

    @property
    def times(self) -> TimeWords:
        return TimeWords(self.policy, self.voice, self.now)

    def prepare(self) -> None:
        for name in ("letter", *_TEMPLATES.values()):
            self.templates.prepare(f"reply/{name}.txt.j2")

    def text(self, ask: Ask, decision: Decision, outcome: Outcome, variant: int = 0) -> str:
        """From greeting to signature. `variant` keeps the drafts of one run from reading like a form."""
        voice, intent = self.voice, ask.request.intent
        formal = self.policy.tier_of(ask.sender).formal
        facts = self._facts(ask, decision) | {"formal": formal, "variant": variant}
        signature = self.signature(ask)
        is_new = intent.kind is Kind.SCHEDULE and intent.occasion in (Occasion.CALL, Occasion.MEETING)
        letter = self.templates.render(
            "reply/letter.txt.j2",
            greeting="Dear" if formal and voice.greeting == Voice.greeting and self._name(ask) else voice.greeting,
            name=self._name(ask),
            body=self.templates.render(f"reply/{_TEMPLATES[outcome]}.txt.j2", **facts),
            meeting_link=voice.meeting_link if is_new and outcome.says_yes and not intent.elsewhere else "",
            ask_for_purpose=voice.ask_for_purpose and is_new and not intent.topic and outcome is not Outcome.CLARIFY,
            sign_off="" if signature.lower().startswith(voice.sign_off.lower()) else voice.sign_off,
        )
        gap = "\n" if voice.sign_off and letter.endswith(voice.sign_off) else "\n\n"
        return f"{letter}{gap}{signature}".strip()

    def identity(self, ask: Ask) -> Identity:
        identity = identity_for(ask)
        return replace(identity, person=replace(identity.person, name=identity.person.name or self.own_name))

    def signature(self, ask: Ask) -> str:
        identity = identity_for(ask)
        greeted_as = name_in_address(ask)
        own_name = name_to_greet(identity.person) or one_line(identity.person.name) or greeted_as
        return identity.signature_text.strip() or self.own_name or own_name

    def _name(self, ask: Ask) -> str:
        """Where Reply-To sends the reply to someone else, it is not sure who will read it."""
        first = addressees(ask)[0][0]
        same = first.address == ask.sender.address or first.name == ask.sender.name
        return name_to_greet(ask.sender) if same else ""

    def _facts(self, ask: Ask, decision: Decision) -> dict[str, object]:
        intent, proposals = ask.request.intent, ask.request.timing.proposals
        at_work = intent.occasion in (Occasion.CALL, Occasion.MEETING)
        with_end = at_work and decision.length != PLAIN_LENGTH and decision.case is not Case.STILL_ON
        lines, zone = self.times.slots(decision.slots, decision.their_zone, with_end=with_end)
        words = one_line(decision.doubt.words) if decision.doubt else ""
        return {
            "case": decision.case.value,
            "request": intent.kind.value,
            "moving": intent.kind is Kind.RESCHEDULE,
            "occasion": intent.occasion.value,
            "topic": one_line(intent.topic),
            "times_named": len(proposals),
            "gave_options": len({proposal.words for proposal in proposals}) > 1 or len(proposals) == 2,
            "second_round": len(ask.thread.messages) > 1 and bool(ask.request.timing.constraints.ruled_out),
            "own_zone": self._own_zone_if_not_theirs(decision),
            "to_a_group": intent.time_is_fixed,
            "whole_days": all(proposal.whole_day for proposal in proposals),
            "slot": self.times.slot(decision.slots[0], decision.their_zone, with_end=with_end) if lines else "",
            "slots": lines,
            "zone": zone,
            "booking_page": self.voice.booking_page,
            "doubt": decision.doubt.kind.value if decision.doubt else "",
            "words": words if _SAFE_TO_QUOTE.fullmatch(words) else "",
            "days": days_in_question(ask, decision, self.times),
            "possible": [self.times.slot(slot, _zone_of_reading(slot, decision)) for slot in decision.possible],
            "either_day": self._hour_on_either_day(decision),
        }

    def _own_zone_if_not_theirs(self, decision: Decision) -> str:
        now = self.times.local(self.now)
        return (
            zone_name(now) if now.astimezone(decision.their_zone or now.tzinfo).utcoffset() != now.utcoffset() else ""
        )

    def _hour_on_either_day(self, decision: Decision) -> str:
        if not (decision.doubt and decision.doubt.kind in _DAY_DOUBTS and len(decision.doubt.readings) == 2):
            return ""
        hours = [self.times.slot(slot, decision.their_zone).partition(" at ")[2] for slot in decision.possible]
        return hours[0] if len(hours) == 2 and hours[0] == hours[1] else ""


def days_in_question(ask: Ask, decision: Decision, times: TimeWords) -> list[str]:
    """The days between which the sender has to choose, on their own clock."""
    doubt = decision.doubt
    named = doubt.readings if doubt and doubt.kind in _DAY_DOUBTS else ()
    if decision.case is Case.VAGUE:
        named = ask.request.timing.proposals
    days = sorted({proposal.start.date() for proposal in named})
    return [times.day(day) for day in days] if len(days) <= 3 else []


def _zone_of_reading(slot: Span, decision: Decision) -> tzinfo | None:
    """A doubt about zones is put in the zone of each reading; any other in the sender's."""
    doubt = decision.doubt
    if doubt and doubt.kind in (DoubtKind.WHICH_ZONE, DoubtKind.ZONE_AGAINST_ZONE):
        return next((one.start.tzinfo for one in doubt.readings if one.start == slot.start), None)
    return decision.their_zone
