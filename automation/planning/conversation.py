"""The fold over a thread's turns. Where the reader may have erred, a time stays held and a request stays open."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from automation.domain.conversation import Agreement, Conversation, OpenRequest, Reply, Table, Turn
from automation.domain.policy import Policy
from automation.domain.request import Act, Constraints, Kind, Proposal, Request
from automation.domain.spans import Span
from automation.planning.named_times import adds_nothing, exact_times, has_passed, narrowed, picks

FORGOTTEN_AFTER = timedelta(days=7)  # a request that the thread has talked past for so long is only mentioned

# For the report alone.
MAY_BE_OPEN = "an earlier request may still be open"
MAY_ANSWER = "it may answer your reply about the time"
MAY_CHANGE = "it may change the time that was agreed"
TURNS_DOWN = "it turns the time down and names no other"


def fold(table: Table, turns: Iterable[Turn], policy: Policy) -> Conversation:
    """`table` is where earlier turns left things."""
    talk = Conversation(table)
    for turn in turns:
        talk = after_turn(talk, turn, policy)
    return talk


def after_turn(talk: Conversation, turn: Turn, policy: Policy) -> Conversation:
    if talk.table.agreed and talk.table.agreed.end < turn.message.sent:
        talk = replace(talk, table=replace(talk.table, agreed=None))
    if turn.message.from_owner or not turn.request:
        return _after_owner(replace(talk, last=None), turn, policy)
    return _after_sender(replace(talk, last=turn.request), turn, turn.request, policy)


def _after_owner(talk: Conversation, turn: Turn, policy: Policy) -> Conversation:
    asked, said, message = talk.open, turn.request, turn.message
    asker = {one.address for one in (asked.message.sender, *asked.message.reply_to)} if asked else set()
    if asker and message.to and asker.isdisjoint(person.address for person in message.people):
        return talk
    parties = {*talk.table.parties, *asker} or {person.address for person in message.to}
    table = replace(talk.table, parties=tuple(sorted(parties)))
    kind = asked.request.intent.kind if asked else None
    if ours := turn.wording:
        # A draft can be sent after a newer request has arrived, which it does not answer.
        is_beside = asked and ours.answers != asked.asked_in and not picks(asked.request.timing, ours.slots)
        return Conversation(_in_our_words(table, turn, ours, kind, policy), asked if is_beside else None)
    assert said
    if said.intent.withdraws or (said.intent.act is Act.DECLINES and kind in (None, Kind.CONFIRM)):
        return Conversation(Table(parties=table.parties))
    if said.intent.act is Act.DECLINES:
        return Conversation(replace(table, offered=(), awaited_since=None))
    return Conversation(_in_own_words(table, turn, said, asked, policy))


def _in_our_words(table: Table, turn: Turn, ours: Reply, kind: Kind | None, policy: Policy) -> Table:
    """Any time that the owner has added is held beside ours."""
    named = exact_times(turn.request, table, policy, like=ours.slots) if turn.request else []
    added = tuple(time for time in named if not any(map(time.overlaps, (*ours.slots, *ours.later_dates))))
    if not ours.outcome.says_yes:
        return _offer(table, (*ours.slots, *added), turn, kind)
    table = _agree(table, ours.slots[0], ours.later_dates)
    return _offer(table, added, turn) if added else table


def _in_own_words(table: Table, turn: Turn, said: Request, asked: OpenRequest | None, policy: Policy) -> Table:
    intent, kind = said.intent, asked.request.intent.kind if asked else None
    wanted = [table.agreed] if table.agreed and kind in (None, Kind.CONFIRM) else []
    if asked:
        in_offer = picks(asked.request.timing, table.offered) if asked.request.timing.all_named else []
        wanted = exact_times(asked.request, table, policy) or in_offer or list(turn.drafted) or wanted
    named, fitting = exact_times(said, table, policy, like=wanted), picks(said.timing, wanted)
    times = named if len(named) > len(fitting) and not (fitting and said.timing.doubts) else fitting
    if len(times) == 1 and (intent.accepts or (named and times[0] in wanted)):
        return _agree(table, times[0])
    if not asked and not named:
        return _offer(table, table.offered, turn) if intent.kind.asks_to_meet and not table.agreed else table
    if not asked:
        return _offer(table, tuple(dict.fromkeys([*table.offered, *times])), turn)
    proposes = said.timing.all_named and (intent.kind is not Kind.NONE or (named and intent.accepts))
    standing = fitting or ([] if proposes else picks(replace(said.timing, proposals=(), doubts=()), wanted))
    if len(standing) == 1 and not (proposes and named) and table.agreed in (None, standing[0]):
        table = table if table.agreed else replace(_agree(table, standing[0]), agreement=Agreement.PRESUMED)
        return _offer(table, tuple(named), turn) if named else table
    times = times or standing
    if not times and kind is Kind.MAYBE and not intent.kind.asks_to_meet:
        return table
    return _offer(table, tuple(times), turn, kind if named else None)


def _after_sender(talk: Conversation, turn: Turn, said: Request, policy: Policy) -> Conversation:
    table, asked, intent, sender = talk.table, talk.open, said.intent, turn.message.sender
    is_party = sender == asked.message.sender if asked else not table.parties
    is_party = is_party or sender.address in table.parties
    if intent.withdraws or intent.act is Act.DECLINES:
        return _after_no(talk, turn, said, is_party=is_party)
    if intent.accepts and (not asked or (table.offered and asked.request.intent.kind is Kind.MAYBE)):
        return _after_yes(talk, turn, said, policy)
    if table.offered and said.timing.all_named and len(chosen := picks(said.timing, table.offered)) == 1:
        is_plain = intent.kind is Kind.SCHEDULE and "?" not in intent.words and len(said.timing.proposals) <= 1
        if intent.accepts or (is_plain and not asked and not intent.owner_only):
            return _taken(talk, turn, said, chosen[0])
    if asked:
        return replace(talk, open=_beside_request(asked, turn, said))
    limits = said.timing.constraints
    names_nothing = not (said.timing.all_named or said.timing.doubts or intent.owner_only) and limits == Constraints()
    if intent.kind in (Kind.SCHEDULE, Kind.MAYBE) and names_nothing and (table.agreed or table.offered):
        # Starting again from nothing would ignore what has been said.
        return _mention(talk, turn, said, MAY_CHANGE if table.agreed else MAY_ANSWER)
    if intent.kind.asks_to_meet and is_party and table.agreed and any(map(table.agreed.overlaps, limits.ruled_out)):
        talk = replace(talk, table=replace(table, agreed=None))
    if intent.kind is not Kind.NONE:
        return _opened(talk, turn, said)
    if intent.act is Act.NUDGES and table.agreed and table.agreement is Agreement.PRESUMED:
        return _mention(talk, turn, said, MAY_BE_OPEN)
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
    freed = Conversation(Table(parties=table.parties), last=said)
    return _mention(freed, turn, said, TURNS_DOWN) if not said.intent.withdraws and (asked or table.offered) else freed


def _after_yes(talk: Conversation, turn: Turn, said: Request, policy: Policy) -> Conversation:
    table, sender = talk.table, turn.message.sender.address
    chosen, named = picks(said.timing, table.offered), exact_times(said, table, policy)
    if len(chosen) == 1:
        return _taken(talk, turn, said, chosen[0])
    if table.agreed and not table.offered:
        return _mention(talk, turn, said, MAY_CHANGE) if named and not picks(said.timing, [table.agreed]) else talk
    if table.offered and (named or (chosen and said.timing.all_named)):  # a time of their own, or several of ours
        proposals = tuple(Proposal(slot.start, words=said.intent.words) for slot in chosen)
        timing = replace(said.timing, proposals=proposals, doubts=()) if chosen else said.timing
        intent = replace(said.intent, kind=Kind.SCHEDULE, act=Act.NOTHING, reason="")
        return _opened(talk, turn, replace(said, intent=intent, timing=timing))
    if table.parties and len(named) == 1:  # nobody can accept what the owner never said
        return replace(talk, table=_agree(table, named[0], party=sender))
    return _mention(talk, turn, said, MAY_ANSWER) if table.awaited_since else talk


def _taken(talk: Conversation, turn: Turn, said: Request, time: Span) -> Conversation:
    """An assistant can take an offered time for someone. A third person's yes leaves the choice open."""
    table, sender = talk.table, turn.message.sender
    if table.parties and not any(party.endswith(f"@{sender.domain}") for party in table.parties):
        held = replace(
            table, agreed=table.agreed or time, agreement=table.agreement if table.agreed else Agreement.PRESUMED
        )
        return _mention(replace(talk, table=held), turn, said, MAY_ANSWER)
    accepted = replace(said, intent=replace(said.intent, kind=Kind.NONE, act=Act.ACCEPTS))
    return Conversation(_agree(table, time, party=sender.address), last=accepted)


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
        timing = said.timing if is_asker else narrowed(request.timing, said.timing) or said.timing
        newer = replace(said, intent=replace(intent, also_asks=also_asks or intent.also_asks), timing=timing)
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


