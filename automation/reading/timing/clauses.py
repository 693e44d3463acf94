"""One sentence to its mentions, each with a role and the words around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time

from automation.reading.times import Found, Mention, read_times
from automation.reading.timing.roles import MARK, MOVES, Role, role_in

CLAUSE_LOOKED_AT = 160  # characters on each side of a mention

_BREAK = re.compile(
    r"""[;!?]|\.\.\.|\s[-–—]+\s|--|—|(?<!§)\s\(|\)\s
      | ,?\s(?=(?:so|because|since|however|although|though|whereas|unless|as\ (?:i|we|he|she)|which|given|while)\b)
      | (?<!any\ day)(?<!anytime)(?<!any\ time)(?<!every\ day)(?<!anything),?\s(?=but\ (?!§\W*$))
      | (?:,|\sand|\sthen)\s(?=(?:and\ |then\ )?(?:i|we|you|he|she|they|it|my|the\ \w+\ is|can|could|would|will|shall|let|lets|how|what|are|is|am|do|does
            |please|maybe|any\ chance|want|need|if|im|free)\b)
      | (?<=§),\s(?=§)""",
    re.X,
)
_OWN_VERB = re.compile(
    r" (?:is|works|would|could|should|looks|might|will|suits|doesn't|won't|isn't)\b|'s (?:fine|good|better)", re.I
)
_TOWARDS = re.compile(r" (?=(?:to|until|till) )|(?=->|→)", re.I)


@dataclass(frozen=True)
class Said:
    mention: Mention
    role: Role
    words: str  # the mention's list, as written
    sentence: str
    lead: str = ""  # the clause before and after the list, in lower case
    tail: str = ""


def read_sentence(
    sentence: str, now: datetime, usual: time | None, day_first: bool | None, *, asks: bool
) -> tuple[list[Said], Found]:
    found = read_times(_with_move_parted(sentence), now, usual=usual, day_first=day_first)
    lists = list(_lists(found.mentions, sentence))
    masked, marks = _masked(sentence, lists)
    said: list[Said] = []
    for mentions, at in zip(lists, marks, strict=True):
        lead = _BREAK.split(masked[max(at - CLAUSE_LOOKED_AT, 0) : at + 1])[-1][:-1]
        rest = masked[at : at + CLAUSE_LOOKED_AT]
        tail = _BREAK.split(rest)[0][1:]
        is_question = rest[len(tail) + 1 :].startswith("?") or (asks and len(lead) + len(tail) + 3 > len(masked))
        role = role_in(lead, tail, asks=is_question)
        if role is Role.UNMARKED and said and MARK in lead:
            role = said[-1].role
        words = sentence[mentions[0].start : mentions[-1].end]
        said += (Said(mention, role, words, sentence, lead, tail) for mention in mentions)
    return said, found


def _with_move_parted(sentence: str) -> str:
    """In "push our 2 to 3:15" the "to" makes no range. The offsets stay as they are."""
    move = MOVES.search(sentence.lower()) if len(sentence.lower()) == len(sentence) else None
    towards = _TOWARDS.search(sentence, move.end()) if move else None
    if not towards or not towards[0]:
        return sentence
    return f"{sentence[: towards.start()]}!{sentence[towards.end() :]}"


def _lists(mentions: tuple[Mention, ...], sentence: str) -> Iterator[list[Mention]]:
    """ "I can't do Tuesday, Wednesday works" holds two lists, though only a comma parts them."""
    current: list[Mention] = []
    for index, mention in enumerate(mentions):
        is_last = index + 1 == len(mentions) or not mentions[index + 1].joined
        gap = sentence[current[-1].end : mention.start].strip() if current else ""
        own_clause = gap in (",", ", and", ";", "-") and is_last and _OWN_VERB.match(sentence, mention.end)
        if current and (own_clause or not mention.joined):
            yield current
            current = []
        current.append(mention if current else replace(mention, joined=False))
    if current:
        yield current


def _masked(sentence: str, lists: list[list[Mention]]) -> tuple[str, list[int]]:
    """The sentence in lower case with a mark for each list, and where the marks stand."""
    pieces, marks, start, length = [], [], 0, 0
    for mentions in lists:
        pieces.append(_plain(sentence[start : mentions[0].start]))
        length += len(pieces[-1]) + 1
        marks.append(length - 1)
        start = mentions[-1].end
    return MARK.join([*pieces, _plain(sentence[start:])]), marks


def _plain(text: str) -> str:
    return text.lower().replace("’", "'").replace(MARK, " ")
