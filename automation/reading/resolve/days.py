"""The days that the phrases of one option leave."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from automation.domain.marks import Phrase
from automation.domain.request import DoubtKind
from automation.domain.spans import DAY, WEEK, dates_between
from automation.reading.grammar import DayForm, TimeProblem
from automation.reading.grammar.dates import DateReader, Dates, form_of, monday_of
from automation.reading.grammar.merging import merged_days
from automation.reading.grammar.parts import Bound, Step, WrittenDays
from automation.reading.resolve.pieces import MeantTime

Named = Sequence[tuple[WrittenDays, Phrase]]


def with_days(meant: MeantTime, anchor: Dates, shared: set[Phrase]) -> MeantTime:
    """A step counts from the option's own days, or else from `anchor`. `shared` are the phrases of other options."""
    steps = [step for step, _ in meant.of(Step) if moves_days(step)]
    named = [(days, phrase) for days, phrase in meant.of(WrittenDays) if not days.bound or steps]
    picks: Named = []
    if steps and steps[0].in_week:  # "Tuesday or Wednesday the following week"
        picks = [each for each in named if each[0].is_bare_weekday and (meant.hours or each[1] not in shared)]
    days, form = _intersection([each for each in named if each not in picks])
    problem = days if isinstance(days, TimeProblem) else None
    dates = days.days if isinstance(days, TimeProblem) else days
    if steps and anchor and form is DayForm.DATE and dates and dates[0] in stepped(anchor, steps[0]):
        steps = steps[1:]  # "the week after, on Dec 1" says the same twice
    for step in steps:
        if not (dates or anchor) and (step.by or step.same_day or picks or len(step.weekdays) in (1, 2)):
            problem = TimeProblem(DoubtKind.UNSURE, "it counts from a day that is not named")
        keeps_weekday = meant.is_exact and not picks and len(step.weekdays) > 2 and len(dates or anchor) == 1
        weekdays = tuple(day for each, _ in picks for day in each.weekdays) or step.weekdays
        step = Step(step.by) if keeps_weekday else replace(step, weekdays=weekdays)
        dates = stepped(dates or anchor or (meant.said_at.date(),), step)
        dates = tuple(day for day in dates if day >= meant.said_at.date()) or dates
        form = DayForm.PERIOD if dates[1:] else DayForm.RELATIVE
    meant = replace(meant, days=dates, form=form, problem=replace(problem, days=dates) if problem else meant.problem)
    for limit, phrase in meant.of(WrittenDays):
        meant = _bounded(meant, limit, phrase, named) if limit.bound and not (meant.problem or steps) else meant
    stay = max((length for length, _ in meant.of(timedelta)), default=timedelta())
    if stay > DAY and len(meant.days) == 1:  # "from Monday for two weeks"
        meant = replace(meant, days=tuple(dates_between(meant.days[0], meant.days[0] + stay - DAY)), bound=None)
    return meant


def moves_days(step: Step) -> bool:
    return not step.vague and (abs(step.by) >= DAY or bool(step.weekdays) or step.same_day)


def stepped(days: Dates, step: Step) -> Dates:
    origin = days[-1] if step.by > timedelta() else days[0]
    if step.in_week:
        return tuple(monday_of(origin) + step.by + timedelta(weekday) for weekday in step.weekdays)
    if step.weekdays:
        sign = 1 if step.by > timedelta() else -1
        return (origin + timedelta(sign * (sign * (step.weekdays[0] - origin.weekday()) % 7 or 7)),)
    return (origin + step.by,) if abs(step.by) == DAY else tuple(day + step.by for day in days)


def on_weekdays(frame: Dates, weekdays: Sequence[int]) -> Dates:
    """A working week takes in its weekend."""
    weekend = (frame[-1] + DAY, frame[-1] + 2 * DAY) if frame[1:] and frame[-1].weekday() == 4 else ()
    return tuple(day for day in (*frame, *weekend) if day.weekday() in weekdays)


def _read(days: WrittenDays, phrase: Phrase) -> Dates | TimeProblem:
    return DateReader.at(phrase.said_at).read(replace(days, bound=None))


