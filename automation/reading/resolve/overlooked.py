"""Words beside the marks that a reader easily leaves out, and without which we would name a wrong time."""

import re
from dataclasses import replace
from datetime import date

from automation.domain.marks import Marks, Phrase
from automation.domain.request import Kind
from automation.reading.grammar import DayForm
from automation.reading.grammar.marked import meaning_of
from automation.reading.resolve.sender_clock import times_in
from automation.reading.text.page import Page

_LIKE_A_ZONE = re.compile(r" \(?((?!What)(?:[A-Z]\w+ ){1,2}time|(?!NOT|BUT|NEXT)[A-Z]{2,3}T|\+\d\d:?\d\d)\b")
_MOVING_VERB = re.compile(
    r"\b(?:push|delay|postpon|bump|slip|slid|defer|bring|pull|prepon|advanc)\w*(?=[^.?!]*$)", re.I
)
_SAME_TIME = re.compile(r"\bsame (?:time|hour|slot)\b", re.I)
_ONLY = re.compile(r"(?<!not )\bonly\b(?! (?:need|take|be |\d|an? ))", re.I)


def with_unknown_zones(marks: Marks, page: Page) -> Marks:
    """ "3pm Tromsø time" must not pass for 3pm here because a reader marked only the hour."""
    unknown = [
        replace(phrase, text=name[1], start=name.start(1), made_by="a zone that the grammar does not know")
        for phrase in dict.fromkeys(phrase for option in (*marks.at, *marks.within) for phrase in option)
        if re.search(r"\d", phrase.text)
        and (name := _LIKE_A_ZONE.match(page.sections[phrase.section].text, phrase.end))
        if not meaning_of(name[1], phrase.said_at).is_whole
    ]
    return replace(marks, unsure=(*marks.unsure, *unknown))


def dates_named(page: Page) -> tuple[date, ...]:
    dated = (each for each in times_in(page.new).mentions if each.form in (DayForm.DATE, DayForm.PERIOD))
    return tuple(day for mention in dated for day in mention.days)


def days_discussed(page: Page) -> tuple[tuple[date, ...], frozenset[date]]:
    """The days ahead of the last message that named any and, if it gave them hours, all that the thread has named."""
    today = page.new.sent.date()
    named = [
        [each for each in times_in(section).mentions if each.form is not DayForm.RECURRING and each.days]
        for section in page.earlier
    ]
    last = [each for each in next(filter(None, named), []) if each.days[-1] >= today]
    timed = [each for each in last if each.hours]
    every_day = frozenset(day for mentions in named for each in mentions for day in each.days if timed)
    return tuple(day for each in timed or last for day in each.days), every_day


def verb_of_shift(marks: Marks, page: Page) -> str:
    """ "By an hour" has its direction from the verb, which may stand too far off to be in the phrase."""
    shift = marks.shift
    if not shift or shift.section >= len(page.sections):
        return ""
    verb = _MOVING_VERB.search(page.sections[shift.section].text[max(shift.start - 80, 0) : shift.start])
    return verb[0] if verb else ""


def with_same_time(marks: Marks, page: Page, kind: Kind) -> Marks:
    same = _SAME_TIME.search(page.new.text) if kind is Kind.RESCHEDULE and not marks.at else None
    if not same:
        return marks
    phrase = Phrase(same[0], page.new.sent, 1, same.start())
    return replace(marks, within=tuple((*option, phrase) for option in marks.within))


def insists(marks: Marks, page: Page) -> bool:
    """ "I'm only in town on Thursday" leaves no other day to offer."""
    for phrase in (phrase for option in marks.within for phrase in option if phrase.section == 1):
        lead = re.split(r"[.?!,;\n]", page.new.text[max(phrase.start - 30, 0) : phrase.start])[-1]
        if _ONLY.search(lead) or _ONLY.match(page.new.text, phrase.end + 1):
            return True
    return False
