"""What a sentence does, as far as its outline shows. The model weighs these; none decides alone."""

import re

from automation.reading.intent.wording import Wording

_GATHER = r"(?:MEET|TALK|VISIT|MEETING|MEAL)"
_SLOT = r"(?:TIME|WHILE|ANY)"


def _within(steps: int) -> str:
    return rf"(?: \S+){{0,{steps}}} "


_MOVES = {
    "suggests": rf"(?:CAN (?:WE|i)|WE CAN|PROPOSE|(?:WISH|NEED)(?: to)?|(?:CAN|would) YOU){_within(3)}{_GATHER}",
    "suggests_meeting": rf"(?:CAN (?:WE|i)|WE CAN|PROPOSE|WISH|NEED|(?:CAN|would) YOU){_within(3)}(?:MEET|VISIT|MEETING|MEAL)",
    "would_arrange": rf"(?:CAN|PROPOSE|WISH|NEED|please|would){_within(3)}ARRANGE{_within(2)}(?:{_GATHER}|{_SLOT}|CALL|WHEN)",
    "asks_if_free": rf"(?:(?:are|is|would|will|CAN|if|WHICH)(?: \S+)? YOU(?: are| be| would be| will be| CAN be)?|your|are|is _) FREE",
    "asks_for_time": rf"(?:YOU(?: \S+)? have|got|^have YOU|CAN i (?:get|have)|ARRANGE)(?: a| any| _| GOOD| FREE){{0,2}} {_SLOT}",
    "asks_when": rf"(?:WHICH|what|TELL){_within(4)}(?:SUITS|FREE|GOOD TIME|DIARY)|TELL(?: a| _| GOOD| of){{0,3}} TIME|TELL WHICH",
    "asks_if_it_suits": rf"(?:does|do|would|will|is|if|CAN){_within(2)}(?:WHEN|that|this|it|ANY|WHICH|TIME|<small>){_within(2)}(?:SUITS|work|GOOD)",
    "names_a_time": rf"PROPOSE(?: WE)?(?: \S+)? (?:WHEN|<small>)|CAN (?:WE|YOU) (?:do|make|ATTEND){_within(1)}(?:WHEN|<small>)",
    "is_free": rf"(?:am|is|are|be|have){_within(1)}FREE{_within(3)}(?:WHEN|ANY)|(?:WHEN|ANY){_within(2)}(?:SUITS|FREE)|(?:i|WE|THEY) CAN {_GATHER}",
    "asks_to_attend": rf"(?:CAN YOU|YOU CAN|(?:will|would|are) YOU|if YOU|CONFIRM|WISH){_within(3)}ATTEND",
    "asks_if_still_on": rf"(?:are|is|WE|YOU|does|if){_within(3)}STILL(?: on| GOOD| SUITS| work| FREE| CAN| ATTEND| for| WHEN| {_GATHER})",
    "asks_to_confirm": r"(?:please|CAN YOU) CONFIRM",
    "would_move": rf"(?:CAN|NEED|PROPOSE|WISH|GOOD to|SUITS){_within(3)}(?:POSTPONE|MOVE{_within(4)}(?:WHEN|MEETING|MEAL|<small>|WHILE))",
    "meets_then": rf"{_GATHER}{_within(3)}WHEN|WHEN{_within(2)}{_GATHER}",
    "leaves_it_open": rf"if YOU{_within(2)}(?:WISH|NEED|OFFER)|OFFER{_within(3)}(?:{_GATHER}|PHONE|CALL)|if{_within(2)}OFFER",
    "asks_for_work": rf"(?:CAN YOU|please|NEED){_within(2)}(?:WORK|TELL the)",
    "announces": rf"(?:MEETING|MEAL|CALL){_within(4)}(?:ARRANGED|MOVED|will be)|(?:have|has) (?:ARRANGED|MOVED)|(?:i|WE) will",
    "agrees": rf"(?:WHEN|that|<small>) (?:is|would be) (?:GOOD|AGREE|SUITS)|(?:WHEN|<small>) AGREE|^AGREE",
}
_PATTERNS = {name: re.compile(rf"(?<!\S)(?:{pattern})(?!\S)") for name, pattern in _MOVES.items()}


def moves_in(sentence: Wording) -> list[str]:
    return [name for name, pattern in _PATTERNS.items() if pattern.search(sentence.outline)]
