"""Telling meetings from the blocks that the owner keeps for themselves."""

import re
from enum import Enum, auto

from automation.domain.calendar import PRIMARY, Busy
from automation.domain.policy import Policy
from automation.domain.review import SOURCE


class Role(Enum):
    MEETING = auto()
    PREP = auto()
    FOLLOW_UP = auto()
    BUFFER = auto()
    FOCUS = auto()
    PERSONAL = auto()
    OTHER = auto()  # takes time and says no more: a hold, a further calendar's event, an all-day event


_BLOCK_WORDS = {
    Role.PREP: r"prep|prepare|preparation|pre-?read",
    Role.FOLLOW_UP: r"follow[- ]?ups?|debrief|write[- ]?up|wrap[- ]?up|recap|action items|notes",
    Role.BUFFER: r"buffer|break|breather|travel|commute|drive",
    Role.FOCUS: r"focus|deep work|heads[- ]down|no meetings?|do not (?:book|disturb|schedule)|dnd|dns|writing",
    Role.PERSONAL: r"lunch|breakfast|dinner|gym|workout|exercise|yoga|swim|walk|school run|(?:pick|drop)[- ]?(?:up|off)"
    r"|dentist|doctor|therapy|haircut|errands?|flight|personal|private|out of office|ooo|busy|block(?:ed)?|hold"
    r"|e-?mails?|inbox|admin|run$",
}
_LABELS = {
    role: re.compile(rf"(?:{words})(?::| for | after | and buffer:| [-–—] )") for role, words in _BLOCK_WORDS.items()
}
_ANYWHERE = {role: re.compile(rf"(?<![\w-])(?:{words})(?![\w-])") for role, words in _BLOCK_WORDS.items()}
_COMPANY = re.compile(
    r"\b(?:with|w/|call|(?<!no )meeting|1:1|1-1|sync|group|team|interview|review|learn|client|demo|workshop|dry run)"
    r"(?!\w)"
)


def role_of(busy: Busy, policy: Policy) -> Role:
    if busy.all_day or busy.source not in (PRIMARY, SOURCE):
        return Role.OTHER
    title = busy.title.casefold()
    if busy.attendees:
        return Role.MEETING
    if role := next((role for role, label in _LABELS.items() if label.match(title)), None):
        return role
    if _COMPANY.search(title):
        return Role.MEETING
    if any(is_named(busy, window.name) for window in policy.focus):
        return Role.FOCUS
    if any(is_named(busy, habit.name) for habit in policy.habits):
        return Role.PERSONAL
    return next((role for role, words in _ANYWHERE.items() if words.search(title)), Role.MEETING)


def is_named(busy: Busy, name: str) -> bool:
    return bool(name) and re.search(rf"(?<!\w){re.escape(name.casefold())}(?!\w)", busy.title.casefold()) is not None
