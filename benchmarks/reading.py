"""How well labelled mail is read.

    make eval DATA=FOLDER [ARGS="--show promise wrong missed"]

FOLDER holds mail/, with one .eml a thread, and labels.jsonl, with one line a message. docs/reading.md has the format.
"""

import argparse
import json
import sys
import time
from collections import Counter
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from automation.app.turns import read_thread
from automation.disk import read_text
from automation.domain.errors import ProductError
from automation.domain.mailbox import Failure
from automation.domain.request import Intent, Kind, Request, Timing
from automation.sources.files.mail import read_threads
from benchmarks.judging import Label, Verdict, judge

FOUND = [verdict.name.lower() for verdict in Verdict]
REQUESTS = [*FOUND, "mentioned", "missed"]
OTHERS = ["ignored", "false-mention", "false-draft"]
FIGURES = {  # the outcomes that count, and those that they are a share of
    "precision": (FOUND, [*FOUND, "false-draft"]),
    "recall": (FOUND, REQUESTS),
    "surfaced": ([*FOUND, "mentioned"], REQUESTS),
    "false_mentions": (["false-mention"], OTHERS),
    "type_right": (["type-right"], FOUND),
    "times_right": (["right"], REQUESTS),
    "wrong": (["wrong", "promise"], REQUESTS),
    "wrong_promise": (["promise"], REQUESTS),
}


def outcomes(request: Request, case: dict[str, Any], zone: tzinfo) -> list[str]:
    """A message whose labels disagree on being a request, or say maybe, has none. Either label's times count."""
    kind, labelled = request.intent.kind, {Kind(label["request"]) for label in case["labels"]}
    if labelled == {Kind.NONE}:
        return ["false-draft" if kind.asks_to_meet else "false-mention" if kind is Kind.MAYBE else "ignored"]
    if not all(each.asks_to_meet for each in labelled):
        return []
    if not kind.asks_to_meet:
        return ["mentioned" if kind is Kind.MAYBE else "missed"]
    sent = datetime.fromisoformat(case["sent"])
    verdict = min(judge(request.timing, Label.parse(label, zone), sent) for label in case["labels"])
    return [verdict.name.lower(), "type-right" if kind in labelled else "type-wrong"]


def read_folder(mail: Path, zone: tzinfo) -> dict[str, Request]:
    """By the part of the Message-ID before its @."""
    threads = (found for found in read_threads([mail]) if not isinstance(found, Failure))
    return {
        found.thread.newest_inbound.message_id.strip("<>").partition("@")[0]: read_thread(
            found.thread, found.owner, zone
        )
        for found in threads
    }


def report(folder: Path, zone: tzinfo, show: list[str]) -> None:
    cases = [json.loads(line) for line in read_text(folder / "labels.jsonl").splitlines() if line.strip()]
    began = time.perf_counter()
    requests = read_folder(folder / "mail", zone)
    seconds = time.perf_counter() - began
    counts: Counter[str] = Counter()
    for case in cases:
        found = outcomes(requests.get(case["id"], Request(Intent(Kind.NONE), Timing(zone))), case, zone)
        counts.update(found)
        for outcome in set(found) & set(show):
            print(outcome, case["id"], json.dumps(case["labels"][0]))
    print_figures(counts)
    print(f"{len(requests)} messages, {1000 * seconds / max(len(requests), 1):.1f} ms each, from file to reading")


def print_figures(counts: Counter[str]) -> None:
    for name, (counted, of) in FIGURES.items():
        part, whole = (sum(counts[outcome] for outcome in group) for group in (counted, of))
        print(f"{name:15}{100 * part / max(whole, 1):5.1f}%  {part} of {whole}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--timezone", type=ZoneInfo, default="America/Chicago", help="the mailbox's zone")
    parser.add_argument("--show", nargs="+", default=[], choices=[*REQUESTS, *OTHERS, "type-wrong"])
    arguments = parser.parse_args()
    if not (arguments.folder / "labels.jsonl").is_file():
        parser.error(f"{arguments.folder} has no labels.jsonl. Name a folder of labelled mail: make eval DATA=FOLDER")
    try:
        report(arguments.folder, arguments.timezone, arguments.show)
    except ProductError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
