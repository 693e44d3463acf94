"""What has been said of one event's time."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import Protocol

from automation.reading.notes.details import REMINDER
from automation.reading.notes.repeats import REPEATS_IN_WORDS
from automation.reading.second.vocabulary import FOREIGN_DAY
from automation.reading.times import DayForm, Found, Hours, Mention, Shape, read_times

NOT_UNDERSTOOD = "was not understood"
HALF_DAY = timedelta(hours=12)
NEAR = timedelta(hours=3)  # a corrected hour stays in the half of the day that is this close

_NUMBERED_THING = re.compile(
    r"\b(?:room|rm|gate|suite|floor|level|court|table|building|terminal|platform|studio|hall|pier|chapter|page|sprint|phase|version"
    r"|flight|party of|table for|reservation for)\.? (?:\d{1,4}(?![\d:]| ?[ap]\.?m)|one|two|three|four|five|six)\b"
    r"|\b\d{1,5} (?:(?![AP]M|[A-Z]\w+day)[A-Z]\w+ ){1,2}(?i:st|street|ave|avenue|road|rd|blvd|lane|drive|way)\b"
    r"|\b(?:Room|Gate|Suite|Floor|Level|Court|Table|Building|Terminal|Studio|Hall|Pier|Sprint|Phase) \d{1,4}\b(?!:)"
)
_TODAY_IS = re.compile(r"\btoday(?= is |'s date)", re.I)
_TAKEN_BACK = re.compile(r"\b(?:not|instead of|rather than|was|originally|formerly)(?: on| at)? $", re.I)
_ANOTHER_MATTER = re.compile(
    r"\b(?:about|re|before|by|due|since|ahead of|regarding|discuss|until|till|except)(?: the| our| my)? $", re.I
)
_ENDS = re.compile(r"\b(?:ends?|ending|finish(?:es|ing)?|done|over|wrap(?:s|ping)? up)(?: at| around| by)? $", re.I)
_NOT_ITS_LENGTH = re.compile(r" ?(?:before|early|earlier|late|later|ahead|ago|away|drive|after|prior)\b", re.I)
_CHOICE = re.compile(r"\b(?:or|maybe)\b", re.I)
_DAY_OF_MONTH = re.compile(
    r"(?:the )?(?:\d\d?(?:st|nd|rd|th)|(?:twenty|thirty)?[- ]?(?:\w+th|first|second|third))\b(?! of| [A-Z])"
)


class Stretch(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


@dataclass(frozen=True)
class When:
    days: tuple[date, ...] = ()
    form: DayForm | None = None
    hours: Hours | None = None  # a start, or a start and an end
    roughly: Hours | None = None  # "in the morning", "after 3"
    end: time | None = None
    length: timedelta | None = None
    zone: tzinfo | None = None
    doubt: str = ""
    day_of_month: bool = False  # "the 6th", whose month may be one named before

    @property
    def has_day(self) -> bool:
        return bool(self.days or self.form)

    def updated(self, newer: "When") -> "When":
        """What `newer` leaves out stays: "Tuesday at 3, no, Wednesday" is Wednesday at 3."""
        stated = {each.name: value for each in fields(self) if (value := getattr(newer, each.name))}
        if newer.has_day:
            stated |= {"days": self._days_near(newer), "doubt": newer.doubt}
        if newer.hours and self.hours:
            stated["hours"] = _beside(newer.hours, self.hours)
            stated["length"] = (
                newer.length or self.length or length_between(self.hours.start, self.hours.end or self.end)
            )
            stated["end"] = newer.end
        elif newer.roughly and self.hours and not self.hours.half_guessed:
            stated["hours"] = None
        return replace(self, **stated)

    def _days_near(self, newer: "When") -> tuple[date, ...]:
        """After "next Tuesday", Wednesday is in next week too; after "April 5", the 6th is in April."""
        if not self.days or len(newer.days) != 1 or self.form in (DayForm.WEEKDAY, DayForm.RECURRING):
            return newer.days
        known, day = self.days[0], newer.days[0]
        if newer.day_of_month and self.form is DayForm.DATE:
            return (known + timedelta(day.day - known.day),)
        in_that_week = known + timedelta(day.weekday() - known.weekday())
        return (max(day, in_that_week),) if newer.form is DayForm.WEEKDAY else newer.days


@lru_cache(maxsize=64)
def times_in(words: str, now: datetime) -> Found:
    """Without the numbers and days that belong to a room, a reminder or a rule of repeating."""
    for pattern in (_NUMBERED_THING, REMINDER, REPEATS_IN_WORDS):
        words = pattern.sub(
            lambda found: "x" * len(found[0]) if found.re is _NUMBERED_THING else " " * len(found[0]), words
        )
    return read_times(_TODAY_IS.sub(lambda found: " " * len(found[0]), words), now)


def blanked(words: str, stretches: Iterable[Stretch]) -> str:
    for each in stretches:
        words = words[: each.start] + "\0" * (each.end - each.start) + words[each.end :]
    return words


def names_a_day(mention: Mention) -> bool:
    return mention.form not in (DayForm.NONE, DayForm.PERIOD)


def names_an_hour(mention: Mention) -> bool:
    return mention.hours is not None and mention.hours.shape in (Shape.EXACT, Shape.RANGE, Shape.BETWEEN)


def is_aside(words: str, mention: Mention) -> bool:
    """It is not the start of an event of its own."""
    return _is_end(words, mention) or _follows(_TAKEN_BACK, words, mention) or _is_another_matter(words, mention)


def when_in(words: str, now: datetime) -> list[When]:
    """One for each time that the words list: "Monday and Wednesday at 6" gives two. Never empty."""
    found = times_in(words, now)
    ends = [each.hours.end or each.hours.start for each in found.mentions if each.hours and _is_end(words, each)]
    own = [each for each in found.mentions if not _is_end(words, each) and not _is_another_matter(words, each)]
    listed = _listed(own, words)
    said = words[own[0].start : own[-1].end] if own else ""
    if len(listed) > 1 and _CHOICE.search(said):
        days = listed[0].days if listed[0].days == listed[-1].days else ()
        listed = [replace(listed[0], days=days, doubt=f'"{said}" leaves a choice')]
    unread = _unread(words, found, own)
    doubt = f'"{unread}" {NOT_UNDERSTOOD}' if unread else ""
    end, length = next(iter(ends), None), _length(words, found)
    return [replace(when, end=end, length=length, doubt=when.doubt or doubt) for when in listed]


def _listed(mentions: list[Mention], words: str) -> list[When]:
    """What is taken back goes first, so that it only fills gaps: "Wednesday instead of Tuesday at 3"."""
    kept = [each for each in mentions if not _follows(_TAKEN_BACK, words, each)] or mentions
    listed = [When()]
    for mention in sorted(mentions, key=lambda each: each in kept):
        when = _when_of(mention, words)
        if mention.joined and mention is not kept[0] and _repeats_a_part(listed[-1], when):
            listed.append(when)
        else:
            listed = [each.updated(when) for each in listed]
    return listed


def _unread(words: str, found: Found, own: list[Mention]) -> str:
    """A time word that may change the meaning. A stray number beside a clear hour is a count."""
    if (foreign := FOREIGN_DAY.search(words)) and re.search(r"\d", words):
        return foreign[0]
    unread = (words[start:end] for start, end in found.unread if own)
    return next((each for each in unread if not each.isdecimal() or not any(map(names_an_hour, own))), "")


def _repeats_a_part(earlier: When, when: When) -> bool:
    return bool(earlier.hours and when.hours) or (
        earlier.has_day and when.has_day and DayForm.PERIOD not in (earlier.form, when.form)
    )


def _when_of(mention: Mention, words: str) -> When:
    return When(
        days=mention.days,
        form=None if mention.form is DayForm.NONE else mention.form,
        hours=mention.hours if names_an_hour(mention) else None,
        roughly=None if names_an_hour(mention) else mention.hours,
        zone=mention.zone,
        doubt=mention.problem.reason if mention.problem else "",
        day_of_month=mention.form is DayForm.RELATIVE and bool(_DAY_OF_MONTH.match(words, mention.start)),
    )


def _follows(pattern: re.Pattern[str], words: str, mention: Mention) -> bool:
    return bool(pattern.search(words[max(0, mention.start - 24) : mention.start]))


def _is_end(words: str, mention: Mention) -> bool:
    is_until = words[mention.start : mention.end].lower().startswith(("until", "til"))
    return bool(mention.hours) and (is_until or _follows(_ENDS, words, mention))


def _is_another_matter(words: str, mention: Mention) -> bool:
    return not names_an_hour(mention) and _follows(_ANOTHER_MATTER, words, mention)


def _length(words: str, found: Found) -> timedelta | None:
    lengths = (each.duration for each in found.lengths if not _NOT_ITS_LENGTH.match(words, each.end))
    return next((length for length in lengths if length <= HALF_DAY), None)


def length_between(start: time, end: time | None) -> timedelta:
    return (datetime.combine(date.min, end or start) - datetime.combine(date.min, start)) % (2 * HALF_DAY)


def in_half(hours: Hours, *, pm: bool) -> Hours:
    if (hours.start.hour >= 12) == pm:
        return replace(hours, half_guessed=False)
    start, end = (clock and clock.replace(hour=(clock.hour + 12) % 24) for clock in (hours.start, hours.end))
    return Hours(hours.shape, start or hours.start, end)


def _beside(hours: Hours, known: Hours) -> Hours:
    """ "7 pm, no, 8" is 8 pm."""
    if not hours.half_guessed or known.half_guessed:
        return hours
    halves = (in_half(hours, pm=pm) for pm in (False, True))
    return next(
        (each for each in halves if abs(each.start.hour - known.start.hour) * timedelta(hours=1) <= NEAR), hours
    )
