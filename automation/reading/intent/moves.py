"""What a sentence does, as far as its outline shows. The model weighs these; none decides alone."""

import re

from automation.reading.intent.wording import Wording


def _up_to(steps: int) -> str:
    """A gap in which the subject does not change and nothing is denied."""
    return rf"(?: (?!not |if |SHE |THEM |HAPPENED |CANCEL |but )\S+){{0,{steps}}} "


_WHEN = r"(?:(?:WHILE |ANY |INSTEAD )?WHEN|<small>|ANY|OTHERTIME|(?:WHILE )?INSTEAD)"
_SLOT = r"(?:TIME|WHILE|OPENINGS|ANY|OTHERTIME)"
_EVENT = r"(?:MEETING|MEAL|CALL)"
_NOT_WITH_OTHERS = r"(?! (?:with|to) THEM| THEM| (?:with|to) (?:the|your) )"
_GATHER = rf"(?:MEET|VISIT|SEE|(?:ARRANGE|have|do|get|go to|go for|take YOU to|ATTEND for|HOWABOUT|of)(?: a| the| _| WHILE| YOU| us){{0,3}} {_EVENT}){_NOT_WITH_OTHERS}"
_CONVERSE = rf"(?:{_GATHER}|TALK{_NOT_WITH_OTHERS})"
_WE_COULD = r"(?:CAN (?:we|i)|CAN YOU(?: and i)?|LETS|HOWABOUT(?: we)?|(?:USEFUL|if|CAN that) (?:we|i) CAN|it (?:be )?(?:CAN|GOOD to)|YOU CAN (?:if )?we|^CAN|would YOU be CAN|are YOU CAN)"
_YOU_WANT = r"(?:(?:do|would|are|^)(?: ?YOU)?(?: and _| be| STILL)? ?(?:WISH|KEEN))"
_WISHES = r"(?:(?<!YOU )(?<!not )(?<!SHE will )(?<!if we )(?:WISH|NEED)|USEFUL)"
_FITS = r"(?:SUITS|work|GOOD|look|sound)"
_ASKS = r"(?: \S+)* \?"

