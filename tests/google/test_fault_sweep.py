"""Each kind of fault, at each call of a run. The report tells the truth, and a rerun leaves one draft a request."""

import json
import signal
import subprocess
import sys
from collections import Counter
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from jinja2 import Environment

from automation.domain.spans import Span
from automation.sources.google import faults, guard
from tests.google.helpers import INES, at
from tests.google.stand_in.account import NOW

RUN = ("run", "--json", "--now", NOW.isoformat())
CALLS_OF_A_RUN = {
    "token": 1,
    "calendars.get": 1,
    "batch": 4,
    "getProfile": 1,
    "sendAs.list": 1,
    "messages.list": 16,
    "threads.list": 1,
    "drafts.list": 1,
    "threads.get": 2,
    "freebusy.query": 1,
    "events.list": 1,
    "drafts.create": 2,
}
ALIKE = [("messages.list", place) for place in range(4, 14)]  # further searches that rank the inbox
CALLS = [(name, n) for name, count in CALLS_OF_A_RUN.items() for n in range(count) if (name, n) not in ALIKE]
OUTSIDE_A_BATCH = ("token", "calendars.get", "batch", "freebusy.query", "events.list")
PARTS = [call for call in CALLS if call[0] not in OUTSIDE_A_BATCH]
LISTS = [call for call in CALLS if call[0] in ("messages.list", "threads.list", "drafts.list", "events.list")]
WRITES = [call for call in CALLS if call[0] == "drafts.create"]
# A silence or a kill strikes a batch as a whole. Which part it came at matters only where parts write.
EXCHANGES = [*(call for call in CALLS if call not in PARTS), *WRITES]
SWEEP = {
    **dict.fromkeys(("429", "rate-limit 403", "503", "error in a 200", "dead token"), CALLS),
    **dict.fromkeys(("timeout", "lost answer"), EXCHANGES),
    "missing part": PARTS,
    "short page": LISTS,
    "503 after the write": [("batch", 3), *WRITES],
}
DENTIST = at("2027-03-04T14:00")


class Morning:
    """Two requests, one for a free time and one for a window that is mostly taken."""

    def __init__(self, cli, google):
        self.cli, self.google = cli, google
        google.account.add_event("Dentist", "2027-03-04T14:00")
        free = google.account.receive(INES, "Levels", "Could we meet on Wednesday, March 3 at 11:00 AM Central Time?")
        taken = google.account.receive(
            "malik@quarrylane.example", "Easement", "Can we talk on Thursday, March 4 between 2:00 and 3:30 PM?"
        )
        self.outcomes = {free.thread_id: "confirm", taken.thread_id: "accept-with-normalization"}

    def drafts(self):
        return {id: len(self.google.account.drafts(id)) for id in self.outcomes}

    def run(self):
        """Run, hold the report against the mailbox, and return the status."""
        before, result = self.drafts(), self.cli(*RUN)
        told, after = json.loads(result.stdout), self.drafts()
        status, report = told["status"], Path(told["report"]).read_text()
        assert f"Status: {status}" in report
        assert result.exit_code == (status == "blocked")
        assert max(after.values()) <= 1
        assert status != "blocked" or after == before
        assert status != "ready" or min(after.values()) == 1
        assert (status == "ready") == report.partition("Setup Gaps\n\n")[2].startswith("None.")
        rows = {row["id"]: row for row in told["threads"]}
        for id, outcome in self.outcomes.items():
            row = rows.get(id, {"draft": None, "outcome": None, "slots": []})
            assert row["outcome"] in (outcome, None)
            assert not any(Span(*map(datetime.fromisoformat, slot.values())).overlaps(DENTIST) for slot in row["slots"])
            if after[id] and row["draft"] == "failed":
                assert "did not confirm" in report
            else:
                assert (row["draft"] == "created", row["draft"] == "waiting") == (
                    after[id] > before[id],
                    before[id] == 1,
                )
        return status

    def rerun_sets_all_right(self):
        self.google.heal()
        assert self.run() == "ready"


@pytest.fixture(scope="module", autouse=True)
def templates_compiled_once():
    """Compiling them would be a third of every run's time."""
    compiled, compile_template = {}, Environment.compile

    def compile_once(environment, source, *rest):
        if source not in compiled:
            compiled[source] = compile_template(environment, source, *rest)
        return compiled[source]

    with patch.object(Environment, "compile", compile_once):
        yield


@pytest.fixture
def morning(cli, google, monkeypatch):
    monkeypatch.setattr("google.auth._exponential_backoff.time", SimpleNamespace(sleep=lambda _: None))
    return Morning(cli, google)


def test_the_sweep_covers_every_call_of_a_run(morning, google):
    assert morning.run() == "ready"
    assert Counter(call.name for call in google.calls) == CALLS_OF_A_RUN


@pytest.mark.parametrize(("fault", "name", "place"), [(fault, *call) for fault in SWEEP for call in SWEEP[fault]])
def test_a_lasting_fault_at_any_call(morning, google, monkeypatch, fault, name, place):
    google.fail(name, fault, after=place)
    with monkeypatch.context() as during_the_fault:
        during_the_fault.setattr(faults, "MAX_ATTEMPTS", 1 if fault == "timeout" else 2)
        during_the_fault.setattr(guard, "CALL_TIMEOUT_SECONDS", 0.1 if fault == "timeout" else 15)
        status = morning.run()

    assert status == "ready" or fault != "short page"
    morning.rerun_sets_all_right()


@pytest.mark.parametrize(("name", "place"), CALLS)
def test_one_passing_fault_at_any_call_goes_unnoticed(morning, google, name, place):
    google.fail(name, "503", after=place, times=1)

    assert morning.run() == "ready"


@pytest.mark.parametrize(("name", "place"), EXCHANGES)
def test_a_kill_at_any_call(morning, google, name, place):
    google.fail(name, lambda: process.kill(), after=place, times=1)

    process = subprocess.Popen([sys.executable, "-m", "automation", *RUN])

    assert process.wait() == -signal.SIGKILL
    morning.rerun_sets_all_right()
