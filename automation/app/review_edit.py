"""Change an item in the owner's words, and confirm it."""

from dataclasses import replace
from datetime import timedelta

from automation.app.review import Review
from automation.domain.review import Item, Status
from automation.reading.notes.edits import edited


def edit_item(review: Review, item_id: str, words: str, usual_length: timedelta) -> Item:
    """An item that still has no time keeps the change and stays as it stood."""
    item = edited(review.queue.get(item_id, review.now), words, review.now, usual_length)
    return review.queue.put(replace(item, status=Status.CONFIRMED) if item.span else item, review.now)
