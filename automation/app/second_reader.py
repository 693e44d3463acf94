"""The optional model, asked about what our own reader could not settle. Whatever goes wrong, our reading stands."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from automation.reading.notes.plan import Plan
from automation.reading.second.answers import Answer, NoteAnswer, RejectedError
from automation.reading.second.notes import is_unclear, plans_from
from automation.sources.model import ModelClient
from automation.store.home import Home
from automation.store.model_answers import AnswerCache
from automation.store.model_settings import ModelSettings
from automation.store.wording import load_prompt

Reading = TypeVar("Reading")


class SecondReader:
    def __init__(self, home: Home, settings: ModelSettings) -> None:
        self._home = home
        self._client = ModelClient(settings, AnswerCache(home))

    @property
    def notes(self) -> list[str]:
        return self._client.notes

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
