"""The hours and the clock that the phrases of one option leave."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from automation.domain.marks import LIST_GAP, Phrase, gap_between
from automation.domain.request import DoubtKind
from automation.domain.spans import DAY
from automation.reading.grammar import ClockSide, Hours, HoursShape, TimeProblem
from automation.reading.grammar.occasions import usual_hour
from automation.reading.grammar.parts import Step, WrittenDays, WrittenHours, Zone
from automation.reading.grammar.resolver import hours_of
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.surroundings import Surroundings

Named = list[tuple[WrittenHours, Phrase]]


def with_hours(meant: MeantTime, zone_of_all: Zone | None, around: Surroundings) -> MeantTime:
    clocks = [each for each in meant.of(WrittenHours) if each[0].first or each[0].last]
    is_room = meant.role in ("within", "ruled_out")  # "free from 1"
    shapes = [
        HoursShape.AFTER if is_room and each.opens and each.shape is HoursShape.EXACT else each.shape
        for each, _ in clocks
    ]
    part = _part_of_day([each for each in meant.of(WrittenHours) if each[0].part_of_day], meant)
    usual = usual_hour(around.occasion) or usual_hour(around.event)
    zones = _zones(meant, clocks, around)
    read = [
        _on_clock(
            replace(meant, hours=hours_of(replace(each, shape=shape, part_of_day=part), usual)),
            zone or zone_of_all,
            phrase,
            around,
        )
        for (each, phrase), shape, zone in zip(clocks, shapes, zones, strict=True)
    ]
    if not read:
        hours = Hours(HoursShape.PART_OF_DAY, *part) if part else None
        return _on_clock(replace(meant, hours=hours), _united(meant.of(Zone)) or zone_of_all, meant.option[0], around)
    first, *others = read
    written = around.clock.beside(clocks[0][1])
    if not others and written and (echo := written.echo) and (echo.zone or echo.side):
        again = _on_clock(replace(meant, hours=echo.hours), Zone(echo.zone, echo.side), clocks[0][1], around)
        first = replace(first, echo=again)
    for other, (_, phrase) in zip(others, clocks[1:], strict=True):
        if other.named != first.named:
            is_surer = other.named and first.named and first.named.side is ClockSide.WRITER and not first.named.zone
            first = other if is_surer else replace(first, echo=other)  # "4pm my time (9am yours)"
        elif phrase.section == clocks[0][1].section or not (first.is_exact and other.is_exact):
            first = _intersection(first, other, is_cut=gap_between(clocks[0][1], phrase) <= LIST_GAP)
    return first


def moved(meant: MeantTime, step: Step) -> MeantTime:
    """By a step of less than a day."""
    hours = meant.hours
    if not hours:
        return replace(meant, problem=TimeProblem(DoubtKind.NOT_UNDERSTOOD, "it counts from an hour that is not named"))
    by = step.by if step.minute is None else timedelta(minutes=step.minute - hours.start.minute)
    if step.minute is not None and step.minute < 0:  # "quarter to" is the nearer of the two
        by += timedelta(hours=by < timedelta(minutes=-30))
    start = datetime.combine(meant.said_at.date(), hours.start) + by
    days = tuple(day + (start.date() - meant.said_at.date()) for day in meant.days)
    end = (start + length_of(hours)).time() if hours.end else None
    return replace(meant, days=days, hours=Hours(hours.shape, start.time(), end), echo=None)


def open_ended(meant: MeantTime) -> MeantTime:
    """ "After 3" does not stop at five where it is a limit."""
    if (
        meant.hours
        and meant.shape in (HoursShape.AFTER, HoursShape.BEFORE)
        and not any(c.part_of_day for c, _ in meant.of(WrittenHours))
    ):
        edge = "end" if meant.shape is HoursShape.AFTER else "start"
        return replace(meant, hours=replace(meant.hours, **{edge: time()}))  # type: ignore[arg-type]
    return meant


def length_of(hours: Hours) -> timedelta:
    start, end = (datetime.combine(date.min, edge) for edge in (hours.start, hours.end or hours.start))
    return (end - start) % DAY


def _part_of_day(parts: Named, meant: MeantTime) -> tuple[time, time] | None:
    """Where two do not meet, a meal gives way ("afternoon drinks"), as does what came with a day ("this morning")."""
    with_day = {phrase for _, phrase in meant.of(WrittenDays)}
    window = None
    for clocks, _ in sorted(parts, key=lambda part: (part[0].meal, part[1] in with_day)):
        assert clocks.part_of_day
        start, end = window or clocks.part_of_day
        start, end = max(start, clocks.part_of_day[0]), min(end, clocks.part_of_day[1])
        window = (
            (start, end)
            if start < end and length_of(Hours(HoursShape.RANGE, start, end)) > timedelta(minutes=30)
            else window
        )
    return window


def _zones(meant: MeantTime, clocks: Named, around: Surroundings) -> list[Zone | None]:
    """Each hour has the zones that follow it; one zone alone serves them all."""
    after: list[list[tuple[Zone, Phrase]]] = [[] for _ in clocks]
    index = -1
    for value, phrase in meant.pieces:
        index += (value, phrase) in clocks
        if isinstance(value, Zone) and clocks:
            after[min(max(index, 0), len(after) - 1)].append((value, phrase))
    unmarked = (around.clock.beside(phrase) for _, phrase in clocks)
    zones = [_united(marked) or (hour.zone if hour else None) for marked, hour in zip(after, unmarked, strict=True)]
    return [zone or next(filter(None, zones), None) for zone in zones]


def _united(zones: list[tuple[Zone, Phrase]]) -> Zone | None:
    key = next((zone.zone for zone, _ in zones if zone.zone), None)
    return Zone(key, next((zone.side for zone, _ in zones if zone.side), None)) if zones else None


def _on_clock(meant: MeantTime, named: Zone | None, phrase: Phrase, around: Surroundings) -> MeantTime:
    clock = around.clock
    by_owner = phrase.section in clock.owner_sections
    writer, reader = (clock.zone, clock.reader_zone)
    if by_owner and 1 not in clock.owner_sections:
        writer, reader = clock.owner_zone, clock.zone
    zone: tzinfo = clock.named or writer
    if named:
        zone = named.zone or (writer if named.side is ClockSide.WRITER else reader)
    return replace(meant, zone=zone, named=named)


def _intersection(one: MeantTime, other: MeantTime, *, is_cut: bool) -> MeantTime:
    first, second = one.hours, other.hours
    assert first and second
    if not (first.end or second.end):
        if is_cut and first.start < second.start:  # a reader cut "2" from "3:30"
            return replace(one, hours=Hours(HoursShape.RANGE, first.start, second.start))
        clash = TimeProblem(DoubtKind.UNSURE, "it names two hours") if first.start != second.start else None
        return replace(one, problem=one.problem or clash)
    if not (first.end and second.end):
        return one if not first.end else other
    start = max(
        each.start for each in (first, second) if each.shape is not HoursShape.BEFORE or first.shape is second.shape
    )
    end = min(
        each.end or time.max
        for each in (first, second)
        if each.shape is not HoursShape.AFTER or first.shape is second.shape
    )
    if start >= end:
        return replace(one, problem=TimeProblem(DoubtKind.UNSURE, "its hours do not meet"))
    return replace(one, hours=Hours(first.shape if first.shape is second.shape else HoursShape.BETWEEN, start, end))
