"""Three linear models over hashed features: does a mail ask to meet, does it confirm, does it move.

Each sentence gets a score, and the mail counts as much as its strongest sentences do, so the one that asks is known
although only whole mails were labelled. `training/train.py` makes the weights.
"""

import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from automation.domain.request import Kind
from automation.reading.intent.features import Passage, features_of
from automation.reading.intent.wording import Wording

DRAFT_FROM = 0.5
DRAFT_SHORT_FROM = 0.3  # a short mail that names a time seldom looks like a request by chance
SHORT_MAIL = 45  # words
MENTION_FROM = 0.08

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
BUCKETS = 1 << 19
UNIT = 2048  # weights are stored as 16-bit multiples of 1/UNIT
RARE_KINDS_FROM = -0.7  # log-odds; confirming and moving are rare in the training mail, so they get the benefit
SHORT_SENTENCE = 40  # features
ASKS, CONFIRMS, MOVES = range(3)


@dataclass(frozen=True)
class Verdict:
    likelihood: float  # that the mail is a request
    sentence: Wording  # the one that asks most
    kind: Kind  # if it is a request
    asks: bool  # surely enough for a draft

    @property
    def may_ask(self) -> bool:
        return self.asks or self.likelihood >= MENTION_FROM


def judge(passage: Passage, doubt: float = 0.0) -> Verdict:
    """`doubt` is what is known against a request from outside the text, in log-odds."""
    each, whole = features_of(passage)
    sentences, rest = [buckets_of(features) for features in each], buckets_of(whole)
    scores = {head: [_sum(head, one) * damping(len(one)) for one in sentences] for head in (ASKS, CONFIRMS, MOVES)}
    totals = {head: _soft_maximum(scores[head]) + _sum(head, rest) for head in scores}
    kinds = {Kind.SCHEDULE: RARE_KINDS_FROM, Kind.CONFIRM: totals[CONFIRMS], Kind.RESCHEDULE: totals[MOVES]}
    asking = passage.sentences[scores[ASKS].index(max(scores[ASKS]))]
    likelihood = (1 + math.tanh((totals[ASKS] - doubt) / 2)) / 2
    bar = DRAFT_SHORT_FROM if passage.length <= SHORT_MAIL and "WHEN" in passage.parts else DRAFT_FROM
    return Verdict(likelihood, asking, max(kinds, key=kinds.__getitem__), likelihood >= bar)


def buckets_of(features: Iterable[str]) -> list[int]:
    return [zlib.crc32(feature.encode(errors="replace")) % BUCKETS for feature in features]


def damping(features: int) -> float:
    """Keeps a long sentence from adding up to a request out of scattered words."""
    return math.sqrt(SHORT_SENTENCE / max(features, SHORT_SENTENCE))


def _sum(head: int, buckets: Iterable[int]) -> float:
    return sum(map(_weights(head).__getitem__, buckets)) / UNIT


def _soft_maximum(scores: list[float]) -> float:
    top = max(scores)
    return top + math.log(sum(math.exp(score - top) for score in scores))


@cache
def _weights(head: int) -> memoryview:
    return memoryview(WEIGHTS_FILE.read_bytes()).cast("h")[head * BUCKETS : (head + 1) * BUCKETS]
