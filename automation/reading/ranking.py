"""How likely an unopened thread is to ask for a meeting, by a linear model that training/ranking.py fits."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from automation.domain.mailbox import CALENDAR_PART, Listing
from automation.domain.searches import searches_that_find

WEIGHTS = Path(__file__).with_suffix(".json")
BIAS = "(any mail)"
# In log-odds. Older mail has had its turn on earlier runs; calendar mail says little in words, or not in English.
NEW_MAIL_BONUS = 1.5
CALENDAR_MAIL_FLOOR = -2.0
NAMED_UNOPENED = 3

_WEEKDAY = re.compile(r"\b(?:tues|wednes|thurs|fri)day\b")


def ranked(listings: Sequence[Listing]) -> list[Listing]:
    """In the order in which to open them."""
    return sorted(listings, key=lambda one: _promise(one) + NEW_MAIL_BONUS * one.is_new, reverse=True)


def likeliest(unopened: Sequence[Listing]) -> list[Listing]:
    """Those worth naming in the report."""
    return sorted(unopened, key=_promise, reverse=True)[:NAMED_UNOPENED]


def log_odds(listing: Listing, weights: Mapping[str, float]) -> float:
    score = sum(weights.get(feature, 0.0) for feature in features(listing.snippet, listing.found_by))
    return max(score, CALENDAR_MAIL_FLOOR) if CALENDAR_PART in listing.found_by else score


def features(snippet: str, found_by: Iterable[str]) -> list[str]:
    """All weekdays count as one word, and so do all numbers."""
    words = re.findall(r"[a-z]+|[#?]", re.sub(r"\d+", "#", _WEEKDAY.sub("monday", snippet.lower())))
    searches = [
        *(f"(found by {name})" for name in found_by),
        *(f"(opens with {name})" for name in searches_that_find(snippet)),
    ]
    return sorted({BIAS, *searches, *words, *map(" ".join, pairwise(words))})


@cache
def _promise(listing: Listing) -> float:
    return log_odds(listing, _weights())


@cache
def _weights() -> Mapping[str, float]:
    return dict(json.loads(WEIGHTS.read_bytes()))
