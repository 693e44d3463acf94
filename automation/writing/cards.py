"""Review items as cards, as a list and as JSON."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from automation.domain.new_event import NewEvent
from automation.domain.policy import Policy
from automation.domain.review import EVENT, ReviewItem, ReviewStatus
from automation.domain.voice import Voice
from automation.writing.invitation import calendar_link
from automation.writing.templates import Templates
from automation.writing.time_words import WEEKDAYS, TimeWords, joined


def event_of(item: ReviewItem) -> NewEvent | None:
    if item.span is None:
        return None
    notes = item.notes if item.type == EVENT else item.reason
    details = (item.location, item.attendees, notes, item.lead_minutes, item.recurrence)
    return NewEvent(item.id, item.title, item.span, *details, item.zone, item.all_day, item.takes_time)


@dataclass(frozen=True)
class Cards:
    templates: Templates
    voice: Voice
    now: datetime
    folder: Path

    def card_path(self, item: ReviewItem) -> Path:
        return self.folder / f"{item.id}.md"

    def ics_path(self, item: ReviewItem) -> Path:
        return self.folder / f"{item.id}.ics"

    def card(self, item: ReviewItem) -> str:
        return self.templates.render("review/card.md.j2", item=self._view(item))

    def pending(self, items: Sequence[ReviewItem]) -> str:
        return self.templates.render(
            "review/pending.md.j2", items=[self._view(item) for item in items], folder=self.folder
        )

    def settled(self, items: Sequence[ReviewItem]) -> str:
        return self.templates.render("review/settled.md.j2", items=[self._view(item) for item in items])

    def digest(self, today: Sequence[ReviewItem], pending: Sequence[ReviewItem]) -> str:
        """The day's events from notes, at a glance."""
        listed = {item.id for item in today}
        later = [self._row(item, with_day=True) for item in pending if item.id not in listed]
        day, rows = self._times(ZoneInfo("UTC")).day(self.now.date()), [self._row(item) for item in today]
        return self.templates.render("review/digest.md.j2", day=day, today=rows, later=later)

    def called_off(self, item: ReviewItem) -> str:
        return self.templates.render("review/called_off.txt.j2", item=self._view(item))

    def as_json(self, item: ReviewItem) -> dict[str, object]:
        span, event = item.span, event_of(item)
        has_files = item.status is not ReviewStatus.DISCARDED
        return {
            "id": item.id,
            "type": item.type,
            "title": item.title,
            "start": span.start.astimezone(item.zone).isoformat() if span else None,
            "end": span.end.astimezone(item.zone).isoformat() if span else None,
            "all_day": item.all_day,
            "location": item.location or None,
            "attendees": list(item.attendees),
            "lead_minutes": item.lead_minutes,
            "status": item.status.value,
            "reason": item.reason or None,
            "session_id": (item.heard.session or None) if item.heard else None,
            "source": item.heard.medium if item.heard else None,
            "card": str(self.card_path(item)) if has_files else None,
            "ics": str(self.ics_path(item)) if event and has_files else None,
            "link": calendar_link(event) if event and has_files else None,
        }

    def _times(self, zone: ZoneInfo) -> TimeWords:
        return TimeWords(Policy(zone), self.voice, self.now)

    def _row(self, item: ReviewItem, *, with_day: bool = False) -> dict[str, object]:
        times = self._times(item.zone)
        day = f"{times.day(item.day, short=True)}, " if item.day and with_day else ""
        when = _whole_days(item, times, short=True) or day + (times.hours(item.span) if item.span else "time open")
        note = f"clash: {item.clash}" if item.clash else item.reason
        return {**self.as_json(item), "location": item.location, "when": when, "note": note}

    def _view(self, item: ReviewItem) -> dict[str, object]:
        times = self._times(item.zone)
        return {
            **self.as_json(item),
            "when": _whole_days(item, times) or (times.slot(item.span, with_end=True) if item.span else ""),
            "short_when": _whole_days(item, times, short=True) or (times.short(item.span) if item.span else ""),
            "takes_time": item.takes_time,
            "day": times.day(item.day) if item.day else "",
            "notes": item.notes,
            "heard": item.heard,
            "repeats": repeats_in_words(item.recurrence) + _last_day(item, times),
            "clash": item.clash,
        }


def _whole_days(item: ReviewItem, times: TimeWords, *, short: bool = False) -> str:
    if not (item.all_day and item.span):
        return ""
    days = (edge.astimezone(item.zone).date() for edge in (item.span.start, item.span.end - timedelta(seconds=1)))
    return f"{' to '.join(times.day(day, short=short) for day in dict.fromkeys(days))}, all day"


_UNITS = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}
_RANKS = {"": "", "1": "the first ", "2": "the second ", "3": "the third ", "4": "the fourth ", "-1": "the last "}
_DAY_CODES = dict(zip("MO TU WE TH FR SA SU".split(), WEEKDAYS, strict=True))


def repeats_in_words(rule: str) -> str:
    """Such as "every 2 weeks on Tuesday". A rule with parts that this cannot say stands as it is."""
    parts = dict(part.partition("=")[::2] for part in rule.split(";"))
    unit, interval, codes = parts.pop("FREQ", ""), parts.pop("INTERVAL", "1"), parts.pop("BYDAY", "").split(",")
    names = [_RANKS.get(code[:-2], "?") + _DAY_CODES.get(code[-2:], "?") for code in codes if code]
    if set(parts) - {"UNTIL"} or unit not in _UNITS or "?" in "".join(names):
        return rule
    every = f"every {_UNITS[unit]}" if interval == "1" else f"every {interval} {_UNITS[unit]}s"
    return f"{every} on {joined(names)}" if names else every


def _last_day(item: ReviewItem, times: TimeWords) -> str:
    until = re.search(r"UNTIL=(\w+)", item.recurrence)
    return f", until {times.day(datetime.fromisoformat(until[1]).astimezone(item.zone).date())}" if until else ""
