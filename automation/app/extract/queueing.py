"""Queue the events of some notes for the owner's approval."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import chain

from automation.app.extract import NoteEvents
from automation.app.review import Review
from automation.domain.review import EVENT, ReviewItem, ReviewStatus
from automation.domain.spans import Span
from automation.reading.notes.events import DEFAULT_LEAD_MINUTES, CalledOff
from automation.reading.notes.vocabulary import name_the_same
from automation.reading.patterns import any_of

RESCANNED_FOR = timedelta(days=7)

_RELATIVE = any_of(
    "today, tonight, tomorrow, tmrw?, this (?:morning|afternoon|evening), in \\w+ (?:minutes|hours?|days)"
)


def queue_events(
    review: Review, hearings: Sequence[NoteEvents], *, rescan: bool
) -> tuple[list[ReviewItem], list[ReviewItem]]:
    """The events heard and those called off, as they now stand. A `rescan` meets the same words in a file again."""
    heard = _offer(review, hearings, rescan=rescan)
    called_off = []
    for index, hearing in enumerate(hearings):
        since = set(chain(*heard[index:])) if hearing.called_off else set()
        called_off += [item for each in hearing.called_off if (item := _call_off(review, each, since))]
    latest = {item.id: item for item in _events(review)}
    return [latest[each] for each in dict.fromkeys(chain(*heard)) if each in latest], called_off


def _call_off(review: Review, called_off: CalledOff, heard_since: Container[str]) -> ReviewItem | None:
    """Only where one event can be meant, and only once. What the owner has confirmed is theirs to drop."""
    remark, events = f'a later note changes it: "{called_off.words}"', _events(review)
    meant = [item for item in events if item.id not in heard_since and called_off.may_mean(item, review.now)]
    meant = [item for item in meant if item.status is not ReviewStatus.DISCARDED]
    if len(meant) != 1 or meant[0].recurrence or any(item.reason == remark for item in events):
        return None
    status = (
        ReviewStatus.DISCARDED if meant[0].status is ReviewStatus.PENDING and called_off.is_final else meant[0].status
    )
    return review.queue.put(replace(meant[0], status=status, reason=remark), review.now)


def _offer(review: Review, hearings: Sequence[NoteEvents], *, rescan: bool) -> list[list[str]]:
    """For each note, the ids under which its events now wait."""
    known = {item.id: item for item in _events(review)}
    at_start = defaultdict(list)
    for item in known.values():
        at_start[item.day, item.span and item.span.start].append(item.id)
    scanned = {(item.heard, item.title): item for item in review.queue.current(review.now - RESCANNED_FOR) if rescan}
    heard: list[list[str]] = [[] for _ in hearings]
    for ids, item in ((ids, item) for ids, each in zip(heard, hearings, strict=True) for item in each.events):
        rivals = at_start[item.day, item.span and item.span.start] if item.day else []
        alike = (known[each] for each in rivals if name_the_same(item.title, known[each].title))
        # Last night's "tomorrow" does not become another day because the file was added to this morning.
        before = scanned.get((item.heard, item.title)) if item.heard and _RELATIVE.search(item.heard.words) else None
        same = known.get(item.id) or next(alike, before)
        if not (same and same.is_over(review.now)):
            known[(same or item).id] = _merged(same, item) if same else item
            ids.append((same or item).id)
            rivals += [] if same else [item.id]
    review.queue.offer((known[each] for each in dict.fromkeys(chain(*heard))), review.now)
    return heard


def events_today(review: Review) -> list[ReviewItem]:
    """Those that fall on today. One that repeats comes with today's times."""
    now, events = review.now, [item for item in _events(review) if item.status is not ReviewStatus.DISCARDED]
    assert now.tzinfo
    today = Span.days(now.date(), now.date(), now.tzinfo)
    timed = [replace(item, span=span) for item in events for span in item.occurrences(today)]
    untimed = [item for item in events if not item.span and item.day == now.date()]
    return [*sorted(timed, key=lambda item: item.span or today), *untimed]


def waiting_events(review: Review) -> list[ReviewItem]:
    return [item for item in _events(review) if item.status is ReviewStatus.PENDING]


def _events(review: Review) -> list[ReviewItem]:
    return [item for item in review.queue.current(review.now) if item.type == EVENT]


def _merged(known: ReviewItem, again: ReviewItem) -> ReviewItem:
    """NoteEvents a pending event again adds what is new, and forgets nothing."""
    if known.status is not ReviewStatus.PENDING:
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
