"""A request that comes when none is open: what the times on the table make of it, and it of them."""

from dataclasses import replace
from datetime import timedelta

from automation.domain.conversation import Agreement, ConversationTable, Pointer
from automation.domain.no_draft import NoDraft
from automation.domain.request import Act, Constraints, Doubt, DoubtKind, Kind, Proposal, Request, Timing
from automation.domain.spans import Span
from automation.planning.conversation.limits import with_earlier_limits
from automation.planning.conversation.named_times import picks


def doubt_about_a_new_round(said: Request, table: ConversationTable, *, is_to_the_asker: bool) -> NoDraft | None:
    """With a time on the table, a reply that starts again from nothing would ignore what has been said."""
    intent, timing = said.intent, said.timing
    if intent.owner_only or not (table.agreed or table.offered):
        return None
    why = NoDraft.MAY_CHANGE if table.agreed else NoDraft.MAY_ANSWER
    confirms_another_time = intent.kind is Kind.CONFIRM and table.to_book and not picks(timing, [table.to_book])
    if confirms_another_time or (intent.kind is not Kind.NONE and is_to_the_asker):
        return why
    asks_vaguely = intent.kind is Kind.MAYBE or (intent.kind is Kind.SCHEDULE and table.agreed)
    if intent.act is Act.NUDGES or (asks_vaguely and _names_nothing_new(timing, table.agreed)):
        return NoDraft.MAY_BE_OPEN if table.agreed and table.agreement is Agreement.PRESUMED else why
    names_only_an_hour = any(time.day_assumed for time in timing.proposals)  # hardly today's
    return NoDraft.MAY_ANSWER if table.offered and names_only_an_hour else None


def as_a_new_round(
    said: Request, table: ConversationTable, pointer: Pointer, *, is_party: bool
) -> tuple[Request, ConversationTable]:
    """Only a party to the earlier rounds moves their time, or is bound by their limits."""
    intent, timing, agreed = said.intent, said.timing, table.agreed
    starts = {None if time.until else time.start for time in timing.all_named}
    if len(starts) > 1 and starts <= {slot.start for slot in table.offered}:  # which settles any doubt
        timing = replace(timing, proposals=tuple(timing.all_named), doubts=())
    if pointer.adds and intent.kind is Kind.RESCHEDULE and not (timing.shift or said.read_by_model):
        intent, timing = replace(intent, kind=Kind.SCHEDULE), replace(timing, moved_from=None)
    elif agreed and is_party and intent.kind is Kind.SCHEDULE:
        moves_it = timing.moved_from.allows(agreed.start) if timing.moved_from else pointer.replaces
        intent = replace(intent, kind=Kind.RESCHEDULE) if moves_it or timing.shift else intent
    goes_on = is_party and intent.kind.asks_to_meet and (agreed or table.awaited_since)
    if goes_on and agreed and any(map(agreed.overlaps, timing.constraints.ruled_out)):
        minutes = timing.minutes or agreed.length // timedelta(minutes=1)
        timing = replace(timing, moved_from=timing.moved_from or Proposal(agreed.start), minutes=minutes)
        table = replace(table, agreed=None)
    elif intent.kind is Kind.SCHEDULE and table.to_book and not timing.moved_from:  # it may be a second meeting
        table = replace(table, earlier=tuple({*table.earlier, table.to_book}))
    if goes_on:
        intent = replace(intent, visiting=intent.visiting or table.visiting)
        if in_question := agreed or min(table.offered, default=None):
            timing = _in_either_week(timing, in_question) if pointer.names_no_week else timing
        timing = with_earlier_limits(timing, table.limits, table.minutes, table.offered)
    return replace(said, intent=intent, timing=timing), table


def _names_nothing_new(timing: Timing, agreed: Span | None) -> bool:
    repeats_agreed = all(agreed and not time.until and time.start == agreed.start for time in timing.all_named)
    return repeats_agreed and timing.constraints == Constraints() and not timing.doubts


def _in_either_week(timing: Timing, in_question: Span) -> Timing:
    """ "Could we do Thursday instead?", about a meeting in a later week, may well mean the Thursday of that week."""
    if len(named := timing.all_named) != 1 or any(doubt.kind is not DoubtKind.UNSURE for doubt in timing.doubts):
        return timing
    then = in_question.start.astimezone(named[0].start.tzinfo)
    later = named[0].on_day_of(then + timedelta(days=named[0].start.weekday() - then.weekday()))
    if later.start <= named[0].start:
        return timing
    doubt = Doubt(DoubtKind.WHICH_DAY, named[0].words, "it may be in the week of the meeting", (named[0], later))
    return replace(timing, proposals=(), doubts=(doubt,))
