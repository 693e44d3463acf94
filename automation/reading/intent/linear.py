"""Three linear models over hashed features: does a mail ask to meet, does it confirm, does it move.

Each sentence gets a score, and the mail counts as much as its strongest sentences do, so the one that asks is known
although only whole mails were labelled. `training/linear.py` makes the weights.
"""

import math
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from automation.reading.intent.features import Passage, features_of

WEIGHTS_FILE = Path(__file__).with_name("linear.bin")
BUCKETS = 1 << 19
UNIT = 128  # weights are stored as 16-bit multiples of 1/UNIT, and compressed
SHORT_SENTENCE = 40  # features


class Odds(NamedTuple):
    """As logarithms. The last two hold if the mail asks."""

    asks: float
    confirms: float
    moves: float


def weigh(passage: Passage, heads: Sequence[Sequence[int]] = ()) -> tuple[Odds, list[float]]:
    """The odds for the mail, and how strongly each of its sentences asks."""
    each, whole = features_of(passage)
    sentences, rest = [buckets_of(features) for features in each], buckets_of(whole)
    heads = heads or _shipped_heads()
    scores = [[_sum(head, one) * damping(len(one)) for one in sentences] for head in heads]
    return Odds(*(_soft_maximum(own) + _sum(head, rest) for head, own in zip(heads, scores, strict=True))), scores[0]


def buckets_of(features: Iterable[str]) -> list[int]:
    return [zlib.crc32(feature.encode(errors="replace")) % BUCKETS for feature in features]


def damping(features: int) -> float:
    """Keeps a long sentence from adding up to a request out of scattered words."""
    return math.sqrt(SHORT_SENTENCE / max(features, SHORT_SENTENCE))


def _sum(head: Sequence[int], buckets: Iterable[int]) -> float:
    return sum(map(head.__getitem__, buckets)) / UNIT


def _soft_maximum(scores: list[float]) -> float:
    top = max(scores)
    return top + math.log(sum(math.exp(score - top) for score in scores))


@cache
def _shipped_heads() -> list[Sequence[int]]:
    weights = memoryview(zlib.decompress(WEIGHTS_FILE.read_bytes())).cast("h")
    return [weights[start : start + BUCKETS] for start in range(0, len(weights), BUCKETS)]
