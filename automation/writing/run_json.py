"""A run as `run --json` prints it."""

from automation.domain.policy import Policy
from automation.domain.run_result import RunResult, ThreadRow
from automation.writing.report_words import rationale_of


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


def _thread(row: ThreadRow, policy: Policy) -> dict[str, object]:
    record, gist, reply = row.record, row.record.gist, row.record.wording
    return {
        "id": record.thread_id,
        "message_id": gist.message_id,
        "subject": gist.subject,
        "request": gist.kind.value,
        "outcome": reply.outcome.value if reply else None,
        "rationale": rationale_of(record),
        "slots": [
            {"start": policy.local(slot.start).isoformat(), "end": policy.local(slot.end).isoformat()}
            for slot in (reply.slots if reply else ())
        ],
        "reply": reply.text if reply else None,
        "draft": row.draft,
        "also_asks": list(gist.also_asks),
        "follow_up": (record.follow_up and record.follow_up.text) or None,
    }
