"""An owner's correction of one item, such as "6 pm today", "location is Zoom" or "add Alex"."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from automation.domain.errors import UsageError
from automation.domain.review import Item
from automation.domain.spans import Span
from automation.reading.grammar import DayForm
from automation.reading.grammar.dates import monday_of
from automation.reading.notes import cues
from automation.reading.notes.details import REMINDER, Details, details_in, lead_in, names_in
from automation.reading.notes.repeats import rule_in, without_repeats
from automation.reading.notes.settling import OpenTimeError, span_of
from automation.reading.notes.titles import BLANK
from automation.reading.notes.when import When, times_in, when_in, without_times

EXAMPLES = '"6 pm today", "location is Zoom", "add Alex", "title is Budget review" or "remind me an hour before"'
LONGEST_STRETCH = timedelta(hours=8)  # beyond it, "until 1" for a 2 pm event is a slip

_IS = r"(?: is| should be| to|:| =)"
_THE = r"(?:(?:change|set|update) )?(?:the )?"
_NEXT_EDIT = re.compile(
    r""";\ | (?:[,.]\ (?:and\ )?|\ and\ )(?=(?:add|invite|remove|without|remind|reminder|rename|call\ it|make\ it
      |move\ it|it's\ (?:on|at|in)|(?:the\ )?(?:location|place|venue|title|time|notes?))\b)""",
    re.I | re.X,
)
_NOTE = re.compile(rf"(?:add (?:a )?)?notes?{_IS}? (.+)", re.I)
_TITLE = re.compile(rf"(?:{_THE}(?:title|name){_IS}|rename(?: it)?(?: to| as)?|call it) ['\"“]?(.+?)['\"”]?", re.I)
_LEAD = re.compile(rf"^{_THE}(?:reminder|lead)(?: time)?{_IS}?", re.I)
_LOCATION = re.compile(rf"{_THE}(?:location|place|venue|where){_IS}? (?:now )?(?:at |in |on )?(.+)", re.I)
_SOMEWHERE = re.compile(r"(?:it's |it is |make it )?(?:at|in|on|via) (?:the )?(.+)", re.I)
_ADD = re.compile(r"(?:add|invite|with|include)(?: attendees?)? (.+?)(?: too| as well| to it| as an attendee)?", re.I)
_REMOVE = re.compile(r"(?:remove|without|drop|uninvite) (.+)", re.I)
_SWAP = re.compile(
    r"replace (?P<old>.+) with (?P<new>.+)|(?:with |add |invite )?(?P<other>.+) instead of (?P<out>.+)", re.I
)
_NO_NAME = re.compile("an?|to|for|it|in|at|on|as|is|but|reminder|link|agenda|slides")
_AFTER_THE_TIME = re.compile(rf"{BLANK},? ((?:at|in|on|via|with) [^{BLANK}]+)$")
_BARE_HOUR = re.compile(r"^(?:make it |move it to )?(?=\d\d?$)", re.I)
_LATER, _EARLIER = cues.any_of("later, push, delay, postpone"), cues.any_of("earlier, sooner")
_UNSURE = cues.any_of("or, maybe, perhaps, not, no, sometime, cancel")
_SAID_OF_TIMES = frozenset(
    """move moved change changed reschedule push delay postpone later earlier sooner long lasts length duration end
    ends date""".split()
)


class _UnclearError(Exception):
    """The question to put to the owner."""


def edited(item: Item, words: str, now: datetime, usual_length: timedelta) -> Item:
    """Raises UsageError, with the question to answer, unless every word of the edit is understood."""
    editor = _Editor(now.astimezone(item.zone), usual_length)
    try:
        for edit in _NEXT_EDIT.split(" ".join(words.replace("’", "'").split()).rstrip(".")):
            item = editor.apply(item, edit)
    except _UnclearError as error:
        raise UsageError(f"Nothing changed: {error}", f"You can say {EXAMPLES}.") from error
    except OpenTimeError as error:
        question = 'Which time do you mean? Give it in full, such as "March 4 at 7 pm".'
        raise UsageError(f"Nothing changed: {error}.", question) from error
    return item


@dataclass(frozen=True)
class _Editor:
    now: datetime
    usual_length: timedelta

    def apply(self, item: Item, edit: str) -> Item:
        if said := _NOTE.fullmatch(edit):
            return replace(item, notes=f"{item.notes} {said[1]}".strip())
        if said := _TITLE.fullmatch(edit):
            return replace(item, title=said[1])
        reminder = _LEAD.sub("reminder", edit)
        if REMINDER.fullmatch(reminder) and (lead := lead_in(reminder, self.now)) is not None:
            return replace(item, lead_minutes=lead)
        if parts := self._time_and_detail(edit):
            return self.apply(self.apply(item, parts[0]), parts[1])
        if _UNSURE.search(edit) or edit.endswith("?"):
            raise _UnclearError(f'"{edit}" settles nothing. What should it be?')
        if said := _LOCATION.fullmatch(edit):
            return replace(item, location=said[1])
        timed = _BARE_HOUR.sub("at ", edit)
        return self._retimed(item, timed) if self._is_only_a_time(timed) else self._with_detail(item, edit)

    def _is_only_a_time(self, words: str) -> bool:
        rest = without_repeats(without_times(words, self.now), BLANK)
        return BLANK in rest and not set(cues.content_words(rest)) - _SAID_OF_TIMES

    def _time_and_detail(self, edit: str) -> tuple[str, str] | None:
        """The two edits in "6 pm at Luigi's" or in "add Alex, 6 pm"."""
        first, _, last = edit.rpartition(", ")
        if first and self._is_only_a_time(last) and not self._is_only_a_time(first):
            return first, last
        detail = _AFTER_THE_TIME.search(without_times(edit, self.now))
        is_both = detail and not self._is_only_a_time(edit) and self._is_only_a_time(edit[: detail.start() + 1])
        return (edit[: detail.start() + 1], detail[1]) if detail and is_both else None

    def _with_detail(self, item: Item, edit: str) -> Item:
        if BLANK not in without_times(edit, self.now):
            if said := _SWAP.fullmatch(edit):
                fewer = self._with_detail(item, f"remove {said['old'] or said['out']}")
                return self._with_detail(fewer, f"add {said['new'] or said['other']}")
            if (said := _ADD.fullmatch(edit)) and not any(map(_NO_NAME.fullmatch, said[1].split())):
                known = {name.lower() for name in item.attendees}
                added = (name for name in names_in(said[1]) if name.lower() not in known)
                return replace(item, attendees=(*item.attendees, *added))
            if said := _REMOVE.fullmatch(edit):
                gone = {_attendee(item, name) for name in names_in(said[1])}
                return replace(item, attendees=tuple(name for name in item.attendees if name not in gone))
            if said := _SOMEWHERE.fullmatch(edit):
                return replace(item, location=said[1])
            if details_in(edit, None) == Details(location=edit):  # "Zoom", "room 5"
                return replace(item, location=edit)
        raise _UnclearError(f'"{edit}" was not understood. What should change?')

    def _retimed(self, item: Item, edit: str) -> Item:
        found = times_in(edit, self.now)
        if item.span and found.lengths and not found.mentions and (_LATER.search(edit) or _EARLIER.search(edit)):
            by = found.lengths[0].duration * (-1 if _EARLIER.search(edit) else 1)
            return self._at(item, Span.lasting(item.span.start.astimezone(item.zone) + by, item.span.length))
        said, *more = when_in(edit, self.now)
        says_no_way = not found.mentions and re.search(r"\b(?:by|move|reschedule)\b", edit, re.I)
        if more or says_no_way or (said.roughly and not said.hours) or said.days_on is not None:
            raise OpenTimeError(f'"{edit}" names no single time')
        if said.form is DayForm.WEEKDAY and item.day and monday_of(item.day) > monday_of(said.days[0]):
            raise OpenTimeError("that weekday may be the next one, or the one in the event's own week")
        span = span_of(When.of(item).updated(said), f"{item.title} {edit}", self.now, self.usual_length)
        if said.end and not said.hours and span.length > LONGEST_STRETCH:
            raise OpenTimeError("that end lies before the start")
        item = replace(item, span=span, recurrence=rule_in(edit, said.repeats_on) or item.recurrence)
        if not item.occurrences(span):
            raise _UnclearError('it repeats on other days. Do you mean "every Friday" or the like?')
        return self._at(item, span)

    def _at(self, item: Item, span: Span) -> Item:
        if span.start < self.now and not item.recurrence:
            raise OpenTimeError("that time has passed")
        return replace(item, span=span, known_day=None, reason="", clash="")


def _attendee(item: Item, name: str) -> str:
    meant = [each for each in item.attendees if name.lower() in (each.lower(), *each.lower().split())]
    if len(meant) != 1:
        raise _UnclearError(f"who is {name}? The attendees are: {', '.join(item.attendees) or 'none'}.")
    return meant[0]
