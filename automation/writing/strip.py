"""Days drawn as strips, a character to a quarter of an hour."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from automation.domain.policy import Policy
from automation.domain.protection import Outline
from automation.domain.spans import Span
from automation.writing.time_words import TimeWords, zone_name

CELL = timedelta(minutes=15)
CELLS_AN_HOUR = 4
MARKS = {"proposed": "+", "busy": "█", "unknown": "?", "protected": "░", "free": "·"}


def day_strips(outlines: Sequence[Outline], proposed: Sequence[Span], policy: Policy, times: TimeWords) -> str:
    """A ruler, a line for each day that has working hours or a proposal, and a key."""
    shown = {outline: [*outline.hours, *_on_day(proposed, outline, policy)] for outline in outlines}
    clocks = [_hours_touched(span, policy) for spans in shown.values() for span in spans]
    if not clocks:
        return ""
    hours = range(min(first for first, _ in clocks), max(last for _, last in clocks))
    rows = {times.day(day.day, short=True): _strip(day, hours, proposed, policy) for day in shown if shown[day]}
    labels = (times.bare_hour(hour) for hour in hours)
    ruler = "".join(label.ljust(CELLS_AN_HOUR) for label in labels)
    key = "  ".join(f"{mark} {name}" for name, mark in MARKS.items() if any(mark in row for row in rows.values()))
    width = max(map(len, rows)) + 2
    return "\n".join(f"{label:{width}}{row}".rstrip() for label, row in [("Hour", ruler), *rows.items(), ("", key)])


def _on_day(spans: Sequence[Span], outline: Outline, policy: Policy) -> list[Span]:
    return [span for span in spans if policy.local(span.start).date() == outline.day]


def _hours_touched(span: Span, policy: Policy) -> tuple[int, int]:
    start, last = policy.local(span.start), policy.local(span.end - timedelta(seconds=1))
    return start.hour, last.hour + 1 if last.date() == start.date() else 24


def _strip(outline: Outline, hours: range, proposed: Sequence[Span], policy: Policy) -> str:
    layers = {
        "proposed": proposed,
        "busy": outline.busy,
        "unknown": outline.unknown,
        "protected": outline.protected,
        "free": outline.hours,
    }
    first = datetime.combine(outline.day, time(hours.start), policy.zone_on(outline.day))
    cells = (Span.lasting(first + n * CELL, CELL) for n in range(len(hours) * CELLS_AN_HOUR))
    strip = "".join(next((MARKS[name] for name in layers if _shows(layers[name], cell)), " ") for cell in cells)
    return strip if first.tzinfo == policy.zone else f"{strip}  {zone_name(first)}"


def _shows(spans: Sequence[Span], cell: Span) -> bool:
    """A span marks the cells that it half fills, and a short one the cell that holds most of it."""
    return any((part := span.intersection(cell)) and 2 * part.length >= min(CELL, span.length) for span in spans)
