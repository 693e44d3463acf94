"""Fine-tune a public text encoder as the network. It uses a GPU where there is one."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import gelu, scaled_dot_product_attention

from automation.reading.learned.hints import HINTS
from automation.reading.learned.network import FACTS, ROLES
from automation.reading.learned.wordpieces import UNKNOWN, number_of
from training.lessons import Lesson
from training.variations import Variations

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
LINK_WIDTH = 128
BATCH = 96
EPOCHS = 18
RATE = 1e-4
REAL_REQUEST_REPEATS = 2
HIDDEN_SHARE = 0.05  # of tokens, so that no single word decides
INVENTED_ODDS = 0.7  # invented mail asks far more often than real mail does
ROLE_IMPORTANCE = {"proposed": 0.4, "ruled_out": 0.25, "exact": 0.25, "also_asks": 0.05}


class Network(torch.nn.Module):
    def __init__(self, encoder: torch.nn.Module) -> None:
        super().__init__()
        self.encoder, width = encoder, encoder.config.hidden_size
        self.hints = torch.nn.Embedding(HINTS, width)
        self.attention = torch.nn.Linear(width, len(FACTS))  # each fact looks at words of its own
        self.facts = torch.nn.Linear(width, len(FACTS))
        self.roles = torch.nn.Linear(width, len(ROLES))
        self.ends = torch.nn.Linear(width, 2 * LINK_WIDTH)
        torch.nn.init.zeros_(self.hints.weight)
        torch.nn.init.constant_(self.roles.bias, -4)

    def forward(self, tokens: torch.Tensor, sides: torch.Tensor, hints: torch.Tensor) -> tuple[torch.Tensor, ...]:
        padding = -1e4 * (tokens == 0).float() if self.training or len(tokens) > 1 else None
        states = self._encoded(tokens, sides, hints, padding)
        shares = (self.attention(states) + (0 if padding is None else padding[..., None])).softmax(1)
        earlier, later = map(_turned_by_place, self.ends(states).split(LINK_WIDTH, -1))
        links = earlier @ later.transpose(1, 2) / LINK_WIDTH**0.5
        return (shares * self.facts(states)).sum(1), self.roles(states), links

    def _encoded(
        self, tokens: torch.Tensor, sides: torch.Tensor, hints: torch.Tensor, padding: torch.Tensor | None
    ) -> torch.Tensor:
        """The encoder's own steps, with the hints added, and with no mask where one message is exported."""
        table, heads = self.encoder.embeddings, self.encoder.config.num_attention_heads
        words = table.word_embeddings(tokens) + table.token_type_embeddings(sides) + self.hints(hints)
        states = table.dropout(table.LayerNorm(words + table.position_embeddings.weight[: tokens.shape[1]]))
        width, mask = self.encoder.config.hidden_size // heads, None if padding is None else padding[:, None, None]
        options = {"dropout_p": 0.1 * self.training, "scale": width**-0.5}
        for layer in self.encoder.encoder.layer:
            own = layer.attention.self
            parts = (part(states).view(len(tokens), -1, heads, width) for part in (own.query, own.key, own.value))
            heard = scaled_dot_product_attention(*(part.transpose(1, 2) for part in parts), mask, **options)
            states = layer.attention.output(heard.transpose(1, 2).reshape(len(tokens), -1, heads * width), states)
            states = layer.output(gelu(layer.intermediate.dense(states)), states)
        return states


def _turned_by_place(ends: torch.Tensor) -> torch.Tensor:
    """Rotary positions: the product of two ends then depends on how far apart they stand."""
    half = LINK_WIDTH // 2
    speeds = 10_000 ** -(torch.arange(half, device=ends.device) / half)
    angles = torch.arange(ends.shape[1], device=ends.device)[:, None] * speeds
    x, y = ends.split(half, -1)
    return torch.cat([x * angles.cos() - y * angles.sin(), x * angles.sin() + y * angles.cos()], -1)


def teach(encoder: torch.nn.Module, lessons: Sequence[Lesson], seed: int = 0) -> Network:
    torch.manual_seed(seed)
    network, dice = Network(encoder).to(DEVICE).train(), random.Random(seed)
    real_requests = [lesson for lesson in lessons if not lesson.is_invented and lesson.facts[0] == 1]
    epoch, variations = [*lessons, *real_requests * (REAL_REQUEST_REPEATS - 1)], Variations(lessons, dice)
    steps = EPOCHS * -(-len(epoch) // BATCH)
    added = [weight for name, weight in network.named_parameters() if not name.startswith("encoder.")]
    optimizer = torch.optim.AdamW([{"params": encoder.parameters()}, {"params": added, "lr": 1e-3}], RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(15 * (step + 1), steps - step) / steps)
    for _ in range(EPOCHS):
        for batch in _batches([variations.of(lesson) for lesson in epoch], dice):
            _loss(network, batch).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
    return network.eval()


@torch.no_grad()
def answers(network: Network, lessons: Sequence[Lesson]) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    for start in range(0, len(lessons), BATCH):
        batch = lessons[start : start + BATCH]
        outputs = network(*_stacked(batch, "inputs", 0).unbind(-1))
        for lesson, facts, roles, links in zip(batch, *(one.half().cpu().numpy() for one in outputs), strict=True):
            length = len(lesson.inputs)
            yield facts, roles[:length], links[:length, :length]


def _batches(lessons: Sequence[Lesson], dice: random.Random) -> list[Sequence[Lesson]]:
    """Of about one length each, as padding costs as much as words do."""
    ordered = sorted(lessons, key=lambda lesson: len(lesson.inputs) * dice.uniform(1, 1.6))
    batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    return dice.sample(batches, len(batches))


def _stacked(batch: Sequence[Lesson], name: str, padding: float) -> torch.Tensor:
    arrays = [getattr(lesson, name) for lesson in batch]
    stack = np.full((len(arrays), *np.max([array.shape for array in arrays], 0)), padding, arrays[0].dtype)
    for row, array in zip(stack, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(stack).to(DEVICE, non_blocking=True)


def _loss(network: Network, batch: Sequence[Lesson]) -> torch.Tensor:
    tokens, sides, hints = _stacked(batch, "inputs", 0).unbind(-1)
    wanted_roles = _stacked(batch, "roles", np.nan).float()
    hidden = (torch.rand(tokens.shape, device=DEVICE) < HIDDEN_SHARE) & (tokens > 0)
    with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
        outputs = network(tokens.masked_fill(hidden, number_of(UNKNOWN)), sides, hints)
    facts, roles, links = (output.float() for output in outputs)
    lift = torch.tensor([[INVENTED_ODDS * lesson.is_invented] + [0] * (len(FACTS) - 1) for lesson in batch])
    importance = torch.tensor([2] + [0.5] * (len(FACTS) - 1), device=DEVICE)
    wanted_links = _stacked(batch, "links", -1).float()
    known_links = (wanted_links >= 0).triu(1)
    role_importance = torch.tensor([ROLE_IMPORTANCE.get(role, 0.15) for role in ROLES], device=DEVICE)
    link_loss = cross_entropy(links, wanted_links.clamp(0), known_links.float(), reduction="none").sum((1, 2))
    return (
        (_known_loss(facts + lift.to(DEVICE), _stacked(batch, "facts", np.nan)) * importance).sum()
        + (_known_loss(roles, wanted_roles) * role_importance).sum()
        + (link_loss / (1 + known_links.sum((1, 2))).sqrt()).sum()
    ) / len(batch)


def _known_loss(odds: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    return cross_entropy(odds, wanted.nan_to_num(), (~wanted.isnan()).float(), reduction="none")
