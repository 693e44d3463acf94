"""Fit the linear request model."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from automation.domain.request import Kind
from automation.reading.intent import linear
from automation.reading.intent.features import features_of
from training.examples import Example

PENALTY = 0.3
RAREST = 2  # a feature of one mail alone would only memorise it
STEPS = 100
# A larger scale lets a family's weights grow more freely: general features are trusted over single words.
# Within a family, the rarer features are freer.
SCALES = {
    "word": 1.0, "words": 0.7, "worded": 0.55, "part": 1.4, "parts": 0.55, "steps": 0.7, "move": 1.9, "setting": 0.65,
    "nearby": 0.4, "prompt": 0.8, "shape": 2.0, "count": 1.5, "has": 0.6, "both": 0.2, "anywhere": 0.35,
    "subject": 0.7, "title": 0.35, "earlier": 0.4, "origin": 5.0,
}  # fmt: skip


def fit(examples: Sequence[Example], targets: Sequence[float]) -> np.ndarray:
    """Logistic regression on the soft maximum of a mail's sentences plus its whole. Returns a weight a bucket."""
    seen = [_features(example) for example in examples]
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
    wanted, importance = np.array(targets), np.array([example.importance for example in examples])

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


def _features(example: Example) -> tuple[list[set[str]], set[str]]:
    """Invented mail asks to meet far more often than real mail does. Its origin, never seen in use, takes that up."""
    each, whole = features_of(example.passage)
    return each, whole if example.origin == "mail" else {*whole, f"origin:{example.origin}"}


def _matrix(rows: Sequence[set[str]], column: dict[str, int], scales: np.ndarray) -> sparse.csr_array:
    columns = [sorted(column[feature] for feature in row if feature in column) for row in rows]
    flat = np.array([index for row in columns for index in row])
    return sparse.csr_array((scales[flat], flat, np.cumsum([0, *map(len, columns)])), shape=(len(rows), len(column)))


def train(examples: Sequence[Example]) -> np.ndarray:
    """A row of weights for each of the three odds."""
    requests = [example for example in examples if example.likelihood == 1]
    heads = [
        fit(examples, [example.likelihood for example in examples]),
        fit(requests, [example.share_of(Kind.CONFIRM) for example in requests]),
        fit(requests, [example.share_of(Kind.RESCHEDULE) for example in requests]),
    ]
    return np.round(np.array(heads) * linear.UNIT).astype("<i2")
