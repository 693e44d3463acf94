"""The steps of a run, and what they hand on to each other."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace

from automation.app.answer import answer
from automation.app.choose import worth_opening
from automation.app.job import Job
from automation.app.take_in import Intake
from automation.background import in_background
from automation.domain.calendar import BusyTime
from automation.domain.decision import Ask, Case, Decision
from automation.domain.errors import UsageError
from automation.domain.mail import Draft, Failure, Inbox, Listing, Thread
from automation.domain.memory import State
from automation.domain.request import Request
from automation.domain.run_result import Coverage, Row, RunResult
from automation.domain.spans import Span
from automation.planning.batch import decide_all
from automation.planning.decide import days_to_read
from automation.planning.holds import holds
from automation.planning.protection.back_to_back import has_back_to_backs
from automation.planning.reconcile import reconcile, times_to_watch
from automation.planning.rules import Situation
from automation.reading.thread import read_thread, warm_up
from automation.store.review_queue import ReviewQueue
from automation.writing.plain import clipped

NO_DRAFT_SCOPE = "The login does not allow drafts. Run `meeting-drafts login` and tick every box."
UNSIGNED = 'Replies carry no name. Set name = "..." in config.toml.'


class Steps:
    def __init__(self, job: Job, inbox: Inbox) -> None:
        self.job, self.inbox = job, inbox
        self.policy, self.now = job.busy_reader.policy, job.busy_reader.now
        self.entries = job.memory.entries()
        self.redo = {self._thread_named(name) for name in job.redo}
        self.busy, self.days_read = BusyTime(), list[Span]()
        self.opened: dict[str, Listing] = {}
        self.drafts: list[Draft] = []
        self.created: set[str] = set()
        self.failures, self.gaps = list(inbox.failures), list[str]()
        self.replies = 0

    def follow_up(self) -> None:
        """What has become of earlier drafts and holds."""
        if times_to_watch(self.entries.values(), self.now):
            self._read_calendar([])
        self._reconcile()

    def open_threads(self) -> list[Thread]:
        chosen = self._unopened()[: self.job.settings.limits.threads - len(self.opened)]
        if not chosen:
            return []
        self.job.step(f"Opening {len(chosen)} threads")
        self.opened |= {listing.thread_id: listing for listing in chosen}
        opening = in_background(self.job.mailbox.open, [listing.thread_id for listing in chosen])
        warm_up()
        found = opening.result().values()
        self.failures += [one for one in found if isinstance(one, Failure)]
        threads = [self._marked(one) for one in found if isinstance(one, Thread)]
        # A thread, once opened, knows better than the list of drafts.
        drafted = self.inbox.drafted - {one.id for one in threads} | {one.id for one in threads if one.has_draft}
        self.inbox = replace(self.inbox, drafted=drafted)
        return threads

    def read(self, threads: Sequence[Thread]) -> list[Ask]:
        """Note every thread, and return the requests to answer."""
        writer = self.job.writer
        asks, intake = [], Intake(self.inbox, writer.policy, writer.now, writer.times, self._request)
        for thread in threads:
            try:
                before = self.entries.get(thread.id)
                taken = intake.take_in(thread, self.opened[thread.id], before, redo=thread.id in self.redo)
            except (ValueError, ArithmeticError, LookupError) as error:  # one odd mail must not cost the others
                self.failures.append(Failure(clipped(thread.subject, 80) or thread.id, f"it cannot be read ({error})"))
            else:
                self.entries[thread.id] = taken.entry
                asks += [taken.to_answer] if taken.to_answer else []
        return asks

    def check_calendar(self, asks: Sequence[Ask], *, wide: bool = False) -> None:
        if asks:
            in_background(self.job.writer.prepare)  # while the calendar is on its way; a fault shows again in use
        self._read_calendar([day for ask in asks for day in days_to_read(ask, self._situation(), wide=wide)])

    def decide(self, asks: Sequence[Ask]) -> list[tuple[Ask, Decision | None]]:
        def on_what_is_read() -> list[tuple[Ask, Decision | None]]:
            busy = self.busy.plus(holds(self.entries.values(), self.policy, self.now))
            return decide_all(asks, Situation(self.policy, busy, self.now), limit)

        limit = self.job.settings.limits.drafts - self.replies
        decisions = on_what_is_read()
        if crowded := [ask for ask, decision in decisions if decision and decision.case is Case.NOTHING_FITS]:
            self.check_calendar(crowded, wide=True)
            return on_what_is_read()
        return decisions

    def word_replies(self, decisions: Sequence[tuple[Ask, Decision | None]]) -> None:
        job = self.job
        trusts_model = job.settings.model is not None and job.settings.model.drafts
        for ask, decision in decisions:
            may_draft = job.can_draft and (trusts_model or not ask.request.read_by_model)
            entry, draft = answer(
                self.entries[ask.thread.id], ask, decision, job.writer, self.replies, may_draft=may_draft
            )
            self.entries[ask.thread.id] = entry
            self.drafts += [draft] if draft else []
            if decision and decision.outcome:
                self.replies += 1
                self.gaps += [] if job.writer.signature(ask) else [UNSIGNED]
        self._reconcile()

    def create_drafts(self) -> None:
        # Remembered first: after a crash in between, the next run finds the draft or makes it, never both.
        self.job.memory.save(self.entries.values())
        if not self.drafts:
            return
        self.job.step(f"Creating {len(self.drafts)} drafts")
        failed = self.job.mailbox.create_drafts(self.drafts)
        for thread_id in (draft.thread_id for draft in self.drafts):
            if thread_id in failed:
                self.entries[thread_id] = replace(self.entries[thread_id], note=failed[thread_id].reason)
            else:
                self.entries[thread_id] = replace(self.entries[thread_id], state=State.WAITING, note="")
                self.created.add(thread_id)
        try:
            self.job.memory.save(self.entries[draft.thread_id] for draft in self.drafts)
        except sqlite3.OperationalError as error:  # the drafts exist, so this must not read as a blocked run
            self.failures.append(Failure("The ledger", f"{error}. Free some space before the next run"))

    def result(self) -> RunResult:
        job, unopened = self.job, self._unopened()
        listed = len(self.inbox.listings)
        likely = sum(listing.matches_scheduling_words for listing in unopened)
        known = listed - len(self.opened) - len(unopened)
        mode = "markdown only (dry run)" if job.dry_run else job.mailbox.write_mode or "markdown only"
        gaps = [*self.gaps, *self.busy.gaps, *([NO_DRAFT_SCOPE] if job.mailbox.write_mode is None else [])]
        return RunResult(
            rows=tuple(self._rows()),
            coverage=Coverage(listed, len(self.opened), known, likely, self.inbox.cut_short),
            busy=self.busy,
            write_mode=mode,
            failures=tuple(self.failures),
            gaps=tuple(dict.fromkeys(gaps)),
            notes=tuple(self._model_notes()),
            pending_reviews=len(ReviewQueue(job.busy_reader.ledger).pending(self.now)),
            back_to_backs_today=has_back_to_backs(self.busy, self.policy, self._situation().today),
        )

    def _request(self, thread: Thread) -> Request:
        owner, zone, second_reader = self.inbox.owner, self.policy.zone, self.job.second_reader
        request = read_thread(thread, owner, zone)
        return second_reader.reconsider(thread, owner, zone, request) if second_reader else request

    def _rows(self) -> list[Row]:
        listed = [listing.thread_id for listing in self.inbox.listings if listing.thread_id in self.entries]
        live = [key for key, one in self.entries.items() if one.agreed or one.offered or key in self.inbox.drafted]
        drafted = self.inbox.drafted | self.created
        return [
            Row(self.entries[key], key in self.opened, key in self.created, self._location(key, drafted))
            for key in dict.fromkeys([*(draft.thread_id for draft in self.drafts), *listed, *live])
        ]

    def _location(self, thread_id: str, drafted: frozenset[str]) -> str:
        return self.job.mailbox.draft_location(thread_id) if thread_id in drafted else ""

    def _model_notes(self) -> list[str]:
        reader = self.job.second_reader
        return [f"Unclear mail goes to a second reader: {reader.destination}.", *reader.notes] if reader else []

    def _unopened(self) -> list[Listing]:
        due = worth_opening(self.inbox, self.entries, self.redo, can_draft=self.job.can_draft)
        return [listing for listing in due if listing.thread_id not in self.opened]

    def _read_calendar(self, days: Sequence[Span]) -> None:
        today = self.policy.whole_day(self._situation().today)
        wanted = [today, *times_to_watch(self.entries.values(), self.now), *days]
        if any(span.without(self.days_read) for span in wanted):
            self.job.step("Reading the calendar")
            self.days_read += wanted
            self.busy = self.job.busy_reader.read(self.days_read)

    def _reconcile(self) -> None:
        self.entries = reconcile(self.entries, self.inbox, self._situation())

    def _situation(self) -> Situation:
        return Situation(self.policy, self.busy, self.now)

    def _marked(self, thread: Thread) -> Thread:
        """The mailbox does not know the owner's further addresses."""
        owns = self.inbox.owner.owns
        messages = (replace(one, from_owner=one.from_owner or owns(one.sender.address)) for one in thread.messages)
        return replace(thread, messages=tuple(messages))

    def _thread_named(self, name: str) -> str:
        """By its id, or by the Message-ID that was answered."""
        ids = {listing.thread_id for listing in self.inbox.listings}
        thread_id = next((key for key, entry in self.entries.items() if entry.message_id == name), name)
        if thread_id not in ids:
            raise UsageError(f"No thread in the inbox slice has the id {name!r}.", "The report names it for --redo.")
        return thread_id
