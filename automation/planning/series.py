"""The later dates of a meeting that repeats."""

from datetime import timedelta

from automation.domain.request import Timing
from automation.domain.spans import Span
from automation.planning.rules import Situation, is_viable

LATER_DATES = 5
LONGEST_STEP = timedelta(weeks=4)


def later_dates(first: Span, timing: Timing) -> list[Span]:
    return [_moved(first, step, timing) for step in _steps(timing)]


def check_later_dates(first: Span, timing: Timing, situation: Situation) -> tuple[list[Span], list[Span]]:
    """Those that fit and those that do not. A day that is unknown, or a daily meeting's day off, is in neither."""
    dates = [date for date in later_dates(first, timing) if situation.busy.knows(date)]
    if _steps(timing)[:1] == [timedelta(days=1)]:
        dates = [date for date in dates if situation.hours_on(situation.day_of(date))]
    missed = [date for date in dates if not is_viable(date, situation)]
    return [date for date in dates if date not in missed], missed


def taken_later(window: Span, timing: Timing, situation: Situation) -> list[Span]:
    """The parts of the window in which a series that starts there would meet busy time."""
    taken = ((busy, step) for step in _steps(timing) for busy in situation.busy.during(_moved(window, step, timing)))
    return [_moved(busy.span, -step, timing) for busy, step in taken]


def _steps(timing: Timing) -> list[timedelta]:
    every = timing.repeats and timing.repeats.every
    return [every * (n + 1) for n in range(LATER_DATES)] if every and every <= LONGEST_STEP else []


def _moved(span: Span, step: timedelta, timing: Timing) -> Span:
    """A series keeps to the sender's wall clock."""
    return Span(span.start.astimezone(timing.zone) + step, span.end.astimezone(timing.zone) + step)
