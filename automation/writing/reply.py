"""A decision in the words of a reply."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from automation.domain.decision import Decision, MeetingAsk, Outcome
from automation.domain.mail import Identity
from automation.domain.policy import Policy
from automation.domain.request import Kind
from automation.domain.voice import Voice
from automation.writing.addressing import addressees, identity_for, name_in_address
from automation.writing.names import name_that_signs, name_to_greet
from automation.writing.plain import one_line
from automation.writing.reply_facts import reply_facts
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords

LONGEST_CALL = timedelta(hours=3)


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

    def text(self, ask: MeetingAsk, decision: Decision, outcome: Outcome, variant: int = 0) -> str:
        """From greeting to signature. `variant` keeps the drafts of one run from reading like a form."""
        intent = decision.request.intent
        is_new = intent.kind is Kind.SCHEDULE and intent.occasion.is_work
        has_a_place = intent.sends_link or intent.in_person or intent.elsewhere or intent.visiting
        needs_link = is_new and outcome.says_yes and not has_a_place and decision.length < LONGEST_CALL
        needs_purpose = is_new and not intent.topic and not ask.offered and outcome is not Outcome.CLARIFY
        body = self._body(outcome.name.lower(), ask, decision, variant)
        return self._letter(ask, body, with_link=needs_link, ask_for_purpose=needs_purpose)

    def follow_up(self, ask: MeetingAsk, decision: Decision) -> str:
        """A short message with fresh times, for an offer that has had no answer."""
        return self._letter(ask, self._body("follow_up", ask, decision))

    def identity(self, ask: MeetingAsk) -> Identity:
        identity = identity_for(ask)
        return replace(identity, person=replace(identity.person, name=identity.person.name or self.own_name))

    def signature(self, ask: MeetingAsk) -> str:
        identity = identity_for(ask)
        own_name = name_to_greet(identity.person) or one_line(identity.person.name) or name_in_address(ask)
        return identity.signature_text.strip() or self.own_name or self.voice.name or own_name

    def _body(self, template: str, ask: MeetingAsk, decision: Decision, variant: int = 0) -> str:
        return self.templates.render(
            f"reply/{template}.txt.j2",
            formal=ask.manner.is_formal or self._tier_is_formal(ask),
            variant=variant,
            booking_page=self.voice.booking_page,
            **reply_facts(ask, decision, self.times),
        )

    def _letter(self, ask: MeetingAsk, body: str, *, with_link: bool = False, ask_for_purpose: bool = False) -> str:
        voice, signature, name = self.voice, self.signature(ask), self._name(ask)
        letter = self.templates.render(
            "reply/letter.txt.j2",
            greeting=self._greeting(ask, name),
            name=name,
            body=body,
            meeting_link=voice.meeting_link if with_link else "",
            ask_for_purpose=voice.ask_for_purpose and ask_for_purpose,
            sign_off="" if signature.lower().startswith(voice.sign_off.lower()) else voice.sign_off,
        )
        gap = "\n" if voice.sign_off and letter.endswith(voice.sign_off) else "\n\n"
        return f"{letter}{gap}{signature}".strip()

    def _greeting(self, ask: MeetingAsk, name: str) -> str:
        """The owner's own, but for a sender who is more formal than "Hi", or less so than "Dear"."""
        greeting, is_set, by_tier = self.voice.greeting, self.voice.greeting_is_set, self._tier_is_formal(ask)
        if not name:
            return {"": "Hi", "Dear": "Hello"}.get(greeting, greeting)
        if is_set:
            return "Dear" if by_tier and greeting == "Hi" else greeting
        if by_tier or (ask.manner.is_formal and greeting in ("", "Hi")):
            return "Dear"
        return "Hi" if greeting == "Dear" and ask.manner.is_casual else greeting

    def _tier_is_formal(self, ask: MeetingAsk) -> bool:
        return self.policy.tier_of(ask.sender).formal and not ask.manner.is_casual

    def _name(self, ask: MeetingAsk) -> str:
        """Where Reply-To sends the reply to someone else, it is not sure who will read it."""
        first = addressees(ask)[0][0]
        same = first.address == ask.sender.address or first.name == ask.sender.name
        own_names = f"{self.identity(ask).person.name} {self.voice.name} {name_in_address(ask)}"
        return name_that_signs(ask.sender, ask.manner, own_names) if same else ""
