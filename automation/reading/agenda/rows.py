"""An agenda's lines without their bullets, markup and typography."""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import datetime

from automation.reading.agenda.entries import has_hours, is_hours_alone
from automation.reading.agenda.headings import Heading, read_heading

LONGEST_LINE = 1000

_TYPOGRAPHY = str.maketrans({**dict.fromkeys("‐‑‒–—―−·", "-"), "’": "'", **dict.fromkeys('\ufeff\u200b\0*`"“”', "")})
_BULLET = re.compile(r"(?:\[[ xX]?\]|[^\w(\[?]|_|\d\d?[.)]\s(?=\d\d?\s?[:.ap-]|[^\W\d].*\d[:ap-]))*")
_ISO_JOINT = re.compile(r"(?<=\d{4}-\d\d-\d\d)T")
_COLUMN = "day|date|time|when|start|end|what|title|event|meeting|who|with|where|location"
_TABLE_HEAD = re.compile(rf"(?:(?:{_COLUMN})\W*){{2,}}", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    number: int
    indent: int
    text: str
    heading: Heading | None

    @property
    def may_be_title(self) -> bool:
        return not self.heading and not has_hours(self.text)


def read_rows(text: str, now: datetime) -> list[Row]:
    rows = (_row(number, raw, now) for number, raw in enumerate(text.split("\n"), start=1))
    return _with_titles([row for row in rows if row.text and not _TABLE_HEAD.fullmatch(row.text)])


def _row(number: int, raw: str, now: datetime) -> Row:
    plain = unicodedata.normalize("NFKC", raw[:LONGEST_LINE]).translate(_TYPOGRAPHY).replace("~~", "").expandtabs(4)
    text = " ".join(_ISO_JOINT.sub(" ", _BULLET.sub("", plain, count=1)).split()).rstrip(" |=_#")
    return Row(number, len(plain) - len(plain.lstrip()), text, read_heading(text, now))


def _with_titles(rows: list[Row]) -> list[Row]:
    """Text copied from a calendar has hours and title on two lines. The first pair shows which of them leads."""
    untitled = [index for index, row in enumerate(rows) if is_hours_alone(row.text)]
    step = -1 if untitled and untitled[0] and rows[untitled[0] - 1].may_be_title else 1
    kept = dict(enumerate(rows))
    for index in untitled:
        if index + step in kept and kept[index + step].may_be_title:
            kept[index] = replace(rows[index], text=f"{rows[index].text} {kept.pop(index + step).text}")
    return list(kept.values())
