"""What the models learn from: folders of labelled mail, and the invented mails in written/."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.domain.mailbox import Failure
from automation.domain.request import Kind
from automation.reading.learned.features import OutlinedMail, passage_on
from automation.reading.text.page import Page, page_of
from automation.sources.files.mail import read_threads
from training.rounds import generated_rounds

WRITTEN = Path(__file__).with_name("written")
ONLY_REQUESTS_AND_TIMES = ("requests", "others")  # these files say nothing of acts, traits or the rarer marks
ZONE = ZoneInfo("America/Chicago")
SENT = datetime(2027, 3, 1, 8, tzinfo=ZONE)  # of all invented mail
MAYBE_LIKELIHOOD = 0.4

_SENDER, _OWNER = Person("sender@example.org"), Owner((Identity(Person("owner@example.com")),))


@dataclass(frozen=True)
class Example:
    thread: Thread
    owner: Owner
    labels: tuple[Kind, ...]
    source: str  # its folder or file
    is_invented: bool
    is_fully_labelled: bool = False
    answer: dict[str, Any] = field(default_factory=dict)  # as a model would give it, with its marks
    case: dict[str, Any] = field(default_factory=dict)  # its line of labels.jsonl

    @cached_property
    def page(self) -> Page:
        return page_of(self.thread, -1, self.owner, ZONE)

    @cached_property
    def passage(self) -> OutlinedMail:
        return passage_on(self.page)

    def share_of(self, kind: Kind) -> float:
        return self.labels.count(kind) / len(self.labels)

    @property
    def likelihood(self) -> float:
        return 1 - self.share_of(Kind.NONE) - (1 - MAYBE_LIKELIHOOD) * self.share_of(Kind.MAYBE)

    def fold(self, folds: int) -> int:
        """By subject, which keeps a thread's messages and a message's copies together."""
        subject = re.sub(r"^(?:\W*(?:re|fwd?):)*\W*", "", self.thread.subject.lower()).strip()
        opening = " ".join(self.thread.messages[-1].text.split()[:12])
        return zlib.crc32((opening if self.is_invented else subject or opening).encode()) % folds


def labelled_mail(folder: Path) -> Iterator[Example]:
    marks = {row["id"]: row for row in _rows(folder / "marks.jsonl")}
    for case in _rows(folder / "labels.jsonl"):
        for found in read_threads([folder / "mail" / f"{case['id']}.eml"]):
            if isinstance(found, Failure):
                raise SystemExit(f"{found.item}: {found.reason}")
            labels = tuple(Kind(label["request"]) for label in case["labels"])
            yield Example(found.thread, found.owner, labels, folder.name, False, False, marks.get(case["id"], {}), case)


def written_mail() -> Iterator[Example]:
    for path in sorted(WRITTEN.glob("*.jsonl")):
        yield from invented_mail(path)
    yield from (_invented(row, "rounds") for row in generated_rounds())


def invented_mail(path: Path) -> list[Example]:
    return [_invented(row, path.stem) for row in _rows(path)]


def _invented(row: dict[str, Any], source: str) -> Example:
    message = Message("", "", SENT, _SENDER, row.get("subject", ""), row.get("text", ""), to=(_OWNER.person,))
    is_full = source not in ONLY_REQUESTS_AND_TIMES
    return Example(Thread("", (message,)), _OWNER, (Kind(row["request"]),), source, True, is_full, row)


def _rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
