"""Deciding the open requests, wording the replies, and making the drafts."""

import sqlite3
from dataclasses import replace

from automation.app.run.calendar import read_days, to_answer
from automation.app.run.state import Progress, Run
from automation.domain.conversation import Reply
from automation.domain.decision import Case, Decision, MeetingAsk, Outcome
from automation.domain.mailbox import Failure
from automation.domain.memory import Remarks
from automation.planning.decide import decide_follow_up, free_times
from automation.planning.decide.batch import decide_all
from automation.planning.memory.thread_state import LeftUnanswered, Saved, Worded
from automation.writing.explain import explanation, question, rationale
from automation.writing.mime import draft_of

UNSIGNED = 'Replies carry no name. Set name = "..." in config.toml.'


def answer_requests(run: Run, progress: Progress) -> Progress:
    asks, room = to_answer(progress), run.settings.limits.drafts - progress.worded
    asks = [ask for ask in asks if ask.thread.id in progress.redo] or asks  # the others wait for the second pass
    progress = read_days(run, progress, asks)
    decisions = decide_all(asks, progress.situation(run), room)
    if crowded := [ask for ask, decision in decisions if decision and decision.case is Case.NOTHING_FITS]:
        progress = read_days(run, progress, crowded, wide=True)
        decisions = decide_all(asks, progress.situation(run), room)
    for ask, decision in sorted(decisions, key=lambda pair: pair[1] is None):
        if decision and decision.outcome:
            progress = _worded(run, progress, ask, decision, decision.outcome)
        else:
            progress = progress.after([(ask.thread.id, _unanswered(run, progress, ask, decision))], run.now)
    decided = {ask.thread.id for ask in asks}
    undecided = tuple(ask for ask in progress.asks if ask.thread.id not in decided)
    return replace(progress, asks=undecided)


def follow_up_offers(run: Run, progress: Progress) -> Progress:
    for ask in progress.unanswered:
        if progress.records[ask.thread.id].table.offered:
            decision = decide_follow_up(ask, progress.situation(run))
            text = run.writer.follow_up(ask, decision) if decision.slots else ""
            run.voice_book.wrote(ask.thread.id, text)
            worded = Worded(Reply(Outcome.ALTERNATIVES, text, decision.slots))
            progress = progress.after([(ask.thread.id, worded)], run.now)
    return progress


def create_drafts(run: Run, progress: Progress) -> Progress:
    # Remembered first: after a crash in between, the next run finds the draft or makes it, never both.
    run.memory.save(progress.records.values())
    if not run.options.dry_run:
        run.voice_book.save()
    if not progress.drafts:
        return progress
    run.options.show_step(f"Creating {len(progress.drafts)} drafts")
    saved = run.mailbox.save_drafts(progress.drafts)
    progress = progress.after(((thread_id, Saved(result)) for thread_id, result in saved.items()), run.now)
    try:
        run.memory.save(progress.records[thread_id] for thread_id in saved)
    except sqlite3.OperationalError as error:  # the drafts exist, so this must not read as a blocked run
        failure = Failure("The ledger", f"{error}. Free some space before the next run")
        return replace(progress, failures=(*progress.failures, failure))
    return progress


def _worded(run: Run, progress: Progress, ask: MeetingAsk, decision: Decision, outcome: Outcome) -> Progress:
    writer, record = run.writer, progress.records[ask.thread.id]
    reply = Reply(
        outcome,
        writer.text(ask, decision, outcome, progress.worded),
        decision.slots,
        rationale(decision),
        explanation(ask, decision, writer.times),
        question(ask, decision, writer.times),
        answers=record.seen.asked_in,
        meeting=decision.meeting[0].span if decision.meeting else None,
        later_dates=decision.later_dates,
        held_for_others=tuple(one.span for one in decision.turned_down if one.is_only_held and not outcome.says_yes),
        missed=decision.case is Case.PASSED,
        is_a_guess=decision.if_read_right is not None,
        by_model=ask.request.read_by_model,
    )
    run.voice_book.wrote(ask.thread.id, reply.text)
    drafts = [draft_of(ask, reply.text, writer)] if run.may_draft(reply) and not record.draft else []
    return replace(
        progress.after([(ask.thread.id, Worded(reply, to_be_drafted=bool(drafts)))], run.now),
        worded=progress.worded + 1,
        drafts=(*progress.drafts, *drafts),
        setup_gaps=(*progress.setup_gaps, *([] if writer.signature(ask) else [UNSIGNED])),
    )


def _unanswered(run: Run, progress: Progress, ask: MeetingAsk, decision: Decision | None) -> LeftUnanswered:
    """No decision means that more urgent requests came first."""
    if decision is None:
        return LeftUnanswered(Remarks(free=free_times(ask, progress.situation(run))), for_now=True)
    details, free = explanation(ask, decision, run.writer.times), decision.possible or decision.slots
    return LeftUnanswered(Remarks(rationale(decision), details, free), for_now=decision.case is Case.CALENDAR_UNKNOWN)
