"""The optional model, asked about what our own reader could not settle. Whatever goes wrong, our reading stands."""

from collections.abc import Callable
from datetime import tzinfo
from functools import partial
from typing import TypeVar
from urllib.parse import urlsplit

from automation.domain.mail import Owner, Thread
from automation.domain.request import Request
from automation.reading.notes.plan import Plan
from automation.reading.second.answers import Answer, MailAnswer, NoteAnswer, RejectedError, parse_answer
from automation.reading.second.mail import MailInDoubt, wants_second_reading
from automation.reading.second.notes import is_unclear, plans_from
from automation.sources.model import CapReachedError, ModelClient, NoAnswerError
from automation.store.home import Home
from automation.store.model_settings import ModelSettings
from automation.store.settings import Settings
from automation.store.wording import load_prompt
from automation.writing.plain import clipped

Reading = TypeVar("Reading")


class SecondReader:
    def __init__(self, home: Home, settings: ModelSettings) -> None:
        self._home = home
        self._settings = settings
        self._client = ModelClient(settings)
        self._fallbacks: list[str] = []
        self._past_the_cap = 0

    @property
    def destination(self) -> str:
        """Where text goes, without any password that the address holds."""
        url = urlsplit(self._settings.base_url)
        address = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
        where = "on this machine" if self._client.is_local else "text leaves this machine"
        return f"{self._settings.name} at {address} ({where})"

    @property
    def notes(self) -> list[str]:
        """Plain lines for the owner, on each answer that was not used and on the cap."""
        cap = f"The model was not asked about {self._past_the_cap} more: max_calls is {self._settings.max_calls}."
        return [*self._fallbacks, cap] if self._past_the_cap else list(self._fallbacks)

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
        try:
            content = self._client.ask(load_prompt(self._home, prompt), text, shape.model_json_schema())
            return use(parse_answer(content, shape))
        except CapReachedError:
            self._past_the_cap += 1
        except (NoAnswerError, RejectedError) as error:
            self._fallbacks.append(f'The model gave no usable reading of "{clipped(about, 60)}": {error}. Ours stands.')
        return None


def second_reader(home: Home, settings: Settings) -> SecondReader | None:
    return SecondReader(home, settings.model) if settings.model else None
