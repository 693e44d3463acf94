"""Whole-process time against the stand-in, at 100 ms a round trip, with 20 threads and 5 drafts."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.google import morning
from tests.google.stand_in import StandIn
from tests.google.stand_in.account import NOW

LATENCY_SECONDS = 0.1
ROUNDS = 5
PRODUCT = str(Path(sys.executable).with_name("meeting-drafts"))
BORDERLINE = "We should talk about the easement sometime. What do you think?"
BASELINE = str(Path(__file__).with_name("speed_baseline.py"))


@dataclass(frozen=True)
class Measure:
    seconds: float
    cpu_seconds: float
    megabytes: float
    round_trips: float
    quota_units: float


def measure(google: StandIn, command: Sequence[str], *, threads: int, drafts: int) -> Measure:
    """A process that did not open `threads` and create `drafts` is no measurement."""
    google.heal()
    environment = {"MEETING_DRAFTS_GOOGLE_ROOT": google.root, "NO_GCE_CHECK": "true", "PATH": os.defpath}
    start = time.perf_counter()
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    done = (status, len(google.named("threads.get")), len(google.named("drafts.create")))
    if done != (0, threads, drafts):
        sys.exit(f"{' '.join(command)}: status, threads and drafts are {done}, not {(0, threads, drafts)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Measure(seconds, cpu_seconds, megabytes, google.round_trips_in_sequence, google.quota_units)


def one_round(google: StandIn, home: Path) -> Iterator[tuple[str, Measure]]:
    def fresh_account() -> None:
        google.reset()
        google.log_in(home)
        morning.fill(google.account, others=14)
        google.account.receive("Priit Saar <priit@fernhill.example>", "Easement", BORDERLINE)

    baseline = [sys.executable, BASELINE, google.root, str(home / "token.json"), str(int(NOW.timestamp()))]
    run = [PRODUCT, "run", "--home", str(home), "--now", NOW.isoformat()]
    fresh_account()
    yield "baseline", measure(google, baseline, threads=20, drafts=5)
    fresh_account()
    yield "first run", measure(google, run, threads=20, drafts=5)
    yield "rerun", measure(google, run, threads=0, drafts=0)
    yield "--help", measure(google, [PRODUCT, "--help"], threads=0, drafts=0)


def medians() -> dict[str, Measure]:
    """The four take turns, so that a busy machine slows them alike."""
    rounds = []
    with StandIn(LATENCY_SECONDS) as google:
        for _ in range(ROUNDS):
            with TemporaryDirectory() as home:
                rounds.append(dict(one_round(google, Path(home))))
    return {
        name: Measure(*map(statistics.median, zip(*(astuple(each[name]) for each in rounds), strict=True)))
        for name in rounds[0]
    }


def main() -> None:
    found = medians()
    baseline, first, rerun = found["baseline"], found["first run"], found["rerun"]
    print(f"Median of {ROUNDS}, at {LATENCY_SECONDS * 1000:.0f} ms a round trip, on {os.cpu_count()} cores\n")
    print(f"{'':<10}{'seconds':>9}{'CPU':>7}{'MB':>6}{'round trips':>13}{'quota units':>13}")
    for name, one in found.items():
        figures = f"{one.seconds:>9.2f}{one.cpu_seconds:>7.2f}{one.megabytes:>6.0f}"
        print(f"{name:<10}{figures}{one.round_trips:>13.0f}{one.quota_units:>13.0f}")
    targets = (
        ("first run, share of the baseline", first.seconds / baseline.seconds, "at most", 0.40),
        ("first run, round trips in sequence", first.round_trips, "at most", 7),
        ("first run, MB", first.megabytes, "under", 250),
        ("rerun, share of the baseline", rerun.seconds / baseline.seconds, "at most", 0.25),
        ("rerun, Gmail quota units", rerun.quota_units, "under", 100),
        ("--help, ms", found["--help"].seconds * 1000, "under", 150),
    )
    print()
    missed = False
    for name, value, bound, limit in targets:
        met = value < limit if bound == "under" else value <= limit
        missed |= not met
        shown = f"{value:.2f}" if limit < 1 else f"{value:.0f}"
        print(f"{name:<36}{shown:>6}  {f'{bound} {limit}':<14}{'met' if met else 'MISSED'}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
