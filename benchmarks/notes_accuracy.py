"""How well `extract` reads labelled notes, and how long it takes over a two-hour transcript.

python -m benchmarks.notes_accuracy [FILE.jsonl ...] [--errors]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any
from zoneinfo import ZoneInfo

from automation.app.extract import hear
from automation.domain.review import ReviewItem
from automation.sources.notes import parse_notes

LABELLED = Path(__file__).parent / "notes"
CUES_IN_TWO_HOURS = 1800
TALK = (
    "So, um, I think the {} numbers for the second quarter look about right to me.",
    "we had three or four customers ask about the {} last week and",
    "that we would, you know, get back to them once the {} import is done",
    "Right, and it takes maybe twenty minutes on the {} account, which is too long.",
    "Okay, but then we should look at why the {} queue backs up in the morning.",
)
# Enough pairs that a sentence hardly comes twice, or a cache would flatter the figure.
SUBJECTS = "billing search export mobile partner retail sales storage legacy audit pricing support invoice".split()
NAMES = [f"{one} {other}" for one in (*SUBJECTS, *(f"{word}-beta" for word in SUBJECTS)) for other in SUBJECTS]

Label = dict[str, Any]


def local(moment: datetime, item: ReviewItem) -> str:
    return f"{moment.astimezone(item.zone):%Y-%m-%dT%H:%M}"


def start_of(item: ReviewItem) -> str | None:
    return local(item.span.start, item) if item.span else None


def faults_in(item: ReviewItem, label: Label) -> list[str]:
    if start_of(item) != label["start"]:
        return ["wrong time" if item.span else "left open"]
    if item.span and label.get("end") and local(item.span.end, item) != label["end"]:
        return ["wrong time"]
    right = {
        "location": (label.get("location") or "").lower().removeprefix("the ") in item.location.lower(),
        "attendees": all(name.lower() in " ".join(item.attendees).lower() for name in label.get("attendees") or ()),
        "lead": item.lead_minutes == label.get("lead_minutes", 10),
    }
    return [] if all(right.values()) else ["detail missed"]


def judge(note: Label) -> tuple[list[str], list[ReviewItem]]:
    now = datetime.fromisoformat(note["now"]).replace(tzinfo=ZoneInfo(note["zone"]))
    items = hear(parse_notes(note["name"], note["text"]), now, timedelta(minutes=30))[0].events
    faults, left = [], list(items)
    for label in note["events"]:
        named = [item for item in left if label["title"].lower() in item.title.lower()]
        if not named:
            faults.append("missed")
            continue
        item = next((item for item in named if start_of(item) == label["start"]), named[0])
        left.remove(item)
        faults += faults_in(item, label)
    return faults + ["extra"] * len(left), items


def print_accuracy(path: Path, *, errors: bool) -> None:
    notes = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    counts: Counter[str] = Counter()
    for note in notes:
        faults, items = judge(note)
        counts.update(faults)
        if errors and faults:
            read = [(item.title, start_of(item) or item.reason, item.location, item.attendees) for item in items]
            print(
                f"\n{note['name']} at {note['now']}: {faults}\n{note['text']}\n  label {note['events']}\n  read  {read}"
            )
    events = sum(len(note["events"]) for note in notes)
    found = events - counts["missed"] - counts["left open"] - counts["wrong time"]
    others = ", ".join(
        f"{name} {counts[name]}" for name in ("wrong time", "left open", "missed", "extra", "detail missed")
    )
    print(f"{path.name}: {len(notes)} notes, {events} events; found {found} ({found / events:.0%}), {others}")


def two_hour_transcript() -> str:
    def stamp(cue: int) -> str:
        return f"{cue * 4 // 3600:02}:{cue * 4 // 60 % 60:02}:{cue * 4 % 60:02}.000"

    def words(cue: int) -> str:
        talk = TALK[cue % len(TALK)].format(NAMES[cue % len(NAMES)])
        return talk if cue % 90 else f"Let's have a review on April {cue // 90 + 1} at two thirty."

    return "WEBVTT\n\n" + "".join(f"{stamp(n)} --> {stamp(n + 1)}\n{words(n)}\n\n" for n in range(CUES_IN_TWO_HOURS))


def print_speed() -> None:
    transcript, seconds = two_hour_transcript(), []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as home:
            options = ["--json", "--home", home, "--timezone", "America/Chicago", "--now", "2027-03-01T09:00"]
            began = time.perf_counter()
            command = [sys.executable, "-m", "automation", "extract", *options]
            output = subprocess.run(command, input=transcript, text=True, capture_output=True, check=True).stdout
            seconds.append(time.perf_counter() - began)
    events = len(json.loads(output)["events"])
    words = len(transcript.split()) - 3 * CUES_IN_TWO_HOURS
    print(f"two-hour transcript: {words} words, {events} events, {median(seconds):.2f} s (whole process, median of 5)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the notes that were misread")
    arguments = parser.parse_args()
    for file in arguments.files or sorted(LABELLED.glob("*.jsonl")):
        print_accuracy(file, errors=arguments.errors and file.name != "unseen.jsonl")
    if not arguments.files:
        print_speed()
