"""Spending the threads that a run may open on those most likely to ask for a meeting."""

from collections.abc import Container, Mapping

from automation.domain.mail import Inbox, Listing
from automation.domain.memory import Entry, State
from automation.planning.reconcile import needs_opening
from automation.reading.intent import snippet_score

# A snippet adds up to 1. On equal scores the newer thread goes first.
ASKED_FOR_AGAIN = 10
KNOWN_REQUEST = 1.75
SCHEDULING_WORDS = 1


def worth_opening(
    inbox: Inbox, entries: Mapping[str, Entry], redo: Container[str], *, can_draft: bool
) -> list[Listing]:
    """The listings that are new, changed or unfinished, the most promising first."""

    def is_due(listing: Listing) -> bool:
        entry = entries.get(listing.thread_id)
        return not entry or needs_opening(entry, listing.newest_inbound_id, inbox, can_draft=can_draft)

    def promise(listing: Listing) -> float:
        entry = entries.get(listing.thread_id)
        if listing.thread_id in redo:
            return ASKED_FOR_AGAIN
        if entry and (entry.kind.asks_to_meet or entry.offered or entry.agreed or entry.state is State.WAITING):
            return KNOWN_REQUEST
        return SCHEDULING_WORDS * listing.matches_scheduling_words + snippet_score(listing.snippet)

    due = [listing for listing in inbox.listings if listing.thread_id in redo or is_due(listing)]
    return sorted(due, key=promise, reverse=True)
