"""What each phrase does in the owner's own words, going by the words around it."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum

from automation.reading.cues import change_in
from automation.reading.grammar import FoundPhrase, PhraseKind


class PhraseRole(Enum):
    WANTED, RULED_OUT, LENGTH, SHIFT, SERIES, PLACE, UNREAD = range(7)
    TOPIC = 7  # "the March 19 launch"
    NONE = 8  # no time at all: "with May"


ONE_EACH = (PhraseRole.LENGTH, PhraseRole.SHIFT, PhraseRole.SERIES, PhraseRole.PLACE)

_WHEN = (PhraseKind.DAYS, PhraseKind.HOURS, PhraseKind.DAYS_AND_HOURS, PhraseKind.OFFSET)
_DENIES = re.compile(
    r"\b(?:not?|nor|neither|nothing|never|except|excl(?:uding|\.)?|avoid(?:ing)?|skip(?:ping)?|other than"
    r"|apart from|without|instead of|rather than|can'?t(?: do| make)?|cannot(?: do)?|don'?t want(?: it)?"
    r"|minus|besides|bar|outside(?: of)?|unless it'?s|busy|away|out|off|ooo|travell?ing)"
    r"(?: (?:on|at|in|for|over|during|the|all|too|free|available|meetings?|calls?))* $"
)
_VERDICT = re.compile(  # on the time before it, unless it plainly says yes
    r" (?:is|are|looks|seems|(?:do|does|wo|is|are)n'?t|excluded|i(?:'?m| am)(?= (?:out|off|busy|away|not|trav)))\b"
    r"(?! (?:good|fine|ok|okay|best|better|great|ideal|perfect|free|open|clear|preferred|possible|it|that|there)\b)"
    r"(?: [a-z']+){0,2}"
)
_SHARES_VERDICT = re.compile(r"(?!\w*week)\w+(?: (?:and|or|&) |/| (?=morning|afternoon|evening|[ap]m\b))")
_BOUND = re.compile("before|after|by|until|from|between|starting")
_GOES_ON = re.compile(r" ?(?:,? ?(?:or|and|nor|&|/) ?)?(?:(?:on|at|in|the) )*")
_NAMES_A_THING = re.compile(
    r"(?:'s)? (?!(?:or|and|but|at|on|in|for|to|with|w|about|re|if|is|are|not?|only|please|pls|works?|would|then|so"
    r"|instead|maybe|preferably|ideally|sometime|anytime|any|free|open|clear|ok|except|the|after|before|time)\b)[a-z]"
)


def roles_of(found: Sequence[FoundPhrase], text: str) -> Iterator[tuple[PhraseRole, int, int]]:
    """Each phrase's role, and its place with the words that gave it that role."""
    role, last = PhraseRole.NONE, None
    for one, following, verdict in zip(found, [*found[1:], None], _verdicts(found, text), strict=False):
        floor = last.end if last else 0
        lead, tail = text[floor : one.start], text[one.end : following.start if following else None]
        follows_denial, denies = role is PhraseRole.RULED_OUT, _DENIES.search(lead)
        if not follows_denial and one.kind is PhraseKind.DAYS and not _BOUND.match(text, one.start):
            denies = denies or re.search(r"\bbut $", lead)  # "next week but Monday", not "not Monday but Tuesday"
        is_listed = last and lead == ", " and last.kind is one.kind is PhraseKind.DAYS and re.match(",| or| and", tail)
        start, end = one.start, one.end
        if one.kind in (*_WHEN, PhraseKind.MEAL) and denies:
            role, start = PhraseRole.RULED_OUT, floor + denies.start()
        elif one.kind in _WHEN and verdict:  # "Tuesday is hopeless" never asks for Tuesday
            role = PhraseRole.RULED_OUT if change_in(verdict) else PhraseRole.UNREAD
            end += len(verdict) if tail.startswith(verdict) else 0
        elif not (follows_denial and one.kind in (*_WHEN, PhraseKind.ZONE) and (_GOES_ON.fullmatch(lead) or is_listed)):
            role = _plain_role(one, found, lead, tail, text)
        last = one
        yield role, start, end


def _verdicts(found: Sequence[FoundPhrase], text: str) -> list[str]:
    """What is said of each phrase. In "Monday and Tuesday morning are out", all three share the words."""
    verdicts, following = [""] * (len(found) + 1), len(text)
    for index, one in reversed(list(enumerate(found))):
        own, shares = _VERDICT.match(text, one.end, following), _SHARES_VERDICT.match(text, one.start)
        verdicts[index] = own[0] if own else verdicts[index + 1] if shares and shares.end() == following else ""
        following = one.start
    return verdicts


