"""A run as `run --json` prints it."""

from automation.domain.memory import ThreadRecord
from automation.domain.run_result import RunResult
from automation.writing.report.words import rationale_of


def run_json(result: RunResult, report_path: str) -> dict[str, object]:
    failures = (f"{failure.item}: {failure.reason}" for failure in result.failures)
    return {
        "status": result.status.value,
        "report": report_path,
        "threads": [_thread(result, record) for record in result.records],
        "problems": [str(problem) for problem in (result.blocker, *failures, *result.gaps) if problem],
    }


def _thread(result: RunResult, record: ThreadRecord) -> dict[str, object]:
    gist, reply, local = record.gist, record.wording, result.policy.local
    return {
        "id": record.thread_id,
        "message_id": gist.message_id,
        "subject": gist.subject,
        "request": gist.kind.value,
        "outcome": reply.outcome.value if reply else None,
        "rationale": rationale_of(record),
        "slots": [
            {"start": local(slot.start).isoformat(), "end": local(slot.end).isoformat()}
            for slot in (reply.slots if reply else ())
        ],
        "reply": reply.text if reply else None,
        "draft": result.draft_status(record),
        "also_asks": list(gist.also_asks),
        "follow_up": (record.follow_up and record.follow_up.text) or None,
    }
