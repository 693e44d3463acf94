"""Who reads the mail: the built-in reader and, where the owner has set one up, a language model."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import tzinfo

from automation.background import in_background
from automation.domain.mail import Owner, Thread
from automation.domain.mailbox import Failure
from automation.domain.request import Request
from automation.reading.learned import network
from automation.reading.marks.model_answer import MailAnswer, RejectedError
from automation.reading.marks.model_reading import MailForModel
from automation.reading.message import read_message
from automation.sources.model import ModelClient
from automation.store.home import Home
from automation.store.model_answers import AnswerCache
from automation.store.settings import Settings
from automation.store.wording import load_prompt
from automation.writing.plain import clipped

Readings = Mapping[int, Request]  # by a message's place in its thread

_ODD_MAIL = (ValueError, ArithmeticError, LookupError)  # one must not cost the others


@dataclass(frozen=True)
class Unread:
    """A thread, and the places of those of its messages that can still change something."""

    thread: Thread
    owner: Owner
    places: tuple[int, ...]


class Readers:
    def __init__(self, home: Home, settings: Settings, model: ModelClient | None = None) -> None:
        self._model = model or (ModelClient(settings.model, AnswerCache(home)) if settings.model else None)
        self._prompt = load_prompt(home, "mail.md") if self._model else ""
        self._reads_all = bool(self._model and self._model.settings.reads == "all")

    def prepare(self) -> None:
        """A run calls this while its threads are on their way."""
        network.load()

    def read(self, unread: Sequence[Unread], zone: tzinfo) -> list[Readings | Failure]:
        """One result for each thread, in their order. `zone` is the owner's."""
        if not self._model:
            return _all_built_in(unread, zone)
        reading = in_background(_all_built_in, unread, zone)
        # A model that reads all is asked while we read. Else our reading says what it is asked about.
        known = [None] * len(unread) if self._reads_all else reading.result()
        questions = [self._question(one, ours, zone) for one, ours in zip(unread, known, strict=True)]
        topics = {text: one.thread.subject for one, text in zip(unread, questions, strict=True) if text}
        self._model.ask(self._prompt, topics, MailAnswer)
        return [
            ours if isinstance(ours, Failure) else {n: self._with_model(one, n, ours[n], zone) for n in ours}
            for one, ours in zip(unread, reading.result(), strict=True)
        ]

    @property
    def disclosure(self) -> list[str]:
        what = "Mail is read by" if self._reads_all else "Unclear mail goes to"
        return [f"{what} your model: {self._model.settings.destination}."] if self._model else []

    @property
    def notes(self) -> list[str]:
        """For the owner, on whatever went wrong."""
        return self._model.notes if self._model else []

    def _question(self, unread: Unread, ours: Readings | Failure | None, zone: tzinfo) -> str:
        """Only a thread's newest message is sent."""
        if (last := len(unread.thread.messages) - 1) not in unread.places or isinstance(ours, Failure):
            return ""
        mail = MailForModel(unread.thread, last, unread.owner, zone, self._reads_all)
        try:
            return mail.question if ours is None or mail.is_wanted(ours[last]) else ""
        except _ODD_MAIL:
            return ""

    def _with_model(self, unread: Unread, place: int, ours: Request, zone: tzinfo) -> Request:
        """An earlier message may have an answer from when it was the newest. Without a good one, ours stands."""
        assert self._model
        mail = MailForModel(unread.thread, place, unread.owner, zone, self._reads_all)
        try:
            answer = mail.is_wanted(ours) and self._model.recall(self._prompt, mail.question, MailAnswer)
            return mail.reading(answer, ours) if answer else ours
        except RejectedError as error:
            self._model.pass_over(unread.thread.subject, str(error))
        except _ODD_MAIL:
            self._model.pass_over(unread.thread.subject, "its phrases come to no time")
        return ours


def _all_built_in(unread: Sequence[Unread], zone: tzinfo) -> list[Readings | Failure]:
    """The network lets go of the interpreter's lock, so a second thread can meanwhile do the rest of a reading."""
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda one: _built_in(one, zone), unread))


def _built_in(unread: Unread, zone: tzinfo) -> Readings | Failure:
    thread = unread.thread
    try:
        return {place: read_message(thread, place, unread.owner, zone) for place in unread.places}
    except _ODD_MAIL as error:
        return Failure(clipped(thread.subject, 80) or thread.id, f"it cannot be read ({error})")
