"""A note as passages of plain words: without markup, speakers' names and fillers, and with wrapped lines joined."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from automation.domain.notes import Note, NoteLine
from automation.reading.notes.marking import foreign_day
from automation.reading.phrases.marker import spelled_out

_BULLET = re.compile(r"[\s>]*(?:(?:[-*+•·▪◦–—]|\d\d?[.)](?=\s))\s*)?(?:\[(?P<box>[ xX-]?)\]\s)?")
_HEADING = re.compile(r"#{1,6}\s|\*\*[^*]+\*\*:?$|.{1,60}:$")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_STRUCK = re.compile(r"~~[^~]{1,300}~~|<!--.{0,300}?-->|<(s|del)>.{0,300}?</\1>")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{0,500}\)")
_MARKUP = re.compile(
    r"^#+\s|[*`]|\[\[|\]\]|(?<!\w)_+|_+(?!\w)|(?<!\S)#[a-z][\w/-]*|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff\u200b\ufeff]"
)
_FRONT_MATTER_DATE = re.compile(r"(?:date|created|recorded)\s*:\s*['\"]?([^'\"]+)", re.I)
_FIELD = re.compile(
    r"(?:(?P<time>when|date|time|day|starts?|duration|length)|(?P<place>where|location|place|venue)"
    r"|(?P<people>who|with|attendees|guests|participants)|(?P<lead>reminder|alert))\s?:\s*(?=\S)",
    re.I,
)
_FIELD_IN_WORDS = {"time": "", "place": "location is ", "people": "with ", "lead": "reminder "}
_TITLE_LABEL = re.compile(r"^(?:what|event|title|subject|to-?do|note|reminder|fyi|update|ps)\s?:\s*(?=\D)", re.I)
_STAMP = re.compile(r"^(?:[\[(]\d\d?:\d\d(?::\d\d)?(?:\.\d+)?[\])]|\d\d:\d\d:\d\d(?:\.\d+)?)\s*")
_SPEAKER = re.compile(
    r"(?:>> ?|- )?\[?((?![A-Z][a-z]+day|Tomorrow)[A-Z][\w.'-]*(?: [A-Z\d][\w.'-]*){0,2})\]?(?: \([^()]{1,20}\))?: "
    r"|>> ?|- "
)
_AN_EXCHANGE = re.compile(r"\?$|^[\w ]+: (?:no|nope|sorry|yes|yeah|ok|okay|sure|maybe|that|i)\b", re.I)
_SOUND = re.compile(r"\[[^\[\]]{1,30}\]|\((?:laugh|cough|music|inaudible|pause)\w*\)", re.I)
_RUNS_ON = re.compile(r"(?:\b(?:a|an|the|and|or|of|to|at|on|in|for|from|with|is|be|next|this|my|our)|,)$")
_FILLER = re.compile(
    r"(?:, ?)?(?<![\w'-])(?:(?i:mm+|uh) ?- ?h\w+|[Uu]+[hm]+|[Ee](?:rm*|h)|[Aa]h+|[Hh]m+|[Mm]m+"
    r"|[Yy]ou know(?! (?:what|that|if)))(?![\w'-]),?|\.{3}|…"
)
_AS_TYPED = {
    r"</?(?:[bipu]|br|em|strong|div|span)/?>": " ",
    r" (?='(?:s|re|ll|m|d|ve|t)\b)": "",
    r"(?i)\b(next meeting)[.,]? (?:about )?(?=half an hour|\w+ minutes)": r"\1 in ",
    r"(?i)\b([a-z]{1,2}) - (?=\1[a-z])": "",  # a false start
    r"(?<=ty) - (?=[a-z])": "-",
    r"\b(at|on|for|to|around|about|is|it's|got|have),? (?:like|maybe|probably|i think|i guess),?(?= )": r"\1",
    r"(?i)\b(the|an?|at|on|to|i|we|with|and|is|in|for|my|next|have|it's|that)(?:,? \1(?![\w'-]))+": r"\1",
    r"^([012]?\d)\.([0-5][05])(?= (?:at|then|works)\b)": r"\1:\2",  # as Whisper writes a clock
    r"(?i)(?<=\w )([ap]) m\b": r"\1m",
}
_TWO_DAYS = re.compile(
    r"(?<=[a-z]{3} )(?<!een )(\d\d?)(?:st|nd|rd|th)? (?:and|&) (\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]m)"
)
WRAPPED_FROM = 60  # a shorter line was ended by its writer
LONGEST_MEMO = 400  # words; a longer recording is taken for talk, also where it names no speakers


class Medium(Enum):
    TYPED = auto()
    DICTATED = auto()
    TALK = auto()


@dataclass
class NotePassage:
    """A line with those that continue it, or all of a recording."""

    is_heading: bool = False
    medium: Medium = Medium.TYPED
    indent: int = 0
    _words: list[str] = field(default_factory=list)
    _ends: list[int] = field(default_factory=list)
    positions: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self._words)

    def add(self, words: str, position: str) -> None:
        self._words.append(words)
        self._ends.append((self._ends[-1] if self._ends else 0) + len(words) + 1)
        self.positions.append(position)

    def position_at(self, offset: int) -> str:
        return self.positions[min(bisect_right(self._ends, offset), len(self._ends) - 1)]


def passages_of(note: Note) -> list[NotePassage]:
    lines = [NoteLine(line.text.replace("’", "'"), line.position) for line in note.lines]
    if note.is_audio or _is_dialogue(lines):
        return [_recording(lines)]
    return list(_typed(_visible(lines)))


def _is_dialogue(lines: list[NoteLine]) -> bool:
    """A transcript saved as text: it has time stamps, someone speaks twice, or one answers another."""
    written = [line.text.strip() for line in lines if line.text.strip()]
    labels = (_SPEAKER.match(text) for text in written if not _FIELD.match(text) and not _TITLE_LABEL.match(text))
    speakers = Counter(label[1] for label in labels if label and label[1] and not label[0].startswith("-"))
    asks = any(_AN_EXCHANGE.search(text) for text in written)
    turns = speakers.total() if 1 < len(speakers) < speakers.total() + asks else 0
    return max(turns, sum(bool(_STAMP.match(text)) for text in written)) * 2 > max(len(written), 2)


def _recording(lines: Iterable[NoteLine]) -> NotePassage:
    passage, speaker, turns = NotePassage(), None, 0
    for line in lines:
        text = _STAMP.sub("", line.text.strip())
        if label := _SPEAKER.match(text):
            text = text[label.end() :] if label[1] and label[1] == speaker else f"; {text[label.end() :]}"
            speaker, turns = label[1], turns + text.startswith(";")
        if words := _without_fillers(_SOUND.sub("", text)):
            passage.add(words, line.position)
    passage.medium = Medium.TALK if turns > 1 or passage.text.count(" ") > LONGEST_MEMO else Medium.DICTATED
    return passage


def _visible(lines: list[NoteLine]) -> Iterator[NoteLine]:
    """Without code, a table's head, and front matter but for its date."""
    marks = [index for index, line in enumerate(lines[:50]) if line.text.strip() == "---"]
    if len(marks) > 1 and not any(line.text.strip() for line in lines[: marks[0]]) and ":" in lines[marks[0] + 1].text:
        dates = ((_FRONT_MATTER_DATE.match(line.text), line.position) for line in lines[: marks[1]])
        yield from (NoteLine(f"Today is {date[1]}.", position) for date, position in dates if date)
        lines = lines[marks[1] + 1 :]
    in_code = False
    for line, following in pairwise([*lines, NoteLine("", "")]):
        in_code ^= bool(_FENCE.match(line.text))
        is_table_head = "|" in following.text and not following.text.strip("|-: ")
        if not (in_code or is_table_head or _FENCE.match(line.text)):
            yield line


