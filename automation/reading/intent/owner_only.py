"""Requests that no free slot can answer: the owner has to click, or to want to."""

import re

from automation.domain.mail import Owner, Thread
from automation.domain.request import Occasion
from automation.reading.intent.wording import Wording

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
_FIRMS = "(?:companies|teams|leaders|businesses|firms|brands|startups|organi[sz]ations)"
_SALES_TALK = [
    rf"\b(?:we|I) (?:help|enable|speciali[sz]e|work with|partner with)\b|\bhelp(?:ed|s|ing) (?:\w+ ){{0,3}}{_FIRMS}",
    rf"\b{_FIRMS} (?:like|such as)\b",
    r"\bour (?:\w+[ -]){0,2}(?:platform|solutions?|software|services|tool|agency|clients|customers|developers)\b",
    r"\b(?:boost|increase|reduce|cut|save|grow|double|slash|improve)\w{0,3}\b[^.?!]{0,50}"
    r"(?:\d%|costs|revenue|pipeline|leads|spend|sales)|\b\d+x\b|\bROI\b",
    r"\b(?:free|complimentary|no[- ]obligation) (?:trial|audit|consultation|assessment|demo)\b"
    r"|\b(?:quick|short|brief|minute|personali[sz]ed) demo\b",
    r"\bworth (?:a |an |\d+ )|\bright person\b|\bI (?:noticed|came across|saw) (?:that )?your?\b",
    r"\b(?:account executive|sales development|business development rep\w*|SDR|BDR)\b",
]
_LEISURE = re.compile(
    r"""\b(?:brunch|golf|tennis|squash|poker|hik(?:e|ing)|bbq|barbecue|party|birthday|concert|movie|cinema|pub|picnic
          |playdate|(?:the|a)\ (?:game|show|walk|run|ride)|come\ (?:over|round)|hang\ out
          |(?:spare|extra)\ tickets?)\b""",
    re.I | re.X,
)


def has_booking_link(new: str) -> bool:
    return bool(_BOOKING_SITE.search(new))


def is_pitch(text: str, thread: Thread, owner: Owner) -> bool:
    """Sales talk from outside that the owner has never answered. Being a stranger is not enough."""
    sender = thread.newest_inbound.sender
    is_colleague = not sender.uses_public_mail and any(sender.domain == own.person.domain for own in owner.identities)
    if is_colleague or any(message.from_owner for message in thread.messages):
        return False
    return bool(_OPT_OUT.search(text)) or sum(bool(re.search(pattern, text, re.I)) for pattern in _SALES_TALK) >= 2


def is_social(occasion: Occasion, asking: Wording, new: str) -> bool:
    if occasion not in (Occasion.MEETING, Occasion.CALL):
        return True
    return not asking.parts & {"MEETING", "OURS", "CALL", "TALK"} and bool(_LEISURE.search(new))
