"""Requests that no free slot can answer: the owner has to click, or to want to."""

import re

from automation.domain.mail import Message, Owner, Thread
from automation.domain.request import Occasion
from automation.reading.intent.verdict import Verdict
from automation.reading.learned.wording import wording_of

_BOOKING_SITE = re.compile(
    r"""\b(?:calendly|savvycal|youcanbook|chilipiper|acuityscheduling|tidycal|zcal|oncehub|doodle|when2meet|vimcal)\.\w
      | \bcal\.com/ | \bmeetings\.hubspot\. | \bcalendar\.app\.google/ | /calendar/(?:u/\d/)?appointments/
      | /bookwithme/
      | \b(?:booking|scheduling|calendar)\ (?:link|page)\b | \b(?:my|this|our)\ calendly\b | ://(?:cal|book|booking)\.
      | \b(?:book|pick|grab|choose|select|schedule|find)\b[^.?!]{0,30}\b(?:time|slot|spot|call|meeting|calendar
          |whatever|minutes)\b
        [^.?!]{0,40}(?:\bhere\ ?[:<(]|\b(?:this|my|the)\ link\ (?:below|in\ my)
          |[:<(]\s{0,3}https?://(?!\S{0,30}(?:zoom|meet\.|teams|webex|docs)))""",
    re.I | re.X,
)
_OPT_OUT = re.compile(
    r"""\bto\ (?:opt[- ]out|unsubscribe) | (?-i:Unsubscribe) | \breply\ ["“']?(?:stop|remove|unsubscribe)\b
      | \brather\ not\ (?:hear|receive) | \b(?:want|wish)\ to\ hear\ from\ me""",
    re.I | re.X,
)
_LEISURE = re.compile(
    r"""\b(?:brunch|golf|tennis|squash|poker|hik(?:e|ing)|bbq|barbecue|party|birthday|concert|movie|cinema|pub|picnic
          |playdate|(?:the|a)\ (?:game|show|walk|run|ride)|(?:come|friends|people|you)\ (?:over|round)|hang\ out
          |(?:spare|extra)\ tickets?)\b""",
    re.I | re.X,
)
_ASKS_TO_SPEAK = re.compile(
    r"""\b(?:invit\w+|(?:would|could|will)\ you|(?:love|like|thrilled|delighted|honou?red)
          \ (?:for\ |to\ have\ )?you)\b[^.?!]{0,50}
        \b(?:as\ (?:\w+\ ){0,3}(?:speaker|panell?ist)
          |(?:speak|present)(?:ing)?\ at\ (?:\S+\ ){1,4}(?:conference|congress|event|summit|seminar|forum|meetup)
          |(?:on|join)\ (?:an?|our|the)\ (?:\w+\ )?panel
          |(?:giv|deliver)\w*\ (?:an?|the)\ (?:\w+\ )?(?:talk|keynote|lecture|seminar|colloquium))\b""",
    re.I | re.X,
)
_PUTS_ON_AN_EVENT = re.compile(
    r"""\b(?:host|organi[sz]|hold|throw|putting\ (?:on|together))\w*\ (?:an?|our|the|this)\ (?:[\w'-]+\ ){0,3}
        (?:dinner|reception|party|gala|seminar|colloquium|conference(?!\ call)|summit|panel|round\ ?table|meetup)\b""",
    re.I | re.X,
)
_WANTS_THE_OWNER_THERE = re.compile(
    r"\b(?:have you(?=[.,!]| there| as| with)|join us|make it|attend|be there|invite you|you (?:could |to )?come)\b",
    re.I,
)


def invites_to_an_event(new: str) -> bool:
    """To speak, or as a guest: whether to go is more than whether the hour is free."""
    return bool(_ASKS_TO_SPEAK.search(new) or (_PUTS_ON_AN_EVENT.search(new) and _WANTS_THE_OWNER_THERE.search(new)))


def leaves_it_to_a_link(verdict: Verdict, new: str) -> bool:
    return bool(_BOOKING_SITE.search(new)) and not (
        verdict.kind.asks_to_meet and "HOUR" in wording_of(verdict.asking).parts
    )


def has_opt_out(text: str) -> bool:
    return bool(_OPT_OUT.search(text))


def is_unsolicited(message: Message, thread: Thread, owner: Owner) -> bool:
    """From outside, in a thread where the owner has never written."""
    sender = message.sender
    is_colleague = not sender.uses_public_mail and any(sender.domain == own.person.domain for own in owner.identities)
    return not is_colleague and not any(one.from_owner and one.sent <= message.sent for one in thread.messages)


def is_social(occasion: Occasion, asking: str, new: str) -> bool:
    if occasion not in (Occasion.MEETING, Occasion.CALL):
        return True
    return not wording_of(asking).parts & {"MEETING", "OURS", "CALL", "TALK"} and bool(_LEISURE.search(new))
