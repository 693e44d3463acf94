"""A decision to its entry and, where one is due, its draft."""

from dataclasses import replace

from automation.domain.decision import Ask, Case, Decision, Outcome
from automation.domain.mail import Draft
from automation.domain.memory import Entry, Reply, State
from automation.domain.request import Kind
from automation.writing.explain import explanation, question, rationale
from automation.writing.mime import draft_of
from automation.writing.reply import ReplyWriter

OVER_THE_LIMIT = "more urgent requests came first"
NOT_CONFIRMED = "the run ended before the draft was confirmed"


def answer(
    entry: Entry, ask: Ask, decision: Decision | None, writer: ReplyWriter, variant: int, *, may_draft: bool
) -> tuple[Entry, Draft | None]:
    """No decision means that the request is deferred."""
    behind_a_draft = entry.state in (State.WAITING, State.OVERTAKEN)
    if not behind_a_draft:
        entry = replace(entry, reply=None, stale="", draft_version="", since=writer.now)
    if decision is None:
        return (entry if behind_a_draft else replace(entry, note=OVER_THE_LIMIT)), None
    entry = replace(entry, meeting=decision.meeting[0].span if decision.meeting else None)
    if ask.request.intent.kind is Kind.RESCHEDULE:
        entry = replace(entry, agreed=None)
    if decision.outcome is None:
        return _mentioned(entry, ask, decision, writer, behind_a_draft=behind_a_draft), None
    reply = _reply(ask, decision, decision.outcome, writer, variant)
    if behind_a_draft:
        return replace(entry, rewording=reply), None
    if not may_draft:
        return replace(entry, state=State.MARKDOWN_ONLY, reply=reply), None
    return replace(entry, state=State.FAILED, reply=reply, note=NOT_CONFIRMED), draft_of(ask, reply.text, writer)


def _mentioned(entry: Entry, ask: Ask, decision: Decision, writer: ReplyWriter, *, behind_a_draft: bool) -> Entry:
    state = State.DEFERRED if decision.case is Case.CALENDAR_UNKNOWN else State.MENTIONED
    remarks = explanation(ask, decision, writer.times)
    free = decision.possible or decision.slots
    state = entry.state if behind_a_draft else state
    return replace(entry, state=state, note=decision.why_owners, remarks=remarks, free=free)


def _reply(ask: Ask, decision: Decision, outcome: Outcome, writer: ReplyWriter, variant: int) -> Reply:
    return Reply(
        outcome,
        writer.text(ask, decision, outcome, variant),
        decision.slots,
        rationale(decision),
        explanation(ask, decision, writer.times),
        question(ask, decision, writer.times),
        missed=decision.case is Case.PASSED,
        by_model=ask.request.read_by_model,
    )
