"""Cut a passage into clauses that each tell of one time at most. Speech has no punctuation to go by."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from automation.reading.notes import cues
from automation.reading.notes.details import DETAILS_AFTER_A_TIME
from automation.reading.notes.when import blanked, is_aside, names_a_day, names_an_hour, times_in
from automation.reading.sentences import split_sentences
from automation.reading.times import Mention

LONGEST_CLAUSE = 400

_NUMBER = r"(?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
_OPENS_A_TIME = rf"""(?:(?:it's|it\ is|that's|let's\ (?:say|do)|on|at|the|from|to|for),?\ ){{0,3}}
    (?:{_NUMBER}|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|to(?:day|night|morrow)|next\ |this\ [a-z]+(?:day|ing|noon)
      |half|quarter|noon|midday|[ap]m\b|in\ the\ (?:morning|evening)|(?:jan|febr)uary|march|april|may\ |june|july|august|\w+ber\b
      |(?<=the\ )(?:\w+(?:th|ty)|first|second|third)\b)"""
_CORRECTION = re.compile(
    rf"""\b(?:(?:no|nope|wait|sorry|oops|actually|(?:or\ )?rather|correction|i\ meant?|i\ said|(?:scratch|strike)\ that|hang\ on
      |(?:let's\ |better\ |can\ we\ )?(?:make|change)\ (?:that|it)|(?:how|what)\ about|(?:is|it's)\ now)[,.:!]?\ (?:[-–—]\ )?){{1,5}}(?={_OPENS_A_TIME})""",
    re.I | re.X,
)
_MOVE = re.compile(
    rf"{cues.MOVED.pattern}[^.;]{{0,80}}?\ (?P<to>(?:to|until|for)\ |->\ |→\ )(?={_OPENS_A_TIME})", re.I | re.X
)
_ARROW = re.compile(rf"(?:->|→)\ ?(?={_OPENS_A_TIME})", re.I | re.X)
_BARE_HOUR = re.compile(rf"(?:it's |to |for |let's say )?(?={_NUMBER})", re.I)
_BOUNDARY = re.compile(
    r""";|\b(?:(?:and|oh),?\ ){0,2}(?:then|also|after\ that|afterwards|followed\ by|plus|but|because|anyway|okay|alright|so|never\ ?mind
      |(?P<subject>i|we|he|she|they|it's|it\ is|it'll|that's|there's|there\ is|let's|don't\ forget|remind\ me))\b(?![-:])""",
    re.I | re.X,
)
_KEEPS_ITS_SUBJECT = re.compile(
    r"\b(?:if|when|unless|can|could|shall|should|do|did|are|will|don't|whether|suppose|imagine) $", re.I
)
_JOINT = re.compile(r"[,/+&] ?(?:and )?|\band |\. ", re.I)
_ONE_TIME = re.compile(r"[ ,/&]*(?:and|or|(?:or )?maybe)? ?(?:on|at|the)? ?", re.I)


@dataclass(frozen=True)
class Clause:
    text: str
    offset: int
    sentence: str
    corrects: bool = False  # it takes back a time: "no wait, Wednesday"


def clauses_of(text: str, now: datetime) -> Iterator[Clause]:
    offset = 0
    for sentence in split_sentences(text):
        for start, end, corrects in _turns(sentence):
            words = sentence[start:end]
            if corrects and (bare := _BARE_HOUR.match(words)):
                words = f"at {words[bare.end() :]}"
            for first, stop in pairwise([0, *_cuts(words, now, corrects), len(words)]):
                if piece := words[first:stop].strip(" ;,"):
                    shown = sentence if len(sentence) <= LONGEST_CLAUSE / 2 else piece
                    yield Clause(
                        piece, offset + start + first, shown.strip("; ").replace(" ;", ";"), corrects and not first
                    )
        offset += len(sentence) + 1


def _turns(sentence: str) -> Iterator[tuple[int, int, bool]]:
    """The stretches between corrections, and whether each follows one."""
    cue_words = [found.span() for pattern in (_CORRECTION, _ARROW) for found in pattern.finditer(sentence)]
    start, corrects = 0, False
    for first, stop in sorted(cue_words + [found.span("to") for found in _MOVE.finditer(sentence)]):
        if first >= start:
            yield start, first, corrects
            start, corrects = stop, True
    yield start, len(sentence), corrects


def _cuts(words: str, now: datetime, corrects: bool) -> Iterator[int]:
    """A day with nothing else, as in "tomorrow I have", belongs to what follows it."""
    pieces = [0]
    for start, end in pairwise([0, *_boundaries(words), len(words)]):
        pieces += [*(start + cut for cut in _between_times(words[start:end], now)), end]
    for start, end in pairwise(pieces[:-1]):
        piece = words[start:end]
        is_lead_in = not cues.content_words(blanked(piece, times_in(piece, now).mentions)) and not _has_a_verb(piece)
        if not is_lead_in or (corrects and not start) or words[end] == ";" or end - start > LONGEST_CLAUSE:
            yield end


def _has_a_verb(piece: str) -> bool:
    return bool(re.search(r"\b(?:it's|is|works|do|say|that's|starts|can't)\b", piece, re.I)) or piece.startswith(";")


def _boundaries(words: str) -> Iterator[int]:
    start = 0
    for boundary in [*_BOUNDARY.finditer(words), None]:
        cut = boundary.start() if boundary else len(words)
        before = words[max(0, cut - 12) : cut]
        if boundary and (
            _KEEPS_ITS_SUBJECT.search(before) or (boundary[0] == "and I" and re.search(r"\b[A-Z]\w+(?<!day) $", before))
        ):
            continue
        while cut - start > LONGEST_CLAUSE:
            start = max(words.rfind(" ", start, start + LONGEST_CLAUSE), start + LONGEST_CLAUSE // 2)
            yield start
        if boundary and cut > start:
            yield (start := cut)


def _between_times(words: str, now: datetime) -> Iterator[int]:
    """Where one event's words end and the next one's begin."""
    start = 0
    group: list[Mention] = []
    for mention in times_in(words, now).mentions:
        if is_aside(words, mention):
            continue
        if group and not _belongs(group, mention, words):
            start = _cut(words, start, group, mention)
            group = []
            yield start
        group.append(mention)


def _belongs(group: list[Mention], mention: Mention, words: str) -> bool:
    gap = words[group[-1].end : mention.start]
    has_day, has_hour = any(map(names_a_day, group)), any(map(names_an_hour, group))
    if mention.joined and _ONE_TIME.fullmatch(gap):
        following = re.split(r"[,.(]|\b(?:with|at|in|for|to)\b", words[mention.end :])[0]
        is_shared = (group[-1].hours == mention.hours) or group[-1].days == mention.days
        if (
            "or" in gap
            or not cues.content_words(following)
            or (is_shared and not cues.content_words(words[: group[0].start]))
        ):
            return True
    if mention.joined and not gap.strip(" ,") and not has_hour:
        return True
    repeats = (has_day and names_a_day(mention)) or (has_hour and names_an_hour(mention))
    return not repeats and not (" and " in gap and names_an_hour(mention) and names_a_day(mention))


def _cut(words: str, start: int, group: list[Mention], mention: Mention) -> int:
    after = group[-1].end
    joints = list(_JOINT.finditer(words, after, mention.start))
    titled = [joint for joint in joints if cues.content_words(words[joint.end() : mention.start])]
    if not cues.content_words(words[start : group[0].start]):  # "9am standup 11am dentist"
        return joints[-1].start() if joints else mention.start
    if joints:
        return (titled or joints)[-1].start()
    details = DETAILS_AFTER_A_TIME.match(words, after, mention.start)
    return details.end() if details else after
