"""Lists and tables from calendar programs, rewritten as the lines that a person would type."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from automation.reading.agenda.headings import ENDS_BEFORE, read_heading, with_ordinal
from automation.reading.agenda.hours import HourEvidence, has_hours, hours_in, is_hours_alone
from automation.reading.grammar.parts import WrittenClock

Cells = dict[str, str]  # of one meeting, by the names of their columns

_COLUMNS = {
    name: re.compile(words, re.I)
    for name, words in {
        "day": r"(?:start )?date|(?:week)?day",
        "last_day": r"end date",
        "start": r"(?:start|begin)s?(?: time)?|(?:(?:date|day) ?(?:/|&|and)? ?)?time|when|from|hours|slot",
        "end": r"ends?(?: time)?|to|until|finish",
        "length": r"duration|length|min(?:ute)?s",
        "title": r"subject|what|event|meeting|summary|activity|topic|item|session|appointment|(?:\w+ )?(?:name|title)",
        "place": r"location|where|room|place",
        "people": r"(?:required )?attendees|who|with|guests|participants|people",
        "notes": r"notes?|description|details|agenda",
        "status": r"status|response|rsvp|show (?:time )?as",
        "all_day": r"all[- ]day(?: event)?",
    }.items()
}
_OPEN_QUOTE = re.compile(r'(?:[^"]*+"[^"]*+")*+(?:[^"]*[\t,;])?"[^"]{0,5000}')
_SPOKEN_BY_GOOGLE = re.compile(  # what a calendar gives a screen reader, and the clipboard
    r"(?P<start>[^,]+), (?P<title>.+?)(?:, Calendar: [^,]+)?"
    r"(?:, [^,]+(?=, (?:Accepted|Declined|Tentative|Maybe|Needs RSVP))"
    r"|, [A-Z]\w+ [A-Z]\w+(?=, (?:No location|Location: )))?"
    r"(?:, (?P<status>Accepted|Declined|Tentative\w*(?: accepted)?|Maybe|Needs RSVP))?"
    r"(?:, (?:No location|Location: (?P<place>.+?))|(?=, [A-Z]\w+ \d\d?, \d{4}$))"
    r"(?:, Color: \w+)?(?:, (?P<day>[A-Z]\w+ \d\d?, \d{4}))?"
)
_SPOKEN_BY_OUTLOOK = re.compile(
    r"(?P<title>.+?), (?P<start>[^,]+), (?P<day>[A-Z]\w+day, \w+ \d\d?, \d{4})(?:, (?P<place>.+?))??"
    r"(?:, By [^,]+)?(?:, (?P<status>Busy|Free|Tentative))?(?:, Recurring event)?"
)


def as_typed(lines: Iterable[str], now: datetime) -> Iterator[tuple[int, str, str]]:
    """Each line's number, its words, and its title where that has a cell of its own.

    A header row holds until the next, so a table may go on below a day's heading.
    """
    header: list[tuple[str, str]] = []
    marks = "\t|;,"
    numbered = enumerate(lines, start=1)
    for number, line in numbered:
        while header and _OPEN_QUOTE.fullmatch(line) and (more := next(numbered, None)):  # a cell of several lines
            line += f" {more[1]}"
        separator = next((mark for mark in marks if mark in line), ",")
        cells = _cells(line, separator)
        if spoken := _spoken(line.strip()):
            yield from ((number, *one) for one in _typed(spoken))
        elif columns := _header(cells, separator, now):
            header, marks = columns, separator + marks  # another mark may stand inside a cell
            yield from ((number, cell, "") for name, cell in header if name == "weekday")
        elif not (header and len(header) - 2 <= len(cells) <= len(header) + 1 and cells[1:]):
            yield number, line, ""
        elif re.search(r"\w", line):
            yield from ((number, *one) for row in _meetings(header, cells) for one in _typed(row))


def _cells(line: str, separator: str) -> list[str]:
    line = line.strip().removeprefix("|").removesuffix("|") if separator == "|" else line
    return [cell.strip(" *") for cell in next(csv.reader([line], delimiter=separator), [])]


def _spoken(line: str) -> Cells:
    for pattern in (_SPOKEN_BY_OUTLOOK, _SPOKEN_BY_GOOGLE):
        if (found := pattern.fullmatch(line)) and is_hours_alone(found["start"]):
            return {name: cell for name, cell in found.groupdict().items() if cell}
    return {}


def _header(cells: list[str], separator: str, now: datetime) -> list[tuple[str, str]]:
    """Each column's name and its cell, if this is a header. In a week's grid, the columns are days."""
    names = [next((name for name, words in _COLUMNS.items() if words.fullmatch(cell)), "") for cell in cells]
    if cells[1:] and ("start" in names or (separator != "," and not any(map(has_hours, cells[:1])))):
        days = (read_heading(cell, now) for cell in cells)
        names = ["weekday" if day and not day.rest else name for name, day in zip(names, days, strict=True)]
    is_grid = names.count("weekday") > 1
    if is_grid and "start" not in names and names[0] != "weekday":
        names[0] = "start"
    is_list = "start" in names and "weekday" not in names and sum(map(bool, names)) > 1
    return list(zip(names, cells, strict=True)) if is_grid or is_list else []


def _meetings(header: list[tuple[str, str]], cells: list[str]) -> list[Cells]:
    """A row is one meeting or, in a grid, one for each cell."""
    filled = [(name, heading, cell) for (name, heading), cell in zip(header, cells, strict=False) if cell]
    row = {name: cell for name, _, cell in reversed(filled)}
    if "weekday" not in dict(header):
        return [row]
    return [{**row, "day": day, "title": cell} for name, day, cell in filled if name == "weekday"]


def _typed(row: Cells) -> Iterator[tuple[str, str]]:
    """The meeting's line with its title, and its details beneath it."""
    day, hours = _day_and_hours(row)
    status = row.get("status", "").lower()
    length = re.sub(r"^(?:(\d+):)?(\d+)(?::00)?$", _in_minutes, row.get("length", "")) if "end" not in row else ""
    title = row.get("title") or row.get("notes", "")
    title += " (declined)" if status in ("declined", "cancelled", "canceled", "free") else ""
    when = " ".join(filter(None, (day and f"{with_ordinal(day)}:", hours, length and f"({length})")))
    is_set_apart = is_hours_alone(hours) or has_hours(hours)
    yield (when, title) if is_set_apart else (f"{when} {title}".strip(), "")
    details = {"Location": row.get("place"), "Guests": row.get("people"), "Notes": row.get("notes")}
    yield from ((f"    {label}: {text}", "") for label, text in details.items() if text)
    if status in ("needs rsvp", "not responded", "none", "needs action"):
        yield "    Notes: needs RSVP", ""


