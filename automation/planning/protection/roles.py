"""Telling meetings from the blocks that the owner keeps for themselves."""

import re
from enum import Enum, auto

from automation.domain.calendar import PRIMARY, Busy
from automation.domain.policy import Policy
from automation.domain.review import SOURCE


class EntryRole(Enum):
    MEETING = auto()
    PREP = auto()
    FOLLOW_UP = auto()
    BUFFER = auto()
    FOCUS = auto()
    PERSONAL = auto()
    OTHER = auto()  # takes time and says no more: solo work, a further calendar's event, an all-day event


# For each role: the words that mark a block wherever they stand, and those that do so only as the whole title.
_BLOCK_WORDS = {
    EntryRole.PREP: (r"prep|prepare|preparation", r"pre-?read"),
    EntryRole.FOLLOW_UP: (r"follow[- ]?ups?|debrief", r"write[- ]?up|wrap[- ]?up|recap|action items|notes"),
    EntryRole.BUFFER: (r"buffer|breather|commute", r"break|travel|drive"),
    EntryRole.FOCUS: (r"focus|deep work|heads[- ]down|no meetings?|do not (?:book|disturb|schedule)|dnd", r"writing"),
    EntryRole.PERSONAL: (
        r"lunch|dinner|gym|workout|yoga|school run|dentist|doctor|therapy|haircut|errands?|flight|out of office|ooo",
        r"breakfast|exercise|swim|walk|run|(?:pick|drop)[- ]?(?:up|off).*|personal|private|busy|block(?:ed)?|hold"
        r"|e-?mails?|inbox|admin|out|away|off|leaving|unavailable",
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
_SOLO_WORK = re.compile(
    r"(?!.*\b(?:with|w/|meeting|call)(?!\w))(?:(?:writ(?:e|ing)|draft(?:ing)?|work(?:ing)? on|read(?:ing)?"
    r"|study(?:ing)?|finish|edit|fix|build|coding|grading|think(?:ing)?|review prs?|do|make)\b"
    r"|.*\b(?:solo|expenses?|timesheets?|slides"
    r"|paperwork|inbox zero|(?:docs?|e-?mails?)$|(?:work|maker|desk|quiet|study) (?:time|block))\b)"
)
_SOCIAL = re.compile(
    r"\b(?:happy hour|drinks|beers?|pub|party|birthday|social|celebration|farewell|trivia|karaoke|game night|potluck"
    r"|team (?:building|outing|coffee)|coffee (?:chat|break)|breakfast|brunch|lunch|dinner)\b",
    re.I,
)
_PLACEHOLDER = re.compile(
    r"\W*(?:(?:hold|placeholder|tentative)\b.*|busy|block(?:ed)?|reserved|tb[acd]|untitled|no title"
    r"|.*[(\[-] ?(?:hold|placeholder))\W*",
    re.I,
)
_COMPANY = re.compile(
    r"\b(?:with|w/|call|(?<!no )meeting|1:1|1-1|sync|group|team|interview|review|learn|client|demo|workshop)(?!\w)"
)


def role_of(busy: Busy, policy: Policy) -> EntryRole:
    if busy.all_day or busy.source not in (PRIMARY, SOURCE):
        return EntryRole.OTHER
    title = busy.title.casefold()
    # The one person on a focus block is the owner, even where their address is not known.
    if len(busy.attendees) <= 1 and _PLAIN_FOCUS.fullmatch(title):
        return EntryRole.FOCUS
    if busy.attendees:
        return EntryRole.MEETING
    own_names = {habit.name.casefold(): EntryRole.PERSONAL for habit in policy.habits}
    own_names |= {window.name.casefold(): EntryRole.FOCUS for window in policy.focus}
    labelled = next((role for role, label in _LABELS.items() if label.match(title)), None)
    if role := (title and own_names.get(title)) or labelled:
        return role
    if _SOLO_WORK.match(title) and not _WORDS[EntryRole.FOCUS].search(title):
        return EntryRole.OTHER
    if _COMPANY.search(title):
        return EntryRole.MEETING
    named = next((role for name, role in own_names.items() if is_named(busy, name)), EntryRole.MEETING)
    return next((role for role, words in _WORDS.items() if words.search(title)), named)


def is_social(busy: Busy) -> bool:
    return _SOCIAL.search(busy.title) is not None


def is_placeholder(busy: Busy) -> bool:
    return busy.source == PRIMARY and not busy.all_day and _PLACEHOLDER.fullmatch(busy.title) is not None


def is_named(busy: Busy, name: str) -> bool:
    return bool(name) and re.search(rf"(?<!\w){re.escape(name.casefold())}(?!\w)", busy.title.casefold()) is not None
