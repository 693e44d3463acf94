"""Words that a reader easily leaves out, and beside which its marks must be asked about."""

import re
from collections.abc import Iterator
from dataclasses import replace

from automation.domain.marks import Marks, Phrase
from automation.domain.request import Kind
from automation.reading.grammar.marked import meaning_of, values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours, Zone
from automation.reading.surroundings.days import dates_named
from automation.reading.text.page import Page

_LIKE_A_ZONE = re.compile(r" \(?((?!What)(?:[A-Z]\w+ ){1,2}time|(?!NOT|BUT|NEXT)[A-Z]{2,3}T|\+\d\d:?\d\d)\b")
_CLOCKS_APART = re.compile(r"(?:['’]m|['’]re|am|are) \w+ hours? (?:ahead|behind)\b(?! (?:of )?schedule)", re.I)
_SEVERAL = re.compile(r"(?:^|(?<=[.!,] ))(?:either|both)\b(?! way| of (?:us|you))|\beither of th[eo]se", re.I | re.M)
_DIRECTION = re.compile(r"\b(?:sooner|(?:mov|bring|pull)\w* (?:\w+ ){1,2}(?:up|forward)|(?:that|the same) day)\b", re.I)
_UNNAMED_DAY = re.compile(
    r"\bthe (?:day|morning|afternoon|evening|night|week) (?:I|you|we)(?:['’]\w+)?"
    r" (?:arriv|land|back|return|get|leav)\w*|\b(?:which|what) day\b",
    re.I,
)
_AN_EVENT_ON = re.compile(
    r"\b(?:about|discuss|prep(?:are)? for) (?:the|y?our|my) (?:\w+ )?"
    r"(?:launch|release|event|hearing|presentation|deadline|outage|exam|party) on $",
    re.I,
)


def doubted_words(marks: Marks, page: Page, kind: Kind) -> Iterator[Phrase]:
    yield from _unknown_zones(marks, page)
    yield from _misplaced(marks, page)
    has_no_zone = marks.at and not marks.zone and not any(values_in(option, Zone) for option in marks.at)
    has_no_day = any(not values_in(option, WrittenDays) for option in marks.proposed) and not dates_named(page)
    picks_one = len(marks.proposed) == 1 and any(phrase.is_earlier for phrase in marks.proposed[0])
    moves_anywhere = kind is Kind.RESCHEDULE and not (marks.proposed or marks.shift or marks.deadline)
    for marks_miss_it, words, what in (
        (has_no_zone, _CLOCKS_APART, "a clock that is told by its difference"),
        (has_no_day, _UNNAMED_DAY, "a day that the mail does not name"),
        (picks_one, _SEVERAL, "a word for more than one time"),
        (moves_anywhere, _DIRECTION, "saying where the meeting moves"),
    ):
        if marks_miss_it and (found := words.search(page.new.text)):
            yield page.phrase(*found.span(), what)


def _unknown_zones(marks: Marks, page: Page) -> Iterator[Phrase]:
    """ "3pm Tromsø time" must not pass for 3pm here because a reader marked only the hour."""
    for phrase in dict.fromkeys(phrase for option in marks.proposed for phrase in option):
        name = re.search(r"\d", phrase.text) and _LIKE_A_ZONE.match(page.sections[phrase.section].text, phrase.end)
        if name and (name[1].startswith("+") or not meaning_of(name[1], phrase.said_at).is_whole):
            yield page.phrase(*name.span(1), "a zone that the grammar does not know", phrase.section)


def _misplaced(marks: Marks, page: Page) -> Iterator[Phrase]:
    """ "All day Tuesday" has no hours, and the day of "about the launch on Friday" is not the meeting's."""
    for day in (phrase for option in marks.within if values_in(option, WrittenHours) for phrase in option):
        is_whole = day.is_new and page.lead(day.start).lower().endswith(("all day ", "all day on "))
        if is_whole and values_in([day], WrittenDays):
            yield replace(day, made_by='the words "all day"')
    yield from (one for option in marks.at for one in option if _AN_EVENT_ON.search(page.lead(one.start, one.section)))
