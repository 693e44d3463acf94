"""Fit the linear request model."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from automation.reading.learned import linear
from automation.reading.learned.features import OutlinedMail, features_of
from training.examples import Example

PENALTY = 0.3
RAREST = 2  # a feature of one mail alone would only memorise it
STEPS = 100
IMPORTANCE = {"mail": 1.0, "written": 0.35, "planted": 0.175}
LONGEST_HOST = 14  # sentences
# A larger scale lets a family's weights grow more freely: general features are trusted over single words.
# Within a family, the rarer features are freer.
SCALES = {
    "word": 1.0, "words": 0.7, "worded": 0.55, "part": 1.4, "parts": 0.55, "steps": 0.7, "move": 1.9, "setting": 0.65,
    "nearby": 0.4, "prompt": 0.8, "shape": 2.0, "count": 1.5, "has": 0.6, "both": 0.2, "anywhere": 0.35,
    "subject": 0.7, "title": 0.35, "earlier": 0.4, "origin": 5.0,
}  # fmt: skip


class Row(NamedTuple):
    example: Example
    origin: str
    sentences: list[set[str]]  # the features of each
    whole: set[str]


def fit(examples: Sequence[Row], targets: Sequence[float]) -> np.ndarray:
    """Logistic regression on the soft maximum of a mail's sentences plus its whole. Returns a weight a bucket."""
    seen = [(row.sentences, row.whole) for row in examples]
    counts = Counter(feature for each, whole in seen for feature in whole.union(*each))
    known = sorted(feature for feature, count in counts.items() if count >= RAREST)
    column = {feature: index for index, feature in enumerate(known)}
    rarity = np.log(1 + len(examples) / np.array([counts[feature] for feature in known])) / 4
    scales = rarity * [SCALES[feature.partition(":")[0]] for feature in known]
    rows = [features for each, _ in seen for features in each]
    sentences = sparse.diags_array([linear.damping(len(row)) for row in rows]) @ _matrix(rows, column, scales)
    wholes = _matrix([whole for _, whole in seen], column, scales)
    sizes = np.array([len(each) for each, _ in seen])
    starts = np.cumsum(sizes) - sizes
    wanted, importance = np.array(targets), np.array([IMPORTANCE[row.origin] for row in examples])

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = sentences @ weights
        pooled = np.logaddexp.reduceat(scores, starts)
        totals = pooled + wholes @ weights
        errors = importance * (expit(totals) - wanted)
        blame = np.exp(scores - np.repeat(pooled, sizes)) * np.repeat(errors, sizes)
        loss = importance @ (np.logaddexp(0, totals) - wanted * totals) + PENALTY / 2 * weights @ weights
        return loss, sentences.T @ blame + wholes.T @ errors + PENALTY * weights

    found = minimize(loss_and_gradient, np.zeros(len(known)), jac=True, method="L-BFGS-B", options={"maxiter": STEPS})
    return np.bincount(linear.buckets_of(known), weights=found.x * scales, minlength=linear.BUCKETS)


def rows_of(examples: Sequence[Example]) -> list[Row]:
    rows = [_row(one, one.passage, "written" if one.is_invented else "mail") for one in examples]
    return [*rows, *_planted(examples)]


def _row(example: Example, passage: OutlinedMail, origin: str) -> Row:
    """Invented mail asks to meet far more often than real mail does. Its origin, never seen in use, takes that up."""
    each, whole = features_of(passage)
    return Row(example, origin, each, whole if origin == "mail" else {*whole, f"origin:{origin} {example.source}"})


def _planted(examples: Sequence[Example]) -> Iterator[Row]:
    """Each invented mail set inside one that asks nothing, so that a request counts however much surrounds it."""
    quiet = [one.passage for one in examples if not (one.is_invented or one.likelihood)]
    hosts, dice = [passage for passage in quiet if len(passage.sentences) <= LONGEST_HOST], random.Random(0)
    for example in examples if hosts else ():
        if example.is_invented and not (example.thread.subject or example.page.earlier):
            host = dice.choice(hosts)
            cut = dice.randint(0, len(host.sentences))
            sentences = host.sentences[:cut] + example.passage.sentences + host.sentences[cut:]
            yield _row(example, replace(host, sentences=sentences), "planted")


def _matrix(rows: Sequence[set[str]], column: dict[str, int], scales: np.ndarray) -> sparse.csr_array:
    columns = [sorted(column[feature] for feature in row if feature in column) for row in rows]
    flat = np.array([index for row in columns for index in row])
    return sparse.csr_array((scales[flat], flat, np.cumsum([0, *map(len, columns)])), shape=(len(rows), len(column)))


def train(rows: Sequence[Row]) -> np.ndarray:
    """A weight for each bucket."""
    return np.round(fit(rows, [row.example.likelihood for row in rows]) * linear.UNIT).astype("<i2")