def _typed(lines: Iterable[NoteLine]) -> Iterator[NotePassage]:
    passage: NotePassage | None = None
    previous = ""
    for line in lines:
        bullet = _BULLET.match(line.text)
        assert bullet
        raw = line.text[bullet.end() :].strip()
        words, indent = "" if (bullet["box"] or "").strip() else _plain(raw), len(line.text) - len(line.text.lstrip())
        label = _FIELD.match(words)
        if label and label.lastgroup:
            words = _FIELD_IN_WORDS[label.lastgroup] + words[label.end() :]
        if words and passage and label:
            passage.add(f"; {words}", line.position)
        elif words and passage and not bullet[0].strip() and not passage.is_heading and _continues(previous, words):
            passage.add(words, line.position)
        elif words:
            yield from filter(None, [passage])
            passage = NotePassage(is_heading=bool(_HEADING.match(raw)), indent=indent + bool(bullet[0].strip()))
            passage.add(_TITLE_LABEL.sub("", words), line.position)
        previous = words
    yield from filter(None, [passage])


def _plain(raw: str) -> str:
    text = _MARKUP.sub("", _LINK.sub(r"\1", _STRUCK.sub("", raw)))
    cells = (cell.strip() for cell in re.split(r"[|\t]", text))
    text = ", ".join(cell for cell in cells if cell.strip("-=: "))
    return _without_fillers(spelled_out(text) if "/" in text else text)


def _without_fillers(text: str) -> str:
    if not foreign_day(text):  # "um" and "er" are words in German
        text = " ".join(_FILLER.sub(" ", text).split())
        for pattern, typed in _AS_TYPED.items():
            text = re.sub(pattern, typed, text)
    text = " ".join(text.split())
    return _TWO_DAYS.sub(lambda two: f"{two[1]}-{two[2]}" if int(two[2]) == int(two[1]) + 1 else two[0], text)


def _continues(previous: str, words: str) -> bool:
    is_full = len(previous) >= WRAPPED_FROM and previous[-1] not in ".!?"
    return bool(previous) and (bool(_RUNS_ON.search(previous[-8:])) or (is_full and words[0].islower()))
