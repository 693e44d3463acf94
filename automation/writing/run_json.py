"""A run as `run --json` prints it."""

from automation.domain.policy import Policy
from automation.domain.run_result import Row, RunResult


def run_json(result: RunResult, report_path: str, policy: Policy) -> dict[str, object]:
    return {
        "status": result.status.value,
        "report": report_path,
        "threads": [_thread(row, policy) for row in result.rows],
        "problems": [
            *filter(None, [result.blocker]),
            *(f"{failure.item}: {failure.reason}" for failure in result.failures),
            *result.gaps,
        ],
    }


def _thread(row: Row, policy: Policy) -> dict[str, object]:
    entry, reply = row.entry, row.entry.wording
    return {
        "id": entry.thread_id,
        "message_id": entry.message_id,
        "subject": entry.subject,
        "request": entry.kind.value,
        "outcome": reply.outcome.value if reply else None,
        "rationale": entry.stale or (reply.rationale if reply else entry.note),
        "slots": [
            {"start": policy.local(slot.start).isoformat(), "end": policy.local(slot.end).isoformat()}
            for slot in (reply.slots if reply else ())
        ],
        "reply": reply.text if reply else None,
        "draft": row.draft,
    }
