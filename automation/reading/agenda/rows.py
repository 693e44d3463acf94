"""An agenda's lines without their bullets, markup and typography."""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import datetime

from automation.reading.agenda.headings import Heading, read_heading
from automation.reading.agenda.hours import Evidence, has_hours, is_hours_alone
from automation.reading.agenda.tables import as_typed

LONGEST_LINE = 1000

_TYPOGRAPHY = str.maketrans(
    {**dict.fromkeys("‐‑‒–—―−", "-"), **dict.fromkeys("·⋅", ", "), "’": "'", **dict.fromkeys("\ufeff\u200b\0*`“”", "")}
)
_STYLING = re.compile(r"~~|\x1b\[[\d;]*m")  # struck-out text, and a terminal's colours
_BULLET = re.compile(r"(?:\[[ xX]?\]|[^\w(\[?]|_|\d\d?[.)]\s(?=\d\d?\s?[:.ap-]|[^\W\d].*\d[:ap-]))*")
_PLACE = re.compile(r"\b(?:room|zoom|teams|google meet|webex|office|floor|building|street|st|ave|cafe)\b|://", re.I)
_ARROW = re.compile(r"(?<=[\dmh]) ?(?:-+>|→|~) ?(?=\d)", re.I)
_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?::[\d.]+(?:Z|[+-]\d\d:\d\d)|Z)")
_ISO_JOINT = re.compile(r"(?<=\d{4}-\d\d-\d\d)T")
_NAME_OF_DAY = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_PARTED = [  # a day or a time that a calendar shows on two lines
    (re.compile(pattern, re.I | re.M), joined)
    for pattern, joined in {
        rf"^(\d\d?)\n({_NAME_OF_DAY}),? ({_NAME_OF_DAY})$": r"\3, \2 \1\n",
        rf"^(\d\d?)\n({_NAME_OF_DAY})$": r"\2 \1\n",
        rf"^({_NAME_OF_DAY},?)\n((?:{_NAME_OF_DAY} )?\d\d?(?:, \d{{4}})?)$": r"\1 \2\n",
        r"^(\d\d?(?::\d\d)?(?: ?[ap]m)?)\n(?:- ?|to )?(\d\d?:\d\d(?: ?[ap]m)?|\d\d? ?[ap]m)$": r"\1-\2\n",
        r"(?<=\S)\n((?:[1-9]\d? ?(?:hr|hour|m|min|minute)s? ?|[1-6] ?h ?){1,2})$": r" (\1)\n",
        rf"^((?:{_NAME_OF_DAY},? ){{1,2}}\d\d?) ?- ?(?=\d\d?(?::\d\d| ?[ap]m))": r"\1, ",
        r"^(?:Scheduled|When|Time): ": "",
    }.items()
]


@dataclass(frozen=True)
class AgendaRow:
    number: int
    indent: int
    text: str
    heading: Heading | None

    @property
    def may_be_title(self) -> bool:
        return (
            not self.heading and not has_hours(self.text, least=Evidence.BARE_RANGE) and not is_hours_alone(self.text)
        )


def read_rows(text: str, now: datetime) -> list[AgendaRow]:
    lines = (unicodedata.normalize("NFKC", line[:LONGEST_LINE]).translate(_TYPOGRAPHY) for line in text.split("\n"))
    text = "\n".join(line.rstrip(" \r") for line in lines)
    text = _STYLING.sub("", text)
    if re.search(r"\b(?:1[3-9]|[23]\d)/\d\d?/\d{4}", text):  # whoever writes 25/3/2027 means April by 1/4/2027
        text = re.sub(r"\b(\d\d?)/(\d\d?)/(\d{4})", r"\1.\2.\3", text)
    text = _WITH_OFFSET.sub(lambda found: _on_own_clock(found[0], now), text)
    for pattern, joined in _PARTED:
        text = pattern.sub(joined, text)
    rows = (_row(number, line.expandtabs(4), now) for number, line in as_typed(text.split("\n")))
    return _with_titles([row for row in rows if row.text])


def _on_own_clock(stamp: str, now: datetime) -> str:
    try:
        return f"{datetime.fromisoformat(stamp).astimezone(now.tzinfo):%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError):
        return stamp


def _row(number: int, plain: str, now: datetime) -> AgendaRow:
    plain = plain.replace('"', "")
    text = _ARROW.sub("-", _ISO_JOINT.sub(" ", _BULLET.sub("", plain, count=1)))
    text = " ".join(text.replace(" • ", ", ").split()).rstrip(" |=_#")
    return AgendaRow(number, len(plain) - len(plain.lstrip()), text, read_heading(text, now))


def _with_titles(rows: list[AgendaRow]) -> list[AgendaRow]:
    """Text copied from a calendar has hours and title on two lines. The first pair shows which of them leads."""
    untitled = [
        index for index, row in enumerate(rows) if is_hours_alone(row.heading.rest if row.heading else row.text)
    ]
    step = -1 if untitled and untitled[0] and rows[untitled[0] - 1].may_be_title else 1
    kept, titles = dict(enumerate(rows)), {index + step for index in untitled}
    for index in untitled:
        if index + step in kept and kept[index + step].may_be_title:
            row, title = rows[index], kept.pop(index + step).text
            heading = row.heading and replace(row.heading, rest=f"{row.heading.rest} {title}")
            kept[index] = replace(row, text=f"{row.text} {title}", heading=heading)
            below = max(index, index + step) + 1
            if below in kept and below not in titles and kept[below].may_be_title and _PLACE.search(kept[below].text):
                place = kept[below].text.removeprefix("Location: ")
                kept[below] = replace(kept[below], text=f"Location: {place}", indent=row.indent + 1)
    return list(kept.values())
