"""An owner's correction of one item, such as "6 pm today", "location is Zoom" or "add Alex"."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.errors import UsageError
from automation.domain.review import Item
from automation.domain.spans import Span
from automation.reading.notes import cues
from automation.reading.notes.details import REMINDER, lead_in, names_in
from automation.reading.notes.repeats import REPEATS_IN_WORDS, rule_in
from automation.reading.notes.settling import OpenTimeError, span_of
from automation.reading.notes.when import When, blanked, times_in, when_in
from automation.reading.times import DayForm, Hours, Shape

EXAMPLES = '"6 pm today", "location is Zoom", "add Alex", "title is Budget review" or "remind me an hour before"'

_IS = r"(?: is| should be| to|:| =)"
_THE = r"(?:(?:change|set|update) )?(?:the )?"
_NEXT_EDIT = re.compile(
    r"(?:[,;.] (?:and )?| and )(?=(?:add|invite|remove|without|remind|reminder|rename|call it|make it|move it|it's (?:on|at|in)"
    r"|(?:the )?(?:location|place|venue|title|time|notes?))\b)|; ",
    re.I,
)
_LOCATION = re.compile(rf"{_THE}(?:location|place|venue|where){_IS}? (?:now )?(?:at |in |on )?(.+)", re.I)
_TITLE = re.compile(rf"(?:{_THE}(?:title|name){_IS}|rename(?: it)?(?: to| as)?|call it) (.+)", re.I)
_NOTE = re.compile(rf"(?:add (?:a )?)?notes?{_IS}? (.+)", re.I)
_ADD = re.compile(
    r"(?:add|invite|with|include)(?: attendees?)? (.+?)(?: too| as well| to (?:it|the \w+)| as an? attendee)?", re.I
)
_REMOVE = re.compile(r"(?:remove|without|drop|uninvite) (.+)", re.I)
_SOMEWHERE = re.compile(r"(?:it's |it is |move it |make it )?(?:at|in|on|via) (?:the )?(.+)", re.I)
_LATER = re.compile(r"\b(?:later|push|delay|postpone|back)\b", re.I)
_EARLIER = re.compile(r"\b(?:earlier|sooner)\b", re.I)
_SAID_OF_TIMES = frozenset(
    "move moved change changed reschedule push delay postpone later earlier sooner long lasts last length duration end ends x".split()
)


class _UnclearError(Exception):
    pass


def edited(item: Item, words: str, now: datetime, usual_length: timedelta) -> Item:
    """Raises UsageError, with the question to answer, unless every word of the edit is understood."""
    now = now.astimezone(item.zone)
    try:
        for edit in _NEXT_EDIT.split(" ".join(words.replace("’", "'").split()).rstrip(".")):
            item = _with_field(item, edit, now, usual_length) or _retimed(item, edit, now, usual_length)
    except _UnclearError as error:
        raise UsageError(f"Nothing changed: {error}", f"You can say {EXAMPLES}.") from error
    except OpenTimeError as error:
        question = 'Which time do you mean? Give it in full, such as "March 4 at 7 pm".'
        raise UsageError(f"Nothing changed: {error}.", question) from error
    return item


def _with_field(item: Item, edit: str, now: datetime, usual_length: timedelta) -> Item | None:
    if found := _NOTE.fullmatch(edit):
        return replace(item, notes=f"{item.notes} {found[1]}".strip())
    if found := _TITLE.fullmatch(edit):
        return replace(item, title=found[1].strip("\"'“”"))
    if REMINDER.fullmatch(
        reminder := re.sub(rf"^{_THE}(?:reminder|lead)(?: time)?{_IS}?", "reminder", edit, flags=re.I)
    ):
        lead = lead_in(reminder, now)
        return None if lead is None else replace(item, lead_minutes=lead)
    first, _, last = edit.rpartition(", ")
    if first and not (_is_time(first, now) and _is_time(last, now)) and (_is_time(first, now) or _is_time(last, now)):
        for part in (first, last):
            item = _with_field(item, part, now, usual_length) or _retimed(item, part, now, usual_length)
        return item
    if found := _LOCATION.fullmatch(edit):
        return replace(item, location=_without_a_choice(found[1]))
    if times_in(edit, now).mentions or times_in(edit, now).lengths:
        return None
    changes: dict[re.Pattern[str], Callable[[str], Item]] = {
        _ADD: lambda names: _with_people(item, names),
        _REMOVE: lambda names: _without_people(item, names),
        _SOMEWHERE: lambda place: replace(item, location=place),
    }
    return next(
        (
            change(_without_a_choice(said[1]))
            for pattern, change in changes.items()
            if (said := pattern.fullmatch(edit))
        ),
        None,
    )


def _is_time(words: str, now: datetime) -> bool:
    found = times_in(words, now)
    return bool(found.mentions) and not set(cues.content_words(blanked(words, found.mentions))) - _SAID_OF_TIMES


def _without_a_choice(words: str) -> str:
    if " or " in words or words.endswith("?"):
        raise _UnclearError(f'"{words}" leaves a choice. Which do you mean?')
    return words


def _with_people(item: Item, names: str) -> Item:
    known = {name.lower() for name in item.attendees}
    return replace(item, attendees=(*item.attendees, *(name for name in names_in(names) if name.lower() not in known)))


def _without_people(item: Item, names: str) -> Item:
    kept = list(item.attendees)
    for name in names_in(names):
        meant = [each for each in kept if name.lower() in (each.lower(), *each.lower().split())]
        if len(meant) != 1:
            raise _UnclearError(f"who is {name}? The attendees are: {', '.join(kept) or 'none'}.")
        kept.remove(meant[0])
    return replace(item, attendees=tuple(kept))


def _retimed(item: Item, edit: str, now: datetime, usual_length: timedelta) -> Item:
    edit = re.sub(r"^(?:make it )?(?=\d\d?$)", "at ", edit, flags=re.I)
    found = times_in(edit, now)
    rest = REPEATS_IN_WORDS.sub("", blanked(blanked(edit, found.mentions), found.lengths))
    if (
        (found.mentions or found.lengths)
        and (more := re.search(r"\b(?:at|in|on|via|with) (?:the )?\w[^\0]*$", rest))
        and cues.content_words(more[0])
    ):
        item = _retimed(item, edit[: more.start()].strip(), now, usual_length) if more.start() else item
        return _with_field(item, more[0], now, usual_length) or item
    if (
        set(cues.content_words(rest)) - _SAID_OF_TIMES
        or not (found.mentions or found.lengths)
        or re.match(r"(?:not|no|add)\b", edit, re.I)
    ):
        raise _UnclearError(f'"{edit}" was not understood. What should change?')
    if item.span and not found.mentions and (_LATER.search(edit) or _EARLIER.search(edit)):
        by = found.lengths[0].duration * (-1 if _EARLIER.search(edit) else 1)
        return _at(item, Span.lasting(item.span.start.astimezone(item.zone) + by, item.span.length), now)
    said, *more_times = when_in(edit, now)
    if (
        more_times
        or (said.roughly and not said.hours)
        or (not found.mentions and re.search(r"\b(?:by|move|change|reschedule)\b", edit, re.I))
    ):
        raise OpenTimeError(f'"{edit}" names no single time')
    when = _known(item).updated(said)
    about = f"{item.title} {edit}"
    span = span_of(when, about, now, usual_length)
    return _at(replace(item, recurrence=_rule(item, edit, said, span)), span, now)


def _known(item: Item) -> When:
    """The item's day counts as a bare weekday, so that "Friday" in an edit is the next one."""
    day = When((item.day,), DayForm.WEEKDAY) if item.day else When()
    if not item.span:
        return day
    return replace(day, hours=Hours(Shape.EXACT, item.span.start.astimezone(item.zone).time()), length=item.span.length)


def _rule(item: Item, edit: str, said: When, span: Span) -> str:
    if stated := rule_in(edit, said.days if said.form is DayForm.RECURRING else ()):
        return stated
    if "BYDAY" in item.recurrence and said.has_day and not replace(item, span=span).occurrences(span):
        raise _UnclearError('it repeats on other days. Which do you mean? Say "every Friday" or the like.')
    return item.recurrence


def _at(item: Item, span: Span, now: datetime) -> Item:
    if span.start < now and not item.recurrence:
        raise OpenTimeError("that time has passed")
    return replace(item, span=span, known_day=None, reason="", clash="")
