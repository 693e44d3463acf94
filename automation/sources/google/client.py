"""Calls through Google's own client: singly or in batches, with every failure as a Fault."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from google.auth.exceptions import RefreshError, TransportError
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc
from googleapiclient.errors import BatchError, HttpError
from googleapiclient.http import BatchHttpRequest
from pydantic import ValidationError
from requests import RequestException, Timeout

from automation.background import in_background
from automation.sources.google.answers import GoogleAnswer
from automation.sources.google.faults import NO_ANSWER, Fault, Patience
from automation.sources.google.saved_login import CLIENT_FAULTS
from automation.sources.google.transport import Transport

BATCH_PARTS = 10  # Gmail refuses parts of larger batches as too many at once
LONGEST_EXCHANGE_SECONDS = 45.0  # a socket's timeout starts anew with each byte, and does not cover name look-ups

Shape = TypeVar("Shape", bound=GoogleAnswer)
Key = TypeVar("Key")


@dataclass(frozen=True)
class Call(Generic[Shape]):
    request: Any  # the client's HttpRequest
    shape: type[Shape]

    def checked(self, answer: object) -> Shape | Fault:
        if not isinstance(answer, dict):
            return Fault(NO_ANSWER, "the answer was not Google's JSON")
        if "error" in answer:
            code = answer["error"].get("code") if isinstance(answer["error"], dict) else None
            return Fault.from_answer(code if isinstance(code, int) else 500, json.dumps(answer).encode())
        try:
            checked = self.shape.model_validate(answer)
        except ValidationError as error:
            return Fault(200, f"Google's answer has no readable {'.'.join(map(str, error.errors()[0]['loc']))}")
        return checked.fault() or checked


class Client:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.patience = Patience()

    def gmail(self) -> Any:
        return self._service("gmail", "v1", self._transport.endpoints.gmail)

    def calendar(self) -> Any:
        return self._service("calendar", "v3", self._transport.endpoints.calendar)

    def _service(self, name: str, version: str, root: str) -> Any:
        document = json.loads(get_static_doc(name, version)) | {"rootUrl": root}
        # With `http` given, the client never looks for default credentials.
        return build_from_document(document, http=self._transport)

    def read(self, call: Call[Shape]) -> Shape:
        """Raises Fault."""
        if isinstance(answer := self.read_all({"": call})[""], Fault):
            raise answer
        return answer

    def read_all(self, calls: Mapping[Key, Call[Shape]]) -> dict[Key, Shape | Fault]:
        """Only the calls that failed in passing are made again."""
        answers: dict[Key, Shape | Fault] = {}
        for attempt in count(1):
            fresh = self.send_once(calls)
            answers |= fresh
            passing = {key: fault for key, fault in fresh.items() if isinstance(fault, Fault) and fault.is_passing}
            if not self.patience.pause_after(attempt, list(passing.values())):
                break
            calls = {key: calls[key] for key in passing}
        return answers

    def send_once(self, calls: Mapping[Key, Call[Shape]]) -> dict[Key, Shape | Fault]:
        """Several calls must all be Gmail's: they go in batches, side by side."""
        keys, deadline = list(calls), time.monotonic() + LONGEST_EXCHANGE_SECONDS
        batches = [keys[n : n + BATCH_PARTS] for n in range(0, len(keys), BATCH_PARTS)]
        sending = [in_background(self._send, [calls[key] for key in batch]) for batch in batches]
        answers: dict[Key, Shape | Fault] = {}
        for batch, sent in zip(batches, sending, strict=True):
            try:
                with _as_faults():
                    answers.update(zip(batch, sent.result(timeout=deadline - time.monotonic()), strict=True))
            except Fault as fault:
                answers.update(dict.fromkeys(batch, fault))
        return answers

    def _send(self, calls: list[Call[Shape]]) -> list[Shape | Fault]:
        return self._send_batch(calls) if len(calls) > 1 else [calls[0].checked(calls[0].request.execute())]

    def _send_batch(self, calls: list[Call[Shape]]) -> list[Shape | Fault]:
        answers: list[Shape | Fault] = []

        def collect(_id: str, answer: object, error: HttpError | None) -> None:
            answers.append(_fault_of(error) if error else calls[len(answers)].checked(answer))

        batch = BatchHttpRequest(callback=collect, batch_uri=f"{self._transport.endpoints.gmail}batch")
        for call in calls:
            batch.add(call.request)
        batch.execute()
        return answers


@contextmanager
def _as_faults() -> Iterator[None]:
    try:
        yield
    except RefreshError as error:
        raise _fault_of_refresh(error) from error
    except (RequestException, TransportError, TimeoutError) as error:
        timed_out = isinstance(error, Timeout | TimeoutError) or isinstance(error.__cause__, Timeout)
        raise Fault(NO_ANSWER, "Google did not answer in time" if timed_out else "the connection failed") from error
    except (BatchError, LookupError, ValueError, TypeError) as error:  # how the client meets a broken batch
        raise Fault(NO_ANSWER, "Google's answer was incomplete") from error
    except HttpError as error:
        raise _fault_of(error) from error


def _fault_of(error: HttpError) -> Fault:
    return Fault.from_answer(error.resp.status, error.content, error.resp.get("retry-after", ""))


def _fault_of_refresh(error: RefreshError) -> Fault:
    """Sign-in refuses a login with a code such as invalid_grant. Any other answer is a fault of its own."""
    answer = error.args[-1]
    code = answer.get("error") if isinstance(answer, dict) else "no reason given"
    if error.retryable or not isinstance(code, str):
        return Fault(503, "Google's sign-in service is failing")
    what = (
        "Google no longer accepts the OAuth client" if code in CLIENT_FAULTS else "the login has expired or was revoked"
    )
    return Fault(401, f"{what} ({code})", [code])
