"""From what was said of a time to a start and an end, or to the reason why there is none."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from automation.domain.request import DoubtKind, Occasion
from automation.domain.spans import Span
from automation.reading.grammar import DayForm, Hours, Shape, usual_hour
from automation.reading.notes import cues
from automation.reading.notes.plan import Plan
from automation.reading.notes.repeats import names_its_days, next_day, rule_in
from automation.reading.notes.said_time import SaidTime

DAY, HALF_DAY = timedelta(1), timedelta(hours=12)
LONG_PAST = timedelta(45)
NEAR_HOURS = 3  # a corrected hour stays in the half of the day that is this close


class OpenTimeError(Exception):
    """Why no start can be given."""


@dataclass(frozen=True)
class Placed:
    span: Span | None = None
    days: tuple[date, ...] = ()
    remark: str = ""  # why the time is open, or what was assumed
    rule: str = ""
    all_day: bool = False

    def is_ahead(self, now: datetime) -> bool:
        is_timed = self.span and not self.all_day
        return self.span.start >= now if self.span and is_timed else not self.days or self.days[-1] >= now.date()


def place(plan: Plan, now: datetime, usual_length: timedelta, before: Placed) -> Placed:
    """`before` is where the note's previous event went."""
    written, rule = plan.when.said_at, rule_in(plan.words, plan.when.weekly_on)
    when = in_series(plan.when, rule, now.date()) if rule else _with_day(plan)
    if plan.runs_for_days and when.hour and not rule:
        rule, daily = "FREQ=DAILY", replace(when, day=(when.days[0].isoformat(),), period="", last_day=when.days[-1])
        when = in_series(daily, rule, now.date())
    follows = before.span.start.astimezone(written.tzinfo) if plan.follows_on and before.span else written
    is_assumed = not (when.form or rule or when.doubt or when.step or plan.may_be_another_day)
    when = when.updated(SaidTime.on(written.date(), written)) if is_assumed else when
    try:
        if plan.lasts_all_day and when.form and (when.last_day or not is_assumed):
            span = whole_days(when)
            return Placed(span, (span.end.astimezone(written.tzinfo).date() - DAY,), rule=rule, all_day=True)
        span = span_of(when, plan.words, None if rule or is_assumed else max(written, follows), usual_length)
        if rule and span.start < now:
            span = span_of(when := in_series(when, rule, now.date() + DAY), plan.words, None, usual_length)
        if is_assumed and span.start < written == now:
            raise OpenTimeError("no day is named, and that hour has passed today")
        if when.form is DayForm.DATE and span.start < written - LONG_PAST and not re.search(r"\d{4}", plan.words):
            return Placed(remark="that date has passed, unless it is next year's")
    except OpenTimeError as error:
        is_sure = not is_assumed and all(each.kind is DoubtKind.WHICH_HOUR for each in when.timing().doubts)
        return Placed(days=when.days if is_sure or written.date() < now.date() else (), remark=str(error), rule=rule)
    remark = "no day is named, so it was taken to be the note's own" if is_assumed else ""
    last = when.last_day or (when.days[0] + when.length - DAY if when.length and when.length > DAY else None)
    until = f";UNTIL={datetime.combine(last, time.max, now.tzinfo).astimezone(UTC):%Y%m%dT%H%M%SZ}" if last else ""
    return Placed(Span(span.start + plan.shift, span.end + plan.shift), when.days, remark, rule and rule + until)


def _with_day(plan: Plan) -> SaidTime:
    """Its own, or that of its heading or of the plan before it."""
    when, heading, earlier = plan.when, plan.dating.heading, plan.earlier
    if when.form:
        return heading.updated(when) if heading.period and when.form is DayForm.WEEKDAY else when
    source = earlier.when if earlier and (plan.follows_on or when.step) else heading
    doubt, part = when.doubt or source.doubt, when.part_of_day or heading.part_of_day
    days = replace(when, day=source.day, period=source.period, former_day=source.former_day, form=DayForm.RELATIVE)
    return replace(days, doubt=doubt, part_of_day=part) if source.form else when


