"""The HTTP side: batches, latency, faults, and a log of every call."""

import json
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_string
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from urllib.parse import parse_qsl, urlsplit

from tests.google.stand_in.account import Account
from tests.google.stand_in.api import FULL_THREAD_UNITS, METHODS, Api, ApiError, route, short_name
from tests.google.stand_in.sign_in import CLIENT_ID, CLIENT_SECRET, REFRESH_TOKEN, SignIn

ERRORS = {
    "429": (429, "rateLimitExceeded"),
    "rate-limit 403": (403, "userRateLimitExceeded"),
    "503": (503, "backendError"),
    "api off": (403, "accessNotConfigured"),
    "no scope": (403, "insufficientPermissions"),
    "no mailbox": (400, "failedPrecondition"),
    "400": (400, "invalidArgument"),
    "404": (404, "notFound"),
}
OTHER_FAULTS = (
    *("timeout", "error in a 200", "not json", "short page", "dead token", "expired token"),
    *("lost answer", "missing part", "503 after the write"),  # the call is carried out first
)


@dataclass
class Call:
    id: str  # the discovery document's, or token or batch
    verb: str
    path: str
    parameters: dict
    body: object = None
    fault: str | Callable | None = None
    status: int = 0
    answer: object = None

    @property
    def name(self):
        return short_name(self.id) or self.id

    @property
    def units(self):
        is_full_thread = self.name == "threads.get" and self.parameters.get("format", "full") == "full"
        return FULL_THREAD_UNITS if is_full_thread else METHODS.get(self.id, (0,))[-1]


class Unanswered(Exception):
    def __init__(self, *, hang):
        self.hang = hang


