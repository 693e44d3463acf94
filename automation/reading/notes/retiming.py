"""An item at the time that an edit gives it: the edit corrects the item's marks, as a later clause does in a note."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.marks import Marks, Phrase
from automation.domain.review import ReviewItem
from automation.domain.spans import DAY, MINUTE
from automation.reading import cues
from automation.reading.grammar import DayForm, usual_hour
from automation.reading.notes import vocabulary
from automation.reading.notes.aspects import DAYS, Aspect, days_in, form_in, marks_on, named, stated_length
from automation.reading.notes.clauses import NUMBER, between_corrections
from automation.reading.notes.corrections import as_a_move, corrected
from automation.reading.notes.marking import marks_in, without_times
from automation.reading.notes.placing import OpenTimeError, in_series, span_of, whole_days
from automation.reading.notes.repeats import rule_of, without_repeats
from automation.reading.notes.vocabulary import BLANK
from automation.reading.patterns import any_of

LONGEST_STRETCH = timedelta(hours=8)  # beyond it, "until 1" for a 2 pm event is a slip
IT_IS = r"(?:(?:it'?s|it is|we're(?: meeting| doing it)?|make it|(?:it'?s? )?(?:mov|swit|chang)\w+(?: it)? to) )?"

_BARE_HOUR = re.compile(rf"^{IT_IS}(?=(?:\d{{1,4}}|{NUMBER})(?:,? not .*)?$)|(?<=not )(?=\d\d?$)", re.I)
_FROM_TO = re.compile(r"\b(?:mov|chang|push)\w+ (?:it )?from (.+) to ", re.I)
_ONLY_DENIES = re.compile(rf"no\b[^,]*$|can'?t|(?:it'?s )?not[ a-z]{{0,4}} {BLANK}+$", re.I)
_MOVES = any_of("by, late, later, earlier")
_RESIZES = any_of("extend(?!.* (?:to|until) ), longer, (?P<less>shorte[rn])(?!.* to )")
_SAID_OF_TIMES = frozenset(
    """move moved change changed reschedule rescheduled push pushed bump shift delay delayed postpone postponed
    bring pull earlier later extend longer shorter shorten bumped shifted switched running runs goes long lasts last
    take takes only length duration end ends finish finishes date repeat repeats meant""".split()
)


def is_only_a_time(edit: str, now: datetime) -> bool:
    rest = without_repeats(without_times(_BARE_HOUR.sub("at ", edit), now), BLANK)
    return BLANK in rest and set(vocabulary.content_words(rest)) <= _SAID_OF_TIMES and not _ONLY_DENIES.match(rest)


def marks_of(item: ReviewItem, now: datetime) -> Marks:
    if not (span := item.span):
        return marks_on(now, item.day)
    if item.all_day:
        return replace(marks_on(now, item.day), length=Phrase(f"{round(span.length / DAY)} days", now))
    marks = marks_on(now, item.day, span.start.astimezone(item.zone).time())
    return replace(marks, length=Phrase(f"{span.length // MINUTE} minutes", now))


def retimed(item: ReviewItem, edit: str, now: datetime, usual_length: timedelta) -> ReviewItem:
    said = _said(edit, now, item.span.length if item.span else usual_length)
    marks, rule = corrected(marks_of(item, now), said), rule_of(said)
    has_hour, end = named(said, Aspect.HOUR), Marks(at=said.deadline)
    if named(said, Aspect.PART_OF_DAY) and not (has_hour or (form_in(said) and named(marks, Aspect.HOUR))):
        raise OpenTimeError(f'"{edit}" names no single time')
    if form_in(said) is DayForm.WEEKDAY and not named(said, Aspect.STRETCH) and days_in(marks) != days_in(said):
        raise OpenTimeError("that weekday may be the next one, or the one in the event's own week")
    marks = in_series(marks, rule, now, now.date()) if rule else marks
    is_timed = has_hour or not (item.all_day or vocabulary.SAYS_ALL_DAY.search(edit))
    all_day = bool(form_in(marks) and not is_timed)
    if all_day != item.all_day or (named(said, Aspect.STRETCH) and all_day):
        marks = replace(marks, length=said.length)
    if not (all_day or rule) and (named(end, *DAYS) or stated_length(said) > DAY):
        raise OpenTimeError("an event with an hour lasts a day at most")
    # "Dinner" in the title settles a bare 8. That a review is by day is too little, where the owner can be asked.
    event = f"{item.title} {edit}"
    event = event if usual_hour(event) else vocabulary.DAYTIME.sub("", event)
    span = whole_days(marks, now) if all_day else span_of(marks, now, event, usual_length, now)
    if named(end, Aspect.HOUR) and not has_hour and span.length > LONGEST_STRETCH:
        raise OpenTimeError("that end lies before the start")
    item = replace(item, span=span, all_day=all_day, recurrence=rule or item.recurrence)
    if not item.occurrences(span):
        raise OpenTimeError('it repeats on other days; to change those, say "every Friday" or the like')
    if (span.end if all_day else span.start) < now and not item.recurrence:
        raise OpenTimeError("that time has passed")
    return replace(item, known_day=None, reason="", clash="", takes_time=item.takes_time or not all_day)


def _said(edit: str, now: datetime, length: timedelta) -> Marks:
    """`length` is how long the item lasts so far."""
    said = Marks()
    for _, words in between_corrections(_FROM_TO.sub(r"\1, no, ", edit), now):
        newer, *more = marks_in(_BARE_HOUR.sub("at ", words), now)
        if more:
            raise OpenTimeError("it names several times")
        said = corrected(said, newer)
    if (resized := _RESIZES.search(edit)) and (by := stated_length(Marks(length=said.length or said.shift))):
        if (minutes := (length - by if resized["less"] else length + by) // MINUTE) <= 0:
            raise OpenTimeError("that end lies before the start")
        return replace(said, length=Phrase(f"{minutes} minutes", now))
    if said == Marks():
        raise OpenTimeError(f'"{edit}" names no single time')
    is_moved = said.shift or (not form_in(said) and (cues.MOVED.search(edit) or _MOVES.search(edit)))
    return as_a_move(said, Phrase(edit, now)) if is_moved else said
