"""Notes from files and folders: text, markdown, WebVTT, SubRip, Whisper's JSON and lists of sessions."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import AliasChoices, AliasPath, BaseModel, Field, ValidationError

from automation.disk import read_text
from automation.domain.errors import UsageError
from automation.domain.notes import Note, NoteLine
from automation.writing.plain import printable

SUFFIXES = (".txt", ".text", ".md", ".markdown", ".vtt", ".srt", ".json")
LARGEST_BYTES = 10_000_000

_CUE_TIMES = re.compile(r"\s*(\[?)(?:(\d{1,3}):)?(\d\d?):(\d\d?)(?:[.,:]\d+)? ?-{1,2}> ?\d[\d:.,]*(?:\](.*))?")
_CUE_MARKUP = re.compile(r"<[^<>]{0,200}>|\{\\[^{}]{0,80}\}")
_VOICE = re.compile(r"<v(?:\.[\w.]+)? ([^<>]{1,60})>")
_OPENS_AS_JSON = re.compile(r'\s*\{\s*"')


class _Segment(BaseModel):
    text: str
    start: float | None = Field(None, ge=0, lt=1e7)
    milliseconds: int = Field(0, ge=0, validation_alias=AliasPath("offsets", "from"))  # whisper.cpp


class _Session(BaseModel, coerce_numbers_to_str=True):
    session_id: str | None = None
    started_at: datetime | None = None
    ended_at: datetime | None = None
    transcript: str | None
    source: str | None = None


class _NoteJson(BaseModel):
    sessions: list[_Session] | None = None
    reference_time: datetime | None = None
    tz: ZoneInfo | None = None
    text: str | None = None
    segments: list[_Segment] | None = Field(None, validation_alias=AliasChoices("segments", "transcription", "chunks"))


def recent_files(folder: Path, since: datetime) -> list[Path]:
    """The notes in a folder and below it that changed since then, oldest first. Hidden ones are left alone."""
    files = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
        and path.stat().st_mtime >= since.timestamp()
    ]
    return sorted(files, key=lambda path: (path.stat().st_mtime, path))


def read_notes(path: Path) -> list[Note]:
    if not path.is_file():
        return parse_notes(str(path), read_text(path))
    refuse_if_too_large(str(path), path.stat().st_size)
    saved = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    return [replace(note, saved=note.saved or saved) for note in parse_notes(str(path), read_text(path))]


def refuse_if_too_large(name: str, size: int) -> None:
    if size > LARGEST_BYTES:
        raise UsageError(f"{name} is larger than {LARGEST_BYTES // 1_000_000} MB.", "Split it into smaller notes.")


def parse_notes(name: str, text: str) -> list[Note]:
    """The content tells the format, since standard input has no name and people rename files."""
    is_json = name.lower().endswith(".json") or _OPENS_AS_JSON.match(text)
    return _from_json(name, printable(text)) if is_json and text.strip() else [_from_text(name, text)]


def _from_text(name: str, text: str) -> Note:
    lines = unicodedata.normalize("NFC", printable(text)).split("\n")
    if any("-->" in line and _CUE_TIMES.match(line) for line in lines):
        return _spoken(name, _subtitle_cues(lines))
    return Note(name, tuple(NoteLine(line, f"line {number}") for number, line in enumerate(lines, start=1)))


def _from_json(name: str, text: str) -> list[Note]:
    remedy = 'Give the JSON that Whisper writes, with "text" or "segments", or one with "sessions".'
    try:
        given = _NoteJson.model_validate_json(unicodedata.normalize("NFC", text))
    except ValidationError as error:
        problem = ": ".join(filter(None, (".".join(map(str, error.errors()[0]["loc"])), error.errors()[0]["msg"])))
        raise UsageError(f"{name} is not a transcript: {problem}.", remedy) from error
    if given.sessions is not None:
        return [
            replace(
                _from_text(name, one.transcript or ""),
                is_audio=not re.match("(?i)key|typ|text", one.source or "audio"),
                saved=one.started_at or one.ended_at or given.reference_time,
                session=one.session_id or str(number),
                zone=given.tz,
            )
            for number, one in enumerate(given.sessions, start=1)
        ]
    if given.text is None and given.segments is None:
        raise UsageError(f"{name} is not a transcript.", remedy)
    cues = [(segment.start or segment.milliseconds / 1000, [segment.text]) for segment in given.segments or ()]
    return [_spoken(name, cues or [(0, [given.text or ""])])]


def _subtitle_cues(lines: list[str]) -> Iterator[tuple[float, list[str]]]:
    heads = [(index, times) for index, line in enumerate(lines) if (times := _CUE_TIMES.match(line))]
    for (index, times), end in zip(heads, [*(index for index, _ in heads[1:]), len(lines)], strict=True):
        _, hours, minutes, seconds, on_the_same_line = times.groups(default="")
        block = "\n".join([on_the_same_line, *lines[index + 1 : end]]).strip()
        said = block.partition("\n\n")[0].split("\n")  # after a blank line come comments and the next cue's name
        if end < len(lines) and said[-1] == lines[end - 1].strip() and said[-1].isdigit():
            said.pop()
        plain = [html.unescape(_CUE_MARKUP.sub("", _VOICE.sub(r"\1: ", line))) for line in said]
        yield int(hours or 0) * 3600 + int(minutes) * 60 + int(seconds), plain


def _spoken(name: str, cues: Iterable[tuple[float, list[str]]]) -> Note:
    lines: list[NoteLine] = []
    shown: list[str] = []
    for number, (start, rows) in enumerate(cues, start=1):
        words = " ".join(rows).split()
        minutes, seconds = divmod(int(start), 60)
        if new := words[_repeated(shown, words) :]:
            lines.append(NoteLine(" ".join(new), f"cue {number} at {minutes // 60:02}:{minutes % 60:02}:{seconds:02}"))
        shown = words or shown
    return Note(name, tuple(lines), is_audio=True)


def _repeated(shown: list[str], words: list[str]) -> int:
    """Rolling captions open each cue with the end of the one before: how many words is that?"""
    counts = range(min(len(shown), len(words), 60), 0, -1)
    return next((n for n in counts if shown[-n:] == words[:n] and (n > 1 or len(shown) == 1)), 0)
