"""A thread's entry as release 1.0.0 stored it, to the record of format 2."""

import json

_STALE = {
    "its time has passed": "passed",
    "its time has been taken": "taken",
    "the meeting is no longer on your calendar at that time": "meeting-gone",
    "a newer message has arrived": "overtaken",
    "you have answered since": "answered",
}


def from_format_1(text: str) -> str:
    """What cannot be read is passed on, and named as damage where it is used."""
    try:
        old = json.loads(text)
        answered, state, stale = old["answered_id"], old["state"], _STALE.get(old["stale"])
        reply, rewording = (
            old[key] and old[key] | {"answers": answered, "meeting": old["meeting"]} for key in ("reply", "rewording")
        )
        is_open = state not in ("skipped", "sent") and old["kind"] != "none"
        draft = None
        if state in ("waiting", "overtaken") or (stale and state != "markdown-only"):
            answers = "" if stale == "overtaken" else answered
            reply = reply and reply | {"answers": answers}
            stored = {"id": "", "version": old.get("draft_version", "")}
            draft = {"stored": stored, "since": old["since"], "answers": answers, "reply": reply, "stale": stale}
        gist = {key: old[key] for key in ("message_id", "subject", "people", "kind", "words", "requested")}
        return json.dumps(
            {
                "thread_id": old["thread_id"],
                "gist": gist | {"arrived": old["first_seen"], "owner_wrote_last": state == "sent"},
                "seen": {
                    "surfaced": old["first_seen"],
                    "message_ids": [answered, old["sent_marker"]],
                    "open_from": answered if is_open else "",
                },
                "state": "closed" if not is_open else "markdown-only" if rewording else "deferred" if stale else state,
                "table": {
                    "agreed": old["agreed"],
                    "offered": old["offered"],
                    "awaited_since": old["since"] if old["offered"] or old.get("asked") else None,
                    "parties": [person["address"] for person in old["people"][:1] if state == "sent" or old["agreed"]],
                },
                "draft": draft,
                "replies": [one for one in (reply, rewording) if one],
                "remarks": {"why": old["note"], "details": old["remarks"], "free": old["free"]},
            }
        )
    except (ValueError, LookupError, TypeError):
        return text
