"""What a message from anyone but the owner does to the conversation."""

from dataclasses import dataclass, replace
from datetime import timedelta

from automation.domain.conversation import Agreement, Conversation, ConversationTable, OpenRequest, Turn
from automation.domain.no_draft import NoDraft
from automation.domain.policy import Policy
from automation.domain.request import Act, Kind, Proposal, Request, Timing
from automation.domain.spans import Span
from automation.planning.conversation.named_times import exact_times, may_refuse_something_else, picks, rules_out_any
from automation.planning.conversation.new_round import as_a_new_round, doubt_about_a_new_round
from automation.planning.conversation.open_request import after_further_message, is_beside, only_mentioned
from automation.planning.conversation.pointed import only_borrows

ANSWER_EXPECTED_FOR = timedelta(days=14)  # so long after an offer or a question, any mail may be its answer


@dataclass(frozen=True)
class SendersTurn:
    talk: Conversation  # before it
    turn: Turn
    said: Request
    policy: Policy

    def taken(self) -> Conversation:
        intent, asked = self.said.intent, self.talk.open
        if asked and asked.is_small_talk and (intent.kind, intent.act) != (Kind.NONE, Act.NOTHING):
            return replace(self, talk=replace(self.talk, open=None)).taken()
        if asked and is_beside(asked, self.turn, self.said):
            return replace(self.talk, open=replace(asked, later_mail=self.turn.message))
        if intent.withdraws or intent.act is Act.DECLINES:
            return self._no() if self._is_party else self._no_of_a_bystander()
        if self._may_take_back_the_agreed_time and self._is_party and not asked:
            return self._mention(NoDraft.MAY_CHANGE)
        if self.turn.adds_people and not asked and self._leaves_the_offer_open:
            return self._small_talk(NoDraft.HANDS_ON)
        if intent.accepts and (not asked or (self._table.offered and asked.is_unsure)):
            return self._yes()
        if self._names_one_offered_time and (intent.accepts or (self._is_plain_statement and not asked)):
            return self._agree(self._chosen[0])
        if asked:
            return replace(self.talk, open=after_further_message(asked, self.turn, self.said))
        if doubt := doubt_about_a_new_round(self.said, self._table, is_to_the_asker=self._speaks_to_the_asker):
            return self._mention(doubt)
        if intent.kind is not Kind.NONE:
            return self._open(*as_a_new_round(self.said, self._table, self.turn.pointer, is_party=self._is_party))
        return self._small_talk(NoDraft.MAY_ANSWER) if self._answer_is_expected else self.talk

    def _no(self) -> Conversation:
        table, asked = self._table, self.talk.open
        if asked and asked.request.intent.kind is Kind.RESCHEDULE and table.agreed:  # it may take back the move alone
            return Conversation(table.in_doubt(), last=self.said)
        if not asked and may_refuse_something_else(self.turn, self.said, table):
            return self._mention(NoDraft.MAY_CHANGE, table.in_doubt())
        if self.said.intent.withdraws and self.said.intent.words.endswith("?") and not asked:
            return self._mention(NoDraft.ASKS_TO_CALL_OFF, table.cleared())
        if self.said.intent.withdraws or not (asked or table.offered):
            return Conversation(table.cleared(), last=self.said)
        return self._mention(NoDraft.TURNS_DOWN, table.cleared())

    def _no_of_a_bystander(self) -> Conversation:
        if asked := self.talk.open:
            return replace(self.talk, open=after_further_message(asked, self.turn, self.said))
        return self._mention(NoDraft.MAY_CHANGE) if self._table.agreed or self._table.offered else self.talk

    def _yes(self) -> Conversation:
        table, said = self._table, self.said
        named = exact_times(said, table, self.policy)
        if table.offered:
            return self._yes_to_our_offer(named)
        if table.agreed:
            names_another_time = named and not picks(said.timing, [table.agreed])
            return self._mention(NoDraft.MAY_CHANGE) if names_another_time else self.talk
        if table.awaited_since and said.timing.proposals and not only_borrows(said):  # to "When are you free?"
            return self._for_the_owner_to_settle(said.timing)
        if table.parties and len(named) == 1:  # without parties the owner has not written, so nothing is agreed
            return replace(self.talk, table=table.agreeing(named[0], party=self.turn.message.sender.address))
        return self._mention(NoDraft.MAY_ANSWER) if table.awaited_since else self.talk

    def _yes_to_our_offer(self, named: list[Span]) -> Conversation:
        said, chosen = self.said, self._chosen
        if said.timing.doubts:
            is_clear = len(chosen) == 1 and bool(named)
        else:
            is_clear = len(chosen) == 1 or bool(named or (chosen and said.timing.proposals))
        if not is_clear:
            return self._mention(NoDraft.MAY_ANSWER, replace(self._table, one_is_taken=True))
        if len(chosen) == 1:
            return self._agree(chosen[0])
        several = tuple(Proposal(slot.start, words=said.intent.words) for slot in chosen)
        timing = replace(said.timing, proposals=several, doubts=()) if several else said.timing
        return self._for_the_owner_to_settle(timing)

    def _for_the_owner_to_settle(self, timing: Timing) -> Conversation:
        """A yes to several of our times, to a longer meeting, or to a time of the sender's own, is a request."""
        intent = replace(self.said.intent, kind=Kind.SCHEDULE, act=Act.NOTHING, reason=None)
        return self._open(replace(self.said, intent=intent, timing=timing), self._table)

    def _agree(self, time: Span) -> Conversation:
        """An assistant can take an offered time for someone. A third person's yes leaves the choice open."""
        table, sender = self._table, self.turn.message.sender
        if table.parties and (not self._is_of_their_company or self._speaks_to_the_asker):
            held = table if table.agreed else replace(table, agreed=time, agreement=Agreement.PRESUMED)
            return self._mention(NoDraft.MAY_ANSWER, held)
        length, timing = self.said.marks.length, self.said.timing
        if length and length.is_new and timedelta(minutes=timing.minutes or 0) > time.length:
            return self._for_the_owner_to_settle(replace(timing, proposals=(Proposal(time.start),), doubts=()))
        accepted = replace(self.said, intent=replace(self.said.intent, kind=Kind.NONE, act=Act.ACCEPTS))
        return Conversation(table.agreeing(time, party=sender.address), last=accepted)

    def _open(self, request: Request, table: ConversationTable) -> Conversation:
        message = self.turn.message
        return replace(self.talk, table=table, open=OpenRequest(request, message, message.id, message.id))

    def _mention(self, why: NoDraft, table: ConversationTable | None = None) -> Conversation:
        return self._open(only_mentioned(self.said, why), table or self._table)

    def _small_talk(self, why: NoDraft) -> Conversation:
        message, request = self.turn.message, only_mentioned(self.said, why)
        return replace(self.talk, open=OpenRequest(request, message, message.id, message.id, is_small_talk=True))

    @property
    def _table(self) -> ConversationTable:
        return self.talk.table

    @property
    def _chosen(self) -> list[Span]:
        """The offered times that the words allow."""
        return picks(self.said.timing, self._table.offered)

    @property
    def _may_take_back_the_agreed_time(self) -> bool:
        intent, agreed = self.said.intent, self._table.agreed
        if not agreed or intent.kind is not Kind.NONE:
            return False
        return intent.may_decline or (not intent.accepts and rules_out_any(self.said, [agreed]))

    @property
    def _is_party(self) -> bool:
        """Whether the sender is one who can call the meeting off."""
        sender, asked = self.turn.message.sender.address, self.talk.open
        is_asker = sender == asked.message.sender.address if asked else not self._table.parties
        return is_asker or sender in self._table.parties

    @property
    def _speaks_to_the_asker(self) -> bool:
        """As one of a group does who gives their own times, for the asker to settle. Their assistant does not."""
        is_assistant = self._is_of_their_company and not self.said.intent.time_is_fixed
        is_to_them = any(one.address in self._table.parties for one in self.turn.message.to)
        return is_to_them and not (self._is_party or is_assistant)

    @property
    def _is_of_their_company(self) -> bool:
        return any(party.endswith(f"@{self.turn.message.sender.domain}") for party in self._table.parties)

    @property
    def _leaves_the_offer_open(self) -> bool:
        only_refers_to_it = only_borrows(self.said) and not self.said.intent.accepts
        return len(self._chosen) > 1 or (bool(self._table.offered) and only_refers_to_it)

    @property
    def _names_one_offered_time(self) -> bool:
        return bool(self.said.timing.all_named) and len(self._chosen) == 1

    @property
    def _is_plain_statement(self) -> bool:
        """As "Tuesday at 10, please", which the reader may take for a request."""
        intent, timing = self.said.intent, self.said.timing
        is_statement = intent.kind is Kind.SCHEDULE and "?" not in intent.words and not intent.owner_only
        is_guessed = only_borrows(self.said) or timing.doubts
        is_all_that_is_left = is_guessed and timing.constraints.ruled_out  # which awaits our word
        return is_statement and len(timing.proposals) <= 1 and not is_all_that_is_left

    @property
    def _answer_is_expected(self) -> bool:
        since = self._table.awaited_since
        return since is not None and self.turn.message.sent - since < ANSWER_EXPECTED_FOR
