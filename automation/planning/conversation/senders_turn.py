"""What a message from anyone but the owner does to the conversation."""

from dataclasses import replace
from datetime import timedelta

from automation.domain.conversation import Agreement, Conversation, OpenRequest, Table, Turn
from automation.domain.policy import Policy
from automation.domain.request import Act, Constraints, Kind, Proposal, Request
from automation.domain.spans import Span
from automation.planning.conversation.named_times import (
    adds_nothing,
    exact_times,
    has_passed,
    narrowed,
    picks,
    with_earlier_limits,
)
from automation.planning.conversation.owners_turn import with_agreed

FORGOTTEN_AFTER = timedelta(days=7)  # a request that the thread has talked past for so long is only mentioned

# For the report alone.
MAY_BE_OPEN = "an earlier request may still be open"
MAY_ANSWER = "it may answer your reply about the time"
MAY_CHANGE = "it may change the time that was agreed"
HANDS_ON = "it brings someone else in, and your offer stands"
TURNS_DOWN = "it turns the time down and names no other"


def after_sender(talk: Conversation, turn: Turn, said: Request, policy: Policy) -> Conversation:
    table, asked, intent, sender = talk.table, talk.open, said.intent, turn.message.sender
    is_party = sender == asked.message.sender if asked else not table.parties
    is_party = is_party or sender.address in table.parties
    if intent.withdraws or intent.act is Act.DECLINES:
        return _after_no(talk, turn, said, is_party=is_party)
    chosen = picks(said.timing, table.offered)
    if turn.adds_people and not asked and len(chosen) > 1:
        return _mention(talk, turn, said, HANDS_ON)
    if intent.accepts and (not asked or (table.offered and asked.request.intent.kind is Kind.MAYBE)):
        return _after_yes(talk, turn, said, policy)
    if said.timing.all_named and len(chosen) == 1:
        is_plain = intent.kind is Kind.SCHEDULE and "?" not in intent.words and len(said.timing.proposals) <= 1
        if intent.accepts or (is_plain and not asked and not intent.owner_only):
            return _taken(talk, turn, said, chosen[0])
    if asked:
        return replace(talk, open=_beside_request(asked, turn, said))
    return _beside_table(talk, turn, said, is_party=is_party)


def _beside_table(talk: Conversation, turn: Turn, said: Request, *, is_party: bool) -> Conversation:
    """Whether a message that neither accepts nor declines opens a request."""
    table, intent, timing, limits = talk.table, said.intent, said.timing, said.timing.constraints
    starts = {None if time.until else time.start for time in timing.all_named}
    is_bare = (
        starts <= ({table.agreed.start} if table.agreed else set()) and limits == Constraints() and not timing.doubts
    )
    if (table.agreed or table.offered) and not intent.owner_only:
        # Starting again from nothing would ignore what has been said.
        if intent.act is Act.NUDGES or (
            is_bare and (intent.kind is Kind.MAYBE or (intent.kind is Kind.SCHEDULE and table.agreed))
        ):
            why = MAY_BE_OPEN if table.agreement is Agreement.PRESUMED else MAY_CHANGE
            return _mention(talk, turn, said, why if table.agreed else MAY_ANSWER)
        if table.offered and any(time.day_assumed for time in timing.proposals):  # hardly today
            return _mention(talk, turn, said, MAY_ANSWER)
        if len(starts) > 1 and starts <= {slot.start for slot in table.offered}:  # which settles any doubt
            said = replace(said, timing=replace(timing, proposals=tuple(timing.all_named), doubts=()))
    if intent.kind.asks_to_meet and is_party and table.agreed and any(map(table.agreed.overlaps, limits.ruled_out)):
        talk = replace(talk, table=replace(table, agreed=None))
    elif intent.kind is Kind.SCHEDULE and table.to_book and not timing.moved_from:
        talk = replace(talk, table=replace(table, earlier=tuple({*table.earlier, table.to_book})))
    if intent.kind.asks_to_meet and is_party and (table.agreed or table.awaited_since):
        said = replace(said, timing=with_earlier_limits(said.timing, table.limits, table.minutes, table.offered))
    if intent.kind is not Kind.NONE:
        return _opened(talk, turn, said)
    is_awaited = table.awaited_since and turn.message.sent - table.awaited_since < 2 * FORGOTTEN_AFTER
    return _mention(talk, turn, said, MAY_ANSWER) if is_awaited else talk


def _after_no(talk: Conversation, turn: Turn, said: Request, *, is_party: bool) -> Conversation:
    table, asked = talk.table, talk.open
    if not is_party:
        if asked:
            return replace(talk, open=_beside_request(asked, turn, said))
        return _mention(talk, turn, said, MAY_CHANGE) if table.agreed or table.offered else talk
    if asked and asked.request.intent.kind is Kind.RESCHEDULE and table.agreed:  # it may take back the move alone
        return Conversation(replace(table, agreement=Agreement.PRESUMED), last=said)
    freed = Conversation(Table(earlier=table.earlier, parties=table.parties), last=said)
    return _mention(freed, turn, said, TURNS_DOWN) if not said.intent.withdraws and (asked or table.offered) else freed


