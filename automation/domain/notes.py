"""A typed note or a transcript, as every kind of file hands it over."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class NoteLine:
    text: str
    position: str  # "line 4", or "cue 12 at 00:03:20"


@dataclass(frozen=True)
class Note:
    file: str
    lines: tuple[NoteLine, ...]
    is_audio: bool = False  # its lines are cues, which end wherever the screen was full
    saved: datetime | None = None  # relative words count from here, unless it states its date
    session: str = ""  # which of a file's several
    zone: ZoneInfo | None = None  # where the file names one
