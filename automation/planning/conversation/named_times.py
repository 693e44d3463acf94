"""Holding the times that one message names against those that another named."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from automation.domain.conversation import ConversationTable, Turn
from automation.domain.marks import has_new_words
from automation.domain.policy import Policy
from automation.domain.request import Act, DoubtKind, Proposal, Request, Timing
from automation.domain.spans import Span
from automation.planning.offers import usual_length

AS_GOOD_AS_EXACT = timedelta(hours=1)  # a window no longer than this may well be the meeting's own start and end


def picks(timing: Timing, slots: Sequence[Span]) -> list[Span]:
    """Those of `slots` that the words allow. Words that name no time allow them all."""
    named = times_named(timing)
    allowed = [slot for slot in slots if not any(map(slot.overlaps, timing.constraints.ruled_out))]
    return [slot for slot in allowed if not named or any(may_mean(time, slot) for time in named)]


def rules_out_any(said: Request, times: Sequence[Span]) -> bool:
    return any(out.overlaps(time) for out in said.timing.constraints.ruled_out for time in times)


def times_named(timing: Timing) -> list[Proposal]:
    """All that the words may mean, with each hour that lacks a day marked so."""
    hours = [one for doubt in timing.doubts if doubt.kind is DoubtKind.NO_DAY for one in doubt.readings]
    return [replace(one, day_assumed=True) if one in hours else one for one in timing.all_named]


def may_mean(time: Proposal, slot: Span) -> bool:
    return (time.on_day_of(slot.start) if time.day_assumed else time).allows(slot.start)


def exact_times(request: Request, table: ConversationTable, policy: Policy, like: Sequence[Span] = ()) -> list[Span]:
    """Each start that the words may mean. Without a stated length, it lasts as long as the times named before it."""
    earlier = [*like, *table.offered, *filter(None, [table.agreed])]
    usual = earlier[0].length if earlier else usual_length(request.intent.occasion, policy)
    length = timedelta(minutes=request.timing.minutes) if request.timing.minutes else usual
    spans = {time.span(length) for time in request.timing.all_named}
    return sorted(span for span in spans if span.length <= max(length, AS_GOOD_AS_EXACT))


def may_refuse_something_else(turn: Turn, said: Request, table: ConversationTable) -> bool:
    """With a time agreed and nothing more asked, a no may be about another day, or answer a side question.

    Nobody reviews what the owner's own mail does, so that has to name the time or call it off in so many words.
    """
    act, ruled_out = said.intent.act, said.timing.constraints.ruled_out
    if not table.agreed or table.offered or act not in (Act.DECLINES, Act.WITHDRAWS):
        return False
    if act is Act.DECLINES and ruled_out and not any(map(table.agreed.overlaps, ruled_out)):
        return True
    if has_new_words(*said.marks.ruled_out):
        return False
    return (act is Act.DECLINES and turn.follows_a_question) or (turn.message.from_owner and not turn.pointer.calls_off)
