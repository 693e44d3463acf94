"""Fine-tune a public sentence encoder as the request network, and pack it for NumPy."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from automation.domain.request import Kind
from automation.reading.intent import gist
from automation.reading.intent.network import MOST_TOKENS, Spellings, key_of
from training.examples import Example

BASE = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS = (0, 1, 2, 3)  # of six; the last two added nothing in cross-validation
COMMON_WORDS = slice(1996, 6500)  # the base's vocabulary lists whole words from here on, the commonest first
LONGEST_SPELLING = 4  # tokens
MARKS = (gist.OPENS, gist.CLOSES, gist.UNKNOWN, ".", "?")
STAND_INS = {
    "<link>": "link", "<quote>": '"', "<1:1>": "meeting", "<length>": "30 minutes", "<clock>": "3 pm",
    "<number>": "500", "<date>": "12th", "<small>": "3",
}  # fmt: skip

BATCH = 32
HIDDEN_SHARE = 0.12  # of tokens, so that no single word decides
KIND_IMPORTANCE = 0.3
INVENTED_ODDS = 1.0  # invented mail asks far more often than real mail does
STEPS_A_SPREAD = 7  # about five bits a weight in a wheel

_LAYER_PARTS = {
    "query": "attention.self.query", "key": "attention.self.key", "value": "attention.self.value",
    "mix": "attention.output.dense", "attended": "attention.output.LayerNorm",
    "widen": "intermediate.dense", "narrow": "output.dense", "fed": "output.LayerNorm",
}  # fmt: skip


@dataclass(frozen=True)
class Lesson:
    example: Example
    tokens: list[int]
    sides: list[int]


class Network(torch.nn.Module):
    """It knows the base's commonest words and `more_words`, and no others."""

    def __init__(self, more_words: Iterable[str]) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attn_implementation="eager", attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )  # fmt: skip
        self.encoder.encoder.layer = torch.nn.ModuleList(self.encoder.encoder.layer[index] for index in LAYERS)
        self.spellings, used = _vocabulary(more_words)
        known = self.encoder.get_input_embeddings().weight[used].detach()
        self.encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(known))
        self.odds = torch.nn.Linear(self.encoder.config.hidden_size, 3)

    def forward(self, lessons: Sequence[Lesson]) -> torch.Tensor:
        tokens = pad_sequence([torch.tensor(lesson.tokens) for lesson in lessons], batch_first=True)
        sides = pad_sequence([torch.tensor(lesson.sides) for lesson in lessons], batch_first=True)
        present = tokens > 0
        if self.training:
            tokens[torch.rand(tokens.shape) < HIDDEN_SHARE] = self.spellings[key_of(gist.UNKNOWN)][0]
        states = self.encoder(tokens, present, sides).last_hidden_state
        return self.odds((states * present[..., None]).sum(1) / present.sum(1, keepdim=True))


def _vocabulary(more_words: Iterable[str]) -> tuple[Spellings, list[int]]:
    """How each word is spelled, and the base's number for each token. Token 0 pads."""
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    common = filter(str.isalpha, tokenizer.convert_ids_to_tokens(range(tokenizer.vocab_size))[COMMON_WORDS])
    words = sorted({*MARKS, *STAND_INS, *common, *more_words})
    spelled = {word: tokenizer.encode(STAND_INS.get(word, word), add_special_tokens=False) for word in words}
    spelled = {word: tokens for word, tokens in spelled.items() if 0 < len(tokens) <= LONGEST_SPELLING}
    used = sorted({tokenizer.pad_token_id}.union(*spelled.values()))
    return {key_of(word): np.searchsorted(used, tokens).tolist() for word, tokens in spelled.items()}, used


def teach(network: Network, epochs: Iterable[Sequence[Lesson]], rate: float) -> None:
    dice = random.Random(0)
    batches = [batch for lessons in epochs for batch in _batches(lessons, dice)]
    groups = [{"params": network.encoder.parameters()}, {"params": network.odds.parameters(), "lr": 10 * rate}]
    optimizer = torch.optim.AdamW(groups, rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min(10 * (step + 1), len(batches) - step) / len(batches)
    )
    network.train()
    for batch in batches:
        _loss(network(batch), [lesson.example for lesson in batch]).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    network.eval()


def _batches(lessons: Sequence[Lesson], dice: random.Random) -> list[Sequence[Lesson]]:
    """Of about one length each, as padding costs as much as words do."""
    ordered = sorted(lessons, key=lambda lesson: len(lesson.tokens) + 10 * dice.random())
    batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    return dice.sample(batches, len(batches))


def _loss(odds: torch.Tensor, examples: Sequence[Example]) -> torch.Tensor:
    wanted, importance, lift = [], [], []
    for example in examples:
        of_kind = KIND_IMPORTANCE * (example.likelihood == 1)
        wanted.append([example.likelihood, example.share_of(Kind.CONFIRM), example.share_of(Kind.RESCHEDULE)])
        importance.append([example.importance * share for share in (1, of_kind, of_kind)])
        lift.append([INVENTED_ODDS * (example.origin != "mail"), 0.0, 0.0])
    return binary_cross_entropy_with_logits(odds + torch.tensor(lift), torch.tensor(wanted), torch.tensor(importance))


def packed(network: Network) -> dict[str, np.ndarray]:
    """What `automation.reading.intent.network.unpacked` reads."""
    embeddings = network.encoder.embeddings
    modules = {"norm": embeddings.LayerNorm, "odds": network.odds}
    for index, layer in enumerate(network.encoder.encoder.layer):
        modules |= {f"{index}.{name}": layer.get_submodule(path) for name, path in _LAYER_PARTS.items()}
    weights = {
        "tokens": embeddings.word_embeddings.weight,
        "places": embeddings.position_embeddings.weight[:MOST_TOKENS],
        "sides": embeddings.token_type_embeddings.weight,
        **{name: module.weight for name, module in modules.items()},
        **{f"{name}.bias": module.bias for name, module in modules.items()},
    }
    spellings = sorted(network.spellings.items())
    stored = {
        "keys": np.array([key for key, _ in spellings], np.uint32),
        "spellings": np.array([np.pad(tokens, (0, LONGEST_SPELLING - len(tokens))) for _, tokens in spellings], "u2"),
    }
    for name, tensor in weights.items():
        stored |= _compact(name, tensor.detach().numpy())
    return stored


def _compact(name: str, matrix: np.ndarray) -> dict[str, np.ndarray]:
    if matrix.ndim == 1 or len(matrix) <= MOST_TOKENS:
        return {name: matrix.astype(np.float16)}
    widest = np.abs(matrix).max(1, keepdims=True) / np.iinfo(np.int8).max
    step = np.maximum(matrix.std(1, keepdims=True) / STEPS_A_SPREAD, widest)
    return {name: np.round(matrix / step).astype(np.int8), f"{name}.step": step}
