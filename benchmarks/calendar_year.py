"""`find` and `protect` on a year's calendar file, as whole processes.

    python -m benchmarks.calendar_year

The file is seeded: each working day has six single events with guests and notes, and twenty weekly series with
exceptions run through the year. It is December, so every series has to be followed for eleven months.
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

TARGET_SECONDS = 2.0
RUNS = 5
FIRST_DAY = datetime.fromisoformat("2027-01-04")
COMMANDS = {  # each with the list in its JSON that must not be empty
    ("find", "45 minutes with sam@example.com next week, afternoons"): "slots",
    ("protect",): "proposals",
    ("protect", "week"): "proposals",
}


def event(uid: str, start: datetime, minutes: int, chance: random.Random, *lines: str) -> str:
    guests = [f"person{chance.randrange(80)}@example.{chance.choice(['com', 'com', 'org'])}" for _ in range(4)]
    return "\r\n".join(
        [
            "BEGIN:VEVENT",
            f"UID:{uid}",
            f"DTSTART;TZID=America/Chicago:{start:%Y%m%dT%H%M%S}",
            f"DTEND;TZID=America/Chicago:{start + timedelta(minutes=minutes):%Y%m%dT%H%M%S}",
            f"SUMMARY:Meeting {uid}",
            f"DESCRIPTION:{'Notes and the way to dial in. ' * 10}",
            *(f"ATTENDEE;PARTSTAT=ACCEPTED:mailto:{guest}" for guest in guests),
            *lines,
            "END:VEVENT",
        ]
    )


def events(chance: random.Random) -> Iterator[str]:
    for number in range(20):
        start = FIRST_DAY + timedelta(days=number % 5, hours=9 + number // 5)
        skipped = ",".join(f"{start + timedelta(weeks=week):%Y%m%dT%H%M%S}" for week in chance.sample(range(52), 5))
        yield event(
            f"series-{number}", start, 25, chance, "RRULE:FREQ=WEEKLY", f"EXDATE;TZID=America/Chicago:{skipped}"
        )
    for day in (day for day in range(364) if day % 7 < 5):
        for half_hour in chance.sample(range(16, 36), 6):
            start = FIRST_DAY + timedelta(days=day, minutes=30 * half_hour)
            yield event(f"{day}-{half_hour}", start, chance.choice([25, 30, 30, 60]), chance)


def crowded_week(count: int) -> Iterator[str]:
    chance = random.Random(count)
    for number in range(5 * count):
        start = FIRST_DAY + timedelta(weeks=48, days=number % 5, hours=8, minutes=5 * chance.randrange(130))
        yield event(str(number), start, chance.choice([5, 15, 30, 60]), chance)


def seconds(words: tuple[str, ...], calendar: Path) -> float:
    """With a new home, so that `protect` has every card to write."""
    with tempfile.TemporaryDirectory() as home:
        options = ["--calendar", str(calendar), "--home", home, "--now", "2027-12-06T07:00", "--json"]
        began = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "automation", *words, *options], stdout=subprocess.PIPE, check=True
        )
        elapsed = time.perf_counter() - began
    if not json.loads(done.stdout)[COMMANDS[words]]:
        sys.exit(f"{' '.join(words)} gave no {COMMANDS[words]}.")
    return elapsed


def main() -> int:
    entries = list(events(random.Random(1)))
    head = ["BEGIN:VCALENDAR", "X-WR-CALNAME:alex@example.com", "X-WR-TIMEZONE:America/Chicago"]
    with tempfile.TemporaryDirectory() as folder:
        calendar = Path(folder) / "year.ics"
        calendar.write_bytes("\r\n".join([*head, *entries, "END:VCALENDAR", ""]).encode())
        print(f"{len(entries)} events, {calendar.stat().st_size / 1e6:.1f} MB; median of {RUNS} runs")
        medians = {words: statistics.median(seconds(words, calendar) for _ in range(RUNS)) for words in COMMANDS}
        for count in (8, 80):
            calendar.write_bytes("\r\n".join([*head, *crowded_week(count), "END:VCALENDAR", ""]).encode())
            median = statistics.median(seconds(("protect", "week"), calendar) for _ in range(RUNS))
            medians["protect", "week", f"at {count} events a day"] = median
    for words, median in medians.items():
        print(f"{median:5.2f} s  {'ok  ' if median < TARGET_SECONDS else 'SLOW'}  {' '.join(words)}")
    return int(max(medians.values()) >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
