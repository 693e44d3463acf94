"""google-auth's requests session, in the shape that Google's client expects of httplib2.

httplib2 itself sends a POST again when a connection drops, which would double a draft.
"""

# mypy: allow-untyped-calls

from collections.abc import Mapping
from contextlib import suppress
from threading import Lock
from typing import Any

from google.auth.exceptions import GoogleAuthError
from google.auth.transport.requests import AuthorizedSession, Request
from google.oauth2.credentials import Credentials
from requests import Session

from automation.sources.google.endpoints import Endpoints
from automation.sources.google.guard import guard
from automation.sources.google.saved_login import SavedLogin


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
        self._refreshing = Lock()

    def refresh(self, request: object) -> None:
        stale = self.token
        with self._refreshing:
            if self.token == stale:
                super().refresh(self._guarded_request)


class Transport:
    def __init__(self, login: SavedLogin, endpoints: Endpoints) -> None:
        self.endpoints = endpoints
        self.credentials = _GuardedCredentials(login, endpoints)  # the client signs a batch's parts with these
        self._session = AuthorizedSession(self.credentials)
        self._session.headers["User-Agent"] = "meeting-drafts (gzip)"  # Google compresses only when this says so
        guard(self._session, endpoints)

    def warm_up(self) -> None:
        """Fetch the access token early. The first real call meets any fault again, and reports it."""
        with suppress(GoogleAuthError):
            self.credentials.refresh(None)

    def request(
        self, uri: str, method: str = "GET", body: str | None = None, headers: Mapping[str, str] | None = None
    ) -> tuple[Any, bytes]:
        from httplib2 import Response  # slow to import, so that happens while the token is on its way

        answer = self._session.request(method, uri, data=body, headers=dict(headers or {}))
        return Response({**answer.headers, "status": answer.status_code}), answer.content
