"""Queue the events of some notes for the owner's approval."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from automation.app.extract import Hearing
from automation.app.review import Review
from automation.domain.review import EVENT, Item, Status
from automation.domain.spans import Span
from automation.reading.notes.cues import any_of, name_the_same
from automation.reading.notes.events import DEFAULT_LEAD_MINUTES, CalledOff

RESCANNED_FOR = timedelta(days=7)

_COUNTS_FROM_NOW = any_of(
    "today, tonight, tomorrow, tmrw?, this (?:morning|afternoon|evening), in \\w+ (?:minutes|hours?|days)"
)


def queue_events(review: Review, hearings: Sequence[Hearing], *, rescan: bool) -> tuple[list[Item], list[Item]]:
    """The events heard and those called off, as they now stand. A `rescan` meets the same words in a file again."""
    heard = [_offer(review, hearing.events, rescan=rescan) for hearing in hearings]
    called_off = []
    for index, hearing in enumerate(hearings):
        since = {item.id for events in heard[index:] for item in events}
        called_off += [item for each in hearing.called_off if (item := _call_off(review, each, since))]
    ids, latest = (item.id for events in heard for item in events), {item.id: item for item in _events(review)}
    return [latest[each] for each in dict.fromkeys(ids) if each in latest], called_off


def _call_off(review: Review, called_off: CalledOff, heard_since: Container[str]) -> Item | None:
    """Only where one event can be meant, and only once. What the owner has confirmed is theirs to drop."""
    remark, events = f'a later note changes it: "{called_off.words}"', _events(review)
    meant = [item for item in events if item.id not in heard_since and called_off.may_mean(item)]
    meant = [item for item in meant if item.status is not Status.DISCARDED]
    if len(meant) != 1 or meant[0].recurrence or any(item.reason == remark for item in events):
        return None
    status = Status.DISCARDED if meant[0].status is Status.PENDING and called_off.is_final else meant[0].status
    return review.queue.put(replace(meant[0], status=status, reason=remark), review.now)


def _offer(review: Review, heard: Iterable[Item], *, rescan: bool) -> list[Item]:
    known = _events(review)
    scanned = review.queue.current(review.now - RESCANNED_FOR) if rescan else []
    events: dict[str, Item] = {}
    for item in heard:
        same = next((each for each in (*events.values(), *known) if _is_same(item, each)), None)
        same = same or next((each for each in scanned if _is_same_line(item, each)), None)
        if not (same and same.is_over(review.now)):
            events[(same or item).id] = _merged(same, item) if same else item
    return review.queue.offer(events.values(), review.now)


def events_today(review: Review) -> list[Item]:
    """Those that fall on today. One that repeats comes with today's times."""
    now, events = review.now, [item for item in _events(review) if item.status is not Status.DISCARDED]
    assert now.tzinfo
    today = Span.days(now.date(), now.date(), now.tzinfo)
    timed = [replace(item, span=span) for item in events for span in item.occurrences(today)]
    untimed = [item for item in events if not item.span and item.day == now.date()]
    return [*sorted(timed, key=lambda item: item.span or today), *untimed]


def waiting_events(review: Review) -> list[Item]:
    return [item for item in _events(review) if item.status is Status.PENDING]


def _events(review: Review) -> list[Item]:
    return [item for item in review.queue.current(review.now) if item.type == EVENT]


def _is_same(item: Item, other: Item) -> bool:
    starts = [each.span and each.span.start for each in (item, other)]
    at_one_time = starts[0] == starts[1] and item.day == other.day and item.day is not None
    return item.id == other.id or (at_one_time and name_the_same(item.title, other.title))


def _is_same_line(item: Item, other: Item) -> bool:
    """Last night's "tomorrow" does not become another day because the file was added to this morning."""
    is_relative = item.heard is not None and bool(_COUNTS_FROM_NOW.search(item.heard.words))
    return is_relative and (item.heard, item.title) == (other.heard, other.title)


def _merged(known: Item, again: Item) -> Item:
    """Hearing a pending event again adds what is new, and forgets nothing."""
    if known.status is not Status.PENDING:
        return known
    # The shorter of two lengths is more often the one that nobody stated.
    is_restated = again.span and known.span and again.span.start == known.span.start and again.span >= known.span
    return replace(
        known,
        span=again.span if is_restated else known.span,
        location=again.location or known.location,
        attendees=tuple(dict.fromkeys(known.attendees + again.attendees)),
        clash=again.clash if is_restated else known.clash,
        notes=again.notes or known.notes,
        lead_minutes=known.lead_minutes if again.lead_minutes == DEFAULT_LEAD_MINUTES else again.lead_minutes,
    )
