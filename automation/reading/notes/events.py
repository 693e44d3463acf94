"""A note's events as items for the review queue, and the earlier events that it calls off."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from automation.domain.marks import Marks
from automation.domain.notes import Note
from automation.domain.review import EVENT, HeardAt, ReviewItem, stable_id
from automation.domain.spans import HOUR, Span
from automation.reading.notes import vocabulary
from automation.reading.notes.aspects import form_in
from automation.reading.notes.corrections import agree, corrected
from automation.reading.notes.layout import Medium
from automation.reading.notes.placing import Placement, place
from automation.reading.notes.plan import NotedPlan
from automation.reading.notes.retiming import marks_of

DEFAULT_LEAD_MINUTES = 10


@dataclass(frozen=True)
class CalledOff:
    """A plan that a note cancels or moves, and that an earlier note may have made."""

    title: str
    marks: Marks
    words: str
    is_final: bool  # "moved to 3" is not: only the earlier event has the day

    def may_mean(self, item: ReviewItem, now: datetime) -> bool:
        return vocabulary.name_the_same(self.title, item.title) and agree(marks_of(item, now), self.marks)


def called_off(plans: Iterable[NotedPlan]) -> list[CalledOff]:
    return [
        CalledOff(
            plan.title,
            plan.given_up if form_in(plan.given_up) else corrected(plan.dating.heading, plan.given_up),
            plan.sentence,
            is_final=plan.is_off or (plan.has_day and plan.has_hour and not (plan.marks.unsure or plan.marks.at[1:])),
        )
        for plan in plans
        if plan.given_up
    ]


def events_of(plans: Iterable[NotedPlan], note: Note, now: datetime, default_length: timedelta) -> list[ReviewItem]:
    """`now` is on the owner's clock."""
    events: dict[object, ReviewItem] = {}
    before, now = Placement(), now.astimezone(note.zone or now.tzinfo)
    for plan in plans:
        is_long = vocabulary.LASTS_AN_HOUR.search(plan.title) or vocabulary.is_an_outing(plan.title)
        before = placed = place(plan, now, HOUR if is_long else default_length, before)
        if placed.is_ahead(now):
            item = _item(plan, placed, note, now)
            if (last := next(reversed(events.values()), None)) and (longer := _continued(last, item)):
                events[next(reversed(events))] = longer
                continue
            # People who talk say a plan several times, in other words each time.
            events.setdefault(item.span.start if plan.medium is Medium.TALK and item.span else item.id, item)
    return list(events.values())


def _continued(item: ReviewItem, more: ReviewItem) -> ReviewItem | None:
    """ "Out of office Thursday and Friday" is one event."""
    is_same = item.all_day and more.all_day and (item.title, item.heard) == (more.title, more.heard)
    if not (is_same and item.span and more.span and item.span.end == more.span.start):
        return None
    return replace(item, span=Span(item.span.start, more.span.end))


def _item(plan: NotedPlan, placed: Placement, note: Note, now: datetime) -> ReviewItem:
    assert isinstance(now.tzinfo, ZoneInfo)
    details, span = plan.details, placed.span
    title = details.title if details.title != "Meeting" else ""
    title = title or f"Meeting with {' and '.join(details.attendees)}".removesuffix(" with ")
    # A series is the same one whichever of its days comes next.
    moment = f"{span.start.astimezone(now.tzinfo):%H:%M}" if span and placed.rule else span and span.start
    return ReviewItem(
        id=stable_id(EVENT, sorted(vocabulary.content_words(title)), placed.rule, moment or placed.days),
        type=EVENT,
        title=title,
        zone=now.tzinfo,
        span=span,
        reason=placed.remark or plan.remark,
        known_day=placed.days[0] if len(placed.days) == 1 and not span else None,
        location=details.location,
        attendees=details.attendees,
        notes=details.notes,
        heard=HeardAt(note.file, plan.position, "audio" if note.is_audio else "keyboard", plan.sentence, note.session),
        lead_minutes=DEFAULT_LEAD_MINUTES if details.lead_minutes is None else details.lead_minutes,
        recurrence=placed.rule,
        all_day=placed.all_day,
        takes_time=not (placed.all_day and vocabulary.ONLY_MARKS_A_DAY.search(title)),
    )
