"""Cut a passage into clauses that each tell of one time at most. Speech has no punctuation to go by."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from automation.reading.grammar import Mention
from automation.reading.notes import cues
from automation.reading.notes.details import DETAILS_AFTER_A_TIME
from automation.reading.notes.when import is_aside, names_a_day, names_an_hour, times_in, without_times
from automation.reading.text.sentences import split_sentences

LONGEST_CLAUSE = 400
SHOWN_AROUND = 100  # characters of a long sentence that are kept on each side of a clause

_NUMBER = r"(?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
_A_TIME_FOLLOWS = rf"""(?=(?:(?:it's|it\ is|that's|let's\ (?:say|do)|on|at|the|from|to|for),?\ ){{0,3}}
    (?:{_NUMBER} | (?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b | to(?:day|night|morrow) | next\b
      | this\ [a-z]+(?:day|ing|noon) | day\ after | half | quarter | noon | midday
      | in\ the\ (?:morning|afternoon|evening)
      | (?:jan|febr)uary | march | april | may\ \d | june | july | august | (?:sept|nov|dec)ember | october
      | (?<=the\ )(?:\w+(?:th|ty)|first|second|third)\b))"""
_CORRECTION = re.compile(
    rf"""(?:\b(?:(?:no|nope|wait|sorry|oops|actually|(?:or\ )?rather|correction|i\ meant?|(?:scratch|strike)\ that
          |not\ (?:on\ |at\ )?(?:\w+day|tomorrow|\d\d?)(?:,?\ but)?
          |hang\ on|update|new\ time
          |(?:let's\ |better\ |can\ we\ )?(?:make|change)\ (?:that|it)|(?:how|what)\ about|(?:is|it's)\ now)
        [,.:!]?\ (?:[-–—]\ )?){{1,5}} | (?:->|→)\ ?
      | (?:^|[,;]\ )(?={_NUMBER}(?:[\d:]+|\ thirty)?\ (?:(?:is|works|would\ be)\ better|then\W*$))){_A_TIME_FOLLOWS}""",
    re.I | re.X,
)
_MOVED_TO = re.compile(rf"{cues.MOVED.pattern}[^.;]{{0,80}}?(?P<to> (?:to|until|for) )(?x:{_A_TIME_FOLLOWS})", re.I)
_BARE_HOUR = re.compile(rf"(?:it's |to |for |let's say )?(?={_NUMBER})", re.I)
_BOUNDARY = re.compile(
    r""";|\b(?:(?:and|oh),?\ ){0,2}(?:then|also|after\ that|afterwards|followed\ by|plus|but|because|anyway|okay|alright
      |and\ oh|oh,?\ and|if|unless|otherwise|failing\ that
      |so|never\ ?mind|i|we|he|she|they|it's|it\ is|it'll|that's|there's|there\ is|let's|don't\ forget|remind\ me)
      \b(?![-:])""",
    re.I | re.X,
)
_CHANGED = r"(?:cancell?ed|is off|postponed|moved|pushed|rescheduled)\b"
_BESIDE_A_CHANGE = re.compile(
    rf"""{_CHANGED}(?P<after>,?\ and\ |,\ the\ )
      | (?P<before>,\ |\ and\ )(?=(?:the|my|our)\ (?P<subject>(?:(?!are\b|were\b)\w+\ ){{1,5}}){_CHANGED})""",
    re.I | re.X,
)
_CONDITION = re.compile(r"\W*(?:(?:and|but|or|so),? )?(?:if|unless|otherwise|failing that)\b", re.I)
_KEEPS_ITS_SUBJECT = re.compile(r"\b(?:if|when|unless|can|could|shall|should|do|did|are|will|don't|suppose) $", re.I)
_AFTER_A_NAME = re.compile(r"\b[A-Z]\w+(?<!day) $")
_STANDS_ALONE = re.compile(r"^;|\b(?:it's|is|works|do|say|that's|starts|can't)\b", re.I)
_JOINT = re.compile(r"[,/+&] ?(?:and )?|\band |\. ", re.I)
_LISTED = re.compile(r"[ ,/&]*(?:and|or|(?:or )?maybe)? ?(?:on|at|the)? ?", re.I)
_STARTING = re.compile(r"\b(?:starting|beginning)(?: on| from)? $", re.I)
_IS_ON = re.compile(r"^(?:(?! and )[^,])* (?:is|will be)(?: on)? $")
_DETAILS_BEGIN = re.compile(r"[,.(]|\b(?:with|at|in|for|to)\b")


@dataclass(frozen=True)
class Clause:
    text: str
    offset: int
    sentence: str
    corrects: bool = False  # it takes back a time: "no wait, Wednesday"
    supposes: bool = False  # a condition, or what would follow from it: "if it rains, we'll move it to Sunday"


def clauses_of(text: str, now: datetime) -> Iterator[Clause]:
    offset = 0
    for sentence in split_sentences(text):
        last = None
        for clause in _clauses_in(sentence, offset, now):
            yield (last := replace(clause, supposes=True) if _supposes(clause, last) else clause)
        offset += len(sentence) + 1


def _clauses_in(sentence: str, offset: int, now: datetime) -> Iterator[Clause]:
    for start, end, corrects in _turns(sentence):
        words = sentence[start:end]
        if corrects and (bare := _BARE_HOUR.match(words)):
            words = f"at {words[bare.end() :]}"
        for piece in _pieces(words, now, corrects):
            shown = _around(sentence, start, start + len(piece))
            if piece.strip(" ;,"):
                yield Clause(piece.strip(" ;,"), offset + start + piece.startswith(";") * 2, shown, corrects)
            start, corrects = start + len(piece), False


def _supposes(clause: Clause, last: Clause | None) -> bool:
    if last and last.supposes and clause.corrects:
        return bool(cues.MOVED.search(last.text))
    follows_from = last and _CONDITION.match(last.text) and not re.match(r"and|but|so|oh|okay|anyway", clause.text)
    return bool(follows_from or _CONDITION.match(clause.text))


def _around(sentence: str, start: int, end: int) -> str:
    first = sentence.rfind(" ", 0, max(0, start - SHOWN_AROUND)) + 1
    last = sentence.find(" ", end + SHOWN_AROUND)
    return sentence[first : last if last > 0 else end + 2 * SHOWN_AROUND].strip("; ").replace(" ;", ";")


def _turns(sentence: str) -> Iterator[tuple[int, int, bool]]:
    """The stretches between corrections, and whether each follows one."""
    corrections = [found.span() for found in _CORRECTION.finditer(sentence)]
    start, corrects = 0, False
    for first, stop in sorted(corrections + [found.span("to") for found in _MOVED_TO.finditer(sentence)]):
        if first >= start:
            yield start, first, corrects
            start, corrects = stop, True
    yield start, len(sentence), corrects


def _pieces(words: str, now: datetime, corrects: bool) -> list[str]:
    pieces = _with_lead_ins_joined(_cut_at(words, _boundaries(words)), now, corrects)
    pieces = [part for piece in pieces for part in _cut_at(piece, _between_times(piece, now))]
    return _with_lead_ins_joined(pieces, now, corrects)


def _cut_at(words: str, cuts: Iterable[int]) -> list[str]:
    return [words[start:end] for start, end in pairwise([0, *cuts, len(words)])]


def _with_lead_ins_joined(pieces: list[str], now: datetime, corrects: bool) -> list[str]:
    """A time with nothing else, as in "tomorrow I have", belongs to what follows it. A correction does not."""
    joined = pieces[:1]
    for piece in pieces[1:]:
        last = joined[-1]
        is_whole = piece.startswith(";") or len(last) > LONGEST_CLAUSE or (corrects and len(joined) == 1)
        if is_whole or _STANDS_ALONE.search(last) or cues.content_words(without_times(last.rstrip(" ;,"), now)):
            joined.append(piece)
        else:
            joined[-1] += piece
    return joined


def _boundaries(words: str) -> Iterator[int]:
    start = 0
    cuts = [found.start() for found in _BOUNDARY.finditer(words) if _opens_a_clause(found)]
    for cut in sorted([*cuts, *_around_changes(words), len(words)]):
        while cut - start > LONGEST_CLAUSE:
            start = max(words.rfind(" ", start, start + LONGEST_CLAUSE), start + LONGEST_CLAUSE // 2)
            yield start
        if start < cut < len(words):
            yield (start := cut)


def _around_changes(words: str) -> Iterator[int]:
    """In "lunch is off and the call is at 3", only one plan is called off."""
    for found in _BESIDE_A_CHANGE.finditer(words):
        if found["after"] or cues.names_an_occasion(f"the {found['subject']}"):
            yield found.start("after" if found["after"] else "before")


def _opens_a_clause(boundary: re.Match[str]) -> bool:
    before = boundary.string[max(0, boundary.start() - 16) : boundary.start()]
    return not (_KEEPS_ITS_SUBJECT.search(before) or (boundary[0] == "and I" and _AFTER_A_NAME.search(before)))


def _between_times(words: str, now: datetime) -> Iterator[int]:
    """Where one event's words end and the next one's begin."""
    start = 0
    group: list[Mention] = []
    for mention in times_in(words.rstrip(" ;,"), now).mentions:
        if is_aside(words, mention):
            continue
        if group and not _belongs(group, mention, words):
            start, group = _cut(words, start, group, mention), []
            yield start
        group.append(mention)


def _belongs(group: list[Mention], mention: Mention, words: str) -> bool:
    """It lists another time for the same event, or gives the day or the hour that was missing."""
    last, gap = group[-1], words[group[-1].end : mention.start]
    has_day, has_hour = any(map(names_a_day, group)), any(map(names_an_hour, group))
    if mention.joined and _LISTED.fullmatch(gap):
        following = _DETAILS_BEGIN.split(words[mention.end :])[0]
        has_no_title = not cues.content_words(words[: group[0].start])
        shares_a_part = last.hours == mention.hours or last.days == mention.days
        is_last = not following.strip() or following.split()[0] in ("and", "or", "if", "please")
        if (
            "or" in gap
            or (is_last and (mention.hours or not has_hour))
            or (has_no_title and shares_a_part)
            or not (has_hour or gap.strip(" ,"))
        ):
            return True
    if (_STARTING.search(gap) and not names_an_hour(mention)) or (_IS_ON.search(gap) and not has_hour):
        return True
    if last.days and mention.days and any(map(cues.names_an_occasion, _JOINT.split(gap)[1:])):
        return False  # "Conference March 22-24, workshop on the 23rd"
    repeats = (has_day and names_a_day(mention)) or (has_hour and names_an_hour(mention))
    return not repeats and not (" and " in gap and mention.hours and (has_hour or names_a_day(mention)))


def _cut(words: str, start: int, group: list[Mention], mention: Mention) -> int:
    after = group[-1].end
    joints = list(_JOINT.finditer(words, after, mention.start))
    if not cues.content_words(words[start : group[0].start]):  # "9am standup 11am dentist"
        return joints[-1].start() if joints else mention.start
    if joints:
        titled = [joint for joint in joints if cues.content_words(words[joint.end() : mention.start])]
        return (titled or joints)[-1].start()
    details = DETAILS_AFTER_A_TIME.match(words, after, mention.start)
    return details.end() if details else after
