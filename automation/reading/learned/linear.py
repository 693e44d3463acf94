"""A linear model over hashed features: does a mail ask to meet?

Each sentence gets a score, and the mail counts as much as its strongest sentences do, so the one that asks is known
although only whole mails were labelled. `training/linear.py` makes the weights.
"""

import math
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from automation.reading.learned.features import OutlinedMail, features_of
from automation.reading.learned.wording import OutlinedSentence

WEIGHTS_FILE = Path(__file__).with_name("linear.bin")
BUCKETS = 1 << 19
UNIT = 128  # weights are stored as 16-bit multiples of 1/UNIT, and compressed
SHORT_SENTENCE = 40  # features


class LinearScore(NamedTuple):
    asks: float  # log-odds
    strongest: OutlinedSentence  # the sentence that asks most


def glance_at(passage: OutlinedMail, weights: Sequence[int] = ()) -> LinearScore:
    each, whole = features_of(passage)
    weights = weights or _shipped_weights()
    scores = [_sum(weights, buckets_of(features)) * damping(len(features)) for features in each]
    return LinearScore(
        _soft_maximum(scores) + _sum(weights, buckets_of(whole)), passage.sentences[scores.index(max(scores))]
    )


def buckets_of(features: Iterable[str]) -> list[int]:
    return [zlib.crc32(feature.encode(errors="replace")) % BUCKETS for feature in features]


def damping(features: int) -> float:
    """Keeps a long sentence from adding up to a request out of scattered words."""
    return math.sqrt(SHORT_SENTENCE / max(features, SHORT_SENTENCE))


def _sum(weights: Sequence[int], buckets: Iterable[int]) -> float:
    return sum(map(weights.__getitem__, buckets)) / UNIT


def _soft_maximum(scores: list[float]) -> float:
    top = max(scores)
    return top + math.log(sum(math.exp(score - top) for score in scores))


@cache
def _shipped_weights() -> Sequence[int]:
    return memoryview(zlib.decompress(WEIGHTS_FILE.read_bytes())).cast("h")
