"""Change an item in the owner's words, and confirm it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from automation.app.review import Review
from automation.domain.review import Item, Status
from automation.reading.notes.edits import edited


def edit_item(
    review: Review, item_id: str, words: str, usual_length: timedelta, with_clashes: Callable[[list[Item]], list[Item]]
) -> Item:
    """An item that still has no time keeps the change and stays as it stood."""
    (item,) = with_clashes([edited(review.queue.get(item_id, review.now), words, review.now, usual_length)])
    return review.queue.put(replace(item, status=Status.CONFIRMED) if item.span else item, review.now)
