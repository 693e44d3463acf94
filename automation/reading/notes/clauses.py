"""Cut a passage into clauses that each tell of one time at most. Speech has no punctuation to go by."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from automation.reading.notes import cues
from automation.reading.notes.details import DETAILS_AFTER_A_TIME
from automation.reading.notes.times import LISTED, TimeInText, times_in, without_times
from automation.reading.text.sentences import split_sentences

LONGEST_CLAUSE = 400
READ_BEFORE, READ_AFTER = 2, 3  # sentences
SHOWN_AROUND = 100  # characters of a long sentence that are kept on each side of a clause

_NUMBER = r"(?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
_A_TIME_FOLLOWS = rf"""(?=(?:(?:it's|it\ is|that's|let's\ (?:say|do)|on|at|the|from|to|for),?\ ){{0,3}}
    (?:{_NUMBER} | (?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b | to(?:day|night|morrow) | next\b
      | this\ [a-z]+(?:day|ing|noon) | day\ after | half | quarter | noon | midday
      | in\ the\ (?:morning|afternoon|evening)
      | (?:jan|febr)uary | march | april | may\ \d | june | july | august | (?:sept|nov|dec)ember | october
      | (?<=the\ )(?:\w+(?:th|ty)|first|second|third)\b))"""
CORRECTION = re.compile(
    rf"""(?:\b(?:(?:no|nope|wait|sorry|oops|actually|(?:or\ )?rather|correction|i\ meant?|(?:scratch|strike)\ that
          |not\ (?:on\ |at\ )?(?:\w+day|tomorrow|\d\d?)(?:,?\ but)?
          |hang\ on|update|new\ time
          |(?:let's\ |better\ |can\ we\ )?(?:make|change)\ (?:that|it)|(?:how|what)\ about|(?:is|it's)\ now)
        [,.:!]?\ (?:[-–—]\ )?){{1,5}} | (?:->|→)\ ?
      | (?:^|[,;]\ )(?={_NUMBER}(?:[\d:]+|\ thirty)?\ (?:(?:is|works|would\ be)\ better|then\W*$))){_A_TIME_FOLLOWS}""",
    re.I | re.X,
)
_MOVED_TO = re.compile(rf"{cues.MOVED.pattern}[^.;]{{0,80}}?(?P<to> (?:to|until|for) )(?x:{_A_TIME_FOLLOWS})", re.I)
_MAY_TELL_A_TIME = re.compile(
    rf"""\d|day\b|to(?:morrow|night)|o'clock|noon|\b[ap]\.?m\b|\bweekend|(?:next|this)\ (?:week|month|evening)
      | \b(?:at|from|past|to)\ (?:about\ |around\ )?{_NUMBER} | \bin\ (?:[\w-]+\ ){{1,4}}(?:minutes|hour)
      | (?:jan|febr)uary|march|april|june|july|august|ember|october|may\ (?:the\ )?\w+(?:th|st|nd|rd)\b
      | the\ \w+teenth | on\ the\ \w+(?:th|ty)\b | cancel|postpon|reschedul|\ off\W*$""",
    re.I | re.X,
)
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
_KEEPS_ITS_SUBJECT = re.compile(
    r"\b(?:if|when|unless|can|could|shall|should|do|did|are|will|don't|suppose|agreed(?: that)?) $", re.I
)
_AFTER_A_NAME = re.compile(r"\b[A-Z]\w+(?<!day) $")
_STANDS_ALONE = re.compile(r"^;|\b(?:it's|is|works|do|say|that's|starts|can't)\b", re.I)
_JOINT = re.compile(r"[,/+&] ?(?:and )?|\band |\. ", re.I)
_IS_ON = re.compile(r"^(?:(?! and )[^,])* (?:is|will be)(?: on)? $")
_DETAILS_BEGIN = re.compile(r"[,.(]|\b(?:with|at|in|for|to)\b")


@dataclass(frozen=True)
class NoteClause:
    text: str
    offset: int
    sentence: str
    corrects: bool = False  # it takes back a time: "no wait, Wednesday"
    after_a_gap: bool = False  # talk about other things was passed over
    supposes: bool = False  # a condition, or what would follow from it: "if it rains, we'll move it to Sunday"


def clauses_of(text: str, now: datetime, *, is_talk: bool) -> Iterator[NoteClause]:
    """Of talk, only the sentences near one that may tell a time are read."""
    sentences, offset = split_sentences(text), 0
    timed = (n for n, sentence in enumerate(sentences) if not is_talk or _MAY_TELL_A_TIME.search(sentence))
    wanted = {n + step for n in timed for step in range(-READ_BEFORE, READ_AFTER + 1)}
    for n, sentence in enumerate(sentences):
        last = None
        for clause in _clauses_in(sentence, offset, now) if n in wanted else ():
            last = replace(clause, supposes=_supposes(clause, last), after_a_gap=not last and n - 1 not in wanted)
            yield last
        offset += len(sentence) + 1


def _clauses_in(sentence: str, offset: int, now: datetime) -> Iterator[NoteClause]:
    for start, end, corrects in _turns(sentence):
        words = sentence[start:end]
        if corrects and (bare := _BARE_HOUR.match(words)):
            words = f"at {words[bare.end() :]}"
        for piece in _pieces(words, now, corrects):
            shown = _around(sentence, start, start + len(piece))
            if piece.strip(" ;,"):
                yield NoteClause(piece.strip(" ;,"), offset + start + piece.startswith(";") * 2, shown, corrects)
            start, corrects = start + len(piece), False


def _supposes(clause: NoteClause, last: NoteClause | None) -> bool:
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
    corrections = [found.span() for found in CORRECTION.finditer(sentence)]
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
    group: list[TimeInText] = []
    for time in (each for each in times_in(words.rstrip(" ;,"), now) if each.places_an_event):
        if group and not _belongs(group, time, words):
            start, group = _cut(words, start, group, time), []
            yield start
        group.append(time)


def _belongs(group: list[TimeInText], time: TimeInText, words: str) -> bool:
    """It lists another time for the same event, or gives the day or the hour that was missing."""
    last, said, gap = group[-1].said, time.said, words[group[-1].end : time.start]
    has_day, has_hour = any(each.said.day for each in group), any(each.said.hour for each in group)
    if LISTED.fullmatch(gap):
        if last.hour and last.hour[0] not in words[group[0].start : time.start]:
            return True  # "Mon/Wed/Fri at 7"
        following = _DETAILS_BEGIN.split(words[time.end :])[0].split()
        is_last = not following or following[0] in ("and", "or", "if", "please")
        has_title, ends_the_list = cues.content_words(words[: group[0].start]), is_last and (said.hour or not has_hour)
        shares_a_part = (last.hour == said.hour or last.day == said.day) and not has_title
        if "or" in gap or ends_the_list or shares_a_part or not (has_hour or gap.strip(" ,")):
            return True
    if (words.startswith(("starting", "from"), time.start) and not said.hour) or (_IS_ON.search(gap) and not has_hour):
        return True
    if last.form and said.form and any(map(cues.names_an_occasion, _JOINT.split(gap)[1:])):
        return False  # "Conference March 22-24, workshop on the 23rd"
    repeats = (has_day and said.day) or (has_hour and said.hour)
    return not repeats and not (" and " in gap and said.hour and (has_hour or said.day))


def _cut(words: str, start: int, group: list[TimeInText], time: TimeInText) -> int:
    after = group[-1].end
    joints = list(_JOINT.finditer(words, after, time.start))
    if not cues.content_words(words[start : group[0].start]):  # "9am standup 11am dentist"
        return joints[-1].start() if joints else time.start
    if joints:
        titled = [joint for joint in joints if cues.content_words(words[joint.end() : time.start])]
        return (titled or joints)[-1].start()
    details = DETAILS_AFTER_A_TIME.match(words, after, time.start)
    return details.end() if details else after
