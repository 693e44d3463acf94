"""What a model that takes 2 s a call adds to a first run of 20 threads: python -m benchmarks.model_speed"""

import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import BORDERLINE, LATENCY_SECONDS, PRODUCT, ROUNDS, measure
from tests.google import morning
from tests.google.stand_in import StandIn
from tests.google.stand_in.account import NOW
from tests.model.stub import completion, serving

CALL_SECONDS = 2
MOST_SECONDS_ADDED = 5


def slow_answer(_question: object) -> str:
    """A useless one, so that both runs leave the same drafts."""
    time.sleep(CALL_SECONDS)
    return completion("{}")


def first_run(google: StandIn, settings: str) -> float:
    with TemporaryDirectory() as home:
        google.reset()
        google.log_in(Path(home))
        morning.fill(google.account, others=14)
        google.account.receive("Priit Saar <priit@fernhill.example>", "Easement", BORDERLINE)
        Path(home, "config.toml").write_text(settings)
        return measure(google, [PRODUCT, "run", "--home", home, "--now", NOW.isoformat()], threads=20, drafts=5).seconds


if __name__ == "__main__":
    with StandIn(LATENCY_SECONDS) as google, serving(slow_answer) as (url, asked):
        block = f'[model]\nbase_url = "{url}"\nname = "slow"\nreads = "all"'
        added = statistics.median(first_run(google, block) - first_run(google, "") for _ in range(ROUNDS))
    print(
        f"A model adds {added:.1f} s to a first run, in {len(asked) // ROUNDS} calls (at most {MOST_SECONDS_ADDED} s)"
    )
    sys.exit(added > MOST_SECONDS_ADDED)
