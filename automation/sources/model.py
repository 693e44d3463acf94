"""A client for any OpenAI-compatible chat server."""

import os
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, wait
from http import HTTPStatus
from threading import Semaphore
from typing import Any, TypeVar

from pydantic import AliasPath, BaseModel, Field, ValidationError

from automation.background import in_background
from automation.store.model_answers import AnswerCache
from automation.store.model_settings import ModelSettings
from automation.writing.plain import clipped

SIDE_BY_SIDE = 20  # calls
LONGEST_ANSWER_BYTES = 200_000

Answer = TypeVar("Answer", bound=BaseModel)


class NoAnswerError(Exception):
    """Why the model gave nothing to use. It repeats no words of the server's, which may echo the key."""


class _ChatMessage(BaseModel):
    content: str | list[dict[str, Any]] | None = None  # in parts, where a server sets the thinking apart


class _Completion(BaseModel):
    message: _ChatMessage = Field(validation_alias=AliasPath("choices", 0, "message"))


class ModelClient:
    def __init__(self, settings: ModelSettings, cache: AnswerCache | None = None) -> None:
        self.settings = settings
        self._cache = cache
        self._turn = Semaphore(SIDE_BY_SIDE)
        self._asked: dict[str, str | NoAnswerError] = {}  # by `_key`
        self._past_the_cap: set[str] = set()
        self._unused: dict[str, str] = {}  # by topic, why its answer was of no use

    @property
    def notes(self) -> list[str]:
        """Plain lines for the owner, on the answers that were not used and on the cap."""
        lines = []
        for why in dict.fromkeys(self._unused.values()):
            first, *others = (topic for topic, reason in self._unused.items() if reason == why)
            more = f" and {len(others)} more" if others else ""
            lines.append(f'The model gave no usable reading of "{clipped(first, 60)}"{more}: {why}. Ours stands.')
        cap = f"The model was not asked about {len(self._past_the_cap)} more: max_calls is {self.settings.max_calls}."
        return [*lines, cap] if self._past_the_cap else lines

    def ask(self, prompt: str, topics: Mapping[str, str], shape: type[Answer]) -> dict[str, Answer]:
        """`topics` holds each text to send, with a few words that name it in `notes`. Gives the answers by text."""
        new = [text for text in topics if self._known(prompt, text) is None]
        calls_left = self.settings.max_calls - len(self._asked)
        self._past_the_cap.update(self._key(prompt, text) for text in new[calls_left:])
        self._call_all(prompt, new[:calls_left], shape.model_json_schema())
        answers = {}
        for text, topic in topics.items():
            if (known := self._known(prompt, text)) is None:
                continue
            if isinstance(answer := _parsed(known, shape), NoAnswerError):
                self.pass_over(topic, str(answer))
            else:
                answers[text] = answer
        return answers

    def recall(self, prompt: str, text: str, shape: type[Answer]) -> Answer | None:
        """An earlier answer, without a call."""
        answer = _parsed(self._known(prompt, text) or "", shape)
        return None if isinstance(answer, NoAnswerError) else answer

    def pass_over(self, topic: str, why: str) -> None:
        """Note that an answer is not used."""
        self._unused[topic] = why

    def _key(self, prompt: str, text: str) -> str:
        return "\0".join((self.settings.base_url, self.settings.name, prompt, text))

    def _known(self, prompt: str, text: str) -> str | NoAnswerError | None:
        key = self._key(prompt, text)
        return self._asked.get(key) if key in self._asked or not self._cache else self._cache.get(key)

    def _call_all(self, prompt: str, texts: list[str], schema: Mapping[str, object]) -> None:
        """A server may take the calls one by one, so the wait starts anew with each answer."""
        calls = {in_background(self._call, prompt, text, schema): self._key(prompt, text) for text in texts}
        pending, seconds = set(calls), self.settings.timeout_seconds
        while pending and (done := wait(pending, seconds, FIRST_COMPLETED).done):
            pending -= done
        late = NoAnswerError(f"no answer came in {seconds:g} seconds")
        self._asked |= {key: late if call in pending else call.result() for call, key in calls.items()}
        if calls and self._cache:
            self._cache.prune()

    def _call(self, prompt: str, text: str, schema: Mapping[str, object]) -> str | NoAnswerError:
        messages = [{"role": "system", "content": prompt}, {"role": "user", "content": text}]
        # No max_tokens: a model's thinking counts against it, and ends in no answer at all.
        extras: dict[str, object] = {
            "temperature": 0,
            "reasoning_effort": "none",
            "response_format": {"type": "json_schema", "json_schema": {"name": "reading", "schema": schema}},
        }
        try:
            with self._turn:
                content = _content(self._negotiate({"model": self.settings.name, "messages": messages}, extras))
        except NoAnswerError as error:
            return error
        if self._cache:
            self._cache.put(self._key(prompt, text), content)
        return content

    def _negotiate(self, question: dict[str, object], extras: dict[str, object]) -> bytes:
        """Servers differ in the extras that they take. One that is refused by name is left out, or else all are."""
        status, body = self._post(question | extras)
        if extras and status in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
            others = {name: value for name, value in extras.items() if name.encode() not in body}
            return self._negotiate(question, {} if others == extras else others)
        if status != HTTPStatus.OK:
            raise NoAnswerError(f"the server answered with status {status}")
        return body

    def _post(self, question: Mapping[str, object]) -> tuple[int, bytes]:
        import requests  # slow to import, and most owners set no model
        from requests.adapters import HTTPAdapter, Retry

        settings, body = self.settings, b""
        key = os.environ.get(settings.key_variable, "").strip()
        if settings.key_variable and not key:
            raise NoAnswerError("the variable that model.key_variable names is not set")
        url, headers = f"{settings.base_url.rstrip('/')}/chat/completions", {"Authorization": f"Bearer {key}"}
        how: dict[str, Any] = {"timeout": settings.timeout_seconds * SIDE_BY_SIDE, "allow_redirects": False}
        try:
            with requests.Session() as session:
                session.trust_env = not settings.is_loopback  # no proxy for what should stay here
                # Twenty calls at once can overflow a small server's queue, or meet a rate limit.
                again = Retry(
                    3, allowed_methods=None, status_forcelist=[429], backoff_factor=0.2, raise_on_status=False
                )
                session.mount(url, HTTPAdapter(max_retries=again))
                response = session.post(url, json=question, headers=headers if key else {}, stream=True, **how)
                for chunk in response.iter_content(LONGEST_ANSWER_BYTES):
                    if len(body := body + chunk) > LONGEST_ANSWER_BYTES:
                        raise NoAnswerError("the answer was too long")
                return response.status_code, body
        except (OSError, ValueError) as error:
            raise NoAnswerError("the server could not be reached") from error


def _content(body: bytes) -> str:
    """Without the thinking, which some models put first."""
    try:
        content = _Completion.model_validate_json(body).message.content or ""
    except ValidationError as error:
        raise NoAnswerError("the server's answer was no chat completion") from error
    said = content if isinstance(content, str) else "".join(str(part.get("text", "")) for part in content)
    return said.rpartition("</think>")[2].partition("<think>")[0].strip()


def _parsed(said: str | NoAnswerError, shape: type[Answer]) -> Answer | NoAnswerError:
    """Models often put a fence or a remark around their JSON."""
    if isinstance(said, NoAnswerError):
        return said
    try:
        return shape.model_validate_json(said[said.find("{") : said.rfind("}") + 1])
    except ValidationError:
        is_cut = said.count("{") > said.count("}")
        why = "the answer was cut short" if is_cut else "the answer was not the JSON asked for"
        return NoAnswerError(why if said else "the model gave no answer")
