"""What binds every offer, and what that leaves of the sender's own times."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from automation.domain.marks import Marks, has_new_words
from automation.domain.request import Constraints, Proposal
from automation.domain.spans import DAY, MIDNIGHT, WEEK, DailyWindow, Span, merge, windows_on
from automation.reading.grammar import DayForm, HoursShape
from automation.reading.grammar.dates import monday_of
from automation.reading.grammar.parts import Bound, WrittenHours
from automation.reading.grammar.resolver import DAY_CLOSES, DAY_OPENS
from automation.reading.resolve.hours import open_ended
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.surroundings import Surroundings
from automation.reading.resolve.weekly import weekly_windows

SHORTEST_WINDOW = timedelta(minutes=15)
TO_THE_AIRPORT = timedelta(hours=2)


def constraints_of(
    wanted: Sequence[MeantTime],
    refused: Sequence[MeantTime],
    due: Sequence[MeantTime],
    marks: Marks,
    around: Surroundings,
) -> Constraints:
    today = around.now.date()
    dated = [each for each in wanted if each.days and not each.problem]
    only_today = bool(dated) and all(each.days == (today,) and not each.bound for each in dated)
    weekly = [each for each in refused if each.is_habit or (each.day_assumed and not only_today and _is_loose(each))]
    binding = _binding(wanted)
    latest = max((each.days[0] for each in dated), default=today)
    open_days = sorted({day for each in dated if not (each.is_exact or each.bound) for day in each.days})
    due = [  # "Tomorrow? I must be done by 3" is not about today
        replace(each, days=(day,)) if each.day_assumed else each
        for each in due
        for day in (open_days if each.day_assumed and open_days else [today])
    ]
    latest = max([latest, *(day for each in due if each.day_assumed for day in each.days)])
    stops = [each for each in due if (each.is_exact or each.day_assumed) and each.days and each.days[-1] < latest]
    due = [each for each in due if each.days and each not in stops]
    bounds = {each.bound for each in dated}
    closes = [_edge(each, wanted) for each in (*due, *(dated if bounds == {Bound.THROUGH} else ())) if each.days]
    opens = [_opening(each) for each in dated] if bounds == {Bound.FROM} else []
    spans = [span for each in refused if each not in weekly for span in _ruled_out(each, dated)]
    # An hour before the last of their days ends its own day only.
    spans += [Span(_edge(each, wanted), Span.days(each.days[0], each.days[-1], each.zone).end) for each in stops]
    if marks.afterwards:
        busy = (each for each in refused if len(each.days) == 1 and each.shape in (HoursShape.EXACT, HoursShape.RANGE))
        spans += [Span(replace(each, hours=None).on(each.days[0]).start, each.on(each.days[0]).end) for each in busy]
    limits = [*refused, *binding, *due, *(each for each in dated if each.bound)]
    if (
        (marks.only or marks.earliest or marks.latest)
        and dated
        and not any(each.bound or each.is_habit for each in dated)
    ):
        own = merge((replace(each, hours=None) if marks.only else each).on(day) for each in dated for day in each.days)
        spans += Span(own[0].start, own[-1].end).without(own) if marks.only else []
        opens = [own[0].start] if marks.only or marks.earliest else opens
        closes += [own[-1].end] if marks.only or marks.latest else []
        limits += dated if marks.only else []
    return Constraints(
        ruled_out=tuple(merge(spans)),
        only=weekly_windows(binding, weekly, around),
        not_before=min(opens, default=None),
        deadline=min(closes[: len(due)] or [max(closes)]) if closes else None,
        words=tuple(dict.fromkeys(around.clause(each.telling_phrase, each.words) for each in limits)),
    )


def with_ways_to_flights(constraints: Constraints, flights: Sequence[MeantTime]) -> Constraints:
    """Nobody meets until the minute at which their flight leaves."""
    leaving = (
        each.on(day).start
        for each in flights
        if each.shape in (HoursShape.EXACT, HoursShape.AFTER)
        for day in each.days
    )
    ways = (Span(start - TO_THE_AIRPORT, start) for start in leaving)
    return replace(constraints, ruled_out=tuple(merge([*constraints.ruled_out, *ways])))


def constrained(proposal: Proposal, constraints: Constraints, zone: tzinfo, *, is_loose: bool) -> list[Proposal]:
    """The pieces that the constraints leave. `zone` is the clock of the daily ones, which named hours may overrule."""
    if not proposal.until:
        return [] if any(span.start <= proposal.start < span.end for span in constraints.ruled_out) else [proposal]
    whole, own = Span(proposal.start, proposal.until), proposal.start.tzinfo
    day = proposal.start.date()
    inside = Span(constraints.not_before or whole.start, constraints.deadline or whole.end).intersection(whole)
    pieces = inside.without(constraints.ruled_out) if inside else []
    if constraints.only:
        allowed = merge(span for n in (-1, 0, 1) for span in windows_on(constraints.only, day + n * DAY, zone))
        fitting = [part for piece in pieces for span in allowed if (part := piece.intersection(span))]
        pieces = fitting if fitting or is_loose else pieces
    if proposal.whole_day and pieces != [whole]:  # a morning that is ruled out does not leave the night before it
        daytime = DailyWindow(DAY_OPENS, DAY_CLOSES).on(day, own or zone)
        by_day = [piece for piece in pieces if daytime and piece.overlaps(daytime)]
        pieces = by_day or [piece for piece in pieces if constraints.only]
    return [
        replace(proposal, start=piece.start.astimezone(own), until=piece.end.astimezone(own), whole_day=False)
        if piece != whole
        else proposal
        for piece in pieces
        if piece.length >= SHORTEST_WINDOW or piece == whole
    ]


def _is_loose(meant: MeantTime) -> bool:
    return meant.shape not in (HoursShape.EXACT, HoursShape.RANGE)


def _binding(wanted: Sequence[MeantTime]) -> list[MeantTime]:
    """Habits bind, and so do hours that hold for all of several days."""
    wanted = [each for each in wanted if not any(clocks.meal for clocks, _ in each.of(WrittenHours))]
    habits = [each for each in wanted if each.is_habit and (each.of(WrittenHours) or each.days) and not each.is_exact]
    windows = [each for each in wanted if each.role == "within" and each.of(WrittenHours) and not each.is_exact]
    if habits or len(windows) < len(wanted):
        return habits
    days_of = {
        each.hours: {day for other in windows if other.hours == each.hours for day in other.days} for each in windows
    }
    every_day = {day for each in windows for day in each.days}
    is_several = len(every_day) > 1 or any(each.bound for each in windows)
    return windows if is_several and all(days == every_day for days in days_of.values()) else []


def _opening(meant: MeantTime) -> datetime:
    return datetime.combine(
        meant.days[0], meant.hours.start if meant.hours and meant.is_exact else MIDNIGHT, meant.zone
    )


def _edge(meant: MeantTime, wanted: Sequence[MeantTime]) -> datetime:
    """A day that is only named as the deadline may be too late, unless the sender offers it or it is today."""
    hours, last = meant.hours, meant.days[-1]
    if hours and (meant.is_exact or not meant.bound):
        runs_on = hours.shape is HoursShape.BEFORE or (
            hours.shape is HoursShape.PART_OF_DAY and hours.start >= time(15)
        )
        return datetime.combine(last, hours.end if hours.end and runs_on else hours.start, meant.zone)
    is_offered = any(each.days == (last,) for each in wanted)
    takes_in = meant.bound or meant.form is DayForm.PERIOD or is_offered or last == meant.said_at.date()
    return datetime.combine(last + DAY if takes_in else last, MIDNIGHT, meant.zone)


def _ruled_out(meant: MeantTime, wanted: Sequence[MeantTime]) -> Iterator[Span]:
    """The finer statement wins: "I'm busy on Tuesday, but could do 4" leaves 4 o'clock."""
    offered = sorted({day for each in wanted for day in each.days})
    days: Sequence[date] = sorted({*meant.days, *offered}) if meant.day_assumed else meant.days
    spans = [open_ended(meant).on(day) for day in days]
    if meant.bound and days:
        last = monday_of(max([days[0], *offered])) + WEEK
        edge = (
            _opening(meant)
            if meant.is_exact or meant.bound is Bound.FROM
            else Span.days(days[0], days[0], meant.zone).end
        )
        far = datetime.combine(last if meant.bound is Bound.FROM else meant.said_at.date(), MIDNIGHT, meant.zone)
        spans = [Span(min(edge, far), max(edge, far))]
    is_long = bool(meant.bound) or meant.form is DayForm.PERIOD
    finer = [
        open_ended(each).on(each.days[0])
        for each in wanted
        if len(each.days) == 1 and not each.bound and _is_finer(each, meant, is_long=is_long)
    ]
    # "Not 2, but 1:30" still rules out 2.
    for span in spans:
        yield from span.without(each for each in finer if not (meant.is_exact and each.start < span.start))


def _is_finer(wanted: MeantTime, refused: MeantTime, *, is_long: bool) -> bool:
    if has_new_words(refused.option) and not has_new_words(wanted.option):  # the newer statement wins first
        return False
    if not refused.hours or refused.bound:
        return bool(wanted.of(WrittenHours)) or (is_long and len(refused.days) != 2)
    is_other_start = refused.is_exact and wanted.hours is not None and wanted.hours.start != refused.hours.start
    return wanted.is_exact and (refused.shape is HoursShape.PART_OF_DAY or is_other_start)
