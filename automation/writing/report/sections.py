"""The sections that follow the fixed ones, each only when it has something to say."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from automation.domain.conversation import Agreement
from automation.domain.memory import State, ThreadRecord
from automation.domain.new_event import NewEvent
from automation.domain.request import Kind
from automation.domain.review import stable_id
from automation.domain.run_result import RunResult
from automation.writing.explain import availability
from automation.writing.invitation import calendar_link
from automation.writing.plain import bare_subject, clipped
from automation.writing.plain import markdown_text as md
from automation.writing.report.words import (
    day_of,
    gmail_link,
    heading,
    later_mail,
    notes_on,
    other_questions,
    quotation,
    sentences,
    subject_of,
    why_no_draft,
)
from automation.writing.time_words import TimeWords, counted

DRAFT_WAITS_TOO_LONG = timedelta(days=2)


class ReportItem(NamedTuple):
    line: str
    text: str = ""  # a reply, shown in a fence


@dataclass(frozen=True)
class FurtherSections:
    result: RunResult
    times: TimeWords
    event_folder: Path

    def by_title(self) -> dict[str, list[ReportItem]]:
        result = self.result
        sections = {
            "Stale Drafts": [self._stale(record) for record in result.records if record.stale],
            "Yours To Answer": [self._mention(one) for one in result.in_state(State.MENTIONED) if one.remarks.why],
            "Deferred": [self._deferred(record) for record in result.in_state(State.DEFERRED)],
            "Agreed But Not On Your Calendar": list(map(ReportItem, self._agreed())),
            "To Follow Up": [item for record in result.records if (item := self._to_follow_up(record))],
            "Likeliest Of The Threads Not Opened": list(map(ReportItem, self._unopened())),
            "Also": list(map(ReportItem, self._asides())),
            "No Reply Needed": list(map(ReportItem, self._skipped())),
        }
        return {title: items for title, items in sections.items() if items}

    def _stale(self, record: ThreadRecord) -> ReportItem:
        """The summary has said why it is stale."""
        link = gmail_link(self.result.locations[record.thread_id])
        title = f"{heading(record)}{f' ({link})' if link else ''}:"
        if not record.wording:
            is_coming = record.state is State.DEFERRED
            return ReportItem(f"{title} {'the next run gives a new wording' if is_coming else 'do not send it'}.")
        if not self.result.is_news(record):
            return ReportItem(f"{title} the new wording is in {md(record.shown.report)}.")
        return ReportItem(f"{title} {' '.join(notes_on(record).split())} The new wording:", record.wording.text)

    def _mention(self, record: ThreadRecord) -> ReportItem:
        line, remarks = f"{heading(record)}: {md(record.remarks.why)}.", record.remarks
        free = "" if record.gist.is_small_talk else availability(remarks.free, self.times)
        asked, details = record.gist.earliest, md(remarks.details)
        if asked and asked < self.result.now:
            details = f"{day_of(asked, self.times)}, {self.times.clock(self.times.local(asked))} has passed."
        in_full = sentences(line, quotation(record), later_mail(record), details, free)
        return ReportItem(in_full if self.result.is_news(record) else line)

    def _deferred(self, record: ThreadRecord) -> ReportItem:
        line, free = f"{heading(record)}: {md(why_no_draft(record))}.", availability(record.remarks.free, self.times)
        then = "" if record.remarks.why else f"For its draft now, {_redo(record)}."
        return ReportItem(sentences(line, quotation(record), free, then))

    def _agreed(self) -> Iterator[str]:
        for record in self.result.records:
            if event := agreed_event(record):
                clash = "**That time is booked twice.**" if self.result.is_double_booked(record) else ""
                file = quote((self.event_folder / f"{event.id}.ics").as_posix())
                add = f"[Add it]({calendar_link(event)}) ([{event.id}.ics]({file}))"
                yield sentences(f"{heading(record)}: {self.times.short(event.span)}.", clash, add)

    def _to_follow_up(self, record: ThreadRecord) -> ReportItem | None:
        draft, offered_on, is_news = record.draft, record.table.awaited_since, self.result.is_news(record)
        if draft and not draft.stale and self.result.now - draft.since > DRAFT_WAITS_TOO_LONG:
            return ReportItem(f"{heading(record)}: the draft has waited since {day_of(draft.since, self.times)}.")
        if offered_on and record.follow_up:
            line = f"{heading(record)}: no answer to your offer of {day_of(offered_on, self.times)}."
            text = record.follow_up.text if is_news else ""
            return ReportItem(f"{line} To paste:" if text else line, text)
        if record.state is State.DISCARDED and is_news:
            return ReportItem(f"{heading(record)}: discarded. For a new draft, {_redo(record)}.")
        return None

    def _unopened(self) -> Iterator[str]:
        for listing in self.result.coverage.likeliest:
            link = gmail_link(self.result.locations[listing.thread_id])
            yield sentences(f'"{md(clipped(listing.snippet, 120))}"', link)

    def _asides(self) -> Iterator[str]:
        result = self.result
        for record in result.records:
            table = record.table
            if record.state is State.CLOSED and record.gist.also_asks and not record.gist.owner_wrote_last:
                yield f"{heading(record)}: the time is settled, but they ask {other_questions(record)}"
            unsure = [table.agreed] if table.agreement is Agreement.PRESUMED else []
            for time in filter(None, [*unsure, *(one for one in table.earlier if one != table.agreed)]):
                yield f"{heading(record)}: {self.times.short(time)} is kept free, as it may be agreed."
            if record.thread_id in result.opened and _is_called_off(record):
                yield quotation(record) if record.gist.notice else f"{heading(record)}: called off. {quotation(record)}"
        if result.pending_reviews:
            yield f"{counted(result.pending_reviews, 'item is', 'items are')} pending in `meeting-drafts review`."
        if result.back_to_backs_today:
            yield "Today has back-to-back meetings: see `meeting-drafts protect`."
        yield from map(md, result.notes)

    def _skipped(self) -> Iterator[str]:
        subjects = defaultdict(list)
        for record in self.result.in_state(State.CLOSED):
            stands_above = record.stale or agreed_event(record) or record.follow_up or _is_called_off(record)
            if record.thread_id in self.result.opened and not stands_above:
                subjects[why_no_draft(record)].append(subject_of(record, 40))
        for reason, some in subjects.items():
            yield f"{md(reason[0].upper() + reason[1:])}: {'; '.join(some)}"


def agreed_event(record: ThreadRecord) -> NewEvent | None:
    """It has no guests, so that saving it cannot send an invitation by surprise."""
    gist, table = record.gist, record.table
    is_moving = record.state is not State.CLOSED and gist.kind is Kind.RESCHEDULE
    if not table.to_book or is_moving:
        return None
    notes = f"Agreed in mail with {', '.join(person.address for person in gist.people)}."
    title = f"{gist.who}: {bare_subject(gist.subject)}"
    return NewEvent(stable_id(record.thread_id, table.to_book), title, table.to_book, notes=notes)


def _is_called_off(record: ThreadRecord) -> bool:
    return record.gist.calls_off and not record.gist.owner_wrote_last


def _redo(record: ThreadRecord) -> str:
    return f"run `meeting-drafts run --redo {record.thread_id if record.thread_id.isalnum() else 'THREAD'}`"
