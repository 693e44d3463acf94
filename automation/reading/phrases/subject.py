"""Whom a wish is with and what it is about: the words that are left once its times are read."""

import re
from dataclasses import dataclass
from datetime import datetime

from automation.domain.first_names import FIRST_NAMES
from automation.domain.mail import Person
from automation.domain.request import Occasion
from automation.reading.agenda.details import MEETING_WORD
from automation.reading.grammar.marked import meaning_of
from automation.reading.phrases.marker import CUT

OCCASION = re.compile(rf"\b({'|'.join(Occasion)})\b(?! ?time)", re.I)

_FILLER = """a an the me my i i'm im we us you it its it's is are am be do does can could would will have has need needs
    want like let's lets find give get got show set up book schedule grab check any some something anything sometime
    anytime time times slot slots block free open busy available availability clear ok okay good quick short long brief
    please pls thanks with w w/ for to at on in of from and or but if poss possible only just maybe ideally preferably
    prefer preferred best better works work then what what's whats when where how about around there he he's she she's
    they they're who who's based meet meeting call chat talk catch conflicts conflict clash clashes else otherwise
    gimme either also too re within over least top somewhere anywhere fine ish so pref flexible fit squeeze
    toward towards look looks right clashing conflicting double booked""".split()
_FILLERS = "|".join(_FILLER)
_GROUP = "(?:team|office|folks)"
_NOBODY_TO_GREET = re.compile(
    rf"^(?:the|my|our) |\b{_GROUP}\b|^(?:legal|finance|hr|sales|marketing|design|engineering|product|ops|support|board"
    r"|everyone|boss|manager|candidate|client|customer|vendor|recruiter|investor|accountant|lawyer)s?$",
    re.I,
)
_KIND_OF_MEETING = re.compile(
    rf"{MEETING_WORD.pattern}|\b(?:kick-?off|intro|brainstorm|chat|debrief|prep|onboarding|discussion|briefing|pitch)\b",
    re.I,
)
_WORD = rf"(?!(?:{_FILLERS}|{_GROUP})\b)[^\W\d_][\w'’.-]*"
_NAME = (
    rf"(?:(?:the|my|our|dr\.?|prof\.?|mrs?\.?|ms\.?) )?{_WORD}(?-i:(?: [A-Z][\w'’-]+)?)(?: {_GROUP})?"
    rf"(?: \([^)]*\)| (?:from|at) {_WORD})?"
)
_NAMES = re.compile(
    rf"\b(?:with|w/?|meet|call|see|(?:talk|speak) to|and(?<=\0 and)|me and) ?\b"
    rf"({_NAME}(?:(?:, {_NAME})*,? (?:and|or|&|\+) {_NAME})?)",
    re.I,
)
_TOPIC = re.compile(r"\b(?:about|to (?:discuss|go over|review|talk about)|re:?|regarding) +([^\0,;?]+)", re.I)
_PADDING = re.compile(rf"^(?:(?:{_FILLERS})(?![\w'-])|\W)+|(?:(?<![\w'-])(?:{_FILLERS})|\W)+$", re.I)


@dataclass(frozen=True)
class WishSubject:
    people: tuple[Person, ...]
    topic: str
    title: str
    title_is_guessed: bool
    unread: tuple[str, ...]


def read_subject(words: str, now: datetime) -> WishSubject:
    """`words` has CUT over all that was read before."""
    topic, as_given = "", words
    if found := _TOPIC.search(words):
        topic = re.sub(r"(?:\s+(?:on|in|at|for|sometime))*[\s.]*$| with .*", "", found[1])
        words = words[: found.start()] + CUT + words[found.start(1) + len(topic) :]
    listed = [found for found in _NAMES.finditer(words) if not _names_a_role(found)]
    names = [_without_firm(name) for found in listed for name in re.split(r",? (?:and|or|&|\+) |, ", found[1])]
    for found in listed:
        words = words.replace(found[0], CUT)
    left = [core for part in re.split(r"[\0,;]", words) if (core := _without_padding(part))]
    bare = re.split(r" (?:and|&) ", OCCASION.sub("", left[0]).strip()) if left and not names else []
    if bare and all(name.lower() in FIRST_NAMES for name in bare):  # "sam, 30 min" or "coffee jen friday"
        names, left = bare, left[1:]
    title = left.pop(0) if left and not topic and _may_be_title(left[0], now) else ""
    people = tuple(Person("", name.title() if name.islower() else name) for name in names if name)
    return WishSubject(people, topic, title, bool(title) and not _is_surely_a_title(title, as_given), tuple(left))


def _names_a_role(found: re.Match[str]) -> bool:
    """ "With new hire", "w/ board chair"."""
    goes_on = re.match(f" {_WORD}", found.string[found.end() :], re.I) is not None
    return goes_on and found[1].islower() and " " not in found[1] and found[1] not in FIRST_NAMES


def _without_firm(name: str) -> str:
    """A group or "my sister" is nobody to greet or invite."""
    return "" if _NOBODY_TO_GREET.search(name) else re.split(r" \(| from | at ", name)[0].rstrip(".")


def _without_padding(words: str) -> str:
    """Without the words of asking around them; nothing where they only name the occasion."""
    core = _PADDING.sub("", words)
    if len(core) < 2 or OCCASION.fullmatch(core):
        return ""
    if ending := re.match(r" (?:up|call|meeting|chat|talk|work)\b", words.partition(core)[2], re.I):
        return core + ending[0]
    return "" if re.fullmatch(_GROUP, core, re.I) else core


def _may_be_title(words: str, now: datetime) -> bool:
    return not (meaning_of(words, now).is_whole or re.fullmatch("all|first|last|hour|min|ahead|behind", words, re.I))


def _is_surely_a_title(title: str, wish: str) -> bool:
    """By its place or its noun. Other words, such as "post-launch", may as well say when."""
    before, _, after = wish.partition(title)
    is_introduced = re.search(r"\b(?:for|to)(?: an?| the| my| our)? $", before) or re.match(r" (?:with|w/?) ", after)
    return bool(CUT not in before or is_introduced or _KIND_OF_MEETING.search(title))
