"""What the network reads of a mail: the subject, the sentences most likely to ask, and a little of what it answers."""

from collections.abc import Iterator, Sequence

from automation.reading.intent.features import PIECES_OF_A_REQUEST, Passage
from automation.reading.intent.wording import Wording

SUBJECT_WORDS = 8
OWN_WORDS = 56
ANSWERED_WORDS = 20
OPENS, CLOSES, UNKNOWN = "[CLS]", "[SEP]", "[UNK]"

Gist = tuple[list[str], list[str]]  # the mail's own words, and those that it answers


def gist_of(passage: Passage, strengths: Sequence[float]) -> Gist:
    """`strengths` says of each sentence how much it looks like a request."""
    own = _strongest(passage.sentences, strengths, OWN_WORDS)
    pieces = [len(sentence.parts & PIECES_OF_A_REQUEST) for sentence in passage.answered]
    answered = _strongest(passage.answered, pieces, ANSWERED_WORDS)
    return [OPENS, *passage.subject.words[:SUBJECT_WORDS], CLOSES, *own, CLOSES], list(answered)


def _strongest(sentences: Sequence[Wording], strengths: Sequence[float], room: int) -> Iterator[str]:
    """The words of as many strong sentences as there is room for, in the order of the mail."""
    kept: dict[int, tuple[str, ...]] = {}
    for index in sorted(range(len(sentences)), key=strengths.__getitem__, reverse=True):
        words = sentences[index].words
        if words and (len(words) <= room or not kept):
            kept[index] = words[:room]
            room -= len(kept[index])
    for _, words in sorted(kept.items()):
        yield from words if words[-1] == "?" else (*words, ".")
