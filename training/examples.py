"""What the request model learns from: folders of labelled mail, and the invented mails in written/."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from automation.domain.mail import Failure
from automation.domain.request import Kind
from automation.reading.intent.features import Passage, passage_of
from automation.reading.intent.letter import letter_at
from automation.sources.files.mail import read_threads

WRITTEN = Path(__file__).with_name("written")
WRITTEN_IMPORTANCE = 0.5
MAYBE_LIKELIHOOD = 0.4


@dataclass(frozen=True)
class Example:
    passage: Passage
    labels: tuple[Kind, ...]
    importance: float = 1.0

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


def own_examples() -> Iterator[Example]:
    """A file is named after its label. A line is a mail, `subject | text`, where the subject may be left out."""
    for path in sorted(WRITTEN.glob("*.txt")):
        label = Kind(path.stem.partition("-")[0])
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                subject, _, text = line.rpartition(" | ")
                yield Example(passage_of(text, subject), (label,), WRITTEN_IMPORTANCE)
