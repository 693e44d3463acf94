"""The hours of the week that the sender's habits leave: "afternoons only, never Fridays"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time

from automation.domain.spans import EVERY_DAY, MIDNIGHT, DailyWindow
from automation.reading.grammar import DayForm
from automation.reading.resolve.hours import open_ended
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.surroundings import Surroundings


def weekly_windows(
    wanted: Sequence[MeantTime], refused: Sequence[MeantTime], around: Surroundings
) -> tuple[DailyWindow, ...]:
    """On the sender's clock: "mornings your time" are other hours there."""
    on_days = [each for each in wanted if each.is_habit and each.days and not each.hours]
    weekdays = frozenset(day.weekday() for each in on_days for day in each.days) or EVERY_DAY
    at_hours = [each for each in wanted if each not in on_days]
    if any(each.is_habit and each.days for each in at_hours):  # "Mondays, or Fridays after 2"
        at_hours, weekdays = list(wanted), EVERY_DAY
    windows = [_daily(each, weekdays, around) for each in at_hours]
    windows = windows or ([DailyWindow(MIDNIGHT, MIDNIGHT, weekdays)] if refused or on_days else [])
    for cut in (part for each in refused for part in _by_day(_daily(each, EVERY_DAY, around))):
        windows = list(dict.fromkeys(piece for window in windows for piece in _without(window, cut)))
    return tuple(dict.fromkeys(windows))


def _daily(meant: MeantTime, weekdays: frozenset[int], around: Surroundings) -> DailyWindow:
    day = meant.days[0] if meant.days else around.now.date()
    weekdays = frozenset(day.weekday() for day in meant.days) if meant.form is DayForm.RECURRING else weekdays
    if not meant.hours:
        return DailyWindow(MIDNIGHT, MIDNIGHT, weekdays)
    span = open_ended(meant).on(day)
    start, end = (edge.astimezone(around.clock.zone) for edge in (span.start, span.end))
    return DailyWindow(start.time(), end.time(), frozenset((n + (start.date() - day).days) % 7 for n in weekdays))


def _by_day(window: DailyWindow) -> list[DailyWindow]:
    """ "Before 11 Eastern" begins the night before in Chicago."""
    if not MIDNIGHT < window.end <= window.start:
        return [window]
    next_days = frozenset((day + 1) % 7 for day in window.weekdays)
    return [replace(window, end=MIDNIGHT), DailyWindow(MIDNIGHT, window.end, next_days)]


def _without(window: DailyWindow, cut: DailyWindow) -> list[DailyWindow]:
    shared = window.weekdays & cut.weekdays
    closes, cut_closes = (time.max if each.end <= each.start else each.end for each in (window, cut))
    pieces = [replace(window, weekdays=window.weekdays - shared)]
    if window.start < cut.start:
        pieces.append(DailyWindow(window.start, min(cut.start, closes), shared))
    if cut_closes < closes:
        pieces.append(DailyWindow(max(cut.end, window.start), window.end, shared))
    return [piece for piece in pieces if piece.weekdays]