def _after_yes(talk: Conversation, turn: Turn, said: Request, policy: Policy) -> Conversation:
    table, sender = talk.table, turn.message.sender.address
    chosen, named = picks(said.timing, table.offered), exact_times(said, table, policy)
    is_clear = (
        (len(chosen) == 1 and named)
        if said.timing.doubts
        else (named or len(chosen) == 1 or (chosen and said.timing.proposals))
    )
    if table.offered and (not is_clear or (len(chosen) < len(table.offered) and _only_points(said))):
        return _mention(replace(talk, table=replace(table, one_is_taken=True)), turn, said, MAY_ANSWER)
    if len(chosen) == 1:
        return _taken(talk, turn, said, chosen[0])
    if table.agreed and not table.offered:
        return _mention(talk, turn, said, MAY_CHANGE) if named and not picks(said.timing, [table.agreed]) else talk
    if table.offered:  # a time of their own, or several of ours
        proposals = tuple(Proposal(slot.start, words=said.intent.words) for slot in chosen)
        timing = replace(said.timing, proposals=proposals, doubts=()) if chosen else said.timing
        intent = replace(said.intent, kind=Kind.SCHEDULE, act=Act.NOTHING, reason="")
        return _opened(talk, turn, replace(said, intent=intent, timing=timing))
    if table.parties and len(named) == 1:  # nobody can accept what the owner never said
        return replace(talk, table=with_agreed(table, named[0], party=sender))
    return _mention(talk, turn, said, MAY_ANSWER) if table.awaited_since else talk


def _only_points(said: Request) -> bool:
    """It names no time itself, as in "the second one". Which one is meant is beyond the built-in reader."""
    sections = {phrase.section for option in (*said.marks.at, *said.marks.within) for phrase in option}
    return bool(sections) and 1 not in sections and not said.read_by_model


def _taken(talk: Conversation, turn: Turn, said: Request, time: Span) -> Conversation:
    """An assistant can take an offered time for someone. A third person's yes leaves the choice open."""
    table, sender = talk.table, turn.message.sender
    if table.parties and not any(party.endswith(f"@{sender.domain}") for party in table.parties):
        held = replace(
            table, agreed=table.agreed or time, agreement=table.agreement if table.agreed else Agreement.PRESUMED
        )
        return _mention(replace(talk, table=held), turn, said, MAY_ANSWER)
    accepted = replace(said, intent=replace(said.intent, kind=Kind.NONE, act=Act.ACCEPTS))
    return Conversation(with_agreed(table, time, party=sender.address), last=accepted)


def _beside_request(asked: OpenRequest, turn: Turn, said: Request) -> OpenRequest:
    """What a further message, ahead of the owner's answer, makes of a request."""
    message, request, intent = turn.message, asked.request, said.intent
    is_asker = message.sender.address == asked.message.sender.address
    also_asks = tuple(dict.fromkeys([*request.intent.also_asks, *intent.also_asks * is_asker]))
    request = replace(request, intent=replace(request.intent, also_asks=also_asks))
    chases = is_asker and (intent.act is Act.NUDGES or intent.kind.asks_to_meet)
    is_late = message.sent - asked.message.sent > FORGOTTEN_AFTER or has_passed(request.timing, message.sent)
    is_fresh = intent.kind.asks_to_meet and (is_late or request.intent.kind is Kind.MAYBE)
    if intent.kind is not Kind.NONE and (not adds_nothing(said, request) or (is_fresh and intent.act is Act.NOTHING)):
        left = None if is_asker or intent.owner_only or said.timing.doubts else narrowed(request.timing, said.timing)
        newer = (
            replace(request, timing=left)
            if left
            else replace(said, intent=replace(intent, also_asks=also_asks or intent.also_asks))
        )
        if is_asker and not is_late:
            newer = replace(
                newer, timing=with_earlier_limits(newer.timing, request.timing.constraints, request.timing.minutes)
            )
        return OpenRequest(newer, message, asked.open_from, message.id)
    if is_late and not chases:
        return replace(asked, request=_unsure(request, MAY_BE_OPEN), asked_in=message.id)
    if not is_asker and intent.act in (Act.ACCEPTS, Act.DECLINES):
        left = narrowed(request.timing, said.timing)
        if left and left.proposals != request.timing.proposals:
            return replace(asked, request=replace(request, timing=left), asked_in=message.id)
        if intent.act is Act.DECLINES:
            return replace(asked, request=_unsure(request, "someone else has said no to it"), asked_in=message.id)
    return replace(asked, request=request, message=message if chases else asked.message)


def _opened(talk: Conversation, turn: Turn, request: Request) -> Conversation:
    return replace(talk, open=OpenRequest(request, turn.message, turn.message.id, turn.message.id))


def _mention(talk: Conversation, turn: Turn, said: Request, why: str) -> Conversation:
    return _opened(talk, turn, _unsure(said, why))


def _unsure(request: Request, why: str) -> Request:
    return replace(request, intent=replace(request.intent, kind=Kind.MAYBE, reason=why, act=Act.NOTHING))
