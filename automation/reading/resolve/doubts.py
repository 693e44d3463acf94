"""Where a time must be asked about before anyone promises it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time
from itertools import takewhile
from zoneinfo import ZoneInfo

from dateutil.tz import datetime_exists

from automation.domain.request import DoubtKind, Kind, ZoneEvidence
from automation.domain.spans import DAY, WEEK
from automation.reading.grammar import ClockSide, DayForm, Hours, HoursShape
from automation.reading.grammar.parts import Step, WrittenDays, WrittenHours, Zone
from automation.reading.grammar.resolver import hours_of
from automation.reading.resolve.half_of_day import TWELVE_HOURS, either_half
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.surroundings import Surroundings

SMALL_HOURS_END = time(2, 30)  # until then, "tomorrow" may be the day that has just begun
NIGHT_ENDS = time(5, 30)

_OTHER_MEANINGS = {"IST": ("Europe/Dublin", "Asia/Jerusalem"), "CST": ("Asia/Shanghai",), "AST": ("Asia/Riyadh",)}

Question = tuple[DoubtKind, str, list[MeantTime]]  # with the reason, and what may be meant


def question_about(meant: MeantTime, others: Sequence[MeantTime], around: Surroundings) -> Question | None:
    return (
        _as_written(meant, around)
        or _which_month(meant, around)
        or _which_day(meant, others, around)
        or _which_hour(meant, others, around)
        or _skipped_hour(meant)
        or _two_zones(replace(meant, echo=meant.echo or _restated(meant, others)))
        or _two_for_one(meant, others, around)
        or _which_zone(meant, around)
    )


def _as_written(meant: MeantTime, around: Surroundings) -> Question | None:
    if problem := meant.problem:
        return problem.kind, problem.reason, [replace(meant, days=problem.days or meant.days)]
    if meant.unread:
        is_read = not meant.day_assumed or meant.of(object)
        return DoubtKind.UNSURE, "some of its words were not understood", [meant] if is_read else []
    if not around.is_mail or not meant.days:
        return None
    if _suits_no_part_of_day(meant):
        return DoubtKind.UNSURE, "the hour does not suit that part of the day", [meant]
    may_move = around.kind is Kind.RESCHEDULE or (len(meant.days) == 2 and meant.shape is HoursShape.EXACT)
    if may_move and meant.is_exact and (new := _end_of_a_move(meant)):
        return DoubtKind.UNSURE, "it may name the old time and the new one", [new]
    if meant.days[-1] < meant.said_at.date():
        return DoubtKind.NOT_UNDERSTOOD, "that day had passed when it was written", []
    if meant.hours and meant.is_exact and meant.hours.start < NIGHT_ENDS and not meant.named:
        by_day = replace(
            meant, hours=Hours(HoursShape.EXACT, meant.hours.start.replace(hour=meant.hours.start.hour + 12))
        )
        return DoubtKind.WHICH_HOUR, "it starts in the night, which may be a slip", [meant, by_day]
    return None


def _suits_no_part_of_day(meant: MeantTime) -> bool:
    """A sender may say "morning" of 12:30, but an hour from an earlier message must lie within what they now say."""
    parts = [(hours.part_of_day, phrase) for hours, phrase in meant.of(WrittenHours) if hours.part_of_day]
    if not (meant.hours and meant.is_exact and parts):
        return False
    start, borrowed = meant.hours.start, any(hours.first and each.is_earlier for hours, each in meant.of(WrittenHours))
    if borrowed and all(phrase.is_new and not opens <= start <= closes for (opens, closes), phrase in parts):
        return True
    return all(abs(start.hour - opens.hour - 2) > 4 for (opens, _), _ in parts)


def _end_of_a_move(meant: MeantTime) -> MeantTime | None:
    """ "From 9 to 11" and "Tuesday to Thursday" in one phrase may be no range at all."""
    if meant.days[1:] and any(" to " in phrase.text for _, phrase in meant.of(WrittenDays)):
        return replace(meant, days=meant.days[-1:])
    ends = [clocks.last for clocks, phrase in meant.of(WrittenHours) if re.match(r"from .* to ", phrase.text, re.I)]
    return replace(meant, hours=hours_of(WrittenHours(HoursShape.EXACT, ends[0]), None)) if ends and ends[0] else None


def _which_month(meant: MeantTime, around: Surroundings) -> Question | None:
    """ "The conference starts April 5. How about the 6th?"."""
    named = [days for days, _ in meant.of(WrittenDays)]
    if len(meant.days) != 1 or meant.of(Step) or not (named and all(days.lacks_month for days in named)):
        return None
    near = {day + ahead * DAY for day in around.dates_named for ahead in range(-3, 4)}
    rivals = sorted(day for day in near if day.day == meant.days[0].day and day > meant.days[0])
    readings = [replace(meant, days=(meant.days[0], *rivals[:1]))]
    return (
        (DoubtKind.WHICH_DAY, "it does not say which month", readings) if rivals and meant.days[0] not in near else None
    )


def _which_day(meant: MeantTime, others: Sequence[MeantTime], around: Surroundings) -> Question | None:
    """Where the words name one day and the moment of writing suggests another."""
    is_alone = sum(other.role in ("at", "within") for other in others) == 1
    if len(meant.days) != 1 or not meant.hours or not (meant.is_exact or is_alone):
        return None
    sent, day = meant.said_at, meant.days[0]
    today, there = sent.date(), sent.astimezone(meant.zone)
    listed_before = takewhile(lambda other: other.option != meant.option, others)
    runs_on = any(other.role == meant.role and other.days > (today,) for other in listed_before)  # "Friday or Monday"
    if meant.form is DayForm.WEEKDAY and day == today + WEEK and meant.hours.start > there.time() and not runs_on:
        return DoubtKind.WHICH_DAY, "it was written on that weekday", [replace(meant, days=(today, day))]
    if (
        [days for days, _ in meant.of(WrittenDays)] != [WrittenDays(counted=today + DAY)]
        or day != today + DAY
        or not meant.is_exact
    ):
        return None
    if there.date() > today and not (meant.named and meant.named.side is ClockSide.READER):
        return DoubtKind.WHICH_DAY, "it was tomorrow there already", [replace(meant, days=(day, day + DAY))]
    if there.utcoffset() == sent.utcoffset() and sent.time() < SMALL_HOURS_END and around.is_mail:
        return DoubtKind.WHICH_DAY, "it was written just after midnight", [replace(meant, days=(today, day))]
    return None


def _which_hour(meant: MeantTime, others: Sequence[MeantTime], around: Surroundings) -> Question | None:
    readings = either_half(meant, others, around)
    return (DoubtKind.WHICH_HOUR, "it does not say morning or evening", readings) if readings else None


def _skipped_hour(meant: MeantTime) -> Question | None:
    if not (meant.hours and meant.is_exact and len(meant.days) == 1) or meant.is_habit or meant.day_assumed:
        return None
    start = datetime.combine(meant.days[0], meant.hours.start, meant.zone)
    return None if datetime_exists(start) else (DoubtKind.NO_SUCH_DATE, "the clocks skip that hour", [])


def _rivals(meant: MeantTime, others: Sequence[MeantTime]) -> list[MeantTime]:
    """The other starts that are named for its day."""
    starts = (other for other in others if other.role == "at" and other.is_exact and other.days == meant.days)
    return [other for other in starts if meant.is_exact and other.option != meant.option]


def _restated(meant: MeantTime, others: Sequence[MeantTime]) -> MeantTime | None:
    """A reader may give "2pm ET, noon your time" as two options."""
    rivals = _rivals(meant, others)
    return rivals[0] if len(rivals) == 1 and meant.named and rivals[0].zone != meant.zone else None


def _two_for_one(meant: MeantTime, others: Sequence[MeantTime], around: Surroundings) -> Question | None:
    starts = (other for other in others if other.role == "at" and other.is_exact and other.zone == meant.zone)
    near = (other for other in starts if other.days == meant.days or set(other.option) & set(meant.option))
    rivals = [other for other in near if (other.days, other.hours) != (meant.days, meant.hours)]
    is_two = rivals and meant.is_exact and around.kind is Kind.CONFIRM
    return (DoubtKind.UNSURE, "it names two times for one meeting", [meant, *rivals]) if is_two else None


def _two_zones(meant: MeantTime) -> Question | None:
    """ "11am PT / 1pm ET" is not one moment."""
    echo = meant.echo
    if not (meant.days and meant.hours and echo and echo.hours and echo.named):
        return None
    if echo.named.side is ClockSide.WRITER and not echo.named.zone:
        return None
    there = datetime.combine(meant.days[0], meant.hours.start, meant.zone).astimezone(echo.zone)
    apart = datetime.combine(there.date(), echo.hours.start, there.tzinfo) - there
    if not apart % (TWELVE_HOURS if echo.hours.half_guessed or meant.hours.half_guessed else DAY):
        return None
    readings = [replace(meant, days=meant.days[:1]), replace(echo, days=(there.date(),))]
    return DoubtKind.ZONE_AGAINST_ZONE, "the two times are not the same moment", readings


def _which_zone(meant: MeantTime, around: Surroundings) -> Question | None:
    clock, named, first = around.clock, meant.named, replace(meant, days=meant.days[:1])
    if meant.shape in (None, HoursShape.PART_OF_DAY) or not meant.days:
        return None
    names = (name for _, phrase in meant.of(Zone) for name in re.findall(r"[A-Z]+", phrase.text))
    keys = [key for name in names for key in _OTHER_MEANINGS.get(name, ())]
    for zone in map(ZoneInfo, keys):  # "IST" in a mail from Ireland is hardly India's
        if zone != meant.zone and around.now.astimezone(zone).utcoffset() == around.now.utcoffset():
            return DoubtKind.ZONE_AGAINST_ZONE, "that short name has two meanings", [replace(first, zone=zone), first]
    if named and not named.zone and named.side is ClockSide.WRITER and clock.evidence is ZoneEvidence.OWNER:
        is_known = meant.option[0].section in clock.owner_sections
        return None if is_known else (DoubtKind.UNSURE, "nothing says which zone the sender is in", [first])
    if clock.in_doubt and not named and meant.zone != clock.owner_zone:
        reason = "the sender seems to be in another zone and names none"
        return DoubtKind.WHICH_ZONE, reason, [first, replace(first, zone=clock.owner_zone)]
    return None
