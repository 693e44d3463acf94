"""The fold: a thread's turns, taken one after another, give what is offered, what is agreed and what is still asked.

The owner's turns are in owners_turn.py, and everyone else's in senders_turn.py. Where the reader may have erred,
both keep a time held and a request open, and mention the mail to the owner in place of answering it.
"""

from collections.abc import Iterable
from dataclasses import replace

from automation.domain.conversation import Conversation, ConversationTable, Turn
from automation.domain.policy import Policy
from automation.planning.conversation.owners_turn import after_owner
from automation.planning.conversation.pointed import as_pointed
from automation.planning.conversation.senders_turn import SendersTurn


def fold(table: ConversationTable, turns: Iterable[Turn], policy: Policy) -> Conversation:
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
    said = as_pointed(turn.request, turn.pointer, talk.table.offered or list(filter(None, [talk.table.agreed])))
    return SendersTurn(replace(talk, last=said), turn, said, policy).taken()