def _intersection(named: Named) -> tuple[Dates | TimeProblem, DayForm]:
    """Stretches of days are frames, and what else is named picks from them."""
    frames = [(days, phrase) for days, phrase in named if form_of(days) is DayForm.PERIOD]
    points = _as_one([each for each in named if each not in frames])
    readings = [_read(*each) for each in (*frames, *points)]
    form = form_of(points[0][0]) if points else DayForm.PERIOD if frames else DayForm.NONE
    if frames and points and not isinstance(readings[0], TimeProblem) and (picked := _picked(points[0], readings[0])):
        readings[len(frames)], form = picked, DayForm.PERIOD if picked[1:] else DayForm.RELATIVE
        readings = readings[1:]
    if problem := next((reading for reading in readings if isinstance(reading, TimeProblem)), None):
        return problem, form
    common = set.intersection(*(set(_dates(reading)) for reading in readings)) if readings else set()
    if readings and not common:
        rivals = sorted({_dates(reading)[0] for reading in readings})
        return TimeProblem(DoubtKind.WHICH_DAY, "its words name different days", tuple(rivals)), form
    return tuple(sorted(common)), form


def _dates(reading: Dates | TimeProblem) -> Dates:
    return reading.days if isinstance(reading, TimeProblem) else reading


def _as_one(points: Named) -> Named:
    """ "Tuesday" and "March 9" are one day, which counts from where its date was written."""
    if len(points) < 2:
        return points
    (one, first), (other, _), *rest = sorted(points, key=lambda point: not point[0].written)
    common = tuple(day for day in one.weekdays if day in other.weekdays)
    if common and one.written and other.written and one.written.day == other.written.day:
        return _as_one([(one if one.written.month else other, first), *rest])
    if common:
        one, other = replace(one, weekdays=common), replace(other, weekdays=(), which=other.which.replace("every", ""))
    merged = merged_days(one, other)
    return _as_one([(merged, first), *rest]) if merged else points


def _picked(point: tuple[WrittenDays, Phrase], frame: Dates) -> Dates:
    days, phrase = point
    if days.written and not days.written.month:
        found = _dates(DateReader(frame[0] - 2 * DAY).read(days))
        return found if len(found) == 1 and found[0] <= frame[-1] + 2 * DAY else ()
    if days.nth_of_month:
        return _dates(DateReader(frame[0] - DAY).read(days))
    if days.written or days.counted or days.period:
        return ()
    past = tuple(monday_of(frame[0]) + timedelta(weekday) for weekday in days.weekdays)
    return on_weekdays(frame, days.weekdays) or (
        past if frame[0] == phrase.said_at.date() and frame[-1] < frame[0] + WEEK else ()
    )


def _bounded(meant: MeantTime, limit: WrittenDays, phrase: Phrase, named: Named) -> MeantTime:
    frames = [each for each in named if form_of(each[0]) is DayForm.PERIOD]
    plain = replace(limit, bound=None)
    edge, _ = _intersection([*(frames if plain.is_bare_weekday else ()), (plain, phrase)])
    if isinstance(edge, TimeProblem):
        return replace(meant, problem=replace(edge, days=()))
    opens = limit.bound in (Bound.AFTER, Bound.FROM)
    leaves_it = limit.bound is Bound.BEFORE or (limit.bound is Bound.UNTIL and meant.role == "ruled_out")
    if meant.is_exact and not meant.days:  # "before Friday at noon"
        day = edge[0]
    elif opens:
        day = edge[-1] + DAY if limit.bound is Bound.AFTER else edge[0]
    else:
        day = edge[0] - DAY if leaves_it else edge[-1]
    if not meant.days:
        return replace(meant, days=(day,), form=DayForm.PERIOD, bound=Bound.FROM if opens else Bound.THROUGH)
    days = _cut(meant, day, opens=opens)
    return replace(
        meant, days=days, bound=None, problem=None if days else TimeProblem(DoubtKind.NOT_UNDERSTOOD, "no day is left")
    )


def _cut(meant: MeantTime, edge: date, *, opens: bool) -> Dates:
    if meant.bound:  # "after Monday" and "before Friday"
        return tuple(dates_between(*((edge, meant.days[0]) if opens else (meant.days[0], edge))))
    days = meant.days
    if meant.form in (DayForm.WEEKDAY, DayForm.RECURRING):
        ahead = dates_between(edge, edge + 6 * DAY) if opens else dates_between(days[0], edge)
        days = tuple(day for day in ahead if day.weekday() in {each.weekday() for each in meant.days})
    return tuple(day for day in days if (day >= edge if opens else day <= edge))
