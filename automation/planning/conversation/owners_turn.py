"""What a message from the owner does to the conversation."""

from dataclasses import dataclass, replace
from datetime import datetime

from automation.domain.conversation import Agreement, Conversation, ConversationTable, OpenRequest, Reply, Turn
from automation.domain.decision import Outcome
from automation.domain.policy import Policy
from automation.domain.request import Act, Kind, Request
from automation.domain.spans import Span
from automation.planning.conversation.named_times import exact_times, may_refuse_something_else, picks
from automation.planning.conversation.pointed import as_pointed


def after_owner(talk: Conversation, turn: Turn, policy: Policy) -> Conversation:
    asked, message = talk.open, turn.message
    asker = {one.address for one in (asked.message.sender, *asked.message.reply_to)} if asked else set()
    if asker and message.to and asker.isdisjoint(person.address for person in message.people):
        return talk  # a word to someone else answers nothing
    parties = {*talk.table.parties, *asker} or {person.address for person in message.to}
    table = replace(talk.table, parties=tuple(sorted(parties)))
    if asked and asked.request.intent.kind.asks_to_meet:
        timing, visiting = asked.request.timing, asked.request.intent.visiting
        table = replace(table, limits=timing.constraints, minutes=timing.minutes, visiting=visiting)
    answer = _OwnersTurn(table, asked, turn, policy)
    if ours := turn.wording:
        # A draft can be sent after a newer request has arrived, which it does not answer.
        is_outdated = asked and ours.answers != asked.asked_in and not picks(asked.request.timing, ours.slots)
        return Conversation(answer.in_our_words(ours), asked if is_outdated else None)
    assert turn.request
    return Conversation(answer.in_own_words(turn.request))


@dataclass(frozen=True)
class _OwnersTurn:
    table: ConversationTable  # before it
    asked: OpenRequest | None
    turn: Turn
    policy: Policy

    def in_our_words(self, ours: Reply) -> ConversationTable:
        """Any time that the owner has added is held beside ours."""
        said = self.turn.request
        named = exact_times(said, self.table, self.policy, like=ours.slots) if said else []
        added = [time for time in named if not any(map(time.overlaps, ours.all_dates))]
        if ours.outcome is Outcome.CLARIFY and len(ours.slots) == 1:  # "If so, that works" needs no answer to bind
            return replace(self._counter([*ours.slots, *added]), one_is_taken=True)
        if not ours.outcome.says_yes:
            return self._counter([*ours.slots, *added])
        table = self.table.agreeing(ours.slots[0], ours.later_dates)
        return table.offering(added, self._sent) if added else table

    def in_own_words(self, said: Request) -> ConversationTable:
        table, intent = self.table, said.intent
        if self._kind_asked in (None, Kind.MAYBE) and may_refuse_something_else(self.turn, said, table):
            return table.in_doubt()
        if intent.may_decline and table.agreed and not self.asked:
            return table.in_doubt()
        if intent.withdraws or (intent.act is Act.DECLINES and self._kind_asked in (None, Kind.CONFIRM)):
            return table.cleared()
        if intent.act is Act.DECLINES:
            return table.without_offer()
        wanted = self._times_wanted()
        said = as_pointed(said, self.turn.pointer, wanted or table.offered)
        if table.one_is_taken and self._kind_asked is Kind.MAYBE and not said.timing.all_named:
            return table  # our guess at their pick is none the surer for the owner's "Great!"
        named, fitting = exact_times(said, table, self.policy, like=wanted), picks(said.timing, wanted)
        meant = named if len(named) > len(fitting) and not (fitting and said.timing.doubts) else fitting
        is_yes = intent.accepts or (intent.kind.asks_to_meet and named and named[0] in wanted)
        # Unasked, the owner can neither accept their own offer nor replace what is agreed.
        is_open = self.asked or (table.agreed in (None, *meant) and set(meant).isdisjoint(table.offered))
        if is_yes and len(meant) == 1 and is_open:
            return table.agreeing(meant[0])
        if self._kind_asked is Kind.MAYBE and intent.accepts and table.offered and set(meant) <= set(table.offered):
            return replace(table, one_is_taken=True)  # "Great!" to a pick that we could not read
        if intent.accepts and self.asked and len(meant) > 1 and meant == wanted:  # "Sure", to a choice of times
            return replace(table.offering(meant, self._sent), one_is_taken=True)
        new = named if set(named) - set(wanted) else []
        if self.asked:
            return self._unclear_answer(said, wanted, meant, new)
        if new:
            return table.offering([*table.offered, *meant], self._sent)
        is_chasing = intent.kind.asks_to_meet and not table.agreed
        return table.offering(table.offered, self._sent) if is_chasing else table

    def _unclear_answer(
        self, said: Request, wanted: list[Span], meant: list[Span], new: list[Span]
    ) -> ConversationTable:
        """Neither a yes nor a no. The one time asked for is presumed agreed, unless another is put in its place."""
        table, intent = self.table, said.intent
        proposes = said.timing.all_named and (intent.kind is not Kind.NONE or (new and intent.accepts))
        standing = picks(said.timing, wanted)
        if not (standing or proposes):  # its times are about something else
            standing = picks(replace(said.timing, proposals=(), doubts=()), wanted)
        if len(standing) == 1 and not (proposes and new) and table.agreed in (None, standing[0]):
            table = table if table.agreed else replace(table.agreeing(standing[0]), agreement=Agreement.PRESUMED)
            return table.offering(new, self._sent) if new else table
        if new:
            return self._counter(meant)
        is_small_talk = self._kind_asked is Kind.MAYBE and not (meant or standing or intent.kind.asks_to_meet)
        return table if is_small_talk else table.offering(meant or standing, self._sent)

    def _times_wanted(self) -> list[Span]:
        """What a bare yes from the owner would agree to."""
        table = self.table
        agreed = [table.agreed] if table.agreed and self._kind_asked in (None, Kind.CONFIRM) else []
        if not self.asked:
            return agreed
        request = self.asked.request
        picked = picks(request.timing, table.offered) if request.timing.all_named else []
        return exact_times(request, table, self.policy) or picked or list(self.turn.drafted) or agreed

    def _counter(self, times: list[Span]) -> ConversationTable:
        """Other times, in answer to a move or to "still on?", give up the agreed one."""
        gives_up = times and self._kind_asked in (Kind.RESCHEDULE, Kind.CONFIRM)
        return (replace(self.table, agreed=None) if gives_up else self.table).offering(times, self._sent)

    @property
    def _kind_asked(self) -> Kind | None:
        return self.asked.request.intent.kind if self.asked else None

    @property
    def _sent(self) -> datetime:
        return self.turn.message.sent
