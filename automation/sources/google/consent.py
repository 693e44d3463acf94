"""Asking for the owner's consent, in a browser on this machine or on any other."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Empty, SimpleQueue
from urllib.parse import parse_qsl

from google_auth_oauthlib.flow import InstalledAppFlow
from oauthlib.oauth2 import OAuth2Error
from pydantic import BaseModel, ValidationError
from requests import RequestException

from automation.background import in_background
from automation.domain.errors import BlockedError, UsageError
from automation.sources.google.endpoints import Endpoints
from automation.sources.google.guard import guard
from automation.sources.google.saved_login import CLIENT_FAULTS, LOG_IN, NEW_CLIENT, SavedLogin

WAIT_MINUTES = 15.0

_DESKTOP_CLIENT = 'Create a client of the type "Desktop app", and download its JSON file.'
_REFUSALS = {
    "access_denied": "If the app is in Testing, add yourself as a test user at "
    "https://console.cloud.google.com/auth/audience. Then run `meeting-drafts login` and allow access.",
    "invalid_scope": "Run `meeting-drafts login --compose-scope`.",
    "admin_policy_enforced": "Ask your Workspace administrator to allow the app.",
    **dict.fromkeys(CLIENT_FAULTS, NEW_CLIENT),
}


class OAuthClient(BaseModel):
    client_id: str
    client_secret: str
    auth_uri: str = "https://accounts.google.com/o/oauth2/auth"


def parse_client(text: str, name: str) -> OAuthClient:
    """The JSON file that the Cloud console offers for download."""
    try:
        document = json.loads(text)
        if "web" in document:
            raise UsageError(f"{name} is for a web application.", _DESKTOP_CLIENT)
        return OAuthClient.model_validate(document["installed"])
    except (ValidationError, ValueError, LookupError, TypeError) as error:
        raise UsageError(f"{name} is not an OAuth client's file.", _DESKTOP_CLIENT) from error


def ask_consent(
    client: OAuthClient, scopes: list[str], endpoints: Endpoints, show: Callable[[str], None], pasted: Iterable[str]
) -> SavedLogin:
    """`show` gets the address to visit. The answer comes by redirect or, over SSH, as a line of `pasted`."""
    os.environ["OAUTHLIB_RELAX_TOKEN_SCOPE"] = "1"  # else an unticked box raises
    if not endpoints.are_googles:
        os.environ["OAUTHLIB_INSECURE_TRANSPORT"] = "1"
    configuration = {"installed": {**client.model_dump(), "token_uri": endpoints.token}}
    flow = InstalledAppFlow.from_client_config(configuration, scopes)
    guard(flow.oauth2session, endpoints)
    arrivals: SimpleQueue[str] = SimpleQueue()
    try:
        with _listening(arrivals) as flow.redirect_uri:
            url, state = flow.authorization_url(prompt="consent")  # without it, a second login has no refresh token
            show(url)
            in_background(_pass_on, pasted, arrivals)
            code = _code_in(arrivals.get(timeout=WAIT_MINUTES * 60), state)
        token = flow.fetch_token(code=code, include_client_id=True)
    except Empty as error:
        raise BlockedError(f"No consent came within {WAIT_MINUTES:g} minutes.", LOG_IN) from error
    except OAuth2Error as error:
        raise _refusal(error.error) from error
    except RequestException as error:
        raise BlockedError("Google could not be reached.", f"Check the network. {LOG_IN}") from error
    if not token.get("refresh_token"):
        remedy = f"Remove the app at https://myaccount.google.com/permissions. {LOG_IN}"
        raise BlockedError("Google gave no lasting login.", remedy)
    return SavedLogin(
        refresh_token=token["refresh_token"],
        client_id=client.client_id,
        client_secret=client.client_secret,
        scopes=tuple(token.get("scope") or scopes),  # left out only when all were granted
    )


def _pass_on(pasted: Iterable[str], arrivals: SimpleQueue[str]) -> None:
    if line := next(filter(str.strip, pasted), None):
        arrivals.put(line)


def _parameters(address: str) -> dict[str, str]:
    return dict(parse_qsl(address.strip().strip("'\"<>").partition("?")[2].partition("#")[0]))


def _code_in(address: str, state: str) -> str:
    answer = _parameters(address)
    if "error" in answer:
        raise _refusal(answer["error"])
    if "code" not in answer or answer.get("state") != state:
        remedy = "Run `meeting-drafts login`, and paste the whole address that the browser ends on."
        raise BlockedError("That address is not Google's answer to this login.", remedy)
    return answer["code"]


def _refusal(reason: str) -> BlockedError:
    return BlockedError(f"Google refused the login ({reason}).", _REFUSALS.get(reason, LOG_IN))


@contextmanager
def _listening(arrivals: SimpleQueue[str]) -> Iterator[str]:
    """The library's own listener serves one request, which a browser can spend on its icon."""

    class Redirect(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if "state" not in _parameters(self.path):
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/plain")
            self.end_headers()
            self.wfile.write(b"You can close this tab and go back to the terminal.")
            arrivals.put(self.path)

        def log_message(self, *_: object) -> None:
            """The address holds the code."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Redirect) as server:
        in_background(server.serve_forever, poll_interval=0.05)
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
