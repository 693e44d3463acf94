"""Reading a message that only points at a time, such as "Great!" or "the second one", against the times in question."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from automation.domain.conversation import Pointer
from automation.domain.request import Proposal, Request
from automation.domain.spans import Span
from automation.planning.conversation.named_times import NEW_TEXT, picks

SMALL_CHANGE = timedelta(hours=1)  # as in "the latter, but quarter past"


def as_pointed(said: Request, pointer: Pointer, times: Sequence[Span]) -> Request:
    """A time that the built-in reader took from an earlier message is its guess, and gives way to `times`."""
    if said.read_by_model or not times:
        return said
    timing, sections = said.timing, {one.section for option in (*said.marks.at, *said.marks.within) for one in option}
    pointed, is_borrowed = _pointed_at(pointer, said, times), bool(sections) and NEW_TEXT not in sections
    if pointed and said.intent.accepts and (pointer.weekday is not None or NEW_TEXT not in sections):
        return _naming(said, Proposal(pointed.start))
    if pointed and pointer.place is not None:
        near = [one for one in timing.all_named if not one.until and abs(one.start - pointed.start) <= SMALL_CHANGE]
        return _naming(said, *near) if len(near) == 1 else said
    takes_them_all = len(times) > 1 and len(picks(timing, times)) == len(times)
    return _naming(said) if said.intent.accepts and is_borrowed and not takes_them_all else said


def _pointed_at(pointer: Pointer, said: Request, times: Sequence[Span]) -> Span | None:
    if pointer.place is not None:
        return times[pointer.place] if len(times) > max(pointer.place, 1) else None
    that_day = [one for one in times if one.start.astimezone(said.timing.zone).weekday() == pointer.weekday]
    return that_day[0] if len(that_day) == 1 else None


def _naming(said: Request, *proposals: Proposal) -> Request:
    return replace(said, timing=replace(said.timing, proposals=proposals, doubts=()))
