"""Whether a reading is sure: whether a rival that may well be right would make our answer a wrong one."""

from collections.abc import Callable
from dataclasses import replace

from automation.domain.marks import Marks, Phrase
from automation.domain.request import Proposal, Request, Timing
from automation.domain.spans import Span
from automation.reading.marks.builtin import Marking

# Chosen by cross-validation. Less asks more needless questions, and more names more wrong times.
MOST_RISK, MOST_RISK_OF_A_PROMISE = 0.09, 0.03


def best_reading(marking: Marking, read: Callable[[Marks], Request]) -> Request:
    """What the best marks come to, with the phrases that make them unsure."""
    best = marking.best()
    request = read(best)
    doubted = None if request.timing.doubts else _doubted(marking, best, request.timing, read)
    return read(doubted) if doubted else request


def _doubted(marking: Marking, best: Marks, timing: Timing, read: Callable[[Marks], Request]) -> Marks | None:
    if marking.passed_over:
        return _unsure(best, marking.passed_over, "standing near the request with no role")
    if marking.borrowed:
        return _unsure(best, marking.borrowed, "standing only in a third person's message")
    if not timing.proposals:  # we must not take the time for left open where it is not
        limits = (*best.ruled_out, *best.deadline)
        if limits and read(replace(best, ruled_out=(), deadline=())).timing.proposals:
            return _unsure(best, limits[0], "ruling out all that is proposed")
        if marking.unexplained and read((guess := marking.with_unexplained()).marks).timing.all_named:
            return _unsure(guess.marks, guess.phrases, "standing in the request with no role")
    bar = MOST_RISK_OF_A_PROMISE if any(not proposal.until for proposal in timing.proposals) else MOST_RISK
    for rival in marking.rivals(bar):
        if not _is_safe(timing, read(rival.marks).timing):
            marks = best if timing.proposals else rival.marks  # where we found no time, it makes the better question
            return _unsure(marks, rival.phrases, f"a rival reading ({rival.chance:.0%})")
    return None


def _unsure(marks: Marks, phrases: tuple[Phrase, ...], why: str) -> Marks:
    return replace(marks, unsure=tuple(replace(phrase, made_by=why) for phrase in phrases))


def _is_safe(ours: Timing, meant: Timing) -> bool:
    """To miss one of the sender's times is safe. To name another, or to take the time for left open, is not."""
    theirs = meant.all_named
    if ours.shift != meant.shift or (meant.doubts and not theirs):
        return False
    return all(_is_among(proposal, theirs) for proposal in ours.proposals) and bool(ours.proposals or not theirs)


def _is_among(proposal: Proposal, others: list[Proposal]) -> bool:
    if proposal.whole_day and proposal.start.date() in (other.start.date() for other in others if other.whole_day):
        return True  # on whichever clock
    windows = [Span(other.start, other.until) for other in others if other.until]
    if proposal.until:
        return not Span(proposal.start, proposal.until).without(windows)
    starts = [other.start for other in others if not other.until]
    return proposal.start in starts or any(window.start <= proposal.start < window.end for window in windows)
