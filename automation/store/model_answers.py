"""What a model has answered, a private file for each question, so that no question is paid for twice."""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from automation.disk import write_atomically
from automation.domain.errors import BlockedError
from automation.store.home import Home

ANSWERS_KEPT = 2000
DAYS_KEPT = 60


class AnswerCache:
    """Its faults cost a call, and never a run."""

    def __init__(self, home: Home) -> None:
        self._folder = home.root / "model-answers"

    def get(self, question: str) -> str | None:
        with suppress(OSError):
            return self._path(question).read_text(encoding="utf-8", errors="replace")
        return None

    def put(self, question: str, answer: str) -> None:
        with suppress(BlockedError):
            write_atomically(self._path(question), answer)

    def prune(self) -> None:
        with suppress(OSError):
            newest_first = sorted(((path.stat().st_mtime, path) for path in self._folder.iterdir()), reverse=True)
            for count, (written, path) in enumerate(newest_first):
                if count >= ANSWERS_KEPT or time.time() - written > DAYS_KEPT * 86_400:
                    path.unlink()

    def _path(self, question: str) -> Path:
        return self._folder / sha256(question.encode(errors="replace")).hexdigest()
