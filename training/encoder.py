"""The public encoder that the network starts from, cut down to the word pieces that mail needs."""

from collections import Counter
from collections.abc import Iterable

import torch
from transformers import AutoModel, AutoTokenizer

from automation.reading.learned.wordpieces import SPECIAL_PIECES, VOCABULARY_FILE

BASE = "sentence-transformers/all-MiniLM-L12-v2"
COMMON_PIECES = slice(1996, 16_000)  # the base lists its pieces from here on, the commonest first
RAREST_USE = 2


def write_vocabulary(invented: Iterable[str]) -> None:
    """Only invented mail adds pieces, so that the list tells nothing of real mail."""
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    pieces = tokenizer.convert_ids_to_tokens(range(tokenizer.vocab_size))
    uses = Counter(piece for text in invented for piece in tokenizer.tokenize(text))
    short = (piece for piece in pieces if piece.isascii() and len(piece.removeprefix("##")) <= 2)
    kept = {*pieces[COMMON_PIECES], *short, *(piece for piece, count in uses.items() if count >= RAREST_USE)}
    vocabulary = [*SPECIAL_PIECES, *sorted(kept - {*SPECIAL_PIECES})]
    VOCABULARY_FILE.write_text("\n".join(vocabulary) + "\n", encoding="utf-8")


def load_encoder() -> torch.nn.Module:
    encoder = AutoModel.from_pretrained(BASE, add_pooling_layer=False)
    rows = AutoTokenizer.from_pretrained(BASE).convert_tokens_to_ids(VOCABULARY_FILE.read_text("utf-8").split())
    kept = encoder.get_input_embeddings().weight[rows].detach()
    encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(kept))
    return encoder
