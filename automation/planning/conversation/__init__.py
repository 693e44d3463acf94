"""The fold over a thread's turns. Where the reader may have erred, a time stays held and a request stays open."""

from collections.abc import Iterable
from dataclasses import replace

from automation.domain.conversation import Conversation, Table, Turn
from automation.domain.policy import Policy
from automation.planning.conversation.owners_turn import after_owner
from automation.planning.conversation.senders_turn import after_sender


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
        return after_owner(replace(talk, last=None), turn, policy)
    return after_sender(replace(talk, last=turn.request), turn, turn.request, policy)
