"""Change an item in the owner's words, and confirm it unless they call it off."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from automation.app.review import Review
from automation.domain.review import ReviewItem, ReviewStatus
from automation.reading.notes.edits import edited


def edit_item(
    review: Review,
    item_id: str,
    words: str,
    usual_minutes: int,
    with_clashes: Callable[[list[ReviewItem]], list[ReviewItem]],
) -> ReviewItem:
    """An item that still has no time keeps the change and stays as it stood."""
    known = review.queue.get(item_id, review.now)
    item = edited(replace(known, status=ReviewStatus.PENDING), words, review.now, timedelta(minutes=usual_minutes))
    (item,) = with_clashes([item])
    if item.status is not ReviewStatus.DISCARDED:
        item = replace(item, status=ReviewStatus.CONFIRMED if item.span else known.status)
    return review.queue.put(item, review.now)
