"""Change an item in the owner's words, and confirm it unless they call it off."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from automation.app.review import Review
from automation.domain.review import Item, Status
from automation.reading.notes.edits import edited


def edit_item(
    review: Review, item_id: str, words: str, usual_minutes: int, with_clashes: Callable[[list[Item]], list[Item]]
) -> Item:
    """An item that still has no time keeps the change and stays as it stood."""
    known = review.queue.get(item_id, review.now)
    item = edited(replace(known, status=Status.PENDING), words, review.now, timedelta(minutes=usual_minutes))
    (item,) = with_clashes([item])
    if item.status is not Status.DISCARDED:
        item = replace(item, status=Status.CONFIRMED if item.span else known.status)
    return review.queue.put(item, review.now)
