"""Which threads are the most likely to ask for a meeting."""

from collections.abc import Iterable

from automation.domain.mail import Listing
from automation.reading.intent import snippet_score


def ranked(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda one: one.matches_scheduling_words + snippet_score(one.snippet), reverse=True)


def likeliest(listings: Iterable[Listing]) -> list[Listing]:
    return [one for one in ranked(listings)[:3] if one.matches_scheduling_words]
