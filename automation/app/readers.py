"""Who reads the mail: the built-in reader and, where the owner has set one up, a language model."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import tzinfo

from automation.app.turns import Readings, Transcript
from automation.background import in_background
from automation.domain.mailbox import Failure
from automation.domain.request import Request
from automation.reading.marks.model_answer import MailAnswer, RejectedError
from automation.reading.marks.model_reading import MailForModel
from automation.reading.message import read_message
from automation.sources.model import ModelClient
from automation.store.home import Home
from automation.store.wording import load_prompt
from automation.writing.plain import clipped

_ODD_MAIL = (ValueError, ArithmeticError, LookupError)  # one must not cost the others


class Readers:
    def __init__(self, home: Home, model: ModelClient | None) -> None:
        self.model = model
        self._prompt = load_prompt(home, "mail.md") if model else ""
        self._reads_all = bool(model and model.settings.reads == "all")

    def read(self, transcripts: Sequence[Transcript], zone: tzinfo) -> list[Readings | Failure]:
        """One result for each thread, in their order. `zone` is the owner's."""
        if not self.model:
            return _all_built_in(transcripts, zone)
        reading = in_background(_all_built_in, transcripts, zone)
        # A model that reads all is asked while we read. Else our reading says what it is asked about.
        known = [None] * len(transcripts) if self._reads_all else reading.result()
        questions = [self._question(one, ours, zone) for one, ours in zip(transcripts, known, strict=True)]
        topics = {text: one.thread.subject for one, text in zip(transcripts, questions, strict=True) if text}
        self.model.ask(self._prompt, topics, MailAnswer)
        return [
            ours if isinstance(ours, Failure) else {n: self._with_model(one, n, ours[n], zone) for n in ours}
            for one, ours in zip(transcripts, reading.result(), strict=True)
        ]

    def _question(self, transcript: Transcript, ours: Readings | Failure | None, zone: tzinfo) -> str:
        """Only a thread's newest message is sent."""
        if (last := len(transcript.thread.messages) - 1) not in transcript.unread or isinstance(ours, Failure):
            return ""
        mail = MailForModel(transcript.thread, last, transcript.owner, zone, self._reads_all)
        try:
            return mail.question if ours is None or mail.is_wanted(ours[last]) else ""
        except _ODD_MAIL:
            return ""

    def _with_model(self, transcript: Transcript, place: int, ours: Request, zone: tzinfo) -> Request:
        """An earlier message may have an answer from when it was the newest. Without a good one, ours stands."""
        assert self.model
        mail = MailForModel(transcript.thread, place, transcript.owner, zone, self._reads_all)
        try:
            answer = mail.is_wanted(ours) and self.model.recall(self._prompt, mail.question, MailAnswer)
            return mail.reading(answer, ours) if answer else ours
        except RejectedError as error:
            self.model.pass_over(transcript.thread.subject, str(error))
        except _ODD_MAIL:
            self.model.pass_over(transcript.thread.subject, "its phrases come to no time")
        return ours


def _all_built_in(transcripts: Sequence[Transcript], zone: tzinfo) -> list[Readings | Failure]:
    """The network lets go of the interpreter's lock, so a second thread can meanwhile do the rest of a reading."""
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda one: _built_in(one, zone), transcripts))


def _built_in(transcript: Transcript, zone: tzinfo) -> Readings | Failure:
    thread = transcript.thread
    try:
        return {place: read_message(thread, place, transcript.owner, zone) for place in transcript.unread}
    except _ODD_MAIL as error:
        return Failure(clipped(thread.subject, 80) or thread.id, f"it cannot be read ({error})")
