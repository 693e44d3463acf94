"""Days drawn as strips, a character to a quarter of an hour."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from automation.domain.protection import Outline
from automation.domain.spans import Span
from automation.writing.when import When, zone_name

CELL = timedelta(minutes=15)
CELLS_AN_HOUR = 4
MARKS = {"proposed": "+", "busy": "█", "unknown": "?", "protected": "░", "free": "·"}


def day_strips(outlines: Sequence[Outline], proposed: Sequence[Span], when: When) -> str:
    """A ruler, a line for each day that has working hours or a proposal, and a key."""
    shown = {outline: [*outline.hours, *_on_day(proposed, outline, when)] for outline in outlines}
    clocks = [_hours_touched(span, when) for spans in shown.values() for span in spans]
    if not clocks:
        return ""
    hours = range(min(first for first, _ in clocks), max(last for _, last in clocks))
    rows = {when.day(day.day, short=True): _strip(day, hours, proposed, when) for day in shown if shown[day]}
    labels = (str(hour if when.voice.clock_24h else hour % 12 or 12) for hour in hours)
    ruler = "".join(label.ljust(CELLS_AN_HOUR) for label in labels)
    key = "  ".join(f"{mark} {name}" for name, mark in MARKS.items() if any(mark in row for row in rows.values()))
    width = max(map(len, rows)) + 2
    return "\n".join(f"{label:{width}}{row}".rstrip() for label, row in [("Hour", ruler), *rows.items(), ("", key)])


def _on_day(spans: Sequence[Span], outline: Outline, when: When) -> list[Span]:
    return [span for span in spans if when.policy.local(span.start).date() == outline.day]


def _hours_touched(span: Span, when: When) -> tuple[int, int]:
    start, last = when.policy.local(span.start), when.policy.local(span.end - timedelta(seconds=1))
    return start.hour, last.hour + 1 if last.date() == start.date() else 24


def _strip(outline: Outline, hours: range, proposed: Sequence[Span], when: When) -> str:
    layers = {
        "proposed": proposed,
        "busy": outline.busy,
        "unknown": outline.unknown,
        "protected": outline.protected,
        "free": outline.hours,
    }
    first = datetime.combine(outline.day, time(hours.start), when.policy.zone_on(outline.day))
    cells = (Span.lasting(first + n * CELL, CELL) for n in range(len(hours) * CELLS_AN_HOUR))
    strip = "".join(next((MARKS[name] for name in layers if _shows(layers[name], cell)), " ") for cell in cells)
    return strip if first.tzinfo == when.policy.zone else f"{strip}  {zone_name(first)}"


def _shows(spans: Sequence[Span], cell: Span) -> bool:
    """A span marks the cells that it half fills, and a short one the cell that holds most of it."""
    return any((part := span.intersection(cell)) and 2 * part.length >= min(CELL, span.length) for span in spans)
