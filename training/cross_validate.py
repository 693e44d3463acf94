"""How well the built-in reader does on mail that it was not trained on.

    python -m training.cross_validate FOLDER...

The mail is split by subject. A part is read with models that were trained, as `training.train` does it, on the rest.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from unittest.mock import patch

import numpy as np

from automation.app.turns import read_thread
from automation.reading.learned import linear, network
from automation.reading.learned.excerpt import excerpt_of
from benchmarks.reading import outcomes, print_figures
from training.encoder import load_encoder
from training.examples import ZONE, Example, labelled_mail, written_mail
from training.lessons import lesson_of
from training.linear import rows_of, train
from training.network import answers, teach

FOLDS = 5
MEASURED = (2, 3)  # the reader was designed with parts 0 and 1 in view, and each part costs a training

Scored = tuple[Example, linear.LinearScore, Sequence[np.ndarray]]


def scored_unseen(examples: Sequence[Example]) -> Iterator[Scored]:
    rows = rows_of(examples)
    for fold in MEASURED:
        weights = train([row for row in rows if row.example.fold(FOLDS) != fold]).tolist()
        pupil = teach(load_encoder(), [lesson_of(one) for one in examples if one.fold(FOLDS) != fold])
        unseen = [one for one in examples if one.fold(FOLDS) == fold and not one.is_invented]
        for example, output in zip(unseen, answers(pupil, [lesson_of(one) for one in unseen]), strict=True):
            yield example, linear.glance_at(example.passage, weights), output


def report(scored: Iterable[Scored]) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example, glance, (facts, roles, links) in scored:
        by_name = dict(zip(network.FACTS, facts.tolist(), strict=True))
        scores = network.Scores(excerpt_of(example.page), by_name, roles.tolist(), links)
        with (
            patch.object(linear, "glance_at", return_value=glance),
            patch.object(network, "score", return_value=scores),
        ):
            request = read_thread(example.thread, example.owner, ZONE)
        counts[example.source].update(outcomes(request, example.case, ZONE))
    for source, count in counts.items():
        print(f"\n{source}")
        print_figures(count)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    report(scored_unseen([*written_mail(), *(one for name in sys.argv[1:] for one in labelled_mail(Path(name)))]))
