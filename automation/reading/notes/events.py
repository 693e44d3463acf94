"""Which of a note's plans are events still to come, as items for the review queue."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import chain
from zoneinfo import ZoneInfo

from automation.domain.notes import Note
from automation.domain.review import EVENT, Heard, Item, stable_id
from automation.domain.spans import Span
from automation.reading.notes import cues
from automation.reading.notes.plans import Plan, plans_in
from automation.reading.notes.repeats import first_day, rule_in
from automation.reading.notes.settling import OpenTimeError, span_of
from automation.reading.notes.when import When
from automation.reading.second.vocabulary import FOREIGN_DAY
from automation.reading.times import DayForm

DEFAULT_LEAD_MINUTES = 10
HOUR = timedelta(hours=1)


def events_in(
    note: Note, now: datetime, default_length: timedelta, reconsider: Callable[[Plan], list[Plan]] | None = None
) -> list[Item]:
    """`now` is on the owner's clock. `reconsider` is where a second reader comes in."""
    events: dict[str, Item] = {}
    previous = None
    plans = filter(_is_event, plans_in(note, now))
    for plan in chain.from_iterable(map(reconsider, plans)) if reconsider else plans:
        item = item_of(plan, note, now, default_length, after=previous if plan.follows_on else None)
        previous = item.span.start.astimezone(now.tzinfo) if item.span else None
        if is_ahead(item, now):
            events.setdefault(item.id, item)
    return list(events.values())


def is_ahead(item: Item, now: datetime) -> bool:
    return item.span.start >= now if item.span else not item.day or item.day >= now.date()


def _is_event(plan: Plan) -> bool:
    title, when = plan.details.title, plan.when
    if plan.is_off or not (title or plan.details.attendees) or _is_past(plan):
        return False
    is_occasion = cues.names_an_occasion(title) or bool(plan.details.attendees)
    if cues.ONLY_A_FACT.search(plan.words) and not (
        is_occasion and not cues.ONLY_A_FACT.search(re.split(r"\d|\b(?:at|on)\b", plan.words)[0])
    ):
        return False
    if FOREIGN_DAY.search(when.doubt):
        return True
    if not when.hours:
        has_day = when.form is not DayForm.PERIOD or len(when.days) < 8
        return (
            is_occasion
            and has_day
            and not cues.CHORE_WITHOUT_AN_HOUR.match(title)
            and not cues.DEADLINE.search(plan.words)
        )
    if cues.DEADLINE.search(plan.words) or cues.CHORE.match(title):
        return (
            is_occasion
            and not cues.DEADLINE.search(title)
            and not re.search(r"\bdue\b", plan.words)
            and (not cues.CHORE.match(title) or bool(re.match(r"(?:book|take|bring|put|get|confirm)\b", title, re.I)))
        )
    is_sure = (
        when.has_day
        or bool(plan.heading.days)
        or plan.follows_on
        or (not when.hours.half_guessed and not plan.is_spoken)
    )
    return is_sure or is_occasion or bool(cues.LASTS_AN_HOUR.search(title)) or bool(re.match(r"call\b", title, re.I))


def _is_past(plan: Plan) -> bool:
    """Only the tense tells "Tuesday at 3" of last week from that of the next."""
    if plan.when.form in (DayForm.DATE, DayForm.RECURRING) or re.search(
        r"\b(?:tomorrow|tonight|next)\b", plan.words, re.I
    ):
        return False
    past = cues.PAST.search(plan.words)
    is_old_time = past and past[0].lower() == "was" and (plan.was_corrected or "(was" in plan.words)
    return (
        past is not None
        and not is_old_time
        and not cues.AHEAD.search(plan.words, past.end())
        and not re.search(r"\b(?:is|be|'ll)\b", plan.words[: past.start()])
    )


def item_of(plan: Plan, note: Note, now: datetime, default_length: timedelta, after: datetime | None = None) -> Item:
    assert isinstance(now.tzinfo, ZoneInfo)
    details = plan.details
    title = details.title or f"Meeting with {' and '.join(details.attendees)}"
    rule = rule_in(plan.words, plan.when.days if plan.when.form is DayForm.RECURRING else ())
    length = HOUR if cues.LASTS_AN_HOUR.search(title) else default_length
    when, span, reason = plan.when, None, "read by the model: check it against the words" if plan.read_by_model else ""
    try:
        when = _with_day(plan, rule)
        span = _span(plan, when, rule, now, length, after)
    except OpenTimeError as error:
        reason = str(error)
        when = When() if isinstance(error, _OpenDayError) else when
    day = when.days[0] if len(when.days) == 1 and not span else None
    moment = (
        f"{rule} {span.start.astimezone(now.tzinfo):%a %H:%M}" if rule and span else span.start if span else when.days
    )
    return Item(
        id=stable_id(EVENT, sorted(set(cues.content_words(title))), moment),
        type=EVENT,
        title=title,
        zone=now.tzinfo,
        span=span,
        reason=reason,
        known_day=day or (when.days[-1] if when.days and when.days[-1] < now.date() else None),
        location=details.location,
        attendees=details.attendees,
        notes=details.notes,
        heard=Heard(note.file, plan.position, "audio" if note.is_audio else "keyboard", plan.sentence),
        lead_minutes=DEFAULT_LEAD_MINUTES if details.lead_minutes is None else details.lead_minutes,
        recurrence=rule,
    )


class _OpenDayError(OpenTimeError):
    pass


def _with_day(plan: Plan, rule: str) -> When:
    """The day may come from a heading, a rule of repeating, the event before or the note's own date."""
    when, today = plan.when, plan.written.date()
    if rule and (when.form is DayForm.RECURRING or not when.has_day):
        if not when.has_day and "BYDAY" not in rule and "DAILY" not in rule:
            raise _OpenDayError("no day is named")
        return replace(when, days=(first_day(rule, today),))
    if when.has_day:
        return (
            replace(plan.heading.updated(when), hours=when.hours, roughly=when.roughly)
            if plan.heading.form is DayForm.PERIOD
            else when
        )
    source = plan.earlier.when if plan.earlier and plan.follows_on else plan.heading
    if source.has_day:
        return replace(
            when,
            days=source.days,
            form=DayForm.RELATIVE,
            doubt=when.doubt or source.doubt,
            roughly=when.roughly or source.roughly,
        )
    if cues.DAY_UNKNOWN.search(plan.words) or (plan.earlier and plan.earlier.when.days > (today,)):
        raise _OpenDayError("no day is named")
    return replace(when, days=(today,))


def _span(plan: Plan, when: When, rule: str, now: datetime, length: timedelta, after: datetime | None) -> Span:
    written = plan.written
    span = span_of(when, plan.words, max(written, after or written) if not rule else written - timedelta(1), length)
    while rule and span.start < now:
        when = (
            replace(when, days=(first_day(rule, max(when.days[0] + timedelta(1), now.date())),))
            if "BYDAY" in rule or "DAILY" in rule
            else replace(when, days=(when.days[0] + timedelta(7),))
        )
        span = span_of(when, plan.words, written - timedelta(1), length)
    if (
        when.form is DayForm.WEEKDAY
        and not rule
        and when.days[0] == written.date() + timedelta(7)
        and plan.heading.form is not DayForm.PERIOD
        and span.start - timedelta(7) > written > written.replace(hour=0, minute=0)
    ):
        raise _OpenDayError("that weekday may be today or a week from today")
    if not when.form and not rule and span.start < now and written == now:
        raise _OpenDayError("no day is named, and that hour has passed today")
    return Span(span.start + plan.shift, span.end + plan.shift)