_MOVES = {
    # These nearly always leave the reader owing a time.
    "could_we_meet": rf"(?:{_WE_COULD}|{_YOU_WANT}){_up_to(2)}{_GATHER}",
    "could_we_talk_then": rf"(?:{_WE_COULD}|{_YOU_WANT}){_up_to(2)}(?:TALK|CALL){_up_to(4)}WHEN",
    "would_meet_then": rf"{_WISHES}{_up_to(3)}{_CONVERSE}{_up_to(4)}WHEN",
    "would_meet_you": rf"{_WISHES}{_up_to(3)}{_GATHER}(?: _)? (?:with YOU|(?:to|and) TALK)|{_WISHES} (?:to )?(?:SEE|MEET YOU|VISIT)",
    "would_find_time": rf"(?:{_WE_COULD}|{_WISHES}){_up_to(2)}(?:ARRANGE|get|have)(?: a| _| us| me| in| on| your){{0,2}} (?:{_SLOT}|DIARY)",
    "asks_if_free": rf"(?:YOU(?: are| be| would be| will be| CAN be| STILL)? |^)(?:FREE|PRESENT)(?: {_WHEN}| \?| that TIME| (?:to|for){_up_to(2)}(?:{_CONVERSE}|{_EVENT}|ATTEND|WHILE))",
    "asks_when_free": rf"(?:when|WHATTIME) (?:(?:are|would|will|CAN) YOU(?: be)?|YOU (?:are|would be|will be|CAN be)) FREE|(?:TELL|what|HOWABOUT|to){_up_to(4)}your(?: _)? OPENINGS|(?:what|HOWABOUT)(?: is| does)? (?:your WHEN|(?:your )?DIARY)",
    "asks_when_to_meet": rf"(?:(?:when|WHATTIME) (?:CAN|do|would|NEED|are) (?:YOU|we|i)|TELL (?:when|WHATTIME) (?:YOU|we)){_up_to(3)}(?:{_CONVERSE}|have {_SLOT})|{_SLOT} (?:when )?(?:we|YOU) CAN {_CONVERSE}",
    "asks_what_suits": rf"(?:when|WHATTIME){_up_to(3)}(?:SUITS|GOOD(?! _))|(?:TELL|is there|YOU have){_up_to(2)}(?:SUITS|GOOD|PREFER) TIME|(?:TELL|which|ANY){_up_to(4)}(?:TIME|OPENINGS){_up_to(3)}(?:SUITS|FREE)",
    "asks_for_time_to_meet": rf"(?:YOU(?: \S+)? have|got|have YOU|ARRANGE|TELL)(?: a| any| _| GOOD| FREE| me){{0,2}} {_SLOT}(?: {_WHEN})? (?:to {_CONVERSE}|for(?: a)? {_EVENT}|with (?:YOU|me))|WHILE of your TIME|WHILE with YOU",
    "asks_if_then_suits": rf"(?:does|do|would|will|is|if|CAN)(?: _)? {_WHEN}{_up_to(4)}{_FITS}|HOWABOUT(?: we| {_EVENT}| a)* {_WHEN}",
    "asks_for_then": rf"CAN (?:we|YOU) (?:do|make|ATTEND|go to|go for|ARRANGE|MOVE (?:it|this) to)(?: it| that| a)? {_WHEN}",
    "asks_if_still_on": rf"STILL (?:on|GOOD|SUITS|work|FREE|ATTEND|in(?! _)|STANDS|ARRANGE|WHEN|KEEN|{_EVENT}|(?:CAN |do |_ |have )+(?:make|ATTEND|{_EVENT}|for WHEN)){_ASKS}|STILL SUITS|(?:are we|we are) (?:STILL )?(?:on|GOOD) for",
    "asks_to_confirm_coming": rf"(?:please|CAN YOU|to) CONFIRM{_up_to(6)}(?:ATTEND|FREE|OPENINGS|MEETING)",
    "would_reschedule": rf"(?:{_WE_COULD}|{_WISHES}|PHONE){_up_to(3)}(?:POSTPONE|MOVE{_up_to(2)}{_EVENT})|^POSTPONE",
    "bare_invitation": rf"^(?:_ )?(?:(?:have|TIME for|ARRANGE) )?(?:{_EVENT}|MEET|TALK)(?: with me)?(?: {_WHEN})+ \?",
    # These ask to meet in some mails and not in others.
    "could_we_talk": rf"(?:{_WE_COULD}|{_YOU_WANT}){_up_to(1)}TALK",
    "would_meet": rf"{_WISHES}{_up_to(2)}{_GATHER}",
    "would_talk": rf"{_WISHES}{_up_to(2)}TALK|{_WISHES}{_up_to(4)}(?:with YOU|LIVE)",
    "could_meet": rf"(?:i|we|SHE|_) CAN {_CONVERSE}",
    "could_do_then": rf"(?:i|we|SHE|_) CAN (?:{_CONVERSE}|CALL|ATTEND|do|_){_up_to(4)}{_WHEN}",
    "is_free_then": rf"(?:am|is|are|be|have|has|but)(?: \S+)? (?:FREE|OPENINGS){_up_to(3)}{_WHEN}|{_WHEN}{_up_to(2)}(?:SUITS|FREE|is GOOD|be GOOD)",
    "asks_for_time": rf"(?:(?:do|would|will|if) YOU(?: \S+)? have|got|have YOU)(?: a| any| _| FREE){{0,2}} {_SLOT}",
    "asks_when": rf"TELL (?:WHATTIME|(?:a |_ |of |the |GOOD )*(?:TIME|OPENINGS)|which|what SUITS)|WHATTIME{_ASKS}|^when \?|OTHERTIME{_ASKS}",
    "asks_if_it_suits": rf"(?:does|do|would|will|is|if|HOWABOUT) (?:that|this|it|ANY|_ in there){_up_to(2)}{_FITS}|(?:which|ANY|any|what){_up_to(3)}(?:PREFER|SUITS)",
    "asks_to_attend": rf"(?:CAN YOU|(?:will|would|are) YOU|if YOU|{_YOU_WANT}){_up_to(4)}(?:ATTEND|make|go|STANDS)|INVITE YOU",
    "asks_if_able_to_come": r"(?:CAN YOU|YOU (?:will |would )?(?:be |are )?CAN) (?:ATTEND|make (?:it|ANY|the MEETING|to))",
    "asks_about_then": rf"^(?:_ )?(?:CAN|would|is|does|will|are|do)(?: \S+)* {_WHEN}{_ASKS}",
    "asks_to_confirm": r"(?:please|CAN YOU|TELL to) CONFIRM",
    "would_move": rf"(?:{_WE_COULD}|{_WISHES}|we CAN){_up_to(2)}MOVE{_up_to(5)}(?:{_WHEN}|WHILE)|{_WHEN} INSTEAD{_ASKS}",
    "would_arrange": rf"(?:{_WE_COULD}|{_WISHES}|please){_up_to(2)}ARRANGE{_up_to(3)}(?:{_EVENT}|{_SLOT}|WHEN)",
    "bare_time": rf"^(?:_ |or |INSTEAD )?{_WHEN}(?: \S+){{0,4}} \?|(?:WHEN|<small>) \?",
    "lists_times": r"^(?:<small> |a |_ )?WHEN(?: WHEN| _| <small>)*$",
    # These take the force out of the others, or show the mail to be about something else.
    "with_others": rf"(?:{_CONVERSE}|{_EVENT}) (?:with|to) (?:THEM|_|the|your|our)|(?:{_CONVERSE}|take|CALL) THEM",
    "leaves_it_open": rf"if (?:YOU|we){_up_to(2)}(?:WISH|NEED|OFFER)|OFFER{_up_to(3)}(?:{_CONVERSE}|PHONE|CALL)|if{_up_to(2)}OFFER",
    "asks_for_work": rf"(?:CAN YOU|please|NEED|YOU be CAN){_up_to(2)}(?:WORK|TELL the)|{_SLOT}(?: WHEN)? to WORK",
    "moves_an_errand": rf"(?:MOVE|ARRANGE|POSTPONE|SUITS|STILL){_up_to(3)}(?:ERRAND|DUE)",
    "announces": rf"{_EVENT}{_up_to(4)}(?:ARRANGED|MOVED|will be)|(?:have|has) (?:ARRANGED|MOVED)",
    "promises": rf"(?:i|we) will{_up_to(2)}(?:{_CONVERSE}|CALL|ARRANGE|ATTEND|WORK)",
    "agrees": r"(?:WHEN|that|<small>) (?:is (?:GOOD|AGREE|SUITS)|SUITS|AGREE|it is)|^AGREE|^SEE",
    "denies": rf"(?:not|CANCEL|CANNOT){_up_to(2)}(?:{_CONVERSE}|{_EVENT}|ATTEND)",
    "asks_something_else": rf"^(?:who|where|how|what (?:is|are|do)|HAPPENED){_ASKS}",
}
_PATTERNS = {name: re.compile(rf"(?<!\S)(?:{pattern})(?!\S)") for name, pattern in _MOVES.items()}


def moves_in(sentence: Wording) -> list[str]:
    return [name for name, pattern in _PATTERNS.items() if pattern.search(sentence.outline)]
