"""What else the calendar holds at an item's time."""

from collections.abc import Sequence
from dataclasses import replace

from automation.app.busy_time import BusyReader
from automation.app.voice import VoiceBook
from automation.domain.calendar import BusyTime
from automation.domain.review import ReviewItem
from automation.reading.notes.vocabulary import name_the_same
from automation.writing.time_words import TimeWords, joined


def with_clashes(items: Sequence[ReviewItem], calendar: BusyReader) -> list[ReviewItem]:
    if not (spans := [item.span for item in items if item.span and item.takes_time]):
        return list(items)
    voice = VoiceBook(calendar.home).voice(calendar.settings, calendar.policy.zone)
    busy, times = calendar.read(spans), TimeWords(calendar.policy, voice, calendar.now)
    return [replace(item, clash=_clash(item, busy, times)) for item in items]


def _clash(item: ReviewItem, busy: BusyTime, times: TimeWords) -> str:
    if not (item.span and item.takes_time):
        return ""
    when = times.short if item.all_day else times.hours
    others = [
        f"{one.title or 'busy'} ({'all day' if one.all_day else when(one.span)})"
        for one in busy.during(item.span)
        if one.uid != item.id and not (one.span.start == item.span.start and name_the_same(one.title, item.title))
    ]
    return joined(others) or ("" if busy.knows(item.span) else "unknown, since the calendar does not cover that time")
