"""Words beside the marks that a reader easily leaves out, and without which we would name a wrong time."""

import re
from calendar import day_name
from dataclasses import replace

from automation.domain.marks import Marks, Option, Phrase, without_phrases
from automation.domain.request import Kind
from automation.reading.grammar.marked import meaning_of, values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours, Zone
from automation.reading.surroundings.days import dates_named
from automation.reading.text.page import Page

_LIKE_A_ZONE = re.compile(r" \(?((?!What)(?:[A-Z]\w+ ){1,2}time|(?!NOT|BUT|NEXT)[A-Z]{2,3}T|\+\d\d:?\d\d)\b")
_CLOCKS_APART = re.compile(r"(?:['’]m|['’]re|am|are) \w+ hours? (?:ahead|behind)\b(?! (?:of )?schedule)", re.I)
_SAME_TIME = re.compile(
    r"\b(?:(?:same|usual) (?:time|hour|slot|start)|(?:time|timing|else) (?:is |stays )?(?:the same|unchanged))\b", re.I
)
_AT_ONCE = re.compile(r"asap|as soon as \w+(?: can)?", re.I)
_SEVERAL = re.compile(r"(?:^|(?<=[.!,] ))(?:either|both)\b(?! way| of (?:us|you))|\beither of th[eo]se", re.I | re.M)
_DIRECTION = re.compile(r"\b(?:sooner|(?:mov|bring|pull)\w* (?:\w+ ){1,2}(?:up|forward)|time that day)\b", re.I)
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
_COUNTS = re.compile(r"\b(?:down to|of|only|just|all|are) $", re.I)


def with_unknown_zones(marks: Marks, page: Page) -> Marks:
    """ "3pm Tromsø time" must not pass for 3pm here because a reader marked only the hour."""
    unknown = [
        replace(phrase, text=name[1], start=name.start(1), made_by="a zone that the grammar does not know")
        for phrase in dict.fromkeys(phrase for option in marks.proposed for phrase in option)
        if re.search(r"\d", phrase.text)
        and (name := _LIKE_A_ZONE.match(page.sections[phrase.section].text, phrase.end))
        if name[1].startswith("+") or not meaning_of(name[1], phrase.said_at).is_whole
    ]
    apart = _CLOCKS_APART.search(page.new.text) if marks.at and not marks.zone else None
    if apart and not any(values_in(option, Zone) for option in marks.at):
        unknown.append(Phrase(apart[0], page.new.sent, 1, apart.start(), "a clock that is told by its difference"))
    return replace(marks, unsure=(*marks.unsure, *unknown))


def with_unnamed_day(marks: Marks, page: Page) -> Marks:
    """ "At 7 on the evening I arrive" is not today, nor is "4, and I'll tell you which day"."""
    words = _UNNAMED_DAY.search(page.new.text)
    has_hour_alone = any(not values_in(option, WrittenDays) for option in marks.proposed)
    if not (words and has_hour_alone) or dates_named(page):
        return marks
    return _doubting(marks, words, page, "a day that the mail does not name")


def with_whole_days_doubted(marks: Marks, page: Page) -> Marks:
    """ "All day Tuesday and Friday afternoon" gives Tuesday no hours."""
    timed = (one for one in marks.within if values_in(one, WrittenHours))
    days = (phrase for option in timed for phrase in option if phrase.section == 1 and values_in([phrase], WrittenDays))
    whole = [day for day in days if page.new.text.lower().endswith(("all day ", "all day on "), 0, day.start)]
    return replace(marks, unsure=(*marks.unsure, *(replace(day, made_by='the words "all day"') for day in whole)))


def with_strays_doubted(marks: Marks, page: Page) -> Marks:
    """The time of what the meeting is about is in doubt, and a count is no deadline."""

    def lead(phrase: Phrase) -> str:
        return page.sections[phrase.section].text[max(phrase.start - 50, 0) : phrase.start]

    strays = [phrase for option in marks.at for phrase in option if _AN_EVENT_ON.search(lead(phrase))]
    due = (
        one for one in marks.deadline if not any(each.text.isdecimal() and _COUNTS.search(lead(each)) for each in one)
    )
    return replace(marks, deadline=tuple(due), unsure=(*marks.unsure, *strays))


