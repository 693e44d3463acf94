"""Days of new mail, sends, discards, calendar changes and crashes, played against the product's promises."""

import tempfile
from contextlib import suppress
from datetime import datetime, time, timedelta
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from automation.domain.spans import Span
from automation.sources.files.mail import FileMailbox
from tests.run.world import World

DAYS_AHEAD = st.integers(1, 3)
HOURS = st.sampled_from([10, 14])
ONE_OF = st.integers(0, 99)
YES = ("confirm", "accept-with-normalization")


class Crash(BaseException):
    pass


def spans(row):
    return [Span(*(datetime.fromisoformat(slot[end]) for end in ("start", "end"))) for slot in row["slots"]]


class Days(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.world = World(Path(self.folder.name))
        self.taken, self.senders, self.rows = [], {}, {}
        self.settled = set()  # threads whose newest request has had its draft sent or discarded
        self.promised = {}

    def teardown(self):
        self.folder.cleanup()

    def soon(self, days, hour):
        return datetime.combine(self.world.now.date() + timedelta(days=days), time(hour), self.world.now.tzinfo)

    def request(self, subject, days, hour, exact):
        day = f"{self.soon(days, hour):%B} {self.soon(days, hour).day}"
        mail = f"Can we meet on {day} at {hour}:00?" if exact else f"Which times could you do for a call on {day}?"
        self.world.receive(subject, mail, self.senders[subject])
        self.settled.discard(subject)
        self.promised.pop(subject, None)

    @rule(days=DAYS_AHEAD, hour=HOURS, exact=st.booleans())
    def someone_asks(self, days, hour, exact):
        subject = f"Plot {len(self.senders)}"
        self.senders[subject] = f"kim@site{len(self.senders)}.example"
        self.request(subject, days, hour, exact)

    @precondition(lambda self: self.senders)
    @rule(pick=ONE_OF, days=DAYS_AHEAD, hour=HOURS)
    def someone_writes_again(self, pick, days, hour):
        self.request(list(self.senders)[pick % len(self.senders)], days, hour, exact=True)

    @rule(days=DAYS_AHEAD, hour=HOURS)
    def the_calendar_fills(self, days, hour):
        self.world.busy(self.soon(days, hour))
        self.taken.append(Span.lasting(self.soon(days, hour), timedelta(hours=1)))

    @rule(hours=st.sampled_from([2, 24, 72]))
    def time_passes(self, hours):
        self.world.now += timedelta(hours=hours)

    @precondition(lambda self: self.world.drafts())
    @rule(pick=ONE_OF, sends=st.booleans())
    def the_owner_reads_the_report_and_acts(self, pick, sends):
        self.the_job_runs()
        subject = sorted(self.world.drafts())[pick % len(self.world.drafts())]
        row = self.rows[subject]
        if sends and row["draft"] != "stale":
            self.world.send(subject)
            self.promised |= {subject: spans(row)[0]} if row["outcome"] in YES else {}
        else:
            self.world.discard(subject)
        if row["rationale"] != "a newer message has arrived":
            self.settled.add(subject)

    @rule(written=st.integers(0, 2))
    def the_job_crashes(self, written):
        create = FileMailbox.create_drafts

        def create_some(mailbox, drafts):
            create(mailbox, drafts[:written])
            raise Crash

        with patch.object(FileMailbox, "create_drafts", create_some), suppress(Crash):
            self.world.invoke()

    @rule()
    def the_job_runs(self):
        before = {subject: path.read_bytes() for subject, path in self.world.drafts().items()}
        run = self.world.run()
        self.rows, drafts = run.rows, self.world.drafts()
        assert all(drafts[subject].read_bytes() == content for subject, content in before.items())
        assert len(drafts) - len(before) <= 5 and not self.settled & set(drafts)
        assert set(drafts) == {key for key, row in run.rows.items() if row["draft"] in ("created", "waiting", "stale")}
        assert all(row["draft"] for key, row in run.rows.items() if key not in self.settled and row["slots"])
        assert ("Do not send" in run.report) == any(row["draft"] == "stale" for row in run.rows.values())
        named = [(subject, span) for subject, row in run.rows.items() for span in spans(row)]
        for subject, span in named:
            assert span.start > self.world.now and not any(map(span.overlaps, self.taken))
            assert not any(span.overlaps(other) for key, other in self.promised.items() if key != subject)
        assert not any(one.overlaps(other) for (_, one), (_, other) in combinations(named, 2))


TestDays = Days.TestCase
TestDays.settings = settings(max_examples=20, stateful_step_count=25, suppress_health_check=list(HealthCheck))