class StandIn:
    """`with StandIn() as google:`, then point MEETING_DRAFTS_GOOGLE_ROOT at `google.root`."""

    def __init__(self, latency=0.0):
        self.latency = latency
        self._lock = Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.root = f"http://127.0.0.1:{self._server.server_port}/"
        self.reset()

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def reset(self):
        self.account, self.sign_in = Account(), SignIn()
        self.heal()

    def heal(self):
        """End all faults and start a new log."""
        self.calls, self._exchanges, self._faults = [], [], []
        self.sign_in.revoked = False

    def log_in(self, home):
        login = {"refresh_token": REFRESH_TOKEN, "client_id": CLIENT_ID, "client_secret": CLIENT_SECRET}
        (home / "token.json").write_text(json.dumps(login | {"scopes": self.sign_in.granted}))

    def fail(self, name, fault, *, after=0, times=math.inf, searching=""):
        """Let `after` calls of that name pass, then fail `times` of them, or those whose query holds `searching`.

        A fault is one of ERRORS or OTHER_FAULTS, or a function to run once the call is carried out.
        """
        assert callable(fault) or fault in (*ERRORS, *OTHER_FAULTS)
        first = len(self.named(name)) + after
        self._faults.append((name, fault, range(first, first + min(times, 10**9)), searching))

    def named(self, name):
        return [call for call in self.calls if call.name == name]

    @property
    def quota_units(self):
        return sum(call.units for call in self.calls)

    @property
    def round_trips_in_sequence(self):
        """The longest chain of exchanges in which each starts after the one before has ended."""
        chain, last_end = 0, 0.0
        for end, start in sorted(self._exchanges):
            if start >= last_end:
                chain, last_end = chain + 1, end
        return chain

    def exchange(self, verb, target, headers, body):
        """One round trip: the status, the headers and the body."""
        start = time.monotonic()
        if urlsplit(target).path == "/auth":
            return 302, {"Location": self.sign_in.consent(dict(parse_qsl(urlsplit(target).query)))}, ""
        with self._lock:
            call = self._call(verb, target, headers, body)
        time.sleep(max(0, start + self.latency - time.monotonic()))
        self._exchanges.append((time.monotonic(), start))
        if call.id == "batch" and isinstance(call.answer, list):
            text = "".join(f"--batch_stand_in\r\n{part}\r\n" for part in call.answer) + "--batch_stand_in--\r\n"
            return call.status, {"Content-Type": "multipart/mixed; boundary=batch_stand_in"}, text
        return call.status, {"Content-Type": "application/json; charset=UTF-8"}, _text(call)

    def _call(self, verb, target, headers, body):
        url = urlsplit(target)
        path = url.path.removeprefix("/")
        id, ids = (path, ()) if path in ("token", "batch") else route(verb, path)
        call = Call(id, verb, path, dict(parse_qsl(url.query)))
        number = len(self.named(call.name))
        query = call.parameters.get("q", "")
        due = (
            f for name, f, places, words in self._faults if name == call.name and number in places and words in query
        )
        call.fault = next(due, None)
        self.calls.append(call)
        try:
            self._fail_before(call)
            call.status, call.answer = self._carry_out(call, ids, headers, body)
            self._fail_after(call)
        except ApiError as error:
            call.status, call.answer = error.status, error.answer
        return call

    def _fail_before(self, call):
        if call.fault in ERRORS:
            raise ApiError(*ERRORS[call.fault])
        if call.fault == "timeout":
            raise Unanswered(hang=True)
        if call.fault == "dead token":
            self.sign_in.revoked = True
        if call.fault == "expired token":
            self.sign_in.expire_access_token()

    def _carry_out(self, call, ids, headers, body):
        if call.id in METHODS and body.strip():
            call.body = json.loads(body)
        if call.fault == "not json":
            return 200, "<html>Sign in to this network</html>"
        if call.fault == "error in a 200" and call.name == "freebusy.query":
            return 200, {"calendars": {"primary": {"busy": [], "errors": [{"reason": "internalError"}]}}}
        if call.fault == "error in a 200":
            return 200, ApiError(500, "backendError").answer
        if call.id == "token":
            return self.sign_in.token(dict(parse_qsl(body)))
        if call.id == "batch":
            parts = message_from_string(f"Content-Type: {headers['Content-Type']}\n\n{body}").get_payload()
            call.body = len(parts)
            return 200, [answer for part in parts if (answer := self._answer_part(part, headers))]
        if call.id not in METHODS:
            raise ApiError(404, "notFound")
        self.sign_in.authorize(call.id, headers["Authorization"])
        return 200, getattr(Api(self.account), call.name.replace(".", "_"))(call, *ids)

    def _fail_after(self, call):
        if callable(call.fault):
            call.fault()
        if call.fault == "lost answer":
            raise Unanswered(hang=False)
        if call.fault == "503 after the write":
            raise ApiError(*ERRORS["503"])

    def _answer_part(self, part, outer_headers):
        line, _, rest = part.get_payload().partition("\n")
        verb, target, _ = line.split()
        inner = message_from_string(rest)
        headers = {"Authorization": inner["Authorization"] or outer_headers["Authorization"]}
        call = self._call(verb, target, headers, inner.get_payload())
        if call.fault == "missing part":
            return None
        return (
            f"Content-Type: application/http\r\nContent-ID: <response-{part['Content-ID'][1:]}\r\n\r\n"
            f"HTTP/1.1 {call.status} {HTTPStatus(call.status).phrase}\r\n"
            f"Content-Type: application/json; charset=UTF-8\r\n\r\n{_text(call)}"
        )


def _text(call):
    return call.answer if isinstance(call.answer, str) else json.dumps(call.answer, ensure_ascii=False)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # a client that was killed
            super().handle()

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        try:
            status, headers, text = self.server.stand_in.exchange(self.command, self.path, self.headers, body)
        except Unanswered as silence:
            if silence.hang:
                self.rfile.read(1)  # until the client gives up
            self.close_connection = True
            return
        self.send_response_only(status)
        for name, value in (headers | {"Content-Length": len(text.encode())}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET
