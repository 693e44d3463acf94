"""The folder that holds everything of one owner's."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from automation.domain.errors import PassingError, UsageError

LOCK_WAIT_SECONDS = 5.0


class Home:
    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or user_data_path("meeting-drafts", appauthor=False)).expanduser().absolute()
        try:
            self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            problem = f"Cannot use {self.root} as the home folder: {error.strerror}."
            raise UsageError(problem, "Name another with --home.") from error
        self.config = self.root / "config.toml"
        self.client_secret = self.root / "client_secret.json"
        self.token = self.root / "token.json"
        self.ledger = self.root / "ledger.sqlite3"
        self.jobs = self.root / "jobs.json"
        self.reports = self.root / "reports"
        self.drafts = self.root / "drafts"
        self.history = self.root / "history"
        self.review = self.root / "review"
        self.templates = self.root / "templates"
        self.prompts = self.root / "prompts"

    @contextmanager
    def locked(self, name: str = "run") -> Iterator[None]:
        """One writer at a time: two runs at once would each draft the same reply."""
        from filelock import FileLock, Timeout  # an idle `schedule tick` does without it

        try:
            held = FileLock(self.root / f"{name}.lock", mode=0o600).acquire(timeout=LOCK_WAIT_SECONDS)
        except Timeout as error:
            problem = f"Another meeting-drafts run is using {self.root}."
            raise PassingError(problem, "Try again when it has finished.") from error
        with held:
            yield
