"""Rebuild the built-in reader's weights.

    python -m training.train FOLDER...

Each folder holds mail/, labels.jsonl and marks.jsonl. The invented mail beside this script is always used.
"""

import sys
import zlib
from pathlib import Path

from automation.reading.learned import linear, network
from training.encoder import load_encoder, write_vocabulary
from training.examples import labelled_mail, written_mail
from training.export import export
from training.lessons import lesson_of
from training.linear import rows_of, train
from training.network import teach


def main(folders: list[str]) -> None:
    written = list(written_mail())
    write_vocabulary(example.thread.messages[0].text for example in written)
    examples = [*written, *(example for folder in folders for example in labelled_mail(Path(folder)))]
    linear.WEIGHTS_FILE.write_bytes(zlib.compress(train(rows_of(examples)).tobytes(), 9))
    export(teach(load_encoder(), [lesson_of(example) for example in examples]), network.WEIGHTS_FILE)
    print(f"Trained on {len(examples) - len(written):,} labelled and {len(written):,} invented mails.")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main(sys.argv[1:])
