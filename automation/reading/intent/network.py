"""A small transformer that reads the gist of a mail, in NumPy. `training/network.py` makes the weights."""

import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from automation.reading.intent.gist import UNKNOWN, Gist
from automation.reading.intent.linear import Odds

WEIGHTS_FILE = Path(__file__).with_name("network.npz")
HEAD_WIDTH = 32
MOST_TOKENS = 112

Matrix = NDArray[np.float32]
Spellings = Mapping[int, list[int]]  # from a word's key to its tokens


def weigh(gist: Gist) -> Odds:
    spellings, weights = _shipped()
    return odds_of(*tokens_of(gist, spellings), weights)


def key_of(word: str) -> int:
    return zlib.crc32(word.encode(errors="replace"))


def tokens_of(gist: Gist, spellings: Spellings) -> tuple[list[int], list[int]]:
    """The tokens, and for each whether it is of the text that is answered."""
    own, answered = (_spelled(words, spellings) for words in gist)
    return (own + answered)[:MOST_TOKENS], ([0] * len(own) + [1] * len(answered))[:MOST_TOKENS]


def odds_of(tokens: list[int], sides: list[int], weights: Mapping[str, Matrix]) -> Odds:
    def dense(name: str, rows: Matrix) -> Matrix:
        return (weights[name] @ rows.T).T + weights[f"{name}.bias"]

    def normed(name: str, rows: Matrix) -> Matrix:
        centred = rows - rows.mean(-1, keepdims=True)
        scaled: Matrix = centred / np.sqrt((centred * centred).mean(-1, keepdims=True)) * weights[name]
        return scaled + weights[f"{name}.bias"]

    state = normed("norm", weights["tokens"][tokens] + weights["places"][: len(tokens)] + weights["sides"][sides])
    for layer in [name.removesuffix(".query") for name in weights if name.endswith(".query")]:
        heard = _attended(*(dense(f"{layer}.{name}", state) for name in ("query", "key", "value")))
        state = normed(f"{layer}.attended", state + dense(f"{layer}.mix", heard))
        wide = _gelu(dense(f"{layer}.widen", state))
        state = normed(f"{layer}.fed", state + dense(f"{layer}.narrow", wide))
    return Odds(*dense("odds", state.mean(0)).tolist())


def _spelled(words: Iterable[str], spellings: Spellings) -> list[int]:
    """Names and rare words are all alike, and a run of them counts as one."""
    unknown = spellings[key_of(UNKNOWN)]
    return [token for tokens, _ in groupby(spellings.get(key_of(word), unknown) for word in words) for token in tokens]


def _attended(*projections: Matrix) -> Matrix:
    query, key, value = (rows.reshape(len(rows), -1, HEAD_WIDTH).swapaxes(0, 1) for rows in projections)
    scores = query @ key.swapaxes(1, 2) / HEAD_WIDTH**0.5
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    heard: Matrix = shares @ value / shares.sum(-1, keepdims=True)
    return heard.swapaxes(0, 1).reshape(projections[0].shape)


def _gelu(rows: Matrix) -> Matrix:
    return np.asarray(rows * (0.5 + 0.5 * np.tanh(rows * (0.7978846 + 0.0356774 * rows * rows))), np.float32)


def unpacked(stored: Mapping[str, NDArray[np.generic]]) -> tuple[Spellings, dict[str, Matrix]]:
    """A large matrix is stored as small whole numbers, with a step for each row."""
    rows = zip(stored["keys"].tolist(), stored["spellings"].tolist(), strict=True)
    spellings = {key: [token for token in tokens if token] for key, tokens in rows}
    weights = {name: stored[name].astype(np.float32) for name in stored if name not in ("keys", "spellings")}
    for name in [name for name in weights if f"{name}.step" in weights]:
        weights[name] *= weights.pop(f"{name}.step")
    return spellings, weights


@cache
def _shipped() -> tuple[Spellings, dict[str, Matrix]]:
    with np.load(WEIGHTS_FILE) as stored:
        return unpacked(stored)
