"""What a message from the owner does to the conversation."""

from dataclasses import replace

from automation.domain.conversation import Agreement, Conversation, OpenRequest, Reply, Table, Turn
from automation.domain.policy import Policy
from automation.domain.request import Act, Kind, Request
from automation.domain.spans import Span
from automation.planning.conversation.named_times import exact_times, picks


def after_owner(talk: Conversation, turn: Turn, policy: Policy) -> Conversation:
    asked, said, message = talk.open, turn.request, turn.message
    asker = {one.address for one in (asked.message.sender, *asked.message.reply_to)} if asked else set()
    if asker and message.to and asker.isdisjoint(person.address for person in message.people):
        return talk
    parties = {*talk.table.parties, *asker} or {person.address for person in message.to}
    table = replace(talk.table, parties=tuple(sorted(parties)))
    kind = asked.request.intent.kind if asked else None
    if asked and asked.request.intent.kind.asks_to_meet:
        table = replace(table, limits=asked.request.timing.constraints, minutes=asked.request.timing.minutes)
    if ours := turn.wording:
        # A draft can be sent after a newer request has arrived, which it does not answer.
        is_beside = asked and ours.answers != asked.asked_in and not picks(asked.request.timing, ours.slots)
        return Conversation(_in_our_words(table, turn, ours, kind, policy), asked if is_beside else None)
    assert said
    if said.intent.withdraws or (said.intent.act is Act.DECLINES and kind in (None, Kind.CONFIRM)):
        return Conversation(Table(earlier=table.earlier, parties=table.parties))
    if said.intent.act is Act.DECLINES:
        return Conversation(replace(table, offered=(), awaited_since=None))
    return Conversation(_in_own_words(table, turn, said, asked, policy))


def _in_our_words(table: Table, turn: Turn, ours: Reply, kind: Kind | None, policy: Policy) -> Table:
    """Any time that the owner has added is held beside ours."""
    named = exact_times(turn.request, table, policy, like=ours.slots) if turn.request else []
    added = tuple(time for time in named if not any(map(time.overlaps, (*ours.slots, *ours.later_dates))))
    if not ours.outcome.says_yes:
        return _offer(table, (*ours.slots, *added), turn, kind)
    table = with_agreed(table, ours.slots[0], ours.later_dates)
    return _offer(table, added, turn) if added else table


def _in_own_words(table: Table, turn: Turn, said: Request, asked: OpenRequest | None, policy: Policy) -> Table:
    intent, kind = said.intent, asked.request.intent.kind if asked else None
    wanted = [table.agreed] if table.agreed and kind in (None, Kind.CONFIRM) else []
    if asked:
        in_offer = picks(asked.request.timing, table.offered) if asked.request.timing.all_named else []
        wanted = exact_times(asked.request, table, policy) or in_offer or list(turn.drafted) or wanted
    named, fitting = exact_times(said, table, policy, like=wanted), picks(said.timing, wanted)
    times = named if len(named) > len(fitting) and not (fitting and said.timing.doubts) else fitting
    is_yes = intent.accepts or (intent.kind.asks_to_meet and named and named[0] in wanted)
    if len(times) == 1 and is_yes and (asked or times[0] not in table.offered):
        return with_agreed(table, times[0])
    if kind is Kind.MAYBE and intent.accepts and table.offered and set(times) <= set(table.offered):
        return replace(table, one_is_taken=True)
    named = named if set(named) - set(wanted) else []
    if not asked and not named:
        return _offer(table, table.offered, turn) if intent.kind.asks_to_meet and not table.agreed else table
    if not asked:
        return _offer(table, tuple(dict.fromkeys([*table.offered, *times])), turn)
    proposes = said.timing.all_named and (intent.kind is not Kind.NONE or (named and intent.accepts))
    standing = fitting or ([] if proposes else picks(replace(said.timing, proposals=(), doubts=()), wanted))
    if len(standing) == 1 and not (proposes and named) and table.agreed in (None, standing[0]):
        table = table if table.agreed else replace(with_agreed(table, standing[0]), agreement=Agreement.PRESUMED)
        return _offer(table, tuple(named), turn) if named else table
    times = times or standing
    if not times and kind is Kind.MAYBE and not intent.kind.asks_to_meet:
        return table
    return _offer(table, tuple(times), turn, kind if named else None)


def with_agreed(table: Table, time: Span, later_dates: tuple[Span, ...] = (), party: str = "") -> Table:
    parties = tuple(filter(None, dict.fromkeys([*table.parties, party])))
    earlier = tuple(one for one in table.earlier if not one.overlaps(time))
    is_booked = time == table.agreed and table.agreement is Agreement.BOOKED
    later_dates = later_dates or table.later_dates * (time == table.agreed)
    agreement = Agreement.BOOKED if is_booked else Agreement.SAID
    return Table(time, agreement, later_dates, earlier, parties=parties, limits=table.limits, minutes=table.minutes)


def _offer(table: Table, times: tuple[Span, ...], turn: Turn, in_answer_to: Kind | None = None) -> Table:
    agreed = None if in_answer_to in (Kind.RESCHEDULE, Kind.CONFIRM) and times else table.agreed
    one_is_taken = table.one_is_taken and set(times) == set(table.offered)
    return replace(table, agreed=agreed, offered=times, one_is_taken=one_is_taken, awaited_since=turn.message.sent)
