"""What a time is there for, told by the words of its clause."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from automation.reading.timing import cues


class Role(Enum):
    PROPOSED = auto()
    LIKELY = auto()  # it stands by a word for meeting, and counts where nothing is proposed outright
    PLANNED = auto()  # the meeting's time already: to be confirmed, or moved away from
    MOVED_FROM = auto()
    RULED_OUT = auto()
    PRESENT = auto()  # when the sender is in town
    DEADLINE = auto()
    NOT_BEFORE = auto()
    UNMARKED = auto()  # no word says
    UNRELATED = auto()


@dataclass(frozen=True)
class Clause:
    """The lower-case words before and after a list of times."""

    lead: str = ""
    tail: str = ""
    is_question: bool = False
    in_request: bool = False  # it is part of the sentence that asks to meet

    @property
    def asks(self) -> bool:
        return self.is_question or self.in_request

    @property
    def own_lead(self) -> str:
        """The words since the time before this one."""
        return self.lead.rpartition(cues.MARK)[2]

    @property
    def is_bare(self) -> bool:
        """Nothing but the time, as in a list or an afterthought."""
        return bool(cues.LINKS_ONLY.fullmatch(self.lead) and cues.THEN_LITTLE.match(self.tail))


def role_in(clause: Clause) -> Role:
    tests = (_by_word_before, _as_name_of_a_thing, _by_verdict_after, _in_a_move, _as_a_bound, _as_busy)
    return next(filter(None, (test(clause) for test in tests)), None) or _by_nearest_cue(clause)


def _by_word_before(clause: Clause) -> Role | None:
    if cues.REPLACES.search(clause.lead) or clause.tail.lstrip().startswith(("->", "→")):
        return Role.MOVED_FROM
    if cues.EXCEPTS.search(clause.lead):
        return Role.RULED_OUT
    if cues.BESIDE_A_MEETING.search(clause.lead):
        return Role.UNMARKED
    return Role.PLANNED if cues.WAS_MEANT.search(clause.own_lead) and not clause.is_question else None


def _as_name_of_a_thing(clause: Clause) -> Role | None:
    """ "The 5:30 flight", "our Tuesday slot", "Friday's review"."""
    lead, tail = clause.own_lead, clause.tail
    determiner = found["word"] if (found := cues.DETERMINER.search(lead)) else ""
    if cues.THEN_BAD.match(tail) or cues.BUSY.search(lead) or (cues.MOVES.search(lead) and cues.TOWARDS.search(lead)):
        return None
    if determiner == "our" or cues.OUR_MEETING.search(lead):
        return None if cues.THEN_GOOD.match(tail) and determiner != "our" else Role.PLANNED
    if not cues.THEN_NOUN.match(tail) or cues.THEN_GOOD.match(tail) or not (determiner or tail.startswith("'s")):
        return None
    nearest = _nearest(lead)
    if not cues.THEN_EVENT.match(tail):
        is_ours = cues.MOVES.search(lead) or (clause.asks and nearest is Role.PROPOSED)
        return Role.PLANNED if is_ours else Role.UNRELATED
    if determiner in ("a", "an") or (nearest is Role.PROPOSED and determiner):
        return None
    return nearest if nearest is Role.UNRELATED else Role.PLANNED


def _by_verdict_after(clause: Clause) -> Role | None:
    if cues.THEN_BAD.match(clause.tail):
        return Role.UNRELATED if cues.SUPPOSES.search(clause.lead) else Role.RULED_OUT
    return (
        Role.UNRELATED
        if cues.THEN_OTHER.match(clause.tail) and not clause.is_question and not clause.own_lead.count(" ") > 1
        else None
    )


def _in_a_move(clause: Clause) -> Role | None:
    lead, move = clause.lead, _last(cues.MOVES, clause.lead)
    if move < 0 or move < _last(cues.BUSY, lead) or move < _last(cues.OTHER_BUSINESS, lead):
        return None
    if lead.endswith((" after ", " before ")):
        return Role.NOT_BEFORE if lead.endswith(" after ") else Role.DEADLINE
    if cues.TOWARDS.search(lead, move) and not cues.FIXED_FOR.search(lead):
        return Role.PROPOSED if clause.asks or cues.WISHES.search(lead) else Role.LIKELY
    if re.search(r"\bto\b.*§", lead[move:]) and not lead.endswith("from "):
        return None
    if re.search(r"\bto\b", lead[move:]) and not lead.endswith("from "):
        return Role.LIKELY
    return Role.MOVED_FROM if _last(cues.OFFERS, lead) < move else None


def _as_a_bound(clause: Clause) -> Role | None:
    lead, deadline = clause.lead, cues.DEADLINE.search(clause.lead)
    role = _nearest(lead[: deadline.start()] if deadline else lead)
    is_wanted = role in (Role.PROPOSED, Role.LIKELY)
    if cues.BUSY.search(clause.own_lead):
        return None
    if deadline or (cues.UP_TO.search(lead) and not is_wanted and role is not Role.PRESENT):
        return Role.DEADLINE if is_wanted and "know" not in lead else Role.UNRELATED
    bound = cues.NOT_BEFORE.search(lead)
    if bound and (bound["returns"] or is_wanted or clause.asks or cues.THEN_GOOD.match(clause.tail)):
        return Role.NOT_BEFORE
    return None


def _as_busy(clause: Clause) -> Role | None:
    lead = clause.own_lead
    busy = _last(cues.BUSY, lead)
    if busy < 0 or cues.TURNS_TO_OFFER.search(lead, busy) or cues.ABOUT_THE_READER.search(lead, 0, busy):
        return None
    if cues.THEN_GOOD.match(clause.tail) and not re.match(r" (?:if|instead)", clause.tail):
        return None
    return Role.UNRELATED if cues.SUPPOSES.search(lead, 0, busy) else Role.RULED_OUT


def _by_nearest_cue(clause: Clause) -> Role:
    lead, role = clause.own_lead, _nearest(clause.own_lead)
    if cues.THEN_GOOD.match(clause.tail) and not (role is Role.UNRELATED and clause.tail.startswith(" if")):
        return Role.PROPOSED
    if cues.SAYS_WHEN_IT_IS.search(lead) and not (clause.is_question or cues.NAMES_A_PREFERENCE.search(lead)):
        return Role.UNMARKED if role in (Role.PROPOSED, Role.LIKELY) else role  # "the window is Saturday"
    if role is Role.LIKELY or (role is Role.UNMARKED and cues.MEETS.search(clause.tail.partition(cues.MARK)[0])):
        wishes = cues.WISHES.search(clause.lead + clause.tail) or len(lead.split()) < 3
        if clause.is_question or (clause.in_request and wishes):
            return Role.PROPOSED
        return Role.LIKELY if wishes or clause.in_request else Role.UNMARKED
    if role is not Role.UNMARKED or cues.MARK in clause.lead:
        return role
    if clause.is_question and (clause.in_request or cues.ASKS_ONLY.fullmatch(lead)):
        return Role.PROPOSED
    return Role.LIKELY if clause.is_question or re.search(r"\b(?:can|could)\b", lead) else role


def _nearest(lead: str) -> Role:
    """The role that the last cue in `lead` gives. Of two that end together, the first listed wins."""
    ends = {
        Role.PROPOSED: _last(cues.OFFERS, lead),
        Role.PLANNED: -1 if cues.WISHES.search(lead) and "confirm" not in lead else _last(cues.IS_PLANNED, lead),
        Role.LIKELY: _last(cues.MEETS, lead),
        Role.PRESENT: _last(cues.IS_PRESENT, lead),
        Role.UNRELATED: _last(cues.OTHER_BUSINESS, lead),
    }
    if ends[Role.PLANNED] < 0:  # "I'd like it set for Monday"
        ends[Role.LIKELY] = max(ends[Role.LIKELY], _last(cues.IS_PLANNED, lead))
    role = max(ends, key=ends.__getitem__)
    if role in (Role.LIKELY, Role.PRESENT, Role.PLANNED) and ends[Role.PROPOSED] > ends[Role.UNRELATED]:
        return Role.PROPOSED
    if role is Role.LIKELY and ends[Role.UNRELATED] >= 0 and not cues.WISHES.search(lead, ends[Role.UNRELATED]):
        return Role.UNRELATED  # "thanks for meeting me on Monday"
    return role if ends[role] >= 0 else Role.UNMARKED


def _last(pattern: re.Pattern[str], text: str) -> int:
    """Where the last match ends, or -1."""
    return max((match.end() for match in pattern.finditer(text)), default=-1)
