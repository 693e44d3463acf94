"""Fine-tune a public text encoder as the network. It uses a GPU where there is one."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from automation.reading.learned.network import FACTS, ROLES
from automation.reading.learned.wordpieces import UNKNOWN, number_of

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
LINK_WIDTH = 128
BATCH = 48
EPOCHS = 8
RATE = 1.5e-4
REAL_REQUEST_REPEATS = 2
HIDDEN_SHARE = 0.05  # of tokens, so that no single word decides
PADDED_SHARE = 0.3  # of invented mails get sentences of real ones, so that a request counts whatever surrounds it
INVENTED_ODDS = 0.7  # invented mail asks far more often than real mail does
ROLE_IMPORTANCE = 0.15
SWAPPED_WORDS = (
    "monday tuesday wednesday thursday friday",
    "january february march april june july august september october november december",
)


@dataclass(frozen=True)
class Lesson:
    tokens: np.ndarray
    sides: np.ndarray
    facts: np.ndarray
    roles: np.ndarray  # by token
    links: np.ndarray  # by pair of tokens; -1 where unknown
    cuts: list[int]  # where the sentences of the new text start, and where it ends
    is_invented: bool


class Network(torch.nn.Module):
    def __init__(self, encoder: torch.nn.Module) -> None:
        super().__init__()
        self.encoder, width = encoder, encoder.config.hidden_size
        self.attention = torch.nn.Linear(width, len(FACTS))  # each fact looks at words of its own
        self.facts = torch.nn.Linear(width, len(FACTS))
        self.roles = torch.nn.Linear(width, len(ROLES))
        self.ends = torch.nn.Linear(width, 2 * LINK_WIDTH)
        torch.nn.init.constant_(self.roles.bias, -4)

    def forward(self, tokens: torch.Tensor, sides: torch.Tensor) -> tuple[torch.Tensor, ...]:
        present = tokens > 0
        return self.read_off(self.encoder(tokens, present, sides).last_hidden_state, -1e4 * ~present[..., None])

    def read_off(self, states: torch.Tensor, padding: torch.Tensor | float = 0.0) -> tuple[torch.Tensor, ...]:
        shares = (self.attention(states) + padding).softmax(1)
        earlier, later = map(_turned_by_place, self.ends(states).split(LINK_WIDTH, -1))
        return (
            (shares * self.facts(states)).sum(1),
            self.roles(states),
            earlier @ later.transpose(1, 2) / LINK_WIDTH**0.5,
        )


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
    epoch = [*lessons, *real_requests * (REAL_REQUEST_REPEATS - 1)]
    filler = [*_sentences_of(lesson for lesson in lessons if not lesson.is_invented and lesson.facts[0] == 0)]
    steps = EPOCHS * -(-len(epoch) // BATCH)
    heads = [weight for name, weight in network.named_parameters() if not name.startswith("encoder.")]
    optimizer = torch.optim.AdamW([{"params": encoder.parameters()}, {"params": heads, "lr": 1e-3}], RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(15 * (step + 1), steps - step) / steps)
    for _ in range(EPOCHS):
        for batch in _batches([_varied(lesson, filler, dice) for lesson in epoch], dice):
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
        outputs = network(_stacked(batch, "tokens", 0), _stacked(batch, "sides", 0))
        for lesson, facts, roles, links in zip(batch, *(one.half().cpu().numpy() for one in outputs), strict=True):
            length = len(lesson.tokens)
            yield facts, roles[:length], links[:length, :length]


def _sentences_of(lessons: Iterator[Lesson]) -> Iterator[np.ndarray]:
    for lesson in lessons:
        yield from (one for one in np.split(lesson.tokens, lesson.cuts)[1:-1] if 5 < len(one) < 35)


def _varied(lesson: Lesson, filler: Sequence[np.ndarray], dice: random.Random) -> Lesson:
    if filler and lesson.is_invented and not lesson.facts[3:7].any() and dice.random() < PADDED_SHARE:
        lesson = _with_sentences(lesson, np.concatenate(dice.sample(filler, dice.randint(1, 3))), dice)
    tokens = lesson.tokens.copy()
    for words in SWAPPED_WORDS:
        numbers = [number_of(word) for word in words.split()]
        for old, new in zip(numbers, dice.sample(numbers, len(numbers)), strict=True):
            tokens[lesson.tokens == old] = new
    return replace(lesson, tokens=tokens)


def _with_sentences(lesson: Lesson, added: np.ndarray, dice: random.Random) -> Lesson:
    """They propose nothing. Whatever else they may do is not known."""
    places = [dice.choice([lesson.cuts[min(1, len(lesson.cuts) - 1)], lesson.cuts[0], lesson.cuts[-1]])] * len(added)
    roles = np.full(len(ROLES), np.nan)
    roles[0] = lesson.roles[0, 0]  # the opening token proposes nothing either, where the mail has marks at all
    return replace(
        lesson,
        tokens=np.insert(lesson.tokens, places, added),
        sides=np.insert(lesson.sides, places, 0),
        roles=np.insert(lesson.roles, places, roles, 0),
        links=np.insert(np.insert(lesson.links, places, -1, 0), places, -1, 1),
    )


def _batches(lessons: Sequence[Lesson], dice: random.Random) -> list[Sequence[Lesson]]:
    """Of about one length each, as padding costs as much as words do."""
    ordered = sorted(lessons, key=lambda lesson: len(lesson.tokens) * dice.uniform(1, 1.6))
    batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    return dice.sample(batches, len(batches))


def _stacked(batch: Sequence[Lesson], name: str, padding: float) -> torch.Tensor:
    arrays = [getattr(lesson, name) for lesson in batch]
    stack = np.full((len(arrays), *np.max([array.shape for array in arrays], 0)), padding, arrays[0].dtype)
    for row, array in zip(stack, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(stack).to(DEVICE, non_blocking=True)


def _loss(network: Network, batch: Sequence[Lesson]) -> torch.Tensor:
    tokens, wanted_roles = _stacked(batch, "tokens", 0), _stacked(batch, "roles", np.nan).float()
    hidden = (torch.rand(tokens.shape, device=DEVICE) < HIDDEN_SHARE) & (tokens > 0) & (wanted_roles != 1).all(-1)
    with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
        outputs = network(tokens.masked_fill(hidden, number_of(UNKNOWN)), _stacked(batch, "sides", 0))
    facts, roles, links = (output.float() for output in outputs)
    lift = torch.tensor([[INVENTED_ODDS * lesson.is_invented] + [0] * (len(FACTS) - 1) for lesson in batch])
    importance = torch.tensor([2] + [0.5] * (len(FACTS) - 1), device=DEVICE)
    wanted_links = _stacked(batch, "links", -1).float()
    known_links = (wanted_links >= 0).triu(1)
    link_loss = cross_entropy(links, wanted_links.clamp(0), known_links.float(), reduction="none").sum((1, 2))
    return (
        (_known_loss(facts + lift.to(DEVICE), _stacked(batch, "facts", np.nan)) * importance).sum()
        + ROLE_IMPORTANCE * _known_loss(roles, wanted_roles).sum()
        + (link_loss / (1 + known_links.sum((1, 2))).sqrt()).sum()
    ) / len(batch)


def _known_loss(odds: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    return cross_entropy(odds, wanted.nan_to_num(), (~wanted.isnan()).float(), reduction="none")
