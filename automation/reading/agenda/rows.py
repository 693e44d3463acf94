"""An agenda's lines without their bullets, markup and typography, and each meeting on one line."""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import datetime

from automation.reading.agenda.details import MEETING_WORD
from automation.reading.agenda.entries import is_day_off
from automation.reading.agenda.headings import DayHeading, read_heading
from automation.reading.agenda.hours import HourEvidence, has_hours, is_hours_alone, length_in, rival_hours
from automation.reading.agenda.tables import as_typed

LONGEST_LINE = 1000

_TYPOGRAPHY = str.maketrans(
    {**dict.fromkeys("‐‑‒–—―−", "-"), **dict.fromkeys("·⋅", ", "), "’": "'", **dict.fromkeys("\ufeff\u200b\0*`“”", "")}
)
_STYLING = re.compile(r"~~|\x1b\[[\d;]*m")  # struck-out text, and a terminal's colours
_BULLET = re.compile(r"(?:\[[ xX]?\]|[^\w(\[?]|_)*")
_LIST_NUMBER = re.compile(r"\d\d?[.)] +")
_PLACE = re.compile(r"\b(?:room|zoom|teams|google meet|webex|office|floor|building|street|st|ave|cafe)\b|://", re.I)
_ARROW = re.compile(r"(?<=[\dmh]) ?(?:-+>|→|~) ?(?=\d)", re.I)
_STAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?::[\d.]+(?:Z|[+-]\d\d:\d\d)|Z)?")
_NAME = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_PARTED_DAYS = {  # as calendars show them; each line break is kept, for the line numbers
    rf"^(\d\d?)\n({_NAME}),? ({_NAME})$": r"\3, \2 \1\n",
    rf"^({_NAME})\n(\d\d?)\n({_NAME})$(?!\n\d\d?$)": r"\3, \1 \2\n\n",
    rf"^(\d\d?)\n({_NAME})$": r"\2 \1\n",
    rf"^({_NAME},?)\n((?:{_NAME} )?\d\d?(?:, \d{{4}})?)$": r"\1 \2\n",
    rf"^((?:{_NAME},? ){{1,2}}\d\d?) ?- ?(?=\d\d?(?::\d\d| ?[ap]m))": r"\1, ",
    r"^Date: (.*)\nTime: (.*)": r"\1, \2\n",
    r"^(?:Scheduled|When|Time|Subject|Title): ": "",
}


@dataclass(frozen=True)
class AgendaRow:
    number: int
    indent: int
    text: str
    heading: DayHeading | None
    title: str = ""  # where the layout sets it apart from `text`; no time is looked for in it

    @property
    def after_heading(self) -> str:
        return self.heading.rest if self.heading else self.text

    @property
    def is_title(self) -> bool:
        """Of the hours on the next line or the last."""
        is_day = self.heading and not self.heading.may_be_title
        is_timed = any(one.evidence >= HourEvidence.BARE_RANGE for one in rival_hours(self.text))
        return not (is_day or is_timed or is_hours_alone(self.text))


def read_rows(text: str, now: datetime) -> list[AgendaRow]:
    lines = (unicodedata.normalize("NFKC", line[:LONGEST_LINE]).translate(_TYPOGRAPHY) for line in text.split("\n"))
    text = _STYLING.sub("", "\n".join(line.rstrip(" \r") for line in lines))
    if re.search(r"\b(?:1[3-9]|[23]\d)/\d\d?/\d{4}", text):  # whoever writes 25/3/2027 means April by 1/4/2027
        text = re.sub(r"\b(\d\d?)/(\d\d?)/(\d{4})", r"\1.\2.\3", text)
    text = _STAMP.sub(lambda found: _on_own_clock(found[0], now), text)
    for pattern, joined in _PARTED_DAYS.items():
        text = re.sub(pattern, joined, text, flags=re.I | re.M)
    rows: list[AgendaRow] = []
    for number, line, title in as_typed(text.split("\n"), now):
        words = _plain(line)
        if rows and words and (longer := _with_ending(rows[-1], words)):
            rows[-1] = replace(rows[-1], text=longer, heading=read_heading(longer, now))
        elif words:
            indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
            rows.append(AgendaRow(number, indent, words, read_heading(words, now), title))
    return _with_titles(rows)


def _on_own_clock(stamp: str, now: datetime) -> str:
    try:
        moment = datetime.fromisoformat(stamp)
        return f"{moment.astimezone(now.tzinfo) if moment.tzinfo else moment:%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError):
        return stamp


def _plain(line: str) -> str:
    text = _ARROW.sub("-", _BULLET.sub("", line.replace('"', ""), count=1))
    text = " ".join(text.replace(" • ", ", ").split()).rstrip(" |=_#")
    numbered = _LIST_NUMBER.match(text)
    is_in_a_list = numbered and has_hours(text[numbered.end() :], least=HourEvidence.BARE_RANGE)
    return _plain(text[numbered.end() :]) if numbered and is_in_a_list else text


def _with_ending(above: AgendaRow, words: str) -> str:
    """The text of the row above with these words, where they are only its end or its length."""
    end = words.removeprefix("to ")
    if not above.title and is_hours_alone(end) and is_hours_alone(f"{above.after_heading}-{end}"):
        return f"{above.text}-{end}"
    length, rest = length_in(words)
    return f"{above.text} ({words})" if length and not rest else ""


def _with_titles(rows: list[AgendaRow]) -> list[AgendaRow]:
    """Text copied from a calendar has hours and title on two lines. The first pair shows which of them leads."""
    untitled = [index for index, row in enumerate(rows) if not row.title and is_hours_alone(row.after_heading)]
    above = rows[untitled[0] - 1] if untitled and untitled[0] else None
    step = -1 if above and above.is_title and not (above.heading or above.title) else 1
    kept, titles = dict(enumerate(rows)), {index + step for index in untitled}
    for index in untitled:
        if index + step in kept and kept[index + step].is_title:
            kept[index] = replace(rows[index], title=kept.pop(index + step).text)
            below = max(index, index + step) + 1
            while below in kept and below not in titles and (detail := _as_detail(kept[below])):
                kept[below] = replace(kept[below], text=detail, indent=rows[index].indent + 1)
                below += 1
    return list(kept.values())


def _as_detail(row: AgendaRow) -> str:
    """Beneath a title, a calendar shows the place, the guests and so on. What may be a meeting is none of those."""
    if row.heading or not row.is_title or is_day_off(row.text):
        return ""
    if _PLACE.search(row.text):
        return f"Location: {row.text.removeprefix('Location: ')}"
    return "" if has_hours(row.text) or MEETING_WORD.search(row.text) else row.text
