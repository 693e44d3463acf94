"""Finding the meeting that a mail confirms or moves, and taking from it what the mail leaves out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.calendar import Busy
from automation.domain.decision import MeetingAsk
from automation.domain.request import DoubtKind, Kind, OwnerOnly, Proposal, Request, Timing
from automation.domain.spans import WORKING_WEEK, Span
from automation.planning.conversation.named_times import may_mean, times_named
from automation.planning.matching import fit, guests_of, is_only_with, is_with
from automation.planning.rules import Situation

_LEFT_OPEN = (DoubtKind.WHICH_ZONE, DoubtKind.WHICH_DAY, DoubtKind.WHICH_HOUR, DoubtKind.NO_DAY)


def meetings_meant(ask: MeetingAsk, situation: Situation) -> list[Busy]:
    """The entries that fit the mail best. Those with one start are one meeting, held by several calendars."""
    fits = {busy: fit(busy, ask.sender, ask.owner, ask.thread.subject) for busy in _candidates(ask, situation)}
    top = max(fits.values(), default=None)
    best = {busy.span for busy in fits if fits[busy] == top}
    return sorted((busy for busy in fits if busy.span in best), key=fits.__getitem__, reverse=True)


def _candidates(ask: MeetingAsk, situation: Situation) -> list[Busy]:
    timing, kind = ask.request.timing, ask.request.intent.kind
    starts = {one.start for one in timing.proposals if not one.until}
    ahead = [busy for busy in situation.busy.entries if busy.span.end > situation.now]
    ahead = [busy for busy in ahead if kind in (Kind.CONFIRM, Kind.RESCHEDULE) or busy.span.start in starts]
    shared = [busy for busy in ahead if is_with(busy, ask.people, ask.owner, ask.thread.subject)]
    # Without an exact time to go by, a colleague in copy or the subject is too little to tell a meeting.
    senders = [busy for busy in shared if is_with(busy, [ask.sender], ask.owner)]
    if (event := ask.thread.newest_inbound.event) and (same := [one for one in ahead if event.uid == one.uid != ""]):
        shared = senders = same  # calendar mail names its event

    def at(times: Sequence[Proposal]) -> list[Busy]:
        """Failing that, an hour without a day may be any day's."""
        then = [busy for time in times for busy in (senders if time.until else shared) if time.allows(busy.span.start)]
        return then or _next_of_each_series(
            [busy for busy in senders if any(may_mean(one, busy.span) for one in times)]
        )

    if kind is Kind.CONFIRM and (timing.proposals or timing.doubts):
        return at(_what_the_calendar_can_settle(timing))
    if kind is Kind.RESCHEDULE and timing.moved_from:
        found = at([timing.moved_from, *_in_each_zone(timing.moved_from, timing)])
    elif kind in (Kind.CONFIRM, Kind.RESCHEDULE):
        found = [busy for busy in senders if busy.uid == ask.thread.id] or _next_of_each_series(senders)
    else:
        found = []
    # An invitation that came with the mail is on the calendar already, and so is what the owner has pencilled in.
    proposed = (busy for busy in shared if busy.span.start in starts)
    return found or [busy for busy in proposed if _came_with_the_mail(busy, ask) or not guests_of(busy, ask.owner)]


def completed(timing: Timing, kind: Kind, meeting: Busy) -> Timing:
    """The timing with "an hour later", "same time" and "at 4" filled in, as far as the meeting tells."""
    if kind is Kind.CONFIRM:
        return replace(timing, proposals=(Proposal(meeting.span.start),), doubts=(), keeps_clock=False)
    if kind is Kind.RESCHEDULE:
        return _moved_from(_zone_that_fits(timing, meeting.span.start), meeting.span.start)
    return timing


def repeating_the_last(ask: MeetingAsk, situation: Situation) -> Request:
    """ "Same time next week?", after a meeting of this week, asks for another like it."""
    request, week = ask.request, week_so_far(ask, situation)
    timing, old = request.timing, request.timing.moved_from
    if not timing.keeps_clock or request.intent.kind is Kind.CONFIRM:
        return request
    held = [busy.span for busy in situation.busy.during(week) if is_only_with(busy, ask.people, ask.owner)]
    held = [span for span in held if not old or situation.day_of(span).weekday() == old.start.weekday()]
    if not held:
        return request
    minutes = timing.minutes or max(held).length // timedelta(minutes=1)
    timing = replace(_moved_from(timing, max(held).start), minutes=minutes, moved_from=None)
    return replace(request, intent=replace(request.intent, kind=Kind.SCHEDULE), timing=timing)


def week_so_far(ask: MeetingAsk, situation: Situation) -> Span:
    """When the mail was sent."""
    sent = situation.policy.local(ask.thread.newest_inbound.sent)
    return Span(situation.policy.whole_day(sent.date() - timedelta(days=sent.weekday())).start, sent)


def _moved_from(timing: Timing, start: datetime) -> Timing:
    old = start.astimezone(timing.zone)
    if timing.shift:
        return replace(timing, proposals=(Proposal(old + timing.shift),), shift=None)
    if timing.keeps_clock:
        days = [day.start.astimezone(timing.zone).date() for day in timing.proposals]
        if len(days) >= len(WORKING_WEEK):  # "the same time next week" is on the same day too
            days = [day for day in days if day.weekday() == old.weekday()]
        proposals = tuple(Proposal(datetime.combine(day, old.timetz())) for day in days)
        return replace(timing, proposals=proposals, keeps_clock=False)
    if all(doubt.kind is DoubtKind.NO_DAY and doubt.readings for doubt in timing.doubts):
        timing = replace(timing, proposals=tuple(times_named(timing)), doubts=())
    dated = (one.on_day_of(start) if one.day_assumed else one for one in timing.proposals)
    return replace(timing, proposals=tuple(dict.fromkeys(dated)))


def _zone_that_fits(timing: Timing, start: datetime) -> Timing:
    """Where the sender's zone is in doubt, the one in which their words name the meeting's start."""
    doubts = [doubt for doubt in timing.doubts if doubt.kind is DoubtKind.WHICH_ZONE]
    readings = [reading for doubt in doubts for reading in doubt.readings]
    named = _in_each_zone(timing.moved_from, timing) if timing.moved_from else []
    zone = next((one.start.tzinfo for one in named if one.start == start), None)
    if not zone:
        return timing
    proposals = tuple(reading for reading in readings if reading.start.tzinfo == zone)
    return replace(timing, proposals=proposals, doubts=tuple(doubt for doubt in timing.doubts if doubt not in doubts))


def _in_each_zone(time: Proposal, timing: Timing) -> list[Proposal]:
    doubts = (doubt for doubt in timing.doubts if doubt.kind is DoubtKind.WHICH_ZONE and not time.until)
    return [Proposal(time.start.replace(tzinfo=one.start.tzinfo)) for doubt in doubts for one in doubt.readings]


def _what_the_calendar_can_settle(timing: Timing) -> list[Proposal]:
    """A mail that contradicts itself is asked about all the same."""
    return times_named(timing) if all(doubt.kind in _LEFT_OPEN for doubt in timing.doubts) else []


def _came_with_the_mail(busy: Busy, ask: MeetingAsk) -> bool:
    is_invitation = ask.request.intent.owner_only is OwnerOnly.INVITATION
    return is_invitation or (busy.unanswered and is_only_with(busy, ask.people, ask.owner))


def _next_of_each_series(meetings: Sequence[Busy]) -> list[Busy]:
    return list({busy.uid: busy for busy in sorted(meetings, key=lambda busy: busy.span, reverse=True)}.values())
