"""What a time is there for, told by the words of its clause. The first test that answers decides."""

import re

from automation.reading.timing import cues
from automation.reading.timing.said import Clause, Role

_ARROWS = ("->", "→")
_WANTED = (Role.PROPOSED, Role.LIKELY)


def role_in(clause: Clause) -> Role:
    tests = (_by_word_before, _after_a_topic, _as_a_name, _by_verdict_after, _in_a_move, _as_a_bound, _as_busy)
    return next(filter(None, (test(clause) for test in tests)), None) or _by_nearest_cue(clause)


def _by_word_before(clause: Clause) -> Role | None:
    if cues.REPLACES(clause.lead) or clause.tail.lstrip().startswith(_ARROWS):
        return Role.MOVED_FROM
    if clause.lead.rstrip().endswith(_ARROWS) and cues.MARK in clause.lead:
        return Role.PROPOSED
    if cues.EXCEPTS(clause.lead):
        return Role.RULED_OUT
    if cues.BESIDE_A_MEETING(clause.lead):
        return Role.UNMARKED
    return Role.PLANNED if cues.WAS_MEANT(clause.own_lead) and not clause.is_question else None


def _as_a_name(clause: Clause) -> Role | None:
    """ "The 5:30 flight", "our Tuesday slot" and "Friday's review" name a thing by its time."""
    lead, tail = clause.own_lead, clause.tail
    determiner = found[0].split()[0] if (found := cues.DETERMINER(lead)) else ""
    if cues.THEN_BAD(tail) or cues.BUSY(lead) or (cues.MOVES(lead) and cues.TOWARDS(lead)):
        return None
    if determiner == "our" or (cues.OUR_MEETING(lead) and not (cues.THEN_GOOD(tail) or tail.startswith(" instead"))):
        return Role.PLANNED
    if cues.THEN_NO_NOUN(tail) or cues.THEN_GOOD(tail) or not (determiner or tail.startswith("'s")):
        return None
    nearest = _nearest(lead)
    if not cues.THEN_EVENT(tail):
        return Role.PLANNED if cues.MOVES(lead) or (clause.asks and nearest is Role.PROPOSED) else Role.UNRELATED
    if determiner in ("a", "an") or (
        determiner and nearest is Role.PROPOSED and tail.startswith((" slot", " time", " start"))
    ):
        return None  # "could we do a 3pm call", "let's take the Friday slot"
    return Role.UNRELATED if nearest is Role.UNRELATED else Role.PLANNED


def _by_verdict_after(clause: Clause) -> Role | None:
    tail, opens_statement = clause.tail, len(clause.own_lead.split()) < 2 and not clause.is_question
    if cues.THEN_BAD(tail) or (opens_statement and cues.THEN_OCCUPIED(tail)):
        return Role.UNRELATED if cues.SUPPOSES(clause.lead) else Role.RULED_OUT
    return Role.UNRELATED if cues.THEN_ARRANGES(tail) or (opens_statement and cues.THEN_OTHER(tail)) else None


def _after_a_topic(clause: Clause) -> Role | None:
    """In "can we discuss the launch tomorrow?" it is hardly the launch that is tomorrow."""
    lead = clause.own_lead
    topic = lead[start:] if (start := cues.TOPIC.last_in(lead)) >= 0 else ""
    names_it = clause.tail.startswith("'s ") or (topic == " the " and not cues.THEN_NO_NOUN(clause.tail))
    if start >= 0 and (cues.OF_THE_TOPIC(topic) or names_it) and not cues.OFFERS(topic):
        return Role.UNRELATED  # "the slides for Thursday"
    distracts = cues.OTHER_BUSINESS(topic) or cues.BUSY(topic) or cues.MOVES(topic)
    is_wanted = clause.asks and cues.WISHES(lead[:start]) and cues.MEETS(clause.lead)
    return Role.LIKELY if distracts and is_wanted and not (cues.OFFERS(topic) or cues.BINDS_TO_TOPIC(topic)) else None


def _in_a_move(clause: Clause) -> Role | None:
    lead, move = clause.lead, cues.MOVES.last_in(clause.lead)
    if move < max(0, cues.BUSY.last_in(lead), cues.OTHER_BUSINESS.last_in(lead)):
        return None
    if lead.endswith((" after ", " before ")):
        return Role.NOT_BEFORE if lead.endswith(" after ") else Role.DEADLINE
    if cues.WAS_MOVED(lead) and not (clause.asks or cues.IS_PLANNED(lead)):
        return Role.UNMARKED
    if cues.TOWARDS(lead, move) and not cues.FIXED_FOR(lead):
        return Role.PROPOSED if clause.asks or cues.WISHES(lead) else Role.LIKELY
    if (target := re.search(r"\bto\b.*", lead[move:])) and not lead.endswith("from "):
        return None if cues.MARK in target[0] else Role.LIKELY
    return Role.MOVED_FROM if cues.OFFERS.last_in(lead) < move else None


