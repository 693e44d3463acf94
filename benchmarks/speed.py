"""Every command as a whole process, on a usual input and on one ten times as large.

    python -m benchmarks.speed [WORD]

WORD picks the cases whose name holds it. Google is the loopback stand-in, at 100 ms a round trip.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from mailbox import mbox
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import inputs
from tests.google.stand_in import StandIn
from tests.google.stand_in.account import ADDRESS, NOW, Mail
from tests.model.stub import completion, serving

LATENCY_SECONDS, MODEL_SECONDS, ROUNDS = 0.1, 2, 5
PRODUCT = str(Path(sys.executable).with_name("meeting-drafts"))
PLAIN_SCRIPT = str(Path(__file__).with_name("speed_baseline.py"))
WISH = "45 minutes with sam@example.com next week, afternoons"


class Measure(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # never less than this process's own, which a child inherits
    round_trips: float
    quota_units: float


@dataclass(frozen=True)
class Case:
    """Each round starts from a copy of `home` and of `mail`. A process that fails `did_its_work` is no measurement."""

    google: StandIn
    home: Path
    mail: Sequence[Mail]
    command: Sequence[str]
    did_its_work: Callable[[str], object]  # given all that it printed

    def measure(self) -> Measure:
        self.google.account.mail = list(self.mail)
        with TemporaryDirectory() as scratch:
            output, measure = timed(self.google, Path(shutil.copytree(self.home, f"{scratch}/home")), self.command)
        if not self.did_its_work(output):
            sys.exit(f"{' '.join(self.command)} did not do its work:\n{output[:2000]}")
        return measure


def timed(google: StandIn, home: Path, command: Sequence[str]) -> tuple[str, Measure]:
    google.heal()
    environment = {"MEETING_DRAFTS_HOME": str(home), "MEETING_DRAFTS_GOOGLE_ROOT": google.root, "NO_GCE_CHECK": "true"}
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        output = process.stdout.read().decode()
        _, _, usage = os.wait4(process.pid, 0)
    seconds, megabytes = time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return output, Measure(seconds, cpu_seconds, megabytes, google.round_trips_in_sequence, google.quota_units)


def product(*words: object) -> list[str]:
    return [PRODUCT, *map(str, words), "--now", NOW.isoformat()]


def cases(google: StandIn, model_url: str, folder: Path, scale: int) -> dict[str, Case]:
    inputs.fill_inbox(google.account, scale)
    inputs.fill_calendar(google.account, scale)
    inbox, box = list(google.account.mail), mbox(folder / "mail.mbox")
    for mail in inbox:
        box.add(mail.raw)
    box.close()
    (years := folder / "years.ics").write_text(inputs.calendar_file(inputs.years_of_events(scale)))
    (rules := folder / "rules.ics").write_text(inputs.calendar_file(inputs.minutely_rules(10 * scale)))
    (notes := folder / "notes.txt").write_text(inputs.transcript(scale))
    new, used, with_model = (folder / name for name in ("new", "used", "with a model"))
    for home in (new, used, with_model):
        home.mkdir()
        google.log_in(home)
    (with_model / "config.toml").write_text(f'[model]\nbase_url = "{model_url}"\nname = "slow"\nreads = "all"')
    zone, files = ("--timezone", NOW.tzinfo), ("--mail", folder / "mail.mbox", "--calendar", years, "--me", ADDRESS)

    timed(google, used, product("extract", notes, *zone))
    for job in range(3 * scale):
        timed(google, used, product("schedule", "add", f"{job} 9 * * 1-5", *zone))
    for _ in range(2 * scale + 1):  # each opens twenty threads and answers five, until nothing is new
        timed(google, used, product("run"))
    drafted = list(google.account.mail)

    def calls(threads: int, drafts: int) -> Callable[[str], bool]:
        made = {"getProfile": 1, "threads.get": threads, "drafts.create": drafts}
        return lambda output: "Traceback" not in output and made == {name: len(google.named(name)) for name in made}

    def lists(key: str, least: int = 1) -> Callable[[str], bool]:
        return lambda output: output.startswith("{") and len(json.loads(output)[key]) >= least

    def says(words: str, times: int = 1) -> Callable[[str], bool]:
        return lambda output: output.count(words) >= times

    plain = [sys.executable, PLAIN_SCRIPT, google.root, str(new / "token.json"), str(int(NOW.timestamp()))]
    table = {
        "plain script": (new, plain, calls(20, 5)),
        "run, the first": (new, product("run"), calls(20, 5)),
        "run, nothing new": (used, product("run"), calls(0, 0)),
        "run, with a model": (with_model, product("run"), calls(20, 5)),
        "run, on files": (new, product("run", *files), says("Draft destination:", 5)),
        "read": (new, product("read", folder / "mail.mbox", "--me", ADDRESS, *zone, "--json"), says("\n", 20 * scale)),
        "find": (used, product("find", WISH, "--json"), lists("rejected")),
        "find, on a file": (new, product("find", WISH, "--calendar", years, "--json"), lists("rejected")),
        "find, per-minute rules": (new, product("find", WISH, "--calendar", rules), says("rules.ics")),
        "protect week": (used, product("protect", "week", "--json"), lists("proposals")),
        "protect week, on a file": (new, product("protect", "week", "--calendar", years, "--json"), lists("proposals")),
        "extract": (new, product("extract", notes, "--json", *zone), lists("events", 10 * scale)),
        "review": (used, product("review", "--json", *zone), lists("items", 10 * scale)),
        "stats": (used, product("stats", "--json"), lambda output: json.loads(output)["drafts"] >= 5 * scale),
        "doctor": (used, product("doctor", "--json"), lists("checks", 5)),
        "schedule tick, idle": (used, product("schedule", "tick"), says("Nothing is due.")),
        "--help": (new, [PRODUCT, "--help"], says("Commands:")),
    }
    return {name: Case(google, row[0], drafted if row[0] == used else inbox, *row[1:]) for name, row in table.items()}


def slow_answer(_question: object) -> str:
    """A useless one, so that runs with and without the model leave the same drafts."""
    time.sleep(MODEL_SECONDS)
    return completion("{}")


def medians(word: str) -> dict[str, tuple[Measure, Measure]]:
    """At each size. The cases take turns, so that a busy machine slows them alike."""
    with (
        StandIn() as small,
        StandIn() as large,
        serving(slow_answer) as (url, _),
        TemporaryDirectory() as one,
        TemporaryDirectory() as other,
    ):
        sizes = cases(small, url, Path(one), 1), cases(large, url, Path(other), 10)
        small.latency = large.latency = LATENCY_SECONDS
        names = [name for name in sizes[0] if word in name or name == "plain script"]
        rounds = [{name: [size[name].measure() for size in sizes] for name in names} for _ in range(ROUNDS)]

    def median(name: str, size: int) -> Measure:
        return Measure(*map(statistics.median, zip(*(each[name][size] for each in rounds), strict=True)))

    return {name: (median(name, 0), median(name, 1)) for name in names}


def targets(found: dict[str, tuple[Measure, Measure]]) -> Iterator[tuple[str, float, float]]:
    """What is measured, its value, and the most that it may be."""
    usual = {name: sizes[0] for name, sizes in found.items()}
    if first := usual.get("run, the first"):
        yield "First run, as a share of the plain script", first.seconds / usual["plain script"].seconds, 0.40
        yield "First run, round trips in sequence", first.round_trips, 7
        yield "First run, MB", first.megabytes, 250
        if with_model := usual.get("run, with a model"):
            yield "Seconds that the model adds", with_model.seconds - first.seconds, 5
    if rerun := usual.get("run, nothing new"):
        yield "Rerun, as a share of the plain script", rerun.seconds / usual["plain script"].seconds, 0.25
        yield "Rerun, Gmail quota units", rerun.quota_units, 99
    for name in sorted({"schedule tick, idle", "--help"}.intersection(usual)):
        yield f"Seconds for {name}", usual[name].seconds, 0.15
    growth, name = max((large.cpu_seconds / small.cpu_seconds, name) for name, (small, large) in found.items())
    yield f"Most growth in CPU time at ten times the input ({name})", growth, 5


def main(word: str = "") -> bool:
    found = medians(word)
    print(f"Medians of {ROUNDS} rounds on {os.cpu_count()} cores\n")
    print("| | Seconds | CPU seconds | Round trips | Quota units | CPU seconds at ten times the input |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, (usual, large) in found.items():
        figures = f"{usual.seconds:.2f} | {usual.cpu_seconds:.2f} | {usual.round_trips:.0f} | {usual.quota_units:.0f}"
        print(f"| {name} | {figures} | {large.cpu_seconds:.2f} |")
    print("\n| Target | At most | Measured |\n|---|--:|--:|")
    for name, value, most in targets(found):
        print(f"| {name} | {most} | {value:.3g}{' MISSED' * (value > most)} |")
    return all(value <= most for _, value, most in targets(found))


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:2]))
