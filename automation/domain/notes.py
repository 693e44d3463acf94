"""A typed note or a transcript, as every kind of file hands it over."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    text: str
    position: str  # "line 4", or "cue 12 at 00:03:20"


@dataclass(frozen=True)
class Note:
    file: str
    lines: tuple[Line, ...]
    is_audio: bool = False  # its lines are cues, which end wherever the screen was full
