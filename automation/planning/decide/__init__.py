"""One request to one decision.

`brief` completes the request from the calendar. `leave_to_owner` says whether anyone else may answer it, `questions`
what has to be asked first, and `answers` gives the yes or the other times. `batch` does so for all requests of a run.
"""

from dataclasses import replace

from automation.domain.decision import Case, Decision, MeetingAsk, Outcome
from automation.domain.no_draft import NoDraft
from automation.domain.spans import Span
from automation.planning.decide.answers import answer
from automation.planning.decide.brief import brief_for
from automation.planning.decide.leave_to_owner import left_to_owner, why_only_the_owner
from automation.planning.decide.questions import ask_about_doubt, ask_if_read_right
from automation.planning.rules import Situation


def decide(ask: MeetingAsk, situation: Situation) -> Decision:
    brief = brief_for(ask, situation)
    if why := why_only_the_owner(brief):
        return left_to_owner(brief, why)
    if brief.timing.doubts:
        return ask_about_doubt(brief)
    return ask_if_read_right(brief, brief.unsure) if brief.unsure else answer(brief)


def free_times(ask: MeetingAsk, situation: Situation) -> tuple[Span, ...]:
    """What to show the owner beside a request that gets no reply in this run."""
    decision = left_to_owner(brief_for(ask, situation), NoDraft.UNSURE)
    return decision.possible or decision.slots


def decide_follow_up(ask: MeetingAsk, situation: Situation) -> Decision:
    """Other times than those of `ask.offered`, which had no answer. A poll is for its sender to close."""
    brief = brief_for(ask, situation)
    limits = replace(brief.timing.constraints, ruled_out=(*brief.timing.constraints.ruled_out, *ask.offered))
    ahead = tuple(one for one in brief.timing.proposals if situation.day_of(one.span()) > situation.today)
    offers = brief.with_timing(replace(brief.timing, proposals=ahead, constraints=limits)).offers
    slots = [] if ask.is_poll else offers.in_windows(several=True) or offers.on_days() or offers.nearby()
    return brief.decision(Outcome.ALTERNATIVES, Case.OPEN, slots)
