"""Calls through Google's own client: side by side, again where a fault may pass, and page after page."""

import json
import time
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, TypeVar

from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc

from automation.background import in_background
from automation.sources.google.answers import ApiCall, ListAnswer, Shape
from automation.sources.google.faults import CALL_ERRORS, Backoff, Fault, fault_of
from automation.sources.google.transport import Transport

LONGEST_EXCHANGE_SECONDS = 45.0  # a socket's timeout starts anew with each byte, and does not cover name look-ups
MAX_PAGES = 200  # they can be short, even empty

Key = TypeVar("Key")


class ApiClient:
    """Of one of Google's APIs, whose methods are those of `service`."""

    def __init__(self, api: str, version: str, root: str, transport: Transport, batch_parts: int = 1) -> None:
        document = json.loads(get_static_doc(api, version)) | {"rootUrl": root}
        self.service: Any = build_from_document(document, http=transport)  # so it never looks for default credentials
        self.backoff = Backoff()
        self._batch_parts = batch_parts

    def read(self, calls: Sequence[ApiCall[Shape]]) -> list[Shape]:
        """Raises the first Fault."""
        answers = []
        for answer in self.read_each(dict(enumerate(calls))).values():
            if isinstance(answer, Fault):
                raise answer
            answers.append(answer)
        return answers

    def read_each(self, calls: Mapping[Key, ApiCall[Shape]]) -> dict[Key, Shape | Fault]:
        """A list comes whole, or with as many entries as its call finds enough."""
        answers = self._send_with_retries(calls)
        for _ in range(MAX_PAGES):
            unfinished = {
                key: page
                for key, page in answers.items()
                if isinstance(page, ListAnswer) and page.next_page_token and len(page.entries) < calls[key].enough
            }
            if not unfinished:
                return answers
            further = {key: calls[key].at_page(page.next_page_token) for key, page in unfinished.items()}
            for key, answer in self._send_with_retries(further).items():
                answers[key] = answer
                if isinstance(answer, ListAnswer):
                    answer.entries = unfinished[key].entries + answer.entries
        return answers | dict.fromkeys(unfinished, Fault(500, "its list has no end"))

    def send_once(self, calls: Mapping[Key, ApiCall[Shape]]) -> dict[Key, Shape | Fault]:
        keys, deadline = list(calls), time.monotonic() + LONGEST_EXCHANGE_SECONDS
        batches = [keys[n : n + self._batch_parts] for n in range(0, len(keys), self._batch_parts)]
        sending = [in_background(self._exchange, [calls[key] for key in batch]) for batch in batches]
        answers: dict[Key, Shape | Fault] = {}
        for batch, sent in zip(batches, sending, strict=True):
            try:
                answers.update(zip(batch, sent.result(timeout=deadline - time.monotonic()), strict=True))
            except CALL_ERRORS as error:
                answers.update(dict.fromkeys(batch, fault_of(error)))
        return answers

    def _send_with_retries(self, calls: Mapping[Key, ApiCall[Shape]]) -> dict[Key, Shape | Fault]:
        """Only the calls that failed in passing are made again."""
        answers: dict[Key, Shape | Fault] = {}
        for attempt in count(1):
            fresh = self.send_once(calls)
            answers |= fresh
            passing = {key: fault for key, fault in fresh.items() if isinstance(fault, Fault) and fault.is_passing}
            if not self.backoff.pause_after(attempt, list(passing.values())):
                break
            calls = {key: calls[key] for key in passing}
        return answers

    def _exchange(self, calls: list[ApiCall[Shape]]) -> list[Shape | Fault]:
        if len(calls) == 1:
            return [calls[0].checked(calls[0].request().execute())]
        answers: list[Shape | Fault] = []

        def collect(_id: str, answer: object, error: Exception | None) -> None:
            answers.append(fault_of(error) if error else calls[len(answers)].checked(answer))

        batch = self.service.new_batch_http_request(collect)
        for call in calls:
            batch.add(call.request())
        batch.execute()
        return answers
