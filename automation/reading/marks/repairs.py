"""Marks that the words beside them show to be wrong or to lack a part, put right."""

import re
from calendar import day_name
from dataclasses import replace

from automation.domain.marks import Marks, Option, Phrase, without_phrases
from automation.domain.request import Kind
from automation.reading.grammar import HoursShape
from automation.reading.grammar.marked import meaning_of, values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours, Zone
from automation.reading.text.page import Page

AFTERWARDS = re.compile(
    r"(?<!or )\b(?:after that|afterwards?|after(?: it)?(?=[?.!]|$)"
    r"|(?:once|when) (?:it|that)(?:['’]s| is) (?:over|done))\b",
    re.I,
)
AFTERWARDS_REACH = 60  # characters
_SAME_TIME = re.compile(
    r"\b(?:(?:same|usual) (?:time|hour|slot|start)|(?:time|timing|else) (?:is |stays )?(?:the same|unchanged))\b", re.I
)
_AT_ONCE = re.compile(r"asap|as soon as \w+(?: can)?", re.I)
_COUNTS = re.compile(r"\b(?:down to|of|only|just|all|are) $", re.I)


def without_crossed_days(marks: Marks, page: Page) -> Marks:
    """In "Thursday 2am there (Wednesday 8pm here)", the day of one half does not go with the hour of the other."""
    for mention in page.new.times.mentions:
        if (echo := mention.echo) and echo.days and echo.days != mention.days:
            halves = {
                option: {each.start < echo.start for each in option if each.starts_in(mention.start, mention.end)}
                for option in marks.proposed
            }
            if any(len(each) == 1 for each in halves.values()):
                marks = marks.without(*(option for option in halves if len(halves[option]) == 2))
    return marks


def with_event_waited_for(marks: Marks, page: Page) -> Marks:
    """ "The demo is on Friday at 1. Could we talk afterwards?" asks, as a guess, for what is left of that day."""
    for event in (each for each in page.new.times.mentions if each.hours and len(each.days) == 1):
        own = [option for option in marks.within if any(each.starts_in(event.start, event.end) for each in option)]
        words = AFTERWARDS.search(page.new.text, event.end, event.end + AFTERWARDS_REACH)
        if not words or marks.at or len(own) != 1 or any(values_in(option, WrittenHours) for option in marks.ruled_out):
            continue
        is_waited_for = any(words.start() < each.end for each in own[0]) or not values_in(own[0], WrittenHours)
        if is_waited_for and event.hours and event.hours.shape in (HoursShape.EXACT, HoursShape.RANGE):
            taken = page.phrase(event.start, event.end, f'the words "{words[0]}"')
            marks = marks.without(*own).doubting(page.phrase(*words.span(), "an event whose end is not sure"))
            day = replace(taken, text=event.days[0].isoformat())
            return replace(marks, within=(*marks.within, (day,)), ruled_out=(*marks.ruled_out, (taken,)), deadline=())
    return marks


def without_zoned_copies(marks: Marks) -> Marks:
    """In "2pm ET or Friday morning", a reader may join the zone to Friday alone. That frees no whole day."""

    def is_a_zone(phrase: Phrase) -> bool:
        return [type(value) for value in meaning_of(phrase.text, phrase.said_at).choices[0]] == [Zone]

    times = {option: {each for each in option if not is_a_zone(each)} for option in marks.proposed}
    zoned = (option for option in marks.within if len(times[option]) < len(option))
    copies = [option for option in zoned if any(times[option] < other for other in times.values())]
    return replace(marks, within=tuple(option for option in marks.within if option not in copies))


def without_counts(marks: Marks, page: Page) -> Marks:
    """The 3 of "we are down to 3" is no deadline."""

    def is_a_count(phrase: Phrase) -> bool:
        return phrase.text.isdecimal() and bool(_COUNTS.search(page.lead(phrase.start, phrase.section)))

    return replace(marks, deadline=tuple(option for option in marks.deadline if not any(map(is_a_count, option))))


def with_urgency_as_deadline(marks: Marks) -> Marks:
    """ "As soon as possible" proposes no day. Where no other is named, it says by when."""
    urgent = [each for option in marks.within for each in option if _AT_ONCE.fullmatch(each.text)]
    within = without_phrases(marks.within, lambda each: each in urgent)
    is_open = urgent and not (within or marks.at or marks.deadline)
    return replace(marks, within=within, deadline=((urgent[0],),) if is_open else marks.deadline)


def with_same_time(marks: Marks, page: Page, kind: Kind) -> Marks:
    """Outside a move, "same time" counts only in the sentence that names the day."""
    if not (same := _SAME_TIME.search(page.new.text)):
        return marks
    if marks.at:
        return replace(marks, at=tuple(_on_the_same_weekday(option, page) for option in marks.at))
    phrase = Phrase("same time", page.new.sent, 1, same.start(), f'the words "{same[0]}"')

    def is_beside(other: Phrase) -> bool:
        between = page.new.text[min(same.end(), other.end) : max(same.start(), other.start)]
        return other.is_new and not re.search(r"[.?!]\s", between)

    within = ((*one, phrase) if kind is Kind.RESCHEDULE or any(map(is_beside, one)) else one for one in marks.within)
    return replace(marks, within=tuple(within))


def _on_the_same_weekday(option: Option, page: Page) -> Option:
    """ "Same time next week" keeps the weekday of the hour that it takes from an earlier message."""
    days = values_in(option, WrittenDays)
    for hour in (phrase for phrase in option if phrase.is_earlier and [each.weekdays for each in days] == [()]):
        for said in page.sections[hour.section].times.mentions:
            if said.start <= hour.start < said.end and len(said.days) == 1 and days[0].period:
                return (*option, replace(hour, text=day_name[said.days[0].weekday()], made_by='the words "same time"'))
    return option
