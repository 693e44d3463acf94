"""Who reads the mail: the built-in reader and, where the owner has set one up, a language model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from automation.app.second_reader import second_reader
from automation.domain.mail import Failure, Owner, Thread
from automation.domain.request import Request
from automation.reading.message import read_message
from automation.store.home import Home
from automation.store.settings import Settings
from automation.writing.plain import clipped

Readings = Mapping[int, Request]  # by a message's place in its thread


@dataclass(frozen=True)
class Unread:
    """A thread, and the places of those of its messages that can still change something."""

    thread: Thread
    owner: Owner
    places: tuple[int, ...]


class Readers:
    def __init__(self, home: Home, settings: Settings) -> None:
        self._model = second_reader(home, settings)
        self.model_may_draft = settings.model is None or settings.model.drafts

    def prepare(self) -> None:
        """Load what the first reading needs. A run calls this while it waits for the mailbox."""

    def read(self, unread: Sequence[Unread], zone: tzinfo) -> list[Readings | Failure]:
        """One result for each thread, in their order. `zone` is the owner's."""
        return [self._read(one, zone) for one in unread]

    @property
    def disclosure(self) -> list[str]:
        return [f"Unclear mail goes to a second reader: {self._model.destination}."] if self._model else []

    @property
    def notes(self) -> list[str]:
        """For the owner, on whatever went wrong."""
        return self._model.notes if self._model else []

    def _read(self, unread: Unread, zone: tzinfo) -> Readings | Failure:
        thread, owner = unread.thread, unread.owner
        try:
            readings = {place: read_message(thread, place, owner, zone) for place in unread.places}
            if self._model and (last := len(thread.messages) - 1) in readings and not thread.messages[last].from_owner:
                readings[last] = self._model.reconsider(thread, owner, zone, readings[last])
        except (ValueError, ArithmeticError, LookupError) as error:  # one odd mail must not cost the others
            return Failure(clipped(thread.subject, 80) or thread.id, f"it cannot be read ({error})")
        return readings
