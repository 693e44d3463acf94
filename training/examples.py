"""What the request model learns from: folders of labelled mail, and the invented mails in written/."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from automation.domain.mail import Failure
from automation.domain.request import Kind
from automation.reading.intent.features import Passage, passage_of
from automation.reading.intent.letter import letter_at
from automation.reading.text.quotes import split_body
from automation.sources.files.mail import read_threads

WRITTEN = Path(__file__).with_name("written")
PLANTINGS = 2
IMPORTANCE = {"mail": 1.0, "written": 0.5, "planted": 0.175}
LONGEST_HOST = 14  # sentences
MAYBE_LIKELIHOOD = 0.4


@dataclass(frozen=True)
class Example:
    passage: Passage
    labels: tuple[Kind, ...]
    origin: str = "mail"

    @property
    def importance(self) -> float:
        return IMPORTANCE[self.origin]

    def share_of(self, kind: Kind) -> float:
        return self.labels.count(kind) / len(self.labels)

    @property
    def likelihood(self) -> float:
        return 1 - self.share_of(Kind.NONE) - (1 - MAYBE_LIKELIHOOD) * self.share_of(Kind.MAYBE)


def labelled_mail(folder: Path) -> Iterator[Example]:
    for line in (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        for found in read_threads([folder / "mail" / f"{case['id']}.eml"]):
            if isinstance(found, Failure):
                raise SystemExit(f"{found.item}: {found.reason}")
            labels = tuple(Kind(label["request"]) for label in case["labels"])
            yield Example(letter_at(found.thread, -1).passage, labels)


def written_mail() -> Iterator[Example]:
    r"""A file is named after its label. A line is a mail, `subject | text` or the text alone, with \n between lines."""
    for path in sorted(WRITTEN.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                subject, _, text = line.rpartition(" | ")
                body = split_body(text.replace(r"\n", "\n"))
                yield Example(passage_of(body.new, subject, body.quoted), (Kind(path.stem),), "written")


def planted(written: Sequence[Example], mail: Sequence[Example]) -> Iterator[Example]:
    """Each written mail set inside one that asks nothing, so that a request counts however much surrounds it."""
    hosts = [one.passage for one in mail if one.likelihood == 0 and len(one.passage.sentences) <= LONGEST_HOST]
    dice = random.Random(0)
    standalone = [example for example in written if not example.passage.subject.text]
    for example in standalone * PLANTINGS if hosts else []:
        host = dice.choice(hosts)
        cut = dice.randint(0, len(host.sentences))
        sentences = host.sentences[:cut] + example.passage.sentences + host.sentences[cut:]
        yield Example(replace(host, sentences=sentences), example.labels, "planted")
