"""The review queue, with a markdown card and an .ics file for each item."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from automation.app.voice import VoiceBook
from automation.disk import write_atomically
from automation.domain.errors import UsageError
from automation.domain.review import ID_LENGTH, ReviewItem, ReviewStatus
from automation.store.home import Home
from automation.store.ledger import open_ledger
from automation.store.review_queue import ReviewQueue
from automation.store.settings import Settings
from automation.store.wording import load_templates
from automation.writing.cards import Cards, event_of
from automation.writing.invitation import as_ics


@dataclass(frozen=True)
class Review:
    queue: ReviewQueue
    cards: Cards
    now: datetime

    def confirm(self, item_id: str) -> ReviewItem:
        item = self.queue.get(item_id, self.now)
        if item.span is None:
            remedy = f'Give it one: meeting-drafts review edit {item.id} "tomorrow 3 pm".'
            raise UsageError(f"Item {item.id} has no time yet.", remedy)
        return self.queue.put(replace(item, status=ReviewStatus.CONFIRMED), self.now)

    def discard(self, item_id: str) -> ReviewItem:
        return self.queue.put(replace(self.queue.get(item_id, self.now), status=ReviewStatus.DISCARDED), self.now)


@contextmanager
def open_review(home: Home, settings: Settings, now: datetime) -> Iterator[Review]:
    """Changes to the queue are kept, together with their files, only if the block ends without an error."""
    assert isinstance(now.tzinfo, ZoneInfo)
    cards = Cards(load_templates(home), VoiceBook(home).voice(settings, now.tzinfo), now, home.review)
    with home.locked("review"), open_ledger(home.ledger) as connection, connection:
        queue = ReviewQueue(connection)
        before = set(queue.current(now))
        yield Review(queue, cards, now)
        queue.forget_old(now)
        live = [item for item in queue.current(now) if item.status is not ReviewStatus.DISCARDED]
        _keep_files(live, before, cards)


def _keep_files(items: list[ReviewItem], unchanged: set[ReviewItem], cards: Cards) -> None:
    wanted: set[Path] = set()
    for item in items:
        card, ics, event = cards.card_path(item), cards.ics_path(item), event_of(item)
        wanted |= {card, ics} if event else {card}
        if item not in unchanged or not card.exists():
            write_atomically(card, f"{cards.card(item)}\n")
        if event and (item not in unchanged or not ics.exists()):
            write_atomically(ics, as_ics(event, cards.now))
    ours = (path for kind in ("md", "ics") for path in cards.folder.glob(f"{'[0-9a-f]' * ID_LENGTH}.{kind}"))
    for path in set(ours) - wanted:
        path.unlink()
