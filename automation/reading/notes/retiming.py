"""An item at the time that an edit gives it. What the edit leaves out stays."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.review import Item
from automation.domain.spans import Span
from automation.reading.grammar import DayForm
from automation.reading.notes import cues
from automation.reading.notes.clauses import CORRECTION
from automation.reading.notes.placing import DAY, OpenTimeError, in_series, span_of, whole_days
from automation.reading.notes.repeats import rule_in, without_repeats
from automation.reading.notes.said_time import SaidTime
from automation.reading.notes.times import said_in, without_times
from automation.reading.notes.titles import BLANK

LONGEST_STRETCH = timedelta(hours=8)  # beyond it, "until 1" for a 2 pm event is a slip
IT_IS = r"(?:(?:it'?s|it is|we're(?: meeting| doing it)?|make it|(?:it'?s? )?(?:mov|swit|chang)\w+(?: it)? to) )?"

_BARE_HOUR = re.compile(rf"^{IT_IS}(?=\d{{1,4}}(?:,? not .*)?$)|(?<=not )(?=\d\d?$)", re.I)
_FROM_TO = re.compile(r"\b(?:mov|chang|push)\w+ (?:it )?from (.+) to ", re.I)
_ONLY_DENIES = re.compile(rf"no\b[^,]*$|can'?t|(?:it'?s )?not[ a-z]{{0,4}} {BLANK}+$", re.I)
_MOVES = cues.any_of("by, late, later, earlier")
_SAID_OF_TIMES = frozenset(
    """move moved change changed reschedule rescheduled push pushed bump shift delay delayed postpone postponed bring
    pull earlier later extend longer shorten running runs goes long lasts last takes only length duration end ends
    finish finishes date repeat repeats meant""".split()
)


def is_only_a_time(edit: str, now: datetime) -> bool:
    rest = without_repeats(without_times(_BARE_HOUR.sub("at ", edit), now), BLANK)
    return BLANK in rest and set(cues.content_words(rest)) <= _SAID_OF_TIMES and not _ONLY_DENIES.match(rest)


def retimed(item: Item, edit: str, now: datetime, usual_length: timedelta) -> Item:
    said, old = SaidTime(now), SaidTime.of(item, now)
    for words in CORRECTION.split(_FROM_TO.sub(r"\1, no, ", edit)):
        newer, *more = said_in(_BARE_HOUR.sub("at ", words), now)
        said = said.updated(replace(newer, doubt="it names several times") if more else newer)
    is_moved = said.shift or (not said.form and (cues.MOVED.search(edit) or _MOVES.search(edit)))
    step, rule = said.step_by(edit) if is_moved else None, rule_in(edit, said.weekly_on)
    if step and re.search("extend|longer", edit, re.I):
        said, step = replace(said, length=(old.length or usual_length) + abs(step.by)), None
    when = old.updated(replace(said, length=None) if step else said)
    is_rough = said.part_of_day and not (said.hour or (said.form and when.hour))
    if is_rough or (step and step.either_way) or not (step or rule or said != SaidTime(now)):
        raise OpenTimeError(f'"{edit}" names no single time')
    if said.form is DayForm.WEEKDAY and not said.period and when.days != said.days:
        raise OpenTimeError("that weekday may be the next one, or the one in the event's own week")
    when = in_series(when, rule, now.date()) if rule else when
    if all_day := bool(not said.hour and when.form and (item.all_day or cues.SAYS_ALL_DAY.search(edit))):
        keeps_length = item.all_day and item.span and not (said.period or said.last_day or when.length)
        span = whole_days(replace(when, length=item.span.length) if item.span and keeps_length else when)
    elif not rule and (said.last_day or (when.length or DAY) > DAY):
        raise OpenTimeError("an event with an hour lasts a day at most")
    else:  # "dinner" in the title settles a bare 8; that a review is by day is too little
        span = span_of(when, cues.DAYTIME.sub("", f"{item.title} {edit}"), now, usual_length)
    if said.end and not said.hour and span.length > LONGEST_STRETCH:
        raise OpenTimeError("that end lies before the start")
    span = Span(*(edge.astimezone(item.zone) + step.by for edge in (span.start, span.end))) if step else span
    item = replace(item, span=span, all_day=all_day, recurrence=rule or item.recurrence)
    if not item.occurrences(span):
        raise OpenTimeError('it repeats on other days; to change those, say "every Friday" or the like')
    if (span.end if all_day else span.start) < now and not item.recurrence:
        raise OpenTimeError("that time has passed")
    return replace(item, known_day=None, reason="", clash="", takes_time=item.takes_time or not all_day)