def in_series(when: SaidTime, rule: str, since: date) -> SaidTime:
    """On the first day of the series from `since` on."""
    has_first_day = len(when.days) == 1 and when.form is not DayForm.RECURRING
    if not (has_first_day or names_its_days(rule)):
        return when
    first = next_day(rule, when.days[0] if has_first_day else when.said_at.date(), since)
    return replace(when, day=(first.isoformat(),), period="", former_day=(), form=DayForm.RELATIVE)


def whole_days(when: SaidTime) -> Span:
    for reason in (when.doubt, *(doubt.reason for doubt in when.timing().doubts)):
        if reason or not when.days:
            raise OpenTimeError(reason or "no day is named")
    first, zone = when.days[0], when.working.zone
    return Span.days(first, max(when.last_day or when.days[-1], first + (when.length or DAY) - DAY), zone)


def span_of(when: SaidTime, about: str, after: datetime | None, usual_length: timedelta) -> Span:
    """`about` are the words around the time. A bare hour that lies before `after` is in the evening."""
    if when.doubt or not when.hour:
        raise OpenTimeError(when.doubt or "no hour is named")
    timing = when.timing(_half_of_day(when, about, after) if when.working.half_guessed else Occasion.MEETING)
    for doubt in (each for each in timing.doubts if each.kind not in (DoubtKind.WHICH_HOUR, DoubtKind.NO_DAY)):
        is_today = when.form is DayForm.WEEKDAY and when.days[0] == when.said_at.date() + 7 * DAY
        raise OpenTimeError("that weekday may be today or a week from today" if is_today else doubt.reason)
    meant = timing.workings[-1]
    if len(when.days) != 1 or meant.start is None:
        raise OpenTimeError("no single day is named" if when.days else "no day is named")
    start = datetime.combine(when.days[0], meant.start, meant.zone)
    if ("tonight" in about.lower() and start.hour % 12 < 4) or "midnight" in when.hour[0].lower():
        start = start.replace(hour=start.hour % 12) + DAY  # the night belongs to the day before it
    if start.astimezone(UTC).astimezone(start.tzinfo).time() != start.time():
        raise OpenTimeError("the clocks skip that hour")
    until = when.end and (datetime.combine(start.date(), when.end, start.tzinfo) - start) % HALF_DAY
    return Span.lasting(start, until or (when.length if when.length and when.length <= DAY else usual_length))


def _half_of_day(when: SaidTime, about: str, after: datetime | None) -> Occasion:
    """The occasion that tells the grammar on which side of noon a bare hour lies."""
    assert when.start
    hour, former, usual = when.start.hour % 12, when.former_start, usual_hour(about)
    if former and abs(former.hour % 12 - hour) <= NEAR_HOURS and hour > 4:
        usual = former
    elif hour < 5 or (hour > 7 and cues.DAYTIME.search(about) and not cues.MEAL_AT_NIGHT.search(about)):
        return Occasion.MEETING
    elif hour > 9 and not cues.LATE_EVENING.search(about):
        usual = None
    if usual:
        return Occasion.DINNER if usual.hour > 12 else Occasion.BREAKFAST
    if after and when.days == (after.date(),) and when.start.replace(hour=hour) <= after.time():
        return Occasion.DINNER
    is_toss_up = Hours(Shape.EXACT, when.start, half_guessed=True).is_toss_up and when.start < time(8, 15)
    is_a_day_of_work = when.length and when.length > timedelta(hours=4)
    if (is_toss_up or cues.TRAVEL.search(about) or (hour < 7 and cues.EXERCISE.search(about))) and not is_a_day_of_work:
        raise OpenTimeError(f"{hour}:{when.start.minute:02} may be in the morning or in the evening")
    return Occasion.MEETING
