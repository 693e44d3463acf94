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


# For each role: the words that mark a block wherever they stand, and those that do so only as the whole title.
_BLOCK_WORDS = {
    Role.PREP: (r"prep|prepare|preparation", r"pre-?read"),
    Role.FOLLOW_UP: (r"follow[- ]?ups?|debrief", r"write[- ]?up|wrap[- ]?up|recap|action items|notes"),
    Role.BUFFER: (r"buffer|breather|commute", r"break|travel|drive"),
    Role.FOCUS: (r"focus|deep work|heads[- ]down|no meetings?|do not (?:book|disturb|schedule)|dnd", r"writing"),
    Role.PERSONAL: (
        r"lunch|dinner|gym|workout|yoga|school run|dentist|doctor|therapy|haircut|errands?|flight|out of office|ooo",
        r"breakfast|exercise|swim|walk|run|(?:pick|drop)[- ]?(?:up|off).*|personal|private|busy|block(?:ed)?|hold"
        r"|e-?mails?|inbox|admin",
    ),
}
_LABELS = {
    role: re.compile(rf"(?:{anywhere}|{alone})(?: and buffer)?(?::| for | after | [-–—] )")
    for role, (anywhere, alone) in _BLOCK_WORDS.items()
}
_WORDS = {
    role: re.compile(
        rf"(?<![\w-])(?:{anywhere})(?![\w-])|^(?:coffee |short |morning |school )?(?:{alone})(?: time| block| to .*)?$"
    )
    for role, (anywhere, alone) in _BLOCK_WORDS.items()
}
_PLAIN_FOCUS = re.compile(r"(?:focus|deep work)(?: time| block)?")
_COMPANY = re.compile(
    r"\b(?:with|w/|call|(?<!no )meeting|1:1|1-1|sync|group|team|interview|review|learn|client|demo|workshop)(?!\w)"
)


def role_of(busy: Busy, policy: Policy) -> Role:
    if busy.all_day or busy.source not in (PRIMARY, SOURCE):
        return Role.OTHER
    title = busy.title.casefold()
    # The one person on a focus block is the owner, even where their address is not known.
    if len(busy.attendees) <= 1 and _PLAIN_FOCUS.fullmatch(title):
        return Role.FOCUS
    if busy.attendees:
        return Role.MEETING
    own_names = {habit.name.casefold(): Role.PERSONAL for habit in policy.habits}
    own_names |= {window.name.casefold(): Role.FOCUS for window in policy.focus}
    labelled = next((role for role, label in _LABELS.items() if label.match(title)), None)
    if role := (title and own_names.get(title)) or labelled:
        return role
    if _COMPANY.search(title):
        return Role.MEETING
    named = next((role for name, role in own_names.items() if is_named(busy, name)), Role.MEETING)
    return next((role for role, words in _WORDS.items() if words.search(title)), named)


def is_named(busy: Busy, name: str) -> bool:
    return bool(name) and re.search(rf"(?<!\w){re.escape(name.casefold())}(?!\w)", busy.title.casefold()) is not None