def without_zoned_copies(marks: Marks) -> Marks:
    """In "2pm ET or Friday morning", a reader may join the zone to Friday alone. That frees no whole day."""

    def is_a_zone(phrase: Phrase) -> bool:
        return [type(value) for value in meaning_of(phrase.text, phrase.said_at).choices[0]] == [Zone]

    times = {option: {each for each in option if not is_a_zone(each)} for option in marks.proposed}
    zoned = (option for option in marks.within if len(times[option]) < len(option))
    copies = [option for option in zoned if any(times[option] < other for other in times.values())]
    return replace(marks, within=tuple(option for option in marks.within if option not in copies))


def without_crossed_days(marks: Marks, page: Page) -> Marks:
    """In "Thursday 2am there (Wednesday 8pm here)", the day of one half does not go with the hour of the other."""
    for mention in page.new.times.mentions:
        if (echo := mention.echo) and echo.days and echo.days != mention.days:
            halves = {
                option: {each.start < echo.start for each in option if mention.start <= each.start < mention.end}
                for option in marks.proposed
            }
            if any(len(each) == 1 for each in halves.values()):
                at, within = (
                    tuple(each for each in role if len(halves[each]) < 2) for role in (marks.at, marks.within)
                )
                marks = replace(marks, at=at, within=within)
    return marks


def with_same_time(marks: Marks, page: Page, kind: Kind) -> Marks:
    """Outside a move, "same time" counts only in the sentence that names the day."""
    if not (same := _SAME_TIME.search(page.new.text)):
        return marks
    if marks.at:
        return replace(marks, at=tuple(_on_the_same_weekday(option, page) for option in marks.at))
    phrase = Phrase("same time", page.new.sent, 1, same.start(), f'the words "{same[0]}"')

    def is_beside(other: Phrase) -> bool:
        between = page.new.text[min(same.end(), other.end) : max(same.start(), other.start)]
        return other.section == 1 and not re.search(r"[.?!]\s", between)

    within = ((*one, phrase) if kind is Kind.RESCHEDULE or any(map(is_beside, one)) else one for one in marks.within)
    return replace(marks, within=tuple(within))


def _on_the_same_weekday(option: Option, page: Page) -> Option:
    """ "Same time next week" keeps the weekday of the hour that it takes from an earlier message."""
    days = values_in(option, WrittenDays)
    for hour in (phrase for phrase in option if phrase.section > 1 and [each.weekdays for each in days] == [()]):
        for said in page.sections[hour.section].times.mentions:
            if said.start <= hour.start < said.end and len(said.days) == 1 and days[0].period:
                return (*option, replace(hour, text=day_name[said.days[0].weekday()], made_by='the words "same time"'))
    return option


def with_urgency_as_deadline(marks: Marks) -> Marks:
    """ "As soon as possible" proposes no day. Where no other is named, it says by when."""
    urgent = [each for option in marks.within for each in option if _AT_ONCE.fullmatch(each.text)]
    within = without_phrases(marks.within, lambda each: each in urgent)
    is_open = urgent and not (within or marks.at or marks.deadline)
    return replace(marks, within=within, deadline=((urgent[0],),) if is_open else marks.deadline)


def with_lost_direction(marks: Marks, page: Page, kind: Kind) -> Marks:
    """Whoever would meet sooner must not be offered later days, as if any time would do."""
    is_left_open = kind is Kind.RESCHEDULE and not (marks.proposed or marks.shift or marks.deadline)
    if not (is_left_open and (words := _DIRECTION.search(page.new.text))):
        return marks
    return _doubting(marks, words, page, "saying which way the meeting moves")


def _doubting(marks: Marks, words: re.Match[str], page: Page, why: str) -> Marks:
    return replace(marks, unsure=(*marks.unsure, Phrase(words[0], page.new.sent, 1, words.start(), why)))


def with_lone_pick_doubted(marks: Marks, page: Page) -> Marks:
    """ "Either 10am slot" is more than one of the times on offer."""
    several = _SEVERAL.search(page.new.text)
    if not (several and len(marks.proposed) == 1 and any(phrase.section > 1 for phrase in marks.proposed[0])):
        return marks
    return _doubting(marks, several, page, "a word for more than one time")
