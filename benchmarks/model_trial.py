"""Try the prompt on any model, without a server.

    python -m benchmarks.model_trial FOLDER > questions.jsonl
    python -m benchmarks.model_trial FOLDER --answers answers.jsonl

The first prints {"id", "text"} for a seeded sample of a labelled folder: each text is what the product sends, with
prompts/mail.md as the system prompt. The second plays {"id", "answer"} through the product, and prints the figures.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from automation.app.readers import Readers
from automation.app.turns import open_request, transcript_of
from automation.disk import read_text
from automation.sources.files.mail import read_threads
from automation.sources.model import ModelClient
from automation.store.home import Home
from automation.store.model_settings import ModelSettings
from benchmarks.reading import outcomes, print_figures

ZONE = ZoneInfo("America/Chicago")
REQUESTS, OTHERS = 100, 50


class Replay(ModelClient):
    def __init__(self, answer: object) -> None:
        super().__init__(ModelSettings(base_url="http://127.0.0.1/v1", name="replay", reads="all"))
        self.answer, self.text = answer if isinstance(answer, str) else json.dumps(answer), ""

    def _post(self, question):
        self.text = question["messages"][-1]["content"]
        return 200, json.dumps({"choices": [{"message": {"content": self.answer}}]}).encode()


def lines_of(path: Path) -> list[dict]:
    return [json.loads(line) for line in read_text(path).splitlines() if line.strip()]


def sample_of(folder: Path, batch: int) -> list[dict]:
    cases, random = lines_of(folder / "labels.jsonl"), Random(0)
    random.shuffle(cases)
    requests = [case for case in cases if all(one["request"] not in ("none", "maybe") for one in case["labels"])]
    others = [case for case in cases if all(one["request"] == "none" for one in case["labels"])]
    chosen = [*requests[batch * REQUESTS :][:REQUESTS], *others[batch * OTHERS :][:OTHERS]]
    return sorted(chosen, key=lambda _: random.random())


def main(folder: Path, batch: int, answers: Path | None, home: Home) -> None:
    given = {line["id"]: line["answer"] for line in lines_of(answers)} if answers else {}
    counts: Counter[str] = Counter()
    unused = 0
    for case in sample_of(folder, batch):
        (found,) = read_threads([folder / "mail" / f"{case['id']}.eml"])
        model, transcript = Replay(given.get(case["id"], "")), transcript_of(found.thread, found.owner)
        (readings,) = Readers(home, model).read([transcript], ZONE)
        counts.update(outcomes(open_request(transcript, readings, ZONE), case, ZONE))
        unused += bool(model.notes)
        if model.text and not answers:
            print(json.dumps({"id": case["id"], "text": model.text}, ensure_ascii=False))
    if answers:
        print_figures(counts)
        print(f"{unused} answers were missing or dropped, and the built-in reading stood")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--answers", type=Path)
    parser.add_argument("--batch", type=int, default=0, help="1 is a second sample, with no message of the first")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        main(arguments.folder, arguments.batch, arguments.answers, Home(Path(scratch)))
