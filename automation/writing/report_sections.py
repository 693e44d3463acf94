"""The sections that follow the fixed ones, each only when it has something to say."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from automation.domain.memory import Entry, State
from automation.domain.new_event import NewEvent
from automation.domain.policy import Policy
from automation.domain.review import stable_id
from automation.domain.run_result import Row, RunResult
from automation.writing.explain import availability
from automation.writing.invitation import calendar_link
from automation.writing.plain import bare_subject, clipped
from automation.writing.plain import markdown_text as md
from automation.writing.report_head import counted
from automation.writing.time_words import TimeWords

DRAFT_WAITS_TOO_LONG = timedelta(days=2)
UNANSWERED_WORKING_DAYS = 3


class Item(NamedTuple):
    line: str
    text: str = ""  # a reply, shown in a fence


def further_sections(
    result: RunResult,
    policy: Policy,
    now: datetime,
    times: TimeWords,
    is_news: Callable[[Entry], bool],
    event_files: Mapping[str, str],
) -> dict[str, list[Item]]:
    entries = [row.entry for row in result.rows]
    sections = {
        "Stale Drafts": [_stale(row, is_news(row.entry)) for row in result.rows if row.entry.stale],
        "Yours To Answer": [_mention(one, times, is_news(one)) for one in entries if one.state is State.MENTIONED],
        "Agreed But Not On Your Calendar": list(_agreed(result, times, event_files)),
        "To Follow Up": list(_to_follow_up(entries, policy, now, times, is_news)),
        "Also": list(_pointers(result)),
        "No Reply Needed": list(_skipped(result.rows)),
    }
    return {title: items for title, items in sections.items() if items}


def heading(entry: Entry) -> str:
    return f"{md(entry.who)}, {subject_of(entry)}"


def subject_of(entry: Entry, limit: int = 120) -> str:
    return md(clipped(bare_subject(entry.subject), limit)) or "(no subject)"


def quotation(entry: Entry) -> str:
    return f'{md(entry.who)} wrote "{md(entry.words)}"' if entry.words else ""


def agreed_event(entry: Entry) -> NewEvent | None:
    """It has no guests, so that saving it cannot send an invitation by surprise."""
    if not entry.agreed:
        return None
    notes = f"Agreed in mail with {', '.join(person.address for person in entry.people)}."
    return NewEvent(
        stable_id(entry.thread_id, entry.agreed),
        f"{entry.who}: {bare_subject(entry.subject)}",
        entry.agreed,
        notes=notes,
    )


def _stale(row: Row, in_full: bool) -> Item:
    entry = row.entry
    link = f" ([open in Gmail]({row.location}))" if row.location.startswith("https://") else ""
    line = f"{heading(entry)}{link}: do not send, {entry.stale}."
    if entry.awaits_rewording:
        return Item(f"{line} The next run gives a new wording.")
    if not entry.rewording:
        why = f" No new wording, as {md(entry.note)}." if entry.note and entry.state is not State.SENT else ""
        return Item(f"{line}{why} Delete or rewrite it.")
    if not in_full:
        return Item(f"{line} The new wording is in {md(entry.shown_in)}.")
    by_model = ", which rests on the model's reading" if entry.rewording.by_model else ""
    return Item(f"{line} Replace its text with this{by_model}:", entry.rewording.text)


def _mention(entry: Entry, times: TimeWords, in_full: bool) -> Item:
    line = f"{heading(entry)}: {md(entry.note)}."
    details = [f'"{md(entry.words)}"' if entry.words else "", md(entry.remarks), availability(entry.free, times)]
    return Item(" ".join(filter(None, [line, *details])) if in_full else line)


def _agreed(result: RunResult, times: TimeWords, event_files: Mapping[str, str]) -> Iterator[Item]:
    for entry in (row.entry for row in result.rows):
        if event := agreed_event(entry):
            clash = " **Something else is on your calendar then.**" if result.is_double_booked(entry) else ""
            unseen = "" if entry.sent_seen else ", if you sent the draft as it stood"
            file = f" or import {md(event_files[entry.thread_id])}" if entry.thread_id in event_files else ""
            add = f"[Add it to Google Calendar]({calendar_link(event)}){file}."
            yield Item(f"{heading(entry)}: {times.short(event.span)}{unseen}.{clash} {add}")


def _to_follow_up(
    entries: Sequence[Entry], policy: Policy, now: datetime, times: TimeWords, is_news: Callable[[Entry], bool]
) -> Iterator[Item]:
    for entry in entries:
        day = times.day(times.local(entry.since).date(), short=True)
        if entry.state is State.WAITING and not entry.stale and now - entry.since > DRAFT_WAITS_TOO_LONG:
            yield Item(f"{heading(entry)}: the draft has waited since {day}.")
        elif entry.offered and now >= policy.working_days_later(entry.since, UNANSWERED_WORKING_DAYS):
            yield Item(f"{heading(entry)}: no answer yet to the times that you offered on {day}.")
        elif entry.state is State.DISCARDED and is_news(entry) and entry.thread_id.isalnum():
            yield Item(f"{heading(entry)}: discarded. For a new draft: `meeting-drafts run --redo {entry.thread_id}`")


def _pointers(result: RunResult) -> Iterator[Item]:
    if result.pending_reviews:
        yield Item(f"{counted(result.pending_reviews, 'item is', 'items are')} pending in `meeting-drafts review`.")
    if result.back_to_backs_today:
        yield Item("Today has back-to-back meetings: see `meeting-drafts protect`.")
    yield from (Item(md(note)) for note in result.notes)


def _skipped(rows: Sequence[Row]) -> Iterator[Item]:
    subjects = defaultdict(list)
    for row in rows:
        if row.opened and row.entry.state in (State.SKIPPED, State.SENT) and not row.entry.stale:
            subjects[row.entry.note or "it asks for no meeting"].append(subject_of(row.entry, 40))
    for reason, some in subjects.items():
        yield Item(f"{md(reason[0].upper() + reason[1:])}: {'; '.join(some)}")
