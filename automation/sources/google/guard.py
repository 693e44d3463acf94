"""The allow-list under every call to Google. Whatever the scopes permit, nothing else leaves the machine."""

import re
from email import message_from_string
from typing import Any

from requests import PreparedRequest, Response, Session
from requests.adapters import HTTPAdapter

from automation.domain.errors import BlockedError
from automation.sources.google.endpoints import Endpoints

CALL_TIMEOUT_SECONDS = 15.0

_ID = r"[^/]+"
_GMAIL_READS = rf"profile|settings/sendAs|(threads|drafts|messages)(/{_ID})?|messages/{_ID}/attachments/{_ID}"
_GMAIL = re.compile(rf"GET gmail/v1/users/me/({_GMAIL_READS})|POST gmail/v1/users/me/drafts")
_CALENDAR_READS = rf"users/me/calendarList|calendars/primary|calendars/{_ID}/events"
_CALENDAR = re.compile(rf"GET calendar/v3/({_CALENDAR_READS})|POST calendar/v3/freeBusy")
_OAUTH = re.compile(r"POST token")
_BATCH = re.compile(r"POST batch")
_BATCH_PART = re.compile(r"(\w+) /([^\s?]*)\S* HTTP/1\.1\r?\n")
_METHOD_OVERRIDE = "x-http-method-override"


class RefusedCallError(BlockedError):
    def __init__(self, call: str) -> None:
        problem = f"A call that is not on the allow-list was refused: {call}."
        super().__init__(problem, "Nothing was sent. Please report this as a bug.")


class Guard(HTTPAdapter):
    """Redirects and token refreshes pass through here too."""

    def __init__(self, endpoints: Endpoints) -> None:
        super().__init__()
        self._endpoints = endpoints

    def send(self, request: PreparedRequest, *args: Any, **options: Any) -> Response:
        self._check(request)
        options["timeout"] = CALL_TIMEOUT_SECONDS
        return super().send(request, *args, **options)

    def _check(self, request: PreparedRequest) -> None:
        address = (request.url or "").partition("?")[0]

        def is_one_of(calls: re.Pattern[str], root: str) -> bool:
            return address.startswith(root) and bool(calls.fullmatch(f"{request.method} {address.removeprefix(root)}"))

        roots = self._endpoints
        if _METHOD_OVERRIDE in request.headers:
            raise RefusedCallError(f"a method override on {address}")
        if is_one_of(_BATCH, roots.gmail):
            _check_parts(request)
        elif not (
            is_one_of(_GMAIL, roots.gmail) or is_one_of(_CALENDAR, roots.calendar) or is_one_of(_OAUTH, roots.oauth)
        ):
            raise RefusedCallError(f"{request.method} {address}")


def _check_parts(batch: PreparedRequest) -> None:
    body = batch.body.decode() if isinstance(batch.body, bytes) else batch.body
    envelope = message_from_string(f"Content-Type: {batch.headers.get('Content-Type')!s}\n\n{body}")
    if not envelope.is_multipart() or envelope.defects:
        raise RefusedCallError("a batch that cannot be read")
    for part in list(envelope.walk())[1:]:
        text = str(part.get_payload())
        line = _BATCH_PART.match(text)
        call = f"{line[1]} {line[2]}" if line else "a part that cannot be read"
        if not _GMAIL.fullmatch(call) or f"\n{_METHOD_OVERRIDE}:" in text.lower():
            raise RefusedCallError(f"{call}, in a batch")


def guard(session: Session, endpoints: Endpoints) -> None:
    adapter = Guard(endpoints)
    session.mount("https://", adapter)
    session.mount("http://", adapter)
    session.trust_env = endpoints.are_googles  # a proxy would carry loopback calls off the machine
