"""A plan's marks, with the day that its note implies, as the resolver's start and end or as the reason for none."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from automation.domain.marks import Marks, Phrase, in_written_order
from automation.domain.request import DoubtKind, Timing
from automation.domain.spans import DAY, Span
from automation.reading.grammar import DayForm
from automation.reading.notes import vocabulary
from automation.reading.notes.aspects import DAYS, Aspect, days_in, form_in, marks_on, named, stated_length
from automation.reading.notes.corrections import corrected
from automation.reading.notes.plan import NotedPlan
from automation.reading.notes.repeats import next_day, rule_of
from automation.reading.resolve import timing_at

LONG_PAST = timedelta(45)


class OpenTimeError(Exception):
    """Why no start can be given."""


@dataclass(frozen=True)
class Placement:
    span: Span | None = None
    days: tuple[date, ...] = ()
    remark: str = ""  # why the time is open, or what was assumed
    rule: str = ""
    all_day: bool = False

    def is_ahead(self, now: datetime) -> bool:
        is_timed = self.span and not self.all_day
        return self.span.start >= now if self.span and is_timed else not self.days or self.days[-1] >= now.date()


def place(plan: NotedPlan, now: datetime, usual_length: timedelta, before: Placement) -> Placement:
    """`before` is where the note's previous event went."""
    marks, rule, written = plan.marks, rule_of(plan.marks), plan.dating.written
    if plan.runs_for_days and plan.has_hour and not rule:  # "March 22-24, 9 to 5"
        first, *_, last = (marks_on(written, day) for day in days_in(marks))
        marks, rule = replace(corrected(marks, first), deadline=last.at), "FREQ=DAILY"
    marks = in_series(marks, rule, written, now.date()) if rule else _with_day(plan)
    if is_assumed := not (form_in(marks) or rule or _may_be_another_day(plan)):
        marks = corrected(marks, marks_on(written, written.date()))
    follows = before.span.start.astimezone(written.tzinfo) if plan.follows_on and before.span else written
    try:
        if plan.lasts_all_day and form_in(marks) and (marks.deadline or not is_assumed):
            span = whole_days(marks, written)
            return Placement(span, (span.end.astimezone(written.tzinfo).date() - DAY,), rule=rule, all_day=True)
        span = span_of(marks, written, plan.words, usual_length, None if rule or is_assumed else max(written, follows))
        if rule and span.start < now:
            span = span_of(in_series(marks, rule, written, now.date() + DAY), written, plan.words, usual_length)
        if is_assumed and span.start < written == now:
            raise OpenTimeError("no day is named, and that hour has passed today")
        is_long_past = form_in(plan.marks) is DayForm.DATE and span.start < written - LONG_PAST
        if is_long_past and not re.search(r"\d{4}", plan.words):
            return Placement(remark="that date has passed, unless it is next year's")
        remark = "no day is named, so it was taken to be the note's own" if is_assumed else ""
        return Placement(span, remark=remark, rule=rule and rule + _until(marks, written))
    except OpenTimeError as error:
        kinds = {doubt.kind for doubt in timing_at(Marks(marks.at, old=marks.old), written).doubts}
        is_sure = not (is_assumed or _days_alone(marks).at[1:] or kinds - {DoubtKind.WHICH_HOUR})
        return Placement(None, days_in(marks) if is_sure or written.date() < now.date() else (), str(error), rule)


def span_of(marks: Marks, now: datetime, event: str, usual_length: timedelta, after: datetime | None = None) -> Span:
    """`event` and `after` help the resolver to tell morning from evening."""
    meant = next((each for each in _sure_timing(marks, now, event, after).workings if each.role == "at"), None)
    if not (meant and meant.start and named(marks, Aspect.HOUR)):
        raise OpenTimeError("no hour is named")
    if len(meant.days) != 1 or not form_in(marks):
        raise OpenTimeError("no single day is named" if form_in(marks) else "no day is named")
    length = stated_length(marks) if timedelta() < stated_length(marks) <= DAY else usual_length
    for end in named(Marks(at=marks.deadline), Aspect.HOUR):
        hours = Phrase(f"{meant.start:%I:%M %p} to {end.text}", now)
        length = timedelta(minutes=timing_at(Marks(at=((hours,),)), now).minutes or 0) or length
    return Span.lasting(datetime.combine(meant.days[0], meant.start, meant.zone) + _shift(marks, now), length)