def _day_and_hours(row: Cells) -> tuple[str, str]:
    """An event that ends on a later day takes its days whole."""
    day, hours = row.get("day", ""), "-".join(filter(None, (row.get("start"), row.get("end"))))
    (first_day, start), (last_day, end) = _parted(row.get("start", "")), _parted(row.get("end", ""))
    if start and end:
        day, hours = first_day or day, f"{start}-{end}"
    from_midnight = start and start == end and hours_in(start)[0].clocks.first == WrittenClock(0, settled=True)
    is_whole = from_midnight or row.get("all_day", "").lower() in ("true", "yes")
    if (last_day := last_day or row.get("last_day", day)) != day:
        return f"{day} to {last_day}{ENDS_BEFORE if is_whole and end else ''}", "all day"
    return day, "all day" if is_whole else hours


def _parted(cell: str) -> tuple[str, str]:
    """The day and the clock time of "Thu 3/4/2027 9:30 AM". Both are empty where it ends with no clock time."""
    for found in hours_in(cell):
        if found.evidence is HourEvidence.CLOCK and found.end == len(cell):
            return cell[: found.start].removesuffix(" at ").strip(" ,"), cell[found.start :]
    return "", ""


def _in_minutes(length: re.Match[str]) -> str:
    return f"{60 * int(length[1] or 0) + int(length[2])} min"
