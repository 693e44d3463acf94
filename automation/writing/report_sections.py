"""The sections that follow the fixed ones, each only when it has something to say."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from automation.domain.conversation import Agreement
from automation.domain.mail import CalendarMethod
from automation.domain.memory import State, ThreadRecord
from automation.domain.new_event import NewEvent
from automation.domain.request import Kind
from automation.domain.review import stable_id
from automation.domain.run_result import RunResult, ThreadRow
from automation.writing.explain import availability
from automation.writing.invitation import calendar_link
from automation.writing.plain import bare_subject, clipped
from automation.writing.plain import markdown_text as md
from automation.writing.report_words import (
    gmail_link,
    heading,
    later_mail,
    other_questions,
    quotation,
    rationale_of,
    subject_of,
    why_no_draft,
)
from automation.writing.time_words import TimeWords, counted

DRAFT_WAITS_TOO_LONG = timedelta(days=2)


class ReportItem(NamedTuple):
    line: str
    text: str = ""  # a reply, shown in a fence


def further_sections(
    result: RunResult,
    now: datetime,
    times: TimeWords,
    is_news: Callable[[ThreadRow], bool],
    event_files: Mapping[str, str],
) -> dict[str, list[ReportItem]]:
    sections = {
        "Stale Drafts": [_stale(row, is_news(row)) for row in result.rows if row.record.stale],
        "Yours To Answer": [
            _mention(row.record, times, is_news(row))
            for row in result.rows_in(State.MENTIONED)
            if row.record.remarks.why
        ],
        "Deferred": [_deferred(row.record, times) for row in result.rows_in(State.DEFERRED)],
        "Agreed But Not On Your Calendar": list(_agreed(result, times, event_files)),
        "To Follow Up": [item for row in result.rows for item in _to_follow_up(row, now, times, is_news(row))],
        "Likeliest Of The Threads Not Opened": [_unopened(*thread) for thread in result.coverage.likeliest],
        "Also": list(_pointers(result, times)),
        "No Reply Needed": list(_skipped(result.rows)),
    }
    return {title: items for title, items in sections.items() if items}


def notes_on(record: ThreadRecord) -> str:
    """What stands beside a reply."""
    reply, asks = record.wording, other_questions(record)
    parts = [
        quotation(record),
        md(reply.explanation) if reply else "",
        "Your model read this mail." if reply and reply.by_model else "",
        "The event itself is still yours to move." if record.gist.notice is CalendarMethod.COUNTERS else "",
        later_mail(record),
    ]
    notes = " ".join(filter(None, parts))
    return f"**Add a line.** {md(record.gist.who)} also asks {asks}\n\n{notes}" if asks else notes


def agreed_event(record: ThreadRecord) -> NewEvent | None:
    """It has no guests, so that saving it cannot send an invitation by surprise."""
    gist, table = record.gist, record.table
    is_moving = record.state is not State.CLOSED and gist.kind is Kind.RESCHEDULE
    if not table.to_book or is_moving:
        return None
    notes = f"Agreed in mail with {', '.join(person.address for person in gist.people)}."
    title = f"{gist.who}: {bare_subject(gist.subject)}"
    return NewEvent(stable_id(record.thread_id, table.to_book), title, table.to_book, notes=notes)


def _stale(row: ThreadRow, in_full: bool) -> ReportItem:
    record, link = row.record, gmail_link(row.location)
    line = f"{heading(record)}{f' ({link})' if link else ''}: do not send, {rationale_of(record)}."
    if not record.wording:
        is_coming = record.state is State.DEFERRED
        return ReportItem(f"{line} {'The next run gives a new wording' if is_coming else 'Delete or rewrite it'}.")
    if not in_full:
        return ReportItem(f"{line} The new wording is in {md(record.shown.report)}.")
    return ReportItem(
        f"{line} {' '.join(notes_on(record).split())} Replace the draft's text with this:", record.wording.text
    )


def _mention(record: ThreadRecord, times: TimeWords, in_full: bool) -> ReportItem:
    line, remarks = f"{heading(record)}: {md(record.remarks.why)}.", record.remarks
    details = [quotation(record), later_mail(record), md(remarks.details), availability(remarks.free, times)]
    return ReportItem(" ".join(filter(None, [line, *details])) if in_full else line)


def _deferred(record: ThreadRecord, times: TimeWords) -> ReportItem:
    then = "" if record.remarks.why else f"For its draft now, {_redo(record)}."
    details = [quotation(record), availability(record.remarks.free, times), then]
    return ReportItem(" ".join(filter(None, [f"{heading(record)}: {md(why_no_draft(record))}.", *details])))


def _agreed(result: RunResult, times: TimeWords, event_files: Mapping[str, str]) -> Iterator[ReportItem]:
    for record in (row.record for row in result.rows):
        if event := agreed_event(record):
            clash = " **That time is booked twice.**" if result.is_double_booked(record) else ""
            file = f" or import {md(event_files[record.thread_id])}" if record.thread_id in event_files else ""
            add = f"[Add it to Google Calendar]({calendar_link(event)}){file}."
            yield ReportItem(f"{heading(record)}: {times.short(event.span)}.{clash} {add}")


def _to_follow_up(row: ThreadRow, now: datetime, times: TimeWords, is_news: bool) -> Iterator[ReportItem]:
    record, draft, offered_on = row.record, row.record.draft, row.record.table.awaited_since

    def day(moment: datetime) -> str:
        return times.day(times.local(moment).date(), short=True)

    if draft and not draft.stale and now - draft.since > DRAFT_WAITS_TOO_LONG:
        yield ReportItem(f"{heading(record)}: the draft has waited since {day(draft.since)}.")
    elif offered_on and record.follow_up:
        line = f"{heading(record)}: no answer yet to the times that you offered on {day(offered_on)}."
        yield (
            ReportItem(f"{line} To paste:", record.follow_up.text)
            if record.follow_up.text and is_news
            else ReportItem(line)
        )
    elif record.state is State.DISCARDED and is_news:
        yield ReportItem(f"{heading(record)}: discarded. For a new draft, {_redo(record)}.")


def _redo(record: ThreadRecord) -> str:
    return f"run `meeting-drafts run --redo {record.thread_id if record.thread_id.isalnum() else 'THREAD'}`"


def _unopened(snippet: str, location: str) -> ReportItem:
    return ReportItem(f'"{md(clipped(snippet, 120))}" {gmail_link(location)}'.strip())


def _pointers(result: RunResult, times: TimeWords) -> Iterator[ReportItem]:
    for record in (row.record for row in result.rows):
        table = record.table
        if record.state is State.CLOSED and record.gist.also_asks and not record.gist.owner_wrote_last:
            yield ReportItem(f"{heading(record)}: the time is settled, but they ask {other_questions(record)}")
        unsure = [table.agreed] if table.agreement is Agreement.PRESUMED else []
        for time in filter(None, [*unsure, *(one for one in table.earlier if one != table.agreed)]):
            yield ReportItem(f"{heading(record)}: {times.short(time)} is kept free, as it may be agreed.")
    cancelled = (row.record for row in result.rows if row.opened and row.record.gist.notice is CalendarMethod.CANCELS)
    yield from (ReportItem(line) for line in map(quotation, cancelled) if line)
    if result.pending_reviews:
        yield ReportItem(
            f"{counted(result.pending_reviews, 'item is', 'items are')} pending in `meeting-drafts review`."
        )
    if result.back_to_backs_today:
        yield ReportItem("Today has back-to-back meetings: see `meeting-drafts protect`.")
    yield from (ReportItem(md(note)) for note in result.notes)


def _skipped(rows: Sequence[ThreadRow]) -> Iterator[ReportItem]:
    subjects = defaultdict(list)
    for record in (row.record for row in rows if row.opened):
        if record.state is State.CLOSED and not record.stale:
            subjects[why_no_draft(record)].append(subject_of(record, 40))
    for reason, some in subjects.items():
        yield ReportItem(f"{md(reason[0].upper() + reason[1:])}: {'; '.join(some)}")
