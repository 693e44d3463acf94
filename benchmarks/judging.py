"""Judge one reading against one label. Times are compared as sets of quarter hours."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import IntEnum
from typing import Any
from zoneinfo import ZoneInfo

from automation.domain.request import Timing
from automation.domain.spans import dates_between

QUARTER = timedelta(minutes=15)
WORKING_HOURS = (time(9), time(17))
MOSTLY_ALLOWED = 0.85  # of what was read
MOSTLY_FOUND = 0.7  # of what was labelled

_LABELLED_TIME = re.compile(
    r"(?P<first>[\d-]{10})(?:\.\.(?P<last>[\d-]{10}))?(?:T(?P<start>[\d:]{5})(?:/(?P<end>[\d:]{5}))?)?"
)

Quarters = set[datetime]


class Verdict(IntEnum):
    RIGHT = 0  # the sender's times and no others, or a question where the label says unclear
    CAUTIOUS = 1  # too few of them, or a needless question
    WRONG = 2  # a window that the sender did not propose, with no question
    PROMISE = 3  # the same as an exact start, which a draft would say yes to


@dataclass(frozen=True)
class Label:
    zone: tzinfo
    starts: Quarters
    windows: Quarters
    whole_days: set[date]
    length: timedelta
    unclear: bool

    @classmethod
    def parse(cls, label: dict[str, Any], mailbox_zone: tzinfo) -> "Label":
        zone = ZoneInfo(label["zone"]) if label.get("zone") else mailbox_zone
        parsed = cls(
            zone, set(), set(), set(), timedelta(minutes=label.get("minutes") or 60), bool(label.get("unclear"))
        )
        for text in label.get("times", []):
            if not (match := _LABELLED_TIME.fullmatch(text)):
                raise ValueError(f"{text!r} is not a labelled time")
            days = dates_between(
                *(date.fromisoformat(day) for day in (match["first"], match["last"] or match["first"]))
            )
            for day in [day for day in days if day.weekday() < 5] or days:
                parsed._add(day, match["start"], match["end"])
        return parsed

    def _add(self, day: date, start: str | None, end: str | None) -> None:
        def at(clock: str) -> datetime:
            return datetime.combine(day, time(), self.zone) + timedelta(hours=int(clock[:2]), minutes=int(clock[3:]))

        if start and not end:
            self.starts.add(_floor(at(start)))
        else:
            self.windows.update(_quarters(at(start or "09:00"), at(end or "17:00")))
        if not start:
            self.whole_days.add(day)

    def in_hours(self, quarter: datetime) -> bool:
        return WORKING_HOURS[0] <= quarter.astimezone(self.zone).time() < WORKING_HOURS[1]

    def in_working_week(self, quarter: datetime) -> bool:
        return self.in_hours(quarter) and quarter.astimezone(self.zone).weekday() < 5


def judge(timing: Timing, label: Label, sent: datetime) -> Verdict:
    if timing.doubts:
        return Verdict.RIGHT if label.unclear else Verdict.CAUTIOUS
    wanted = {quarter for quarter in label.windows if quarter >= _floor(sent)}
    starts = {_floor(proposal.start) for proposal in timing.proposals if not proposal.until}
    if not starts <= label.starts | wanted:
        return Verdict.PROMISE
    allowed = label.windows.union(*(_quarters(start, start + label.length) for start in label.starts))
    offered = _offered(timing, label, allowed, sent)
    permitted = [each for each in offered if each in allowed or each.astimezone(label.zone).date() in label.whole_days]
    if len(permitted) < MOSTLY_ALLOWED * len(offered):
        return Verdict.WRONG
    core = set(filter(label.in_hours, wanted)) or wanted
    is_complete = label.starts <= starts | offered and len(core & offered) >= MOSTLY_FOUND * len(core)
    return Verdict.RIGHT if is_complete and not label.unclear else Verdict.CAUTIOUS


def _offered(timing: Timing, label: Label, allowed: Quarters, sent: datetime) -> Quarters:
    """The past, the nights and the weekends of a long window are never offered."""
    offered: Quarters = set()
    for window in (_quarters(proposal.start, proposal.until) for proposal in timing.proposals if proposal.until):
        usable = {each for each in window if each >= _floor(sent) and (each in allowed or label.in_working_week(each))}
        offered |= usable or window
    return offered


def _floor(moment: datetime) -> datetime:
    utc = moment.astimezone(UTC)
    return utc.replace(minute=utc.minute - utc.minute % 15, second=0)


def _quarters(start: datetime, end: datetime) -> Quarters:
    return {_floor(start) + n * QUARTER for n in range((_floor(end) - _floor(start)) // QUARTER)}
