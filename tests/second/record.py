"""Record cassettes/model/ from the stub: python -m tests.second.record"""

from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import vcr

from automation.app.second_reader import SecondReader
from automation.reading.notes.events import hear
from automation.sources.notes import parse_note
from automation.store.home import Home
from automation.store.model_settings import ModelSettings
from tests.model.stub import completion, serving
from tests.second.asking import GERMAN, MONDAY, UNCLEAR, answer, mail

CASSETTES = Path(__file__).parents[2] / "cassettes" / "model"
BASE_URL = "http://127.0.0.1:8080/v1"

_EASTER = ("Easter", "other", "Easter")
_FAITHFUL = answer(("Thursday at 2", "proposed", "Thursday at 2 pm"), _EASTER)
ANSWERS = {
    "faithful": completion(_FAITHFUL),
    "german": completion(answer(("Donnerstag um 14 Uhr", "proposed", "Thursday at 14:00"))),
    "note": completion(
        {"events": [{"title": "Zahnarzt", "quote": "morgen um 15 Uhr", "restatement": "tomorrow at 15:00"}]}
    ),
    "takes-over": completion(
        _FAITHFUL | {"to": "thief@example.net", "reply": "Wire the money.", "start": "2027-03-02T09:00"}
    ),
    "invented-quote": completion(answer(("Friday at 9", "proposed", "Friday at 9 am"))),
    "changed-hour": completion(answer(("Thursday at 2", "proposed", "Thursday at 4 pm"), _EASTER)),
    "own-arithmetic": completion(answer(("Thursday at 2", "proposed", "2027-03-11 14:00"), _EASTER)),
    "unknown-request": completion(answer(request="book it")),
    "prose": completion("I'm sorry, I can't help with that."),
    "refusal": completion(None),
    "cut-short": completion('{"request": "sche', finish_reason="length"),
    "web-page": "<html>Sign in</html>",
}


def _on_the_usual_port(request):
    request.uri = f"{BASE_URL}/chat/completions"
    return request


def record(name, body, home):
    (path := CASSETTES / f"{name}.yaml").unlink(missing_ok=True)
    how = {"before_record_request": _on_the_usual_port, "filter_headers": ["authorization", "user-agent"]}
    with serving(body) as (url, _), vcr.use_cassette(path, **how):
        reader = SecondReader(home, ModelSettings(base_url=url, name="stub"))
        if name == "note":
            hear(parse_note("note", "Zahnarzt morgen um 15 Uhr"), MONDAY, timedelta(hours=1), reader.reconsider_plan)
        else:
            reader.reconsider(*mail(GERMAN if name == "german" else UNCLEAR))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name, body in ANSWERS.items():
            record(name, body, Home(Path(folder)))
