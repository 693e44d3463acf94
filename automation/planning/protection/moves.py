"""Other times for the meetings that should move."""

from collections.abc import Iterator
from datetime import timedelta

from automation.domain.policy import Policy
from automation.domain.protection import Concern, Move, Scan, ScannedMeeting
from automation.domain.spans import Span, merge
from automation.planning.protection.day import DEFAULT_FOCUS
from automation.planning.rules import Situation
from automation.planning.slots import SlotSearch, find_slots, within_daily

MOST_MOVES_A_DAY = 3


def to_move(scan: Scan) -> list[ScannedMeeting]:
    days = sorted({finding.day for finding in scan.findings})
    each_day = (
        dict.fromkeys(one for found in scan.findings if found.day == day for one in found.to_move) for day in days
    )
    return [meeting for meetings in each_day for meeting in list(meetings)[:MOST_MOVES_A_DAY]]


def days_near(meeting: ScannedMeeting, policy: Policy) -> Span:
    day = policy.local(meeting.span.start).date()
    return Span(policy.whole_day(day).start, policy.whole_day(day + timedelta(days=14)).end)


def moves(scan: Scan, situation: Situation) -> Iterator[Move]:
    """Off focus time and proposed blocks, and off overfull days if possible. No time is offered twice."""
    policy, busy = situation.policy, situation.busy
    taken = merge([*(entry.span for entry in busy.entries), *(block.span for block in scan.blocks)])
    full = [policy.whole_day(finding.day) for finding in scan.findings if finding.type is Concern.OVERFULL]
    meetings = to_move(scan)
    count = min(policy.slots_in_reply, 2 if meetings[3:] else 3)  # a crowded week has few to share out
    for meeting in meetings:
        times: list[Span] = []
        near = days_near(meeting, policy)
        focus = within_daily([near], policy.focus or [DEFAULT_FOCUS], policy.zone)
        for closed in (full, [day for day in full if day.overlaps(meeting.span)]):
            if len(times) < 2:
                free = near.without([*taken, *focus, *closed])
                search = SlotSearch(free, meeting.span.length, count, meeting.span.start, near_clock=True)
                times = find_slots(search, situation)
        taken += times
        yield Move(meeting, tuple(times))
