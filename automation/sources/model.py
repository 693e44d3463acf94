"""A client for any OpenAI-compatible chat server."""

import os
import time
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError

from automation.store.model_settings import ModelSettings

LONGEST_ANSWER_BYTES = 200_000
LONGEST_ANSWER_TOKENS = 1000
LOOPBACK = ("localhost", "127.0.0.1", "::1")


class NoAnswerError(Exception):
    """Why the model gave nothing to read. It repeats no words of the server's, which may echo the key."""


class CapReachedError(NoAnswerError):
    pass


class _Message(BaseModel, defer_build=True):
    content: str | None = None


class _Choice(BaseModel, defer_build=True):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel, defer_build=True):
    choices: list[_Choice] = Field(min_length=1)


class ModelClient:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._calls_left = settings.max_calls
        self._plain = False
        self.is_local = urlsplit(settings.base_url).hostname in LOOPBACK

    def ask(self, instructions: str, text: str, schema: Mapping[str, object]) -> str:
        """The model's answer, which should be JSON of this schema and may be anything."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
        question = {"model": self._settings.name, "messages": messages}
        extras = {
            "temperature": 0,
            "max_tokens": LONGEST_ANSWER_TOKENS,
            "response_format": {"type": "json_schema", "json_schema": {"name": "reading", "schema": schema}},
        }
        status, body = self._post(question if self._plain else question | extras)
        if status == HTTPStatus.BAD_REQUEST and not self._plain:  # servers differ in which extras they know
            self._plain = True
            status, body = self._post(question)
        if status != HTTPStatus.OK:
            raise NoAnswerError(f"the server answered with status {status}")
        return _content(body)

    def _post(self, question: Mapping[str, object]) -> tuple[int, bytes]:
        import requests  # slow to import, and most owners set no model

        if not self._calls_left:
            raise CapReachedError
        headers = self._authorization()
        self._calls_left -= 1
        url, seconds = f"{self._settings.base_url.rstrip('/')}/chat/completions", self._settings.timeout_seconds
        deadline = time.monotonic() + seconds
        try:
            with requests.Session() as session:
                session.trust_env = not self.is_local  # no proxy for what should stay here
                response = session.post(
                    url, json=question, headers=headers, timeout=seconds, stream=True, allow_redirects=False
                )
                return response.status_code, _body(response.iter_content(1), deadline)
        except (OSError, ValueError) as error:
            late = time.monotonic() >= deadline
            problem = f"no answer came in {seconds:g} seconds" if late else "the server could not be reached"
            raise NoAnswerError(problem) from error

    def _authorization(self) -> dict[str, str]:
        variable = self._settings.key_variable
        if not variable:
            return {}
        key = os.environ.get(variable, "").strip()
        if not key:
            raise NoAnswerError("the variable that model.key_variable names is not set")
        return {"Authorization": f"Bearer {key}"}


def _body(stream: Iterable[bytes], deadline: float) -> bytes:
    """Byte by byte, since the socket's own timeout starts anew with each one that trickles in."""
    body = bytearray()
    for byte in stream:
        body += byte
        if len(body) > LONGEST_ANSWER_BYTES:
            raise NoAnswerError("the answer was too long")
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(body)


def _content(body: bytes) -> str:
    try:
        choice = _Completion.model_validate_json(body).choices[0]
    except ValidationError as error:
        raise NoAnswerError("the server's answer was no chat completion") from error
    if choice.finish_reason == "length":
        raise NoAnswerError("the answer was cut short")
    if not choice.message.content:
        raise NoAnswerError("the model refused")
    return choice.message.content
