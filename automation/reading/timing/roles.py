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
    asks: bool = False  # it is a question, or in the sentence that asks to meet

    @property
    def own_lead(self) -> str:
        """The words since the time before this one."""
        return self.lead.rpartition(cues.MARK)[2]

    @property
    def is_bare(self) -> bool:
        """Nothing but the time, as in a list or an afterthought."""
        return (
            bool(cues.LINKS_ONLY.fullmatch(self.lead))
            and len(re.findall(r"\w+", self.tail.partition(cues.MARK)[0])) <= 2
        )


def role_in(clause: Clause) -> Role:
    tests = (_by_word_before, _as_name_of_a_thing, _by_verdict_after, _in_a_move, _as_a_bound, _as_busy)
    return next(filter(None, (test(clause) for test in tests)), None) or _by_nearest_cue(clause)


def _by_word_before(clause: Clause) -> Role | None:
    if cues.REPLACES.search(clause.lead):
        return Role.MOVED_FROM
    return Role.RULED_OUT if cues.EXCEPTS.search(clause.lead) else None


def _as_name_of_a_thing(clause: Clause) -> Role | None:
    """ "The 5:30 flight", "our Tuesday slot", "Friday's review"."""
    determiner = cues.DETERMINER.search(clause.lead)
    if not cues.THEN_NOUN.match(clause.tail) or not (determiner or clause.tail.startswith("'s")):
        return None
    if cues.THEN_BAD.match(clause.tail) or cues.THEN_GOOD.match(clause.tail) or _last(cues.BUSY, clause.own_lead) >= 0:
        return None
    if not cues.THEN_EVENT.match(clause.tail):
        return Role.MOVED_FROM if cues.MOVES.search(clause.own_lead) else Role.UNRELATED
    if (determiner and determiner["word"] in ("a", "an")) or _nearest(clause.own_lead) in (
        Role.PROPOSED,
        Role.UNRELATED,
    ):
        return None
    return Role.PLANNED


def _by_verdict_after(clause: Clause) -> Role | None:
    if not cues.THEN_BAD.match(clause.tail):
        return None
    return Role.UNRELATED if cues.SUPPOSES.search(clause.lead) else Role.RULED_OUT


def _in_a_move(clause: Clause) -> Role | None:
    lead, move = clause.lead, _last(cues.MOVES, clause.lead)
    if move < 0 or move < _last(cues.BUSY, lead) or move < _last(cues.OTHER_BUSINESS, lead):
        return None
    if cues.TOWARDS.search(lead, move) and not cues.FIXED_FOR.search(lead):
        return Role.PROPOSED if clause.asks or cues.WISHES.search(lead) else Role.LIKELY
    if re.search(r"\bto\b.*§", lead[move:]) and not lead.endswith("from "):
        return None
    return Role.MOVED_FROM if _last(cues.OFFERS, lead) < move else None


def _as_a_bound(clause: Clause) -> Role | None:
    lead = clause.lead
    meets = _last(cues.MEETS, lead) > _last(cues.OTHER_BUSINESS, lead) or _last(cues.OFFERS, lead) >= 0
    if cues.DEADLINE.search(lead) and not cues.BUSY.search(lead):
        return Role.DEADLINE if meets and "know" not in lead else Role.UNRELATED
    bound = cues.NOT_BEFORE.search(lead)
    if bound and (bound["returns"] or meets or clause.asks or cues.THEN_GOOD.match(clause.tail)):
        return Role.NOT_BEFORE if not cues.BUSY.search(clause.own_lead) else None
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
    if role is Role.LIKELY or (role is Role.UNMARKED and cues.MEETS.search(clause.tail.partition(cues.MARK)[0])):
        return Role.PROPOSED if clause.asks or cues.WISHES.search(clause.lead) else Role.LIKELY
    if role is Role.UNMARKED and cues.MARK not in clause.lead:
        return Role.PROPOSED if clause.asks else Role.LIKELY if re.search(r"\b(?:can|could)\b", lead) else role
    return role


def _nearest(lead: str) -> Role:
    """The role that the last cue in `lead` gives. Of two that end together, the first listed wins."""
    ends = {
        Role.PROPOSED: _last(cues.OFFERS, lead),
        Role.PLANNED: -1 if cues.WISHES.search(lead) and "confirm" not in lead else _last(cues.IS_PLANNED, lead),
        Role.LIKELY: _last(cues.MEETS, lead),
        Role.PRESENT: _last(cues.IS_PRESENT, lead),
        Role.UNRELATED: _last(cues.OTHER_BUSINESS, lead),
    }
    role = max(ends, key=ends.__getitem__)
    if role in (Role.LIKELY, Role.PRESENT) and ends[Role.PROPOSED] > ends[Role.UNRELATED]:
        return Role.PROPOSED
    if role is Role.LIKELY and ends[Role.UNRELATED] >= 0 and not cues.WISHES.search(lead, ends[Role.UNRELATED]):
        return Role.UNRELATED  # "thanks for meeting me on Monday"
    return role if ends[role] >= 0 else Role.UNMARKED


def _last(pattern: re.Pattern[str], text: str) -> int:
    """Where the last match ends, or -1."""
    return max((match.end() for match in pattern.finditer(text)), default=-1)
