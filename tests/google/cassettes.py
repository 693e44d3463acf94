"""How runs are recorded to cassettes/google/, and replayed."""

import re
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from unittest.mock import patch

from vcr import VCR

from automation.sources.google.guard import Guard
from tests.google.stand_in.account import NOW

FOLDER = Path(__file__).parents[2] / "cassettes" / "google"
# Without an offset, the run asks for the calendar's zone first, so no call is left in flight when it ends.
RUN = ("run", "--json", "--now", f"{NOW:%Y-%m-%dT%H:%M}")

_SECRET_NAMES = "access_token|refresh_token|id_token|client_id|client_secret"
_SECRETS = re.compile(rf'(Bearer |\b(?:{_SECRET_NAMES})(?:=|": ?"))[^\s&"]+')
_PORT = re.compile(r"(?<=127\.0\.0\.1):\d+")
_RANDOM = re.compile(r"(?<================)\d{19}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")  # boundaries, part ids


def scrubbed(text):
    """The bearer token is repeated inside each part of a batch, where no header filter looks."""
    return _PORT.sub("", _RANDOM.sub("0", _SECRETS.sub(r"\1SCRUBBED", text)))


def _text(body):
    return body.decode() if isinstance(body, bytes) else body or ""


def _scrub_request(request):
    request.uri = scrubbed(request.uri)
    request.headers = {
        name: scrubbed(value) for name, value in request.headers.items() if name.lower() == "content-type"
    }
    request.body = scrubbed(_text(request.body)) or None
    return request


def _scrub_response(response):
    response["headers"] = {name: value for name, value in response["headers"].items() if name.lower() == "content-type"}
    response["body"]["string"] = scrubbed(_text(response["body"]["string"])).encode()
    return response


def _same_calls(one, other):
    """Verbs and paths alone, so that a cassette outlives a change of wording, of search words or of the days read."""

    def calls(request):
        return request.method, request.path, re.findall(r"^(?:GET|POST) [^?\s]+", _text(request.body), re.MULTILINE)

    assert calls(one) == calls(other)


@contextmanager
def cassette(path, record_mode="none"):
    """Yields the bodies that the product sends, as they are before scrubbing."""
    recorder = VCR(
        record_mode=record_mode,
        before_record_request=_scrub_request,
        before_record_response=_scrub_response,
        decode_compressed_response=True,
    )
    recorder.register_matcher("calls", _same_calls)
    bodies, send, one_at_a_time = [], Guard.send, Lock()

    def send_in_turn(guard, request, **options):
        with one_at_a_time:  # vcrpy is not safe across threads
            bodies.append(_text(request.body))
            return send(guard, request, **options)

    replaying = record_mode == "none"
    with (
        patch.object(Guard, "send", send_in_turn),
        recorder.use_cassette(str(path), match_on=["calls"], allow_playback_repeats=replaying),
    ):
        yield bodies
