"""Reading a message that only points at a time, such as "Great!" or "the second one", against the times in question."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from automation.domain.conversation import Pointer
from automation.domain.marks import has_new_words
from automation.domain.no_draft import NoDraft
from automation.domain.request import Act, Kind, Proposal, Request
from automation.domain.spans import Span
from automation.planning.conversation.named_times import picks
from automation.planning.conversation.open_request import only_mentioned

SMALL_CHANGE = timedelta(hours=1)  # as in "the latter, but quarter past"


def as_pointed(said: Request, pointer: Pointer, times: Sequence[Span]) -> Request:
    """A time that the built-in reader took from an earlier message is its guess, and gives way to `times`."""
    if pointer.excepted is not None and len(times) > max(pointer.excepted, 1) and not _has_wishes(said):
        return _leaving(said, [Proposal(one.start) for one in times if one != times[pointer.excepted]])
    said = _by_its_own_words(said, times) if times and not said.read_by_model else said
    timing, pointed = said.timing, _pointed_at(pointer, said, times)
    names_its_own = bool(timing.all_named) and not only_borrows(said)
    if pointer.takes_any and len(times) > 1 and not names_its_own and not timing.constraints.ruled_out:
        is_answer = said.intent.accepts or said.intent.kind is Kind.SCHEDULE
        return _naming(said, *(Proposal(one.start) for one in times)) if is_answer else said
    is_only_a_day = pointer.place is None and pointer.hour is None
    if pointed and said.intent.accepts and (is_only_a_day or not names_its_own):
        return _naming(said, Proposal(pointed.start))
    if pointed and pointer.place is not None:
        near = [one for one in timing.all_named if not one.until and abs(one.start - pointed.start) <= SMALL_CHANGE]
        return _naming(said, *near) if len(near) == 1 else said
    takes_them_all = len(times) > 1 and len(picks(timing, times)) == len(times)
    return _naming(said) if times and said.intent.accepts and only_borrows(said) and not takes_them_all else said


def only_borrows(said: Request) -> bool:
    """The built-in reader has taken all its times from earlier messages."""
    return bool(said.marks.proposed) and not (_has_wishes(said) or said.read_by_model)


def _by_its_own_words(said: Request, times: Sequence[Span]) -> Request:
    """What the reader makes of earlier messages neither overrides the new words, nor puts them in doubt."""
    marks, timing = said.marks, said.timing
    borrows = any(not phrase.is_new for option in marks.proposed for phrase in option)
    if borrows and has_new_words(*marks.ruled_out):
        # The reader leaves a gap in what is ruled out for each time that it takes to be wanted.
        out = [span.widened(timedelta(minutes=1)) for span in timing.constraints.ruled_out]
        taken = [one.span() for one in timing.all_named if any(one.allows(time.start) for time in times)]
        has_wishes = _has_wishes(said)
        if not has_wishes or any(one.overlaps(span) for one in taken for span in out):
            left = [Proposal(time.start) for time in times if not any(map(time.overlaps, out))]
            return _leaving(said, left) if left and not has_wishes else only_mentioned(said, NoDraft.MAY_ANSWER)
    earlier_words = {phrase.text for phrase in marks.unsure if phrase.is_earlier}
    if not borrows and timing.doubts and all(one.readings and one.words in earlier_words for one in timing.doubts):
        return _naming(said, *timing.all_named)
    return said


def _has_wishes(said: Request) -> bool:
    return has_new_words(*said.marks.proposed)


def _leaving(said: Request, left: Sequence[Proposal]) -> Request:
    """The sender has struck times off our offer, and has picked none of those that are left."""
    if said.intent.accepts or said.intent.kind is Kind.MAYBE:
        said = replace(said, intent=replace(said.intent, kind=Kind.SCHEDULE, act=Act.NOTHING, reason=None))
    return _naming(said, *left)


def _pointed_at(pointer: Pointer, said: Request, times: Sequence[Span]) -> Span | None:
    starts = {one: one.start.astimezone(said.timing.zone) for one in times}
    that_day = [one for one, start in starts.items() if start.weekday() == pointer.weekday or start.day == pointer.day]
    that_day = [one for one in that_day if pointer.hour in (None, starts[one].time())]
    if pointer.place is not None:  # "the third" may be a place in the list, or a date
        that_day += times[pointer.place :][:1] if len(times) > max(pointer.place, 1) else []
    return that_day[0] if len(set(that_day)) == 1 else None


def _naming(said: Request, *proposals: Proposal) -> Request:
    return replace(said, timing=replace(said.timing, proposals=proposals, doubts=()))
