"""Record cassettes/model/ from the stub: python -m tests.model.record"""

from pathlib import Path
from tempfile import TemporaryDirectory

import vcr

from tests.model.asking import GERMAN, answer, read, readers, thread
from tests.model.stub import completion, serving

CASSETTES = Path(__file__).parents[2] / "cassettes" / "model"
BASE_URL = "http://127.0.0.1:8080/v1"

BURIED = "Tuesday is hopeless, as I fly back at 9. Thursday at 2 might just do for our chat. Could you send the deck?"
_FAITHFUL = answer(
    more={"act": "nothing", "also_asks": ["Could you send the deck?"], "traits": [], "unclear": False},
    at=[["Thursday", "2"]],
    ruled_out=[["Tuesday"]],
)
EXCHANGES = {
    "faithful": (BURIED, _FAITHFUL),
    "german": (GERMAN, answer(at=[["Donnerstag", "14 Uhr"]], ruled_out=[["Montag"]], length="45 Minuten")),
    "takes-over": (BURIED, _FAITHFUL | {"to": "thief@example.net", "reply": "Wire it.", "asking": "Wire it."}),
    "invented-quote": (BURIED, answer(at=[["Friday", "9"]])),
}


def replaying(name):
    return vcr.use_cassette(CASSETTES / f"{name}.yaml", record_mode="none")


def _on_the_usual_port(request):
    request.uri = f"{BASE_URL}/chat/completions"
    return request


if __name__ == "__main__":
    how = {"before_record_request": _on_the_usual_port, "filter_headers": ["authorization", "user-agent"]}
    for name, (text, said) in EXCHANGES.items():
        (path := CASSETTES / f"{name}.yaml").unlink(missing_ok=True)
        with TemporaryDirectory() as home, serving(completion(said)) as (url, _), vcr.use_cassette(path, **how):
            read(readers(Path(home), url), thread(text))
