"""Oversized input through the real command, under a cap on memory and time.

    python -m benchmarks.limits [WORD]

Each case runs at a tenth of its size and at its size, beside one ordinary request. It holds if both runs end as
stated, within the memory allowed, and the larger takes at most ten times the time and memory of the smaller.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from benchmarks.inputs import MONDAY, event, years_of_events

MEMORY_CAP_MB = 1_000  # of address space
CPU_CAP_SECONDS = 120
MEMORY_ALLOWED_MB = 250

REQUEST = "Can we meet on Thursday at 4pm?"
FILLER = "The figures for the 3rd quarter are in the folder, and the auditors have signed off on all of them. "


def message(number: int, body: str, headers: str = "", day: str = "1 Mar 2027") -> str:
    return (
        f"From kim@example.org Mon Mar  1 06:00:00 2027\nMessage-ID: <{number}@example.org>\n"
        f"Date: {day} 06:00:00 -0600\nFrom: Kim Roe <kim@example.org>\nTo: alex@example.com\n"
        f"Subject: Plan {number}\n{headers}\n{body}\n\n"
    )


def long_line(characters: int) -> Iterator[str]:
    yield message(1, "Can we meet on Friday at 4pm? " + FILLER * (characters // len(FILLER)))


def many_times(count: int) -> Iterator[str]:
    starts = (MONDAY + timedelta(days=1 + number // 8, hours=9 + number % 8) for number in range(count))
    yield message(
        1, "Can we meet at one of these times?\n" + "".join(f"\n- {one:%A, %B %d at %H:%M}" for one in starts)
    )


def times_in_a_sentence(count: int) -> Iterator[str]:
    yield message(
        1, f"Can we meet on Friday at {', '.join(f'{1 + n % 4}:{n % 60:02}pm' for n in range(count))} or 4pm?"
    )


def many_requests(count: int) -> Iterator[str]:
    """Every message that a run reads of a new thread is long, and full of times."""
    body = "Can we meet on Tuesday at 10, Wednesday after 2 or Friday morning? Not Monday, and not before 9. " * count
    for number in range(1, 191):
        yield message(number, body, f"In-Reply-To: <{number - 1}@example.org>\n" * (number % 10 != 1))


def nested_tags(depth: int) -> Iterator[str]:
    yield message(1, "<div>" * depth + "Can we meet on Friday at 4pm?" + "</div>" * depth, "Content-Type: text/html\n")


def long_thread(length: int) -> Iterator[str]:
    for number in range(1, length + 1):
        parent = f"In-Reply-To: <{number - 1}@example.org>\n" * (number > 1)
        yield message(number, "Can we meet on Friday at 4pm?\n\n" + f"> {FILLER}\n" * 40, parent)


def large_mbox(message_bytes: int) -> Callable[[int], Iterator[str]]:
    """Years of mail, the newest 300 messages of it from the last week."""
    route = "Received: from relay.example.org by mx.example.com; Mon, 1 Mar 2027 06:00:00 -0600\n" * 10
    body = f"{FILLER}\n" * ((message_bytes - len(route)) // len(FILLER))

    def messages(megabytes: int) -> Iterator[str]:
        for number in range(1, megabytes * 1_000_000 // message_bytes + 1):
            yield message(number, body, route, "28 Feb 2027" if number <= 300 else "1 Jun 2020")

    return messages


def attachment(megabytes: int) -> Iterator[str]:
    parts = "--b\n\nCan we meet on Friday at 4pm?\n--b\nContent-Type: application/pdf\n"
    yield message(1, f"{parts}Content-Transfer-Encoding: base64", "Content-Type: multipart/mixed; boundary=b\n")
    yield from [f"{'A' * 76}\n" * 13_000] * megabytes
    yield "--b--\n\n"


def every_second(years: int) -> Iterator[str]:
    yield event("tick", MONDAY - timedelta(days=365 * years), 30, [], "FREQ=SECONDLY")


def nothing(_size: int) -> Iterable[str]:
    return ()


@dataclass(frozen=True)
class Case:
    name: str
    size: int
    mail: Callable[[int], Iterable[str]] = nothing
    events: Callable[[int], Iterable[str]] = nothing
    ending: str = "ready, 2 requests"
    ending_at_a_tenth: str = ""


CASES = (
    Case("One request alone", 10, ending="ready, 1 request"),
    Case("A 1 MB line", 1_000_000, long_line),
    Case("A 5 MB line", 5_000_000, long_line, ending="partial, 1 request", ending_at_a_tenth="ready, 2 requests"),
    Case("10,000 times in a list", 10_000, many_times),
    Case("10,000 times in one sentence", 10_000, times_in_a_sentence),
    Case("19 threads of 10 messages, each with 500 times", 100, many_requests, ending="partial, 20 requests"),
    Case("10,000 nested tags", 10_000, nested_tags),
    Case("A thread of 500 messages", 500, long_thread),
    Case("A message of 48 MB", 48, attachment),
    Case("A ten-year calendar", 10, events=years_of_events, ending="ready, 1 request"),
    Case("A rule that repeats every second", 10, events=every_second, ending="blocked, 0 requests"),
    Case("A 2 GB mbox of 50 kB messages", 2_000, large_mbox(50_000), ending="ready, 1 request"),
    Case("A 2 GB mbox of 4 kB messages", 2_000, large_mbox(4_000), ending="ready, 1 request"),
)


@dataclass(frozen=True)
class Measure:
    ending: str
    seconds: float
    megabytes: float


def measure(case: Case, size: int) -> Measure:
    with tempfile.TemporaryDirectory() as scratch:
        mail, calendar = Path(scratch, "mail.mbox"), Path(scratch, "calendar.ics")
        _write(mail, message(0, REQUEST), case.mail(size), "")
        _write(calendar, "BEGIN:VCALENDAR\nX-WR-TIMEZONE:America/Chicago\n", case.events(size), "END:VCALENDAR\n")
        flags = ["--mail", str(mail), "--calendar", str(calendar), "--home", f"{scratch}/home"]
        command = [sys.executable, "-m", "automation", "run", "--json", "--now", "2027-03-01T07:00", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, preexec_fn=_cap) as process:
            output = process.stdout.read() if process.stdout else b""
            _, _, usage = os.wait4(process.pid, 0)
    bytes_in_unit = 1 if sys.platform == "darwin" else 1024
    return Measure(_ending(output), usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_in_unit / 1e6)


def _write(path: Path, opening: str, pieces: Iterable[str], closing: str) -> None:
    with path.open("w") as file:
        file.write(opening)
        file.writelines(pieces)
        file.write(closing)


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP_MB * 1_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_CAP_SECONDS,) * 2)


def _ending(output: bytes) -> str:
    if not output:
        return "no answer"
    result = json.loads(output)
    found = sum(row["request"] != "none" for row in result["threads"])
    return f"{result['status']}, {found} request{'s' * (found != 1)}"


def holds(case: Case, tenth: Measure, full: Measure) -> bool:
    return (
        (tenth.ending, full.ending) == (case.ending_at_a_tenth or case.ending, case.ending)
        and max(tenth.megabytes, full.megabytes) < MEMORY_ALLOWED_MB
        and full.seconds <= 10 * tenth.seconds
        and full.megabytes <= 10 * tenth.megabytes
    )


def main(word: str = "") -> bool:
    print("| Case | Ends | CPU time | Memory | At a tenth of the size | Holds |\n|---|---|--:|--:|--:|---|")
    verdicts = []
    for case in (case for case in CASES if word in case.name):
        tenth, full = measure(case, case.size // 10), measure(case, case.size)
        verdicts.append(holds(case, tenth, full))
        figures = f"{full.seconds:.1f} s | {full.megabytes:.0f} MB | {tenth.seconds:.1f} s, {tenth.megabytes:.0f} MB"
        print(f"| {case.name} | {full.ending} | {figures} | {'yes' if verdicts[-1] else 'NO'} |", flush=True)
    return bool(verdicts) and all(verdicts)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:2]))