def _as_a_bound(clause: Clause) -> Role | None:
    """ "Before Friday" and "after the 8th" bound the meeting only where the clause is about it."""
    lead, deadline = clause.lead, cues.DEADLINE(clause.lead)
    if cues.THEN_AT_LATEST(clause.tail) and cues.LINKS_ONLY(clause.own_lead):
        return Role.DEADLINE
    if not (deadline or cues.UP_TO(lead) or cues.RETURNS(lead) or lead.endswith("after ")) or cues.BUSY(
        clause.own_lead
    ):
        return None
    stem = lead[: deadline.start()] if deadline else lead.removesuffix("after ")
    nearest = _nearest(stem)
    is_afterthought = cues.LINKS_ONLY(stem) and (stem or cues.THEN_LITTLE(clause.tail)) and "," not in clause.tail
    is_wanted = nearest in _WANTED or cues.MUST_HAPPEN(stem) or is_afterthought
    if deadline:
        return Role.DEADLINE if is_wanted and not cues.WANTS_AN_ANSWER(lead) else Role.UNRELATED
    if cues.UP_TO(lead):
        return None if is_wanted or nearest is Role.PRESENT else Role.UNRELATED
    return Role.NOT_BEFORE if is_wanted or cues.RETURNS(lead) or clause.asks or cues.THEN_GOOD(clause.tail) else None


def _as_busy(clause: Clause) -> Role | None:
    lead = clause.own_lead
    busy = cues.BUSY.last_in(lead)
    if busy < 0 or cues.TURNS_TO_OFFER(lead, busy) or cues.ABOUT_THE_READER(lead[:busy]) or cues.THEN_GOOD(clause.tail):
        return None
    return Role.UNRELATED if cues.SUPPOSES(lead[:busy]) else Role.RULED_OUT


def _by_nearest_cue(clause: Clause) -> Role:
    lead, role = clause.own_lead, _nearest(clause.own_lead)
    if cues.THEN_GOOD(clause.tail) or (cues.THEN_IF(clause.tail) and role is not Role.UNRELATED):
        return Role.PROPOSED
    if cues.SAYS_WHEN_IT_IS(lead) and not clause.is_question:
        if cues.NAMES_A_PREFERENCE(lead):
            return Role.LIKELY if role in (Role.UNMARKED, Role.PLANNED) else role
        return Role.UNMARKED if role in _WANTED else role  # "the window is Saturday"
    if role is Role.LIKELY or (role is Role.UNMARKED and cues.MEETS(clause.tail.partition(cues.MARK)[0])):
        wishes = cues.WISHES(clause.text) or len(lead.split()) < 3
        if clause.is_question or (clause.in_request and wishes):
            return Role.PROPOSED
        return Role.LIKELY if wishes or clause.in_request else Role.UNMARKED
    if role is not Role.UNMARKED or cues.MARK in clause.lead:
        return role
    if clause.is_question and (clause.in_request or cues.ASKS_ONLY(lead)):
        return Role.PROPOSED
    return Role.LIKELY if clause.is_question or cues.CAN(lead) else Role.UNMARKED


def _nearest(lead: str) -> Role:
    """The role that the last cue in `lead` gives. Of two that end together, the first listed wins."""
    planned, is_wish = cues.IS_PLANNED.last_in(lead), bool(cues.WISHES(lead)) and "confirm" not in lead
    ends = {
        Role.PROPOSED: cues.OFFERS.last_in(lead),
        Role.PLANNED: -1 if is_wish else planned,
        Role.LIKELY: max(cues.MEETS.last_in(lead), planned if is_wish else -1),  # "I'd like it set for Monday"
        Role.PRESENT: cues.IS_PRESENT.last_in(lead),
        Role.UNRELATED: cues.OTHER_BUSINESS.last_in(lead),
    }
    role, other = max(ends, key=ends.__getitem__), ends[Role.UNRELATED]
    if ends[Role.PROPOSED] > other:
        return Role.PROPOSED
    if role is Role.LIKELY and other >= 0 and not cues.WISHES(lead, other):
        return Role.UNRELATED  # "thanks for meeting me on Monday"
    return role if ends[role] >= 0 else Role.UNMARKED