def _plain_role(one: FoundPhrase, found: Sequence[FoundPhrase], lead: str, tail: str, text: str) -> PhraseRole:
    words = text[one.start : one.end]
    if one.kind is PhraseKind.MEAL:
        return PhraseRole.WANTED if re.search(r"\b(?:over|during|at|around) $", lead) else PhraseRole.NONE
    if one.kind in (PhraseKind.PLACE, PhraseKind.ZONE):
        return _role_of_place(one, found, lead, tail)
    if one.kind in (PhraseKind.LENGTH, PhraseKind.SHIFT, PhraseKind.SERIES):
        return PhraseRole[one.kind.name]
    if one.faint and one.kind is PhraseKind.HOURS and (role := _role_of_number(words, found, lead, tail)):
        return role
    if words in ("jan", "may", "april", "june", "august") and re.search(r"\b(?:with|w/?|talk to|call|meet) $", lead):
        return PhraseRole.NONE
    if one.faint and words in ("may", "march", "april", "june", "august", "1:1", "1-1", "1"):
        return PhraseRole.WANTED if lead.endswith("in ") else PhraseRole.NONE
    is_a_step = one.kind is PhraseKind.OFFSET or re.fullmatch("the .* (?:after|before)", words)
    is_denied_from_afar = re.search(r"(?:\bnot|n't|\bnever|\bexcept)(?: \w+){1,3} $", lead)
    is_adrift = one.kind is PhraseKind.EVENT or (is_a_step and not _counts_from_a_day(words, found, tail))
    if is_adrift or is_denied_from_afar:
        return PhraseRole.UNREAD
    if _NAMES_A_THING.match(tail) and _is_part_of_a_name(one, found, lead, text):
        return PhraseRole.TOPIC
    return PhraseRole.UNREAD if one.faint and words.isdecimal() else PhraseRole.WANTED


def _role_of_number(words: str, found: Sequence[FoundPhrase], lead: str, tail: str) -> PhraseRole | None:
    """An hour in "at 3", a length in "45 with Jo", and no time in "room 12" or "for 3 customers"."""
    counts = lead.endswith(("for ", "with ")) and re.match(r" [a-z]{4,}s\b", tail)
    if counts or re.search(r"(?:\b(?:room|floor|round|sprint) |#)$", lead):
        return PhraseRole.NONE
    if re.search(r"(?:\b(?:at|and|or)|@) $", lead):
        return PhraseRole.WANTED
    if re.fullmatch(r"15|[2-9][05]|120", words):
        return PhraseRole.UNREAD if any(other.kind is PhraseKind.LENGTH for other in found) else PhraseRole.LENGTH
    return None


def _counts_from_a_day(words: str, found: Sequence[FoundPhrase], tail: str) -> bool:
    """ "The week before Easter" does. "The day before my flight" and "same time" count from what we do not know."""
    names_a_day = any(other.kind is PhraseKind.DAYS for other in found)
    return names_a_day and "same" not in words and not re.match(r" (?:the|my|our|his|her|their|we|i) [a-z]", tail)


def _role_of_place(one: FoundPhrase, found: Sequence[FoundPhrase], lead: str, tail: str) -> PhraseRole:
    """It is the zone of "3pm London", a person in "with Sydney", and else where the other side is."""
    follows_hours = any(other.kind is PhraseKind.HOURS and other.end == one.start - len(lead) for other in found)
    if follows_hours and (lead == " " or (len(lead) < 3 and one.kind is PhraseKind.ZONE)):
        return PhraseRole.WANTED
    is_a_person = re.search(r"\b(?:with|w/?|and) $", lead) and not re.match(" (?:team|office)", tail)
    return PhraseRole.NONE if is_a_person else PhraseRole.PLACE


def _is_part_of_a_name(one: FoundPhrase, found: Sequence[FoundPhrase], lead: str, text: str) -> bool:
    """ "The March 19 launch", or "Friday demo" where other words say when."""
    if _BOUND.match(text, one.start) or text.startswith(("the", "in "), one.start):
        return False
    if re.search(r"\b(?:the|our|my|about|re:?|review|discuss|plan|prep for) $", lead):
        return True
    rival = next((other for other in found if other.kind is one.kind and other != one), None)
    if not rival or text.startswith(("to", "next"), one.start):
        return False
    return not re.search(r"\b(?:or|and)\b|/", text[min(one.end, rival.end) : max(one.start, rival.start)])
