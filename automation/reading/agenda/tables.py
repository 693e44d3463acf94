"""Lists and tables from calendar programs, rewritten as the lines that a person would type."""

import csv
import re
from collections.abc import Iterable, Iterator

ENDS_BEFORE = " at midnight"  # so that its last day is not one of them

_COLUMNS = {
    name: re.compile(words, re.I)
    for name, words in {
        "day": r"(?:start )?date|(?:week)?day",
        "last_day": r"end date",
        "start": r"(?:start|begin)s?(?: time)?|time|when|from|hours|slot",
        "end": r"ends?(?: time)?|to|until|finish",
        "length": r"duration|length|min(?:ute)?s",
        "title": r"subject|what|event|meeting|summary|activity|topic|item|session|appointment|(?:\w+ )?(?:name|title)",
        "place": r"location|where|room|place",
        "people": r"(?:required )?attendees|who|with|guests|participants|people",
        "notes": r"notes?|description|details|agenda",
        "status": r"status|response|rsvp|show (?:time )?as",
        "all_day": r"all[- ]day(?: event)?",
        "weekday": r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b.{0,14}",
    }.items()
}
_CLOCK_AT_END = re.compile(
    r"(?P<day>.*?)[ ,T]*(?P<clock>(?<![\d/.])\d\d?(?::\d\d){1,2}(?: ?[ap]m)?|\b\d\d? ?[ap]m)?", re.I
)
_OPEN_QUOTE = re.compile(r'(?:[^"]*+"[^"]*+")*+(?:[^"]*[\t,;])?"[^"]{0,5000}')
_SPOKEN = re.compile(  # what Google Calendar gives a screen reader, and the clipboard
    r"(?P<hours>All day|\d[\d:]*(?:[ap]m)? (?:to|-) \d[\d:]*(?:[ap]m)?), "
    r"(?P<title>.+?)(?:, Calendar: [^,]+)?"
    r"(?:, [^,]+(?=, (?:Accepted|Declined|Tentative|Maybe|Needs RSVP))"
    r"|, [A-Z]\w+ [A-Z]\w+(?=, (?:No location|Location: )))?"
    r"(?:, (?P<status>Accepted|Declined|Tentative\w*(?: accepted)?|Maybe|Needs RSVP))?"
    r"(?:, (?:No location|Location: (?P<place>.+?))|(?=, [A-Z]\w+ \d\d?, \d{4}$))"
    r"(?:, Color: \w+)?(?:, (?P<day>[A-Z]\w+ \d\d?, \d{4}))?"
)


def as_typed(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """With their line numbers. A header row holds until the next, so a table may go on below a day's heading."""
    header: list[tuple[str, str]] = []
    marks = "\t|;,"
    numbered = enumerate(lines, start=1)
    for number, line in numbered:
        while header and _OPEN_QUOTE.fullmatch(line) and (more := next(numbered, None)):  # a cell of several lines
            line += f" {more[1]}"
        separator = next((mark for mark in marks if mark in line), ",")
        cells = _cells(line, separator)
        names = [(_column(cell), cell) for cell in cells]
        kinds = [name for name, _ in names if name]
        if spoken := _SPOKEN.fullmatch(line.strip()):
            found = {key: value for key, value in spoken.groupdict().items() if value}
            yield from ((number, one) for one in _typed({**found, "start": spoken["hours"]}))
        elif ("start" in kinds and len(kinds) > 1 and "weekday" not in kinds) or kinds.count("weekday") > 1:
            marks = separator + marks  # another may stand inside a cell
            header = names if "start" in kinds else [("start", ""), *names[1:]]
            yield from ((number, cell) for name, cell in header if name == "weekday")
        elif not (header and len(header) - 2 <= len(cells) <= len(header) + 1 and cells[1:]):
            yield number, line
        elif re.search(r"\w", line):
            yield from ((number, one) for row in _meetings(header, cells) for one in _typed(row))


def _column(heading: str) -> str:
    return next((name for name, words in _COLUMNS.items() if words.fullmatch(heading)), "")


def _meetings(header: list[tuple[str, str]], cells: list[str]) -> list[dict[str, str]]:
    """A row is one meeting or, where the columns are days, one for each cell."""
    filled = [(name, heading, cell) for (name, heading), cell in zip(header, cells, strict=False) if cell]
    row = {name: cell for name, _, cell in reversed(filled)}
    if "weekday" not in dict(header):
        return [row]
    return [{**row, "day": day, "title": cell} for name, day, cell in filled if name == "weekday"]


def _in_minutes(length: re.Match[str]) -> str:
    return f"{60 * int(length[1] or 0) + int(length[2])} min"


def _cells(line: str, separator: str) -> list[str]:
    line = line.strip().removeprefix("|").removesuffix("|") if separator == "|" else line
    return [cell.strip(" *") for cell in next(csv.reader([line], delimiter=separator), [])]


def _typed(row: dict[str, str]) -> Iterator[str]:
    """The meeting's line, and its details beneath it."""
    start, end = (_CLOCK_AT_END.fullmatch(row.get(key, "")) for key in ("start", "end"))
    assert start and end
    day, hours = row.get("day", ""), "-".join(filter(None, (row.get("start"), row.get("end"))))
    if start["clock"] and end["clock"]:
        day, hours = start["day"] or day, f"{start['clock']}-{end['clock']}"
    last = end["day"] if end["clock"] else ""
    is_whole = row.get("all_day", "").lower() in ("true", "yes") or re.fullmatch(
        r"(12:00(:00)? ?am|0?0:00)-\1|all[- ]day", hours, re.I
    )
    if is_whole:
        hours = "all day"
    if (last := last or row.get("last_day", day)) != day:
        day, hours = f"{day} to {last}{ENDS_BEFORE if is_whole and end['clock'] else ''}", "all day"
    status = row.get("status", "").lower()
    length = re.sub(r"^(?:(\d+):)?(\d+)(?::00)?$", _in_minutes, row.get("length", "")) if "end" not in row else ""
    remarks = [length, "declined" if status in ("declined", "cancelled", "canceled", "free") else ""]
    words = [day and f"{day}:", hours, row.get("title") or row.get("notes"), *(one and f"({one})" for one in remarks)]
    yield " ".join(filter(None, words))
    details = {"Location": row.get("place"), "Guests": row.get("people"), "Notes": row.get("notes")}
    yield from (f"    {label}: {text}" for label, text in details.items() if text)
    if status in ("needs rsvp", "not responded", "none", "needs action"):
        yield "    Notes: needs RSVP"
