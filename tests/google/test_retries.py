from threading import Event

import pytest

from automation.domain.mail import Thread
from automation.sources.google import client, faults
from automation.sources.google.faults import Backoff, Fault
from tests.google.helpers import some_threads


class Clock:
    def __init__(self):
        self.pauses = []
        self.sleep = self.pauses.append

    def monotonic(self):
        return sum(self.pauses)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(faults, "FIRST_PAUSE_SECONDS", 1)
    monkeypatch.setattr(faults, "time", clock := Clock())
    return clock


@pytest.mark.parametrize("fault", ["429", "rate-limit 403", "503", "error in a 200", "not json"])
def test_only_the_failed_part_of_a_batch_is_read_again(google, connected, fault):
    threads = some_threads(google, 3)
    google.fail("threads.get", fault, after=1, times=1)

    assert all(isinstance(thread, Thread) for thread in connected().mailbox.open(threads).values())
    assert [call.path.rpartition("/")[2] for call in google.named("threads.get")] == [*threads, threads[1]]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("token", "lost answer"),
        ("token", "not json"),
        ("token", "error in a 200"),
        ("batch", "429"),
        ("batch", "lost answer"),
        ("batch", "error in a 200"),
        ("threads.get", "missing part"),
        ("threads.get", "expired token"),
    ],
)
def test_a_passing_fault_goes_unnoticed(google, connected, name, fault):
    threads = some_threads(google, 2)
    google.fail(name, fault, times=2)

    assert [thread.subject for thread in connected().mailbox.open(threads).values()] == ["Plot 0", "Plot 1"]


def test_an_exchange_has_a_limit_beside_the_sockets_timeout(google, connected, monkeypatch):
    monkeypatch.setattr(client, "LONGEST_EXCHANGE_SECONDS", 0.01)
    (id,), given_up = some_threads(google, 1), Event()
    google.fail("threads.get", given_up.wait)

    opened = connected().mailbox.open([id])
    given_up.set()

    assert opened[id].reason == "Google did not answer in time"


def test_a_lasting_refusal_is_not_asked_again(google, connected):
    google.fail("threads.get", "400")
    connected().mailbox.open(some_threads(google, 1))

    assert len(google.named("threads.get")) == 1


def test_pauses_double_with_jitter_and_end_after_five_attempts(google, connected, clock):
    google.fail("threads.get", "503")
    connected().mailbox.open(some_threads(google, 1))

    shares = [pause / longest for pause, longest in zip(clock.pauses, (1, 2, 4, 8), strict=True)]
    assert all(0.5 <= share <= 1 for share in shares)
    assert len(set(shares)) == 4


def test_waits_as_long_as_google_asks_but_not_past_the_runs_deadline(clock):
    backoff, busy = Backoff(), Fault.from_answer(429, b"", retry_after="25")

    assert [backoff.pause_after(1, [busy]) for _ in range(3)] == [True, True, False]
    assert clock.pauses == [25, 25]


@pytest.mark.parametrize("content", [b"<html>", b"[]", b'{"error": "busy"}', b'{"error": {"errors": 3}}', b"\xff"])
def test_any_error_body_makes_a_fault(content):
    assert str(Fault.from_answer(502, content)) == "Google answered 502"
