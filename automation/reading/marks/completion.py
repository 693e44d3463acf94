"""Any reader's marks, completed with the words beside them that change their sense. No later stage reads the text."""

import re
from dataclasses import replace

from automation.domain.marks import Marks, Option, Phrase
from automation.domain.request import Kind
from automation.reading.grammar import HoursShape
from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours
from automation.reading.marks import no_other_day, repairs
from automation.reading.marks.doubted import doubted_words
from automation.reading.marks.exceptions import with_exceptions
from automation.reading.marks.limits import with_limits_turned
from automation.reading.marks.several_people import on_shared_days
from automation.reading.text.page import Page
from automation.reading.text.quoting import clause

LONGEST_NOTE = 40  # words

_MOVING_VERB = re.compile(
    r"\b(?:push|delay|postpon|bump|slip|slid|defer|bring|pull|prepon|advanc)\w*(?=[^.?!]*$)", re.I
)
_ANY_DAY = re.compile(
    r"\b(?:(?:any|every|each|whichever|whatever) day|most days|(?:any|another|other) (?:morning|afternoon))\b", re.I
)
_EVERY = re.compile(r"(?:every|each) ", re.I)
_FLIES = re.compile(r"\b(?:flight|plane|fly|flying)\b", re.I)


def completed(marks: Marks, page: Page, kind: Kind) -> Marks:
    marks = repairs.without_crossed_days(marks, page)
    marks = no_other_day.without_days_taken_back(marks, page)
    marks = with_exceptions(marks, page)
    marks = with_limits_turned(marks, page)
    marks = repairs.with_event_waited_for(marks, page)
    marks = on_shared_days(marks, page)
    marks = repairs.without_zoned_copies(marks)
    marks = repairs.without_counts(marks, page)
    marks = marks.doubting(*doubted_words(marks, page, kind))
    marks = repairs.with_urgency_as_deadline(marks)
    marks = repairs.with_same_time(marks, page, kind)
    if words := _afterwards(marks.deadline, page):  # "I finish at 3, so any time after that" sets no deadline
        marks = replace(marks, deadline=()).doubting(words)
    return replace(
        marks,
        series=marks.series or next((each for one in marks.at for each in one if _EVERY.match(each.text)), None),
        mover=_mover(marks.shift, page) if marks.shift else None,
        only=marks.only or no_other_day.only(marks, page),
        earliest=no_other_day.earliest(marks, page),
        latest=no_other_day.latest(marks, page),
        deadline=marks.deadline or no_other_day.unmarked_deadline(marks, page),
        afterwards=_afterwards(marks.ruled_out, page),
        daily=_daily(marks, page),
        flights=tuple(option for option in (*marks.ruled_out, *marks.deadline) if _is_a_flight(option, page)),
    )


def _beside(phrase: Phrase, words: re.Match[str]) -> Phrase:
    return replace(phrase, text=words[0], start=words.start(), made_by=f'standing beside "{phrase.text}"')


def _mover(shift: Phrase, page: Page) -> Phrase | None:
    """ "By an hour" has its direction from the verb, which may stand too far off to be in the phrase."""
    verb = _MOVING_VERB.search(page.sections[shift.section].text, max(shift.start - 80, 0), shift.start)
    return _beside(shift, verb) if verb else None


def _afterwards(busy: tuple[Option, ...], page: Page) -> Phrase | None:
    """ "In class 9-2, and free after that" does not offer 8 o'clock."""
    for phrase in (phrase for option in busy for phrase in option if phrase.is_new):
        if words := repairs.AFTERWARDS.search(page.new.text, phrase.end, phrase.end + repairs.AFTERWARDS_REACH):
            return _beside(phrase, words)
    return None


def _daily(marks: Marks, page: Page) -> Phrase | None:
    """ "After 3" is today's in a quick note. In a letter that answers nothing, it is how the sender's days go."""
    hours = [option[0] for option in marks.proposed if not values_in(option, WrittenDays)]
    if hours and (words := _ANY_DAY.search(page.new.text)):
        return _beside(hours[0], words)
    offers = (each for section in page.earlier[:1] if section.from_owner for each in section.times.mentions)
    if hours and len({each.days for each in offers if each.days and each.hours}) > 1:
        return replace(hours[0], made_by="answering an offer of several days")
    is_a_letter = not page.earlier and len(page.new.text.split()) > LONGEST_NOTE
    bounds = (each for each in hours if any(one.shape is HoursShape.AFTER for one in values_in([each], WrittenHours)))
    return next((replace(each, made_by="a long mail that names no day") for each in bounds if is_a_letter), None)


def _is_a_flight(option: Option, page: Page) -> bool:
    return any(_FLIES.search(clause(page, phrase, phrase.text)) for phrase in option)
