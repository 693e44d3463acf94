"""A plan's day, which may come from a heading, a rule of repeating, the plan before or the note's own date."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from automation.domain.spans import Span
from automation.reading.grammar import DayForm
from automation.reading.notes import cues
from automation.reading.notes.plan import Plan
from automation.reading.notes.repeats import names_its_days, next_day, rule_in
from automation.reading.notes.settling import DAY, OpenTimeError, span_of
from automation.reading.notes.when import When

WEEK = timedelta(7)
LONG_PAST = timedelta(45)


@dataclass(frozen=True)
class Placed:
    span: Span | None = None
    days: tuple[date, ...] = ()
    remark: str = ""  # why the time is open, or what was assumed
    rule: str = ""

    def is_ahead(self, now: datetime) -> bool:
        return self.span.start >= now if self.span else not self.days or self.days[-1] >= now.date()


def place(plan: Plan, now: datetime, usual_length: timedelta, before: Placed) -> Placed:
    """`before` is where the note's previous event went."""
    written, rule = plan.setting.written, rule_in(plan.words, plan.when.repeats_on)
    when = _in_series(plan.when, rule, written.date(), now.date()) if rule else _with_day(plan)
    follows = before.span.start.astimezone(written.tzinfo) if plan.follows_on and before.span else written
    try:
        span = span_of(when, plan.words, written - DAY if rule else max(written, follows), usual_length)
        if rule and span.start < now:
            when = replace(when, days=(next_day(rule, when.days[0], now.date() + DAY),))
            span = span_of(when, plan.words, written - DAY, usual_length)
    except OpenTimeError as error:
        return Placed(days=when.days, remark=str(error), rule=rule)
    if not rule and (doubt := _doubt_about_the_day(plan, when, span, now)):
        return Placed(remark=doubt)
    moved = Span(span.start + plan.shift, span.end + plan.shift)
    remark = "" if when.has_day or rule else "no day is named, so it was taken to be the note's own"
    return Placed(moved, when.days, remark, rule + _until(when, now) if rule else "")


def _with_day(plan: Plan) -> When:
    when, heading, today = plan.when, plan.setting.heading, plan.setting.written.date()
    earlier = plan.earlier.when if plan.earlier else When()
    if when.has_day:
        return When(heading.days, heading.form).updated(when) if heading.form is DayForm.PERIOD else when
    if when.days_on is not None:
        return replace(when, days=tuple(day + timedelta(when.days_on) for day in earlier.days), form=DayForm.RELATIVE)
    source = earlier if plan.follows_on and earlier.has_day else heading
    if source.has_day:
        part_of_day, doubt = when.roughly or heading.roughly, when.doubt or source.doubt
        return replace(when, days=source.days, form=DayForm.RELATIVE, roughly=part_of_day, doubt=doubt)
    may_be_another_day = cues.DAY_UNKNOWN.search(plan.words) or earlier.days > (today,) or when.doubt
    return when if may_be_another_day or plan.given_up else replace(when, days=(today,))


def _in_series(when: When, rule: str, written: date, today: date) -> When:
    has_first_day = len(when.days) == 1 and when.form is not DayForm.RECURRING
    if not (has_first_day or names_its_days(rule)):
        return when
    return replace(when, days=(next_day(rule, when.days[0] if has_first_day else written, today),))


def _until(when: When, now: datetime) -> str:
    last = when.days[0] + when.repeats_until - DAY if isinstance(when.repeats_until, timedelta) else when.repeats_until
    return f";UNTIL={datetime.combine(last, time.max, now.tzinfo).astimezone(UTC):%Y%m%dT%H%M%SZ}" if last else ""


def _doubt_about_the_day(plan: Plan, when: When, span: Span, now: datetime) -> str:
    written = plan.setting.written
    if when.form is DayForm.DATE and span.start < written - LONG_PAST and not re.search(r"\d{4}", plan.words):
        return "that date has passed, unless it is next year's"
    if when.form is DayForm.WEEKDAY and when.days[0] == written.date() + WEEK and span.start - WEEK > now:
        return "that weekday may be today or a week from today"
    if not when.has_day and span.start < now == written:
        return "no day is named, and that hour has passed today"
    return ""
