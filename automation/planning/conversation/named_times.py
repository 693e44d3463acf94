"""Holding the times that one message names against those that another named."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.conversation import Table
from automation.domain.policy import Policy
from automation.domain.request import Constraints, DoubtKind, Kind, Proposal, Request, Timing
from automation.domain.spans import Span, windows_on
from automation.planning.offers import usual_length

AS_GOOD_AS_EXACT = timedelta(hours=1)  # a window no longer than this may well be the meeting's own start and end

_INSTANT = timedelta(minutes=1)


def picks(timing: Timing, slots: Sequence[Span]) -> list[Span]:
    """Those of `slots` that the words allow. Words that name no time allow them all."""
    hours = [one for doubt in timing.doubts if doubt.kind is DoubtKind.NO_DAY for one in doubt.readings]

    def names(time: Proposal, slot: Span) -> bool:
        any_day = time.day_assumed or time in hours
        days = slot.start.astimezone(time.start.tzinfo).date() - time.start.date() if any_day else timedelta()
        return time.start + days <= slot.start < time.until + days if time.until else time.start + days == slot.start

    allowed = [slot for slot in slots if not any(map(slot.overlaps, timing.constraints.ruled_out))]
    return [slot for slot in allowed if not timing.all_named or any(names(time, slot) for time in timing.all_named)]


def exact_times(request: Request, table: Table, policy: Policy, like: Sequence[Span] = ()) -> list[Span]:
    """Each start that the words may mean. Without a stated length, it lasts as long as the times named before it."""
    earlier = [*like, *table.offered, *filter(None, [table.agreed])]
    usual = earlier[0].length if earlier else usual_length(request.intent.occasion, policy)
    length = timedelta(minutes=request.timing.minutes) if request.timing.minutes else usual
    named = request.timing.all_named
    spans = {Span(time.start, time.until) if time.until else Span.lasting(time.start, length) for time in named}
    return sorted(span for span in spans if span.length <= max(length, AS_GOOD_AS_EXACT))


def has_passed(timing: Timing, moment: datetime) -> bool:
    return bool(timing.proposals) and all((time.until or time.start) <= moment for time in timing.proposals)


def adds_nothing(later: Request, request: Request) -> bool:
    """It only asks again, or is about something else."""
    new, old = later.timing, request.timing
    times, old_times = ({(time.start, time.until) for time in timing.all_named} for timing in (new, old))
    limits = replace(new.constraints, words=())
    return (
        later.intent.owner_only in (None, request.intent.owner_only)
        and (times == old_times or (not times and not new.doubts and later.intent.kind is not Kind.RESCHEDULE))
        and limits in (Constraints(), replace(old.constraints, words=()))
        and new.minutes in (None, old.minutes)
        and new.shift in (None, old.shift)
    )


def with_earlier_limits(
    timing: Timing, limits: Constraints, minutes: int | None, offered: Sequence[Span] = ()
) -> Timing:
    """Earlier limits, and offers that were passed over, still bind, unless the words now name such a time."""
    own, named = timing.constraints, [Span(one.start, one.until or one.start + _INSTANT) for one in timing.all_named]
    hours = [span for span, one in zip(named, timing.all_named, strict=True) if not one.whole_day]

    def allowed(span: Span) -> list[Span]:
        return windows_on(limits.only, span.start.astimezone(timing.zone).date(), timing.zone)

    only_holds = all(map(allowed, named)) and all(any(map(span.overlaps, allowed(span))) for span in hours)
    out = [span for span in limits.ruled_out if not any(map(span.overlaps, hours)) and not any(map(span.covers, named))]
    out += [slot for slot in offered if not any(map(slot.overlaps, hours))]
    not_before = limits.not_before if limits.not_before and all(one.end > limits.not_before for one in named) else None
    deadline = limits.deadline if limits.deadline and all(one.start < limits.deadline for one in named) else None
    constraints = replace(
        own,
        ruled_out=tuple(dict.fromkeys([*own.ruled_out, *out])),
        only=own.only or (limits.only if only_holds else ()),
        not_before=own.not_before or not_before,
        deadline=own.deadline or deadline,
    )
    return replace(timing, constraints=constraints, minutes=timing.minutes or minutes)


def narrowed(timing: Timing, by: Timing) -> Timing | None:
    """What is left of one person's times once another has said which suit them. None where nothing is."""
    ruled_out = (*timing.constraints.ruled_out, *by.constraints.ruled_out)
    left = [both for time in timing.proposals for other in by.proposals or [time] if (both := _both(time, other))]
    left = [
        time for time in left if not any(out.covers(Span(time.start, time.until or time.start)) for out in ruled_out)
    ]
    constraints = replace(timing.constraints, ruled_out=ruled_out)
    return replace(timing, proposals=tuple(dict.fromkeys(left)), constraints=constraints) if left else None


def _both(time: Proposal, other: Proposal) -> Proposal | None:
    start = max(time.start, other.start)
    if time.until and other.until:
        until, whole_day = min(time.until, other.until), time.whole_day and other.whole_day
        return replace(time, start=start, until=until, whole_day=whole_day) if start < until else None
    exact, window = (other, time) if time.until else (time, other)
    return exact if exact.start == start and (start < window.until if window.until else start == window.start) else None
