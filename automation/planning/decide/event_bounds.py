"""A meeting that is to come before or after some event, which only the calendar can put an hour to."""

from dataclasses import replace

from automation.domain.calendar import Busy
from automation.domain.request import DoubtKind, EventBound, Request
from automation.planning.matching import share_in_title
from automation.planning.rules import Situation


def bounded(request: Request, situation: Situation) -> Request:
    """With the event as a limit, where the calendar has it."""
    bound, timing = request.intent.bound, request.timing
    if not bound or not (event := _event(bound, request, situation)):
        return request
    limits, day = timing.constraints, situation.day_around(event.span)
    settled = [one for one in timing.doubts if one.kind is DoubtKind.UNSURE and one.words in bound.words]
    proposals = (*timing.proposals, *(reading for doubt in settled for reading in doubt.readings))
    if bound.is_before:
        happens_once = [busy.uid for busy in situation.busy.entries].count(event.uid) == 1
        only_dates_it = all(one.whole_day and one.words and one.words in bound.words for one in proposals)
        if happens_once and only_dates_it and day.start > situation.now:
            proposals = ()  # that day is the event's, and any earlier one will do
        limits = replace(limits, deadline=min(event.span.start, limits.deadline or event.span.start))
    else:
        limits = replace(limits, not_before=max(event.span.end, limits.not_before or event.span.end))
    doubts = tuple(one for one in timing.doubts if one not in settled)
    return replace(request, timing=replace(timing, proposals=proposals, doubts=doubts, constraints=limits))


def hangs_on_an_unknown_hour(request: Request, situation: Situation) -> bool:
    """One day is named, and the event, which is not on the calendar, may lie at any hour of it."""
    bound, named, deadline = request.intent.bound, request.timing.all_named, request.timing.constraints.deadline
    if not (bound and bound.words in request.intent.words and len(named) == 1 and named[0].whole_day):
        return False
    return not _event(bound, request, situation) and not (deadline and deadline > named[0].span().end)


def _event(bound: EventBound, request: Request, situation: Situation) -> Busy | None:
    """The first of that name from the days in question on. One to follow lies on those days, under any like name."""
    days = [situation.day_around(one.span()) for one in request.timing.all_named]
    since = max(situation.now, min((day.start for day in days), default=situation.now))
    shares = {busy: share_in_title(busy, bound.event) for busy in situation.busy.entries if busy.span.end > since}
    if days and not bound.is_before:
        named = [busy for busy, share in shares.items() if share and any(map(busy.span.overlaps, days))]
    else:
        named = [busy for busy, share in shares.items() if share == 1]
    return min(named, key=lambda busy: (-shares[busy], busy.span), default=None)
