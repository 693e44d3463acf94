"""The optional model, asked about what our own reader could not settle. Whatever goes wrong, our reading stands."""

from collections.abc import Callable
from datetime import tzinfo
from functools import partial
from typing import TypeVar

from automation.domain.mail import Owner, Thread
from automation.domain.request import Request
from automation.reading.notes.plan import Plan
from automation.reading.second.answers import Answer, MailAnswer, NoteAnswer, RejectedError
from automation.reading.second.mail import MailInDoubt, wants_second_reading
from automation.reading.second.notes import is_unclear, plans_from
from automation.sources.model import ModelClient
from automation.store.home import Home
from automation.store.model_answers import AnswerCache
from automation.store.model_settings import ModelSettings
from automation.store.settings import Settings
from automation.store.wording import load_prompt

Reading = TypeVar("Reading")


class SecondReader:
    def __init__(self, home: Home, settings: ModelSettings) -> None:
        self._home = home
        self._client = ModelClient(settings, AnswerCache(home))
        self.destination = settings.destination

    @property
    def notes(self) -> list[str]:
        return self._client.notes

    def reconsider(self, thread: Thread, owner: Owner, zone: tzinfo, request: Request) -> Request:
        """`request` is our own reading of the thread, and `zone` the owner's."""
        mail = MailInDoubt(thread, owner, zone, request)
        if not wants_second_reading(request) or not mail.text:
            return request
        return self._ask("mail.md", mail.text, MailAnswer, mail.request_from, about=thread.subject) or request

    def reconsider_plan(self, plan: Plan) -> list[Plan]:
        """What a note's sentence holds, where our own reader found an event in it and not its whole time."""
        if not is_unclear(plan):
            return [plan]
        return self._ask("note.md", plan.sentence, NoteAnswer, partial(plans_from, plan), about=plan.sentence) or [plan]

    def _ask(
        self, prompt: str, text: str, shape: type[Answer], use: Callable[[Answer], Reading], *, about: str
    ) -> Reading | None:
        answer = self._client.ask(load_prompt(self._home, prompt), {text: about}, shape).get(text)
        try:
            return use(answer) if answer else None
        except RejectedError as error:
            self._client.pass_over(about, str(error))
        return None


def second_reader(home: Home, settings: Settings) -> SecondReader | None:
    return SecondReader(home, settings.model) if settings.model else None
