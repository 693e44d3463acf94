"""Rebuild the request model's weights.

    python -m training.train FOLDER...

Each folder holds mail/ and labels.jsonl, as for `make eval`. The examples beside this script are always used.
"""

import random
import sys
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from automation.reading.intent import linear, network
from automation.reading.intent.gist import gist_of
from training.examples import Example, labelled_mail, planted, written_mail
from training.linear import train
from training.network import Lesson, Network, packed, teach

RAREST_WORD = 2  # invented mails
WRITTEN_EPOCHS, WRITTEN_RATE = 2, 1.2e-4
MAIL_EPOCHS, MAIL_RATE = 5, 1.2e-4
REFRESHER = 0.4  # invented mails for each labelled one, so that they are not forgotten


def rebuild_linear(mail: Sequence[Example], written: Sequence[Example]) -> None:
    heads = train([*mail, *written, *planted(written, mail)])
    linear.WEIGHTS_FILE.write_bytes(zlib.compress(heads.tobytes(), 9))


def rebuild_network(mail: Sequence[Example], written: Sequence[Example]) -> None:
    """First from the invented mail, then from the labelled. Only the invented adds words, so no name gets in."""
    torch.manual_seed(0)
    uses = Counter(word for one in written for word in {word for each in one.passage.sentences for word in each.words})
    pupil = Network(word for word, count in uses.items() if count >= RAREST_WORD)

    def lesson(example: Example) -> Lesson:
        _, strengths = linear.weigh(example.passage)
        return Lesson(example, *network.tokens_of(gist_of(example.passage, strengths), pupil.spellings))

    labelled, invented, dice = [*map(lesson, mail)], [*map(lesson, written)], random.Random(0)
    refresher = min(int(REFRESHER * len(labelled)), len(invented))
    teach(pupil, [invented] * WRITTEN_EPOCHS, WRITTEN_RATE)
    teach(pupil, [labelled + dice.sample(invented, refresher) for _ in range(MAIL_EPOCHS)], MAIL_RATE)
    np.savez(network.WEIGHTS_FILE, **packed(pupil))  # inflating it would cost a run 0.1 s


def main(folders: Sequence[str]) -> None:
    mail, written = [example for folder in folders for example in labelled_mail(Path(folder))], list(written_mail())
    rebuild_linear(mail, written)
    rebuild_network(mail, written)
    print(f"Trained on {len(mail):,} labelled and {len(written):,} invented mails.")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main(sys.argv[1:])
