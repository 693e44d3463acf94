"""Settings, as the values that planning and writing work with."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from automation.domain.errors import UsageError
from automation.domain.policy import DEFAULT_HOURS, Policy, Tier, Trip
from automation.domain.spans import WEEKDAY_NAMES, WORKING_WEEK, DailyWindow
from automation.domain.voice import Manner, Voice
from automation.store.policy_settings import FocusWindow, Habit, TierSettings, WorkingHours, public_holidays
from automation.store.settings import Settings

BUILT_IN_TIERS = {
    "vip": Tier(rank=3, within_days=2, may_use_protected=True, prep=timedelta(minutes=15), formal=True),
    "peer": Tier(rank=2),
    "vendor": Tier(rank=1, wait_days=3, same_day=False, formal=True),
}
# How dates and clocks are written, by how a zone's name starts. The first that fits wins; North America is the default.
_CUSTOMS = {
    "Europe/London Europe/Dublin Europe/Belfast GB Eire Australia/ Pacific/Auckland NZ": Voice(
        day_first=True, dotted_clock=True
    ),
    "Asia/Manila": Voice(),
    "Asia/Tokyo Asia/Seoul Asia/Shanghai Asia/Taipei": Voice(clock_24h=True),
    "Europe/ CET Africa/ Asia/Jerusalem America/Sao_Paulo America/Argentina America/Santiago": Voice(
        day_first=True, clock_24h=True
    ),
    "Asia/ America/Mexico_City America/Bogota America/Lima": Voice(day_first=True),
}


def policy_from(settings: Settings, zone: ZoneInfo, account_hours: tuple[DailyWindow, ...] | None = None) -> Policy:
    meetings = settings.meetings
    return Policy(
        zone=zone,
        hours=_working_hours(settings.hours, account_hours or DEFAULT_HOURS),
        far_hours=settings.hours.far_away,
        breaks=settings.hours.breaks,
        holidays=public_holidays(settings.hours.holidays),
        notice=timedelta(hours=meetings.notice_hours),
        default_length=timedelta(minutes=meetings.default_minutes),
        short_meetings=meetings.short,
        buffer=timedelta(minutes=meetings.buffer_minutes),
        daily_cap=timedelta(hours=meetings.max_hours_a_day) if meetings.max_hours_a_day else None,
        focus=_named_windows(settings.focus),
        habits=_named_windows(settings.habits),
        tiers=tuple(_tier(name.lower(), tier) for name, tier in settings.tiers.items()),
        trips=tuple(Trip(trip.first, trip.last, trip.timezone) for trip in settings.trips),
        slots_in_reply=settings.limits.slots,
    )


def voice_from(settings: Settings, zone: ZoneInfo | None = None, learned: Manner | None = None) -> Voice:
    """Settings win over what was learned, and that over the custom of the owner's zone."""
    customs = (voice for starts, voice in _CUSTOMS.items() if str(zone).startswith(tuple(starts.split())))
    habits = {habit: value for habit, value in asdict(learned or Manner()).items() if value is not None}
    habits["name"] = habits.pop("signed", "")
    chosen = settings.voice.model_dump(exclude_unset=True)
    chosen["greeting_is_set"] = "greeting" in chosen
    if "clock" in chosen:
        chosen |= {"clock_24h": chosen.pop("clock") == 24, "dotted_clock": False}
    if "date_order" in chosen:
        chosen["day_first"] = chosen.pop("date_order") == "day-first"
    return replace(next(customs, Voice()), **habits | chosen)


def _working_hours(hours: WorkingHours, fallback: tuple[DailyWindow, ...]) -> tuple[DailyWindow, ...]:
    windows: list[DailyWindow] = []
    for day, name in enumerate(WEEKDAY_NAMES):
        own = getattr(hours, name)
        if own is None and day in WORKING_WEEK:
            own = hours.weekdays
        if own is None:
            own = [window for window in fallback if day in window.weekdays]
        windows += [replace(window, weekdays=frozenset({day})) for window in own]
    if not windows:
        raise UsageError("config.toml, hours: every day is off.", "Give at least one day some hours.")
    return tuple(windows)


def _named_windows(blocks: Iterable[FocusWindow | Habit]) -> tuple[DailyWindow, ...]:
    return tuple(replace(window, weekdays=block.days, name=block.name) for block in blocks for window in block.hours)


def _tier(name: str, settings: TierSettings) -> Tier:
    terms = settings.model_dump(exclude_none=True)
    if "prep_minutes" in terms:
        terms["prep"] = timedelta(minutes=terms.pop("prep_minutes"))
    return replace(BUILT_IN_TIERS.get(name, BUILT_IN_TIERS["peer"]), name=name, **terms)