def _agree(table: Table, time: Span, later_dates: tuple[Span, ...] = (), party: str = "") -> Table:
    parties = tuple(filter(None, dict.fromkeys([*table.parties, party])))
    is_booked = time == table.agreed and table.agreement is Agreement.BOOKED
    later_dates = later_dates or table.later_dates * (time == table.agreed)
    return Table(time, Agreement.BOOKED if is_booked else Agreement.SAID, later_dates, parties=parties)


def _offer(table: Table, times: tuple[Span, ...], turn: Turn, in_answer_to: Kind | None = None) -> Table:
    agreed = None if in_answer_to in (Kind.RESCHEDULE, Kind.CONFIRM) and times else table.agreed
    return replace(table, agreed=agreed, offered=times, awaited_since=turn.message.sent)


def _opened(talk: Conversation, turn: Turn, request: Request) -> Conversation:
    return replace(talk, open=OpenRequest(request, turn.message, turn.message.id, turn.message.id))


def _mention(talk: Conversation, turn: Turn, said: Request, why: str) -> Conversation:
    return _opened(talk, turn, _unsure(said, why))


def _unsure(request: Request, why: str) -> Request:
    return replace(request, intent=replace(request.intent, kind=Kind.MAYBE, reason=why, act=Act.NOTHING))