def whole_days(marks: Marks, now: datetime) -> Span:
    _sure_timing(marks, now)
    if not (days := days_in(marks)):
        raise OpenTimeError("no day is named")
    first, last, shift = days[0], _last_day(marks, now) or days[-1], _shift(marks, now)
    if shift % DAY:
        raise OpenTimeError("it takes whole days, and has no hour to move")
    if last < first:
        raise OpenTimeError("that end lies before the start")
    return Span.days(first + shift, last + shift, now.tzinfo or UTC)


def in_series(marks: Marks, rule: str, written: datetime, since: date) -> Marks:
    """On the first day of the series from `since` on."""
    days = days_in(marks) if form_in(marks) is not DayForm.RECURRING and not marks.at[1:] else ()
    first = next_day(rule, days[0] if len(days) == 1 else None, written.date(), since)
    return replace(corrected(marks, marks_on(written, first)), unsure=marks.unsure, old=marks.old)


def _sure_timing(marks: Marks, now: datetime, event: str = "", after: datetime | None = None) -> Timing:
    if marks.unsure:
        raise OpenTimeError(f'"{marks.unsure[0].text}" was not understood')
    if marks.at[1:]:
        choices = (" ".join(phrase.text for phrase in in_written_order(option)) for option in marks.at)
        raise OpenTimeError(f'''it leaves a choice: "{'" or "'.join(choices)}"''')
    timing = timing_at(replace(marks, deadline=(), shift=None), now, event=event, after=after)
    for doubt in timing.doubts:
        if doubt.kind is not DoubtKind.NO_DAY:
            raise OpenTimeError(doubt.reason)
    return timing


def _shift(marks: Marks, now: datetime) -> timedelta:
    timing = timing_at(Marks(shift=marks.mover and marks.shift, mover=marks.mover), now)
    if timing.doubts:
        raise OpenTimeError(f'"{timing.doubts[0].words}" names no single time')
    return timing.shift or timedelta()


def _last_day(marks: Marks, now: datetime) -> date | None:
    """Of "until Friday" or "for two weeks"."""
    first, length = days_in(marks)[0], stated_length(marks)
    if end := named(Marks(at=marks.deadline), *DAYS):
        return whole_days(Marks(at=(end,), old=marks_on(now, first).at), now).end.astimezone(now.tzinfo).date() - DAY
    return first + length - DAY if length > DAY else None


def _until(marks: Marks, now: datetime) -> str:
    last = _last_day(marks, now)
    return f";UNTIL={datetime.combine(last, time.max, now.tzinfo).astimezone(UTC):%Y%m%dT%H%M%SZ}" if last else ""


def _with_day(plan: NotedPlan) -> Marks:
    """Its own, or that of its heading or of the plan before it."""
    marks, heading = plan.marks, plan.dating.heading
    if plan.has_day:
        is_in_its_week = named(heading, Aspect.STRETCH) and form_in(marks) is DayForm.WEEKDAY
        return corrected(heading, marks) if is_in_its_week else marks
    follows = plan.follows_on or named(marks, Aspect.STEP)
    source = corrected(heading, _days_alone(plan.earlier.marks)) if plan.earlier and follows else heading
    return corrected(source, marks)


def _days_alone(marks: Marks) -> Marks:
    each = (named(Marks(at=(option,)), *DAYS) for option in marks.at)
    options = {tuple(phrase.text for phrase in days): days for days in each if days}
    return Marks(at=tuple(options.values()), old=marks.old, unsure=marks.unsure)


def _may_be_another_day(plan: NotedPlan) -> bool:
    """Than that of the note, where it names none."""
    is_after_another = plan.earlier and days_in(plan.earlier.marks) > (plan.dating.written.date(),)
    has_hint = plan.marks.unsure or named(plan.marks, Aspect.STEP) or vocabulary.DAY_UNKNOWN.search(plan.words)
    return bool(has_hint or is_after_another or plan.given_up)
