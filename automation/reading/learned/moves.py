"""What a sentence does, as far as its outline shows. The model weighs these; none decides alone.

A move is a list of regular expressions over outlines, with two shorthands: `$name` is a piece from `_PIECES`, and
`~3` is a gap of up to three steps in which the subject does not change and nothing is denied.
"""

import re
from functools import cache

from automation.reading.learned.wording import OutlinedSentence

_IN_A_GAP = r"(?: (?!not |if |SHE |THEM |HAPPENED |CANCEL |but )\S+)"
_PIECES = {
    "when": "((SOMETIME |WHILE |ANY |INSTEAD )?WHEN|<small>|ANY|OTHERTIME|(WHILE )?INSTEAD)",
    "slot": "(TIME|WHILE|OPENINGS|ANY|OTHERTIME)",
    "event": "(MEETING|OURS|MEAL|CALL)",
    "not_with_others": "(?! (with|to) THEM| THEM| (with|to) (the|your) )",
    "hold": "(ARRANGE|have|do|get|go to|go for|take YOU to|ATTEND for|HOWABOUT|of)",
    "gather": "(MEET|VISIT|SEE|$hold( a| the| _| WHILE| YOU| us){0,3} $event)$not_with_others",
    "converse": "($gather|TALK$not_with_others)",
    "we_could": "(CAN (we|i)|CAN YOU( and i)?|LETS|HOWABOUT( we)?|(USEFUL|if|CAN that) (we|i) CAN"
    "|it (be )?(CAN|GOOD to)|YOU CAN (if )?we|^CAN|would YOU be CAN|are YOU CAN)",
    "you_want": "((do|would|are|^)( ?YOU)?( and _| be| STILL)? ?(WISH|KEEN))",
    "wishes": "((?<!YOU )(?<!not )(?<!SHE will )(?<!if we )(WISH|NEED)|USEFUL)",
    "fits": "(SUITS|work|GOOD|look|sound)",
    "asks": r"( \S+)* \?",
}
_MOVES = {
    # These nearly always leave the reader owing a time.
    "could_we_meet": ["($we_could|$you_want) ~2 $gather"],
    "could_we_talk_then": ["($we_could|$you_want) ~2 (TALK|CALL) ~4 WHEN"],
    "would_meet_then": ["$wishes ~3 $converse ~4 WHEN"],
    "would_meet_you": ["$wishes ~3 $gather( _)? (with YOU|(to|and) TALK)", "$wishes (to )?(SEE|MEET YOU|VISIT)"],
    "would_find_time": ["($we_could|$wishes) ~2 (ARRANGE|get|have)( a| _| us| me| in| on| your){0,2} ($slot|DIARY)"],
    "asks_if_free": [
        r"(YOU( are| be| would be| will be| CAN be| STILL)? |^)(FREE|PRESENT)( $when| \?| that TIME| (to|for) ~2"
        r" ($converse|$event|ATTEND|WHILE))"
    ],
    "asks_when_free": [
        "(when|WHATTIME) ((are|would|will|CAN) YOU( be)?|YOU (are|would be|will be|CAN be)) FREE",
        "(TELL|what|HOWABOUT|to) ~4 your( _)? OPENINGS",
        "(what|HOWABOUT)( is| does)? (your WHEN|(your )?DIARY)",
    ],
    "asks_when_to_meet": [
        "((when|WHATTIME) (CAN|do|would|NEED|are) (YOU|we|i)|TELL (when|WHATTIME) (YOU|we)) ~3 ($converse|have $slot)",
        "$slot (when )?(we|YOU) CAN $converse",
    ],
    "asks_what_suits": [
        "(when|WHATTIME) ~3 (SUITS|GOOD(?! _))",
        "(TELL|is there|YOU have) ~2 (SUITS|GOOD|PREFER) TIME",
        "(TELL|which|ANY) ~4 (TIME|OPENINGS) ~3 (SUITS|FREE)",
    ],
    "asks_for_time_to_meet": [
        r"(YOU( \S+)? have|got|have YOU|ARRANGE|TELL)( a| any| _| GOOD| FREE| me){0,2} $slot( $when)? (to $converse"
        r"|for( a)? $event|with (YOU|me))",
        "WHILE of your TIME",
        "WHILE with YOU",
    ],
    "asks_if_then_suits": ["(does|do|would|will|is|if|CAN)( _)? $when ~4 $fits", "HOWABOUT( we| $event| a)* $when"],
    "asks_for_then": ["CAN (we|YOU) (do|make|ATTEND|go to|go for|ARRANGE|MOVE (it|this) to)( it| that| a)? $when"],
    "asks_if_still_on": [
        "STILL (on|GOOD|SUITS|work|FREE|ATTEND|in(?! _)|STANDS|ARRANGE|WHEN|KEEN|$event|(CAN |do |_ |have )+(make"
        "|ATTEND|$event|for WHEN))$asks",
        "STILL SUITS",
        "(are we|we are) (STILL )?(on|GOOD) for",
    ],
    "asks_to_confirm_coming": ["(please|CAN YOU|to) CONFIRM ~6 (ATTEND|FREE|OPENINGS|MEETING|OURS)"],
    "would_reschedule": ["($we_could|$wishes|PHONE) ~3 (POSTPONE|MOVE ~2 $event)", "^POSTPONE"],
    "bare_invitation": [r"^(_ )?((have|TIME for|ARRANGE) )?($event|MEET|TALK)( with me)?( $when)+ \?"],
    # These ask to meet in some mails and not in others.
    "could_we_talk": ["($we_could|$you_want) ~1 TALK"],
    "would_meet": ["$wishes ~2 $gather"],
    "would_talk": ["$wishes ~2 TALK", "$wishes ~4 (with YOU|LIVE)"],
    "could_meet": ["(i|we|SHE|_) CAN $converse"],
    "could_do_then": ["(i|we|SHE|_) CAN ($converse|CALL|ATTEND|do|_) ~4 $when"],
    "is_free_then": [
        r"(am|is|are|be|have|has|but)( \S+)? (FREE|OPENINGS) ~3 $when",
        "$when ~2 (SUITS|FREE|is GOOD|be GOOD)",
    ],
    "asks_for_time": [r"((do|would|will|if) YOU( \S+)? have|got|have YOU)( a| any| _| FREE){0,2} $slot"],
    "asks_when": [
        "TELL (WHATTIME|(a |_ |of |the |GOOD )*(TIME|OPENINGS)|which|what SUITS)",
        "WHATTIME$asks",
        r"^when \?",
        "OTHERTIME$asks",
    ],
    "asks_if_it_suits": [
        "(does|do|would|will|is|if|HOWABOUT) (that|this|it|ANY|_ in there) ~2 $fits",
        "(which|ANY|any|what) ~3 (PREFER|SUITS)",
    ],
    "asks_to_attend": ["(CAN YOU|(will|would|are) YOU|if YOU|$you_want) ~4 (ATTEND|make|go|STANDS)", "INVITE YOU"],
    "asks_if_able_to_come": ["(CAN YOU|YOU (will |would )?(be |are )?CAN) (ATTEND|make (it|ANY|the MEETING|to))"],
    "asks_about_then": [r"^(_ )?(CAN|would|is|does|will|are|do)( \S+)* $when$asks"],
    "asks_to_confirm": ["(please|CAN YOU|TELL to) CONFIRM"],
    "would_move": ["($we_could|$wishes|we CAN) ~2 MOVE ~5 ($when|WHILE)", "$when INSTEAD$asks"],
    "would_arrange": ["($we_could|$wishes|please) ~2 ARRANGE ~3 ($event|$slot|WHEN)"],
    "bare_time": [r"^(_ |or |INSTEAD )?$when( \S+){0,4} \?", r"(WHEN|<small>) \?"],
    "lists_times": ["^(<small> |a |_ )?WHEN( WHEN| _| <small>)*$"],
    # These show that a meeting is already planned.
    "has_it_planned": ["ARRANGED ~3 WHEN", "(have|has) YOU ~2 WHEN", "OURS", "(our|your) WHEN"],
    "cannot_keep_it": ["(CANNOT|CANCEL|MOVED) ~3 ($event|(our|your) WHEN)", "(OURS|our WHEN) ~3 (CANNOT|MOVE|CANCEL)"],
    "moves_it": ["POSTPONE", "MOVE( it| this| that| us| back| our| your| the| _)* (to )?($when|$event|WHILE)"],
    "checks": ["STILL$asks", "STANDS$asks", "CONFIRM ~5 (STILL|STANDS|WHEN)"],
    # These take the force out of the others, or show the mail to be about something else.
    "with_others": ["($converse|$event) (with|to) (THEM|_|the|your|our)", "($converse|take|CALL) THEM"],
    "leaves_it_open": ["if (YOU|we) ~2 (WISH|NEED|OFFER)", "OFFER ~3 ($converse|PHONE|CALL)", "if ~2 OFFER"],
    "asks_for_work": ["(CAN YOU|please|NEED|YOU be CAN) ~2 (WORK|TELL the)", "$slot( WHEN)? to WORK"],
    "moves_an_errand": ["(MOVE|ARRANGE|POSTPONE|SUITS|STILL) ~3 (ERRAND|DUE)"],
    "announces": ["$event ~4 (ARRANGED|MOVED|will be)", "(have|has) (ARRANGED|MOVED)"],
    "promises": ["(i|we) will ~2 ($converse|CALL|ARRANGE|ATTEND|WORK)"],
    "agrees": ["(WHEN|that|<small>) (is (GOOD|AGREE|SUITS)|SUITS|AGREE|it is)", "^AGREE", "^SEE"],
    "denies": ["(not|CANCEL|CANNOT) ~2 ($converse|$event|ATTEND)"],
    "asks_something_else": ["^(who|where|how|what (is|are|do)|HAPPENED)$asks"],
}


def moves_in(sentence: OutlinedSentence) -> list[str]:
    return [name for name, pattern in _patterns().items() if pattern.search(sentence.outline)]


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {name: re.compile(rf"(?<!\S)(?:{_spelled_out('|'.join(forms))})(?!\S)") for name, forms in _MOVES.items()}


def _spelled_out(pattern: str) -> str:
    pattern = re.sub(r"\$([a-z_]+)", lambda piece: _spelled_out(_PIECES[piece[1]]), pattern)
    return re.sub(r" ~(\d) ", lambda gap: f"{_IN_A_GAP}{{0,{gap[1]}}} ", pattern)
