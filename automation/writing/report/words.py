"""The phrases that the parts of the report, and the JSON, share."""

from datetime import datetime

from automation.domain.mail import CalendarMethod
from automation.domain.memory import StaleReason, State, ThreadRecord
from automation.domain.request import Kind
from automation.writing.names import name_to_greet
from automation.writing.plain import bare_subject, clipped
from automation.writing.plain import markdown_text as md
from automation.writing.time_words import TimeWords

_STALE = {
    StaleReason.PASSED: "its time has passed",
    StaleReason.TAKEN: "its time has been taken",
    StaleReason.MEETING_GONE: "the meeting is no longer on your calendar at that time",
    StaleReason.FREED: "the time that it turns down is free again",
    StaleReason.OVERTAKEN: "a newer message has arrived",
    StaleReason.ANSWERED: "you have answered since",
}
_STATES = {
    State.CLOSED: "it asks for no meeting",
    State.DEFERRED: "more urgent requests came first",
    State.FAILED: "the run ended before the draft was confirmed",
    State.WAITING: "the thread already holds a draft",
    State.DISCARDED: "you discarded its draft",
}


def rationale_of(record: ThreadRecord) -> str:
    """Why the thread has the reply that it has, or none. This is plain text."""
    if record.stale:
        return _STALE[record.stale]
    if record.wording:
        return record.wording.rationale or "as the draft reads now"
    return why_no_draft(record)


def why_no_draft(record: ThreadRecord) -> str:
    if record.state is State.CLOSED and record.gist.owner_wrote_last:
        return "you wrote last"
    if record.state is State.CLOSED and record.table.agreed:
        return "the time is agreed"
    return record.remarks.why or _STATES.get(record.state, "it may be a request")


def heading(record: ThreadRecord) -> str:
    return f"{sender_of(record)}, {subject_of(record)}"


def sender_of(record: ThreadRecord) -> str:
    """A name such as "Nair, Priti" is turned round, or it would read as two in a list."""
    last, _, rest = record.gist.who.partition(", ")
    first = _first_name(record)
    return md(f"{first} {last}" if first and rest.startswith(first) else record.gist.who)


def _first_name(record: ThreadRecord) -> str:
    return name_to_greet(record.gist.people[0]) if record.gist.people else ""


def _speaker(record: ThreadRecord) -> str:
    """Before a quotation. The full name stands near by."""
    return md(_first_name(record) or record.gist.who)


def subject_of(record: ThreadRecord, limit: int = 120) -> str:
    return md(clipped(bare_subject(record.gist.subject), limit)) or "(no subject)"


def notes_on(record: ThreadRecord) -> str:
    """What stands beside a reply. Mail that has come since is in the summary."""
    reply, asks = record.wording, other_questions(record)
    notes = sentences(
        quotation(record),
        md(reply.explanation) if reply else "",
        "Your model read this mail." if reply and reply.by_model else "",
        "The event itself is still yours to move." if record.gist.notice is CalendarMethod.COUNTERS else "",
    )
    return f"**Add a line.** {_speaker(record)} also asks {asks}\n\n{notes}" if asks else notes


def quotation(record: ThreadRecord) -> str:
    gist, who, words = record.gist, _speaker(record), md(record.gist.words)
    if gist.notice is CalendarMethod.INVITES and gist.kind is Kind.MAYBE:
        return f'{who} invites you to "{words}", {md(gist.requested)}.'
    if gist.notice is CalendarMethod.CANCELS:
        return f'{sender_of(record)} cancelled "{words}", which frees {md(gist.requested)}.' if gist.requested else ""
    return f'{who} wrote "{words}"' if words else ""


def later_mail(record: ThreadRecord) -> str:
    later = record.gist.later_mail
    return f'{md(later[0])} has written since: "{md(later[1])}"' if later else ""


def other_questions(record: ThreadRecord) -> str:
    return " ".join(f'"{md(question)}"' for question in record.gist.also_asks)


def gmail_link(location: str) -> str:
    return f"[open in Gmail]({location})" if location.startswith("https://") else ""


def day_of(moment: datetime, times: TimeWords) -> str:
    return times.day(times.local(moment).date(), short=True)


def sentences(*parts: str) -> str:
    """Those that are not empty, in one line."""
    return " ".join(filter(None, parts))
