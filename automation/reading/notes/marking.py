"""Marks for a clause: which of the grammar's phrases say when its event is, and which words were not understood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, tzinfo
from functools import lru_cache, reduce
from itertools import chain

from automation.domain.marks import Marks, Phrase
from automation.reading import cues
from automation.reading.grammar import DayForm, PhraseKind, find_phrases
from automation.reading.grammar.languages import word_for_word
from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import Bound, Step, WrittenClock, WrittenDays, WrittenHours
from automation.reading.notes.aspects import DAYS, Aspect, aspect_of, form_in, marks_on, named, working_of
from automation.reading.notes.corrections import corrected
from automation.reading.notes.details import DIGIT_IN_WORDS, REMINDER, STREET
from automation.reading.notes.repeats import series_in, without_repeats
from automation.reading.notes.vocabulary import BLANK
from automation.reading.resolve import timing_at

LISTED = re.compile(r"[ ,/&+]*(?:and|or|(?:or )?maybe)? ?(?:on|at|the)? ?", re.I)
OTHER_SCRIPT = re.compile(r"[^\W\x00-\u024f]{2,}")
LEAD = 24  # characters before a phrase that may give it its role

_NO_TIME = re.compile(
    rf"""\b(?i:room|rm|gate|suite|floor|level|court|table|building|terminal|platform|studio|hall|pier|chapter|page
        |sprint|phase|version|flight|(?:party\ of|table\ for|reservation\ for))\.?
        \ (?:\d{{1,4}}(?![\d:]|\ ?[ap]\.?m)|{DIGIT_IN_WORDS}(?:\ oh\ \w+)?)\b
      | {STREET} | \b(?:{DIGIT_IN_WORDS},?\ ){{3,}}{DIGIT_IN_WORDS}\b
      | \b(?i:(?:right\ )?now|(?:night|day|late|early|work|my)\ shift)\b | \b[Tt]oday(?=\ is\ |'s\ date)
      | (?<=about\ the\ )[A-Za-z]{{3,6}}day(?=\ (?!at\b|or\b)[a-z])
      | \b(?i:christmas|xmas|easter|thanksgiving)(?=\ (?!at\ \d|day|eve|\w+day)[a-z].*\w+\ (?:at\ |\d))""",
    re.X,
)
_ANOTHER_MATTER = re.compile(r"\b(?:about|re|regarding|discuss|due|since)(?: the)? $", re.I)
_EXCEPT = re.compile(r"\b(?:except|apart from|other than)(?: on| for)? $", re.I)
_UNTIL = re.compile(r"^(?:until|till?|through|thru) ", re.I)
_ENDS = re.compile(r"\b(?:until|till?|through|thru|ends?|ending|finish\w*|done|wrap\w* up)\b[ a-z]{0,8}$", re.I)
_LIMIT = re.compile(r"by |before ", re.I)
_NOT_ITS_LENGTH = re.compile(r" ?(?:before|early|earlier|late|later|ahead|ago|away|drive|after|prior)\b", re.I)
_CHOICE = re.compile(r"\b(?:or|maybe)\b", re.I)
_UNKNOWN_DAY = re.compile(
    r"(?<=on )(?:my |his |her |\w+'s )?\w+day|\bthe day (?:of|i|we|s?he|they)\b(?: \w+){1,3}"
    r"|\b(?:next|this|in the) (?:quarter|term|semester|year|sprint|spring|summer|fall|winter)\b"
    rf"|{OTHER_SCRIPT.pattern}",
    re.I,
)
_UNKNOWN_EVENT = re.compile(rf"(?<={BLANK} )(?:after|before) [A-Z][a-z]+")  # "Tuesday after Passover"
_UNKNOWN_ZONE = re.compile(r"\b(?:their|his|her) time\b", re.I)
_A_DAY = re.compile(r"\b(?:\w{3,6}day|today|tomorrow|tonight)\b")


@dataclass(frozen=True)
class TimeInText:
    """One alternative as the grammar groups it, and where its own words stand."""

    start: int
    end: int
    marks: Marks
    is_taken_back: bool  # "not 2"

    @property
    def places_an_event(self) -> bool:
        return bool(named(self.marks, *DAYS, Aspect.HOUR, Aspect.PART_OF_DAY)) and not self.is_taken_back


def marks_in(words: str, now: datetime) -> list[Marks]:
    """One for each time that the words list, and never none. A choice or a series is one, with several options."""
    times = times_in(words, now)
    listed, own = _listed(times, words), [each for each in times if each.places_an_event]
    together = replace(listed[0], at=tuple(option for each in listed for option in each.at))
    series = series_in(words, together, now)
    if listed[1:] and own and _CHOICE.search(words, own[0].start, own[-1].end):
        listed = [together]
    elif series and listed[1:] and all(form_in(each) in (DayForm.WEEKDAY, DayForm.RECURRING) for each in listed):
        is_one_series = len({working_of(each).start for each in listed}) == 1
        listed = [replace(each, series=series) for each in ([together] if is_one_series else listed)]
    else:
        listed = [replace(each, series=series_in(words, each, now)) for each in listed]
    unread = tuple(Phrase(word, now) for word in _unread(words, now, listed[0]) if word)
    return [replace(each, unsure=each.unsure or unread) for each in listed]


def times_in(words: str, now: datetime) -> list[TimeInText]:
    return _found(words, now, now.tzinfo)[0]


def without_times(words: str, now: datetime) -> str:
    for each in times_in(words, now):
        words = words[: each.start] + BLANK * (each.end - each.start) + words[each.end :]
    return words


@lru_cache(maxsize=64)
def _found(words: str, now: datetime, _zone: tzinfo | None) -> tuple[list[TimeInText], list[str]]:
    """The times, and the time words that nothing could read. Rooms, telephones and reminders have numbers too."""
    words = _NO_TIME.sub(lambda found: "x" * len(found[0]), words)
    words = without_repeats(REMINDER.sub(lambda found: " " * len(found[0]), words), " ")
    found = find_phrases(words, now)
    phrases = [Phrase(words[one.start : one.end], now, start=one.start) for one in found.phrases]
    grouped = [n for group in found.groups for n in group]
    loose = [(n,) for n, one in enumerate(found.phrases) if n not in grouped and not one.faint]
    times: list[TimeInText] = []
    for group in sorted([*found.groups, *loose]):
        own = [n for n in group if grouped.count(n) < 2] or group  # not the "at 3" of "Monday or Tuesday at 3"
        first, last = own[0], own[-1]
        while first - 1 in group and not (times and phrases[first - 1].start < times[-1].end):
            first -= 1
        while last + 1 in group:
            last += 1
        start, parts = phrases[first].start, [_marked(found.phrases[n].kind, phrases[n], words) for n in group]
        option = () if _LIMIT.match(words, start) else tuple(one for part in parts for one in chain(*part.at))
        marks = replace(reduce(corrected, parts), at=(option,) if option else (), old=())
        if found.phrases[first].kind not in (PhraseKind.MEAL, PhraseKind.SERIES, PhraseKind.PLACE):
            is_taken_back = bool(cues.TAKES_BACK.search(words[max(0, start - LEAD) : start]))
            times.append(TimeInText(start, phrases[last].end, marks, is_taken_back))
    return times, [words[start:end] for start, end in found.unread]


def _marked(kind: PhraseKind, phrase: Phrase, words: str) -> Marks:
    lead, alone = words[max(0, phrase.start - LEAD) : phrase.start], Marks(at=((phrase,),))
    is_an_end = _UNTIL.match(phrase.text) or _ENDS.search(lead)
    match values_in([phrase], object):
        case _ if kind is PhraseKind.LENGTH:
            return Marks() if _NOT_ITS_LENGTH.match(words, phrase.end) else Marks(length=phrase)
        case _ if kind is PhraseKind.SHIFT:
            return Marks(shift=phrase)
        case [Step(), *_] if is_an_end:  # "and end at the same time"
            return Marks(unsure=(phrase,))
        case [Step() as step, *_]:
            return Marks() if step.vague or step == Step() else alone
        case [WrittenDays(), WrittenHours(part_of_day=part), *_] if (
            working := working_of(alone)
        ).days and working.start:
            return _in_two(phrase.said_at, working.days[0], working.start, is_rough=bool(part))
        case [
            WrittenHours(first=WrittenClock(), last=WrittenClock()),
            *_,
        ]:  # it lasts as long when its start is corrected
            hours = replace(phrase, text=re.sub(r"(?i)between (.+) (?:and|&) ", r"from \1 to ", phrase.text))
            minutes = timing_at(Marks(at=((hours,),)), phrase.said_at).minutes
            return Marks(at=((hours,),), length=replace(phrase, text=f"{minutes} minutes") if minutes else None)
        case [WrittenDays(until=None) | WrittenHours(), *_] if is_an_end:
            return Marks(deadline=((replace(phrase, text=_UNTIL.sub("", phrase.text)),),))
        case [WrittenDays(bound=bound), *_] if bound is Bound.AFTER or _EXCEPT.search(lead):
            return Marks(unsure=(phrase,))
        case [WrittenDays(bound=bound), *_] if bound not in (None, Bound.FROM) or _ANOTHER_MATTER.search(lead):
            return Marks()
        case []:
            return Marks(unsure=(phrase,))
    return alone


def _in_two(now: datetime, day: date, start: time, *, is_rough: bool) -> Marks:
    """ "Tonight" and "in 20 minutes" name a day and hours, either of which a correction may replace."""
    part = "morning" if start.hour < 12 else "afternoon" if start.hour < 17 else "evening"
    hours = Marks(at=((Phrase(part, now),),)) if is_rough else marks_on(now, None, start)
    return corrected(marks_on(now, day), hours)


def _listed(times: list[TimeInText], words: str) -> list[Marks]:
    """What is taken back only fills gaps: "Wednesday instead of Tuesday at 3"."""
    old, listed, end = Marks(), [Marks()], 0
    for each in times:
        last, marks, is_next = listed[-1], each.marks, LISTED.fullmatch(words[end : each.start])
        is_another_day = is_next and named(last, Aspect.DAY) and named(marks, Aspect.DAY)
        is_an_aside = named(marks, Aspect.PART_OF_DAY) or (form_in(last) and named(marks, Aspect.STRETCH))
        if each.is_taken_back:
            old = corrected(old, marks)
        elif is_another_day or (named(last, Aspect.HOUR) and named(marks, Aspect.HOUR)):
            listed.append(marks if form_in(marks) else corrected(replace(last, length=None), marks))
        elif is_next or not (named(last, Aspect.HOUR) and is_an_aside):
            listed = [corrected(one, marks) for one in listed]
        end = each.end
    is_idle = listed[0].at and old.at and not named(listed[0], *map(aspect_of, old.at[0]))  # "at 3, not Friday"
    return [replace(each, unsure=old.at[0]) if is_idle else corrected(old, each) for each in listed]


def _unread(words: str, now: datetime, marks: Marks) -> Iterator[str]:
    """The words that bear on the time and are in no mark."""
    has_hour = named(marks, Aspect.HOUR)
    yield foreign_day(words)
    if marks.at:  # a stray number beside a clear hour is a count
        yield from (word for word in _found(words, now, now.tzinfo)[1] if not (word.isdecimal() and has_hour))
        yield from _UNKNOWN_EVENT.findall(without_times(words, now))
    yield from _UNKNOWN_DAY.findall(words) if has_hour and not form_in(marks) else ()
    yield from _UNKNOWN_ZONE.findall(words) if has_hour and not named(marks, Aspect.ZONE) else ()


def foreign_day(words: str) -> str:
    """The first word that names a day in another language, where the words have a number too."""
    candidates = re.findall(r"[^\W\d_]+", words) if re.search(r"[\d点點]", words) else []
    return next(filter(_is_foreign_day, candidates), "")


@lru_cache(maxsize=4096)
def _is_foreign_day(word: str) -> bool:
    return not _A_DAY.search(word.lower()) and bool(_A_DAY.search(word_for_word(word)) or re.search("[周点]", word))
