"""The searches that tell about a mail before it is opened. Gmail's queries and mail files use the same ones.

Each finds the mail that has any of its phrases, as whole words. training/ranking.py writes them.
"""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

SEARCHES: Mapping[str, Sequence[str]] = json.loads(Path(__file__).with_suffix(".json").read_bytes())


def searches_that_find(text: str) -> frozenset[str]:
    words = " {} ".format(" ".join(re.findall(r"\w+", text.lower())))
    return frozenset(name for name, phrases in SEARCHES.items() if any(f" {one} " in words for one in phrases))
