"""Which of the grammar's phrases in a clause say when its event is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache

from automation.domain.marks import Phrase
from automation.reading.grammar import DayForm, PhraseKind, Shape, find_phrases
from automation.reading.grammar.dates import form_of
from automation.reading.grammar.languages import word_for_word
from automation.reading.grammar.marked import length_in
from automation.reading.grammar.parts import Bound, Clocks, Days, Step
from automation.reading.notes.details import DIGIT_IN_WORDS, REMINDER, STREET
from automation.reading.notes.repeats import rule_in, without_repeats
from automation.reading.notes.said_time import SaidTime
from automation.reading.notes.titles import BLANK
from automation.reading.phrases.marker import values_in

NOT_UNDERSTOOD = "was not understood"

_NO_TIME = re.compile(
    rf"""\b(?i:room|rm|gate|suite|floor|level|court|table|building|terminal|platform|studio|hall|pier|chapter|page
        |sprint|phase|version|flight|(?:party\ of|table\ for|reservation\ for))\.?
        \ (?:\d{{1,4}}(?![\d:]|\ ?[ap]\.?m)|{DIGIT_IN_WORDS}(?:\ oh\ \w+)?)\b
      | {STREET} | \b(?:{DIGIT_IN_WORDS},?\ ){{3,}}{DIGIT_IN_WORDS}\b
      | \b(?i:(?:right\ )?now)\b | \b[Tt]oday(?=\ is\ |'s\ date)
      | (?<=about\ the\ )[A-Za-z]{{3,6}}day(?=\ (?!at\b|or\b)[a-z])
      | \b(?i:christmas|xmas|easter|thanksgiving)(?=\ (?!at\ \d|day|eve|\w+day)[a-z].*\w+\ (?:at\ |\d))""",
    re.X,
)
_TAKEN_BACK = re.compile(r"\b(?:not|instead of|rather than|was|originally|formerly)(?: on| at)?(?: the)? $", re.I)
_ANOTHER_MATTER = re.compile(r"\b(?:about|re|regarding|discuss|except|due|since)(?: the)? $", re.I)
_ENDS = re.compile(r"\b(?:until|till?|through|thru|ends?|ending|finish\w*|done|wrap\w* up)\b[ a-z]{0,8}$", re.I)
_LIMIT = re.compile(r"by |before ", re.I)
OTHER_SCRIPT = re.compile(r"[^\W\x00-\u024f]{2,}")
_OF_ANOTHER_DAY = re.compile(
    r"(?<=on )\w+day|\b(?:next|this|in the) (?:quarter|term|semester|year|sprint|spring|summer|fall|winter)\b"
    rf"|{OTHER_SCRIPT.pattern}",
    re.I,
)
_NOT_ITS_LENGTH = re.compile(r" ?(?:before|early|earlier|late|later|ahead|ago|away|drive|after|prior)\b", re.I)
_A_DAY = re.compile(r"\b(?:\w{3,6}day|today|tomorrow|tonight)\b")


@dataclass(frozen=True)
class TimeInText:
    """One alternative as the grammar groups it, and where its own words stand."""

    start: int
    end: int
    said: SaidTime
    is_taken_back: bool  # "not 2"

    @property
    def places_an_event(self) -> bool:
        return bool(self.said.form or self.said.hour or self.said.part_of_day) and not self.is_taken_back


@lru_cache(maxsize=64)
def _found(words: str, now: datetime, _zone: object) -> tuple[list[TimeInText], list[str]]:
    """The times, and the time words that nothing could read. Rooms, telephones and reminders have numbers too."""
    words = _NO_TIME.sub(lambda found: "x" * len(found[0]), words)
    words = without_repeats(REMINDER.sub(lambda found: " " * len(found[0]), words), " ")
    found = find_phrases(words, now)
    grouped = [n for group in found.groups for n in group]
    loose = [(n,) for n, one in enumerate(found.phrases) if n not in grouped and not one.faint]
    times: list[TimeInText] = []
    for group in sorted([*found.groups, *loose]):
        own = [n for n in group if grouped.count(n) < 2] or list(group)
        first, last = own[0], own[-1]
        while first - 1 in group and not (times and found.phrases[first - 1].start < times[-1].end):
            first -= 1
        while last + 1 in group:
            last += 1
        start, end, said = found.phrases[first].start, found.phrases[last].end, SaidTime(now)
        for one in (found.phrases[n] for n in group):
            said = _with_phrase(said, one.kind, Phrase(words[one.start : one.end], now, start=one.start), words)
        if _LIMIT.match(words, start) and (said.form or said.hour):
            said = SaidTime(now, part_of_day=said.part_of_day)
        if found.phrases[first].kind not in (PhraseKind.MEAL, PhraseKind.SERIES, PhraseKind.PLACE):
            times.append(TimeInText(start, end, said, bool(_TAKEN_BACK.search(words[max(0, start - 24) : start]))))
    return times, [words[start:end] for start, end in found.unread]


def _with_phrase(said: SaidTime, kind: PhraseKind, phrase: Phrase, words: str) -> SaidTime:
    text, lead = phrase.text, words[max(0, phrase.start - 24) : phrase.start]
    days, clocks = (next(iter(values_in([phrase], one)), None) for one in (Days, Clocks))
    alone, is_end = SaidTime(said.said_at, (text,)), _ENDS.search(lead + re.split(r"[^a-z]", text.lower())[0])
    if kind in (PhraseKind.ZONE, PhraseKind.PLACE):
        return replace(said, zone=said.zone or text, hour=said.hour and (*said.hour, text))
    if kind is PhraseKind.LENGTH:
        return said if _NOT_ITS_LENGTH.match(words, phrase.end) else replace(said, length=length_in(text, said.said_at))
    if kind is PhraseKind.SHIFT:
        return replace(said, shift=text)
    if steps := values_in([phrase], Step):
        return said if steps[0].vague or steps[0] == Step() else replace(said, step=text)
    if isinstance(days, Days) and (clocks or is_end) and not alone.working.days:
        return replace(said, doubt=f'"{text}" {NOT_UNDERSTOOD}')
    if isinstance(days, Days) and isinstance(clocks, Clocks):  # "tonight", "in 20 minutes"
        said, start = said.updated(SaidTime.on(alone.working.days[0], said.said_at)), alone.working.start
        part = "morning" if not start or start.hour < 12 else "afternoon" if start.hour < 17 else "evening"
        return replace(said, part_of_day=part) if clocks.part_of_day else replace(said, hour=(f"{start:%H:%M}",))
    if isinstance(days, Days):
        if is_end and not days.until:
            return replace(said, last_day=alone.working.days[-1])
        return said if days.bound not in (None, Bound.FROM) or _ANOTHER_MATTER.search(lead) else _on(said, days, text)
    if not isinstance(clocks, Clocks):
        return replace(said, doubt=f'"{text}" {NOT_UNDERSTOOD}')
    if is_end and not (clocks.first and clocks.last):
        return replace(said, end=alone.working.end or alone.working.start)
    if clocks.shape in (Shape.EXACT, Shape.RANGE, Shape.BETWEEN):
        minutes = SaidTime(said.said_at, hour=(text.replace("between", "").replace(" and ", "-"),)).timing().minutes
        return replace(said, hour=(*said.hour, text), length=timedelta(minutes=minutes) if minutes else said.length)
    return replace(said, part_of_day=text)


def _on(said: SaidTime, days: Days, text: str) -> SaidTime:
    form = form_of(days)
    if form is DayForm.PERIOD:
        return replace(said, period=text, form=said.form or form)
    return replace(said, day=(*said.day, text), form=form, weekly_on=said.weekly_on or days.weekdays * days.is_weekly)


def times_in(words: str, now: datetime) -> list[TimeInText]:
    return _found(words, now, now.tzinfo)[0]  # one moment is equal on every clock, so the zone is part of the key


def without_times(words: str, now: datetime) -> str:
    for each in times_in(words, now):
        words = words[: each.start] + BLANK * (each.end - each.start) + words[each.end :]
    return words


def said_in(words: str, now: datetime) -> list[SaidTime]:
    """One for each time that the words list: "Monday and Wednesday at 6" gives two. Never empty."""
    times, unread = _found(words, now, now.tzinfo)
    listed = list(_listed(times, words, now))
    own = [each for each in times if each.places_an_event]
    is_weekly = listed[0].weekly_on or (listed[1:] and "WEEKLY" in rule_in(words, ()))
    if len(listed) > 1 and re.search(r"\b(?:or|maybe)\b", choice := words[own[0].start : own[-1].end], re.I):
        first = listed[0] if listed[0].days == listed[-1].days else replace(listed[0], form=None, day=())
        listed = [replace(first, doubt=f'"{choice}" leaves a choice')]
    elif is_weekly and all(each.hour == listed[0].hour for each in listed):
        weekdays = tuple(day.weekday() for each in listed for day in each.days)
        listed = [replace(listed[0], weekly_on=weekdays, form=DayForm.RECURRING if listed[1:] else listed[0].form)]
    # A stray number beside a clear hour is a count.
    unread = [foreign_day(words), *(word for word in unread if own and not (word.isdecimal() and listed[0].hour))]
    unread += _OF_ANOTHER_DAY.findall(words) if listed[0].hour and not listed[0].form else []
    unread += re.findall(rf"{BLANK} ((?:after|before) [A-Z][a-z]+)", without_times(words, now))
    doubt = next((f'"{word}" {NOT_UNDERSTOOD}' for word in unread if word), "")
    if re.search(r"\b(?:their|his|her) time\b", words, re.I) and listed[0].hour and not listed[0].zone:
        doubt = "the zone is not named"
    return [replace(each, doubt=each.doubt or doubt) for each in listed]


def _listed(times: list[TimeInText], words: str, now: datetime) -> Iterator[SaidTime]:
    """What is taken back only fills gaps: "Wednesday instead of Tuesday at 3"."""
    old, listed, end = SaidTime(now), [SaidTime(now)], 0
    for each in times:
        last, said, is_next = listed[-1], each.said, LISTED.fullmatch(words[end : each.start])
        if each.is_taken_back:
            old = old.updated(said)
        elif (is_next and last.day and said.day) or (last.hour and said.hour):
            listed.append(replace(last, length=None).updated(said) if last.hour and not said.form else said)
        elif not (last.hour and (said.part_of_day or (last.form and said.period)) and not is_next):
            listed = [one.updated(said) for one in listed]
        end = each.end
    return (old.updated(each) for each in listed)


LISTED = re.compile(r"[ ,/&+]*(?:and|or|(?:or )?maybe)? ?(?:on|at|the)? ?", re.I)


def foreign_day(words: str) -> str:
    """The first word that names a day in another language, where the words have a number too."""
    candidates = re.findall(r"[^\W\d_]+", words) if re.search(r"[\d点點]", words) else []
    return next(filter(_is_foreign_day, candidates), "")


@lru_cache(maxsize=4096)
def _is_foreign_day(word: str) -> bool:
    return not _A_DAY.search(word.lower()) and bool(_A_DAY.search(word_for_word(word)) or re.search("[周点]", word))
