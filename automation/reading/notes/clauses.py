"""Cut a passage into clauses that each tell of one time at most. Speech has no punctuation to go by."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from automation.reading import cues
from automation.reading.notes.aspects import Aspect, form_in, named
from automation.reading.notes.details import DETAILS_AFTER_A_TIME
from automation.reading.notes.marking import LISTED, TimeInText, times_in, without_times
from automation.reading.notes.vocabulary import BLANK, content_words, names_an_occasion
from automation.reading.text.sentences import split_sentences

LONGEST_CLAUSE = 400
READ_BEFORE, READ_AFTER = 2, 3  # sentences
SHOWN_AROUND = 100  # characters of a long sentence that are kept on each side of a clause

NUMBER = r"(?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
_CORRECTION = re.compile(
    rf"\b(?:(?:{cues.CORRECTS})[,.:!]? (?:[-–—] )?){{1,5}}|(?:->|→) ?|(?P<to> (?:to|until|for) )"
    rf"|(?:^|[,;] )(?={NUMBER}(?:[\d:]+| thirty)? (?:(?:is|works|would be) better|then\W*$))",
    re.I,
)
_OPENS_WITH_A_TIME = re.compile(
    rf"(?:(?:it's|it is|that's|let's (?:say|do)|on|at|in|the|from|to|for),? ){{0,3}}(?:{BLANK}|{NUMBER})", re.I
)
_MAY_TELL_A_TIME = re.compile(
    rf"""\d|day\b|to(?:morrow|night)|o'clock|noon|\b[ap]\.?m\b|\bweekend|(?:next|this)\ (?:week|month|evening)
      | \b(?:at|from|past|to)\ (?:about\ |around\ )?{NUMBER} | \bin\ (?:[\w-]+\ ){{1,4}}(?:minutes|hour)
      | (?:jan|febr)uary|march|april|june|july|august|ember|october|may\ (?:the\ )?\w+(?:th|st|nd|rd)\b
      | the\ \w+teenth | on\ the\ \w+(?:th|ty)\b | cancel|postpon|reschedul|\ off\W*$""",
    re.I | re.X,
)
_BARE_HOUR = re.compile(rf"^(?:it's |to |for |let's say )?(?={NUMBER}(?!\d* (?:min|h(?:ou)?r|day|week)))", re.I)
_BOUNDARY = re.compile(
    rf""";|\b(?:(?:and|oh),?\ ){{0,2}}(?:then|also|after\ that|afterwards|followed\ by|plus|but|because|anyway|okay
        |alright|and\ oh|oh,?\ and|if|unless|otherwise|failing\ that|so|never\ ?mind|i|we|he|she|they|it's|it\ is|it'll
        |that's|there's|there\ is|let's|don't\ forget|remind\ me)\b(?![-:])
      | {cues.WAS_CHANGED}(?P<after_a_change>,?\ and\ |,\ the\ )  # "lunch is off and the call is at 3"
      | (?:,\ |\ and\ )(?=(?:the|my|our)\ (?P<changed>(?:(?!are\b|were\b)\w+\ ){{1,5}}){cues.WAS_CHANGED})""",
    re.I | re.X,
)
_CONDITION = re.compile(r"\W*(?:(?:and|but|or|so),? )?(?:if|unless|otherwise|failing that)\b", re.I)
_KEEPS_ITS_SUBJECT = re.compile(
    r"\b(?:if|when|unless|can|could|shall|should|do|did|are|will|don't|suppose|the day|agreed(?: that)?) $", re.I
)
_AFTER_A_NAME = re.compile(r"\b[A-Z]\w+(?<!day) $")
_STANDS_ALONE = re.compile(r"^;|\b(?:it's|is|works|do|say|that's|starts|can't)\b", re.I)
_JOINT = re.compile(r"[,/+&] ?(?:and )?|\band |\. ", re.I)
_IS_ON = re.compile(r"^(?:(?! and )[^,])* (?:is|will be)(?: on)? $")
_DETAILS_BEGIN = re.compile(r"[,.(]|\b(?:with|at|in|for|to|and|or|if)\b")


@dataclass(frozen=True)
class NoteClause:
    text: str
    offset: int
    sentence: str
    corrects: bool  # it takes back a time: "no wait, Wednesday"
    supposes: bool  # a condition, or what would follow from it: "if it rains, we'll move it to Sunday"
    after_a_gap: bool  # talk about other things was passed over


def clauses_of(text: str, now: datetime, *, is_talk: bool) -> Iterator[NoteClause]:
    """Of talk, only the sentences near one that may tell a time are read."""
    sentences, offset = split_sentences(text), 0
    timed = (n for n, sentence in enumerate(sentences) if not is_talk or _MAY_TELL_A_TIME.search(sentence))
    wanted = {n + step for n in timed for step in range(-READ_BEFORE, READ_AFTER + 1)}
    for n, sentence in enumerate(sentences):
        last = None
        for start, piece, corrects in _pieces(sentence, now) if n in wanted else ():
            words, is_turn, is_gap = piece.strip(" ;,"), piece.startswith(";"), not last and n - 1 not in wanted
            shown, supposes = _around(sentence, start, start + len(piece)), _supposes(words, corrects, last)
            yield (last := NoteClause(words, offset + start + 2 * is_turn, shown, corrects, supposes, is_gap))
        offset += len(sentence) + 1


def between_corrections(sentence: str, now: datetime) -> Iterator[tuple[int, str]]:
    """The stretches, each with its offset. A bare number after a correction is an hour."""
    spans = [found.span() for found in _CORRECTION.finditer(sentence) if _corrects(found, now)]
    for (_, start), (end, _) in pairwise([(0, 0), *spans, (len(sentence), 0)]):
        yield start, _BARE_HOUR.sub("at ", sentence[start:end]) if start else sentence[:end]


def _corrects(cue: re.Match[str], now: datetime) -> bool:
    before, after = cue.string[max(0, cue.start() - 90) : cue.start() + 3], cue.string[cue.end() : cue.end() + 40]
    if cue["to"] and not cues.MOVED.search(before.rpartition(";")[2]):
        return False
    return bool(_OPENS_WITH_A_TIME.match(after) or _OPENS_WITH_A_TIME.match(without_times(after, now)))


def _supposes(words: str, corrects: bool, last: NoteClause | None) -> bool:
    if last and last.supposes and corrects:
        return bool(cues.MOVED.search(last.text))
    follows_from = last and _CONDITION.match(last.text) and not re.match(r"and|but|so|oh|okay|anyway", words)
    return bool(follows_from or _CONDITION.match(words))


def _around(sentence: str, start: int, end: int) -> str:
    first = sentence.rfind(" ", 0, max(0, start - SHOWN_AROUND)) + 1
    last = sentence.find(" ", end + SHOWN_AROUND)
    return sentence[first : last if last > 0 else end + 2 * SHOWN_AROUND].strip("; ").replace(" ;", ";")


def _pieces(sentence: str, now: datetime) -> Iterator[tuple[int, str, bool]]:
    """Each with its offset, and whether it follows a correction."""
    for corrects, (start, words) in enumerate(between_corrections(sentence, now)):
        pieces = _with_lead_ins_joined(_cut_at(words, _boundaries(words)), now, bool(corrects))
        pieces = [part for piece in pieces for part in _cut_at(piece, _between_times(piece, now))]
        for n, piece in enumerate(_with_lead_ins_joined(pieces, now, bool(corrects))):
            yield from [(start + words.find(piece), piece, bool(corrects) and not n)] if piece.strip(" ;,") else ()


def _cut_at(words: str, cuts: Iterable[int]) -> list[str]:
    return [words[start:end] for start, end in pairwise([0, *cuts, len(words)])]


def _with_lead_ins_joined(pieces: list[str], now: datetime, corrects: bool) -> list[str]:
    """A time with nothing else, as in "tomorrow I have", belongs to what follows it. A correction does not."""
    joined = pieces[:1]
    for piece in pieces[1:]:
        last = joined[-1]
        is_whole = piece.startswith(";") or len(last) > LONGEST_CLAUSE or (corrects and len(joined) == 1)
        if is_whole or _STANDS_ALONE.search(last) or content_words(without_times(last.rstrip(" ;,"), now)):
            joined.append(piece)
        else:
            joined[-1] += piece
    return joined


def _boundaries(words: str) -> Iterator[int]:
    start = 0
    found = filter(_opens_a_clause, _BOUNDARY.finditer(words))
    for cut in [*(max(each.start(), each.start("after_a_change")) for each in found), len(words)]:
        while cut - start > LONGEST_CLAUSE:
            start = max(words.rfind(" ", start, start + LONGEST_CLAUSE), start + LONGEST_CLAUSE // 2)
            yield start
        if start < cut < len(words):
            yield (start := cut)


def _opens_a_clause(boundary: re.Match[str]) -> bool:
    if boundary["changed"]:
        return names_an_occasion(f"the {boundary['changed']}")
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
    last, gap = group[-1].marks, words[group[-1].end : time.start]
    stated = {aspect for each in group for aspect in (Aspect.DAY, Aspect.HOUR) if named(each.marks, aspect)}
    if LISTED.fullmatch(gap):  # but "dentist Friday at 2, Saturday at 10 yoga" is no list
        title, next_title = words[: group[0].start], _DETAILS_BEGIN.split(words[time.end :])[0]
        is_whole = any(phrase.start < time.start for phrase in named(last, Aspect.HOUR))
        is_apart = (content_words(title) and content_words(next_title)) or not named(time.marks, Aspect.HOUR)
        return "or" in gap or not (is_whole and is_apart)
    if words.startswith(("starting", "from"), time.start) and not named(time.marks, Aspect.HOUR):
        return True
    if form_in(last) and form_in(time.marks) and any(map(names_an_occasion, _JOINT.split(gap)[1:])):
        return False  # "Conference March 22-24, workshop on the 23rd"
    return not named(time.marks, *stated) or bool(_IS_ON.search(gap) and Aspect.HOUR not in stated)


def _cut(words: str, start: int, group: list[TimeInText], time: TimeInText) -> int:
    after = group[-1].end
    joints = list(_JOINT.finditer(words, after, time.start))
    if not content_words(words[start : group[0].start]):  # "9am standup 11am dentist"
        return joints[-1].start() if joints else time.start
    if joints:
        titled = [joint for joint in joints if content_words(words[joint.end() : time.start])]
        return (titled or joints)[-1].start()
    details = DETAILS_AFTER_A_TIME.match(words, after, time.start)
    return details.end() if details else after
