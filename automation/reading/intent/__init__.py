"""Is it a request? Three bands: draft a reply, mention it in the report, or skip it."""

from automation.reading.intent.features import passage_of
from automation.reading.intent.model import glance
from automation.reading.intent.one_mail import UNSURE

__all__ = ["UNSURE", "snippet_score"]


def snippet_score(snippet: str) -> float:
    """From 0 to 1, how much the opening words of a mail look like a request."""
    return glance(passage_of(snippet))
