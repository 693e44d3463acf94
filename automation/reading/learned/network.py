"""A small transformer that says what a message does, which role each word has, and which words belong together."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean
from threading import Lock
from typing import Any

from automation.reading.learned.excerpt import Excerpt

WEIGHTS_FILE = Path(__file__).with_name("network.onnx")

ACTS = ("accepts", "declines", "withdraws", "nudges")
TRAITS = ("pitch", "bad_news", "in_person", "sends_link", "new_venue", "visiting")
FACTS = ("asks", "confirms", "moves", *ACTS, *TRAITS)  # of a message; the second and third hold if it asks
ROLES = (  # of a word; "exact" and "preferred" hold if it is proposed
    "proposed", "exact", "preferred", "ruled_out", "old", "deadline",
    "shift", "length", "zone", "series", "place", "also_asks",
)  # fmt: skip

_loading = Lock()


@dataclass(frozen=True)
class Scores:
    """All are log-odds."""

    excerpt: Excerpt
    facts: dict[str, float]
    roles: Sequence[Sequence[float]]  # by token, in the order of ROLES
    links: Sequence[Sequence[float]]  # that a token is in one option with a later token

    def chance(self, fact: str) -> float:
        return likelihood(self.facts[fact])

    def role(self, role: str, tokens: Sequence[int]) -> float:
        column = ROLES.index(role)
        return sum(self.roles[token][column] for token in tokens) / len(tokens)

    def link(self, one: Sequence[int], other: Sequence[int]) -> float:
        return fmean(self.links[min(a, b)][max(a, b)] for a in one for b in other)


def likelihood(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def score(excerpt: Excerpt) -> Scores:
    facts, roles, links = load().run(None, {name: [row] for name, row in excerpt.inputs.items()})
    return Scores(excerpt, dict(zip(FACTS, facts[0].tolist(), strict=True)), roles[0].tolist(), links[0])


def load() -> Any:
    with _loading:
        return _session()


@cache
def _session() -> Any:
    import onnxruntime  # it takes 0.1 s to import, and a run with nothing new does without

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # done in training
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(WEIGHTS_FILE, options, ["CPUExecutionProvider"])
