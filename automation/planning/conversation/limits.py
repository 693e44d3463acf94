"""Carrying what one message allows over to the times of another."""

from collections.abc import Sequence
from dataclasses import replace

from automation.domain.request import Constraints, Proposal, Timing
from automation.domain.spans import Span, windows_on


def with_earlier_limits(
    timing: Timing, limits: Constraints, minutes: int | None, offered: Sequence[Span] = ()
) -> Timing:
    """Earlier limits, and offers that were passed over, still bind, unless the words now name such a time."""
    own, named = timing.constraints, [one.span() for one in timing.all_named]
    hours = [one.span() for one in timing.all_named if not one.whole_day]

    def allowed(span: Span) -> list[Span]:
        return windows_on(limits.only, span.start.astimezone(timing.zone).date(), timing.zone)

    only_holds = all(map(allowed, named)) and all(any(map(span.overlaps, allowed(span))) for span in hours)
    still_out = [span for span in limits.ruled_out if not any(map(span.covers, named))]
    still_out = [span for span in (*still_out, *offered) if not any(map(span.overlaps, hours))]
    not_before = limits.not_before if limits.not_before and all(one.end > limits.not_before for one in named) else None
    deadline = limits.deadline if limits.deadline and all(one.start < limits.deadline for one in named) else None
    constraints = replace(
        own,
        ruled_out=tuple(dict.fromkeys([*own.ruled_out, *still_out])),
        only=own.only or (limits.only if only_holds else ()),
        not_before=own.not_before or not_before,
        deadline=own.deadline or deadline,
    )
    return replace(timing, constraints=constraints, minutes=timing.minutes or minutes)


def narrowed(timing: Timing, by: Timing) -> Timing | None:
    """What is left of one person's times once another has said which suit them. None where nothing is."""
    ruled_out = (*timing.constraints.ruled_out, *by.constraints.ruled_out)
    shared = [both for time in timing.proposals for other in by.proposals or [time] if (both := _both(time, other))]
    left = [time for time in shared if not any(out.covers(time.span()) for out in ruled_out)]
    constraints = replace(timing.constraints, ruled_out=ruled_out)
    return replace(timing, proposals=tuple(dict.fromkeys(left)), constraints=constraints) if left else None


def _both(time: Proposal, other: Proposal) -> Proposal | None:
    if not time.span().overlaps(other.span()):
        return None
    if not (time.until and other.until):
        return other if time.until else time
    start, until = max(time.start, other.start), min(time.until, other.until)
    return replace(time, start=start, until=until, whole_day=time.whole_day and other.whole_day)
