"""Days of mail, edits, filing, calendar changes and crashes, played against the product's promises.

Whatever the owner and the senders do, no time that one thread has agreed gets a yes in another, and every open request
is in the report.
"""

import os
import tempfile
from contextlib import ExitStack, suppress
from datetime import datetime, time, timedelta
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from automation.domain.spans import Span
from automation.sources.google.gmail import GoogleMailbox
from tests.google.gmail_days import COLLEAGUE, GmailDays
from tests.google.stand_in import StandIn
from tests.google.stand_in.account import ADDRESS, ZONE

DAYS_AHEAD = st.integers(1, 3)
HOURS = st.sampled_from([10, 14])
ONE_OF = st.integers(0, 99)
YES = ("confirm", "accept-with-normalization")
HALF_AN_HOUR = timedelta(minutes=30)
SMALL_TALK = st.sampled_from(["Thanks!", "Here are the photos.", "The gate is on the left."])


class Crash(BaseException):
    pass


def spans(row):
    return [Span(*(datetime.fromisoformat(slot[end]) for end in ("start", "end"))) for slot in row["slots"]]


class Days(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        home = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        google = self.stack.enter_context(StandIn())
        google.log_in(home)
        variables = {"MEETING_DRAFTS_HOME": str(home), "MEETING_DRAFTS_GOOGLE_ROOT": google.root}
        self.stack.enter_context(patch.dict(os.environ, variables))
        self.days, self.account = GmailDays(google), google.account
        self.taken, self.rows = [], {}
        self.open = {}  # the time that each unanswered request names, if any
        self.settled = set()  # threads whose newest request has had its draft sent or discarded
        self.promised = {}
        self.known = set()  # threads that a run has seen; one that is filed away before that is out of scope
        self.moved = set()  # threads whose draft has had its subject edited, and are left alone from then on

    def teardown(self):
        try:
            self.the_job_runs()
        finally:
            self.stack.close()

    def soon(self, days, hour):
        return datetime.combine(self.account.now.date() + timedelta(days=days), time(hour), ZONE)

    def one(self, pick, among=None):
        subjects = sorted(set(self.days.ids if among is None else among) - self.moved)
        return subjects[pick % len(subjects)] if subjects else None

    def drafted(self):
        return [subject for subject in self.days.ids if self.days.draft(subject)]

    def request(self, subject, days, hour, exact):
        start = self.soon(days, hour)
        day = f"{start:%B} {start.day}"
        mail = f"Can we meet on {day} at {hour}:00?" if exact else f"Which times could you do for a call on {day}?"
        self.days.receive(subject, mail, f"kim@site{subject[5:]}.example")
        self.open[subject] = Span.lasting(start, HALF_AN_HOUR) if exact else None
        self.settled.discard(subject)
        self.promised.pop(subject, None)

    def answered(self, subject, promise=None):
        self.open.pop(subject, None)
        self.settled.add(subject)
        self.promised |= {subject: promise} if promise else {}

    @initialize(days=DAYS_AHEAD, hour=HOURS)
    def the_first_request_comes(self, days, hour):
        self.someone_asks(days, hour, exact=True)

    @rule(days=DAYS_AHEAD, hour=HOURS, exact=st.booleans())
    def someone_asks(self, days, hour, exact):
        self.request(f"Plot {len(self.days.ids)}", days, hour, exact)

    @precondition(lambda self: self.promised)
    @rule(pick=ONE_OF)
    def someone_asks_for_a_promised_time(self, pick):
        start = sorted(self.promised.values())[pick % len(self.promised)].start.astimezone(ZONE)
        self.someone_asks((start.date() - self.account.now.date()).days, start.hour, exact=True)

    @rule(pick=ONE_OF, days=DAYS_AHEAD, hour=HOURS)
    def someone_writes_again(self, pick, days, hour):
        if subject := self.one(pick):
            self.request(subject, days, hour, exact=True)

    @rule(pick=ONE_OF, text=SMALL_TALK, by_owner=st.booleans())
    def there_is_small_talk(self, pick, text, by_owner):
        if subject := self.one(pick, self.promised if by_owner else None):
            self.days.write(subject, text) if by_owner else self.days.receive(subject, text)

    @rule(
        pick=ONE_OF, who=st.sampled_from([ADDRESS, COLLEAGUE]), what=st.sampled_from(["auto_reply", "react", "forward"])
    )
    def an_aside_is_added(self, pick, who, what):
        if subject := self.one(pick):
            self.days.wait(minutes=1)
            getattr(self.account, what)(self.days.ids[subject], COLLEAGUE if what == "forward" else who)

    @rule(pick=ONE_OF, how=st.sampled_from(["archive", "snooze", "unsnooze"]))
    def a_thread_is_filed(self, pick, how):
        if subject := self.one(pick, self.known):
            getattr(self.account, how)(self.days.ids[subject])

    @rule(days=DAYS_AHEAD, hour=HOURS)
    def the_calendar_fills(self, days, hour):
        self.account.add_event("Dentist", f"{self.soon(days, hour):%Y-%m-%dT%H:%M}")
        self.taken.append(Span.lasting(self.soon(days, hour), timedelta(hours=1)))

    @rule(hours=st.sampled_from([2, 24, 72]))
    def time_passes(self, hours):
        self.days.wait(hours=hours)
        self.the_job_runs()

    @rule(pick=ONE_OF, answer=st.sampled_from(["Sure", "Ok"]))
    def the_owner_says_yes_by_hand(self, pick, answer):
        if subject := self.one(pick, [key for key, asked in self.open.items() if asked and self.is_in_inbox(key)]):
            self.days.write(subject, answer)
            self.answered(subject, self.open[subject])

    @precondition(lambda self: self.drafted())
    @rule(pick=ONE_OF, does=st.sampled_from(["send", "send", "discard", "rename", "edit"]), days=DAYS_AHEAD)
    def the_owner_reads_the_report_and_acts(self, pick, does, days):
        self.the_job_runs()
        if not (subject := self.one(pick, self.drafted())):
            return
        row, draft = self.rows[subject], self.days.draft(subject)
        if does == "discard" or row["draft"] == "stale":
            self.account.discard(draft)
            if row["rationale"] != "a newer message has arrived":
                self.answered(subject)
        elif does == "edit":
            start = self.soon(days, 11)
            self.days.send(subject, text=f"{start:%A, %B} {start.day} at 11:00 AM works for me.")
            self.answered(subject, Span.lasting(start, HALF_AN_HOUR))
        elif does == "rename":
            self.account.edit(draft, subject="Our meeting")
            self.moved.add(subject)
        else:
            self.days.send(subject)
            self.answered(subject, spans(row)[0] if row["outcome"] in YES else None)

    @rule(written=st.integers(0, 2))
    def the_job_crashes(self, written):
        save = GoogleMailbox.save_drafts

        def save_some(mailbox, drafts):
            save(mailbox, drafts[:written])
            raise Crash

        with patch.object(GoogleMailbox, "save_drafts", save_some), suppress(Crash):
            self.days.invoke("run")

    def is_in_inbox(self, subject):
        return any("INBOX" in mail.labels for mail in self.account.thread(self.days.ids[subject]))

    @rule()
    def the_job_runs(self):
        before = {draft.id for draft in self.account.drafts()}
        run = self.days.run()
        self.rows, drafted = run.rows, self.drafted()
        self.known |= set(run.rows)
        new = [subject for subject in drafted if self.days.draft(subject).id not in before]
        assert len(self.account.drafts()) == len(drafted) + len(self.moved) and len(new) <= 5
        assert not self.settled.intersection(new)
        told = {key for key, row in run.rows.items() if row["draft"] in ("created", "waiting", "stale")}
        assert told == {*drafted, *self.moved}
        assert ("Do not send" in run.report) == any(row["draft"] == "stale" for row in run.rows.values())
        for subject in filter(self.is_in_inbox, self.open):
            is_recent = self.open[subject] and self.open[subject].start > self.account.now
            assert not is_recent or (run[subject]["request"] != "none" and subject in run.report)
        named = [(subject, span) for subject, row in run.rows.items() for span in spans(row)]
        for subject, span in named:
            assert span.start > self.account.now and not any(map(span.overlaps, self.taken))
            assert not any(span.overlaps(other) for key, other in self.promised.items() if key != subject)
        assert not any(one.overlaps(other) for (_, one), (_, other) in combinations(named, 2))


TestDays = Days.TestCase
TestDays.settings = settings(max_examples=20, stateful_step_count=25, suppress_health_check=list(HealthCheck))
