"""Morning or evening, where the phrase alone does not tell: what settles a bare hour, and when it must be asked."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from automation.domain.spans import DAY, FIRST_BARE_HOUR, HOUR
from automation.reading.grammar import DayForm, Hours, HoursShape
from automation.reading.grammar.occasions import may_be_late, suits_either_half, usual_hour
from automation.reading.grammar.parts import WrittenHours
from automation.reading.resolve.hours import length_of
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.surroundings import Surroundings

TWELVE_HOURS = 12 * HOUR
NEAR = 3 * HOUR  # a corrected hour stays in the half of the day that is this close
DAY_OF_WORK = 4 * HOUR  # "9 to 5" leaves no doubt
NOON, DUSK = time(12), time(17)
NIGHT_ENDS = 4


def in_its_half(meant: MeantTime, old: MeantTime | None, around: Surroundings) -> MeantTime:
    """The owner's bare hour follows the night that is named, the hour that it corrects, or the order of events."""
    hours = meant.hours
    if around.is_mail or meant.role != "at" or not hours or hours.shape not in (HoursShape.EXACT, HoursShape.RANGE):
        return meant
    morning, evening = _both_halves(hours)
    if _is_after_midnight(meant, hours):
        return replace(meant, hours=morning, days=tuple(day + DAY for day in meant.days))
    if not hours.half_guessed or morning.start.hour < FIRST_BARE_HOUR:
        return meant
    if length_of(hours) > DAY_OF_WORK:
        return replace(meant, hours=replace(hours, half_guessed=False))
    former = old.hours.start if old and old.hours and not old.hours.half_guessed else None
    for half in (morning, evening):
        if former and -NEAR < _since_midnight(half.start) - _since_midnight(former) <= NEAR:
            return replace(meant, hours=half)
    if around.after and meant.days == (around.after.date(),) and morning.start <= around.after.time():
        is_late = may_be_late(around.event) or suits_either_half(hours.start, around.event)
        return replace(meant, hours=evening if is_late else replace(hours, half_guessed=False))
    return meant


def either_half(meant: MeantTime, others: Sequence[MeantTime], around: Surroundings) -> list[MeantTime]:
    """Both readings, where a bare 7 suits a morning no better than an evening, or "today at 8" was written after 8."""
    hours = meant.hours
    if not hours or not hours.half_guessed or hours.end or len(meant.days) != 1:
        return []
    is_open = suits_either_half(hours.start, around.event) and not usual_hour(around.occasion)
    if around.is_mail:  # whoever names an odd minute, or a zone and no "pm", counts to 24
        has_morning = any(other.hours and other.is_exact and 8 <= other.hours.start.hour < 12 for other in others)
        is_round = hours.start.minute in ((0,) if meant.named else (0, 30))
        is_open &= is_round and not has_morning and around.occasion != "coffee"
    start = datetime.combine(meant.days[0], hours.start, meant.zone)
    has_passed = hours.start < time(10) and start + HOUR < meant.said_at < start + TWELVE_HOURS
    return [replace(meant, hours=half) for half in _both_halves(hours)] if is_open or has_passed else []


def _is_after_midnight(meant: MeantTime, hours: Hours) -> bool:
    """The night belongs to the day before it: "tonight at 1", "Friday at midnight"."""
    named = meant.of(WrittenHours)
    at_night = any(clocks.part_of_day and clocks.part_of_day[0] >= DUSK and not clocks.meal for clocks, _ in named)
    is_pm = hours.start >= NOON and any(clocks.first and clocks.first.settled for clocks, _ in named)
    is_midnight = hours.start == time() and any("midnight" in phrase.text.lower() for _, phrase in named)
    is_small = at_night and hours.start.hour % 12 < NIGHT_ENDS and not is_pm
    return is_small or (is_midnight and meant.form not in (DayForm.RECURRING, DayForm.NONE))


def _both_halves(hours: Hours) -> list[Hours]:
    morning = datetime.combine(date.min, hours.start.replace(hour=hours.start.hour % 12))
    starts = (morning, morning + TWELVE_HOURS)
    return [Hours(hours.shape, start.time(), hours.end and (start + length_of(hours)).time()) for start in starts]


def _since_midnight(hour: time) -> timedelta:
    return timedelta(hours=hour.hour, minutes=hour.minute)
