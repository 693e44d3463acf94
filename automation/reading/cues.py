"""The words by which people call a plan off, move it, turn it down or correct its time, in mail and in notes.

Whether an answer says yes is not a matter of cues: the network tells that.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from automation.reading.patterns import any_of


class Change(Enum):
    REFUSED = auto()  # somebody cannot make it
    MOVED = auto()
    CANCELLED = auto()


class ChangeCue(NamedTuple):
    change: Change
    words: str


MOVED = any_of(
    """(?<!the )(?:moved|pushed|rescheduled|postponed|bumped|shifted|changed|switched)(?: back)?, postpon(?:e|ing),
    reschedul(?:e|ing), (?:mov|chang)(?:e|ing)(?= (?:it|that|the|my|our|this|\\w+'s|to\\b|from|$)),
    (?:push|bump|shift|switch)(?:ing)?(?= (?:it|that|the|my|our|this|back|\\w+'s)), delayed(?= (?:by )?\\0),
    running(?= \\0+(?: late|\\W*$))"""
)
_REFUSED = any_of(
    """(?:doesn't|does not|won't|don't|isn't going to) (?:work|suit), no good, not good, rain ?check,
    (?:can't|cannot|can not|can no longer|won't be able to|won't) (?:do|make|come|go|meet|attend|join),
    ^not(?= \\0+\\W*$), (?:i|we) (?:can't|cannot)(?=\\W*$), (?:is|'s) a (?:\\w+ )?holiday,
    (?:i'm|i am|we're) (?:busy|out|away|off(?! to)|booked|travell?ing), ^ ?excluded,
    (?:is|are|'s|looks) (?:bad|out(?! of| for)|tough|packed|full|busy|taken)"""
)
_CANCELLED = any_of(
    """(?<!the )cancell?ed, cancell?ing, cancel, call(?:ed|ing)? (?:it |that |this )?off, (?:is|are|\\w+'s) off,
    (?:not|isn't|aren't|no longer|won't be) (?:happening|going|meeting|doing|having|coming|on|needed), won't happen,
    scrapped, scrap, scratch, never ?mind, forget (?:it|that|about), (?<!don't )forget the, fell through, bailed,
    skip, skipping, declined, never agreed, not an?(?: real)? event, on hold, ^no(?= [a-z]),
    (?:was|were) (?:going|supposed|meant) to, there(?:'s| is| will be) no,
    (?:won't be|(?:don't|won't) have) (?:an?|any|the),
    (?:ignore|strike|delete|drop|discard|remove) (?:it|that|this)(?=\\W*$)"""
)
_CUES = {Change.REFUSED: _REFUSED, Change.MOVED: MOVED, Change.CANCELLED: _CANCELLED}
_STILL_ON = any_of(
    """(?:not|\\w+n't|never)(?: been| be)? (?:cancell?ed|cancel|called off|off|moved|skip), still on, unless, in case,
    no (?:problem|worries|need|rush)"""
)

WAS_CHANGED = r"(?:cancell?ed|is\ off|postponed|moved|pushed|rescheduled)\b"  # these can end a clause
REPLACES = any_of("instead, rather, after all, actually, sorry, apologies, c[ao]me up")
ADDS = any_of("also, too, as well, another(?! time| day), second, separate\\w*, follow[- ]up, again")
# What a speaker says just before the time that is to count: "Tuesday, no wait, Wednesday".
CORRECTS = (
    r"no|nope|wait|sorry|oops|actually|(?:or )?rather|correction|i meant?|(?:scratch|strike) that|hang on|update"
    r"|new time|not (?:on |at )?(?:\w+day|tomorrow|\d\d?)(?:,? but)?|(?:how|what) about|(?:is|it's) now"
    r"|(?:let's |better |can we )?(?:make|change) (?:that|it)"
)
# What stands just before a time that no longer counts: "at 3 instead of 2".
TAKES_BACK = re.compile(r"\b(?:not|instead of|rather than|was|originally|formerly)(?: on| at)?(?: the)? $", re.I)


def change_in(words: str) -> ChangeCue | None:
    """What the words say has become of a plan. Where their times are blanked out with NUL, a few more cues hold."""
    words = words.replace("’", "'")
    cues = (ChangeCue(change, found[0]) for change, cue in _CUES.items() if (found := cue.search(words)))
    cue = next(cues, None)
    return None if cue and _STILL_ON.search(words) else cue
