"""How well the shipped weights read the invented mail in benchmarks/mail/, which they were not trained on.

    python -m benchmarks.invented_mail

The right times are those that the resolver makes of a mail's labelled marks, so this measures the reader alone.
"""

from collections import Counter
from pathlib import Path
from typing import Any

from automation.domain.request import Act, Intent, Kind, OwnerOnly, Proposal
from automation.reading.marks.locate import locate
from automation.reading.marks.model_question import whole
from automation.reading.message import read_message, request_with
from benchmarks.reading import outcomes, print_figures
from training.examples import SENT, ZONE, Example, invented_mail


def label_of(example: Example, intent: Intent) -> dict[str, Any]:
    page = whole(example.page)
    timing = request_with(locate(example.answer.get("marks", {}), page.sections), page, intent, ZONE).timing
    times = [_as_labelled(one) for one in timing.all_named]
    return {"request": example.labels[0], "times": times, "unclear": bool(timing.doubts)}


def _as_labelled(proposal: Proposal) -> str:
    if proposal.whole_day:
        return f"{proposal.start:%Y-%m-%d}"
    start = proposal.start.astimezone(ZONE)
    minutes = start.hour * 60 + start.minute + int(proposal.span().length.total_seconds()) // 60
    return f"{start:%Y-%m-%dT%H:%M}" + (f"/{minutes // 60:02}:{minutes % 60:02}" if proposal.until else "")


def facts_found(intent: Intent) -> set[str]:
    holds = {
        intent.act.value: intent.act is not Act.NOTHING,
        "also_asks": intent.also_asks,
        "pitch": intent.owner_only is OwnerOnly.PITCH,
        "bad_news": intent.owner_only is OwnerOnly.BAD_NEWS,
        "new_venue": intent.new_venue,
    }
    return {fact for fact, does in holds.items() if does}


def facts_labelled(answer: dict[str, Any]) -> set[str]:
    traits = {"pitch", "bad_news", "new_venue"}.intersection(answer.get("traits", ()))
    return {*filter(None, [answer.get("act"), answer.get("also_asks") and "also_asks"]), *traits}


def main() -> None:
    labelled, found, wrongly = Counter[str](), Counter[str](), Counter[str]()
    for path in sorted(Path(__file__).with_name("mail").glob("*.jsonl")):
        counts = Counter[str]()
        for example in invented_mail(path):
            request = read_message(example.thread, -1, example.owner, ZONE)
            label = label_of(example, Intent(Kind(example.labels[0]), occasion=request.intent.occasion))
            counts.update(outcomes(request, {"sent": SENT.isoformat(), "labels": [label]}, ZONE))
            wanted, given = facts_labelled(example.answer), facts_found(request.intent)
            labelled.update(wanted)
            found.update(wanted & given)
            wrongly.update(given - wanted)
        print(path.stem)
        print_figures(counts)
        print()
    for fact, count in sorted(labelled.items()):
        print(f"{fact:15}{found[fact]} of {count} found, and {wrongly[fact]} wrongly")


if __name__ == "__main__":
    main()
