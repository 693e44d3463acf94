"""Requests that no free slot can answer: the owner has to click, or to want to."""

import re

from automation.domain.mail import Owner, Thread
from automation.reading.intent.features import Passage

_BOOKING_SITE = re.compile(
    r"""\b(?:calendly|savvycal|youcanbook|chilipiper|acuityscheduling|tidycal|zcal|oncehub|doodle|when2meet|vimcal)\.\w
      | \bcal\.com/ | \bmeetings\.hubspot\. | \bcalendar\.app\.google/ | /calendar/(?:u/\d/)?appointments/ | /bookwithme/
      | \b(?:booking|scheduling|calendar)\ (?:link|page)\b | \b(?:my|this|our)\ calendly\b
      | \b(?:book|pick|grab|choose|select|schedule)\ (?:\w+\ ){0,3}(?:time|slot|call|meeting)\b[^.?!]{0,50}
        (?:\bhere\b|\blink\b|https?://)""",
    re.I | re.X,
)
_OPT_OUT = re.compile(
    r"\b(?:opt[- ]out|unsubscribe|reply [\"“']?(?:stop|no|remove)\b|rather not (?:hear|receive)|(?:want|wish) to hear from me)",
    re.I,
)
_SALES_TALK = [
    re.compile(pattern, re.I)
    for pattern in (
        r"\b(?:we|I) (?:help|enable|speciali[sz]e|work with|partner with)\b|\b(?:helped|helps|helping) (?:\w+ ){0,3}(?:companies|teams|leaders|businesses)",
        r"\b(?:companies|teams|leaders|businesses|firms|brands|startups|organi[sz]ations) (?:like|such as)\b",
        r"\bour (?:\w+[ -]){0,2}(?:platform|solutions?|software|services|tool|agency|clients|customers|developers)\b",
        r"\b\d+x\b|\b(?:boost|increase|reduce|cut|save|grow|double|slash|improve)\w{0,3}\b[^.?!]{0,50}(?:\d%|costs|revenue|pipeline|leads|spend|sales)|\bROI\b",
        r"\b(?:free|complimentary|no[- ]obligation) (?:trial|audit|consultation|assessment|demo)\b|\b(?:quick|short|brief|minute|personali[sz]ed) demo\b",
        r"\bworth (?:a |an |\d+ )|\bright person\b|\bI (?:noticed|came across|saw) (?:that )?your?\b|\btop of your inbox\b",
        r"\b(?:account executive|sales development|business development rep\w*|SDR|BDR)\b",
    )
]


def has_booking_link(new: str) -> bool:
    return bool(_BOOKING_SITE.search(new))


def is_pitch(text: str, thread: Thread, owner: Owner) -> bool:
    """Sales talk from outside that the owner has never answered. Being a stranger is not enough."""
    sender = thread.newest_inbound.sender
    is_colleague = not sender.uses_public_mail and any(sender.domain == own.person.domain for own in owner.identities)
    if is_colleague or any(message.from_owner for message in thread.messages):
        return False
    return bool(_OPT_OUT.search(text)) or sum(bool(pattern.search(text)) for pattern in _SALES_TALK) >= 2


def is_social(passage: Passage, asking_parts: frozenset[str]) -> bool:
    if asking_parts & {"MEETING", "CALL"} and "MEAL" not in asking_parts:
        return False
    return bool((passage.parts | passage.subject.parts) & {"MEAL", "OUTING"})
