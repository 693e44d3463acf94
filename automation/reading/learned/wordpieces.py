"""Words to the numbered pieces that the network knows."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

VOCABULARY_FILE = Path(__file__).with_name("vocabulary.txt")
PADDING, UNKNOWN, OPENS, CLOSES, LINE_ENDS = SPECIAL_PIECES = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "¶")
MOST_PIECES = 4  # a word of more is a name or a code, and says nothing

_WORD = re.compile(
    r"(?P<link>(?:https?://|www\.)\S+)|(?P<email>(?<!\S)[^\s@]{1,64}@\w\S+)|\d+|[^\W\d_]+|(?P<sign>\S)(?P=sign)*"
)
_PLAIN_SIGNS = str.maketrans("’‘“”–—•·", "''\"\"----")


def pieces_in(text: str, start: int, end: int) -> Iterator[tuple[int, int, int]]:
    """Each piece's number, with the start and end of the word that it is part of."""
    for word in _WORD.finditer(text, start, end):
        plain = word["sign"] or word.lastgroup or word[0]
        yield from ((piece, *word.span()) for piece in _pieces_of(plain[:40]))


def number_of(piece: str) -> int:
    return _vocabulary()[piece]


@lru_cache(maxsize=20_000)
def _pieces_of(word: str) -> tuple[int, ...]:
    """The longest known piece first. One that continues a word is spelled with ## before it."""
    letters = unicodedata.normalize("NFKD", word.lower().translate(_PLAIN_SIGNS))
    rest, known = "".join(letter for letter in letters if not unicodedata.combining(letter)), _vocabulary()
    pieces: list[int] = []
    while rest:
        mark = "##" if pieces else ""
        length = next((length for length in range(len(rest), 0, -1) if mark + rest[:length] in known), 0)
        if not length or len(pieces) == MOST_PIECES:
            return (known[UNKNOWN],)
        pieces.append(known[mark + rest[:length]])
        rest = rest[length:]
    return tuple(pieces)


@cache
def _vocabulary() -> dict[str, int]:
    return {piece: number for number, piece in enumerate(VOCABULARY_FILE.read_text(encoding="utf-8").split())}
