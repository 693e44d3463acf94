"""google-auth's requests session, in the shape that Google's client expects of httplib2.

httplib2 itself sends a POST again when a connection drops, which would double a draft.
"""

# mypy: allow-untyped-calls

import logging
from collections.abc import Mapping
from concurrent.futures import Future
from threading import Lock
from typing import Any

from google.auth.transport.requests import AuthorizedSession, Request
from google.oauth2.credentials import Credentials
from requests import Session

from automation.background import in_background
from automation.sources.google.endpoints import Endpoints
from automation.sources.google.guard import guard
from automation.sources.google.saved_login import SavedLogin

# It warns where a token's scopes are not spelled as we asked, and cron would mail that after every run.
logging.getLogger("google.oauth2").addHandler(logging.NullHandler())


class _GuardedCredentials(Credentials):
    """Refreshed through the guard, whoever asks, and once for all the threads that ask together."""

    def __init__(self, login: SavedLogin, endpoints: Endpoints) -> None:
        super().__init__(
            token=None,
            refresh_token=login.refresh_token,
            token_uri=endpoints.token,
            client_id=login.client_id,
            client_secret=login.client_secret,
            scopes=list(login.scopes) or None,
        )
        session = Session()
        guard(session, endpoints)
        self._guarded_request = Request(session)
        self._lock = Lock()
        self._refreshing: Future[None] | None = None

    def start_refresh(self) -> Future[None]:
        with self._lock:
            if not self._refreshing or self._refreshing.done():
                self._refreshing = in_background(super().refresh, self._guarded_request)
            return self._refreshing

    def refresh(self, request: object) -> None:
        self.start_refresh().result()


class Transport:
    def __init__(self, login: SavedLogin, endpoints: Endpoints) -> None:
        self.endpoints = endpoints
        self.credentials = _GuardedCredentials(login, endpoints)  # the client signs a batch's parts with these
        self._session = AuthorizedSession(self.credentials)
        self._session.headers["User-Agent"] = "meeting-drafts (gzip)"  # Google compresses only when this says so
        guard(self._session, endpoints)

    def request(
        self, uri: str, method: str = "GET", body: str | None = None, headers: Mapping[str, str] | None = None
    ) -> tuple[Any, bytes]:
        from httplib2 import Response  # slow to import, so that happens while the token is on its way

        answer = self._session.request(method, uri, data=body, headers=dict(headers or {}))
        return Response({**answer.headers, "status": answer.status_code}), answer.content
